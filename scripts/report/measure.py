"""Runs the report's experiment, in about 15 minutes. Use an otherwise idle machine."""

import gc
import os
import platform
import sys
from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from typing import Any

from boggle import Dictionary, load_dictionary
from boggle.search.grid import Grid
from boggle.search.plain import explore

from . import SIZES, Rows, save
from .paths import all_paths
from .switches import PlainTrie
from .timing import boards, timed, with_every_node

ROUNDS = 16
TILES_IN_A_ROUND = {"walk_4": 16_000, "walk_8": 4_000, "sweep_4": 500, "sweep_8": 200}
LARGEST = {"sweep_4": 512}
OCCURRENCES_SIDE, OCCURRENCES_BOARDS = 16, 100

Samples = list[dict[str, float]]


def summary(samples: Samples) -> dict[str, Any]:
    row: dict[str, Any] = {"boards": len(samples)}
    for measure in samples[0]:
        values = [sample[measure] for sample in samples]
        row[f"{measure}_mean"] = float(f"{fmean(values):.7g}")
        row[f"{measure}_sd"] = float(f"{stdev(values):.4g}")
    return row


def run_sizes(words: Dictionary) -> dict[str, Rows]:
    """Each round takes the sizes in a new order, so that a slow minute favours none of them."""
    rounds: dict[str, dict[int, list[Samples]]] = defaultdict(lambda: defaultdict(list))
    for number in range(ROUNDS):
        print(f"Round {number + 1} of {ROUNDS}", file=sys.stderr)
        for run, tiles in TILES_IN_A_ROUND.items():
            strategy, _, neighbours = run.partition("_")
            sides = [side for side in SIZES[int(neighbours)] if side <= LARGEST.get(run, side)]
            for side in Random(number).sample(sides, len(sides)):
                cases = boards(side, max(1, tiles // side**2), number)
                rounds[run][side].append(timed(cases, int(neighbours), words, strategy))
    return {run: [row_for(*each) for each in sorted(rounds[run].items())] for run in rounds}


def row_for(side: int, rounds: list[Samples]) -> dict[str, Any]:
    row = {"k": side, **summary([sample for samples in rounds for sample in samples])}
    for measure in ("seconds", "steps", "words"):
        means = (fmean(sample[measure] for sample in samples) for samples in rounds)
        row[f"{measure}_by_round"] = [float(f"{mean:.6g}") for mean in means]
    return row


def occurrences(words: Dictionary) -> dict[str, Any]:
    """How many paths spell a word, and how many different words that makes."""
    samples: Samples = []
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
        "occurrences": occurrences(words),
        "all_paths": {
            str(count): [all_paths(side, count) for side in range(1, largest + 1)]
            for count, largest in ((4, 5), (8, 4))
        },
    }
    save("results", results)


if __name__ == "__main__":
    main()
