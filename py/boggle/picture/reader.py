"""From pixels to a board: propose lattices, keep the one that shows letters, and read it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..model.board import Board, Position
from ..model.bonus import Bonus
from ..model.tiles import HOLE
from ..model.wording import t, tn
from . import guidance
from .alphabets import DICE
from .badges import KINDS, read_badges
from .blobs import Blobs, find_blobs
from .extent import Survey
from .geometry import SQUARE, Floats, project
from .lattice import Box, Lattice, find_lattices, lattices_between, nodes_of
from .letters import LIKELY, SURE, Sight, Tile
from .pixels import Picture
from .result import MAX_SIDE, NoGridError, PictureReading, Quadrilateral

_SEARCHED_PIXELS = 650_000  # at first; then four times as many
_MOST_LATTICES = 6
_GLANCE = 6  # tiles looked at to judge a lattice
_PLAIN_SHAPES = set("oilxох")  # which buttons, fences and tiled floors are full of


class _Grid(NamedTuple):
    lattice: Lattice
    tiles: list[Tile]
    turn: int
    suspects: Floats  # where the tiles are that put its size in doubt


def read_pixels(
    pixels: ArrayLike,
    corners: Sequence[Sequence[float]] | None,
    size: Sequence[int] | None,
    language: str | None,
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
        if board := _best_board(sights, shape, language, is_framed=frame is not None):
            return _reading(picture, board, language)
    if frame is not None:
        raise NoGridError(
            t(
                "No grid of letters was found between these corners. Put one at each outer "
                "corner of the grid, and check its size."
            )
        )
    if shape:
        raise NoGridError(
            t(
                "No {size} grid of letters was found in the picture. Use a sharp one that shows "
                "the whole board, or give the grid's corners and size.",
                size="{}×{}".format(*shape),
            )
        )
    raise NoGridError(
        t(
            "No grid of letters was found in the picture. Use a sharp one that shows the whole "
            "board, or give the grid's corners and size."
        )
    )


def _blobs_ever_finer(picture: Picture) -> Iterator[Blobs]:
    large = sum(grey.size > _SEARCHED_PIXELS for grey in picture.greys[:-1])
    for level in range(large, max(-1, large - 2), -1):
        yield find_blobs(picture.greys[level], picture.scale << level)


def _best_board(
    sights: list[Sight], shape: tuple[int, int] | None, language: str | None, is_framed: bool
) -> _Grid | None:
    """The first board with few doubts, or else the one with the most clear tiles."""
    boards: list[tuple[int, _Grid | None]] = []
    for sight in _promising(sights):
        survey, box = Survey(sight), sight.lattice.box
        if box[2:] != shape:
            box = survey.extent(may_grow=not is_framed)
            if finer := survey.finer(box):
                sight = Sight(sight.picture, sight.blobs, finer)
                survey = Survey(sight)
                box = survey.extent(may_grow=not is_framed)
        if box[2:] != shape and (shape or survey.skips_tiles(box)):
            continue
        if max(box[2:]) > MAX_SIDE:
            raise NoGridError(
                tn(
                    "The grid in the picture has more than {count} row or column. Type it in, or "
                    "give the corners and size of a part of it.",
                    "The grid in the picture has more than {count} rows or columns. Type it in, or "
                    "give the corners and size of a part of it.",
                    MAX_SIDE,
                )
            )
        read = sight.read(nodes_of(box), language)
        if read is None:
            if min(box[2:]) >= 3 or shape:
                # Rated low, since the numbers in tiles' corners can look like such a grid.
                boards.append((box[2] * box[3] // 4, None))
            continue
        tiles, turn = read
        if _is_board(tiles, box, is_vouched_for=bool(shape) and is_framed):
            doubts = sum(tile.confidence < SURE for tile in tiles)
            letters = sum(tile.text != HOLE for tile in tiles)
            suspects = np.empty((0, 2)) if shape else survey.suspects(box, tiles)
            grid = _Grid(
                sight.lattice.part(*box), tiles, turn, project(sight.lattice.matrix, suspects)
            )
            boards.append((letters - doubts - len(suspects), grid))
            if doubts <= 0.15 * letters and not len(suspects):
                break
    best = max(boards, key=lambda rated: rated[0], default=(0, None))[1]
    if boards and best is None:
        raise NoGridError(
            t(
                "The grid in the picture seems to be in a script that cannot be read. Only Latin "
                "and Russian letters can. Type the board in, or for another grid give its corners "
                "and size."
            )
        )
    return best


def _promising(sights: list[Sight]) -> Iterator[Sight]:
    """Those that show letters at a glance: one that clearly does at once, then the best first."""
    unclear = []
    for sight in sights:
        odds = sight.letter_odds(sight.inked_nodes(_GLANCE)).mean()
        if odds > SURE:
            yield sight
        elif odds > 0.45:
            unclear.append((odds, sight))
    yield from (sight for _, sight in sorted(unclear, key=lambda pair: -pair[0])[:3])


def _is_board(tiles: list[Tile], box: Box, is_vouched_for: bool) -> bool:
    clear = [tile.text for tile in tiles if tile.text != HOLE and tile.confidence > LIKELY]
    if is_vouched_for:
        return 3 * len(clear) >= len(tiles)
    telling = [text for text in clear if len(text) == 1 and text not in _PLAIN_SHAPES]
    enough = len(clear) >= max(7, 0.45 * len(tiles)) and 3 * len(telling) >= len(clear)
    legible = sum(tile.confidence > LIKELY for tile in tiles) >= 0.7 * len(tiles)
    return min(box[2:]) >= 3 and enough and legible and len(set(telling)) >= 3


# Not for visitors: the page words its own notes, from `doubts`.
def _reading(picture: Picture, grid: _Grid, language: str | None) -> PictureReading:
    """The board, turned so that its letters are upright."""
    lattice, tiles, turn, suspects = grid
    for _ in range(0 if turn == DICE else turn):
        order = np.rot90(np.arange(len(tiles)).reshape(lattice.rows, lattice.columns))
        lattice, tiles = lattice.turned(), [tiles[number] for number in order.ravel()]
    places = [divmod(number, lattice.columns) for number in range(len(tiles))]
    doubts = {place for place, tile in zip(places, tiles, strict=True) if tile.confidence < SURE}
    holes = [place for place, tile in zip(places, tiles, strict=True) if tile.text == HOLE]
    if len(holes) <= len(tiles) / 8:  # too few for a shape, so glare may have wiped out letters
        doubts.update(holes)
    bonus = []
    if turn != DICE:
        badges = read_badges(picture, lattice, language)
        for place, tile, odds in zip(places, tiles, badges, strict=True):
            if tile.text != HOLE and odds.argmax():
                bonus.append(Bonus(*place, KINDS[odds.argmax()]))
            if odds.max() < LIKELY:
                doubts.add(place)
    texts = tuple(tile.text for tile in tiles)
    notes = tuple(_doubt(place, texts[places.index(place)]) for place in sorted(doubts))
    if len(suspects):
        nodes = np.round(project(np.linalg.pinv(lattice.matrix), suspects)).astype(int)
        doubts.update((row, column) for column, row in nodes.tolist())
        notes += ("Check the grid's size: it may have a row or column too few or too many.",)
    if language != "ru" and any("а" <= text <= "я" for text in texts):
        notes += ("The letters are Cyrillic. For Russian words, choose the word list ru.",)
    outlines = project(lattice.matrix, lattice.nodes[:, None] + SQUARE)
    return PictureReading(
        Board(texts, lattice.columns, notes, tuple(bonus)),
        tuple(sorted(doubts)),
        _quadrilateral(lattice.corners),
        tuple(map(_quadrilateral, outlines)),
        is_size_doubted=bool(len(suspects)),
    )


# Not for visitors.
def _doubt(place: Position, text: str) -> str:
    seen = "a hole" if text == HOLE else text.title()
    return f"Check row {place[0] + 1}, column {place[1] + 1}: it was read as {seen}, with doubt."


def _quadrilateral(corners: Floats) -> Quadrilateral:
    return tuple((round(x, 1), round(y, 1)) for x, y in corners.tolist())
