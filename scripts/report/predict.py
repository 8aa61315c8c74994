"""The hypothesis in numbers, from the letter weights and the word list. It solves no board."""

import sys
from collections import defaultdict
from math import exp, prod

from boggle import Dictionary, load_dictionary
from boggle.model.language import ENGLISH
from boggle.search.tables import LOOK_AHEAD_WORDS
from boggle.words.patricia import Node

from . import SIZES, save
from .paths import paths_by_length

_TOTAL_WEIGHT = sum(weight for _, weight in ENGLISH.weights)
SHARES = {letter: weight / _TOTAL_WEIGHT for letter, weight in ENGLISH.weights}
ENDLESS_SIDE = 1_000_000


def chance(text: str) -> float:
    """That a given path of tiles spells `text`."""
    return prod(SHARES[letter] for letter in text)


def look_ahead_passes(words: list[str], prefix: str, neighbours: int) -> float:
    """The chance that the next two letters of one of `words` lie beside the end of `prefix`.

    The tiles around are taken to be independent, except those that the prefix itself fixes.
    """
    seconds: dict[str, set[str]] = defaultdict(set)
    for rest in filter(None, (word[len(prefix) :] for word in words)):
        seconds[rest[0]].add(rest[1:2])

    def passes_on(first: str, known: str) -> float:
        if seconds[first] & {"", *known}:
            return 1
        return 1 - (1 - sum(map(SHARES.__getitem__, seconds[first]))) ** (neighbours - len(known))

    one_new_tile = sum(SHARES[first] * passes_on(first, prefix[-1]) for first in list(seconds))
    if len(prefix) == 1:
        return 1 - (1 - one_new_tile) ** neighbours
    previous_tile = passes_on(prefix[-2], prefix[-1] + prefix[-3:-2])
    return 1 - (1 - previous_tile) * (1 - one_new_tile) ** (neighbours - 1)


def weigh_prefixes(tree: Dictionary, neighbours: int) -> tuple[list[float], list[float]]:
    """By length: the chance that a path spells a prefix, and that the walk takes a step on it."""
    prefixes, steps = ([0.0] * (len(tree.longest) + 1) for _ in range(2))

    def visit(node: Node) -> None:
        for child in tree.expand(node):
            words = tree.words[child.start : child.stop]
            for length in range(node.depth + 1, child.depth + 1):
                prefix = words[0][:length]
                prefixes[length] += chance(prefix)
                if neighbours == 4 or len(words) > LOOK_AHEAD_WORDS:
                    steps[length] += chance(prefix)
                else:
                    steps[length] += chance(prefix) * look_ahead_passes(words, prefix, neighbours)
            visit(child)

    visit(tree.root)
    return prefixes, steps


def predict(tree: Dictionary, neighbours: int) -> dict[str, object]:
    prefixes, steps = weigh_prefixes(tree, neighbours)
    words = [(len(word), chance(word)) for word in tree if len(word) >= 3]
    rows = []
    for side in SIZES[neighbours]:
        paths = paths_by_length(side, neighbours, len(tree.longest))
        expected = {
            "steps": sum(count * each for count, each in zip(paths, steps, strict=True)),
            "words": sum(1 - exp(-paths[length] * each) for length, each in words),
            "occurrences": sum(paths[length] * each for length, each in words),
        }
        rows.append({"k": side, **{name: round(value, 3) for name, value in expected.items()}})
    paths = paths_by_length(ENDLESS_SIDE, neighbours, len(tree.longest))
    per_tile = [count / ENDLESS_SIDE**2 for count in paths]
    return {
        "prefixes_per_tile": [round(c * p, 6) for c, p in zip(per_tile, prefixes, strict=True)],
        "steps_per_tile": [round(c * s, 6) for c, s in zip(per_tile, steps, strict=True)],
        "rows": rows,
    }


if __name__ == "__main__":
    dictionary = load_dictionary(sys.argv[1])
    save("prediction", {str(count): predict(dictionary, count) for count in (4, 8)})
