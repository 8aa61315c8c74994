"""`score_round`: judging several players' words on one board."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..model.errors import OptionError
from ..model.pausing import finish
from ..model.rules import DEFAULT_RULES, Rules
from ..reading.boards import BoardSource
from ..search.solution import Solution
from ..search.solver import solve
from ..words.dictionary import DEFAULT_DICTIONARY, WordSource
from .table import Judged, Player, best_missed, score_players, winners


class PlayerScore(NamedTuple):
    name: str
    score: int
    words: list[Judged]
    """Each entry's `word`, `spelling`, `score`, `status` and `reason`."""


class Round(NamedTuple):
    players: list[PlayerScore]
    winners: list[str]
    missed: list[str]
    """The best words that nobody found."""
    complete: bool


def score_round(
    board: BoardSource | Solution,
    players: Mapping[str, Iterable[str] | str],
    rules: str | Rules = DEFAULT_RULES,
    dictionary: WordSource = DEFAULT_DICTIONARY,
    *,
    cancel_shared: bool = True,
) -> Round:
    """Judge each player's words. A `Solution` in place of the board brings its rules and list."""
    try:
        lists = [
            Player(name, words if isinstance(words, str) else ", ".join(words))
            for name, words in players.items()
        ]
    except (AttributeError, TypeError):
        # Not for visitors.
        raise OptionError('Give each player\'s words by name: {"ann": ["seat", "tea"]}.') from None
    solution = board if isinstance(board, Solution) else solve(board, rules, dictionary)
    scored = finish(score_players(solution, lists, cancel_shared=cancel_shared))
    return Round(
        [PlayerScore(each["name"], each["score"], each["words"]) for each in scored],
        winners(scored),
        best_missed(solution, scored),
        solution.complete and all(each["complete"] for each in scored),
    )
