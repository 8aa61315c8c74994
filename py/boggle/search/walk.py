"""The plain search, tuned: from each tile, follow the paths that the tree allows."""

from collections.abc import Generator
from itertools import pairwise
from operator import attrgetter

from ..model.tiles import BLANK
from ..words.patricia import PatriciaTree
from .cells import Cell, Cells, doorway, places_after
from .findings import Findings
from .grid import Path
from .tables import ANY_LETTER, NO_LETTER, LookAheadTables, Place, Row

STEPS_BETWEEN_PAUSES = 6_000
STEPS_TO_OPEN = 10
"""Opening a place in the tables takes about as long as this many steps."""

PATIENCE = 150
"""The steps that a walk may take for each tile and each word found.

A walk pays for every path that spells a word, and the sweep pays once, but far more. Past this
the board spells the same things in so many ways that the sweep is the cheaper.
"""

_STARTS_AT_ONCE = 36


def walk(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    """Returns whether it got to the end. If not, the sweep must take over."""
    tables = LookAheadTables.of(tree, findings)
    if tables is None:
        return False
    board, count = Cells(findings.grid, tables), len(findings.grid.tiles)
    walker = _Walker(tables, board, findings.words)
    # Letter by letter, the part of the tables in use is small enough for the fastest caches.
    starts = sorted(board.cells, key=attrgetter("code")) if count > _STARTS_AT_ONCE else board.cells
    at_once = 1 if BLANK in findings.grid.tiles else _STARTS_AT_ONCE  # to show progress
    try:
        for first in range(0, count, at_once):
            findings.progress = first / count
            walker.postponed.append((tables.root, [doorway(starts[first : first + at_once])], 0))
            while walker.postponed:
                yield
                findings.steps += walker.go_on()
                if findings.steps > PATIENCE * (count + len(findings.words)):
                    return False
    finally:
        board.unlink()  # without cycles, memory is reused at once and the collector stays idle
    return True


class _Walker:
    """Recursion is quickest but cannot pause, so a branch that comes too late is postponed."""

    __slots__ = ("blanks", "board", "opened", "postponed", "steps_left", "tables", "words")

    def __init__(self, tables: LookAheadTables, board: Cells, words: dict[str, Path | int]) -> None:
        self.tables, self.board, self.words = tables, board, words
        self.postponed: list[tuple[Place, list[Cell], int]] = []
        self.blanks = 0
        """Those that the path has used."""

    def go_on(self) -> int:
        """Take up postponed branches until it is time for a pause. Returns the steps taken."""
        self.steps_left, self.opened = STEPS_BETWEEN_PAUSES, 0
        while self.postponed and self.steps_left > 0:
            place, path, self.blanks = self.postponed.pop()
            _mark(path)
            self.branch(place, path[0], self.board[self.blanks])
            _unmark(path)
        return STEPS_BETWEEN_PAUSES - self.steps_left - self.opened * STEPS_TO_OPEN

    def branch(self, place: Place, cell: Cell, around: list[int]) -> None:
        """Go on from `cell`, by a path that has led to `place`."""
        if self.steps_left <= 0:
            self.postponed.append((place, _path_back_from(cell), self.blanks))
            return
        row = place.row
        if row is None:
            self.steps_left -= STEPS_TO_OPEN
            self.opened += 1
            if not self.tables.look_ahead(place) & around[cell.tile]:
                return
            row = self.tables.open(place)
        self.steps_left -= 1
        # Wiping the code makes one look-up test both the letter and that the tile is free.
        code = cell.code
        cell.code = NO_LETTER
        for step in cell.near:
            if row[step.code] is not None:  # most are misses, so nothing is stored yet
                onward = row[step.code]
                if onward.word is not None:
                    self.words[onward.word] = step.tile
                # Looking two letters ahead spares more than half of the calls.
                if onward.ahead & around[step.tile]:
                    step.previous = cell
                    self.branch(onward, step, around)
        if cell.odd:
            for step in cell.odd:
                if row[step.code] is not None:
                    step.previous = cell
                    self.branch_on_odd_tile(row, step)
        cell.code = code

    def branch_on_odd_tile(self, row: Row, cell: Cell) -> None:
        blanks = self.blanks
        self.blanks |= cell.blank
        around = self.board[self.blanks]
        pairs, is_blank = around[cell.tile], cell.kind.readings is None
        for onward in row[ANY_LETTER] if is_blank else places_after(row, cell, self.tables):
            if onward.word is not None:
                self.words[onward.word] = cell.tile
            if onward.ahead & pairs:
                self.branch(onward, cell, around)
        self.blanks = blanks


def _path_back_from(cell: Cell) -> list[Cell]:
    path = [cell]
    while previous := path[-1].previous:
        path.append(previous)
    return path


def _mark(path: list[Cell]) -> None:
    for cell, previous in pairwise(path):
        cell.previous, previous.code = previous, NO_LETTER


def _unmark(path: list[Cell]) -> None:
    for cell in path[1:-1]:
        cell.code = cell.kind.code
