"""Rows given as strings, or as lists of tiles."""

from collections.abc import Iterable
from itertools import islice

from ...model.errors import BoardError
from ...model.wording import t
from ..text import normalise, straighten_quotes
from . import either, emoji, lines, spaces, too_large
from .rows import DIGRAPHS, Layout, Row, Size, collect, split_row


def read(source: Iterable[object], size: Size | None, limit: int, notes: list[str]) -> Layout:
    given = list(islice(source, limit + 1))
    strings = [row for row in given if isinstance(row, str)]
    if len(given) > limit or sum(map(len, strings)) > 24 * limit:
        raise too_large(limit)
    if not given or len(strings) < len(given):
        return Layout(
            collect((_row(row, at + 1, limit) for at, row in enumerate(given)), limit), size
        )
    strings = spaces.as_holes(list(map(tidy, strings)), size, notes, is_exact=True)
    rows = collect(map(_split, strings), limit)
    if not size:
        lines.note_column(rows, notes)
    return Layout(rows, size)


def tidy(text: str) -> str:
    if text.isascii() and text.isalpha():
        return text
    return emoji.as_letters(straighten_quotes(normalise(text, keep=DIGRAPHS)))


def _split(row: str) -> Row:
    return split_row(either.joined_in_row(row), tabs="\t" in row.strip())


def _row(row: object, number: int, limit: int) -> Row:
    if isinstance(row, str):
        return _split(tidy(row))
    if isinstance(row, bytes | dict) or not isinstance(row, Iterable):
        raise BoardError(
            t(
                "A row must be a string or a list of tiles, but row {row} is {value}.",
                row=number,
                value=repr(row)[:24],
            )
        )
    return Row([_cell(cell, number) for cell in islice(row, limit + 1)], delimiter=" ")


def _cell(cell: object, row: int) -> str:
    if isinstance(cell, str):
        return tidy(cell)
    written = str(cell).lower()
    if written in ("none", "nan", "<na>"):  # the empty cells of JSON and of data frames
        return ""
    if written in ("true", "false", "inf", "infinity") or isinstance(cell, list | dict):
        raise BoardError(
            t(
                "In row {row}, {value} is no tile. Use letters in quotes, or . for a hole.",
                row=row,
                value=written[:24],
            )
        )
    return tidy(str(cell))
