"""The search at its plainest. The others find the same words, only sooner.

Start a path on every tile, and extend it by each neighbour that it has not used, going down the
tree by the same letters. Where the tree has no such letters, no word begins so: turn back.
"""

from collections.abc import Iterator
from math import inf
from typing import Literal, NamedTuple

from ..words.patricia import Node, PatriciaTree
from .grid import Grid, touching


class Step(NamedTuple):
    """A path, what it spells, and where that is in the tree: for a dead end, where it fell off."""

    path: tuple[int, ...]
    prefix: str
    node: Node
    outcome: Literal["prefix", "word", "dead end"]


def explore(tree: PatriciaTree, grid: Grid, longest: float = inf) -> Iterator[Step]:
    """Every step of the search, depth first. A word comes once for each path that spells it."""
    links = list(touching(range(len(grid.tiles)), grid.width, grid.neighbours))

    def steps_from(path: tuple[int, ...], prefix: str, node: Node) -> Iterator[Step]:
        for number in links[path[-1]] if path else range(len(grid.tiles)):
            tile = grid.tiles[number]
            if number in path or (path and grid.only_starts(tile)):
                continue
            readings = grid.readings(tile)
            if grid.is_blank(tile):
                readings = [each.prefix[len(prefix)] for each in tree.onward(node, len(prefix))]
            for letters in readings:
                longer, text = (*path, number), prefix + letters
                below = tree.find(text, node)
                if below is None:
                    yield Step(longer, text, node, "dead end")
                else:
                    yield Step(longer, text, below, "word" if below.word == text else "prefix")

    untried = [steps_from((), "", tree.root)]  # for each tile of the path, its other ways on
    while untried:
        step = next(untried[-1], None)
        if step is None:
            untried.pop()
            continue
        yield step
        can_go_on = len(step.prefix) < longest and not grid.only_ends(grid.tiles[step.path[-1]])
        if can_go_on and step.outcome != "dead end":
            untried.append(steps_from(step.path, step.prefix, step.node))
