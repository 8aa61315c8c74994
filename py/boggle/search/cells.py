"""A board as linked cells, over which the walks run."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from .grid import Grid
from .tables import ANY_LETTER, NO_LETTER, LookAheadTables, Place, Row


class Kind(NamedTuple):
    """What the tiles with one text have in common. Letters are codes, and sets of them bits."""

    code: int
    """The letter that the tile begins with, or ANY_LETTER if it has a choice."""
    is_letter: bool
    readings: list[list[int]] | None
    """None for a blank."""
    firsts: int
    """The letters that the tile can begin with."""
    seconds: int
    """What follows those whatever the neighbours are: the tile's own letters, or a word's end."""
    pairs: int
    """Multiplied by a set of letters, this gives the pairs of one of `firsts` and one of those."""
    only_starts: bool
    only_ends: bool


class Cell:
    """A tile. While a walk's path is on it, its code is NO_LETTER."""

    __slots__ = ("around", "code", "kind", "near", "odd", "previous", "tile")
    tile: int
    code: int
    kind: Kind
    near: Sequence["Cell"]
    """The neighbours that are one letter each."""
    odd: Sequence["Cell"]
    """The other neighbours: blanks, longer tiles and special ones."""
    around: int
    """The pairs of letters that can be spelled next from here, as in `Place.ahead`."""
    previous: "Cell | None"


@contextmanager
def linked_cells(grid: Grid, tables: LookAheadTables) -> Iterator[list[Cell]]:
    """A cell for each tile."""
    known, literal = tables.kinds, grid.literal
    kinds = [known.get((tile, literal)) or _kind(tile, grid, tables) for tile in grid.tiles]
    cells = _link(kinds, grid.links())
    if not all(kind.is_letter for kind in kinds):
        _set_odd_tiles_apart(cells)
    try:
        yield cells
    finally:
        # Without cycles, memory is reused at once and the garbage collector stays idle.
        for cell in cells:
            cell.near, cell.odd, cell.previous = (), (), None


def doorway(starts: Sequence[Cell]) -> Cell:
    """A cell off the board, from which a path can begin on any of `starts`."""
    door = Cell()
    door.code, door.around, door.previous = NO_LETTER, -1, None
    door.near = [cell for cell in starts if cell.kind.is_letter]
    door.odd = [cell for cell in starts if not cell.kind.is_letter]
    return door


def places_after(row: Row, cell: Cell, tables: LookAheadTables) -> Sequence[Place]:
    """Where in the tree an odd tile leads, from the place that has `row`."""
    if cell.kind.readings is None:
        every_place: list[Place] = row[ANY_LETTER]
        return every_place
    places = []
    for first, *rest in cell.kind.readings:
        place = row[first]
        for code in rest:
            place = place and (place.row or tables.open(place))[code]
        if place:
            places.append(place)
    return places


def _kind(tile: str, grid: Grid, tables: LookAheadTables) -> Kind:
    codes = tables.codes
    readings = [[codes.get(letter, NO_LETTER) for letter in text] for text in grid.readings(tile)]
    is_blank = grid.is_blank(tile)
    firsts = set(codes.values()) if is_blank else {text[0] for text in readings} - {NO_LETTER}
    seconds = {NO_LETTER, *(text[1] for text in readings if len(text) > 1)}
    kind = tables.kinds[tile, grid.literal] = Kind(
        code=ANY_LETTER if is_blank or len(readings) > 1 else readings[0][0],
        is_letter=len(tile) == 1 and not is_blank,
        readings=None if is_blank else readings,
        firsts=sum(1 << code for code in firsts),
        seconds=sum(1 << code for code in seconds),
        pairs=sum(1 << tables.shift(code) for code in firsts),
        only_starts=grid.only_starts(tile),
        only_ends=grid.only_ends(tile),
    )
    return kind


def _link(kinds: list[Kind], links: list[list[int]]) -> list[Cell]:
    firsts = [kind.firsts for kind in kinds]
    cells, pairs = [], []
    for tile, kind in enumerate(kinds):
        followers = kind.seconds
        for other in links[tile]:
            followers |= firsts[other]
        pairs.append(followers * kind.pairs)
        cell = Cell()
        cell.tile, cell.code, cell.kind = tile, kind.code, kind
        cells.append(cell)
    for cell, linked in zip(cells, links, strict=True):
        around, near = 0, []
        for other in linked:
            around |= pairs[other]
            near.append(cells[other])
        cell.around, cell.near, cell.odd = around, near, ()
    return cells


def _set_odd_tiles_apart(cells: list[Cell]) -> None:
    """No way leads on to a tile that only starts a word, or on from one that only ends it."""
    odd_cells = [cell for cell in cells if not cell.kind.is_letter]
    for cell in {other for odd_cell in odd_cells for other in odd_cell.near}:
        ways = [other for other in cell.near if not other.kind.only_starts]
        cell.near = [other for other in ways if other.kind.is_letter]
        cell.odd = [other for other in ways if not other.kind.is_letter]
    for cell in odd_cells:
        if cell.kind.only_ends:
            cell.near, cell.odd, cell.around = (), (), 0
