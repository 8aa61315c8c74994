"""How a game turns tiles and length into points. `scoring` applies this to a board."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from .tiles import BLANK, HOLE, is_special

_EITHER_OR_VALUE = 20
_PREFIX_OR_SUFFIX_VALUE = 12
_LONGER_TILE_EXTRA = 5


@dataclass(frozen=True)
class Scale:
    """A number for each length: `table[n - 1]` for n, and past the table `step` more each."""

    table: tuple[int, ...]
    step: int = 0

    def at(self, length: int) -> int:
        if length <= len(self.table):
            return self.table[length - 1]
        return self.table[-1] + self.step * (length - len(self.table))


@dataclass(frozen=True)
class Scoring:
    """A game's points: its tiles' values, if they have any, and something for length."""

    for_length: Scale = Scale((0,))
    values: tuple[int, ...] = ()
    """Of a to z, in the English edition."""
    halves: Scale = Scale((2,))
    """The factor for a word's length, in halves."""
    counts_tiles: bool = False
    """Whether `for_length` goes by tiles, and not by letters."""
    qu_value: int | None = None
    prints_multiplied: bool = False
    """Whether the number on a tile may already include its letter bonus."""
    known: tuple[tuple[str, int], ...] = ()
    """Letters with the values that another edition, or the player, gives them."""
    own_letters: str = ""
    """The edition's letters that English lacks, which are not valued as accented a to z."""

    @cached_property
    def _letter_values(self) -> dict[str, int]:
        english = dict(zip(ascii_lowercase, self.values, strict=True))
        dice = {} if self.qu_value is None else {"qu": self.qu_value}
        return english | dice | dict.fromkeys(self.own_letters, 1) | dict(self.known)

    def value(self, tile: str) -> int:
        if tile in (BLANK, HOLE) or not self.values:
            return 0
        if is_special(tile):
            return _EITHER_OR_VALUE if "|" in tile else _PREFIX_OR_SUFFIX_VALUE
        values = self._letter_values
        if tile in values:
            return values[tile]
        parts = (each if each in values else unicodedata.normalize("NFD", each) for each in tile)
        letters = list(filter(str.isalpha, "".join(parts)))
        total = sum(values.get(letter, 1) for letter in letters)
        return total + _LONGER_TILE_EXTRA * (len(letters) > 1 and len(tile) > 1)

    def total(self, tile_points: int, letters: int, tiles: int) -> int:
        """A word's points, from its tiles' values with every bonus applied."""
        extra = self.for_length.at(tiles if self.counts_tiles else letters)
        return tile_points * self.halves.at(letters) // 2 + extra

    def points(self, letters: int) -> int:
        """What a word of this length scores, where tiles have no values."""
        return self.for_length.at(letters)

    def word_points(self, word: str) -> int:
        """What `word` scores on plain tiles with no bonus."""
        if not self.values:
            return self.points(len(word))
        dice = word.count("qu") if self.qu_value else 0
        letters = word.replace("qu", "") if dice else word
        values = sum(map(self.value, letters)) + dice * self.value("qu")
        return self.total(values, len(word), len(word) - dice)
