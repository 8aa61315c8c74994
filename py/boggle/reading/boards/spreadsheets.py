"""The empty cells that a spreadsheet leaves around a board."""

from dataclasses import replace
from itertools import filterfalse
from string import ascii_lowercase

from ...model.wording import t
from ..text import unquote
from .rows import Row, Size, split_row

_DELIMITERS = (",", ";", "\t")


def without_margins(rows: list[Row], size: Size | None, notes: list[str]) -> list[Row]:
    """Drop the empty cells that the size line, or the rows themselves, show are no holes."""
    if all(row.delimiter is None for row in rows) and not size:
        return rows
    has_later_cells = any(row.delimiter and any(map(unquote, row.cells[1:])) for row in rows)
    if not has_later_cells and any(map(_is_whole_row_in_one_cell, rows)):
        filled = filterfalse(_is_empty, rows)
        whole = [split_row(row.cells[0], row.line) if row.delimiter else row for row in filled]
        if not (size and size[1] == len(rows[0].cells) != len(whole[0].cells)):
            return whole
    widest = max(len(row.cells) for row in rows)
    if any(row.delimiter == "\t" and len(row.cells) != widest for row in rows):
        rows = [row for row in rows if row.delimiter != "\t" or not _is_empty(row)] or rows
    if size:
        height, width = size
        while len(rows) > height and _is_empty(rows[-1]):
            rows.pop()
        if len(rows) > height:
            rows = [row for row in rows if not _is_empty(row)] or rows
        for row in rows:
            while len(row.cells) > width and not unquote(row.cells[-1]):
                row.cells.pop()
        while all(len(row.cells) > width and not unquote(row.cells[0]) for row in rows):
            for row in rows:
                del row.cells[0]
    elif rows[0].delimiter in _DELIMITERS:
        rows = _square_within(rows, notes)
        if len(rows) > 2 and _could_be_heading(rows):
            notes.append(
                t("Row 1 was read as tiles. If it is a title or names columns, remove it.")
            )
    return rows


def _square_within(rows: list[Row], notes: list[str]) -> list[Row]:
    """The square that is left without the empty cells below and to the right, if there is one."""
    height, width = len(rows), len(rows[0].cells)
    if height == width or any(len(row.cells) != width for row in rows):
        return rows
    while height and _is_empty(rows[height - 1]):
        height -= 1
    while width and not any(unquote(row.cells[width - 1]) for row in rows):
        width -= 1
    if height != width or height < 2:
        return rows
    notes.append(t("Skipped the empty cells at the edge. If they are holes, write . for each."))
    return [replace(row, cells=row.cells[:width]) for row in rows[:height]]


def _could_be_heading(rows: list[Row]) -> bool:
    first = [unquote(cell).lower() for cell in rows[0].cells]
    is_title = len(first[0]) > 2 and not any(first[1:])
    return is_title or (len(first) == len(rows) - 1 and ascii_lowercase.startswith("".join(first)))


def _is_empty(row: Row) -> bool:
    return not any(map(unquote, row.cells))


def _is_whole_row_in_one_cell(row: Row) -> bool:
    """Whether this is `scvs,` and not a longer tile beside a hole."""
    first = unquote(row.cells[0]) if row.delimiter in _DELIMITERS else ""
    return len(first) > 1 and first.lower() != "qu"
