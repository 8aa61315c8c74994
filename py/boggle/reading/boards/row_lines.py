"""One row a line, or rows with slashes between them."""

import re
from collections.abc import Iterator
from math import isqrt

from . import spaces
from .layout import Layout, Size, check_tile_count, collect, is_row, numbered_lines
from .rows import Row, split_row

_EMPTY_HEADER = re.compile(r"\s*\|[ |]*\n[ |:]*-")
_DASHES = re.compile(r"^ *+-(?: ?-)*+ *+$", re.MULTILINE)
_BOARDS_ON_A_LINE = {9: 3, 16: 4, 25: 5, 36: 6}


def read(text: str, size: Size | None, limit: int, notes: list[str]) -> Layout:
    check_tile_count(text, limit)
    # Tabs may be only indentation, or they may be all that marks a row of holes.
    tabs = "\t" in text and bool(re.search(r"\S *\t[ \t]*\S", text) or _tabs_mark_holes(text))
    parts = list(_parts(text, tabs, limit))
    if len(parts) > 1 and _EMPTY_HEADER.match(text):
        notes.append("Skipped the table's empty header row.")
        del parts[0]
    written = [part for _, part in parts]
    if " " in text:
        written = spaces.as_holes(written, size, notes, is_exact=False)
    numbers = [number for number, _ in parts]
    if len(set(numbers)) == 1:
        rows = collect((split_row(part, None, tabs) for part in written), limit)
    else:
        rows = collect(map(split_row, written, numbers, [tabs] * len(written)), limit)
    if rows and not size and "/" not in text:
        notes += _other_readings(rows, text)
    return Layout(rows, size)


def other_shapes(height: int, width: int) -> tuple[str, ...]:
    """A note, if plain rows of this shape were more likely meant otherwise."""
    side = isqrt(height)
    if width == 1 and side**2 == height > 1:
        return (f"Read as one column. For a {side}×{side} board, put the size, {side}, above it.",)
    if height not in (1, width) and (side := _BOARDS_ON_A_LINE.get(width, 0)):
        return (
            f"Read as one board of {height:,} rows. If these are {height:,} boards of "
            f"{side}×{side}, give one line at a time.",
        )
    return ()


def _other_readings(rows: list[Row], text: str) -> Iterator[str]:
    width = min(rows[0].widths())
    if width == 1 or rows[0].delimiter is None:
        yield from other_shapes(len(rows), width)
    dashes = [line for line in _DASHES.findall(text) if line.count("-") == width]
    if 0 < len(dashes) < max(2, len(rows) - 1) and len(rows) != width:
        yield "A line of dashes was skipped as a rule. If it is a row of holes, write . for each."


def _parts(text: str, tabs: bool, limit: int) -> Iterator[tuple[int, str]]:
    count = 0
    for number, line in numbered_lines(text):
        if is_row(line) or (tabs and "\t" in line and not line.strip()):
            for part in line.split("/", limit + 1):
                if part.strip() or "/" not in line:
                    yield number, part
                    count += 1
        if count > limit:
            return


def _tabs_mark_holes(text: str) -> bool:
    """Whether lines with one tile each have as many tabs, but in different places."""
    lines = [line.strip(" ") for line in text.lstrip("\n").split("\n", 1000)[:1000] if line.strip()]
    same_count = len({line.count("\t") for line in lines}) == 1
    indents = {len(line) - len(line.lstrip()) for line in lines}
    return same_count and len(indents) > 1
