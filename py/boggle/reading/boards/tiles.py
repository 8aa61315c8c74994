"""Reading one cell as a tile, or saying why it is none."""

import re

from ...model.language import Language, is_letters, is_mark
from ...model.limits import MAX_TILE_LETTERS
from ...model.tiles import SYMBOLS, is_tile, readings
from ...model.wording import excerpt, t, tn, translatable
from ..text import normalise, unquote
from .rows import DELIMITERS

EITHER = "¦"
"""Stands for the bar of `u|m` while rows are split, since a bar also divides cells."""

_MOST_CHARACTERS = 3 * MAX_TILE_LETTERS  # with their marks
_BAR = re.compile(rf" *+[{EITHER}/|] *+")
_DASH = re.compile("[\u2010-\u2015\u2212]")
_BOLD = re.compile(r"\*\*([^*]++)\*\*")
_DIGIT = translatable("{digit} is a digit. Use letters.")
_MEANT = {
    "0": translatable("{digit} is a digit. Did you mean O, or . for a hole?"),
    "1": translatable("{digit} is a digit. Did you mean I or L?"),
    "5": translatable("{digit} is a digit. Did you mean S?"),
}


def read_tile(cell: str, language: Language) -> str | None:
    """In lower case, with its accents. None unless `language` can play it."""
    text = _bare(cell)
    if text in SYMBOLS:
        return SYMBOLS[text]
    if not is_tile(text) or not is_tile(tile := language.fold(text)):
        return None
    return language.as_written.fold(text) if all(map(_is_short, readings(tile))) else None


def explain(cell: str) -> str:
    """Why `read_tile` refuses `cell`."""
    text = _bare(cell)
    if is_tile(text):
        if is_mark(text[0]):
            return t("An accent has no letter. Remove it.")
        return tn(
            "{text} is too long for a tile, which has at most {count} letter. Separate every tile "
            "of the row, or none.",
            "{text} is too long for a tile, which has at most {count} letters. Separate every tile "
            "of the row, or none.",
            MAX_TILE_LETTERS,
            text=excerpt(text),
        )
    odd = next(each for each in text if not is_letters(each))
    if odd.isdigit():
        return t(_MEANT.get(odd, _DIGIT), digit=repr(odd))
    if odd in "()":
        return t("A bracket is unmatched or empty. Write a longer tile as (th).")
    if odd == "-":
        return t("A dash is no tile. Write . for a hole, and a prefix or suffix as (de-) or (-er).")
    if odd == "|":
        return t("{text} is not one tile. Write a choice of two as (u|m).", text=excerpt(text))
    if odd.isspace() or odd in DELIMITERS:
        return t("{text} is not one tile. Use one kind of separator in a row.", text=excerpt(text))
    if odd in SYMBOLS:
        return t(
            "{text} mixes letters with {symbol}. Give a blank or a hole its own tile.",
            text=excerpt(text),
            symbol=repr(odd),
        )
    return t(
        "{symbol} is not a letter. Remove it, or write ? for a blank and . for a hole.",
        symbol=repr(odd),
    )


def _bare(cell: str) -> str:
    text = normalise(unquote(cell)[:100])
    if text.isalpha():
        return text
    if bold := _BOLD.fullmatch(text):
        text = bold[1]
    if len(text) > 2 and text[0] + text[-1] in ("()", "[]"):
        text = text[1:-1].strip()
    return _DASH.sub("-", _BAR.sub("|", text))


def _is_short(letters: str) -> bool:
    count = sum(not is_mark(each) for each in letters)
    return count <= MAX_TILE_LETTERS and len(letters) <= _MOST_CHARACTERS
