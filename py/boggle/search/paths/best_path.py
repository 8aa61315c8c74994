"""The best path for one word, by branch and bound: for boards with too many paths to walk."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from math import prod

from ...model.scoring import Scorer
from ..bitboard import Bitboard
from ..findings import Findings
from ..grid import Path
from .pruning import choices_for, union

Classes = list[tuple[int, int]]
"""Numbers, greatest first, each with the cells that have it."""


class BestPaths:
    """Seeks best paths on one board, and keeps them in `findings`."""

    def __init__(self, findings: Findings, scorer: Scorer) -> None:
        self._findings, self._scorer = findings, scorer
        self._classes: tuple[Classes, Classes] | None = None

    def improve(self, word: str, first: Path) -> Generator[None, None, None]:
        """Find ever better paths for `word` than `first`. When this ends, the last is the best."""
        findings, scorer = self._findings, self._scorer
        findings.add(word, first)
        board = yield from findings.tracer.bitboard()
        if self._classes is None:
            values = yield from _classes(board, scorer.value)
            self._classes = values, (yield from _classes(board, scorer.multiplier))
        values, multipliers = self._classes

        def can_do_better(cells: Sequence[int], positions: list[int]) -> bool:
            path, positions = board.tiles(cells), [each for each in positions if each]
            value = sum(map(scorer.value, path)) + sum(_greatest(values, positions))
            factor = prod(map(scorer.multiplier, path)) * prod(_greatest(multipliers, positions))
            ceiling = scorer.total(value * factor, len(word), len(path) + len(positions))
            return ceiling > findings.best[word][0]

        # On a board without bonuses this is often the end of it.
        if can_do_better((), [union(here) for here in choices_for(board, word)]):
            for path in findings.tracer.every_path(word, can_do_better):
                if path:
                    findings.add(word, path)
                yield
        yield


def _classes(board: Bitboard, number_of: Callable[[int], int]) -> Generator[None, None, Classes]:
    tiles = defaultdict(list)
    for tile in range(len(board.grid.tiles)):
        tiles[number_of(tile)].append(tile)
        yield
    classes = []
    for number in sorted(tiles, reverse=True):
        classes.append((number, board.mask(tiles[number])))
        yield
    return classes


def _greatest(classes: Classes, positions: list[int]) -> Iterator[int]:
    """Numbers, greatest first, that a path with one cell from each of `positions` cannot beat.

    It can do no better than the best cell of each position, nor than the best cells of all.
    """
    anywhere = 0
    for cells in positions:
        anywhere |= cells
    by_position = [next(number for number, has in classes if has & cells) for cells in positions]
    by_count: list[int] = []
    for number, has in classes:
        by_count += [number] * min((has & anywhere).bit_count(), len(positions))
    return map(min, sorted(by_position, reverse=True), by_count)
