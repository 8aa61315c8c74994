"""Choosing a search. Each takes short steps, so that it can pause or stop at any time.

All give the same words. `plain` is for reading. `walk` follows paths tile by tile and is quickest
on ordinary boards. `sweep` moves all tiles at once, and takes the large boards and the hard ones.
"""

from collections.abc import Generator, Iterator

from ..model.limits import MAX_PAGE_TILES
from ..words.patricia import PatriciaTree
from . import straight
from .best_path import BestPaths
from .findings import Findings
from .plain import explore
from .sweep import sweep
from .valued import walk_with_values
from .walk import walk

STRATEGIES = ("auto", "plain", "walk", "sweep")

# Near this many tiles a walk and the sweep take equally long.
_WALK_UP_TO = 6_400
_WALK_STRAIGHT_UP_TO = 50_000


def search(tree: PatriciaTree, findings: Findings, strategy: str = "auto") -> Iterator[None]:
    """Steps that fill in `findings`. None takes more than a few milliseconds."""
    if strategy == "auto":
        strategy = "walk" if _is_small_enough_to_walk(findings) else "sweep"
    findings.strategy = strategy
    if strategy == "plain":
        yield from _plain(tree, findings)
    elif strategy == "sweep" or not (yield from _a_walk(tree, findings)):
        findings.strategy = "sweep"
        yield from sweep(tree, findings)
        if findings.scorer:
            best_paths = BestPaths(findings, findings.scorer)
            for word in sorted(findings.sorted_words(), key=len):
                if path := (yield from findings.trace(word)):
                    yield from best_paths.improve(word, path)
    findings.complete = True


def _is_small_enough_to_walk(findings: Findings) -> bool:
    tiles = len(findings.grid.tiles)
    if tiles <= _WALK_UP_TO:
        return True
    if findings.scorer:  # a walk finds best paths on its way, which after a sweep is slow work
        return tiles <= MAX_PAGE_TILES
    return tiles <= _WALK_STRAIGHT_UP_TO and straight.suits(findings)


def _plain(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    for step in explore(tree, findings.grid):
        findings.steps += step.outcome != "dead end"
        findings.progress = step.path[0] / len(findings.grid.tiles)
        if step.outcome == "word":
            findings.add(step.prefix, step.path)
        yield


def _a_walk(tree: PatriciaTree, findings: Findings) -> Generator[None, None, bool]:
    if findings.scorer:
        return walk_with_values(tree, findings, findings.scorer)
    if straight.suits(findings):
        return straight.walk_straight(tree, findings)
    return walk(tree, findings)
