"""Searching for a high-scoring board by simulated annealing."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from math import log
from random import Random
from typing import NamedTuple

from ..model.board import BLANK, HOLE, Board
from ..model.errors import WordListError
from ..model.rules import Rules
from ..model.tiles import is_special
from ..model.wording import t
from ..search.solver import Search
from ..words.dictionary import Dictionary
from .draws import pick
from .generate import Size
from .safety import made_safe, offences

# A temperature is a share of the score, divided among the tiles: one tile matters less on a
# larger board. It falls from hot to cold in each run, and runs repeat from new boards.
_HOT = 0.55
_COLD = 0.2
_MOVES_PER_TILE_SQUARED = 30
_MAX_MOVES_PER_TILE = 1_500
_SWAP_SHARE = 0.5
_REMEMBERED_TILES = 2_000_000


class Standing(NamedTuple):
    """The best board so far, with its points and words. It has none until one is `tried`."""

    board: Board
    score: int = 0
    words: int = 0
    tried: int = 0


class BoardOptimiser:
    """Holds the best board found so far. Nothing here can show that a board is the best."""

    def __init__(
        self,
        start: Size | Board,
        rules: Rules,
        dictionary: Dictionary,
        seed: int | str | None,
        bonus: str | None = None,
    ) -> None:
        """Start from random boards of a size, or improve a board, keeping all but its letters."""
        if not dictionary:
            raise WordListError(t("The word list has no family-safe word. Use another list."))
        self._rules, self._dictionary, self._random = rules, dictionary, Random(seed)
        # Letters are drawn as often as the list uses them, so any language works.
        self._letters = "".join(dictionary.words[:: len(dictionary) // 20_000 + 1])
        self._scores: dict[tuple[str, ...], int] = {}
        if not isinstance(start, Board):
            start = Board(tuple(self._letter() for _ in range(start[0] * start[1])), start[1])
        self.standing = Standing(replace(start, notes=()).with_bonus(bonus))
        self._movable = [
            at
            for at, tile in enumerate(start.tiles)
            if tile not in (HOLE, BLANK) and not is_special(tile)
        ]

    def steps(self) -> Iterator[None]:
        """Keep searching for as long as the caller takes steps, each a few milliseconds at most."""
        board = self.standing.board
        if self._dictionary.is_family_safe:
            fixed = set(range(len(board.tiles))).difference(self._movable)
            unsafe = self._dictionary.unsafe
            board = yield from made_safe(board, self._random, self._rules, unsafe, fixed)
            self.standing = Standing(board)
        tiles = board.tiles
        yield from self._score(tiles)
        while self._movable:
            yield from self._anneal(tiles)
            fresh = list(tiles)
            for at in self._movable:
                fresh[at] = self._letter()
            tiles = tuple(fresh)

    def _anneal(self, tiles: tuple[str, ...]) -> Iterator[None]:
        count = len(self._movable)
        moves = count * min(_MOVES_PER_TILE_SQUARED * count, _MAX_MOVES_PER_TILE)
        score = yield from self._score(tiles)
        for move in range(moves):
            temperature = _HOT * (_COLD / _HOT) ** (move / moves) / count
            changed = self._change(tiles)
            new_score = yield from self._score(changed)
            if log((new_score + 1) / (score + 1)) >= temperature * log(1 - self._random.random()):
                tiles, score = changed, new_score

    def _change(self, tiles: tuple[str, ...]) -> tuple[str, ...]:
        changed = list(tiles)
        one, other = (self._movable[pick(self._random, len(self._movable))] for _ in range(2))
        if self._random.random() < _SWAP_SHARE:
            changed[one], changed[other] = tiles[other], tiles[one]
        else:
            changed[one] = self._letter()
        return tuple(changed)

    def _letter(self) -> str:
        return self._letters[pick(self._random, len(self._letters))]

    def _score(self, tiles: tuple[str, ...]) -> Generator[None, None, int]:
        yield
        if tiles in self._scores:
            return self._scores[tiles]
        best = self.standing
        board = replace(best.board, tiles=tiles)
        solution = yield from Search(board, self._rules, self._dictionary).steps()
        score = solution.score
        if self._dictionary.is_family_safe:
            found = yield from offences(board, self._rules, self._dictionary.unsafe)
            score = 0 if found.words else score
        if len(self._scores) * len(tiles) > _REMEMBERED_TILES:
            self._scores.clear()
        self._scores[tiles] = score
        if score > best.score:
            best = Standing(board, score, len(solution.words), best.tried)
        self.standing = best._replace(tried=best.tried + 1)
        return score
