"""The one board reader, behind files, standard input, the page's text box and links."""

import re
from collections import Counter
from collections.abc import Iterable
from math import isqrt

from ..model.board import Board
from ..model.errors import BoardError
from ..model.language import check_accents
from ..model.limits import MAX_BOARD_BYTES, MAX_BOARD_CHARACTERS, MAX_TILE_LETTERS, MAX_TILES
from ..model.wording import plural
from .layouts import Layout, layout_of_lists, layout_of_text, too_large
from .rows import Row, read_tile, split_row
from .text import decode, unquote

BoardSource = str | bytes | Board | Iterable[str | Iterable[str]]

_PLAIN_ROWS = re.compile(r"[a-z]++(?:[/\n][a-z]++)++")
_TITLE_HINT = " If that line is a title, remove it or put a size line, such as 4, under it."


def read_board(source: BoardSource, *, accents: str = "ignore", limit: int = MAX_TILES) -> Board:
    """Read text, bytes or a list of rows. A lone Q stays Q: what it means is up to the rules."""
    check_accents(accents)
    if isinstance(source, Board):
        return source
    if board := _read_plain(source, limit):
        return board
    notes: list[str] = []
    if isinstance(source, bytes | bytearray):
        if len(source) > MAX_BOARD_BYTES:
            raise too_large(limit)
        source, notes = decode(bytes(source), "board", BoardError)
    if isinstance(source, str):
        if len(source) > MAX_BOARD_CHARACTERS:
            raise too_large(limit)
        layout = layout_of_text(source, limit)
    elif isinstance(source, Iterable):
        layout = layout_of_lists(source, limit)
    else:
        raise BoardError(
            f"A board must be text or a list of rows, not {type(source).__name__}. "
            "For a file, pass what it contains."
        )
    if not layout.rows:
        raise BoardError("The board is empty. Type its rows, for example scvs/alta/nfdt/gtam.")
    if layout.size and layout.size[1] == 1 and len(layout.rows) == layout.size[0]:
        for row in layout.rows:  # in a single column, a longer tile has no separator to show it
            if row.delimiter is None and len(row.cells) <= MAX_TILE_LETTERS:
                row.joined = ["".join(row.cells)]
    tiles, width = _fill_shape(layout, accents) if layout.is_run else _stack(layout, accents)
    if len(tiles) > limit:
        raise too_large(limit)
    return Board(tuple(tiles), width, (*notes, *layout.notes))


def _read_plain(source: object, limit: int) -> Board | None:
    """A short cut for even rows of a to z, which bulk users solve by the thousand."""
    if isinstance(source, str) and len(source) <= limit and _PLAIN_ROWS.fullmatch(source):
        rows = source.replace("\n", "/").split("/")
        if "qu" not in source and len(set(map(len, rows))) == 1:
            return Board(tuple("".join(rows)), len(rows[0]))
    return None


def _fill_shape(layout: Layout, accents: str) -> tuple[list[str], int]:
    """Lay one line of tiles out in the size line's shape, or in a square."""
    run = layout.rows[0]
    readings = [cells for cells in (run.joined, run.cells) if cells]
    if len(run.cells) > 1 and not run.cells[-1].strip():
        readings.append(run.cells[:-1])  # a separator after the last tile
    for cells in readings:
        height, width = layout.size or (isqrt(len(cells)),) * 2
        if height * width == len(cells):
            rows = [Row(cells[start : start + width]) for start in range(0, len(cells), width)]
            return _read_tiles(rows, [row.cells for row in rows], accents), width
    _read_tiles([run], [run.cells], accents)
    count = len(run.cells)
    if layout.size:
        height, width = layout.size
        raise BoardError(
            f"The size line asks for {plural(height, 'row')} of {width:,}, but 1 row of "
            f"{plural(count, 'tile')} follows. Correct the size line or the tiles."
        )
    side = isqrt(count)
    raise BoardError(
        f"{count:,} tiles on one line do not fill a square, as {side**2:,} or {(side + 1) ** 2:,} "
        "would. Add or remove tiles, or end each row with /."
    )


