"""The walk for games with letter values, which adds up each path as it goes."""

from collections.abc import Generator

from ..model.scoring import Scorer
from ..words.patricia import PatriciaTree
from . import walk
from .cells import Cell, Cells, doorway, places_after
from .findings import Findings
from .tables import LookAheadTables, Place

# Without a walk each word's best path must be sought on its own, so here it is worth waiting.
_MORE_PATIENCE = 10
_NOTHING_YET = (-1, ())


def walk_with_values(
    tree: PatriciaTree, findings: Findings, scorer: Scorer
) -> Generator[None, None, bool]:
    """Returns whether it got to the end, having scored every path of every word."""
    tables = LookAheadTables.of(tree, findings)
    if tables is None:
        return False
    numbers = range(len(findings.grid.tiles))
    values, factors = list(map(scorer.value, numbers)), list(map(scorer.multiplier, numbers))
    words, best, total = findings.words, findings.best, scorer.total
    yield
    board = Cells(findings.grid, tables)
    cells, around = board.cells, board[0]
    try:
        # Paths still to extend: each has its place in the tree, last cell, sum and multiplier.
        pending: list[tuple[Place, Cell, tuple[int, ...], int, int]] = []
        pending.append((tables.root, doorway(cells[::-1]), (), 0, 1))
        work = 0
        while pending:
            place, cell, path, value, factor = pending.pop()
            if place.depth:
                path += (cell.tile,)
                value += values[cell.tile]
                factor *= factors[cell.tile]
                if (word := place.word) is not None:
                    points = total(value * factor, place.depth, len(path))
                    if points > best.get(word, _NOTHING_YET)[0]:
                        words[word], best[word] = path, (points, path)
                    if not place.ahead & around[cell.tile]:
                        continue
            row = place.row
            if row is None:
                row = tables.open(place)
                work += walk.STEPS_TO_OPEN
            for step in cell.near:
                if row[step.code] is not None:
                    onward = row[step.code]
                    if (onward.word or onward.ahead & around[step.tile]) and step.tile not in path:
                        pending.append((onward, step, path, value, factor))
            for step in cell.odd:
                if row[step.code] is not None and step.tile not in path:
                    for onward in places_after(row, step, tables):
                        if onward.word or onward.ahead & around[step.tile]:
                            pending.append((onward, step, path, value, factor))
            findings.steps += 1
            work += 3
            if work > walk.STEPS_BETWEEN_PAUSES:
                work, findings.progress = 0, (path[0] / len(cells) if path else 0)
                yield
                if findings.steps > _MORE_PATIENCE * walk.PATIENCE * (len(cells) + len(words)):
                    return False
    finally:
        board.unlink()
    return True
