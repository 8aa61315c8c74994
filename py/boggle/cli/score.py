"""`boggle score`."""

import re
from math import inf
from pathlib import Path
from time import perf_counter

import click

from ..model.errors import BoggleError
from ..model.pausing import finish
from ..model.wording import plural
from ..play.table import Player, Scored, best_missed, score_players, winners
from ..reading.pasted import read_pasted
from ..reading.text import decode
from ..search.formats import to_json
from ..search.solution import Solution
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
from .streams import tell
from .terminal import INCOMPLETE

_MAX_LIST_BYTES = 4 << 20
_OUT_OF_TIME = "Incomplete: time ran out before every word was judged, so a score may be too low."


@click.command()
@click.argument("lists", nargs=-1, required=True, metavar="LIST...")
@board_option
@click.option("--board-file", metavar="FILE", help="Read the board from a file.")
@click.option("--no-cancel", is_flag=True, help="Score words that several players found.")
@click.option("--allow", multiple=True, metavar="WORD,...", help="Count words that the list lacks.")
@click.option("--shortest", multiple=True, metavar="NAME=N", help="One player's shortest word.")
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
    allow: tuple[str, ...],
    shortest: tuple[str, ...],
    file_format: str,
    output: str | None,
    time_limit: float | None,
) -> int:
    """Score a round. Each LIST is a file of one player's words, and is named after them."""
    if text is None and board_file is None:
        raise BoggleError("No board was given. Use --board scvs/alta/nfdt/gtam, or --board-file.")
    players = _read_players(lists, shortest)
    start = perf_counter()
    solution = search(game, game.board(board_file, text), time_limit)
    scoring = score_players(
        solution,
        players,
        cancel_shared=not no_cancel,
        allowed=read_pasted(" ".join(allow)).entries,
        seconds=(time_limit or inf) - (perf_counter() - start),
    )
    scored = finish(scoring)
    notes = [] if all(player["complete"] for player in scored) else [_OUT_OF_TIME]
    tell(notes)
    complete = solution.complete and not notes
    report = {
        "board": solution.board.rows,
        "rules": solution.rules.name,
        "dictionary": solution.dictionary.name,
        "complete": complete,
        "notes": solution.notes + notes,
        "possible": solution.score,
        "players": scored,
        "winners": winners(scored),
        "missed": [
            {"word": word, "spelling": solution.spelling(word), "score": solution.points(word)}
            for word in best_missed(solution, scored)
        ],
    }
    written = to_json(report) if file_format == "json" else _as_text(solution, scored)
    write_output(written, output, complete=complete)
    return 0 if complete else INCOMPLETE


def _read_players(lists: tuple[str, ...], shortest: tuple[str, ...]) -> list[Player]:
    names, lengths = _names_of(lists), {}
    for setting in shortest:
        name, _, length = setting.rpartition("=")
        if name not in names or not re.fullmatch("[1-9][0-9]?", length):
            raise BoggleError(
                f"--shortest takes a player's name and a length, as in {names[0]}=3, "
                f"not {setting!r}."
            )
        lengths[name] = int(length)
    return [
        Player(name, read_list(file), lengths.get(name))
        for name, file in zip(names, lists, strict=True)
    ]


def _names_of(files: tuple[str, ...]) -> list[str]:
    """A file's stem, or its folder's name where each player has a folder."""
    paths = list(map(Path, files))
    for names in ([each.stem for each in paths], [each.resolve().parent.name for each in paths]):
        if len(set(names)) == len(names):
            return names
    return list(files)


def read_list(name: str, what: str = "the player's list") -> str:
    data = read_input(name, what, _MAX_LIST_BYTES)
    if len(data) > _MAX_LIST_BYTES:
        raise BoggleError(f"{name!r} is over {_MAX_LIST_BYTES >> 20} MB. Give one player's words.")
    text, notes = decode(data, f"list {name!r}", BoggleError)
    tell(notes)
    return text


def _as_text(solution: Solution, players: list[Scored]) -> str:
    lines = []
    for player in players:
        lines.append(f"{printable(player['name'])}: {plural(player['score'], 'point')}")
        for entry in player["words"]:
            mark = "+" if entry["status"] == "ok" else "x"
            lines.append(f"  {mark} {entry['spelling']:<16} {entry['reason']}")
    best = winners(players)
    names = " and ".join(map(printable, best))
    lines += ["", ["Nobody scored.", f"Winner: {names}", f"A tie: {names}"][min(2, len(best))]]
    if words := best_missed(solution, players):
        missed = ", ".join(f"{solution.spelling(word)} ({solution.points(word)})" for word in words)
        lines.append(f"Nobody found: {missed}")
    return "\n".join(lines) + "\n"


def printable(name: str) -> str:
    return name if name.isprintable() else ascii(name)
