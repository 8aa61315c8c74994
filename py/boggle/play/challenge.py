"""Where one player stands in a game against the board."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Any

from ..search.solution import Solution


def standing(solution: Solution, claimed: Iterable[str]) -> dict[str, Any]:
    """The score of the `claimed` words, and how many of each length are found and possible."""
    found = [word for word in set(claimed) if word in solution or not solution.complete]
    found_lengths = Counter(map(len, found))
    return {
        "score": sum(map(solution.rules.points, found)),
        "count": len(found),
        "lengths": [
            {"length": length, "found": found_lengths[length], "total": total}
            for length, total in sorted(Counter(map(len, solution.words)).items())
        ],
    }


def missed(solution: Solution, claimed: Iterable[str], common: Container[str]) -> list[str]:
    """The words not claimed: common ones first, and the longest first among those."""
    words = set(solution.words).difference(claimed)
    return sorted(words, key=lambda word: (word not in common, -len(word), word))


def hint(
    solution: Solution, claimed: Iterable[str], common: Container[str], number: int
) -> dict[str, Any] | None:
    """How a missed word starts, and its length. Each `number` points to another word."""
    words = missed(solution, claimed, common)
    easy = [word for word in words if word in common] or words
    if not easy:
        return None
    word = easy[number % len(easy)]
    return {
        "start": word[: max(1, len(word) // 3)],
        "length": len(word),
        "tile": solution.path(word)[0],
    }
