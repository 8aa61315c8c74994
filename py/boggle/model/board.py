"""A board, and how it is written down."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .rules import Rules

BLANK = "?"
HOLE = "."

Position = tuple[int, int]
"""A tile's row and column, from 0."""


@dataclass(frozen=True)
class Board:
    """A rectangle of lower-case tiles, row after row. `notes` says what reading it skipped."""

    tiles: tuple[str, ...]
    width: int
    notes: tuple[str, ...] = field(default=(), compare=False)

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[list[str]]:
        starts = range(0, len(self.tiles), self.width)
        return [list(self.tiles[start : start + self.width]) for start in starts]

    def played_by(self, rules: Rules) -> "Board":
        """The board with each lone Q read as `rules` read it."""
        if rules.q == "q" or "q" not in self.tiles:
            return self
        tiles, at = list(self.tiles), -1
        for _ in range(tiles.count("q")):  # several times quicker than a test of every tile
            at = tiles.index("q", at + 1)
            tiles[at] = rules.q
        return replace(self, tiles=tuple(tiles))

    def to_line(self) -> str:
        """The form that links use: `scvs/alta/nfdt/gtam`."""
        return "/".join(map(_write_row, self.rows)) + ("/" if self.height == 1 else "")

    def to_file(self) -> str:
        """The classroom form: a size line, then one row a line."""
        size = str(self.width) if self.width == self.height else f"{self.height} {self.width}"
        return "\n".join([size, *map(_write_row, self.rows), ""])


def _write_row(tiles: Iterable[str]) -> str:
    row = "".join(tile if _stands_alone(tile) else f"({tile})" for tile in tiles)
    # Q and U side by side could be read back as one Qu tile.
    return re.sub(r"(\(.*?\))|q(?=u)", lambda match: match[1] or "(q)", row) if "qu" in row else row


def _stands_alone(tile: str) -> bool:
    """Whether `tile` is one character that cannot combine with the one before it."""
    is_hangul_part = "\u1100" <= tile <= "\u11ff"
    return tile in (BLANK, HOLE) or (len(tile) == 1 and tile.isalpha() and not is_hangul_part)
