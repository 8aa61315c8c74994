"""Splitting one row of a board into tiles."""

import re
from dataclasses import dataclass

from ..model.board import BLANK, HOLE
from ..model.errors import BoardError
from ..model.language import fold, is_letters, is_mark
from ..model.limits import MAX_TILE_LETTERS, MAX_TILES
from ..model.wording import excerpt
from .text import unquote

_SYMBOLS = {"?": BLANK, "*": BLANK, ".": HOLE, "#": HOLE, "_": HOLE, "": HOLE}
_GROUP_OR_CHARACTER = re.compile(r"\([^()]*\)|.", re.DOTALL)
_QU = re.compile("qu", re.IGNORECASE)
DELIMITERS = "|\t;,"


@dataclass(slots=True)
class Row:
    """A row's cells, not yet checked. `joined` is its other reading, with each qu as one tile."""

    cells: list[str]
    line: int | None = None
    joined: list[str] | None = None
    delimiter: str | None = None
    """What separated the cells; None for a run of letters."""

    def widths(self) -> set[int]:
        return {len(self.cells), len(self.joined or self.cells)}

    def at_width(self, width: int) -> list[str] | None:
        if self.joined and len(self.joined) == width:
            return self.joined
        return self.cells if len(self.cells) == width else None


def split_row(text: str, line: int | None = None, tabs: bool = True) -> Row:
    """Split at the row's delimiter, else at its spaces, else between letters."""
    text = text.strip(" ") if tabs else text.strip().replace("\t", " ")
    trimmed = text.strip()
    if len(trimmed) > 1 and trimmed[0] == trimmed[-1] == "|":
        text = trimmed[1:-1]
    elif text.count(text[:1]) == 2:  # a whole row in quotes, as a one-column CSV has it
        text = unquote(text) if text[0] in "\"'`" else text
    for delimiter in DELIMITERS:
        if delimiter in text:
            return Row(text.split(delimiter, MAX_TILES + 1), line, delimiter=delimiter)
    cells = text.split(None, MAX_TILES + 1)
    return Row(cells, line, delimiter=" ") if len(cells) > 1 else split_run(text.strip(), line)


def split_run(text: str, line: int | None = None) -> Row:
    """Split letters that have no separators, where `(th)` groups letters."""
    text = text[: (MAX_TILE_LETTERS + 2) * (MAX_TILES + 1)]  # enough to be found too large
    cells = _GROUP_OR_CHARACTER.findall(text) if "(" in text else list(text[: 2 * MAX_TILES + 2])
    if not text.isascii() and any(map(is_mark, set(text))):
        cells = _attach(cells, [is_mark(cell[0]) for cell in cells])
    joined = None
    if _QU.search(text):
        pairs = zip(["", *cells], cells, strict=False)
        joined = _attach(cells, [(before + cell).lower() == "qu" for before, cell in pairs])
    return Row(cells or [""], line, joined if joined and len(joined) < len(cells) else None)


def _attach(cells: list[str], to_previous: list[bool]) -> list[str]:
    merged: list[str] = []
    for cell, attaches in zip(cells, to_previous, strict=True):
        if attaches and merged:
            merged[-1] += cell
        else:
            merged.append(cell)
    return merged


def read_tile(cell: str, accents: str) -> str:
    """The tile that `cell` names. The caller adds where it is to any error."""
    text = unquote(cell)
    if len(text) > 2 and text[0] + text[-1] in ("()", "[]"):
        text = text[1:-1].strip()
    if text in _SYMBOLS:
        return _SYMBOLS[text]
    if not is_letters(text):
        raise BoardError(_explain(text))
    tile = fold(text, accents)
    if sum(not is_mark(each) for each in tile) > MAX_TILE_LETTERS or len(tile) > 12:
        raise BoardError(
            f"{excerpt(text)} is too long for a tile, which has at most {MAX_TILE_LETTERS} "
            "letters. Separate every tile of the row, or none."
        )
    return tile


def _explain(text: str) -> str:
    odd = next(each for each in text if not is_letters(each))
    if odd.isdigit():
        meant = {"0": "O", "1": "I or L", "5": "S"}.get(odd)
        return f"{odd!r} is a digit. " + (f"Did you mean {meant}?" if meant else "Use letters.")
    if odd in "()":
        return "a bracket is unmatched or empty. Write a longer tile as (th)."
    if odd.isspace() or odd in DELIMITERS:
        return f"{excerpt(text)} is not one tile. Use one kind of separator in a row."
    if odd in _SYMBOLS:
        return f"{excerpt(text)} mixes letters with {odd!r}. Give a blank or a hole its own tile."
    return f"{odd!r} is not a letter. Remove it, or write ? for a blank and . for a hole."
