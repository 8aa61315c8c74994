"""Sets of tiles as big integers, so that one shift moves every tile at once.

Bit `row * stride + column` is a cell. `stride` is the width plus one: the spare column holds no
tile, so a step off one edge cannot arrive at the other.
"""

from collections.abc import Generator, Iterable, Iterator
from functools import cached_property
from typing import Self

from ..model.tiles import BLANK
from .grid import Grid, Path, directions

_CHUNK = 20_000
_MAX_MASKS = 254
_BLANK_CODE = 255


class LetterMasks:
    """Where a letter can be played: `on` its tiles, and from the tiles `beside` those."""

    def __init__(self, board: "Bitboard", on: int, is_inner: bool) -> None:
        self._board = board
        self.on = on
        self.is_inner = is_inner
        """Whether the letter can also follow another within a longer tile."""
        self.beside = board.spread(on) | (board.long if is_inner else 0)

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

    A mask may hold more than it should: the special tiles count as `long`, and past 254 kinds
    of tile several share one. That does no harm, since paths are checked against `cells`.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.width + 1
        self.offsets = [down * self.stride + right for down, right in directions(grid.neighbours)]
        self.spread = self._spread_4 if grid.neighbours == 4 else self._spread_8
        """Every cell that touches one of those given. Mask the result to keep real tiles only."""
        self.cells: list[str] = []
        self.blanks = self.long = self.near_long = 0
        self.capacity = 0
        """No longer word fits on the board."""
        self.reading: dict[str, list[str]] = {}
        """For each text, the kinds of tile that can be read so."""
        self.lengths = {1}
        self.long_starts: set[str] = set()
        self.long_pairs: set[str] = set()
        self._inner: set[str] = set()
        self._codes = {"": 0} if grid.literal else {"": 0, BLANK: _BLANK_CODE}
        self._masks: dict[int, int] = {}
        self._shared: dict[tuple[int, bool, bool], LetterMasks] = {}

    def build(self) -> Generator[None, None, Self]:
        """Fill in the masks, in steps: on the largest boards this takes a while."""
        tiles, width = self.grid.tiles, self.grid.width
        for start in range(0, len(tiles), width):
            self.cells += tiles[start : start + width]
            self.cells.append("")
            yield
        codes = bytearray()
        for start in range(0, len(self.cells), _CHUNK):
            chunk = self.cells[start : start + _CHUNK]
            for tile in sorted(set(chunk).difference(self._codes)):
                self._add_kind(tile)
                yield
            codes += bytes(map(self._codes.__getitem__, chunk))
            self.capacity += len("".join(chunk))
            yield
        # A step off the top wraps round to these, and a step off the bottom lands on them.
        self.cells += [""] * (self.stride + 1)
        codes.reverse()
        for code in set(self._codes.values()) - {0}:
            self._masks[code] = _where(codes, {code})
            yield
        self.blanks = self._masks.get(_BLANK_CODE, 0)
        if self.long_starts:
            self.long = _where(codes, {code for tile, code in self._codes.items() if tile[1:]})
            self.near_long = self.long | self.spread(self.long)
        return self

    def _add_kind(self, tile: str) -> None:
        self._codes[tile] = len(self._codes) % _MAX_MASKS + 1
        for text in self.grid.readings(tile):
            self.reading.setdefault(text, []).append(tile)
            if len(tile) > 1:
                self.lengths.add(len(text))
                self.long_starts.add(text[0])
                self.long_pairs.update(text[at : at + 2] for at in range(len(text) - 1))
                self._inner.update(text[1:])

    @property
    def exact(self) -> bool:
        """Whether a tile of one letter is in the mask of that letter only."""
        return not self.blanks and len(self._codes) <= _MAX_MASKS

    def holding(self, tile: str) -> int:
        """The cells that hold this kind of tile."""
        return self._masks.get(self._codes.get(tile, 0), 0)

    def __missing__(self, letter: str) -> LetterMasks:
        starts_long, is_inner = letter in self.long_starts, letter in self._inner
        key = (self._codes.get(letter, 0), starts_long, is_inner)
        if key not in self._shared:
            on = self.holding(letter) | self.blanks | (self.long if starts_long else 0)
            self._shared[key] = LetterMasks(self, on, is_inner)
        self[letter] = self._shared[key]
        return self[letter]

    def _spread_4(self, cells: int) -> int:
        # The four neighbours are the corners of a slanted square, which takes two doublings.
        cells |= cells << self.stride + 1
        return (cells | cells << self.stride - 1) >> self.stride

    def _spread_8(self, cells: int) -> int:
        sideways = cells << 1 | cells >> 1
        cells |= sideways
        return sideways | cells << self.stride | cells >> self.stride

    def cell(self, tile: int) -> int:
        return tile + tile // self.grid.width

    def tiles(self, cells: Iterable[int]) -> Path:
        stride = self.stride
        return [cell - cell // stride for cell in cells]

    def mask(self, tiles: Iterable[int]) -> int:
        digits = bytearray(b"0" * len(self.cells))
        for tile in tiles:
            digits[~self.cell(tile)] = ord("1")
        return int(digits, 2)


def members(mask: int) -> Iterator[int]:
    """The cells in `mask`, highest first."""
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell


def _where(codes: bytearray, wanted: set[int]) -> int:
    digits = bytearray(b"0" * 256)
    for code in wanted:
        digits[code] = ord("1")
    return int(codes.translate(digits), 2)
