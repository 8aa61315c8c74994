"""What each optimisation is worth: one program, on the same boards, with it and without."""

import sys
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import product
from math import inf
from operator import itemgetter
from statistics import median
from string import ascii_lowercase
from types import ModuleType
from unittest.mock import patch

from benchmarks.search import race
from boggle import Board, Dictionary, load_dictionary
from boggle.search import bitboard, tables, walk
from boggle.words.patricia import Node

from .timing import boards, solved, with_every_node, with_every_table

ROUNDS = 5
Run = Callable[[Board], object]


class Unpruned(Dictionary):
    """A tree that never tells a search that it has reached a dead end."""

    _nowhere = Node("", sys.maxsize, None, 0, 0)

    def find(self, prefix: str, node: Node | None = None) -> Node:
        return (node is not self._nowhere and super().find(prefix, node)) or self._nowhere


class PlainTrie(Dictionary):
    """The same tree, but with a node for every letter."""

    def expand(self, node: Node) -> tuple[Node, ...]:
        if node.children is None:
            words, depth, children = self.words, node.depth, []
            start, next_letter = node.start + (node.word is not None), itemgetter(depth)
            while start < node.stop:
                first = words[start]
                stop = bisect_right(words, first[depth], start + 1, node.stop, key=next_letter)
                word = first if len(first) == depth + 1 else None
                children.append(Node(first[depth], depth + 1, word, start, stop))
                start = stop
            self.nodes_built += len(children)
            node.children = tuple(children)
        return node.children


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
    """`tree` has every node and table built."""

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
    with patch.object(tables, "LOOK_AHEAD_WORDS", 0):
        blind = with_every_table(Dictionary.from_sorted(tree.words))
    stems = load_dictionary(["a" * 8 + a + b for a, b in product(ascii_lowercase, repeat=2)])
    plain, sweep, hostile = search(tree, "plain"), search(tree, "sweep"), search(stems, "walk", 8)
    small, medium, large = boards(4, 3, "switch"), boards(32, 2, "switch"), boards(256, 1, "switch")
    return {
        "pruning": effect(search(unpruned, "plain"), plain, small),
        "compression_build": effect(
            partial(whole_tree, PlainTrie), partial(whole_tree, Dictionary), small[:1]
        ),
        "compression_search": effect(search(trie, "plain"), plain, medium),
        "lazy_tree": effect(partial(first_solve, False), partial(first_solve, True), small[:1]),
        "look_ahead": effect(search(blind, "walk", 8), search(tree, "walk", 8), medium),
        "pairs": effect(setting(bitboard, "MAX_BITS_FOR_PAIRS", 0, sweep), sweep, large),
        "lazy_paths": effect(with_paths, search(tree, "walk"), medium),
        "hand_over": effect(
            setting(walk, "PATIENCE", inf, hostile), hostile, [Board(("a",) * 16, 4)]
        ),
    }
