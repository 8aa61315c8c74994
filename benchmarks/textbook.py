"""The baseline: a nested-dict trie, a visited array, and neighbour lists made beforehand.

It tests a letter before calling, leaves short words out of its trie, and is handed tiles
that need no reading, so it is as quick as this design gets.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

Trie = dict[str, Any]


def load_trie(path: Path) -> Trie:
    trie: Trie = {}
    for word in path.read_text().lower().split():
        if len(word) >= 3:
            node = trie
            for letter in word:
                child = node.get(letter)
                if child is None:
                    child = node[letter] = {}
                node = child
            node[""] = word
    return trie


def find_words(tiles: Sequence[str], neighbours: list[list[int]], trie: Trie) -> list[str]:
    visited = [False] * len(tiles)
    found = set()

    def visit(tile: int, node: Trie) -> None:
        if "" in node:
            found.add(node[""])
        visited[tile] = True
        for other in neighbours[tile]:
            if not visited[other] and tiles[other] in node:
                visit(other, node[tiles[other]])
        visited[tile] = False

    for tile, letter in enumerate(tiles):
        if letter in trie:
            visit(tile, trie[letter])
    return sorted(found)


def find_words_with_blanks(
    tiles: Sequence[str], neighbours: list[list[int]], trie: Trie
) -> list[str]:
    """The same, where ? is any letter. It is kept apart so that other boards do not pay for it."""
    visited = [False] * len(tiles)
    found = set()

    def visit(tile: int, node: Trie) -> None:
        if "" in node:
            found.add(node[""])
        visited[tile] = True
        for other in neighbours[tile]:
            if not visited[other]:
                if tiles[other] in node:
                    visit(other, node[tiles[other]])
                elif tiles[other] == "?":
                    for letter, child in node.items():
                        if letter:
                            visit(other, child)
        visited[tile] = False

    for tile, text in enumerate(tiles):
        for letter in trie if text == "?" else trie.keys() & {text}:
            visit(tile, trie[letter])
    return sorted(found)
