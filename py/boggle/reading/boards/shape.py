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
_TOO_FEW = "Add the missing tiles, with . for a hole."
_TOO_MANY = "Remove the extra tiles, or write a longer tile in brackets, as (th)."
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
            return _read_tiles(rows, language), width
    count = len(_read_tiles([run], language))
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
    for row in rows:
        row.cells = _at_width(row, width, size is not None)
    first_row_hint = _TITLE_HINT if not size and len(rows) > 2 else ""
    tiles = _read_tiles(rows, language, first_row_hint)
    for at, row in enumerate(rows):
        if (count := len(row.cells)) != width:
            expected = "the size line asks for" if size else "the other rows have"
            remedy = _TOO_MANY if count > width else _TOO_FEW
            raise BoardError(
                f"The board is uneven: {_name(row, at, ' on')} has {plural(count, 'tile')}, "
                f"but {expected} {width:,}. {remedy}{'' if at else first_row_hint}"
            )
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


def _at_width(row: Row, width: int, has_size: bool) -> list[str]:
    """The reading of `row` that has this width, if there is one."""
    if row.joined and len(row.joined) == width:
        return row.joined
    if width == 1 and has_size and row.delimiter is None and len(row.cells) <= MAX_TILE_LETTERS:
        return ["".join(row.cells)]  # in a single column, a longer tile has no separator to show it
    has_stray_tabs = row.delimiter == "\t" and not "".join(row.cells[width:]).strip()
    return row.cells[:width] if has_stray_tabs else row.cells


def _read_tiles(rows: list[Row], language: Language, first_row_hint: str = "") -> list[str]:
    cells = [cell for row in rows for cell in row.cells]
    tiles = {}
    for cell in dict.fromkeys(cells):
        if (tile := read_tile(cell, language)) is None:
            at = next(at for at, row in enumerate(rows) if cell in row.cells)
            hint = "" if at else first_row_hint
            raise BoardError(f"In {_name(rows[at], at, ', on')}, {explain(cell)}{hint}")
        tiles[cell] = tile
    return list(map(tiles.__getitem__, cells))


def _name(row: Row, at: int, lead: str) -> str:
    """With its line in the text, where that is not its own number."""
    line = f"{lead} line {row.line:,}" if row.line and row.line != at + 1 else ""
    return f"row {at + 1:,}{line}"
