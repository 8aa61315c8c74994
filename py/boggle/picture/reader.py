"""From pixels to a board: propose lattices, keep the one that shows letters, and read it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..model.board import Board, Position
from ..model.bonus import Bonus
from ..model.tiles import HOLE
from . import guidance
from .badges import read_badges
from .blobs import Blobs, find_blobs
from .classes import BADGE_CLASSES
from .geometry import SQUARE, Floats, Integers, project
from .lattice import Box, Lattice, find_lattices, lattices_between, nodes_of
from .letters import DICE, Sight, Tile
from .pixels import Picture
from .result import MAX_SIDE, NoGridError, PictureReading, Quadrilateral

_SEARCHED_PIXELS = 650_000  # at first; then four times as many
_MOST_LATTICES = 6
_GLANCE = 6  # tiles looked at to judge a lattice
_LETTER = 0.7  # the odds at which a place counts as showing a letter
_SURE = 0.9  # the odds below which a tile is doubted
_PLAIN_SHAPES = set("oilx")  # which buttons, fences and tiled floors are full of


class _Grid(NamedTuple):
    lattice: Lattice
    tiles: list[Tile]
    turn: int


def read_pixels(
    pixels: ArrayLike, corners: Sequence[Sequence[float]] | None, size: Sequence[int] | None
) -> PictureReading:
    picture = Picture(pixels)
    frame = None if corners is None else guidance.checked_corners(corners, picture)
    shape = None if size is None else guidance.checked_size(size)
    for blobs in _blobs_ever_finer(picture):
        blobs = blobs if frame is None else guidance.inside(blobs, frame)
        lattices = find_lattices(blobs)[:_MOST_LATTICES]
        if shape and frame is not None:
            lattices += lattices_between(frame, shape, blobs)
        sights = [Sight(picture, blobs, lattice) for lattice in lattices]
        if board := _best_board(sights, shape, is_framed=frame is not None):
            return _reading(picture, *board)
    if frame is None:
        grid = "{}×{} grid".format(*shape) if shape else "grid"
        raise NoGridError(
            f"No {grid} of letters was found in the picture. Use a sharp one that shows the whole "
            "board, or give the grid's corners and size."
        )
    raise NoGridError(
        "No grid of letters was found between these corners. Put one at each outer corner of the "
        "grid, and check its size."
    )


def _blobs_ever_finer(picture: Picture) -> Iterator[Blobs]:
    large = sum(grey.size > _SEARCHED_PIXELS for grey in picture.greys[:-1])
    for level in range(large, max(-1, large - 2), -1):
        yield find_blobs(picture.greys[level], picture.scale << level)


def _best_board(
    sights: list[Sight], shape: tuple[int, int] | None, is_framed: bool
) -> _Grid | None:
    """The first board with few doubts, or else the one with the most clear tiles."""
    boards = []
    for sight in _promising(sights):
        box = (0, 0, sight.lattice.rows, sight.lattice.columns)
        if box[2:] != shape:
            box = _extent(sight, box, may_grow=not is_framed)
        if box[2:] != shape and (shape or _skips_tiles(sight, box)):
            continue
        tiles, turn = sight.read(nodes_of(box))
        if _is_board(tiles, box, is_vouched_for=bool(shape) and is_framed):
            doubts = sum(tile.confidence < _SURE for tile in tiles)
            letters = sum(tile.text != HOLE for tile in tiles)
            boards.append((letters - doubts, _Grid(sight.lattice.part(*box), tiles, turn)))
            if doubts <= 0.15 * letters:
                break
    return max(boards, key=lambda rated: rated[0])[1] if boards else None


def _promising(sights: list[Sight]) -> Iterator[Sight]:
    """Those that show letters at a glance: one that clearly does at once, then the best first."""
    unclear = []
    for sight in sights:
        odds = sight.letter_odds(sight.inked_nodes(_GLANCE)).mean()
        if odds > _SURE:
            yield sight
        elif odds > 0.45:
            unclear.append((odds, sight))
    yield from (sight for _, sight in sorted(unclear, key=lambda pair: -pair[0])[:3])


def _extent(sight: Sight, box: Box, may_grow: bool) -> Box:
    """`box` without edges that show no letters, and with any beyond that do."""
    for side in (*range(4), *range(4)):
        while min(box[2:]) > 1 and not _is_lettered(sight, _edge(box, side)):
            box = _moved(box, side, -1)
    for side in range(4 * may_grow):
        while max((wider := _moved(box, side, 1))[2:]) <= MAX_SIDE:
            edge = _edge(wider, side)
            if sight.letter_odds(edge[1:3] if len(edge) > 2 else edge).max() < _LETTER:
                break
            if (sight.letter_odds(edge) > _LETTER).mean() < 0.7:
                break
            box = wider
    return box


def _skips_tiles(sight: Sight, box: Box) -> bool:
    """Whether letters lie between the nodes, which are then only some of the board's."""
    top, left, rows, columns = box
    inner = nodes_of((top, left, max(1, rows - 1), max(1, columns - 1)))
    some = inner[[0, len(inner) // 2, -1]]
    halves = ((0.5, 0), (0, 0.5), (0.5, 0.5))
    return any(np.median(sight.letter_odds(some + half)) > _SURE for half in halves)


def _is_lettered(sight: Sight, edge: Integers) -> bool:
    """Whether an edge is mostly letters, or has a clear letter and little but letters and holes."""
    odds = sight.letter_odds(edge)
    clear = odds > _SURE
    return bool(odds.mean() > 0.6 or (clear.any() and (clear | sight.is_bare(edge)).mean() > 0.7))


def _edge(box: Box, side: int) -> Integers:
    """The nodes along a side: 0 is the top, and the rest follow clockwise."""
    nodes = nodes_of(box).reshape(*box[2:], 2)
    return (nodes[0], nodes[:, -1], nodes[-1], nodes[:, 0])[side]


def _moved(box: Box, side: int, out: int) -> Box:
    top, left, rows, columns = box
    if side % 2:
        return top, left - out * (side == 3), rows, columns + out
    return top - out * (side == 0), left, rows + out, columns


def _is_board(tiles: list[Tile], box: Box, is_vouched_for: bool) -> bool:
    clear = [tile.text for tile in tiles if tile.text != HOLE and tile.confidence > _LETTER]
    if is_vouched_for:
        return 3 * len(clear) >= len(tiles)
    telling = [text for text in clear if len(text) == 1 and text not in _PLAIN_SHAPES]
    enough = len(clear) >= max(7, 0.45 * len(tiles)) and 3 * len(telling) >= len(clear)
    legible = sum(tile.confidence > _LETTER for tile in tiles) >= 0.7 * len(tiles)
    return min(box[2:]) >= 3 and enough and legible and len(set(telling)) >= 3


def _reading(picture: Picture, lattice: Lattice, tiles: list[Tile], turn: int) -> PictureReading:
    """The board, turned so that its letters are upright."""
    for _ in range(0 if turn == DICE else turn):
        order = np.rot90(np.arange(len(tiles)).reshape(lattice.rows, lattice.columns))
        lattice, tiles = lattice.turned(), [tiles[number] for number in order.ravel()]
    places = [divmod(number, lattice.columns) for number in range(len(tiles))]
    doubts = {place for place, tile in zip(places, tiles, strict=True) if tile.confidence < _SURE}
    bonus = []
    if turn != DICE:
        badges = read_badges(picture, lattice)
        for place, tile, odds in zip(places, tiles, badges, strict=True):
            if tile.text != HOLE and odds.argmax():
                bonus.append(Bonus(*place, BADGE_CLASSES[odds.argmax()]))
            if odds.max() < _LETTER:
                doubts.add(place)
    texts = tuple(tile.text for tile in tiles)
    notes = tuple(_doubt(place, texts[places.index(place)]) for place in sorted(doubts))
    outlines = project(lattice.matrix, lattice.nodes[:, None] + SQUARE)
    return PictureReading(
        Board(texts, lattice.columns, notes, tuple(bonus)),
        tuple(sorted(doubts)),
        _quadrilateral(lattice.corners),
        tuple(map(_quadrilateral, outlines)),
    )


def _doubt(place: Position, text: str) -> str:
    seen = "a hole" if text == HOLE else text.title()
    return f"Check row {place[0] + 1}, column {place[1] + 1}: it was read as {seen}, with doubt."


def _quadrilateral(corners: Floats) -> Quadrilateral:
    return tuple((round(x, 1), round(y, 1)) for x, y in corners.tolist())
