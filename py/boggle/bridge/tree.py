"""Watching the Patricia tree grow, and the search walk it."""

from typing import TypedDict

from ..lab.tree import Edge, edges, node_counts, read_words, what_adding_does
from ..lab.tree_search import Moment, Recording
from ..model.errors import WordListError
from ..model.wording import t, tn
from ..words.patricia import PatriciaTree
from .workbench import Game, Steps, Workbench

_MAX_LETTERS = 2_000


class Typed(TypedDict):
    text: str


class Drawing(TypedDict):
    """The tree of the typed words, and what the last of them did to it."""

    edges: list[Edge]
    nodes: int
    trie_nodes: int
    says: str
    changed: list[str]


def build(bench: Workbench, request: Typed) -> Drawing:
    words = read_words(request["text"])
    if (letters := sum(map(len, words))) > _MAX_LETTERS:
        raise WordListError(
            tn(
                "{count} letter is too many to draw. Use up to {most}.",
                "{count} letters are too many to draw. Use up to {most}.",
                letters,
                most=_MAX_LETTERS,
            )
        )
    drawn = edges(PatriciaTree(words))
    nodes, trie_nodes = node_counts(drawn)
    says, changed = what_adding_does(words[:-1], words[-1]) if words else (t("Only the root."), [])
    return {
        "edges": drawn,
        "nodes": nodes,
        "trie_nodes": trie_nodes,
        "says": says,
        "changed": changed,
    }


class Watching(TypedDict):
    game: Game
    offensive: bool
    number: int


def step(bench: Workbench, request: Watching) -> Steps[None, Moment]:
    """The search spells words out, which no mask would hide, so it uses the family-safe list."""
    key = game, offensive = request["game"], request["offensive"]
    if not bench.recorded or bench.recorded[0] != key:
        board, rules, dictionary = bench.set_up(game)
        recording = Recording(board, rules, dictionary if offensive else dictionary.family_safe())
        yield from recording.record()
        bench.recorded = key, recording
    return bench.recorded[1].at(request["number"])
