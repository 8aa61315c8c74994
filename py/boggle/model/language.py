"""Which letters are one."""

import unicodedata
from functools import lru_cache

from .errors import OptionError

ACCENTS = ("ignore", "keep")

# Latin letters whose mark Unicode does not count as a separate accent.
_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
)
_IOTA_SUBSCRIPT = "\u0345"  # the one mark that case folding changes


def check_accents(accents: object) -> None:
    if accents not in ACCENTS:
        raise OptionError(f"Accents must be 'ignore' or 'keep', not {accents!r}.")


def fold(text: str, accents: str = "ignore") -> str:
    """Tidied `text` without case and, unless they are kept, without accents on Latin letters."""
    if text.isascii():
        return text.lower()
    folded = []
    after_latin = False
    for character in text:
        if not is_mark(character) or character == _IOTA_SUBSCRIPT:
            plain, after_latin = _fold(character, accents)
            folded.append(plain)
        elif not after_latin or accents == "keep":
            folded.append(character)
    return unicodedata.normalize("NFC", "".join(folded))


@lru_cache(maxsize=4096)
def _fold(character: str, accents: str) -> tuple[str, bool]:
    # Case folding alone would turn ß into ss, and İ into i with a second dot.
    lower = {"ß": "ß", "ẞ": "ß", "İ": "i"}.get(character) or character.casefold()
    is_latin = unicodedata.name(character, "").startswith("LATIN")
    if is_latin and accents != "keep":
        parts = unicodedata.normalize("NFD", lower)
        lower = "".join(part for part in parts if not is_mark(part)).translate(_PLAIN_LATIN)
    return lower, is_latin


@lru_cache(maxsize=4096)
def is_mark(character: str) -> bool:
    """Whether `character` attaches to the letter before it, as Indic vowel signs do."""
    return unicodedata.category(character).startswith("M")


def is_letters(text: str) -> bool:
    return text.isalpha() or (bool(text) and all(each.isalpha() or is_mark(each) for each in text))
