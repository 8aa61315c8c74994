"""The order in which to swipe a board's words against the clock.

Words are ranked by points for each tile, and taken a lap at a time. Within a lap, where order costs
no points, those that share a path come together, and likely words come first.
"""

from collections.abc import Generator, Iterable, Iterator
from heapq import nlargest
from itertools import chain, pairwise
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
_SHARED_MOVES = 2

Move = tuple[Position, Position]


class Swipe(NamedTuple):
    word: str
    path: list[Position]
    points: int
    likely: bool

    @property
    def moves(self) -> set[Move]:
        return set(pairwise(self.path))


def plan_run(
    solution: Solution, offensive: bool = False
) -> Generator[None, None, list[list[Swipe]]]:
    """Families of words, in the order to swipe them, with the `offensive` ones only if asked."""
    swipes = yield from _candidates(solution, offensive)
    swipes.sort(key=lambda swipe: -_rate([swipe]))
    # Between words of equal worth, one that is part of a better word goes first.
    ranking = " ".join(swipe.word for swipe in swipes)
    swipes.sort(key=lambda swipe: (-_rate([swipe]), ranking.find(swipe.word)))
    run: list[list[Swipe]] = []
    for lap in _laps(swipes):
        run += _in_order(_families(_aligned(lap, solution)))
        yield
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
        swipes.append(Swipe(word, path, points[word], is_likely(solution, word)))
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


def _aligned(lap: list[Swipe], solution: Solution) -> list[Swipe]:
    """Each word on the tiles of a longer one that holds it, if it scores as much there."""
    rows, scorer = solution.board.rows, solution.paths.scorer
    aligned: list[Swipe] = []
    for swipe in sorted(lap, key=lambda swipe: -len(swipe.word)):
        for whole in aligned:
            path = whole.path[whole.word.find(swipe.word) :][: len(swipe.word)]
            is_spelled = [rows[row][column] for row, column in path] == list(swipe.word)
            if is_spelled and scorer.points(swipe.word, path) >= swipe.points:
                swipe = swipe._replace(path=path)
                break
        aligned.append(swipe)
    return aligned


def _families(lap: list[Swipe]) -> list[list[Swipe]]:
    """Two words are of one family if the path of one is a part of the other's."""
    families: list[list[Swipe]] = []
    for swipe in lap:  # longest first
        moves = swipe.moves
        kin = [family for family in families if moves and any(moves <= it.moves for it in family)]
        families = [family for family in families if family not in kin]
        families.append([swipe, *chain(*kin)])
    # The alphabet puts each word just before those that add an ending to it.
    return [sorted(family, key=lambda it: (not it.likely, it.word)) for family in families]


def _in_order(families: list[list[Swipe]]) -> Iterator[list[Swipe]]:
    """Likely families first. Of those, one that starts along the last path, or else the best."""
    left = sorted(families, key=_rate, reverse=True)
    last: set[Move] = set()
    while left:
        family = max(left, key=lambda it: (it[0].likely, len(it[0].moves & last) >= _SHARED_MOVES))
        left.remove(family)
        last = family[-1].moves
        yield family
