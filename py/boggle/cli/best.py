"""`boggle best`."""

import os
import sys
from functools import partial

import click

from ..making.best import BoardOptimiser
from ..making.generate import read_size
from ..model.errors import positive_seconds
from ..model.wording import plural
from .files import write_output
from .options import Game, format_option, game_options, output_option, size_option
from .solve import search, write_solution
from .streams import is_terminal, say, tell
from .terminal import INCOMPLETE, progress_bar

_GLANCE_SECONDS = 0.01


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
) -> int:
    """Search for a high-scoring board."""
    from .parallel import optimise

    shape, seconds = read_size(size), positive_seconds("--seconds", seconds)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    start = partial(BoardOptimiser, shape, game.rules, game.dictionary(), bonus=game.bonus)
    with progress_bar("Searching") as show:
        found = optimise(start, seed, seconds, jobs or cores or 1, show)
    if found.tried:
        points = f"{plural(found.score, 'point')}, {plural(found.words, 'word')}"
        say(f"Best found: {points}, among {plural(found.tried, 'board')} tried.")
    else:
        remedy = "Give more --seconds, or a smaller --size."
        tell([f"Incomplete: no board could be scored in time, so this one is random. {remedy}"])
    if file_format == "text" and (output or not is_terminal(sys.stdout)):
        tell(game.dictionary().notes)
        board = found.board.played_by(game.rules)
        write_output(board.to_file(), output, complete=found.tried > 0)
    else:
        solution = search(game, found.board, None if found.tried else _GLANCE_SECONDS)
        write_solution(solution, file_format, output)
    return 0 if found.tried else INCOMPLETE
