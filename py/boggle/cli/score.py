"""`boggle score`."""

from pathlib import Path
from typing import Any

import click

from ..model.errors import BoggleError
from ..model.pausing import finish
from ..model.wording import plural
from ..play.table import score_table
from ..reading.text import decode
from ..search.formats import to_json
from .files import read_input, write_output
from .options import (
    Game,
    board_option,
    format_option,
    game_options,
    output_option,
    time_limit_option,
)
from .solve import search
from .terminal import INCOMPLETE, tell

_MAX_LIST_BYTES = 4 << 20


@click.command()
@click.argument("lists", nargs=-1, required=True, metavar="LIST...")
@board_option
@click.option("--board-file", metavar="FILE", help="Read the board from a file.")
@click.option("--no-cancel", is_flag=True, help="Score words that several players found.")
@format_option("text", "json")
@output_option
@time_limit_option
@game_options()
def score(
    game: Game,
    lists: tuple[str, ...],
    text: str | None,
    board_file: str | None,
    no_cancel: bool,
    file_format: str,
    output: str | None,
    time_limit: float | None,
) -> int:
    """Score a round. Each LIST is a file of one player's words, and is named after them."""
    if text is None and board_file is None:
        raise BoggleError("No board was given. Use --board scvs/alta/nfdt/gtam, or --board-file.")
    players = [(Path(name).stem, _read_list(name)) for name in lists]
    solution = search(game, game.board(board_file, text), time_limit)
    table = finish(score_table(solution, players, cancel_shared=not no_cancel))
    write_output(to_json(table) if file_format == "json" else _as_text(table), output)
    return 0 if solution.complete else INCOMPLETE


def _read_list(name: str) -> str:
    data = read_input(name, "the player's list", _MAX_LIST_BYTES)
    if len(data) > _MAX_LIST_BYTES:
        raise BoggleError(f"{name!r} is over {_MAX_LIST_BYTES >> 20} MB. Give one player's words.")
    text, notes = decode(data, f"list {name!r}", BoggleError)
    tell(notes)
    return text


def _as_text(table: dict[str, Any]) -> str:
    lines = []
    for player in table["players"]:
        lines.append(f"{_printable(player['name'])}: {plural(player['score'], 'point')}")
        for entry in player["words"]:
            mark = "+" if entry["status"] == "ok" else "x"
            lines.append(f"  {mark} {entry['word']:<16} {entry['reason']}")
    winners = " and ".join(map(_printable, table["winners"]))
    verdicts = ["Nobody scored.", f"Winner: {winners}", f"A tie: {winners}"]
    lines += ["", verdicts[min(2, len(table["winners"]))]]
    if table["missed"]:
        missed = ", ".join(f"{entry['word']} ({entry['score']})" for entry in table["missed"])
        lines.append(f"Nobody found: {missed}")
    return "\n".join(lines) + "\n"


def _printable(name: str) -> str:
    return name if name.isprintable() else ascii(name)
