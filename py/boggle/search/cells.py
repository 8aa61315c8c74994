"""A board as linked cells, over which the walks run."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import itemgetter

from .grid import Grid, links_of
from .tables import ANY_LETTER, NO_LETTER, LookAheadTables, Place, Row

# Past this many tiles times sets of blanks, working out `Cells` for each set costs too much.
_MAX_LOOK_AHEADS = 40_000


@dataclass(frozen=True, slots=True)
class Kind:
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

    __slots__ = ("blank", "code", "kind", "near", "odd", "previous", "tile")
    tile: int
    code: int
    kind: Kind
    near: Sequence["Cell"]
    """The neighbours that are one letter each."""
    odd: Sequence["Cell"]
    """The other neighbours: blanks, longer tiles and special ones."""
    blank: int
    """The bit that stands for this tile in a set of used blanks, or 0."""
    previous: "Cell | None"


Picker = Callable[[list[Cell]], Sequence[Cell]]


class Cells(dict[int, list[int]]):
    """A board's cells. Indexed by a set of used blanks, it says what is left to spell.

    That is, for each tile, the pairs of letters that can come next, as in `Place.ahead`.
    """

    def __init__(self, grid: Grid, tables: LookAheadTables) -> None:
        known, self._links = tables.kinds.get, grid.links()
        self.cells = cells = [Cell() for _ in grid.tiles]
        pickers = _pickers(len(cells) // grid.width, grid.width, grid.neighbours)
        for tile, text in enumerate(grid.tiles):
            cell, kind = cells[tile], known(text) or _kind(text, grid, tables)
            cell.tile, cell.kind, cell.code = tile, kind, kind.code
            cell.near, cell.odd, cell.blank = pickers[tile](cells), (), 0
        if odd_cells := [cell for cell in cells if not cell.kind.is_letter]:
            _set_apart(odd_cells)
            blanks = [cell for cell in odd_cells if cell.kind.readings is None]
            if len(cells) << len(blanks) <= _MAX_LOOK_AHEADS:
                for number, cell in enumerate(blanks):
                    cell.blank = 1 << number

    def __missing__(self, used: int) -> list[int]:
        firsts = [0 if cell.blank & used else cell.kind.firsts for cell in self.cells]
        pairs = []
        for cell, linked in zip(self.cells, self._links, strict=True):
            followers = cell.kind.seconds
            for other in linked:
                followers |= firsts[other]
            pairs.append(0 if cell.blank & used else followers * cell.kind.pairs)
        self[used] = arounds = []
        for linked in self._links:
            around = 0
            for other in linked:
                around |= pairs[other]
            arounds.append(around)
        arounds.append(-1)  # for the doorway
        return arounds

    def unlink(self) -> None:
        for cell in self.cells:
            cell.near, cell.odd, cell.previous = (), (), None


@lru_cache(maxsize=4)
def _pickers(height: int, width: int, neighbours: int) -> list[Picker]:
    """For each tile, what picks its neighbours out of all the cells, in C."""
    return [
        itemgetter(*linked) if len(linked) > 1 else partial(_pick, linked)
        for linked in links_of(height, width, neighbours)
    ]


def _pick(tiles: Sequence[int], cells: list[Cell]) -> Sequence[Cell]:
    return [cells[tile] for tile in tiles]


def doorway(starts: Sequence[Cell]) -> Cell:
    """A cell off the board, from which a path can begin on any of `starts`."""
    door = Cell()
    door.tile, door.code, door.previous = -1, NO_LETTER, None
    door.odd = [cell for cell in starts if not cell.kind.is_letter]
    door.near = [cell for cell in starts if cell.kind.is_letter] if door.odd else starts
    return door


def places_after(row: Row, cell: Cell, tables: LookAheadTables) -> Sequence[Place]:
    """Where in the tree an odd tile leads, from the place that has `row`."""
    if cell.kind.readings is None:
        every_place: Sequence[Place] = row[ANY_LETTER]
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
    kind = tables.kinds[tile] = Kind(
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


def _set_apart(odd_cells: list[Cell]) -> None:
    """No way leads on to a tile that only starts a word, or on from one that only ends it."""
    for cell in {other for odd_cell in odd_cells for other in odd_cell.near}:
        ways = [other for other in cell.near if not other.kind.only_starts]
        cell.near = [other for other in ways if other.kind.is_letter]
        cell.odd = [other for other in ways if not other.kind.is_letter]
    for cell in odd_cells:
        if cell.kind.only_ends:
            cell.near, cell.odd = (), ()
