"""From rows of cells to a board: every row as wide as the others, and every cell a tile."""

import re
from collections import Counter
from math import isqrt

from ...model.board import Board
from ...model.errors import BoardError
from ...model.language import Language
from ...model.limits import MAX_TILE_LETTERS
from ...model.wording import t, tn, translatable
from . import bonus_grid, too_large
from .rows import Layout, Row, Size
from .spreadsheets import without_margins
from .tiles import explain, read_tile

_ENDS_IN_BONUS = re.compile(r"(?:qu|.)[dt][lw]")
_TOO_FEW = translatable("Add the missing tiles, with . for a hole.")
_TOO_MANY = translatable("Remove the extra tiles, or write a longer tile in brackets, as (th).")
# Translators: a size line is a line above the rows that gives the board's size.
_TITLE_HINT = translatable(
    "If that line is a title, remove it or put a size line, such as 4, under it."
)


def board_of(layout: Layout, language: Language, limit: int, notes: list[str]) -> Board:
    if not layout.rows:
        raise BoardError(t("The board is empty. Type its rows, for example scvs/alta/nfdt/gtam."))
    if layout.is_run:
        tiles, width = _fill_shape(layout.rows[0], layout.size, language)
    else:
        rows = without_margins(layout.rows, layout.size, notes)
        tiles, width = _stack(rows, layout.size, language)
    if len(tiles) > limit:
        raise too_large(limit)
    if len(tiles) > 1 and all(len(tile) > 2 for tile in tiles):
        notes.append(
            t(
                "Each group of letters was read as one tile. If they are rows, put each on a line "
                "of its own."
            )
        )
    if marked := min(filter(_ENDS_IN_BONUS.fullmatch, set(tiles)), default=None):
        notes.append(
            t(
                "{tile} was read as one tile. If it is a letter and its bonus, give the bonuses "
                "as a second grid under the board.",
                tile=repr(marked),
            )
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
        asked = tn(
            "The size line asks for {count} row of {width}.",
            "The size line asks for {count} rows of {width}.",
            size[0],
            width=size[1],
        )
        given = tn(
            "One row of {count} tile follows. Correct the size line or the tiles.",
            "One row of {count} tiles follows. Correct the size line or the tiles.",
            count,
        )
        raise BoardError(f"{asked} {given}")
    side = isqrt(count)
    raise BoardError(
        tn(
            "{count} tile on one line does not fill a square, as {fewer} or {more} would. Add or "
            "remove tiles, or end each row with /.",
            "{count} tiles on one line do not fill a square, as {fewer} or {more} would. Add or "
            "remove tiles, or end each row with /.",
            count,
            fewer=side**2,
            more=(side + 1) ** 2,
        )
    )


def _stack(rows: list[Row], size: Size | None, language: Language) -> tuple[list[str], int]:
    """Check that the rows make a rectangle, of the size line's shape if there is one."""
    width = size[1] if size else _likely_width(rows)
    for row in rows:
        row.cells = _at_width(row, width, size is not None)
    may_have_title = not size and len(rows) > 2
    tiles = _read_tiles(rows, language, may_have_title)
    for at, row in enumerate(rows):
        if len(row.cells) != width:
            remedy = t(_TOO_MANY if len(row.cells) > width else _TOO_FEW)
            raise _refusal(_uneven(row, at, width, bool(size)), remedy, may_have_title and not at)
    if size and len(rows) != size[0]:
        asked = tn(
            "The size line asks for {count} row.", "The size line asks for {count} rows.", size[0]
        )
        given = tn(
            "The board has {count} row. Add or remove rows, or correct the size line.",
            "The board has {count} rows. Add or remove rows, or correct the size line.",
            len(rows),
        )
        raise BoardError(f"{asked} {given}")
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


def _read_tiles(rows: list[Row], language: Language, may_have_title: bool = False) -> list[str]:
    cells = [cell for row in rows for cell in row.cells]
    tiles = {}
    for cell in dict.fromkeys(cells):
        if (tile := read_tile(cell, language)) is None:
            at = next(at for at, row in enumerate(rows) if cell in row.cells)
            raise _refusal(_place(rows[at], at), explain(cell), may_have_title and not at)
        tiles[cell] = tile
    return list(map(tiles.__getitem__, cells))


def _refusal(fault: str, advice: str, may_be_title: bool) -> BoardError:
    return BoardError(f"{fault} {advice} {t(_TITLE_HINT)}" if may_be_title else f"{fault} {advice}")


def _line(row: Row, at: int) -> int | None:
    """Its line in the text, where that is not its own number."""
    return None if row.line == at + 1 else row.line


def _place(row: Row, at: int) -> str:
    if line := _line(row, at):
        # Translators: a row is of the board, and a line is of the text that gives it.
        return t("Check row {row}, on line {line}.", row=at + 1, line=line)
    return t("Check row {row}.", row=at + 1)


def _uneven(row: Row, at: int, width: int, has_size: bool) -> str:
    count, line = len(row.cells), _line(row, at)
    if line and has_size:
        return tn(
            "The board is uneven: row {row} on line {line} has {count} tile, but the size line "
            "asks for {width}.",
            "The board is uneven: row {row} on line {line} has {count} tiles, but the size line "
            "asks for {width}.",
            count,
            row=at + 1,
            line=line,
            width=width,
        )
    if line:
        return tn(
            "The board is uneven: row {row} on line {line} has {count} tile, but the other rows "
            "have {width}.",
            "The board is uneven: row {row} on line {line} has {count} tiles, but the other rows "
            "have {width}.",
            count,
            row=at + 1,
            line=line,
            width=width,
        )
    if has_size:
        return tn(
            "The board is uneven: row {row} has {count} tile, but the size line asks for {width}.",
            "The board is uneven: row {row} has {count} tiles, but the size line asks for {width}.",
            count,
            row=at + 1,
            width=width,
        )
    return tn(
        "The board is uneven: row {row} has {count} tile, but the other rows have {width}.",
        "The board is uneven: row {row} has {count} tiles, but the other rows have {width}.",
        count,
        row=at + 1,
        width=width,
    )
