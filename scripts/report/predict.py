"""The hypothesis in numbers, from the letter weights and the word list. It solves no board."""

import sys
from math import exp, prod

from boggle import Dictionary, load_dictionary
from boggle.model.language import ENGLISH
from boggle.words.patricia import Node

from . import SIZES, save
from .paths import paths_by_length

_TOTAL_WEIGHT = sum(weight for _, weight in ENGLISH.weights)
SHARES = {letter: weight / _TOTAL_WEIGHT for letter, weight in ENGLISH.weights}
ENDLESS_SIDE = 1_000_000


def chance(text: str) -> float:
    """That a given path of tiles spells `text`."""
    return prod(SHARES[letter] for letter in text)


def look_ahead_passes(next_letters: set[str], prefix: str, neighbours: int) -> float:
    """The chance that one of `next_letters` is on a tile around the end of `prefix`.

    One of those tiles is the path's last but one. The others are taken to be independent.
    """
    if prefix[-2:-1] in next_letters:
        return 1
    unknown = neighbours - (len(prefix) > 1)
    return 1 - (1 - sum(SHARES[letter] for letter in sorted(next_letters))) ** unknown


def weigh_prefixes(tree: Dictionary, neighbours: int) -> tuple[list[float], list[float]]:
    """By length: the chance that a path spells a prefix, and that the walk takes a step on it."""
    prefixes, steps = ([0.0] * (len(tree.longest) + 1) for _ in range(2))

    def visit(parent: Node) -> None:
        for node in tree.expand(parent):
            for length in range(parent.depth + 1, node.depth + 1):
                prefix = node.prefix[:length]
                next_letters = {each.prefix[length] for each in tree.onward(node, length)}
                passes = look_ahead_passes(next_letters, prefix, neighbours)
                prefixes[length] += chance(prefix)
                steps[length] += chance(prefix) * passes
            visit(node)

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
