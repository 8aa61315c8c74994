"""In games with letter values, the walk scores every path of a word and keeps the best."""

from collections.abc import Generator
from typing import Self

from ..model.scoring import Scorer
from .findings import Findings
from .tiles import TILES_BETWEEN_PAUSES, Tile, path_to

_NO_PATH = (-1, 0)


class Scores:
    def __init__(self, findings: Findings, scorer: Scorer, tiles: list[Tile]) -> None:
        self._findings, self._scorer, self._tiles = findings, scorer, tiles
        self._values: list[int] = []
        self._multipliers: list[int] = []
        self._to_beat: dict[str, tuple[int, int]] = {}
        """For each word's best path: the points of its tiles, and how many those are."""

    def build(self) -> Generator[None, None, Self]:
        for number in range(len(self._tiles)):
            self._values.append(self._scorer.value(number))
            self._multipliers.append(self._scorer.multiplier(number))
            if number % TILES_BETWEEN_PAUSES == 0:
                yield
        return self

    def __setitem__(self, word: str, number: int) -> None:
        """Score `word` by the path that the walk has just taken to tile `number`."""
        values, multipliers, last = self._values, self._multipliers, self._tiles[number]
        tile, value, factor, tiles = last, 0, 1, 0
        while tile.previous is not None:
            value += values[tile.number]
            factor *= multipliers[tile.number]
            tiles += 1
            tile = tile.previous
        best_points, best_tiles = self._to_beat.get(word, _NO_PATH)
        if value * factor <= best_points and tiles == best_tiles:
            return
        findings, points = self._findings, self._scorer.total(value * factor, len(word), tiles)
        if word not in findings.best or points > findings.best[word][0]:
            path = tuple([tile.number for tile in path_to(last)[-2::-1]])
            findings.words[word], findings.best[word] = path, (points, path)
            self._to_beat[word] = value * factor, tiles
