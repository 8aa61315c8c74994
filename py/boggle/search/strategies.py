"""Choosing a search. Each takes short steps, so that it can pause or stop at any time.

All give the same words. `plain` is for reading. `walk` follows paths tile by tile and is quickest
on ordinary boards. `sweep` moves all tiles at once, and takes the large boards and the hard ones.
"""

from collections.abc import Iterator

from ..words.patricia import PatriciaTree
from .findings import Findings
from .paths.best_path import BestPaths
from .plain import explore
from .sweep import sweep
from .walk import walk

STRATEGIES = ("auto", "plain", "walk", "sweep")

# By number of neighbours: near this many tiles, the walk and the sweep take equally long.
_WALK_UP_TO = {4: 25_000, 8: 6_400}
# A longer list than this slows the sweep more than the walk, which then goes further in proportion.
_USUAL_WORDS = 100_000


def search(tree: PatriciaTree, findings: Findings, strategy: str = "auto") -> Iterator[None]:
    """Steps that fill in `findings`."""
    if strategy == "auto":
        most = _WALK_UP_TO[findings.grid.neighbours] * max(1, len(tree) / _USUAL_WORDS)
        is_small = len(findings.grid.tiles) <= most
        # The walk finds best paths on its way, which after a sweep is slow work at any size.
        strategy = "walk" if is_small or findings.scorer else "sweep"
    findings.strategy = strategy
    if strategy == "plain":
        yield from _plain(tree, findings)
    elif strategy == "sweep" or not (yield from walk(tree, findings)):
        findings.strategy = "sweep"
        yield from sweep(tree, findings)
        if findings.scorer:
            best_paths = BestPaths(findings, findings.scorer)
            for word in sorted(sorted(findings.words), key=len):
                if path := (yield from findings.trace(word)):
                    yield from best_paths.improve(word, path)
    findings.complete = True


def _plain(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    lengths = range(findings.min_length, findings.max_length + 1)
    for step in explore(tree, findings.grid, findings.max_length):
        findings.steps += step.outcome != "dead end"
        findings.progress = step.path[0] / len(findings.grid.tiles)
        if step.outcome == "word" and len(step.prefix) in lengths:
            findings.add(step.prefix, step.path)
        yield
