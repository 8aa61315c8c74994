"""The bonuses that games with letter values put on tiles."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from .errors import BoardError
from .wording import excerpt, t

KINDS = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
"""What each kind multiplies by: its tile's value, and the word's."""
OTHER_NAMES = {"2l": "dl", "3l": "tl", "2w": "dw", "3w": "tw"}

_VALUE = re.compile("[0-9]{1,4}")
_MARK = re.compile(r"r([0-9]{1,7})c([0-9]{1,7})[:=](\w+)")


class Bonus(NamedTuple):
    """`kind` is one of KINDS, or digits: the tile's own value. A tile can have one of each."""

    row: int
    column: int
    kind: str

    @property
    def is_value(self) -> bool:
        return self.kind not in KINDS


def read_bonus(text: str) -> list[Bonus]:
    """The marks of `r0c1:dl,r2c2:tw,r3c3:9`."""
    if not isinstance(text, str):
        # Not for visitors: only a program can cause it.
        raise BoardError(f"Give the bonuses as text, such as 'r0c1:dl,r2c2:tw', not {text!r}.")
    marks = []
    for part in re.findall(r"[^\s,;]+", re.sub(r": +", ":", text.lower())):
        match = _MARK.fullmatch(part)
        if not match:
            raise BoardError(
                t(
                    "Cannot read the bonus {bonus}. Write its row and column, counted "
                    "from 0, then its kind: r0c1:dl.",
                    bonus=excerpt(part),
                )
            )
        marks.append(Bonus(int(match[1]), int(match[2]), OTHER_NAMES.get(match[3], match[3])))
    return marks


def write_bonus(marks: Iterable[Bonus]) -> str:
    return ",".join(f"r{row}c{column}:{kind}" for row, column, kind in marks)


def checked(marks: Iterable[Bonus], height: int, width: int) -> tuple[Bonus, ...]:
    """`marks` in order, if they suit a board of this shape."""
    seen: dict[tuple[int, int, bool], Bonus] = {}
    for mark in marks:
        if not isinstance(mark, Bonus):
            # Not for visitors: only a program can cause it.
            raise BoardError("To give a board bonuses, use board.with_bonus('r0c1:dl').")
        if mark.is_value and not _VALUE.fullmatch(mark.kind):
            raise BoardError(
                t(
                    "The bonus {bonus} is of no known kind. Use {kinds}, or a tile's own "
                    "value up to 9999.",
                    bonus=excerpt(write_bonus([mark])),
                    kinds=", ".join(KINDS),
                )
            )
        if not (0 <= mark.row < height and 0 <= mark.column < width):
            last = f"r{height - 1}c{width - 1}"
            raise BoardError(
                t(
                    "The bonus {bonus} is off the board. Rows and columns count from 0, so the "
                    "last tile is {last}.",
                    bonus=excerpt(write_bonus([mark])),
                    last=last,
                )
            )
        other = seen.setdefault((mark.row, mark.column, mark.is_value), mark)
        if other != mark:
            raise BoardError(
                t(
                    "One tile has two bonuses, {bonuses}. Keep one.",
                    bonuses=write_bonus([other, mark]),
                )
            )
    return tuple(sorted(seen.values()))
