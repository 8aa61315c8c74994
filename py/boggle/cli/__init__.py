"""The `boggle` command. Exit 0: done. 1: `check` found faults. 2: bad input. 3: incomplete."""

import io
import sys
from collections.abc import Sequence

import click

from .. import __version__
from ..model.errors import BoggleError
from .best import best
from .check import check
from .experiment import experiment
from .generate import generate
from .hints import hints
from .picture import read
from .score import score
from .site import build, serve
from .solve import assignment, solve
from .strands import strands
from .streams import give_up_on, say, use_utf8
from .terminal import BAD_INPUT, INTERRUPTED
from .tree import tree


@click.group(context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(__version__, prog_name="boggle", message="%(prog)s %(version)s")
def commands() -> None:
    """Find every word on a word grid."""


for command in (
    solve,
    assignment,
    check,
    read,
    hints,
    strands,
    score,
    generate,
    best,
    experiment,
    tree,
    serve,
    build,
):
    commands.add_command(command)


def main(arguments: Sequence[str] | None = None) -> int:
    use_utf8()
    try:
        return commands.main(arguments, prog_name="boggle", standalone_mode=False) or 0
    except click.ClickException as error:
        shown = io.StringIO()
        error.show(shown)
        say(shown.getvalue().rstrip())
    except BoggleError as error:
        say(f"Error: {error}")
    except MemoryError:
        say("Error: Out of memory. Use a smaller board or word list.")
    except OSError as error:  # from click or rich, which write the help and a terminal's view
        give_up_on(sys.stdout)
        say(f"Error: {error}. Check where the output goes.")
    except (click.Abort, KeyboardInterrupt):
        return INTERRUPTED
    return BAD_INPUT
