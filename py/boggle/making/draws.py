"""Random choices that a seed repeats on every machine and in every version of Python."""

from bisect import bisect
from itertools import accumulate
from random import Random

from ..model.language import Language


def pick(random: Random, count: int) -> int:
    """A number below `count`. Only `random()` is promised to repeat."""
    return int(random.random() * count)


def draw_letters(count: int, random: Random, language: Language) -> list[str]:
    letters = [letter for letter, _ in language.weights]
    totals = list(accumulate(weight for _, weight in language.weights))
    return [letters[bisect(totals, pick(random, totals[-1]))] for _ in range(count)]
