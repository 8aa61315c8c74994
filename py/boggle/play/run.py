"""The order in which to swipe a board's words against the clock.

Words are ranked by points for each tile, and taken a lap at a time. Within a lap, where order costs
no points, those that share a path come together, and likely words come first.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from ..model.board import Position
from ..search.solution import Solution
from .hints import is_likely

LAP_TILES = 200
"""About what a player swipes in one round."""
MAX_WORDS = 1_000

# The game's own list may lack an obscure word, and the player is slower to read it.
_OBSCURE_WORTH = 0.75
# Lifting the finger to the next word takes about as long as one more tile.
_TILES_BETWEEN_WORDS = 1


class Swipe(NamedTuple):
    word: str
    path: list[Position]
    points: int
    likely: bool

    @property
    def moves(self) -> set[tuple[Position, Position]]:
        return set(pairwise(self.path))


def plan_run(
    solution: Solution, offensive: bool = False
) -> Generator[None, None, list[list[Swipe]]]:
    """Families of words, in the order to swipe them, with the `offensive` ones only if asked."""
    swipes = yield from _candidates(solution, offensive)
    # Between words of equal worth, the one on busier tiles has more relatives.
    traffic = Counter(move for swipe in swipes for move in swipe.moves for _ in swipe.path)
    swipes.sort(key=lambda swipe: (-_rate([swipe]), -sum(map(traffic.__getitem__, swipe.moves))))
    run = []
    for lap in _laps(swipes):
        families = yield from _families(lap, solution)
        run += sorted(families, key=lambda family: (not family[0].likely, -_rate(family)))
    return run


def _candidates(solution: Solution, offensive: bool) -> Generator[None, None, list[Swipe]]:
    dictionary, points = solution.dictionary, {}
    for word in solution.words:
        if offensive or not dictionary.is_offensive(word):
            points[word] = solution.points(word)
            yield
    swipes = []
    for word in nlargest(MAX_WORDS, points, key=points.__getitem__):
        path = yield from solution.trace(word)
        swipes.append(Swipe(word, path, points[word], is_likely(dictionary, word)))
        yield
    return swipes


def _rate(swipes: list[Swipe]) -> float:
    """The points to expect for each tile."""
    worth = sum(swipe.points * (1 if swipe.likely else _OBSCURE_WORTH) for swipe in swipes)
    return worth / sum(len(swipe.path) + _TILES_BETWEEN_WORDS for swipe in swipes)


def _laps(swipes: Iterable[Swipe]) -> Iterator[list[Swipe]]:
    lap: list[Swipe] = []
    for swipe in swipes:
        if sum(len(each.path) for each in (*lap, swipe)) > LAP_TILES:
            yield lap
            lap = []
        lap.append(swipe)
    yield lap


def _families(lap: list[Swipe], solution: Solution) -> Generator[None, None, list[list[Swipe]]]:
    """The best word left takes those that run along it for half their way, or more."""
    families = []
    while lap:
        head, *others = lap
        family, lap = [head], []
        for swipe in (_along(head, other, solution) for other in others):
            shared = len(swipe.moves & head.moves)
            (family if 2 * shared >= max(3, len(swipe.moves)) else lap).append(swipe)
        # The alphabet puts each word just before those that add an ending to it.
        families.append(sorted(family, key=lambda swipe: (not swipe.likely, swipe.word)))
        yield
    return families


def _along(head: Swipe, swipe: Swipe, solution: Solution) -> Swipe:
    """`swipe` on the tiles of `head`, if it is a part of that word and scores as much there."""
    board = solution.board
    if (at := head.word.find(swipe.word)) >= 0:
        path = head.path[at : at + len(swipe.word)]
        tiles = [board.tiles[row * board.width + column] for row, column in path]
        is_spelled = tiles == list(swipe.word)
        if is_spelled and solution.paths.scorer.points(swipe.word, path) >= swipe.points:
            return swipe._replace(path=path)
    return swipe
