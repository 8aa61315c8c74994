"""Sets of tiles as big integers, so that one shift moves every tile at once.

Bit `row * stride + column` is a cell. `stride` is the width plus one: the spare column holds no
tile, so a step off one edge cannot arrive at the other.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from typing import Self, TypeVar

from ..model.tiles import BLANK
from .grid import Grid, Path, directions

_CHUNK = 20_000
_MAX_MASKS = 254
_BLANK_CODE = 255
MAX_BITS_FOR_PAIRS = 32 * 2**23

T = TypeVar("T")


class _Lazy(dict[str, T]):
    """Works out a value when it is first asked for."""

    def __init__(self, work_out: Callable[[str], T]) -> None:
        self._work_out = work_out

    def __missing__(self, text: str) -> T:
        value = self[text] = self._work_out(text)
        return value


class Bitboard:
    """A grid's tiles as masks.

    A mask may hold more than it should: the special tiles count as `long`, and past 254 kinds
    of tile several share one. That does no harm, since paths are then checked against `cells`.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.width + 1
        self.offsets = [down * self.stride + right for down, right in directions(grid.neighbours)]
        self.spread = self._spread_4 if grid.neighbours == 4 else self._spread_8
        """Every cell that touches one of those given. Mask the result to keep real tiles only."""
        self.cells: list[str] = []
        self.capacity = 0
        """No longer word fits on the board."""
        self.blanks = self.long = 0
        self.exact = True
        """Whether a tile of one letter is in the mask of that letter only."""
        self.look_ahead = 2
        """How many letters `before` takes into account."""

        self.on = _Lazy(self._on)
        """By letter: the cells on which it can lie, as a tile's first."""
        self.before = _Lazy(self._before)
        """By one letter or two: the cells from which they can be spelled next."""
        self.between = _Lazy(self._between)
        """By letter: the cells that can be the v of "eve"."""
        self.ending_in = _Lazy(self._ending_in)
        """By letter: the kinds of tile that can end in it."""

        self.supply = _Lazy(lambda letter: self.holding(letter).bit_count())
        """By letter: how many tiles show it."""

        self.reading: dict[str, list[str]] = {}
        """By text: the kinds of tile that can be read so."""
        # Of the longer and the special tiles: their lengths, and the letters in them.
        self.lengths = {1}
        self.long_starts: set[str] = set()
        self.long_pairs: set[str] = set()
        self.inner: set[str] = set()

        self._last_letters: dict[str, set[str]] = {}
        self._codes = {"": 0} if grid.literal else {"": 0, BLANK: _BLANK_CODE}
        self._masks: dict[int, int] = {}
        self._alike: dict[tuple[int, bool, bool], str] = {}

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
        self.exact = not self.blanks and len(self._codes) <= _MAX_MASKS
        if len(self._masks) ** 2 * len(codes) > MAX_BITS_FOR_PAIRS:
            self.look_ahead = 1
        return self

    def _add_kind(self, tile: str) -> None:
        self._codes[tile] = len(self._codes) % _MAX_MASKS + 1
        for text in self.grid.readings(tile):
            self.reading.setdefault(text, []).append(tile)
            self._last_letters.setdefault(text[-1], set()).add(tile)
            if len(tile) > 1:
                self.lengths.add(len(text))
                self.long_starts.add(text[0])
                self.long_pairs.update(text[at : at + 2] for at in range(len(text) - 1))
                self.inner.update(text[1:])

    def holding(self, tile: str) -> int:
        """The cells that hold this kind of tile."""
        return self._masks.get(self._codes.get(tile, 0), 0)

    def _stand_in(self, letter: str) -> str:
        """The first letter met that has the same masks. A large alphabet thus takes no more."""
        likeness = self._codes.get(letter, 0), letter in self.long_starts, letter in self.inner
        return self._alike.setdefault(likeness, letter)

    def _on(self, letter: str) -> int:
        if (other := self._stand_in(letter)) != letter:
            return self.on[other]
        return self.holding(letter) | self.blanks | (self.long if letter in self.long_starts else 0)

    def _before(self, text: str) -> int:
        if (other := "".join(map(self._stand_in, text[: self.look_ahead]))) != text:
            return self.before[other]
        first = self.on[text[0]] & (self.before[text[1]] if text[1:] else -1)
        return self.spread(first) | (self.long if text[0] in self.inner else 0)

    def _between(self, letter: str) -> int:
        if (other := self._stand_in(letter)) != letter:
            return self.between[other]
        once = twice = 0
        for offset in self.offsets:
            moved = self.on[letter] << offset if offset > 0 else self.on[letter] >> -offset
            twice |= once & moved
            once |= moved
        return twice | self.long | self.spread(self.long)

    def _ending_in(self, letter: str) -> set[str]:
        return self._last_letters.get(letter, set()) | ({BLANK} if self.blanks else set())

    def _spread_4(self, cells: int) -> int:
        # The four neighbours are the corners of a slanted square, which takes two doublings.
        cells |= cells << self.stride + 1
        return (cells | cells << self.stride - 1) >> self.stride

    def _spread_8(self, cells: int) -> int:
        sideways = cells << 1 | cells >> 1
        cells |= sideways
        return sideways | cells << self.stride | cells >> self.stride

    def beside(self, cell: int) -> list[int]:
        """The cells that `cell` touches. Those off the board hold no tile."""
        return [cell + offset for offset in self.offsets]

    def cell(self, tile: int) -> int:
        return tile + tile // self.grid.width

    def tile(self, cell: int) -> int:
        return cell - cell // self.stride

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
