"""`boggle hints`."""

import sys
from math import inf

import click

from ..model.errors import BoggleError
from ..model.pausing import finish
from ..model.wording import plural
from ..play.hints import Count, TileCounts, count, count_on_tiles, read_found, words_left
from ..search.formats import to_json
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
from .score import read_list
from .solve import search
from .streams import is_terminal, tell
from .terminal import INCOMPLETE


@click.command()
@click.argument("file", required=False)
@board_option
@click.option("--found", "found_file", metavar="FILE", help="The words found so far, or -.")
@format_option("text", "json")
@output_option
@time_limit_option
@game_options()
def hints(
    game: Game,
    file: str | None,
    text: str | None,
    found_file: str | None,
    file_format: str,
    output: str | None,
    time_limit: float | None,
) -> int:
    """Say what is left on a board from FILE or --board, naming no word."""
    if text is None and file in (None, "-") and (found_file == "-" or is_terminal(sys.stdin)):
        raise BoggleError("No board was given. Name a file, or use --board scvs/alta/nfdt/gtam.")
    pasted = read_list(found_file) if found_file else ""
    solution = search(game, game.board(file, text), time_limit)
    found = set(read_found(pasted, solution.dictionary.language))
    common, rare = words_left(solution, found)
    tiles = finish(count_on_tiles(solution, common + rare, time_limit or inf))
    counted = sum(word in solution for word in found)
    notes = []
    if counted < len(found):
        others = plural(len(found) - counted, "entry", "entries")
        notes.append(f"Skipped {others} that this board and word list do not allow.")
    if solution.complete and not tiles["complete"]:
        notes.append("Incomplete: the time ran out, so the counts on the tiles are too low.")
    tell(notes)
    left = count(common + rare)
    if file_format == "json":
        parts = {"found": counted, "common": count(common), "rare": count(rare)}
        facts = {"board": solution.board.rows, "notes": solution.notes + notes}
        result = to_json({**left, **tiles, **parts, **facts})
    else:
        result = _as_text(solution, left, count(rare), tiles)
    write_output(result, output, complete=tiles["complete"])
    return 0 if tiles["complete"] else INCOMPLETE


def _as_text(solution: Solution, left: Count, rare: Count, tiles: TileCounts) -> str:
    def rare_part(many: int | None) -> str:
        return f" ({many:,} rare)" if many else ""

    least = "" if solution.complete else "At least "
    lines = [f"{least}{left['remaining']:,} to find{rare_part(rare['remaining'])}"]
    for length, many in left["by_length"].items():
        lines.append(f"{length:>3} letters: {many:,}{rare_part(rare['by_length'].get(length))}")
    cells = [
        [f"{tile.title()} {starts}/{through}" for tile, starts, through in zip(*row, strict=True)]
        for row in zip(solution.board.rows, tiles["starts"], tiles["through"], strict=True)
    ]
    width = max(len(cell) for row in cells for cell in row) + 2
    lines += ["", f"{'' if tiles['complete'] else 'Incomplete. '}Starting on / using each tile:"]
    lines += ["".join(cell.ljust(width) for cell in row).rstrip() for row in cells]
    return "\n".join(lines) + "\n"
