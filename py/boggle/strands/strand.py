"""A strand: letters traced on the board. A set of tiles is a number, with a bit for each tile."""

from collections.abc import Generator
from itertools import pairwise
from typing import NamedTuple

from ..search.grid import Grid, touching
from ..words.patricia import Node, PatriciaTree

_PATHS_PER_STRAND = 50


class Strand(NamedTuple):
    letters: str
    path: tuple[int, ...]
    tiles: int
    squares: int
    """The squares of four tiles that it cuts diagonally. Two strands that share one cross."""


def strand_along(letters: str, path: tuple[int, ...], width: int) -> Strand:
    squares = 0
    for one, other in pairwise(path):
        (row, column), (next_row, next_column) = divmod(one, width), divmod(other, width)
        if row != next_row and column != next_column:
            squares |= 1 << (min(row, next_row) * width + min(column, next_column))
    return Strand(letters, path, sum(1 << tile for tile in path), squares)


def links_of(grid: Grid) -> list[tuple[int, ...]]:
    """For each tile, the tiles that it touches."""
    return list(touching(range(len(grid.tiles)), grid.width, grid.neighbours))


def spans(tiles: int, grid: Grid) -> bool:
    """Whether the tiles touch two opposite sides of the board."""
    width, count = grid.width, len(grid.tiles)
    top = (1 << width) - 1
    left = ((1 << count) - 1) // top
    sides = [(top, top << (count - width)), (left, left << (width - 1))]
    return any(tiles & side and tiles & opposite for side, opposite in sides)


def all_strands(grid: Grid, tree: PatriciaTree, most: int) -> Generator[None, None, list[Strand]]:
    """Every path of every word, where Boggle wants only one. It gives up past `most` paths."""
    links, strands = links_of(grid), list[Strand]()
    paths_tried = 0
    waiting: list[tuple[tuple[int, ...], str, Node]] = [((), "", tree.root)]
    while waiting and len(strands) <= most and paths_tried <= _PATHS_PER_STRAND * most:
        path, prefix, node = waiting.pop()
        if prefix == node.word:
            strands.append(strand_along(prefix, path, grid.width))
        for tile in links[path[-1]] if path else range(len(links)):
            longer = prefix + grid.tiles[tile]
            if tile not in path and (below := tree.find(longer, node)):
                waiting.append(((*path, tile), longer, below))
        if (paths_tried := paths_tried + 1) % 200 == 0:
            yield
    return strands
