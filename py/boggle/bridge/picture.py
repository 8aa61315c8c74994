"""Reading a board from pixels that the browser decoded. Installed with NumPy, on first use."""

from typing import NotRequired, TypedDict

from ..model.board import Position
from ..model.bonus import write_bonus
from ..picture import read_picture
from .workbench import Workbench


class Pixels(TypedDict):
    """`file` holds red, green, blue and alpha, row after row."""

    file: str
    width: int
    language: NotRequired[str]
    corners: NotRequired[list[tuple[float, float]]]
    size: NotRequired[tuple[int, int]]


class Seen(TypedDict):
    rows: list[list[str]]
    line: str
    bonus: str
    doubts: list[Position]
    corners: list[tuple[float, float]]
    outlines: list[list[tuple[float, float]]]
    is_size_doubted: bool


def read(bench: Workbench, request: Pixels) -> Seen:
    data, width = bench.take_file(request["file"]), request["width"]
    reading = read_picture(
        memoryview(data).cast("B", (len(data) // (4 * width), width, 4)),
        corners=request.get("corners"),
        size=request.get("size"),
        language=request.get("language"),
    )
    return {
        "rows": reading.board.rows,
        "line": reading.board.to_line(),
        "bonus": write_bonus(reading.board.bonus),
        "doubts": list(reading.doubts),
        "corners": list(reading.corners),
        "outlines": [list(outline) for outline in reading.outlines],
        "is_size_doubted": reading.is_size_doubted,
    }
