"""Finding the rows and columns, in perspective, that many blobs of one size agree on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from .blobs import Blobs
from .geometry import SQUARE, Floats, Integers, cross, fit, lengths, project, shift, steps_at
from .result import MAX_SIDE

ALIKE = 1.45  # the most by which two letters of one board differ in size
_SPACING = (1.15, 10.0)  # from a letter to the next, in letter sizes
_ASTRAY = 0.24  # how far a letter can be from its place, in tiles
LARGEST_LETTER = 0.72  # in tiles
_USUAL_LETTERS = (0.45, 0.3)
_NEIGHBOURS = 6
_MOST_TRIES = 32
_FEWEST_LETTERS = 6
_STIFFNESS = 2.0

Box = tuple[int, int, int, int]
"""Part of a lattice: its top row, left column, rows and columns."""


@dataclass(frozen=True)
class Lattice:
    """`matrix` takes a (column, row) to the picture. `letter` is a letter's size, in tiles."""

    matrix: Floats
    rows: int
    columns: int
    letter: float

    @property
    def box(self) -> Box:
        return 0, 0, self.rows, self.columns

    @property
    def nodes(self) -> Integers:
        return nodes_of(self.box)

    @property
    def corners(self) -> Floats:
        return project(self.matrix, (SQUARE + 0.5) * (self.columns, self.rows) - 0.5)

    def part(self, top: int, left: int, rows: int, columns: int) -> "Lattice":
        return Lattice(self.matrix @ shift(np.array((left, top))), rows, columns, self.letter)

    def divided(self, across: int, down: int) -> "Lattice":
        """With each step cut into this many."""
        matrix = self.matrix @ np.diag([1 / across, 1 / down, 1])
        rows, columns = (self.rows - 1) * down + 1, (self.columns - 1) * across + 1
        return Lattice(matrix, rows, columns, self.letter * (across * down) ** 0.5)

    def turned(self) -> "Lattice":
        """The same tiles, with the top row where the right column was."""
        turn = np.array([(0, -1, self.columns - 1), (1, 0, 0), (0, 0, 1)])
        return replace(self, matrix=self.matrix @ turn, rows=self.columns, columns=self.rows)


class _Attempt(NamedTuple):
    places: dict[int, complex]  # each blob's node
    is_full: bool

    def covers(self, square: list[int]) -> bool:
        """Whether growing from `square` would find nothing better."""
        if not all(blob in self.places for blob in square):
            return False
        first, second, _, last = (self.places[blob] for blob in square)
        # A gappy lattice may be the board's diagonals, with the shadows between dice as letters.
        return self.is_full or abs(second - first) == abs(last - first) == 1


def nodes_of(box: Box) -> Integers:
    """Each tile's (column, row), row after row."""
    top, left, rows, columns = box
    return np.array([(left + x, top + y) for y in range(rows) for x in range(columns)])


def find_lattices(blobs: Blobs) -> list[Lattice]:
    """Lattices of 3 × 3 or more, the likeliest first."""
    found: list[tuple[float, Lattice]] = []
    tried: list[_Attempt] = []
    for square, is_crowded in _squares(blobs):
        if len(tried) >= _MOST_TRIES // (8 if is_crowded else 1):
            break
        if any(attempt.covers(square) for attempt in tried):
            continue
        members, nodes = _grow(blobs, square)
        narrow, wide = sorted((np.ptp(nodes, axis=0) + 1).tolist())
        places = {m: complex(*node) for m, node in zip(members.tolist(), nodes, strict=True)}
        is_new = all(places.keys() != attempt.places.keys() for attempt in tried)
        tried.append(_Attempt(places, is_full=len(members) > 0.75 * narrow * wide))
        # Crowded letters are running text, with its spaces, unless shadows or sides crowd them.
        fewest = 0.9 * max(16, narrow * wide) if is_crowded else _FEWEST_LETTERS
        if is_new and len(members) >= fewest and narrow >= 3:
            found += _rated(blobs, members, nodes)
    return [lattice for _, lattice in sorted(found, key=lambda rated: -rated[0])]


def lattices_between(corners: Floats, size: tuple[int, int], blobs: Blobs) -> list[Lattice]:
    """The lattice that divides `corners` evenly, with each size that its letters may have."""
    rows, columns = size
    matrix = fit((SQUARE + 0.5) * (columns, rows) - 0.5, corners)
    places = project(np.linalg.pinv(matrix), blobs.centres)
    sizes = blobs.sizes / pitches(matrix, places)
    central = np.abs(places - np.round(places)).max(axis=1) < 0.2
    central &= ((places > -0.5) & (places < (columns - 0.5, rows - 0.5))).all(axis=1)
    central &= (sizes > 0.12) & (sizes < LARGEST_LETTER)
    shades = [sizes[central & (blobs.light == light)] for light in (False, True)]
    shades.sort(key=len, reverse=True)
    measured = [float(np.median(found)) for found in shades if 3 * len(found) >= rows * columns]
    return [Lattice(matrix, rows, columns, letter) for letter in (*measured, *_USUAL_LETTERS)]


def pitches(matrix: Floats, nodes: Floats | Integers) -> Floats:
    """The side of a square as large as the tile at each node."""
    steps = steps_at(matrix, nodes)
    return np.sqrt(np.abs(cross(steps[:, 0], steps[:, 1])) + 1e-9)