def _stack(layout: Layout, accents: str) -> tuple[list[str], int]:
    """Check that the rows make a rectangle, of the size line's shape if there is one."""
    rows = _without_spreadsheet_margins(layout)
    width = layout.size[1] if layout.size else _likely_width(rows)
    fitted = [_fit(row, width) for row in rows]
    chosen = [cells or row.cells for row, cells in zip(rows, fitted, strict=True)]
    try:
        tiles = _read_tiles(rows, chosen, accents)
    except BoardError as error:
        is_title = not layout.size and str(error).startswith("In row 1,") and len(rows) > 2
        raise BoardError(f"{error}{_TITLE_HINT if is_title else ''}") from None
    if None in fitted:
        raise _ragged(rows, fitted.index(None), width, layout.size is not None)
    if layout.size and len(rows) != layout.size[0]:
        raise BoardError(
            f"The size line asks for {plural(layout.size[0], 'row')}, but the board has "
            f"{plural(len(rows), 'row')}. Add or remove rows, or correct the size line."
        )
    return tiles, width


def _without_spreadsheet_margins(layout: Layout) -> list[Row]:
    """Drop the empty cells that the size line, or the rows themselves, show are no holes."""
    rows = layout.rows
    if any(map(_is_whole_row_in_one_cell, rows)) and not any(map(_has_later_cells, rows)):
        whole = [
            split_row(row.cells[0], row.line) if row.delimiter else row
            for row in rows
            if not _is_empty(row)
        ]
        if not (layout.size and layout.size[1] == len(rows[0].cells) != len(whole[0].cells)):
            return whole
    widest = max(len(row.cells) for row in rows)
    if any(row.delimiter == "\t" and len(row.cells) != widest for row in rows):
        rows = [row for row in rows if row.delimiter != "\t" or not _is_empty(row)] or rows
    if layout.size:
        height, width = layout.size
        while len(rows) > height and _is_empty(rows[-1]):
            rows.pop()
        if len(rows) > height:
            rows = [row for row in rows if not _is_empty(row)] or rows
        for row in rows:
            while len(row.cells) > width and not unquote(row.cells[-1]):
                row.cells.pop()
    return rows


def _is_empty(row: Row) -> bool:
    return not any(map(unquote, row.cells))


def _is_whole_row_in_one_cell(row: Row) -> bool:
    """Whether this is `scvs,` and not a longer tile beside a hole."""
    first = unquote(row.cells[0]) if row.delimiter in (",", ";", "\t") else ""
    return len(first) > 1 and first.lower() != "qu"


def _has_later_cells(row: Row) -> bool:
    return row.delimiter is not None and any(map(unquote, row.cells[1:]))


def _likely_width(rows: list[Row]) -> int:
    """The width that most rows can have; among equals, the one that makes a square."""
    votes = Counter(width for row in rows for width in row.widths())
    first = rows[0].widths()
    return max(votes, key=lambda width: (votes[width], width == len(rows), width in first, width))


def _fit(row: Row, width: int) -> list[str] | None:
    if cells := row.at_width(width):
        return cells
    if row.delimiter == "\t" and len(row.cells) > width and not "".join(row.cells[width:]).strip():
        return row.cells[:width]  # stray tabs
    return None


def _read_tiles(rows: list[Row], cells_by_row: list[list[str]], accents: str) -> list[str]:
    known: dict[str, str] = {}
    tiles: list[str] = []
    for index, cells in enumerate(cells_by_row):
        for cell in dict.fromkeys(cells):
            if cell not in known:
                try:
                    known[cell] = read_tile(cell, accents)
                except BoardError as error:
                    raise BoardError(f"In {_name(rows, index)}, {error}") from None
        tiles += map(known.__getitem__, cells)
    return tiles


def _name(rows: list[Row], index: int) -> str:
    line = rows[index].line
    return f"row {index + 1:,}" + (f", on line {line:,}" if line and line != index + 1 else "")


def _ragged(rows: list[Row], index: int, width: int, has_size: bool) -> BoardError:
    row = rows[index]
    expected = "the size line asks for" if has_size else "the other rows have"
    remedy = "Add the missing tiles, with . for a hole."
    if len(row.cells) > width:
        remedy = "Remove the extra tiles, or write a longer tile in brackets, as (th)."
    if index == 0 and not has_size and len(rows) > 2:
        remedy += _TITLE_HINT
    return BoardError(
        f"The board is uneven: {_name(rows, index).replace(', on', ' on')} has "
        f"{plural(len(row.cells), 'tile')}, but {expected} {width:,}. {remedy}"
    )
