"""`boggle generate` and `boggle best`."""

import os
import sys
from random import Random

import click

from ..making.generate import SOURCES, find_lively_board, random_board, read_size
from ..model.errors import positive_seconds
from ..model.pausing import finish
from ..model.wording import plural
from .files import write_output
from .options import Game, format_option, game_options, output_option
from .solve import search, write_solution
from .terminal import progress_bar

size_option = click.option(
    "--size", default="4", metavar="K|RxC", help="A side, or rows x columns."
)


@click.command()
@size_option
@click.option("--source", type=click.Choice(SOURCES), default="frequency")
@click.option("--seed", type=int, help="The same seed gives the same board.")
@click.option("--min-words", type=click.IntRange(0), default=0, help="Skip boards with fewer.")
@output_option
@game_options()
def generate(
    game: Game, size: str, source: str, seed: int | None, min_words: int, output: str | None
) -> None:
    """Print a random board: a size line, then its rows."""
    shape, random = read_size(size), Random(seed)
    if min_words:
        dictionary = game.dictionary()
        board = finish(find_lively_board(shape, random, source, min_words, game.rules, dictionary))
    else:
        board = random_board(shape, random, source)
    write_output(board.to_file(), output)


@click.command()
@size_option
@click.option("--seconds", type=float, default=30, help="How long to search. Ctrl-C ends it early.")
@click.option("--seed", type=int)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes.  [default: every core]")
@format_option("text", "json")
@output_option
@game_options()
def best(
    game: Game,
    size: str,
    seconds: float,
    seed: int | None,
    jobs: int | None,
    file_format: str,
    output: str | None,
) -> None:
    """Search for a high-scoring board."""
    from .parallel import optimise

    shape, seconds = read_size(size), positive_seconds("--seconds", seconds)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with progress_bar("Searching") as show:
        board, tried = optimise(
            shape, game.rules, game.dictionary(), seed, seconds, jobs or cores or 1, show
        )
    solution = search(game, board, None)
    points = f"{plural(solution.score, 'point')}, {plural(len(solution.words), 'word')}"
    click.echo(f"Best found: {points}, among {plural(tried, 'board')} tried.", err=True)
    if file_format == "text" and (output or not sys.stdout.isatty()):
        write_output(solution.board.to_file(), output)
    else:
        write_solution(solution, file_format, output)
