"""A board, and how it is written down."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from .bonus import Bonus, checked, read_bonus
from .errors import BoardError
from .language import Language, fold, languages_with
from .rules import Rules
from .tiles import BLANK as BLANK
from .tiles import HOLE as HOLE
from .tiles import SYMBOLS, is_tile
from .wording import excerpt, plural, t

Position = tuple[int, int]
"""A tile's row and column, from 0."""

_MOST_CHANGES_NAMED = 8


@dataclass(frozen=True)
class Board:
    """A rectangle of lower-case tiles, row after row. `notes` says what reading it skipped."""

    tiles: tuple[str, ...]
    width: int
    notes: tuple[str, ...] = field(default=(), compare=False)
    bonus: tuple[Bonus, ...] = ()

    def __post_init__(self) -> None:
        tiles, width = _checked_tiles(self.tiles), self.width
        if type(width) is not int or width < 1 or not tiles or len(tiles) % width:
            # Not for visitors: only a program can cause it.
            raise BoardError(
                f"{plural(len(tiles), 'tile')} cannot fill rows of {width!r}. Give whole rows, "
                "with . for a hole."
            )
        if tiles is not self.tiles:
            object.__setattr__(self, "tiles", tiles)
        if self.bonus != ():
            object.__setattr__(self, "bonus", checked(self.bonus or (), self.height, width))

    @classmethod
    def of_letters(cls, letters: str, width: int) -> Self:
        """Whole rows of a to z. Checking them again would take a twentieth of a small solve."""
        board = cls.__new__(cls)
        vars(board).update(tiles=tuple(letters), width=width)
        return board

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[list[str]]:
        starts = range(0, len(self.tiles), self.width)
        return [list(self.tiles[start : start + self.width]) for start in starts]

    def with_bonus(self, text: str | None) -> "Board":
        """The board with further bonuses, written as `r0c1:dl,r2c2:tw`."""
        return replace(self, bonus=(*self.bonus, *read_bonus(text))) if text else self

    def spelled_in(self, language: Language) -> "Board":
        """The board with the letters that are one in `language` made the same, and a note."""
        if "".join(self.tiles).isascii():
            return self
        language = language.decided_by(self.tiles)
        folded = {tile: language.fold(tile) for tile in dict.fromkeys(self.tiles)}
        changes = {tile: read for tile, read in folded.items() if tile != read}
        if not changes:
            return self
        notes = (*self.notes, _tell_of(changes, language))
        return replace(self, tiles=tuple(map(folded.__getitem__, self.tiles)), notes=notes)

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
        """The form that links use, `scvs/alta/nfdt/gtam`. Bonuses travel apart from it."""
        return "/".join(map(_write_row, self.rows)) + ("/" if self.height == 1 else "")

    def to_file(self) -> str:
        """The classroom form: a size line, then one row a line, then any grid of bonuses."""
        size = str(self.width) if self.width == self.height else f"{self.height} {self.width}"
        return "\n".join([size, *map(_write_row, self.rows), *self._bonus_grid(), ""])

    def _bonus_grid(self) -> list[str]:
        kinds: dict[Position, list[str]] = {}
        for row, column, kind in reversed(self.bonus):
            kinds.setdefault((row, column), []).append(kind)
        rows = (
            " ".join("+".join(kinds.get((row, column), "-")) for column in range(self.width))
            for row in range(self.height)
        )
        return ["", *rows] if kinds else []


def _tell_of(changes: dict[str, str], language: Language) -> str:
    shown = [(language.capitals(tile), language.capitals(read)) for tile, read in changes.items()]
    pairs = ", ".join(f"{tile} → {read}" for tile, read in shown[:_MOST_CHANGES_NAMED])
    pairs += ", …" * (len(shown) > _MOST_CHANGES_NAMED)
    marked = [each for each in "".join(changes) if not each.isascii()]
    codes = [each.code for each in languages_with(marked)]
    if len(shown) > 1:
        note = t("Some tiles were read as other letters: {changes}.", changes=pairs)
    else:
        note = t("The tile {tile} was read as {letters}.", tile=shown[0][0], letters=shown[0][1])
    if not codes or language.code in codes:  # then it is the accents that could be kept
        return note
    # Translators: {codes} are codes of languages, such as "es, pt".
    return note + " " + t("Languages with such tiles: {codes}.", codes=", ".join(codes))


def _checked_tiles(given: Iterable[str]) -> tuple[str, ...]:
    try:
        tiles = tuple(given)
        text = "".join(tiles)
    except TypeError:
        # Not for visitors: only a program can cause it.
        raise BoardError("Give a Board its tiles as strings, row after row in one tuple.") from None
    if text.isascii() and text.isalpha() and text.islower() and all(tiles):
        return tiles
    lower = {tile: SYMBOLS.get(tile.strip()) or fold(tile, "keep") for tile in set(tiles)}
    for tile in lower.values():
        if not is_tile(tile):
            raise BoardError(
                t("{tile} is no tile. Use letters, ? or . for a hole.", tile=excerpt(tile))
            )
    is_lower = all(tile == made for tile, made in lower.items())
    return tiles if is_lower else tuple(map(lower.__getitem__, tiles))


def _write_row(tiles: Iterable[str]) -> str:
    row = "".join(tile if _stands_alone(tile) else f"({tile})" for tile in tiles)
    # Q and U side by side could be read back as one Qu tile.
    return re.sub(r"(\(.*?\))|q(?=u)", lambda match: match[1] or "(q)", row) if "qu" in row else row


def _stands_alone(tile: str) -> bool:
    """Whether `tile` is one character that cannot combine with the one before it."""
    is_hangul_part = "\u1100" <= tile <= "\u11ff"
    return tile in (BLANK, HOLE) or (len(tile) == 1 and tile.isalpha() and not is_hangul_part)
