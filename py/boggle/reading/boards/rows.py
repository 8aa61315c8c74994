"""Rows of cells, which every form of board is parsed into."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from sys import intern

from ...model.errors import BoardError
from ...model.language import is_mark
from ...model.limits import MAX_TILES
from ...model.wording import t
from ..text import normalise, unquote
from . import too_large

Size = tuple[int, int]
"""Rows and columns."""

DELIMITERS = "|\t;,"
DIGRAPHS = "ĲĳǄǅǆǇǈǉǊǋǌǱǲǳ"
"""Two letters in one character, which Dutch and Croatian games put on one tile."""
RULE = re.compile(r"(?=.*[-=\u2500-\u257f])[-=+|:\s\u2500-\u257f]++$|\s*\"?sep=.\"?\s*$")
"""A line of a table or a box, or Excel's hint."""
ROOM_FOR_TITLES = 100_000

_GROUP_OR_CHARACTER = re.compile(r"\([^()]{0,40}+\)|\[[^\[\]]{1,40}+\]|.", re.DOTALL)
_QU = re.compile("qu", re.IGNORECASE)
_ENOUGH_TO_BE_TOO_MANY = 2 * MAX_TILES + 2


@dataclass(slots=True)
class Row:
    """A row's cells, not yet checked. `joined` is its other reading, with qu and ĳ as one tile."""

    cells: list[str]
    line: int | None = None
    joined: list[str] | None = None
    delimiter: str | None = None
    """What separated the cells; None for a run of letters."""

    def widths(self) -> set[int]:
        return {len(self.cells), len(self.joined or self.cells)}


@dataclass
class Layout:
    """A board's rows. If `is_run`, its one row is all the tiles, still to be given a shape."""

    rows: list[Row]
    size: Size | None
    is_run: bool = False
    bonus: list[list[str]] | str = ""
    """A grid of cells, or marks such as `r0c1:dl`."""


def is_row(line: str) -> bool:
    return line.isalpha() or bool(line.strip() and not RULE.match(line))


def collect(rows: Iterable[Row], limit: int) -> list[Row]:
    """List the rows, stopping as soon as there are sure to be too many tiles."""
    collected, tiles = [], 0
    for row in rows:
        collected.append(row)
        if not row.cells:
            raise BoardError(
                t("Row {row} is empty. Give it tiles, or remove it.", row=len(collected))
            )
        tiles += len(row.joined or row.cells)
        if tiles > limit:
            raise too_large(limit)
    return collected


def common_widths(rows: Iterable[Row]) -> set[int]:
    """The widths that every row can have."""
    common: set[int] | None = None
    for row in rows:
        common = row.widths() if common is None else common & row.widths()
        if not common:
            break
    return common or set()


def split_row(text: str, line: int | None = None, tabs: bool = True) -> Row:
    """Split at the row's delimiter, else at its spaces, else between letters."""
    text = text.strip(" ") if tabs else text.strip().replace("\t", " ")
    trimmed = text.strip()
    is_framed = len(trimmed) > 1 and trimmed[0] == trimmed[-1] == "|"
    if is_framed:
        text = trimmed[1:-1]
    elif text.count(text[:1]) == 2:  # a whole row in quotes, as a one-column CSV has it
        text = unquote(text) if text[0] in "\"'`" else text
    for delimiter in DELIMITERS:
        if delimiter in text:
            return Row(text.split(delimiter, MAX_TILES + 1), line, delimiter=delimiter)
    cells = text.split(None, MAX_TILES + 1)
    return Row(cells, line, delimiter=" ") if len(cells) > 1 else split_run(text.strip(), line)


def split_run(text: str, line: int | None = None) -> Row:
    """Split letters that have no separators, where `(th)` groups letters."""
    pieces: Iterable[str] = text
    if "(" in text or "[" in text:
        pieces = (match[0] for match in _GROUP_OR_CHARACTER.finditer(text))
    cells = list(map(intern, islice(pieces, _ENOUGH_TO_BE_TOO_MANY)))
    if len(cells) == _ENOUGH_TO_BE_TOO_MANY:
        return Row(cells, line)
    if not text.isascii() and any(is_mark(cell[0]) for cell in set(cells)):
        cells = _attach(cells, [is_mark(cell[0]) for cell in cells])
    joined = cells
    if _QU.search(text):
        pairs = zip(["", *cells], cells, strict=False)
        joined = _attach(cells, [(before + cell).lower() == "qu" for before, cell in pairs])
    if not text.isascii() and any(map(text.__contains__, DIGRAPHS)):
        cells = [
            part for cell in cells for part in (normalise(cell) if cell in DIGRAPHS else [cell])
        ]
    return Row(cells or [""], line, joined if len(joined) < len(cells) else None)


def _attach(cells: list[str], to_previous: list[bool]) -> list[str]:
    merged: list[str] = []
    for cell, attaches in zip(cells, to_previous, strict=True):
        if attaches and merged:
            merged[-1] += cell
        else:
            merged.append(cell)
    return merged
