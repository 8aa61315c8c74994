"""`boggle solve` and `boggle assignment`."""

import re
import sys
from dataclasses import replace
from pathlib import Path

import click

from ..model.board import Board
from ..model.errors import BoggleError
from ..model.wording import plural
from ..search import solver
from ..search.formats import FORMATS, render
from ..search.solution import Solution
from .files import write_output
from .options import (
    Game,
    board_option,
    format_option,
    game_options,
    output_option,
    time_limit_option,
)
from .streams import is_terminal, say, tell
from .terminal import INCOMPLETE, progress_bar, show_solution

_CLASS_LIST = "5desk.txt"
_DUPLICATES_NOTE = re.compile(r"Merged [\d,]+ duplicates?\.")


@click.command()
@click.argument("file", required=False)
@board_option
@format_option(*FORMATS)
@output_option
@time_limit_option
@game_options()
def solve(
    game: Game,
    file: str | None,
    text: str | None,
    file_format: str,
    output: str | None,
    time_limit: float | None,
) -> int:
    """Find the words on a board from FILE (text or a picture), standard input (-) or --board."""
    if file is None and text is None and is_terminal(sys.stdin):
        raise BoggleError("No board was given. Name a file, or use --board scvs/alta/nfdt/gtam.")
    solution = search(game, game.board(file, text), time_limit)
    write_solution(solution, file_format, output)
    return 0 if solution.complete else INCOMPLETE


@click.command()
@time_limit_option
@game_options(default_rules="orthogonal")
def assignment(game: Game, time_limit: float | None) -> int:
    """The classroom exercise: `board` and `5desk.txt` in, `foundwords` out."""
    solution = solve_assignment(game, time_limit)
    if not solution.complete:
        tell(["foundwords was left as it was, since it could not show that it is incomplete."])
        write_output(render(solution, "text"))
        return INCOMPLETE
    write_output(render(solution, "text"), "foundwords")
    say(f"Wrote {plural(len(solution.words), 'word')} to foundwords.")
    return 0


def solve_assignment(game: Game, time_limit: float | None) -> Solution:
    if not Path("board").exists():
        raise BoggleError(
            "There is no file named `board` in this folder. "
            "Write one, or make one with `boggle generate -o board`."
        )
    if game.word_list is None and Path(_CLASS_LIST).exists():
        game = replace(game, word_list=_CLASS_LIST)
    elif game.word_list is None:
        tell([f"There is no {_CLASS_LIST} in this folder, so the standard word list is used."])
    solution = _search_quietly(game, game.board("board", None), time_limit)
    # The class's own list has many, such as Bill and bill. No word is lost.
    tell([note for note in solution.notes if not _DUPLICATES_NOTE.fullmatch(note)])
    return solution


def search(game: Game, board: Board, time_limit: float | None) -> Solution:
    solution = _search_quietly(game, board, time_limit)
    tell(solution.notes)
    return solution


def _search_quietly(game: Game, board: Board, time_limit: float | None) -> Solution:
    with progress_bar("Searching") as show:
        return solver.solve(
            board, game.rules, game.dictionary(), time_limit=time_limit, progress=show
        )


def write_solution(solution: Solution, file_format: str, output: str | None) -> None:
    if file_format == "text" and output is None and is_terminal(sys.stdout):
        show_solution(solution)
    else:
        write_output(render(solution, file_format), output, complete=solution.complete)
