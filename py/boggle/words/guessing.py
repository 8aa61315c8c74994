"""Telling the language and the alphabet of a user's list from its words."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from string import ascii_lowercase

from ..model.language import ENGLISH, Language, manifests
from .entries import Entries

_SAMPLE_WORDS = 5_000
_STRAY_SHARE = 0.02  # of words: English lists have a few such as café
_MOST_LETTERS = 60
_KEYS_IN_A_ROW = 11


def guess_language(entries: Entries, words: Container[str], folding: Language) -> str:
    """A language's code, or "" for none of ours. Plain a to z is English until shown otherwise."""
    shares = {
        code: sum(folding.fold(marker) in words for marker in markers) / len(markers)
        for code, manifest in manifests().items()
        if (markers := manifest.get("markers", "").split())
    }
    likeliest = max(shares, key=shares.__getitem__, default="")
    if shares.get(likeliest, 0) >= 1 / 3:
        return likeliest
    return ENGLISH.code if _is_a_to_z(entries.spellings or entries.words) else ""


def is_much_like(words: list[str], common: Container[str]) -> bool:
    """Whether `common` is of the same language. Long lists are mostly rare words."""
    sample = _sample(words)
    return sum(word in common for word in sample) >= len(sample) / (2 if len(words) < 1000 else 7)


def alphabet_of(words: list[str], folding: Language) -> Language:
    """`folding`, with the letters of `words`. Lists in a to z keep their seeds' boards."""
    if _is_a_to_z(words):
        return folding
    weights = tuple(Counter("".join(_sample(words, 50_000))).most_common(_MOST_LETTERS))
    keys = "".join(sorted(letter for letter, _ in weights))
    keypad: tuple[str, ...] = ()
    if sum(letter in keys for letter in ascii_lowercase) > len(ascii_lowercase) / 2:
        keypad, keys = ENGLISH.keypad, "".join(key for key in keys if not key.isascii())
    keypad += tuple(keys[at : at + _KEYS_IN_A_ROW] for at in range(0, len(keys), _KEYS_IN_A_ROW))
    # Not for visitors: the page names a language from its code.
    return replace(folding, code="", name="The list's own", weights=weights, keypad=keypad)


def _is_a_to_z(words: list[str]) -> bool:
    sample = _sample(words)
    others = len(sample) - sum(map(str.isascii, sample))
    return others <= len(sample) * _STRAY_SHARE or others == 1 < len(sample) / 4


def _sample(words: list[str], size: int = _SAMPLE_WORDS) -> list[str]:
    return words[:: len(words) // size + 1]
