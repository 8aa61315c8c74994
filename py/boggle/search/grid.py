"""A board as the search sees it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple


class Grid(NamedTuple):
    """Tiles row after row. A hole is just a tile that no word contains."""

    tiles: Sequence[str]
    width: int
    neighbours: int
    blank: str | None
    """The tile that stands for any letter, or None where every character is only itself."""


def directions(neighbours: int) -> list[tuple[int, int]]:
    """The (row, column) steps from a tile to those it touches."""
    straight = [(0, -1), (0, 1), (-1, 0), (1, 0)]
    return straight if neighbours == 4 else [*straight, (-1, -1), (-1, 1), (1, -1), (1, 1)]


@lru_cache(maxsize=4)
def adjacency(height: int, width: int, neighbours: int) -> list[list[int]]:
    """For each tile of a board of this shape, the tiles that it touches."""
    steps = directions(neighbours)
    return [
        [
            (row + down) * width + column + right
            for down, right in steps
            if 0 <= row + down < height and 0 <= column + right < width
        ]
        for row in range(height)
        for column in range(width)
    ]
