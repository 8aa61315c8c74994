"""Reading the board that the page holds as text."""

from typing import TypedDict

from .workbench import Asked, Workbench


class Reading(TypedDict):
    written: list[list[str]]
    played: list[list[str]]
    line: str
    notes: list[str]


def read(bench: Workbench, request: Asked) -> Reading:
    board = bench.board(request["game"])
    return {
        "written": board.rows,
        "played": board.played_by(bench.rules(request["game"])).rows,
        "line": board.to_line(),
        "notes": list(board.notes),
    }
