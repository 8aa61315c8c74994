"""The plain search, tuned: from each tile, follow the paths that the tree allows."""

from collections.abc import Generator
from itertools import pairwise

from ..words.patricia import PatriciaTree
from .cells import Cell, doorway, linked_cells, places_after
from .findings import Findings
from .tables import NO_LETTER, LookAheadTables, Place

STEPS_BETWEEN_PAUSES = 6_000
STEPS_TO_OPEN = 10
"""Opening a place in the tables takes about as long as this many steps."""

PATIENCE = 150
"""The steps that a walk may take for each tile and each word found.

A walk pays for every path that spells a word, and the sweep pays once, but far more. Past this
the board spells the same things in so many ways that the sweep is the cheaper.
"""


def walk(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    """Returns whether it got to the end. If not, the sweep must take over."""
    tables = LookAheadTables.of(tree, findings.grid)
    if tables is None:
        return False
    walker = _Walker(tables, findings)
    with linked_cells(findings.grid, tables) as cells:
        for first in range(0, len(cells), 16):
            findings.progress = first / len(cells)
            walker.postponed.append((tables.root, [doorway(cells[first : first + 16])]))
            while walker.postponed:
                yield
                walker.resume()
                if findings.steps > PATIENCE * (len(cells) + len(findings.words)):
                    return False
    return True


class _Walker:
    """Recursion is quickest but cannot pause, so a branch that comes too late is postponed."""

    __slots__ = ("_findings", "_limit", "_steps", "_tables", "_words", "postponed")

    def __init__(self, tables: LookAheadTables, findings: Findings) -> None:
        self._tables, self._findings, self._words = tables, findings, findings.words
        self.postponed: list[tuple[Place, list[Cell]]] = []
        """Places in the tree, each with the path to it from its last cell back."""

    def resume(self) -> None:
        """Take up postponed branches, for a few milliseconds."""
        self._steps, self._limit = 0, STEPS_BETWEEN_PAUSES
        while self.postponed and self._steps < self._limit:
            place, path = self.postponed.pop()
            for cell, previous in pairwise(path):
                cell.previous, previous.code = previous, NO_LETTER
            self._branch(place, path[0])
            for cell in path[1:-1]:
                cell.code = cell.kind.code
        self._findings.steps += self._steps

    def _branch(self, place: Place, cell: Cell) -> None:
        if self._steps >= self._limit:
            self.postponed.append((place, _path_back_from(cell)))
            return
        row = place.row
        if row is None:
            self._limit -= STEPS_TO_OPEN
            if not self._tables.look_ahead(place) & cell.around:
                return
            row = self._tables.open(place)
        self._steps += 1
        # Wiping the code makes one look-up test both the letter and that the tile is free.
        code = cell.code
        cell.code = NO_LETTER
        for step in cell.near:
            if row[step.code] is not None:  # most are misses, so nothing is stored yet
                onward = row[step.code]
                if onward.word is not None:
                    self._words[onward.word] = step.tile
                # Looking two letters ahead spares more than half of the calls.
                if onward.ahead & step.around:
                    step.previous = cell
                    self._branch(onward, step)
        if cell.odd:
            for step in cell.odd:
                if row[step.code] is not None:
                    step.previous = cell
                    for onward in places_after(row, step, self._tables):
                        if onward.word is not None:
                            self._words[onward.word] = step.tile
                        if onward.ahead & step.around:
                            self._branch(onward, step)
        cell.code = code


def _path_back_from(cell: Cell) -> list[Cell]:
    path = [cell]
    while previous := path[-1].previous:
        path.append(previous)
    return path
