"""Marking a pupil's `foundwords` against the right words."""

from collections import Counter
from itertools import pairwise
from typing import TypedDict

from ..search.solution import Solution


class Marks(TypedDict):
    correct: bool
    sorted: bool
    missing: list[str]
    extra: list[str]
    repeated: list[str]
    unsorted: list[str]
    """The words that belong before the word above them."""


def mark(text: str, solution: Solution) -> Marks:
    """Case and accents are ignored as they are on the board."""
    language = solution.dictionary.language
    words = list(map(language.fold, text.split()))
    counts = Counter(words)
    place = {word: at for at, word in enumerate(language.in_order(sorted(counts)))}
    missing = [word for word in solution if word not in counts]
    extra = [word for word in counts if word not in solution]
    repeated = [word for word, times in counts.items() if times > 1]
    unsorted = [word for above, word in pairwise(words) if place[word] < place[above]]
    return {
        "correct": not (missing or extra or repeated or unsorted),
        "sorted": not unsorted,
        "missing": missing,
        "extra": extra,
        "repeated": repeated,
        "unsorted": unsorted,
    }
