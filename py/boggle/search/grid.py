"""A board as the search sees it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from ..model.tiles import BLANK, only_ends, only_starts, readings

T = TypeVar("T")

Path = Sequence[int]
"""Tiles by their numbers, which run row after row, in the order that spells a word."""


class Grid(NamedTuple):
    """Tiles row after row. A hole is just a tile that no word contains."""

    tiles: Sequence[str]
    width: int
    neighbours: int
    literal: bool = False
    """Whether every character is only itself, so that no tile is blank or special."""

    def is_blank(self, tile: str) -> bool:
        return tile == BLANK and not self.literal

    def readings(self, tile: str) -> list[str]:
        return [tile] if self.literal else readings(tile)

    def only_starts(self, tile: str) -> bool:
        return only_starts(tile) and not self.literal

    def only_ends(self, tile: str) -> bool:
        return only_ends(tile) and not self.literal

    def can_play(self, tile: str, word: str, start: int, stop: int) -> bool:
        """Whether `tile` can be `word[start:stop]`."""
        if self.is_blank(tile):
            return stop - start == 1
        if (start and self.only_starts(tile)) or (stop < len(word) and self.only_ends(tile)):
            return False
        return start >= 0 and word[start:stop] in self.readings(tile)


def directions(neighbours: int) -> list[tuple[int, int]]:
    """The (row, column) steps from a tile to those it touches."""
    straight = [(0, -1), (0, 1), (-1, 0), (1, 0)]
    return straight if neighbours == 4 else [*straight, (-1, -1), (-1, 1), (1, -1), (1, 1)]


def touching(things: Sequence[T], width: int, neighbours: int) -> Iterator[tuple[T, ...]]:
    """For each of `things`, which stand in rows of `width`, those that it touches."""
    steps, height = directions(neighbours), len(things) // width

    def around(row: int, column: int) -> tuple[T, ...]:
        places = [(row + down, column + right) for down, right in steps]
        return tuple(things[r * width + c] for r, c in places if 0 <= r < height and 0 <= c < width)

    for row in range(height):
        if 0 < row < height - 1 and width > 2:  # away from the rim, a whole row can be done in C
            firsts = [(row + down) * width + 1 + right for down, right in steps]
            yield around(row, 0)
            yield from zip(*(things[first : first + width - 2] for first in firsts), strict=True)
            yield around(row, width - 1)
        else:
            yield from (around(row, column) for column in range(width))


def adjacency(height: int, width: int, neighbours: int) -> list[list[int]]:
    """For each tile of a board of this shape, the numbers of the tiles that it touches."""
    return list(map(list, touching(range(height * width), width, neighbours)))
