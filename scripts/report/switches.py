"""What each optimisation is worth: one program, on the same boards, with it and without."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from math import inf
from statistics import median
from string import ascii_lowercase
from types import ModuleType
from unittest.mock import patch

from benchmarks.search import race
from boggle import Board, Dictionary, load_dictionary
from boggle.search import bitboard, tiles, walk
from boggle.words.patricia import ANY_LETTER, Node

from . import save
from .timing import boards, solved, with_every_node

ROUNDS = 5
Run = Callable[[Board], object]


class Unpruned(Dictionary):
    """A tree that never tells a search that it has reached a dead end."""

    def find(self, prefix: str, below: Node | None = None) -> Node:
        return super().find(prefix, below) or below or self.root


class PlainTrie(Dictionary):
    """The same tree, but with a node for every letter."""

    def _node(self, start: int, stop: int, prefix: str, label: str) -> Node:
        return super()._node(start, stop, prefix.removesuffix(label[1:]), label[:1])


def blindly(run: Run) -> Run:
    """Tiles are told that every letter is around, so the walk goes on wherever a word does."""

    def look_around(some: list[tiles.Tile]) -> None:
        for tile in some:
            tile.around = ANY_LETTER

    return setting(tiles, "look_around", look_around, run)


def effect(without: Run, with_it: Run, cases: list[Board]) -> dict[str, float]:
    """Median seconds a board, and the least and the greatest gain of a round."""
    times = race(lambda: list(map(without, cases)), lambda: list(map(with_it, cases)), ROUNDS)
    gains = [slow / quick for slow, quick in times]
    slow, quick = (median(column) / len(cases) for column in zip(*times, strict=True))
    found = {"without": slow, "with": quick, "least": min(gains), "most": max(gains)}
    return {name: float(f"{value:.5g}") for name, value in found.items()}


def search(words: Dictionary, strategy: str, neighbours: int = 4) -> Run:
    return lambda board: solved(board, neighbours, words, strategy).words


def setting(module: ModuleType, name: str, value: object, run: Run) -> Run:
    def changed(board: Board) -> object:
        with patch.object(module, name, value):
            return run(board)

    return changed


def switches(tree: Dictionary) -> dict[str, dict[str, float]]:
    """`tree` has every node built."""

    def whole_tree(kind: type[Dictionary], _board: Board) -> int:
        return len(with_every_node(kind.from_sorted(tree.words)))

    def first_solve(is_lazy: bool, board: Board) -> object:
        new = Dictionary.from_sorted(tree.words)
        return search(new if is_lazy else with_every_node(new), "walk")(board)

    def with_paths(board: Board) -> list[str]:
        solution = solved(board, 4, tree, "walk")
        return [word for word in solution.words if solution.path(word)]

    trie = with_every_node(PlainTrie.from_sorted(tree.words))
    unpruned = with_every_node(Unpruned.from_sorted(tree.words))
    stems = load_dictionary(["a" * 8 + a + b for a, b in product(ascii_lowercase, repeat=2)])
    plain, sweep, hostile = search(tree, "plain"), search(tree, "sweep"), search(stems, "walk", 8)
    small, medium, large = boards(4, 3, "switch"), boards(32, 2, "switch"), boards(256, 1, "switch")
    return {
        "pruning": effect(search(unpruned, "plain"), plain, small),
        "compression_build": effect(
            partial(whole_tree, PlainTrie), partial(whole_tree, Dictionary), small[:1]
        ),
        "compression_search": effect(search(trie, "walk"), search(tree, "walk"), medium),
        "lazy_tree": effect(partial(first_solve, False), partial(first_solve, True), small[:1]),
        "look_ahead": effect(blindly(search(tree, "walk")), search(tree, "walk"), medium),
        "pairs": effect(setting(bitboard, "MAX_BITS_FOR_PAIRS", 0, sweep), sweep, large),
        "lazy_paths": effect(with_paths, search(tree, "walk"), medium),
        "hand_over": effect(
            setting(walk, "PATIENCE", inf, hostile), hostile, [Board(("a",) * 16, 4)]
        ),
    }


if __name__ == "__main__":
    dictionary = with_every_node(load_dictionary(sys.argv[1]))
    gc.freeze()
    save("switches", switches(dictionary))
