"""The `boggle` command. Exit 0: done. 2: bad input. 3: incomplete."""

import io
import sys
from collections.abc import Sequence

import click

from .. import __version__
from ..model.errors import BoggleError
from .boards import best, generate
from .experiment import experiment
from .score import score
from .site import build, serve
from .solve import assignment, solve
from .terminal import BAD_INPUT, INTERRUPTED


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="boggle", message="%(prog)s %(version)s")
def commands() -> None:
    """Find every word on a word grid."""


for command in (solve, assignment, score, generate, best, experiment, serve, build):
    commands.add_command(command)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return commands.main(arguments, prog_name="boggle", standalone_mode=False) or 0
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except BoggleError as error:
        click.echo(f"Error: {error}", err=True)
        return BAD_INPUT
    except MemoryError:
        click.echo("Error: Out of memory. Use a smaller board or word list.", err=True)
        return BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
