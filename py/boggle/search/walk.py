"""The search for ordinary boards: from each tile, follow the paths that the tree allows."""

from collections.abc import Iterator
from typing import Any

from ..words.patricia import NO_LETTER, Node, PatriciaTree
from .findings import Findings
from .grid import Grid, adjacency

_MAX_ALPHABET = 64

# The walk pauses between batches of starting tiles, never inside the recursion. A batch may take
# some milliseconds of work, which is more than the richest real boards need.
_BATCH = 4
_STEPS_PER_BATCH = 16_000
_INDEXING_WORK = 14


class TooManyPaths(Exception):
    """The board spells the same prefixes in so many ways that the sweep will do better."""


class _Cell:
    """One letter of a tile. While it is on the current path, its code is NO_LETTER."""

    __slots__ = ("around", "code", "near")
    code: int
    near: list["_Cell"]
    around: int
    """The letter pairs that can be spelled next from here, as bits like `Node.ahead`."""


def can_walk(grid: Grid, tree: PatriciaTree) -> bool:
    """A blank multiplies the paths by the alphabet, and a huge alphabet has no index."""
    return grid.blank not in grid.tiles and len(tree.codes) <= _MAX_ALPHABET


def walk(tree: PatriciaTree, findings: Findings) -> Iterator[None]:
    findings.strategy = "walk"
    grid, codes = findings.grid, tree.codes
    letters, links = _split_long_tiles(grid)
    yield
    cells = _link_cells(letters, links, tree)
    # A word that stops on the Q of Qu looks found, so words with such endings are traced.
    count = len(grid.tiles)
    inner = {letter for tile in grid.tiles for letter in tile[:-1]} if len(cells) > count else None
    found = [] if inner else findings.words
    steps_left = indexed = 0

    def index(node: Node) -> tuple[Node | None, ...]:
        nonlocal steps_left, indexed
        indexed += 1
        steps_left -= _INDEXING_WORK
        return tree.index(node)

    def branch(node: Node, cell: _Cell) -> None:
        nonlocal steps_left
        steps_left -= 1
        if steps_left < 0:
            raise TooManyPaths
        # A tuple indexed by code takes one memory access where a dict takes three.
        row: Any = node.row
        if row is None:
            row = index(node)
        # Wiping the code makes one lookup test both the letter and that the tile is free.
        code = cell.code
        cell.code = NO_LETTER
        for step in cell.near:
            if row[step.code] is not None:  # most are misses, so nothing is stored yet
                child = row[step.code]
                if child.word is not None and not child.tail:
                    found.append(child.word)
                # Looking two letters ahead spares more than half of the calls.
                if child.ahead & step.around:
                    if child.tail:
                        follow_edge(child, child.tail, step)
                    else:
                        branch(child, step)
        cell.code = code

    def follow_edge(node: Node, tail: str, cell: _Cell) -> None:
        nonlocal steps_left
        steps_left -= 1
        if steps_left < 0:
            raise TooManyPaths
        wanted = codes[tail[0]]
        code = cell.code
        cell.code = NO_LETTER
        for step in cell.near:
            if step.code == wanted:
                if len(tail) > 1:
                    follow_edge(node, tail[1:], step)
                    continue
                if node.word is not None:
                    found.append(node.word)
                if node.children != ():
                    branch(node, step)
        cell.code = code

    starts = cells[:count]
    doorway = _Cell()
    doorway.code = NO_LETTER
    judged: set[str] = set()
    try:
        for first in range(0, count, _BATCH):
            yield
            findings.progress = first / count
            doorway.near = starts[first : first + _BATCH]
            steps_left, indexed = _STEPS_PER_BATCH + 1, 0  # the doorway is no step
            branch(tree.root, doorway)
            findings.steps += _STEPS_PER_BATCH - steps_left - indexed * _INDEXING_WORK
            if inner:
                yield from _keep_whole_words(set(found) - judged, inner, findings)
                judged.update(found)
                found.clear()
    finally:
        # Without these cycles, memory is reused at once and the garbage collector stays idle.
        branch = follow_edge = None  # type: ignore[assignment]
        for cell in cells:
            del cell.near


def _keep_whole_words(words: set[str], inner: set[str], findings: Findings) -> Iterator[None]:
    for word in words:
        if word[-1] in inner:
            tracer = yield from findings.tracer()
            yield
            if not (path := (yield from tracer.trace(word))):
                continue
            findings.clues[word] = path
        findings.words.append(word)


def _split_long_tiles(grid: Grid) -> tuple[list[str], list[list[int]]]:
    """Single letters, and where each leads. Qu becomes a Q that leads only to its own U."""
    letters = list(grid.tiles)
    links = adjacency(len(letters) // grid.width, grid.width, grid.neighbours)
    if len("".join(letters)) > len(letters):
        links = links.copy()
        for number, tile in enumerate(grid.tiles):
            letters[number] = tile[0]
            for letter in tile[1:]:
                letters.append(letter)
                links.append(links[number])
                links[number] = [len(letters) - 1]
                number = len(letters) - 1
    return letters, links


def _link_cells(letters: list[str], links: list[list[int]], tree: PatriciaTree) -> list[_Cell]:
    code_of, shifts = tree.codes.get, tree.pair_shifts
    codes = [code_of(letter, NO_LETTER) for letter in letters]
    bits = [1 << code for code in codes]
    cells = [_Cell() for _ in codes]
    pairs = []
    for code, linked in zip(codes, links, strict=True):
        followers = 1  # the end of a word can follow any letter
        for other in linked:
            followers |= bits[other]
        pairs.append(followers << shifts[code] if code else 0)
    for cell, code, linked in zip(cells, codes, links, strict=True):
        around = 0
        near = []
        for other in linked:
            around |= pairs[other]
            near.append(cells[other])
        cell.code, cell.near, cell.around = code, near, around
    return cells
