"""A board as the walk sees it: tiles that know their neighbours, and the letters on those."""

from collections.abc import Generator, Iterable, Sequence

from ..model.tiles import HOLE
from ..words.patricia import ANY_LETTER, BIT, NO_LETTER, OTHER
from .grid import Grid, touching

TILES_BETWEEN_PAUSES = 2_000

# Linking the tiles would be much of a small solve, so the next board of the same shape gets them.
_spare: dict[tuple[int, int, int], list["Tile"]] = {}
_SPARE_SHAPES = 3
_SPARE_TILES = 40_000


class Tile:
    """Sets of letters are as in the tree: a bit for the code of each."""

    __slots__ = ("around", "code", "letters", "near", "number", "previous", "text")
    number: int
    text: str
    code: int
    """Its letter's code, OTHER if it is no common letter, or NO_LETTER while a path is on it."""
    letters: int
    """The letters with which it can begin."""
    near: Sequence["Tile"]
    around: int
    """The `letters` of all that are `near`."""
    previous: "Tile | None"
    """The tile before this one on the path."""


def lay_out(grid: Grid, codes: dict[str, int]) -> Generator[None, None, list[Tile]]:
    """The grid's tiles, in the codes of one tree."""
    texts = grid.tiles
    tiles = _spare.pop((len(texts), grid.width, grid.neighbours), None)
    if tiles is None:
        tiles = yield from _linked_tiles(grid)
    in_parts = parts(tiles)
    for part in in_parts:
        for tile in part:
            tile.text = text = texts[tile.number]
            if text in codes:
                tile.code = code = codes[text]
                tile.letters = BIT[code]
            else:
                _describe_other(tile, grid, codes)
        yield
    for part in in_parts:
        look_around(part)
        yield
    return tiles


def look_around(tiles: Iterable[Tile]) -> None:
    never_empty = BIT[NO_LETTER]  # so that the walk asks the tree even about a tile that is alone
    for tile in tiles:
        around = never_empty
        for neighbour in tile.near:
            around |= neighbour.letters
        tile.around = around


def put_away(grid: Grid, tiles: list[Tile]) -> None:
    """Keep the tiles of a finished walk for the next one."""
    if len(_spare) >= _SPARE_SHAPES:
        _spare.clear()
    if len(tiles) <= _SPARE_TILES:
        _spare[len(tiles), grid.width, grid.neighbours] = tiles


def parts(tiles: list[Tile], size: int = TILES_BETWEEN_PAUSES) -> list[list[Tile]]:
    if len(tiles) <= size:
        return [tiles]
    return [tiles[first : first + size] for first in range(0, len(tiles), size)]


def path_to(tile: Tile) -> list[Tile]:
    """The path that ends on `tile`, last tile first. It begins off the board."""
    path = [tile]
    while previous := path[-1].previous:
        path.append(previous)
    return path


def _linked_tiles(grid: Grid) -> Generator[None, None, list[Tile]]:
    tiles: list[Tile] = []
    for _ in range(len(grid.tiles) // grid.width):
        tiles += [Tile() for _ in range(grid.width)]
        yield
    for number, near in enumerate(touching(tiles, grid.width, grid.neighbours)):
        tiles[number].number, tiles[number].near = number, near
        if number % TILES_BETWEEN_PAUSES == 0:
            yield
    return tiles


def _describe_other(tile: Tile, grid: Grid, codes: dict[str, int]) -> None:
    tile.code, tile.letters = OTHER, 0
    if grid.is_blank(tile.text):
        tile.letters = ANY_LETTER
    elif tile.text == HOLE and not grid.literal:
        tile.code = NO_LETTER
    else:
        for reading in grid.readings(tile.text):
            tile.letters |= BIT[codes.get(reading[0], OTHER)]
