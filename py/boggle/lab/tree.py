"""A Patricia tree laid out to be drawn, and what one more word does to it."""

import json
import re
from collections.abc import Iterator
from typing import TypedDict

from ..model.errors import WordListError
from ..model.language import fold
from ..model.limits import MAX_WORD_LETTERS
from ..model.wording import excerpt, plural, t, tn
from ..words.patricia import Node, PatriciaTree


class Edge(TypedDict):
    """An edge and the node that it leads to. A node shares the row of its first child."""

    prefix: str
    label: str
    is_word: bool
    is_last: bool
    row: int
    parent_row: int


def read_words(text: str) -> list[str]:
    """Typed words in lower case, in the order given. Any character may label an edge."""
    words = re.findall(r"[^\s,;]+", fold(text, "keep"))
    for word in words:
        if len(word) > MAX_WORD_LETTERS or not word.isprintable():
            raise WordListError(
                tn(
                    "{word} cannot be drawn. Use words of up to {count} visible character.",
                    "{word} cannot be drawn. Use words of up to {count} visible characters.",
                    MAX_WORD_LETTERS,
                    word=excerpt(word),
                )
            )
    return words


def edge_to(node: Node, parent: Node, row: int = 0, above: int = 0) -> Edge:
    return {
        "prefix": node.prefix,
        "label": node.label,
        "is_word": node.word is not None,
        "is_last": node.stop == parent.stop,
        "row": row,
        "parent_row": above,
    }


def edges(tree: PatriciaTree) -> list[Edge]:
    """Every edge, depth first."""
    found: list[Edge] = []

    def lay_out(parent: Node, parent_row: int) -> None:
        for number, child in enumerate(tree.expand(parent)):
            row = found[-1]["row"] + 1 if number else parent_row
            found.append(edge_to(child, parent, row, parent_row))
            lay_out(child, row)

    lay_out(tree.root, 0)
    return found


def node_counts(drawn: list[Edge]) -> tuple[int, int]:
    """The nodes of the tree, and of a plain trie, which has one a letter. Both count the root."""
    return 1 + len(drawn), 1 + sum(len(edge["label"]) for edge in drawn)


def what_adding_does(words: list[str], word: str) -> tuple[str, list[str]]:
    """A sentence, and the prefixes of the changed edges, read off the trees before and after."""
    if word in words:
        return t("“{word}” is in the tree already.", word=word), []
    before = {edge["prefix"]: edge["label"] for edge in edges(PatriciaTree(words))}
    after = {edge["prefix"]: edge["label"] for edge in edges(PatriciaTree([*words, word]))}
    changed = [prefix for prefix in after if after[prefix] != before.get(prefix)]
    added = "" if any(other.startswith(word) for other in words) else after[word]
    for prefix, old in before.items():
        if (new := after[prefix]) != old:  # a word splits one edge at most
            return _splitting(word, old, new, added), changed
    if added:
        return t("“{word}” adds the edge “{added}”.", word=word, added=added), changed
    return t("“{word}” ends at a node that was there, and only marks it.", word=word), [word]


def _splitting(word: str, edge: str, end: str, added: str) -> str:
    parts = {"word": word, "edge": edge, "start": edge.removesuffix(end), "end": end}
    if not added:
        return t("“{word}” splits the edge “{edge}” into “{start}” and “{end}”.", **parts)
    return t(
        "“{word}” splits the edge “{edge}” into “{start}” and “{end}”, "
        "and adds the edge “{added}”.",
        added=added,
        **parts,
    )


# Not for visitors: only the command line prints it.
def summary(tree: PatriciaTree) -> str:
    nodes, trie_nodes = node_counts(edges(tree))
    return f"{plural(len(tree), 'word')} in {nodes:,} nodes. A plain trie needs {trie_nodes:,}."


def to_text(tree: PatriciaTree) -> Iterator[str]:
    """One edge a line. Where a word ends, it stands in brackets."""
    yield "(root)"
    indents = {"": ""}
    for edge in edges(tree):
        indent = indents[_parent(edge)]
        indents[edge["prefix"]] = indent + ("   " if edge["is_last"] else "│  ")
        word = f"  [{edge['prefix']}]" if edge["is_word"] else ""
        yield f"{indent}{'└─' if edge['is_last'] else '├─'} {edge['label']}{word}"
    yield ""
    yield summary(tree)


# Not for visitors.
def to_dot(tree: PatriciaTree) -> Iterator[str]:
    """For Graphviz. A node where a word ends is a box with that word."""

    def quoted(text: str) -> str:
        return json.dumps(text.replace("&", "&amp;"), ensure_ascii=False)

    yield "digraph patricia {"
    yield f"  rankdir=LR; label={quoted(summary(tree))};"
    yield "  node [shape=point, width=0.12];"
    numbers = {"": 0}
    for edge in edges(tree):
        numbers[edge["prefix"]] = number = len(numbers)
        if edge["is_word"]:
            yield f"  n{number} [shape=box, style=rounded, label={quoted(edge['prefix'])}];"
        yield f"  n{numbers[_parent(edge)]} -> n{number} [label={quoted(edge['label'])}];"
    yield "}"


def _parent(edge: Edge) -> str:
    return edge["prefix"].removesuffix(edge["label"])
