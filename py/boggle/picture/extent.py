"""Which tiles a board has: a lattice may take in text, stop at holes, or step over tiles."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import product

import numpy as np

from ..model.tiles import HOLE
from .blobs import components
from .geometry import Flags, Floats, Integers, lengths
from .lattice import ALIKE, LARGEST_LETTER, Box, Lattice, nodes_of, pitches
from .letters import LIKELY, SURE, Sight, Tile
from .result import MAX_SIDE

_ON_NODE = 0.15  # in tiles
_OTHER_GROUND = 12  # of 255
_MOST_LOOKS = 4  # at marks that may be letters


class Survey:
    """The marks in and around a lattice that are of its letters' size and shade."""

    def __init__(self, sight: Sight) -> None:
        self.sight, lattice, blobs = sight, sight.lattice, sight.blobs
        places = sight.places.clip(-99, 99)
        pitch = pitches(lattice.matrix, places)
        sizes = blobs.sizes / pitch / lattice.letter
        alike = (sizes > 1 / ALIKE) & (sizes < ALIKE)
        own = alike & (_astray(places) < _ON_NODE) & (_beyond(places, lattice.box) == 0)
        is_light = 2 * blobs.light[own].sum() > own.sum()
        kept = (sizes > 0.5) & (sizes < 2) & (blobs.light == is_light)
        self._places, self._alike = places[kept], alike[kept]
        self._widths = (blobs.extents[:, 0] / pitch)[kept]
        self._is_sliver = blobs.is_sliver[kept]

    def finer(self, box: Box) -> Lattice | None:
        """A lattice with shorter steps, if `box` has letters at halves or thirds of these."""
        lattice, places = self.sight.lattice, self._places
        between = self._is_loose & ~self._is_sliver & (_astray(places) > 0.25)
        between = places[between & (_beyond(places, box) == 0)]
        fitting = {
            part: between[_astray(between * part) < _ON_NODE]
            for part in product((1, 2, 3), repeat=2)
        }
        # A finer one fits all that a coarser one does, so it must fit clearly more.
        part = max(fitting, key=lambda part: len(fitting[part]) * 0.9 ** math.prod(part))
        found = fitting[part]
        if len(found) < 2 or np.median(self.sight.letter_odds(_some(found))) < SURE:
            return None
        finer = lattice.divided(*part)
        return finer if finer.letter < LARGEST_LETTER * 1.2 else None

    def extent(self, may_grow: bool) -> Box:
        """The lattice without edges that show no tiles, and with any beyond it that do."""
        box, before = self.sight.lattice.box, None
        while box != before:
            before = box
            for side in range(4):
                while min(box[2:]) > 1 and not self._has_tiles(_edge(box, side)):
                    box = _moved(box, side, -1)
        while may_grow and max(box[2:]) <= MAX_SIDE and (wider := next(self._wider(box), None)):
            box = wider
        return box

    def skips_tiles(self, box: Box) -> bool:
        """Whether letters lie between the nodes, which are then only some of the board's."""
        is_between = (_astray(self._places) > 0.3) & (_beyond(self._places, box) == 0)
        if not (is_between & self._alike).any():
            return False
        top, left, rows, columns = box
        inner = nodes_of((top, left, max(1, rows - 1), max(1, columns - 1)))
        some = inner[[0, len(inner) // 2, -1]]
        halves = ((0.5, 0), (0, 0.5), (0.5, 0.5))
        return any(np.median(self.sight.letter_odds(some + half)) > SURE for half in halves)

    def suspects(self, box: Box, tiles: list[Tile]) -> Floats:
        """The nodes at which `box` may be too large or too small."""
        is_hole = np.array([tile.text == HOLE for tile in tiles]).reshape(box[2:])
        is_gap = is_hole.all(axis=0) | is_hole.all(axis=1, keepdims=True)  # a line of holes
        gap = nodes_of(box)[is_gap.ravel()][:1]
        return np.concatenate([gap, self._beside_strays(box), *self._odd_edges(box)])

    def _odd_edges(self, box: Box) -> Iterator[Integers]:
        """Edges on another ground than the next two lines, as a heading or labels would be."""
        for side in range(4):
            if box[2 + side % 2] > 3:
                lines = [_edge(_moved(box, side, -step), side) for step in range(3)]
                grounds = self.sight.grounds(np.concatenate(lines)).reshape(3, -1)
                outer, inner = np.abs(np.diff(grounds, axis=0))
                if outer.min() > _OTHER_GROUND + 3 * np.median(inner):
                    yield lines[0]

    def _beside_strays(self, box: Box) -> Floats:
        """The nodes of `box` that are nearest to letters which it leaves out."""
        places, (top, left, rows, columns) = self._places, box
        beyond, astray = _beyond(places, box), _astray(places)
        left_out = np.where(beyond > 0, (beyond <= 2) & (astray < _ON_NODE), astray > 0.4)
        strays = places[left_out & self._is_loose & ~self._is_sliver]
        if len(strays):
            strays = _some(strays)
            strays = strays[self.sight.letter_odds(strays) > SURE]
        return np.asarray(np.round(strays).clip((left, top), (left + columns - 1, top + rows - 1)))

    def _wider(self, box: Box) -> Iterator[Box]:
        for side in range(4):
            wider = _moved(box, side, 1)
            edge = _edge(wider, side)
            if self._is_full(edge) or (self._has_marks(edge) and self._is_clean(edge)):
                yield wider

    def _has_tiles(self, edge: Integers) -> bool:
        if self._is_text(edge):
            return False
        return bool(self.sight.letter_odds(edge).mean() > 0.6) or self._is_clean(edge, 0.7)

    def _is_full(self, edge: Integers) -> bool:
        odds = self.sight.letter_odds
        if odds(edge[1:3] if len(edge) > 2 else edge).max() < LIKELY or self._is_text(edge):
            return False
        return bool((odds(edge) > LIKELY).mean() >= 0.7)

    def _is_clean(self, edge: Integers, share: float = 0.85) -> bool:
        """Whether an edge has a clear letter, and little but letters and holes."""
        clear = self.sight.letter_odds(edge) > SURE
        is_clean = clear.any() and (clear | self.sight.is_bare(edge)).mean() > share
        return bool(is_clean) and not self._is_text(edge)

    def _has_marks(self, edge: Integers) -> bool:
        return bool((lengths(self._places[self._is_loose] - edge[:, None]) < _ON_NODE).any())

    def _is_text(self, edge: Integers) -> bool:
        """Whether most of an edge's marks are in words. A few may be longer tiles."""
        near = np.abs(self._places - edge[:, None]).max(axis=2) < 0.35
        return bool(2 * (near & self._in_word).any(axis=1).sum() > near.any(axis=1).sum())

    @cached_property
    def _is_loose(self) -> Flags:
        return np.asarray(self._alike & ~self._in_word)

    @cached_property
    def _in_word(self) -> Flags:
        """Whether each mark is one of three or more that are set close, as in a word."""
        (x, y), widths, letter = self._places.T, self._widths, self.sight.lattice.letter
        these, those = np.nonzero(np.abs(y[:, None] - y) < 0.35 * letter)
        step = x[those] - x[these]
        gap = step - (widths[these] + widths[those]) / 2
        # Marks that overlap are pieces of one letter.
        close = (step > 0.4 * letter) & (step < 0.72) & (gap > -0.1 * letter)
        close &= gap < 0.45 * letter
        words, _ = components(len(x), these[close], those[close])
        # The shadows between dice are slivers, and may line up with a letter.
        return np.asarray(np.bincount(words, ~self._is_sliver)[words] >= 3)


def _astray(places: Floats) -> Floats:
    return lengths(places - np.round(places))


def _beyond(places: Floats, box: Box) -> Floats:
    """How many tiles outside `box` each place is."""
    top, left, rows, columns = box
    nodes = np.round(places)
    outside = np.maximum((left, top) - nodes, nodes - (left + columns - 1, top + rows - 1))
    return np.asarray(outside.max(axis=1).clip(0))


def _some(places: Floats) -> Floats:
    return places[:: -(-len(places) // _MOST_LOOKS)]


def _edge(box: Box, side: int) -> Integers:
    """The nodes along a side: 0 is the top, and the rest follow clockwise."""
    nodes = nodes_of(box).reshape(*box[2:], 2)
    return (nodes[0], nodes[:, -1], nodes[-1], nodes[:, 0])[side]


def _moved(box: Box, side: int, out: int) -> Box:
    top, left, rows, columns = box
    if side % 2:
        return top, left - out * (side == 3), rows, columns + out
    return top - out * (side == 0), left, rows + out, columns
