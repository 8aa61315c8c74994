"""Look-up tables over a Patricia tree, with which a walk takes each letter in one access.

Like the tree's nodes they are made when first reached, and they are kept for later boards.
"""

import re
from itertools import repeat
from operator import itemgetter
from typing import Any, Self

from ..words.patricia import Node, PatriciaTree
from .findings import Findings

NO_LETTER = 0
"""The code of a hole, and of a letter that no word has. Its slot in a row is always empty."""
ANY_LETTER = 1
"""The code of a blank. Its slot in a row holds all the places that the other slots do."""
MAX_ALPHABET = 64

Row = tuple[Any, ...]
"""By a letter's code, the place to which it leads, or None."""

# Commonest first: low codes keep most masks short, and a row's busy slots in one cache line.
_A_TO_Z = "esiarntolcdupmghbyfvkwzxjq"
_needs_only_a_to_z = re.compile(r"[a-z.|-]*").fullmatch

_UNKNOWN = -1
LOOK_AHEAD_WORDS = 300
"""Above this many words nearly any two letters can follow, so listing them gains nothing."""


class Place:
    """A point in the tree, `depth` letters down: at `node`, or on the edge that leads to it."""

    __slots__ = ("ahead", "depth", "node", "row", "word")
    node: Node
    depth: int
    word: str | None
    row: Row | None
    ahead: int


class Tables:
    """The places of one tree, for boards in one alphabet."""

    def __init__(self, tree: PatriciaTree, alphabet: str, shortest: int) -> None:
        self._tree, self._shortest = tree, shortest
        self.codes = {letter: code for code, letter in enumerate(alphabet, ANY_LETTER + 1)}
        self._empty: list[object] = [None] * (len(alphabet) + ANY_LETTER + 1)
        self._dead_end = (None, (), *self._empty[2:])
        self.root = root = Place()
        root.node, root.depth, root.word, root.row, root.ahead = tree.root, 0, None, None, _UNKNOWN

    @classmethod
    def of(cls, tree: PatriciaTree, findings: Findings) -> Self | None:
        """The tables that serve a search, or None if the alphabet is too large for any."""
        grid = findings.grid
        # A to z spares reading the whole list for its letters, which takes longer than a solve.
        is_usual = not grid.literal and _needs_only_a_to_z("".join(grid.tiles)) is not None
        # Most rules have no use for words of two letters, which are found over and over.
        findings.shortest_kept = shortest = 3 if findings.min_length >= 3 else 1
        key = cls, is_usual, grid.literal, shortest
        if key not in tree.derived:
            letters = _A_TO_Z if is_usual else _alphabet_of(tree)
            fits = len(letters) <= MAX_ALPHABET
            tree.derived[key] = cls(tree, letters, shortest) if fits else None
        tables: Self | None = tree.derived[key]
        return tables

    def open(self, place: Place) -> Row:
        """Fill in the row of `place`."""
        words, code_of, depth = self._tree.words, self.codes.get, place.depth
        row, places = self._empty.copy(), []
        for node in self._tree.onward(place.node, depth):
            # First solves spend most of their time here, so there is no call to a constructor.
            onward = row[code_of(words[node.start][depth], NO_LETTER)] = Place()
            onward.node, onward.depth = node, depth + 1
            onward.word = word = node.word if node.depth == depth + 1 >= self._shortest else None
            if word and node.children == ():
                onward.row, onward.ahead = self._dead_end, 0
            else:
                onward.row, onward.ahead = None, _UNKNOWN
            places.append(onward)
        row[NO_LETTER], row[ANY_LETTER] = None, tuple(places)
        place.row = tuple(row)
        return place.row


class LookAheadTables(Tables):
    """Tables that also know which two letters can follow each place.

    A set of pairs is an integer. Bit `shift(a) + b` stands for the codes a then b; with
    b = NO_LETTER, for a and then the end of a word.
    """

    def __init__(self, tree: PatriciaTree, alphabet: str, shortest: int) -> None:
        super().__init__(tree, alphabet, shortest)
        self._bits = {
            first + second: 1 << self.shift(code) + follower
            for first, code in self.codes.items()
            for second, follower in {"": NO_LETTER, **self.codes}.items()
        }
        self._every_pair = sum(self._bits.values())
        self._shared: dict[int, int] = {}
        self.kinds: dict[str, Any] = {}
        """For `cells` to keep what it works out about each kind of tile."""

    def shift(self, code: int) -> int:
        return (code - ANY_LETTER - 1) * len(self._empty)

    def look_ahead(self, place: Place) -> int:
        """The pairs that can follow `place`. Until this is asked, its `ahead` has every bit."""
        if place.ahead == _UNKNOWN:
            node, depth = place.node, place.depth
            if node.stop - node.start > LOOK_AHEAD_WORDS:
                place.ahead = self._every_pair
            else:
                words = self._tree.words[node.start : node.stop]
                pairs = set(map(itemgetter(slice(depth, depth + 2)), words))
                ahead = sum(map(self._bits.get, pairs, repeat(0)))
                place.ahead = self._shared.setdefault(ahead, ahead)
        return place.ahead

    def open(self, place: Place) -> Row:
        self.look_ahead(place)
        return Tables.open(self, place)


def _alphabet_of(tree: PatriciaTree) -> str:
    text = "".join(tree.words)
    # Deleting a to z in C is several times quicker than making a set of every character.
    others = text.encode(errors="surrogatepass").translate(None, _A_TO_Z.encode())
    letters = [letter for letter in _A_TO_Z if letter in text]
    return "".join(letters + sorted(set(others.decode(errors="surrogatepass"))))
