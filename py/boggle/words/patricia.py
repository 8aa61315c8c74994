"""A Patricia tree: a trie in which every chain of only children is one labelled edge.

The words sit in one sorted list, where those with a common prefix are neighbours. A node is
therefore a range of that list, and its children are found by bisection when a search first
reaches it. Building the tree costs a sort, and only the parts in use ever take memory.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import Any, Self

from ..model.errors import WordListError


class Node:
    """The words `tree.words[start:stop]`, which share their first `depth` letters.

    `label` is the edge from the parent, and `word` is set if a word ends here. `children` is
    None until the tree's `expand` has been asked for them.
    """

    __slots__ = ("children", "depth", "label", "start", "stop", "word")

    def __init__(self, label: str, depth: int, word: str | None, start: int, stop: int) -> None:
        self.label = label
        self.depth = depth
        self.word = word
        self.start = start
        self.stop = stop
        self.children: tuple[Node, ...] | None = () if word and stop - start == 1 else None


class PatriciaTree:
    """An immutable set of strings with sorted iteration and prefix queries."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise WordListError(f"Give the words as a list of strings, not {type(words).__name__}.")
        entries = list(words)
        for word in entries:
            if not isinstance(word, str):
                raise WordListError(f"Every word must be a string, but one is {word!r}.")
        entries.sort()
        self.words = list(dict.fromkeys(entries))
        self.forget()

    @classmethod
    def from_sorted(cls, words: list[str]) -> Self:
        """Adopt a list that is already sorted and free of duplicates."""
        tree = cls()
        tree.words = words
        tree.forget()
        return tree

    def forget(self) -> None:
        """Free the nodes built so far. They are built again when needed."""
        empty_word = "" if self.words and not self.words[0] else None
        self.root = Node("", 0, empty_word, 0, len(self.words))
        self.nodes_built = 1
        self.derived: dict[object, Any] = {}
        """What searches have worked out from the nodes, to be forgotten with them."""

    def __getstate__(self) -> dict[str, Any]:
        # Nodes can be built again, and a long chain of them is too deep for pickle.
        return {**vars(self), "root": None, "derived": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.forget()

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        node = self.find(word) if isinstance(word, str) else None
        return node is not None and node.word == word

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self):,} words>"

    @cached_property
    def longest(self) -> str:
        """The first of the longest words."""
        return max(self.words, key=len, default="")

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts with `prefix`."""
        return bool(self.words) and self.find(prefix) is not None

    def with_prefix(self, prefix: str) -> list[str]:
        """The words that start with `prefix`, sorted."""
        node = self.find(prefix)
        return self.words[node.start : node.stop] if node else []

    def find(self, prefix: str, node: Node | None = None) -> Node | None:
        """The node at which, or on the edge to which, `prefix` ends. None if no word has it.

        The descent can start from a `node` that was found for a beginning of `prefix`.
        """
        node = node or self.root
        while node.depth < len(prefix):
            for child in self.expand(node):
                if child.label[0] == prefix[node.depth]:
                    break
            else:
                return None
            node = child
        # Only the letters at forks have been compared. One word of the node settles the rest.
        return node if not prefix or self.words[node.start].startswith(prefix) else None

    def next_letters(self, node: Node, depth: int) -> list[str]:
        """The letters that can follow the first `depth` letters on the way to `node`."""
        return [self.words[each.start][depth] for each in self.onward(node, depth)]

    def onward(self, node: Node, depth: int) -> tuple[Node, ...]:
        """The nodes to which one more letter leads: within an edge, only the edge's own."""
        return (node,) if depth < node.depth else self.expand(node)

    def expand(self, node: Node) -> tuple[Node, ...]:
        """The children of `node`, in order."""
        if node.children is not None:
            return node.children
        words, depth = self.words, node.depth
        next_letter = itemgetter(depth)
        children = []
        start, end = node.start + (node.word is not None), node.stop
        while start < end:
            first = words[start]
            stop = bisect_right(words, first[depth], start + 1, end, key=next_letter)
            # What the first and last word of a sorted range share, all of its words share.
            last = words[stop - 1]
            if last is first or last.startswith(first):
                word, shared = first, len(first)
            else:
                word, shared = None, depth + 1
                while first[shared] == last[shared]:
                    shared += 1
            children.append(Node(first[depth:shared], shared, word, start, stop))
            start = stop
        self.nodes_built += len(children)
        node.children = tuple(children)
        return node.children
