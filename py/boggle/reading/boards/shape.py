"""From rows of cells to a board: every row as wide as the others, and every cell a tile."""

import re
from collections import Counter
from math import isqrt

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language
from ...model.limits import MAX_TILE_LETTERS
from ...model.wording import plural
from . import bonus_grid, too_large
from .rows import Layout, Row, Size
from .spreadsheets import without_margins
from .tiles import explain, read_tile

_ENDS_IN_BONUS = re.compile(r"(?:qu|.)[dt][lw]")
_TITLE_HINT = " If that line is a title, remove it or put a size line, such as 4, under it."


def board_of(layout: Layout, language: Language, limit: int, notes: list[str]) -> Board:
    if not layout.rows:
        raise BoardError("The board is empty. Type its rows, for example scvs/alta/nfdt/gtam.")
    if layout.is_run:
        tiles, width = _fill_shape(layout.rows[0], layout.size, language)
    else:
        rows = without_margins(layout.rows, layout.size, notes)
        tiles, width = _stack(rows, layout.size, language)
    if len(tiles) > limit:
        raise too_large(limit)
    if len(tiles) > 1 and all(len(tile) > 2 for tile in tiles):
        notes.append(
            "Each group of letters was read as one tile. If they are rows, put each on a line "
            "of its own."
        )
    if marked := min(filter(_ENDS_IN_BONUS.fullmatch, set(tiles)), default=None):
        notes.append(
            f"{marked!r} was read as one tile. If it is a letter and its bonus, give the bonuses "
            "as a second grid under the board."
        )
    board = Board(tuple(tiles), width, tuple(notes)).spelled_in(language)
    return bonus_grid.apply(layout.bonus, board)


def _fill_shape(run: Row, size: Size | None, language: Language) -> tuple[list[str], int]:
    """Lay one line of tiles out in the size line's shape, or in a square."""
    readings = [cells for cells in (run.joined, run.cells) if cells]
    if len(run.cells) > 1 and not run.cells[-1].strip():
        readings.append(run.cells[:-1])  # a separator after the last tile
    for cells in readings:
        height, width = size or (isqrt(len(cells)),) * 2
        if height * width == len(cells):
            rows = [Row(cells[start : start + width]) for start in range(0, len(cells), width)]
            return _read_tiles(rows, [row.cells for row in rows], language), width
    _read_tiles([run], [run.cells], language)
    count = len(run.cells)
    if size:
        raise BoardError(
            f"The size line asks for {plural(size[0], 'row')} of {size[1]:,}, but 1 row of "
            f"{plural(count, 'tile')} follows. Correct the size line or the tiles."
        )
    side = isqrt(count)
    raise BoardError(
        f"{count:,} tiles on one line do not fill a square, as {side**2:,} or {(side + 1) ** 2:,} "
        "would. Add or remove tiles, or end each row with /."
    )


def _stack(rows: list[Row], size: Size | None, language: Language) -> tuple[list[str], int]:
    """Check that the rows make a rectangle, of the size line's shape if there is one."""
    width = size[1] if size else _likely_width(rows)
    fitted = [_fit(row, width, size is not None) for row in rows]
    chosen = [cells or row.cells for row, cells in zip(rows, fitted, strict=True)]
    first_row_hint = _TITLE_HINT if not size and len(rows) > 2 else ""
    tiles = _read_tiles(rows, chosen, language, first_row_hint)
    if None in fitted:
        raise _ragged(rows, fitted.index(None), width, size is not None, first_row_hint)
    if size and len(rows) != size[0]:
        raise BoardError(
            f"The size line asks for {plural(size[0], 'row')}, but the board has "
            f"{plural(len(rows), 'row')}. Add or remove rows, or correct the size line."
        )
    return tiles, width


def _likely_width(rows: list[Row]) -> int:
    """The width that most rows can have; among equals, the one that makes a square."""
    votes = Counter(width for row in rows for width in row.widths())
    first = rows[0].widths()
    return max(votes, key=lambda width: (votes[width], width == len(rows), width in first, width))


def _fit(row: Row, width: int, has_size: bool) -> list[str] | None:
    for cells in (row.joined, row.cells):
        if cells and len(cells) == width:
            return cells
    if width == 1 and has_size and row.delimiter is None and len(row.cells) <= MAX_TILE_LETTERS:
        return ["".join(row.cells)]  # in a single column, a longer tile has no separator to show it
    if row.delimiter == "\t" and len(row.cells) > width and not "".join(row.cells[width:]).strip():
        return row.cells[:width]  # stray tabs
    return None


def _read_tiles(
    rows: list[Row], cells_by_row: list[list[str]], language: Language, first_row_hint: str = ""
) -> list[str]:
    known: dict[str, str] = {}
    tiles: list[str] = []
    for index, cells in enumerate(cells_by_row):
        for cell in dict.fromkeys(cells):
            if cell not in known:
                tile = read_tile(cell, language)
                if tile is None:
                    place = f"row {index + 1:,}{_line(rows, index, ', on')}"
                    hint = "" if index else first_row_hint
                    raise BoardError(f"In {place}, {explain(cell)}{hint}")
                known[cell] = tile
        tiles += map(known.__getitem__, cells)
    return tiles


def _line(rows: list[Row], index: int, lead: str) -> str:
    """The row's line in the text, where that is not its own number."""
    line = rows[index].line
    return f"{lead} line {line:,}" if line and line != index + 1 else ""


def _ragged(rows: list[Row], index: int, width: int, has_size: bool, hint: str) -> BoardError:
    count = len(rows[index].cells)
    expected = "the size line asks for" if has_size else "the other rows have"
    remedy = "Add the missing tiles, with . for a hole."
    if count > width:
        remedy = "Remove the extra tiles, or write a longer tile in brackets, as (th)."
    return BoardError(
        f"The board is uneven: row {index + 1:,}{_line(rows, index, ' on')} has "
        f"{plural(count, 'tile')}, but {expected} {width:,}. {remedy}{'' if index else hint}"
    )
