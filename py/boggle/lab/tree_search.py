"""The plain search of a board, recorded so that it can be watched a step at a time."""

from bisect import bisect_right
from collections.abc import Generator
from itertools import islice, pairwise
from typing import Literal, TypedDict

from ..model.board import Board, Position
from ..model.rules import Rules
from ..model.tiles import HOLE
from ..model.wording import t, tn
from ..search.grid import Grid
from ..search.plain import Step, explore
from ..words.dictionary import Dictionary
from ..words.patricia import PatriciaTree
from .tree import Edge, edge_to

MAX_STEPS = 100_000
_LATEST_WORDS = 12
_STEPS_BETWEEN_PAUSES = 200


class Place(TypedDict):
    """The way down from the root. The `matched` letters may end inside the last edge."""

    edges: list[Edge]
    words_below: list[int]
    matched: int
    ways_on: list[str]


class Moment(TypedDict):
    """The search after `number` steps. `next_word` is the step that finds one more."""

    number: int
    total: int
    complete: bool
    path: list[Position]
    prefix: str
    outcome: Literal["start", "prefix", "word", "dead end"]
    says: str
    place: Place
    dead_ends: int
    found: int
    latest: list[str]
    next_word: int | None
    starts: list[tuple[Position, int]]


class Recording:
    """The first MAX_STEPS steps of a search, numbered from 1."""

    def __init__(self, board: Board, rules: Rules, dictionary: Dictionary) -> None:
        self._board, self._rules, self._tree = board.played_by(rules), rules, dictionary
        self._steps: list[Step] = []
        self._dead_ends: list[int] = []
        self._found_at: dict[str, int] = {}
        self._starts: dict[Position, int] = {}
        self._complete = self._has_hidden = False

    def record(self) -> Generator[None, None, None]:
        board, rules = self._board, self._rules
        grid = Grid(board.tiles, board.width, rules.neighbours)
        tried = explore(self._tree, grid, rules.max_length)
        steps = (step for step in tried if board.tiles[step.path[-1]] != HOLE and self._shows(step))
        for number, step in enumerate(islice(steps, MAX_STEPS), 1):
            self._steps.append(step)
            self._starts.setdefault(divmod(step.path[0], board.width), number)
            if step.outcome == "dead end":
                self._dead_ends.append(number)
            elif (
                step.outcome == "word" and rules.min_length <= len(step.prefix) <= rules.max_length
            ):
                self._found_at.setdefault(step.prefix, number)
            if number % _STEPS_BETWEEN_PAUSES == 0:
                yield
        self._complete = next(steps, None) is None

    def _shows(self, step: Step) -> bool:
        """A family-safe list lacks "shit", yet the search tries it on the way to "shittah"."""
        if not self._tree.is_family_safe or step.outcome == "word":
            return True
        unsafe, letters = self._tree.offensive.unsafe, step.prefix
        is_clean = unsafe.isdisjoint(letters[:end] for end in range(3, len(letters) + 1))
        self._has_hidden |= not is_clean
        return is_clean

    def at(self, number: int) -> Moment:
        number = max(0, min(number, len(self._steps)))
        step = self._steps[number - 1] if number else None
        prefix = step.prefix if step else ""
        place = place_of(self._tree, prefix)
        found = [word for word, when in self._found_at.items() if when <= number]
        return {
            "number": number,
            "total": len(self._steps),
            "complete": self._complete,
            "path": [divmod(tile, self._board.width) for tile in step.path] if step else [],
            "prefix": prefix,
            "outcome": step.outcome if step else "start",
            "says": self._explain(number, place),
            "place": place,
            "dead_ends": bisect_right(self._dead_ends, number),
            "found": len(found),
            "latest": [self._tree.spelling(word) for word in found[: -_LATEST_WORDS - 1 : -1]],
            "next_word": next((when for when in self._found_at.values() if when > number), None),
            "starts": list(self._starts.items()),
        }

    def _explain(self, number: int, place: Place) -> str:
        below = place["words_below"][-1]
        if not number:
            start = tn(
                "The search starts at the root, with {count} word below it.",
                "The search starts at the root, with all {count} words below it.",
                below,
            )
            hidden = t("Steps that spell an offensive word are not shown.")
            return f"{start} {hidden}" if self._has_hidden else start
        step = self._steps[number - 1]
        letters = step.prefix
        if step.outcome == "dead end":
            return t(
                "Dead end: no word starts with “{letters}”, so no path through here is tried.",
                letters=letters,
            )
        if step.outcome == "prefix":
            starts = _starts(letters, below, place["edges"][-1])
            return starts + " " + t("Try each tile that touches.")
        word = self._tree.spelling(letters)
        if letters not in self._found_at:
            return t("“{word}” is a word, but these rules do not count its length.", word=word)
        if self._found_at[letters] < number:
            return t("“{word}” again, by another path. It counts once.", word=word)
        if below == 1:
            return t("Found “{word}”: a word ends at this node. Nothing is longer.", word=word)
        return tn(
            "Found “{word}”: a word ends at this node. It starts {count} longer word.",
            "Found “{word}”: a word ends at this node. It starts {count} longer words.",
            below - 1,
            word=word,
        )


def _starts(letters: str, count: int, edge: Edge) -> str:
    if edge["prefix"] == letters:
        return tn(
            "“{letters}” starts {count} word.",
            "“{letters}” starts {count} words.",
            count,
            letters=letters,
        )
    return tn(
        "“{letters}” starts {count} word, inside the edge “{edge}”.",
        "“{letters}” starts {count} words, inside the edge “{edge}”.",
        count,
        letters=letters,
        edge=edge["label"],
    )


def place_of(tree: PatriciaTree, letters: str) -> Place:
    nodes, matched = [tree.root], 0
    while matched < len(letters) and (node := tree.find(letters[: matched + 1], nodes[-1])):
        if node is not nodes[-1]:
            nodes.append(node)
        matched += 1
    return {
        "edges": [edge_to(node, above) for above, node in pairwise(nodes)],
        "words_below": [node.stop - node.start for node in nodes],
        "matched": matched,
        "ways_on": [node.prefix[matched:] for node in tree.onward(nodes[-1], matched)],
    }
