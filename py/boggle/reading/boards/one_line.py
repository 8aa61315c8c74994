"""A board on one line with no slash: groups of letters that are rows, or tiles to fill a shape."""

import re
from itertools import islice
from math import isqrt

from ...model.language import is_letters
from ...model.limits import MAX_TILE_LETTERS
from ..text import lines_of
from .layout import Layout, Size, check_tile_count, collect, is_row
from .limit import too_large
from .rows import Row, split_row, split_run

_GROUP = re.compile(r"(?:\([^()]{0,40}+\)|[^\s,;|\-\u2010-\u2015\u2212])++")


def read(text: str, size: Size | None, limit: int, notes: list[str]) -> Layout | None:
    lines = list(islice(filter(is_row, lines_of(text)), 2))
    if len(lines) != 1 or "/" in lines[0] or _has_row_of_tabs(text):
        return None
    line = lines[0]
    check_tile_count(line, limit)
    whole = split_row(line, tabs="\t" in line.strip())
    if len(whole.joined or whole.cells) > limit + 1:
        raise too_large(limit)
    is_one_row = size is not None and size[0] == 1
    if whole.delimiter and not is_one_row:
        parts = [cell.strip() for cell in whole.cells if cell.strip()]
        if len(parts) > 1 and all(re.search(r"[\s,]", part) for part in parts):  # a b, c d
            return Layout(collect(map(split_row, parts), limit), size)
    groups = [match[0].strip("\"'") for match in islice(_GROUP.finditer(line), limit + 1)]
    if len(groups) > 1 and not is_one_row:
        rows = collect(map(split_run, groups), limit)
        if _are_rows(rows, whole, size):
            _note_square(rows, size, notes)
            return Layout(rows, size)
    elif len(groups) == 1 and whole.delimiter and len(groups[0]) > 3 and not is_one_row:
        whole = split_run(groups[0])  # a run with a separator left at its end
    return Layout(collect([whole], limit), size, is_run=True)


def _has_row_of_tabs(text: str) -> bool:
    """A line of nothing but tabs is a row of holes, if tabs divide the tiles."""
    return bool(
        "\t" in text and re.search(r"(?m)^ *\t\s*$", text) and re.search(r"\S *\t", text.strip())
    )


def _are_rows(groups: list[Row], whole: Row, size: Size | None) -> bool:
    lengths = [len(row.cells) for row in groups if is_letters("".join(row.cells))]
    if max(lengths, default=0) > MAX_TILE_LETTERS:
        return True
    if size and len(whole.cells) == size[0] * size[1]:
        return lengths.count(MAX_TILE_LETTERS) == len(groups)
    has_many_long = lengths.count(MAX_TILE_LETTERS) >= len(groups) / 2
    return has_many_long or all(len(row.cells) > 1 for row in groups)


def _note_square(rows: list[Row], size: Size | None, notes: list[str]) -> None:
    count = sum(len(row.cells) for row in rows)
    side = isqrt(count)
    if not size and side**2 == count and side != len(rows):
        notes.append(
            f"Each group was read as a row. For a {side}×{side} board, run the letters together."
        )
