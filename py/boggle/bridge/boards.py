"""Reading the board that the page holds as text."""

from typing import TypedDict

from ..model.bonus import write_bonus
from .workbench import Asked, Workbench


class Reading(TypedDict):
    written: list[list[str]]
    played: list[list[str]]
    line: str
    bonus: str
    notes: list[str]


def read(bench: Workbench, request: Asked) -> Reading:
    board = bench.board(request["game"])
    return {
        "written": board.rows,
        "played": board.played_by(bench.rules(request["game"])).rows,
        "line": board.to_line(),
        "bonus": write_bonus(board.bonus),
        "notes": list(board.notes),
    }
