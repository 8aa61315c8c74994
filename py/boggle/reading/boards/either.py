"""Either/or tiles. Their bar or slash also divides cells and rows, so it is told apart first."""

import re
from itertools import islice
from math import isqrt

from ..text import lines_of
from . import bonus_grid
from .rows import Size, common_widths, is_row, split_row
from .tiles import EITHER

_SIDE = r"[^\s()|/\\]{1,12}+"
_BRACKETED = re.compile(rf"(\( *+{_SIDE}) *+\\?[|/] *+({_SIDE} *+\))")
_ESCAPED = re.compile(r"(?<=\w)\\\|(?=\w)")  # in a Markdown table
_LETTER = r"([^\W\d_]|[Qq][Uu])"
_SLASHED = re.compile(rf"""(?<![^\s,;"'|*]){_LETTER}/{_LETTER}(?![^\s,;"'|*])""")
_BARRED = re.compile(rf"""(?<![^\s,;"'*]){_LETTER}\|{_LETTER}(?![^\s,;"'*])""")
_JOINED = rf"\1{EITHER}\2"
_MOST_LINES = 2_000


def joined(text: str, size: Size | None) -> str:
    """`text` with the bar of each such tile made unlike any separator."""
    if "/" not in text and "|" not in text:
        return text
    text = _bracketed(text)
    as_tiles = _bare(text)
    return as_tiles if as_tiles != text and _are_tiles(text, as_tiles, size) else text


def joined_in_row(row: str) -> str:
    """The same for one row, in which a slash can mean nothing else."""
    if "/" not in row and "|" not in row:
        return row
    row = _bracketed(row)
    return _bare(row) if re.search(r"\S[\s,;]+\S", row) else _SLASHED.sub(_JOINED, row)


def _bracketed(text: str) -> str:
    return _ESCAPED.sub(EITHER, _BRACKETED.sub(_JOINED, text))


def _bare(text: str) -> str:
    return _BARRED.sub(_JOINED, _SLASHED.sub(_JOINED, text))


def _are_tiles(text: str, as_tiles: str, size: Size | None) -> bool:
    """Whether the board's shape shows that `U/M` is a tile, not the end of a row."""
    parts = _rows(as_tiles.replace("/", "\n"))
    tabs = any("\t" in part.strip() for part in parts)
    rows = [split_row(part, tabs=tabs) for part in parts]
    count = sum(len(row.cells) if row.delimiter else 1 for row in rows)
    if size and count == size[0] * size[1]:
        return True
    if any(EITHER in part and not row.delimiter for part, row in zip(parts, rows, strict=True)):
        return False
    if size:
        return len(rows) == size[0] > 1
    widths = common_widths(rows)
    if len(rows) > 1 and (len(rows) in widths or not _SLASHED.search(text)):
        return True
    row_end = "/" if _SLASHED.search(text) else "|"
    if common_widths(map(split_row, _rows(text.replace(row_end, "\n")))):
        return False
    if len(rows) > 1:
        return bool(widths) or len(_rows(text)) > 1
    return as_tiles.count(EITHER) == 1 and count >= 9 and isqrt(count) ** 2 == count


def _rows(text: str) -> list[str]:
    lines = islice(lines_of(text), _MOST_LINES)
    return [line for line in lines if is_row(line) and not bonus_grid.is_unmistakable(line)]
