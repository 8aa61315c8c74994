"""What every form of board is parsed into, and the checks that keep its size in bounds."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...model.errors import BoardError
from ..text import count_at_most
from .limit import too_large
from .rows import Row

Size = tuple[int, int]
"""Rows and columns."""

RULE = re.compile(r"(?=.*[-=\u2500-\u257f])[-=+|:\s\u2500-\u257f]++$|\s*\"?sep=.\"?\s*$")
"""A line of a table or a box, or Excel's hint."""

_LINE = re.compile(r"[^\n]+")
_FILLED = re.compile(r"\S[^\n]*+")
_AT_MOST_ONE_TILE = re.compile(r"[^\s\d,;|/\"'`()\[\]=+:\-\u2500-\u257f][^\s,;/]{0,40}+")
_ROOM_FOR_TITLES = 100_000


@dataclass
class Layout:
    """A board's rows. If `is_run`, its one row is all the tiles, still to be given a shape."""

    rows: list[Row]
    size: Size | None
    is_run: bool = False
    bonus: list[list[str]] | str = ""
    """A grid of cells, or marks such as `r0c1:dl`."""


def check_text_size(text: str, limit: int) -> None:
    """Refuse, before any line is parsed, what is too long even with rules and bonuses."""
    most = 3 * limit + _ROOM_FOR_TITLES
    if text.count("\n") > most and count_at_most(_FILLED, text, most + 1) > most:
        raise too_large(limit)


def check_list_size(text: str, limit: int) -> None:
    """The same for a bare list, which has at most a comma for each tile and each bonus."""
    if "{" not in text and text.count(",") > 2 * limit + _ROOM_FOR_TITLES:
        raise too_large(limit)


def check_tile_count(text: str, limit: int) -> None:
    """A count made in C, which spares most oversized boards the splitting into rows."""
    if len(text) > limit and count_at_most(_AT_MOST_ONE_TILE, text, limit + 1) > limit:
        raise too_large(limit)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not empty, counted from 1."""
    number, position = 1, 0
    for match in _LINE.finditer(text):
        number += match.start() - position
        position = match.end()
        yield number, match[0]


def is_row(line: str) -> bool:
    return line.isalpha() or bool(line.strip() and not RULE.match(line))


def blanked(text: str) -> str:
    """What stands in for `text` once it is dealt with, so that later lines keep their numbers."""
    return "\n" * text.count("\n")


def collect(rows: Iterable[Row], limit: int) -> list[Row]:
    """List the rows, stopping as soon as there are sure to be too many tiles."""
    collected = []
    tiles = 0
    for row in rows:
        collected.append(row)
        if not row.cells:
            raise BoardError(f"Row {len(collected):,} is empty. Give it tiles, or remove it.")
        tiles += len(row.joined or row.cells)
        if tiles > limit:
            raise too_large(limit)
    return collected
