"""Rows in which a space is a hole, as Squaredle writes them, and not a separator."""

import re

from ...model.errors import BoardError
from ...model.tiles import HOLE
from ...model.wording import t, translatable
from .rows import Size, common_widths, split_row, split_run

_OTHER_SEPARATORS = re.compile(r"[|\t;,\"']")
_AS_HOLES = translatable(
    "Spaces were read as holes. If they only divide tiles, give every row as many tiles."
)
_AS_SEPARATORS = translatable("Spaces were not read as holes. If they are holes, write . for each.")


def as_holes(rows: list[str], size: Size | None, notes: list[str], *, is_exact: bool) -> list[str]:
    """`rows`, with holes for spaces if that alone makes them even.

    Unless `is_exact`, as strings in a list are, spaces at the ends may be stray ones.
    """
    if len(rows) < 2 or " " not in (whole := "".join(rows)) or _OTHER_SEPARATORS.search(whole):
        return rows
    widths = common_widths(map(split_row, rows))
    if size and size[1] in widths:
        return rows
    is_even = bool(widths) and len({len(row.split()) for row in rows}) == 1
    trimmed = _without_margins(rows)
    ways = [rows, trimmed] if is_exact or size else [trimmed]
    for spaced in (*ways, [row.rstrip() for row in trimmed]):
        filled = [row.replace(" ", HOLE) for row in spaced]
        if filled == spaced or not (lengths := common_widths(map(split_run, filled))):
            continue
        if size and size[1] not in lengths:
            continue
        if is_even and not size and not (len(rows) in lengths and _are_mostly_long(rows)):
            are_scattered = is_exact and len({row.find(" ") for row in rows}) > 1
            is_likely = len(rows) not in widths and (len(rows) in lengths or are_scattered)
            if is_likely and len(rows) > 2 and " " in "".join(trimmed):
                notes.append(t(_AS_SEPARATORS))
            return rows
        notes.append(t(_AS_HOLES))
        return filled if size else _without_gutters(spaced) or filled
    if not is_even and max(map(len, trimmed)) == len(rows) not in widths:
        # Holes at the ends of rows may have been trimmed away.
        if widths:
            notes.append(t(_AS_SEPARATORS))
        elif short := [
            at for at, row in enumerate(trimmed) if row[:1] == " " and len(row) < len(rows)
        ]:
            raise BoardError(
                t(
                    "The board is uneven: row {row} is short. If its spaces are holes, "
                    "write . for each hole, at both ends of the row.",
                    row=short[0] + 1,
                )
            )
    return rows


def _are_mostly_long(rows: list[str]) -> bool:
    """Whether splitting at spaces would make tiles of several letters the rule."""
    cells = [cell for row in rows if " " in row.strip() for cell in row.split()]
    return len(rows) > 3 and sum(len(cell) > 1 for cell in cells) >= len(cells) / 2 > 0


def _without_margins(rows: list[str]) -> list[str]:
    filled = [row for row in rows if row.strip()] or ["x"]
    left = min(len(row) - len(row.lstrip()) for row in filled)
    right = max(len(row.rstrip()) for row in filled)
    return [row[left:right] for row in rows]


def _without_gutters(rows: list[str]) -> list[str] | None:
    """Where spaces divide the columns as well, only those in a column are holes."""
    if any(row[1::2].strip() for row in rows) or len(rows[0]) <= len(rows):
        return None
    return [row[::2].replace(" ", HOLE) for row in rows]
