"""Runs the report's experiment. Use an otherwise idle machine."""

import gc
import os
import platform
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter
from typing import Any

from benchmarks import textbook
from boggle import Board, Dictionary, Search, get_rules, load_dictionary, solve
from boggle.lab.experiment import Experiment
from boggle.making.generate import random_board
from boggle.model.pausing import finish
from boggle.search.grid import adjacency
from boggle.words.patricia import Node

from . import SIZES, save
from .paths import all_paths

RULES = {count: get_rules("orthogonal", neighbours=count) for count in (4, 8)}


def boards_for(side: int) -> int:
    return max(3, min(2000, 100_000 // side**2))


def run_sizes(words: Dictionary, neighbours: int, strategy: str) -> list[dict[str, Any]]:
    rows = []
    for side in SIZES:
        print(f"{neighbours} neighbours, {strategy}, k = {side}", file=sys.stderr)
        count = boards_for(side) if strategy == "walk" else max(3, boards_for(side) // 10)
        experiment = Experiment([side], count, RULES[neighbours], words, 0, strategy)
        for _ in experiment.steps():
            pass
        rows += experiment.rows
    return rows


def effect(without: Callable[[], object], with_it: Callable[[], object]) -> dict[str, float]:
    """Median seconds of each, run in turn, after checking that they agree."""
    if without() != with_it():
        sys.exit("An optimisation changed the result.")
    times: dict[str, list[float]] = {"without": [], "with": []}
    for _ in range(5):
        for name, run in (("without", without), ("with", with_it)):
            gc.collect()
            start = perf_counter()
            run()
            times[name].append(perf_counter() - start)
    return {name: round(median(seconds), 6) for name, seconds in times.items()}


def try_every_path(board: Board, words: set[str]) -> list[str]:
    links, found = adjacency(board.height, board.width, 4), set()

    def extend(text: str, path: list[int]) -> None:
        if len(text) >= 3 and text in words:
            found.add(text)
        for tile in links[path[-1]]:
            if tile not in path:
                extend(text + board.tiles[tile], [*path, tile])

    for tile, letter in enumerate(board.tiles):
        extend(letter, [tile])
    return sorted(found)


class WithoutLookAhead(Dictionary):
    def index(self, node: Node) -> tuple[Node | None, ...]:
        row = super().index(node)
        for child in filter(None, row):
            child.ahead = -1 if child.tail or child.children != () else 0
        return row


def optimisations(words: Dictionary, scratch: Path) -> dict[str, dict[str, float]]:
    def using(tree: Dictionary, board: Board, neighbours: int, strategy: str) -> list[str]:
        return finish(Search(board, RULES[neighbours], tree, strategy).steps()).words

    def plain(board: Board, neighbours: int, trie: textbook.Trie) -> list[str]:
        return textbook.find_words(
            board.tiles, adjacency(board.height, board.width, neighbours), trie
        )

    def with_paths(board: Board) -> list[str]:
        return [entry["word"] for entry in solve(board, RULES[4], words).to_dict()["words"]]

    small, medium, large = (random_board((side, side), Random(0)) for side in (4, 32, 256))
    listed, stems = scratch / "words.txt", scratch / "stems.txt"
    listed.write_text("\n".join(words))
    stems.write_text("\n".join("a" * 8 + a + b for a, b in product(ascii_lowercase, repeat=2)))
    word_set = set(words)
    blind, same = WithoutLookAhead.from_sorted(words.words), Board(("a",) * 16, 4)
    return {
        "pruning": effect(
            lambda: try_every_path(small, word_set), lambda: using(words, small, 4, "walk")
        ),
        "lazy_tree": effect(
            lambda: plain(small, 4, textbook.load_trie(listed)),
            lambda: using(load_dictionary(listed), small, 4, "walk"),
        ),
        **{
            f"look_ahead_{count}": effect(
                partial(using, blind, medium, count, "walk"),
                partial(using, words, medium, count, "walk"),
            )
            for count in RULES
        },
        **{
            f"sweep_{count}": effect(
                partial(using, words, large, count, "walk"),
                partial(using, words, large, count, "sweep"),
            )
            for count in RULES
        },
        "lazy_paths": effect(lambda: with_paths(medium), lambda: using(words, medium, 4, "auto")),
        "hand_over": effect(
            lambda: plain(same, 8, textbook.load_trie(stems)),
            lambda: using(load_dictionary(stems), same, 8, "auto"),
        ),
    }


def describe(words: Dictionary) -> dict[str, Any]:
    pending = [words.root]
    while pending:
        pending += words.expand(pending.pop())
    return {
        "name": words.name,
        "words": len(words),
        "findable": sum(len(word) >= 3 for word in words),
        "longest": len(words.longest),
        "nodes": words.nodes_built,
        "prefixes": len({word[:end] for word in words for end in range(len(word) + 1)}),
    }


def main() -> None:
    words = load_dictionary(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        effects = optimisations(words, Path(scratch))
    python = f"CPython {platform.python_version()}"
    results = {
        "machine": f"{python}, {platform.machine()}, {os.cpu_count()} cores",
        "optimisations": effects,
        "runs": {f"{s}_{n}": run_sizes(words, n, s) for n in RULES for s in ("walk", "sweep")},
        "dictionary": describe(words),
        "all_paths": {
            str(count): [all_paths(side, count) for side in range(1, largest + 1)]
            for count, largest in ((4, 5), (8, 4))
        },
    }
    save("results", results)


if __name__ == "__main__":
    main()
