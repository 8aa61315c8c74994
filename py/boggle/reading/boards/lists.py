"""Rows given as strings, or as lists of tiles."""

from collections.abc import Iterable
from itertools import islice

from ...model.errors import BoardError
from ..text import tidy
from . import either, emoji, row_lines, spaces
from .layout import Layout, Size, collect
from .limit import too_large
from .rows import Row, split_row


def read(source: Iterable[object], size: Size | None, limit: int, notes: list[str]) -> Layout:
    given = list(islice(source, limit + 1))
    if len(given) > limit:
        raise too_large(limit)
    strings = [row for row in given if isinstance(row, str)]
    if not given or len(strings) < len(given):
        return Layout(collect((_row(row, limit) for row in given), limit), size)
    if sum(map(len, strings)) > 24 * limit:
        raise too_large(limit)
    strings = list(map(_tidy, strings))
    if any(" " in row for row in strings):
        strings = spaces.as_holes(strings, size, notes, is_exact=True)
    rows = collect(map(_split, strings), limit)
    if not size and min(rows[0].widths()) == 1:
        notes += row_lines.other_shapes(len(rows), 1)
    return Layout(rows, size)


def _tidy(text: str) -> str:
    return text if text.isascii() and text.isalpha() else emoji.as_letters(tidy(text))


def _split(row: str) -> Row:
    return split_row(either.joined_in_row(row), tabs="\t" in row.strip())


def _row(row: object, limit: int) -> Row:
    if isinstance(row, str):
        return _split(_tidy(row))
    if isinstance(row, bytes | dict) or not isinstance(row, Iterable):
        raise BoardError(f"A row must be a string or a list of tiles, not {type(row).__name__}.")
    cells = ["" if cell is None else _tidy(str(cell)) for cell in islice(row, limit + 1)]
    return Row(cells, delimiter=" ")
