"""Finding a tree's words on a board, in short steps so that it can pause or stop at any time.

Two strategies give the same words. `walk` follows paths tile by tile and is quickest on
ordinary boards. `sweep` moves all tiles at once, and takes the large boards and the hard ones.
"""

from collections.abc import Iterator

from ..words.patricia import PatriciaTree
from .findings import Findings
from .sweep import sweep
from .walk import TooManyPaths, can_walk, walk

STRATEGIES = ("auto", "walk", "sweep")

# Near this many tiles the two take equally long, and the walk's set-up is still one short step.
_WALK_UP_TO = 6_400


def search(tree: PatriciaTree, findings: Findings, strategy: str = "auto") -> Iterator[None]:
    """Steps that fill in `findings`. None takes more than a few milliseconds."""
    grid = findings.grid
    if strategy == "auto":
        strategy = "walk" if len(grid.tiles) <= _WALK_UP_TO else "sweep"
    if strategy == "walk" and can_walk(grid, tree):
        return _walk_else_sweep(tree, findings)
    return sweep(tree, findings)


def _walk_else_sweep(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    try:
        yield from walk(tree, findings)
        return
    except TooManyPaths:
        pass
    yield from sweep(tree, findings)
