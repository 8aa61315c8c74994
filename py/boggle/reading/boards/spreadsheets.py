"""The empty cells that a spreadsheet leaves around a board."""

from ..text import unquote
from .layout import Size
from .rows import Row, split_row


def without_margins(rows: list[Row], size: Size | None) -> list[Row]:
    """Drop the empty cells that the size line, or the rows themselves, show are no holes."""
    if all(row.delimiter is None for row in rows) and not size:
        return rows
    if any(map(_is_whole_row_in_one_cell, rows)) and not any(map(_has_later_cells, rows)):
        whole = [
            split_row(row.cells[0], row.line) if row.delimiter else row
            for row in rows
            if not _is_empty(row)
        ]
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
    return rows


def _is_empty(row: Row) -> bool:
    return not any(map(unquote, row.cells))


def _is_whole_row_in_one_cell(row: Row) -> bool:
    """Whether this is `scvs,` and not a longer tile beside a hole."""
    first = unquote(row.cells[0]) if row.delimiter in (",", ";", "\t") else ""
    return len(first) > 1 and first.lower() != "qu"


def _has_later_cells(row: Row) -> bool:
    return row.delimiter is not None and any(map(unquote, row.cells[1:]))
