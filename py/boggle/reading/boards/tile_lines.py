"""One tile a line, under a size."""

from itertools import islice

from ..text import unquote
from .layout import Layout, Size, is_row, numbered_lines
from .rows import Row


def read(text: str, size: Size | None, notes: list[str]) -> Layout | None:
    if size is None or text.count("\n") < size[0] * size[1]:
        return None
    height, width = size
    found = ((number, line) for number, line in numbered_lines(text) if is_row(line))
    lines = list(islice(found, height * width + 1))
    cells = [unquote(line.strip(" \t,;|")) for _, line in lines]
    if len(cells) != height * width or any(map(_has_several_tiles, cells)):
        return None
    if width > 1 and sum(map(_could_be_row, cells)) >= len(cells) / 2:
        return None  # too many rows, more likely
    if width not in (1, height) and height > 1:
        notes.append(
            f"Read as {height:,} rows of {width:,}. If the width was given first, swap the numbers."
        )
    rows = [
        Row(cells[start : start + width], lines[start][0], delimiter=" ")
        for start in range(0, len(cells), width)
    ]
    return Layout(rows, size)


def _could_be_row(cell: str) -> bool:
    return len(cell) > 1 and cell.isalpha() and cell.lower() != "qu"


def _has_several_tiles(cell: str) -> bool:
    return any(separator in cell for separator in " \t,;|/")
