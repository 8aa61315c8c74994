"""A Patricia tree: a trie in which every chain of only children is one labelled edge.

The words sit in one sorted list, where those with a common prefix are neighbours. A node is
therefore a range of that list, and its children are found by bisection when a search first
reaches it. Building the tree costs a sort, and only the parts in use ever take memory.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from sys import intern
from typing import Self

from ..model.errors import WordListError

NO_LETTER = 0
"""The code of a letter that no word has. It indexes an empty slot in every `Node.row`."""

# Commonest first: low codes keep most masks short, and a row's busy slots in one cache line.
_A_TO_Z = "esiarntolcdupmghbyfvkwzxjq"

# Above this many words nearly any two letters can follow, so listing them gains nothing.
_LOOKAHEAD_WORDS = 300


class _HotFields:
    """What the walk reads at every step. A base class keeps these in one cache line."""

    __slots__ = ("ahead", "row", "tail", "word")


class Node(_HotFields):
    """The words `tree.words[start:stop]`, which share their first `depth` letters.

    The edge from the parent is one letter, then `tail`. `word` is set if a word ends here.
    `children`, `row` and `ahead` are filled in by the tree's `expand` and `index`.
    """

    __slots__ = ("children", "depth", "start", "stop")

    def __init__(self, tail: str, depth: int, word: str | None, start: int, stop: int) -> None:
        self.tail = tail
        self.depth = depth
        self.word = word
        self.start = start
        self.stop = stop
        self.children: tuple[Node, ...] | None = () if word and stop - start == 1 else None
        self.row: tuple[Node | None, ...] | None = None
        self.ahead = 0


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
        self._shared_masks: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: object) -> bool:
        node = self._find(word) if isinstance(word, str) else None
        return node is not None and node.word == word

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self):,} words>"

    @cached_property
    def longest(self) -> str:
        """The first of the longest words."""
        return max(self.words, key=len, default="")

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts with `prefix`."""
        return bool(self.words) and self._find(prefix) is not None

    def with_prefix(self, prefix: str) -> list[str]:
        """The words that start with `prefix`, sorted."""
        node = self._find(prefix)
        return self.words[node.start : node.stop] if node else []

    def _find(self, prefix: str) -> Node | None:
        node = self.root
        while node.depth < len(prefix):
            for child in self.expand(node):
                if self.words[child.start].startswith(prefix[: child.depth]):
                    break
            else:
                return None
            node = child
        return node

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
            if last.startswith(first):
                word, shared = first, len(first)
            else:
                word, shared = None, depth + 1
                while first[shared] == last[shared]:
                    shared += 1
            children.append(Node(intern(first[depth + 1 : shared]), shared, word, start, stop))
            start = stop
        self.nodes_built += len(children)
        node.children = tuple(children)
        return node.children

    @cached_property
    def codes(self) -> dict[str, int]:
        """A number from 1 for each letter that the words use."""
        text = "".join(self.words)
        # Deleting a to z in C is several times quicker than making a set of every character.
        others = text.encode(errors="surrogatepass").translate(None, _A_TO_Z.encode())
        letters = [letter for letter in _A_TO_Z if letter in text]
        letters += sorted(set(others.decode(errors="surrogatepass")))
        return {letter: code for code, letter in enumerate(letters, 1)}

    @cached_property
    def pair_shifts(self) -> list[int]:
        """For each code a, where the bits for the letter pairs that start with a begin.

        Bit `pair_shifts[a] + b` stands for a then b; with b = 0, for a then the word's end.
        """
        width = len(self.codes) + 1
        return [0, *range(0, width * (width - 1), width)]

    @cached_property
    def _pair_bits(self) -> dict[str, int]:
        followers = {"": NO_LETTER, **self.codes}
        bits = {"": 0}
        for first, code in self.codes.items():
            for second, follower in followers.items():
                bits[first + second] = 1 << self.pair_shifts[code] + follower
        return bits

    def index(self, node: Node) -> tuple[Node | None, ...]:
        """The children of `node` by letter code, for alphabets of a few dozen letters.

        Each child gets `ahead`: the bits of the letter pairs that can follow its first letter.
        """
        codes, pair_bits, depth = self.codes, self._pair_bits, node.depth + 1
        words = self.words
        row: list[Node | None] = [None] * (len(codes) + 1)
        for child in self.expand(node):
            row[codes[words[child.start][depth - 1]]] = child
            if child.children == () or child.depth > depth + 1:
                child.ahead = pair_bits[child.tail[:2]]
            elif child.stop - child.start > _LOOKAHEAD_WORDS:
                child.ahead = (1 << len(row) ** 2) - 1
            else:
                pairs = {word[depth : depth + 2] for word in words[child.start : child.stop]}
                ahead = sum(map(pair_bits.__getitem__, pairs))
                child.ahead = self._shared_masks.setdefault(ahead, ahead)
        node.row = tuple(row)
        return node.row
