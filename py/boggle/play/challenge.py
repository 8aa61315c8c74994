"""Where one player stands in a game against the board."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import TypedDict

from ..model.wording import t, translatable
from ..search.solution import Solution

RANKS = {
    # Translators: a player's rank, number 1 of 7 from the lowest.
    translatable("Beginner"): 0,
    # Translators: a player's rank, number 2 of 7 from the lowest.
    translatable("Warming up"): 5,
    # Translators: a player's rank, number 3 of 7 from the lowest.
    translatable("Good"): 15,
    # Translators: a player's rank, number 4 of 7 from the lowest.
    translatable("Sharp"): 30,
    # Translators: a player's rank, number 5 of 7 from the lowest.
    translatable("Expert"): 50,
    # Translators: a player's rank, number 6 of 7 from the lowest.
    translatable("Master"): 75,
    # Translators: a player's rank, number 7 of 7 from the lowest.
    translatable("Perfect"): 100,
}
"""The percentage of the common words' points at which each rank begins."""


class Length(TypedDict):
    length: int
    found: int
    total: int


class Rank(TypedDict):
    """`level` counts from 0 to `top`. `to_next` is in points, and 0 at the top."""

    name: str
    level: int
    top: int
    percent: int
    next: str
    to_next: int


def by_length(solution: Solution, claimed: Iterable[str]) -> list[Length]:
    """How many words of each length are found and possible."""
    found = Counter(len(word) for word in set(claimed) if word in solution)
    return [
        {"length": length, "found": found[length], "total": total}
        for length, total in sorted(Counter(map(len, solution.words)).items())
    ]


def missed(solution: Solution, claimed: Iterable[str]) -> list[str]:
    """The unclaimed words that are fit to offer: common ones first, and the best among those."""
    common = solution.dictionary.common or ()
    return sorted(
        set(_fit_to_offer(solution)).difference(claimed),
        key=lambda word: (word not in common, -solution.points(word), -len(word), word),
    )


def rank(solution: Solution, claimed: Collection[str]) -> Rank:
    """By the share of the common words' points, so that no rank calls for obscure words."""
    common, words = solution.dictionary.common or (), _fit_to_offer(solution)
    words = [word for word in words if word in common] or words
    total = sum(map(solution.points, words)) or 1
    points = sum(map(solution.points, set(words).intersection(claimed)))
    names, starts = list(RANKS), [-(-percent * total // 100) for percent in RANKS.values()]
    level = sum(start <= points for start in starts) - 1
    following = min(level + 1, len(names) - 1)
    return {
        "name": t(names[level]),
        "level": level,
        "top": len(names) - 1,
        "percent": 100 * points // total,
        "next": t(names[following]),
        "to_next": starts[following] - points,
    }


def _fit_to_offer(solution: Solution) -> list[str]:
    return [word for word in solution.words if not solution.dictionary.is_offensive(word)]
