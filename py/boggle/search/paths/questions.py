"""Questions about one word on one board, which need neither a word list nor a search."""

from collections.abc import Generator
from math import inf
from time import perf_counter
from typing import NamedTuple, TypeVar

from ...model.board import Board, Position
from ...model.rules import Rules
from ...model.scoring import Scorer
from ..findings import Findings
from .best_path import BestPaths

T = TypeVar("T")
Pausing = Generator[None, None, T]


class Traced(NamedTuple):
    path: list[Position]
    points: int
    proven: bool
    """False if time ran out while a better path was still possible."""


class WordTiles(NamedTuple):
    """Over all the paths of a word: the tiles on which one starts, and those that one uses."""

    starts: set[Position]
    used: set[Position]


class Paths:
    """Each method takes any string, pauses often, and raises TimeoutError after `seconds`.

    Given a search's `findings`, it does not work out again what that search knows.
    """

    def __init__(self, board: Board, rules: Rules, findings: Findings | None = None) -> None:
        self.board = board.played_by(rules)
        self.scorer = Scorer(self.board, rules)
        self._search = findings or Findings.on(self.board, rules)
        # Kept apart, since a string that is asked about here need not be in the word list.
        self._asked = Findings.on(self.board, rules)
        self._asked.tracer = self._search.tracer
        self._best_paths = BestPaths(self._asked, self.scorer)

    def best(self, word: str, seconds: float = inf) -> Pausing[Traced | None]:
        """The path for `word` that scores most, or None. Out of time, it is the best so far."""
        started, search = perf_counter(), self._search
        path = yield from _within(seconds, search.trace(word))
        if not path:
            return None
        proven = True
        if word in search.best:
            path = search.best[word][1]
        if self.scorer.by_path and not search.has_proven(word):
            try:
                seconds -= perf_counter() - started
                yield from _within(seconds, self._best_paths.improve(word, path))
            except TimeoutError:
                proven = False
            path = self._asked.best[word][1]
        positions = search.positions(path)
        return Traced(positions, self.scorer.points(word, positions), proven)

    def via(
        self, word: str, tile: Position, start: bool = False, seconds: float = inf
    ) -> Pausing[list[Position] | None]:
        """A path for `word` that passes through `tile`, or that starts on it; or None."""
        row, column = tile
        if not (0 <= row < self.board.height and 0 <= column < self.board.width):
            return None
        steps = self._search.tracer.trace_via(word, row * self.board.width + column, start)
        path = yield from _within(seconds, steps)
        return self._search.positions(path) if path else None

    def tiles(self, word: str, seconds: float = inf) -> Pausing[WordTiles]:
        starts, used = yield from _within(seconds, self._search.tracer.tiles(word))
        return WordTiles(set(self._search.positions(starts)), set(self._search.positions(used)))


def _within(seconds: float, steps: Pausing[T]) -> Pausing[T]:
    deadline = perf_counter() + seconds
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if perf_counter() > deadline:
            raise TimeoutError
        yield
