"""The plain search, tuned: from each tile, follow the paths that the tree allows."""

from collections.abc import Generator
from itertools import pairwise
from operator import attrgetter

from ..model.tiles import BLANK
from ..words.patricia import PatriciaTree
from .cells import Cell, Cells, doorway, places_after
from .findings import Findings
from .tables import ANY_LETTER, NO_LETTER, LookAheadTables, Place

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
    tables = LookAheadTables.of(tree, findings.grid)
    if tables is None:
        return False
    board, words, count = Cells(findings.grid, tables), findings.words, len(findings.grid.tiles)
    # Recursion is quickest but cannot pause, so a branch that comes too late is postponed.
    postponed: list[tuple[Place, list[Cell], int]] = []
    steps_left = opened = 0

    def branch(place: Place, cell: Cell, around: list[int], blanks: int) -> None:
        """Go on from `cell`, by a path that has used `blanks` and has led to `place`."""
        nonlocal steps_left, opened
        if steps_left <= 0:
            postponed.append((place, _path_back_from(cell), blanks))
            return
        row = place.row
        if row is None:
            steps_left, opened = steps_left - STEPS_TO_OPEN, opened + 1
            if not tables.look_ahead(place) & around[cell.tile]:
                return
            row = tables.open(place)
        steps_left -= 1
        # Wiping the code makes one look-up test both the letter and that the tile is free.
        code = cell.code
        cell.code = NO_LETTER
        for step in cell.near:
            if row[step.code] is not None:  # most are misses, so nothing is stored yet
                onward = row[step.code]
                if onward.word is not None:
                    words[onward.word] = step.tile
                # Looking two letters ahead spares more than half of the calls.
                if onward.ahead & around[step.tile]:
                    step.previous = cell
                    branch(onward, step, around, blanks)
        if cell.odd:
            for step in cell.odd:
                if row[step.code] is not None:
                    step.previous, used = cell, blanks | step.blank
                    without = board[used]
                    pairs, is_blank = without[step.tile], step.kind.readings is None
                    for onward in row[ANY_LETTER] if is_blank else places_after(row, step, tables):
                        if onward.word is not None:
                            words[onward.word] = step.tile
                        if onward.ahead & pairs:
                            branch(onward, step, without, used)
        cell.code = code

    # Letter by letter, the part of the tables in use is small enough for the fastest caches.
    starts = sorted(board.cells, key=attrgetter("code"))
    at_once = 1 if BLANK in findings.grid.tiles else _STARTS_AT_ONCE  # to show progress
    try:
        for first in range(0, count, at_once):
            findings.progress = first / count
            postponed.append((tables.root, [doorway(starts[first : first + at_once])], 0))
            while postponed:
                yield
                steps_left, opened = STEPS_BETWEEN_PAUSES, 0
                while postponed and steps_left > 0:
                    place, path, blanks = postponed.pop()
                    _mark(path)
                    branch(place, path[0], board[blanks], blanks)
                    _unmark(path)
                findings.steps += STEPS_BETWEEN_PAUSES - steps_left - opened * STEPS_TO_OPEN
                if findings.steps > PATIENCE * (count + len(words)):
                    return False
    finally:
        # Without cycles, memory is reused at once and the garbage collector stays idle.
        branch = None  # type: ignore[assignment]
        board.unlink()
    return True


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
