"""Runs the report's experiment, in about two minutes. Use an otherwise idle machine."""

import gc
import os
import platform
import sys
from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from typing import Any

from boggle import Board, Dictionary, load_dictionary
from boggle.search.grid import Grid
from boggle.search.plain import explore

from . import SIZES, Rows, save
from .paths import all_paths
from .switches import PlainTrie, switches
from .timing import boards, solved, timed, with_every_node

ROUNDS = 3
TILES_IN_A_ROUND = {"plain": 2_000, "walk": 10_000, "sweep": 500}
PLAIN_UP_TO = 64
OCCURRENCES_SIDE, OCCURRENCES_BOARDS = 16, 100


def summary(samples: list[dict[str, float]]) -> dict[str, Any]:
    row: dict[str, Any] = {"boards": len(samples)}
    for measure in samples[0]:
        values = [sample[measure] for sample in samples]
        row[f"{measure}_mean"] = float(f"{fmean(values):.7g}")
        row[f"{measure}_sd"] = float(f"{stdev(values):.4g}")
    return row


def run_sizes(words: Dictionary) -> dict[str, Rows]:
    """Each round takes the sizes in a new order, so that a slow minute favours none of them."""
    samples: dict[str, dict[int, list[dict[str, float]]]] = defaultdict(lambda: defaultdict(list))
    shapes = [(neighbours, side) for neighbours, sides in SIZES.items() for side in sides]
    for number in range(ROUNDS):
        print(f"Round {number + 1} of {ROUNDS}", file=sys.stderr)
        for neighbours, side in Random(number).sample(shapes, len(shapes)):
            # Which tiles touch is worked out once for each shape. A board of holes sees to that.
            solved(Board((".",) * side**2, side), neighbours, words, "walk")
            for strategy, tiles in TILES_IN_A_ROUND.items():
                if strategy == "plain" and (side > PLAIN_UP_TO or neighbours == 8):
                    continue
                for board in boards(side, max(1, tiles // side**2), number):
                    seconds, solution = timed(board, neighbours, words, strategy)
                    if solution.findings.strategy != strategy:
                        sys.exit(f"The {strategy} handed over a board of side {side}.")
                    steps, found = solution.findings.steps, len(solution.words)
                    sample = {"seconds": seconds, "steps": steps, "words": found}
                    samples[f"{strategy}_{neighbours}"][side].append(sample)
    return {
        name: [{"k": side, **summary(run[side])} for side in sorted(run)]
        for name, run in sorted(samples.items())
    }


def occurrences(words: Dictionary) -> dict[str, Any]:
    """How many paths spell a word, and how many different words that makes."""
    samples: list[dict[str, float]] = []
    for board in boards(OCCURRENCES_SIDE, OCCURRENCES_BOARDS, "occurrences"):
        steps = explore(words, Grid(board.tiles, board.width, 4))
        found = [step.prefix for step in steps if step.outcome == "word" and len(step.path) >= 3]
        samples.append({"occurrences": len(found), "words": len(set(found))})
    return {"k": OCCURRENCES_SIDE, **summary(samples)}


def describe(words: Dictionary) -> dict[str, Any]:
    return {
        "name": words.name,
        "words": len(words),
        "findable": sum(len(word) >= 3 for word in words),
        "longest": len(words.longest),
        "nodes": with_every_node(words).nodes_built,
        "trie_nodes": with_every_node(PlainTrie.from_sorted(words.words)).nodes_built,
    }


def main() -> None:
    words = with_every_node(load_dictionary(sys.argv[1]))
    gc.freeze()  # or a collection during some solve would go through every node
    python = f"CPython {platform.python_version()}"
    results = {
        "machine": f"{python}, {platform.machine()}, {os.cpu_count()} cores",
        "dictionary": describe(words),
        "runs": run_sizes(words),
        "switches": switches(words),
        "occurrences": occurrences(words),
        "all_paths": {
            str(count): [all_paths(side, count) for side in range(1, largest + 1)]
            for count, largest in ((4, 5), (8, 4))
        },
    }
    save("results", results)


if __name__ == "__main__":
    main()
