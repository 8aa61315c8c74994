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
    if language.umlaut_weights and language.accents != "ignore":
        # German has few short words, and a board that is short of vowels has almost none. So, as
        # with dice, each tile comes from its own slice of the weights, which list vowels first.
        draws = [int((at + random.random()) * totals[-1] / count) for at in range(count)]
        draws.sort(key=lambda _: random.random())
    else:
        draws = [pick(random, totals[-1]) for _ in range(count)]
    return [letters[bisect(totals, draw)] for draw in draws]