def _squares(blobs: Blobs) -> Iterator[tuple[list[int], bool]]:
    """Four like blobs in order around a cell, and whether others crowd them. The truest first."""
    centres, sizes = blobs.centres.astype(np.float32), blobs.sizes.astype(np.float32)
    if len(sizes) <= _NEIGHBOURS:
        return
    x, y = centres.T
    apart = np.sqrt((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2) / sizes[:, None]
    alike = (sizes[:, None] < ALIKE * sizes) & (sizes < ALIKE * sizes[:, None])
    alike &= blobs.light[:, None] == blobs.light
    is_sliver = blobs.is_sliver
    crowded = (alike & ~is_sliver & (apart > 0.3) & (apart < _SPACING[0])).any(axis=1)
    apart[~alike | (apart < _SPACING[0]) | (apart > _SPACING[1])] = np.inf
    near = np.argsort(apart, axis=1)[:, :_NEIGHBOURS]
    pairs = near[:, list(combinations(range(_NEIGHBOURS), 2))].reshape(-1, 2)
    first, (second, last) = np.arange(len(pairs)) // (len(pairs) // len(sizes)), pairs.T
    one, other = centres[second] - centres[first], centres[last] - centres[first]
    short, long = lengths(one) + 1e-6, lengths(other) + 1e-6
    sine = np.abs(cross(one, other)) / (short * long)
    usable = np.isfinite(apart[first, last]) & (sine > 0.85) & (long < 2.2 * short)
    first, second, last, short, sine = (a[usable] for a in (first, second, last, short, sine))

    opposite = centres[second] + centres[last] - centres[first]
    misses = lengths(centres[near[second]] - opposite[:, None]) / short[:, None]
    misses[np.isinf(apart[second[:, None], near[second]])] = np.inf
    third, miss = near[second, misses.argmin(axis=1)], misses.min(axis=1)
    squares = np.stack([first, second, third, last], axis=1)
    flaws = miss + (1 - sine) + np.log(sizes[squares]).std(axis=1) - 0.1 * np.log(sizes[first])
    flaws += 0.3 * short / sizes[first] / _SPACING[1] + is_sliver[squares].mean(axis=1)
    is_crowded = crowded[squares].any(axis=1)
    order = np.lexsort((flaws, is_crowded))
    order = order[((miss < _ASTRAY) & (is_sliver[squares].sum(axis=1) <= 2))[order]]
    yield from zip(squares[order].tolist(), is_crowded[order].tolist(), strict=True)


def _grow(blobs: Blobs, square: list[int]) -> tuple[Integers, Integers]:
    """From one cell outwards: the blobs that lie on its lattice, and their nodes."""
    members, nodes = np.array(square), (SQUARE + 0.5).astype(int)
    light, size = blobs.light[square[0]], blobs.sizes[square].mean()
    pool = np.flatnonzero((blobs.sizes > size / 2) & (blobs.sizes < size * 2))
    for _ in range(MAX_SIDE):
        matrix = fit(nodes, blobs.centres[members], _STIFFNESS)
        letter = np.median(blobs.sizes[members] / pitches(matrix, nodes))
        places = project(np.linalg.pinv(matrix), blobs.centres[pool]).clip(-99, 99)
        nearest = np.round(places).astype(int)
        astray = lengths(places - nearest)
        close = np.flatnonzero(astray < _ASTRAY)
        close = close[np.abs(nearest[close, None] - nodes).max(axis=2).min(axis=1) <= 1]
        unlike = np.abs(np.log(blobs.sizes[pool[close]] / pitches(matrix, nearest[close]) / letter))
        flaws = astray[close] + unlike / 2 + 0.2 * (blobs.light[pool[close]] != light)
        close = close[np.argsort(flaws)][unlike[np.argsort(flaws)] < np.log(ALIKE)]
        best = close[np.unique(nearest[close] @ (1, 1000), return_index=True)[1]]
        if len(best) <= len(members):
            break
        members, nodes = pool[best], nearest[best]
    return members, nodes


def _rated(blobs: Blobs, members: Integers, nodes: Integers) -> list[tuple[float, Lattice]]:
    """The lattice, the picture's way up, and how like a board it is."""
    nodes = nodes - nodes.min(axis=0)
    centres = blobs.centres[members]
    matrix = fit(nodes, centres, _STIFFNESS)
    if cross(*steps_at(matrix, nodes[:1])[0]) < 0:  # a mirror image
        nodes = nodes[:, ::-1]
        matrix = fit(nodes, centres, _STIFFNESS)
    pitch = pitches(matrix, nodes)
    errors = lengths(project(matrix, nodes) - centres) / pitch
    typical = errors <= max(0.03, 2.5 * float(np.median(errors)))
    if np.ptp(nodes[typical], axis=0).min() >= 2:
        matrix = fit(nodes[typical], centres[typical], _STIFFNESS)
    columns, rows = (nodes.max(axis=0) + 1).tolist()
    sizes = blobs.sizes[members] / pitch
    turns = [Lattice(matrix, rows, columns, float(np.median(sizes)))]
    for _ in range(3):
        turns.append(turns[-1].turned())
    lattice = max(turns, key=_levelness)
    flaws = np.median(errors) + np.median(np.abs(np.log(sizes / lattice.letter)))
    rating = len(members) ** 2 / (rows * columns) * np.exp(-5 * flaws)
    rating *= np.median(blobs.sizes[members]) ** 0.5 * (1.2 - blobs.is_sliver[members].mean())
    if lattice.letter > LARGEST_LETTER:  # perhaps the tiles, which still show where letters are
        within = lattices_between(lattice.corners, (lattice.rows, lattice.columns), blobs)[0]
        return [(rating / 4, lattice), (rating / 3, within)]
    return [(rating, lattice)]


def _levelness(lattice: Lattice) -> float:
    across, down = steps_at(lattice.matrix, lattice.nodes.mean(axis=0)[None])[0]
    return float(across[0] / lengths(across) + down[1] / lengths(down))
