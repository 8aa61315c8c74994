"""A Patricia tree: a trie in which every chain of only children is one labelled edge.

The words sit in one sorted list, where those with a common prefix are neighbours. A node is
therefore a range of that list, found by bisection when a search first enters it. Building the
tree costs a sort, and only the parts in use ever take memory.

To go down the tree, start at `tree.root`, and use `child` for one letter or `expand` for all.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any, Self

from ..model.errors import WordListError
from ..model.language import is_letters

# A node keeps its children in a row of slots, and a letter's code is the number of its slot.
NO_LETTER = 0
"""This slot is always empty."""
OTHER = 1
"""The code that all rare letters share. This slot always holds ASK."""
BIT = [1 << code for code in range(30)]
"""A set of letters is the sum of their codes' bits. Python is quickest with up to 30 bits."""
ANY_LETTER = sum(BIT)
_SAMPLE_WORDS = 500


class Node:
    """The words `tree.words[start:stop]`, which begin with `prefix`, and the edge to them."""

    __slots__ = (
        "children", "depth", "label", "next", "prefix", "second", "slots", "start", "stop", "word"
    )  # fmt: skip
    start: int
    stop: int
    prefix: str
    depth: int
    """The length of `prefix`."""
    word: str | None
    """Set if a word ends here."""
    label: str
    """The letters on the edge from the parent."""
    second: int | None
    """The edge's second letter, as a set. None if the edge has only one letter."""
    next: int
    """The set of letters that can follow `prefix`."""
    slots: list["Node | None"]
    """By a letter's code: the child whose edge begins with it, None, or ASK."""
    children: tuple["Node", ...] | None
    """All of them, in order. None until the tree's `expand` has been asked."""


ASK = Node()
"""In a slot, this says: the child is not built yet, or its letter is rare, so ask the tree."""
ASK.second = ANY_LETTER  # which keeps it out of a walk's quickest case


class PatriciaTree:
    """An immutable set of strings with sorted iteration and prefix queries."""

    # Not for visitors: only a program can give other things than strings.
    def __init__(self, words: Iterable[str] = ()) -> None:
        if isinstance(words, str | bytes) or not isinstance(words, Iterable):
            raise WordListError(f"Give the words as a list of strings, not {type(words).__name__}.")
        entries = list(words)
        for word in entries:
            if not isinstance(word, str):
                raise WordListError(f"Every word must be a string, but one is {word!r}.")
        entries.sort()
        self._adopt(list(dict.fromkeys(entries)))

    @classmethod
    def from_sorted(cls, words: list[str]) -> Self:
        """Adopt a list that is already sorted and free of duplicates."""
        tree = cls.__new__(cls)
        tree._adopt(words)
        return tree

    def _adopt(self, words: list[str]) -> None:
        self.words = words
        sample = Counter("".join(words[:: len(words) // _SAMPLE_WORDS + 1]))
        commonest = (letter for letter, _ in sample.most_common() if is_letters(letter))
        self.codes = dict(zip(commonest, range(OTHER + 1, len(BIT)), strict=False))
        """For the commonest letters. Any other has the code OTHER."""
        self._no_children: list[Node | None] = [None, ASK, *[None] * len(self.codes)]
        self.forget()

    def forget(self) -> None:
        """Free the nodes built so far. They are built again when needed."""
        self.nodes_built = 0
        self._sets: dict[int, int] = {}
        """Nodes share their equal sets of letters, which are then quicker to reach."""
        self.root = self._node(0, len(self.words), "", "")

    def __getstate__(self) -> dict[str, Any]:
        # Nodes can be built again, and a long chain of them is too deep for pickle.
        return {**vars(self), "root": None, "_no_children": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._adopt(self.words)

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

    def find(self, prefix: str, below: Node | None = None) -> Node | None:
        """The node at which, or on the edge to which, `prefix` ends. None if no word has it.

        The descent can start `below` a node that was found for a beginning of `prefix`.
        """
        node: Node | None = below or self.root
        while node and node.depth < len(prefix):
            node = self.child(node, prefix[node.depth])
        # Only the letters at forks have been compared.
        return node if node and node.prefix.startswith(prefix) else None

    def onward(self, node: Node, depth: int) -> tuple[Node, ...]:
        """The nodes to which one more letter leads: within an edge, only the edge's own."""
        return (node,) if depth < node.depth else self.expand(node)

    def child(self, node: Node, letter: str) -> Node | None:
        """The child of `node` whose edge begins with `letter`."""
        code = self.codes.get(letter, OTHER)
        if code == OTHER:
            children = self.expand(node)
            at = bisect_left(children, letter, key=attrgetter("label"))
            return children[at] if at < len(children) and children[at].label[0] == letter else None
        child = node.slots[code]
        return self.build_child(node, letter) if child is ASK else child

    def expand(self, node: Node) -> tuple[Node, ...]:
        """The children of `node`, in order."""
        if node.children is None:
            children = []
            start = node.start + (node.word is not None)
            while start < node.stop:
                letter = self.words[start][node.depth]
                child = node.slots[self.codes.get(letter, OTHER)]
                if child is None or child is ASK:
                    child = self.build_child(node, letter, start)
                children.append(child)
                start = child.stop
            node.children = tuple(children)
        return node.children

    def build_child(self, parent: Node, letter: str, start: int | None = None) -> Node:
        """Some word must go on from `parent` with `letter`. Give the first one's index if known."""
        words, fork, stop = self.words, parent.depth, parent.stop
        if start is None:
            start = bisect_left(words, parent.prefix + letter, parent.start, stop)
        if words[stop - 1][fork] != letter:
            stop = bisect_left(words, parent.prefix + chr(ord(letter) + 1), start + 1, stop)
        # What the first and last word of a sorted range share, all of its words share.
        prefix, last = words[start], words[stop - 1]
        if last is not prefix and not last.startswith(prefix):
            shared = fork + 1
            while prefix[shared] == last[shared]:
                shared += 1
            prefix = prefix[:shared]
        child = self._node(start, stop, prefix, prefix[fork:])
        if letter in self.codes:
            parent.slots[self.codes[letter]] = child
        return child

    def _node(self, start: int, stop: int, prefix: str, label: str) -> Node:
        words, codes = self.words, self.codes
        self.nodes_built += 1
        node = Node()  # first solves spend most of their time here, so there is no `__init__`
        node.start, node.stop = start, stop
        node.prefix, node.label = prefix, label
        node.depth = depth = len(prefix)
        node.word = None
        if start < stop and words[start] == prefix:
            node.word = prefix
            start += 1
        letters = 0
        if start == stop:
            node.children, node.slots = (), self._no_children
        else:
            node.children = None
            node.slots = slots = self._no_children.copy()
            last_letter = words[stop - 1][depth]
            while True:  # from the first word of one child to that of the next
                letter = words[start][depth]
                code = codes.get(letter, OTHER)
                slots[code] = ASK
                letters |= BIT[code]
                if letter == last_letter:
                    break
                start += 1
                if words[start][depth] == letter:
                    start = bisect_left(words, prefix + chr(ord(letter) + 1), start + 1, stop)
        node.second = BIT[codes.get(label[1], OTHER)] if len(label) > 1 else None
        node.next = self._sets.setdefault(letters, letters)
        return node
