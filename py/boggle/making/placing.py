"""Laying words on a board so that every one can be traced.

Each word takes its cheapest path. A tile that holds its letter already is free, an empty one costs
a little, and one with another letter costs a lot: the words on it are lifted, and laid again in
their turn. Tiles that are fought over grow dearer, which breaks up repeats of the same quarrel.
"""

from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from functools import cache
from math import inf
from random import Random
from typing import NamedTuple

from ..search.grid import directions
from .draws import pick

Word = Sequence[str]
"""As tiles."""
Objections = Callable[[dict[int, str], tuple[int, int]], Generator[None, None, list[list[int]]]]
"""Given the tiles laid on a board of some size, the paths that must not stay as they are."""

_LIFTING_COST = 1.5
_QUARREL_COST = 0.1
_NOISE = 0.6
# On a large board a word looks only at the tiles round one spot.
_REGION_TILES = 100
_PATH_STEPS = 400
_TURNS_BEFORE_RESTART = 100


class Placement(NamedTuple):
    tiles: dict[int, str]
    """By number, row after row."""
    left_out: list[Word]


def fewest_tiles(words: Sequence[Word]) -> int:
    """No board with fewer can hold `words`, since a word uses a tile only once."""
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(word)
    return needed.total()


def place(
    words: Sequence[Word],
    size: tuple[int, int],
    neighbours: int,
    random: Random,
    effort: int,
    objections: Objections,
) -> Generator[None, None, Placement]:
    """The fullest placement found. `effort` counts tiles looked at, so a seed repeats anywhere."""
    best = Placement({}, list(words))
    too_long = [word for word in words if len(word) > size[0] * size[1]]
    fitting = sorted((word for word in words if word not in too_long), key=len, reverse=True)
    while effort > 0 and fitting:
        layout, waiting = _Layout(size, neighbours, random), deque(fitting)
        for _ in range(_TURNS_BEFORE_RESTART * len(fitting)):
            waiting += layout.lay(waiting.popleft())
            if not waiting:
                for path in (yield from objections(layout.letters, size)):
                    waiting += layout.break_up(path)
            if len(waiting) + len(too_long) < len(best.left_out):
                best = Placement(dict(layout.letters), [*too_long, *waiting])
            if not waiting or layout.effort >= effort:
                break
            yield
        if not waiting:
            break
        effort -= layout.effort
    return best


class _Layout:
    def __init__(self, size: tuple[int, int], neighbours: int, random: Random) -> None:
        self._height, self._width = size
        self._steps = directions(neighbours)
        self._random = random
        self._beside = cache(self._find_beside)
        self._paths: dict[Word, list[int]] = {}
        self._users: dict[int, list[Word]] = {}
        self._quarrels: Counter[int] = Counter()
        self._shunned: Counter[int] = Counter()
        self.letters: dict[int, str] = {}
        self.effort = 0

    def lay(self, word: Word) -> list[Word]:
        """Returns the words that it displaced, or itself if it found no path."""
        path = self._cheapest_path(word)
        if path is None:
            return [word]
        lifted = []
        for at, letter in zip(path, word, strict=True):
            if self.letters.get(at, letter) != letter:
                self._quarrels[at] += 1
                lifted += [self._lift(other) for other in self._users[at].copy()]
            self.letters[at] = letter
            self._users.setdefault(at, []).append(word)
        self._paths[word] = path
        return lifted

    def break_up(self, path: list[int]) -> list[Word]:
        """Empty the least used tile of `path`, and keep words off it. Returns those lifted."""
        at = min(path, key=lambda at: len(self._users[at]) + self._random.random())
        self._shunned[at] += 1
        return [self._lift(word) for word in self._users[at].copy()]

    def _lift(self, word: Word) -> Word:
        for at in self._paths.pop(word):
            self._users[at].remove(word)
            if not self._users[at]:
                del self.letters[at]
        return word

    def _cheapest_path(self, word: Word) -> list[int] | None:
        region = self._region(max(_REGION_TILES, 2 * len(word)))
        self.effort += len(region) * len(word)
        price = {at: self._price(at) for at in region}
        near = {at: [other for other in self._beside(at) if other in price] for at in region}
        held, shunned = self.letters.get, self._shunned.get
        # to_end[i][at] is what word[i:] costs from `at` if tiles may repeat: never too much.
        own = [
            {at: price[at] * (held(at) != letter) + shunned(at, 0) for at in region}
            for letter in word
        ]
        to_end = [own[-1]]
        for costs in reversed(own[:-1]):
            rest = to_end[0].__getitem__
            to_end.insert(
                0, {at: costs[at] + min(map(rest, near[at]), default=inf) for at in region}
            )

        best, least, steps_left = None, inf, _PATH_STEPS + len(word)

        def extend(path: list[int], spent: float, choices: list[int]) -> None:
            nonlocal best, least, steps_left
            steps_left -= 1
            if len(path) == len(word):
                best, least = path, spent
                return
            ahead = to_end[len(path)]
            for at in sorted(choices, key=ahead.__getitem__):
                if spent + ahead[at] >= least or steps_left < 0:
                    return
                if at not in path:
                    extend([*path, at], spent + own[len(path)][at], near[at])

        extend([], 0, region)
        return best

    def _price(self, at: int) -> float:
        """Of changing a tile's letter."""
        users = len(self._users.get(at, ()))
        lifting = users**2 * (_LIFTING_COST + _QUARREL_COST * self._quarrels[at])
        return 1 + _NOISE * self._random.random() + lifting

    def _region(self, count: int) -> list[int]:
        tiles = self._height * self._width
        if tiles <= count:
            return list(range(tiles))
        region = [pick(self._random, tiles)]
        for at in region:
            if len(region) < count:
                region += [other for other in self._beside(at) if other not in region]
        return region

    def _find_beside(self, at: int) -> list[int]:
        row, column = divmod(at, self._width)
        return [
            at + down * self._width + right
            for down, right in self._steps
            if 0 <= row + down < self._height and 0 <= column + right < self._width
        ]
