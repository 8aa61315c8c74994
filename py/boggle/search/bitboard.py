"""Sets of tiles as big integers, so that one shift moves every tile at once.

Bit `row * stride + column` is a tile. `stride` is the width plus one: the spare column holds no
tile, so a step off one edge cannot arrive at the other.
"""

from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Self

from ..model.board import Position
from .grid import Grid, directions

_CHUNK = 20_000
_MAX_MASKS = 254
_BLANK_CODE = 255


class LetterMasks:
    """Where a letter can be played: `on` its tiles, and from the tiles `beside` those."""

    def __init__(self, board: "Bitboard", on: int) -> None:
        self._board = board
        self.on = on
        self.beside = board.spread(on)

    @cached_property
    def between(self) -> int:
        """The tiles that can be the v of "eve": beside two such tiles, or near a longer tile."""
        once = twice = 0
        for offset in self._board.offsets:
            moved = self.on << offset if offset > 0 else self.on >> -offset
            twice |= once & moved
            once |= moved
        return twice | (self.beside & self._board.near_long)


class Bitboard(dict[str, LetterMasks]):
    """A grid's tiles as masks. Indexing by a letter gives its `LetterMasks`.

    Past 254 different tiles, several share a mask. That bounds memory, and does no harm
    because a path is always checked against `cells` unless `exact` is true.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.width + 1
        self.offsets = [down * self.stride + right for down, right in directions(grid.neighbours)]
        self.cells: list[str] = []
        self.blanks = self.long = self.near_long = self.capacity = 0
        self.tile_lengths = {1}
        self.long_starts: set[str] = set()
        self.long_pairs: set[str] = set()
        self.ending_in: dict[str, set[str]] = {}
        self._codes: dict[str, int] = {}
        self._masks: dict[int, int] = {}
        self._shared: dict[tuple[int, bool], LetterMasks] = {}

    def build(self) -> Generator[None, None, Self]:
        """Fill in the masks, in steps: on the largest boards this takes a while."""
        tiles, width = self.grid.tiles, self.grid.width
        for start in range(0, len(tiles), width):
            self.cells += tiles[start : start + width]
            self.cells.append("")
            yield
        self._codes = {"": 0} if self.grid.blank is None else {"": 0, self.grid.blank: _BLANK_CODE}
        codes, long = bytearray(), bytearray()
        for start in range(0, len(self.cells), _CHUNK):
            chunk = self.cells[start : start + _CHUNK]
            for tile in dict.fromkeys(chunk):
                if tile not in self._codes:
                    self._add_kind(tile)
                    yield
            codes += bytes(map(self._codes.__getitem__, chunk))
            long += bytes([len(tile) > 1 for tile in chunk])
            self.capacity += sum(map(len, chunk))
            yield
        # A step off the top wraps round to these, and a step off the bottom lands on them.
        self.cells += [""] * (self.stride + 1)
        yield
        self.blanks = _where(codes, _BLANK_CODE)
        self.long = _where(long, True)
        self.near_long = self.long | self.spread(self.long)
        for code in set(self._codes.values()) - {0, _BLANK_CODE}:
            self._masks[code] = _where(codes, code)
            yield
        return self

    def _add_kind(self, tile: str) -> None:
        self._codes[tile] = len(self._codes) % _MAX_MASKS + 1
        self.ending_in.setdefault(tile[-1], set()).add(tile)
        if len(tile) > 1:
            self.tile_lengths.add(len(tile))
            self.long_starts.add(tile[0])
            self.long_pairs.update(tile[at : at + 2] for at in range(len(tile) - 1))

    @property
    def exact(self) -> bool:
        """Whether every tile is in the mask of one letter only."""
        return not self.blanks and len(self._codes) <= _MAX_MASKS

    def holding(self, text: str) -> int:
        """The tiles that read `text`, blanks aside."""
        return self._masks.get(self._codes.get(text, 0), 0)

    def __missing__(self, letter: str) -> LetterMasks:
        starts_long = letter in self.long_starts
        key = (self._codes.get(letter, 0), starts_long)
        if key not in self._shared:
            on = self.holding(letter) | self.blanks | (self.long if starts_long else 0)
            self._shared[key] = LetterMasks(self, on)
        self[letter] = self._shared[key]
        return self[letter]

    def spread(self, tiles: int) -> int:
        """Every place that touches one of `tiles`. Mask the result to keep real tiles only."""
        sideways = tiles << 1 | tiles >> 1
        if self.grid.neighbours == 8:
            tiles |= sideways
        return sideways | tiles << self.stride | tiles >> self.stride

    def position(self, cell: int) -> Position:
        return divmod(cell, self.stride)

    def cell(self, position: Position) -> int:
        return position[0] * self.stride + position[1]


def members(mask: int) -> Iterator[int]:
    """The cells in `mask`, highest first."""
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell


def _where(codes: bytearray, code: int) -> int:
    digits = b"0" * code + b"1" + b"0" * (255 - code)
    return int(codes.translate(digits)[::-1], 2) if code in codes else 0
