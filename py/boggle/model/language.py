"""A language as its word games see it: which letters are one, and how often each is drawn."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from string import ascii_uppercase
from typing import Any

from .errors import OptionError
from .resources import DATA
from .wording import t

ACCENTS = ("ignore", "keep", "spell")
UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}

_ASCII = bytes(range(128))
# Case folding alone would turn ß into ss, and İ into i with a second dot.
_LOWER_CASE = {"ß": "ß", "ẞ": "ß", "İ": "i"} | dict(zip("ךםןףץ", "כמנפצ", strict=True))
# Latin letters whose mark Unicode does not count as a separate accent.
_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
)
# In other scripts a mark makes another letter: й is not и.
_SCRIPTS_WITH_ACCENTS = ("LATIN", "GREEK", "HEBREW", "COMBINING")
_ARABIC_VOWEL_SIGNS = "\u0640\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0670"


@dataclass(frozen=True)
class Language:
    """`weights` pairs each letter of the alphabet with how often it is drawn."""

    code: str
    """Empty for the alphabet of a user's list, which names no language."""
    name: str
    weights: tuple[tuple[str, int], ...]
    keypad: tuple[str, ...]
    q: str = "qu"
    """What the Q of this language's dice reads as."""
    same: tuple[tuple[str, str], ...] = ()
    """Characters, each with the letters that it stands for, where the general rule is wrong."""
    order: str = ""
    """The letters in a dictionary's order, where that is not Unicode's."""
    accents: str = "ignore"
    umlaut_weights: tuple[tuple[str, int], ...] = ()
    """German's weights, where Ä, Ö and Ü are tiles."""
    is_undecided: bool = field(default=False, compare=False)
    """Whether this is German with no `accents` named. A board with an umlaut then means keep."""

    @property
    def alphabet(self) -> str:
        return "".join(sorted(letter for letter, _ in self.weights))

    def fold(self, text: str) -> str:
        """`text` in the letters by which boards and words are compared."""
        if not text.isascii():
            letters = unicodedata.normalize("NFC", text).translate(_folding(self))
            return unicodedata.normalize("NFC", letters)
        return text.translate(_folding(self)) if self.same else text.lower()

    def fold_all(self, words: list[str]) -> list[str]:
        """Of composed words. A few passes over one text are far quicker than word by word."""
        text = "\n".join(words)
        for character in {*ascii_uppercase, *text.encode().translate(None, _ASCII).decode()}:
            if (letters := self.fold(character)) != character:
                text = text.replace(character, letters)
        return text.split("\n") if words else []

    def capitals(self, tile: str) -> str:
        """`tile` as a message shows it."""
        own = {lower: each for each, lower in self.same if each.isupper()} | {"ß": "ß"}
        return "".join(own.get(letter) or letter.upper() for letter in tile)

    @cached_property
    def as_written(self) -> "Language":
        """Folds nothing but case."""
        same = tuple(pair for pair in self.same if pair[0].isupper())
        return replace(self, same=same, accents="keep", umlaut_weights=(), is_undecided=False)

    def decided_by(self, tiles: Iterable[str]) -> "Language":
        """How a board of these tiles is played."""
        if self.is_undecided and has_umlaut(tiles):
            return get_language(self, "keep")
        return self

    def in_order(self, words: list[str]) -> list[str]:
        """`words`, which are sorted by code point, in this language's alphabetical order."""
        if self.umlaut_weights and self.accents == "keep":  # German files ä under a
            return sorted(words, key=ENGLISH.fold)
        if not self.order:
            return words
        ranks = {ord(letter): rank for rank, letter in enumerate(self.order)}
        return sorted(words, key=lambda word: word.translate(ranks))

    def __hash__(self) -> int:
        return hash((self.code, self.accents))  # far quicker than hashing the weights


class _Folding(dict[int, str]):
    """A table for `str.translate` that fills itself in."""

    def __init__(self, language: Language) -> None:
        self._same = dict(language.same)
        self._alphabet = set(language.alphabet)
        # German tiles have no mark but the umlaut: ß is always SS, and é is E.
        self._keeps_accents = language.accents == "keep" and not language.umlaut_weights
        if language.accents == "spell":
            self._same |= {it: UMLAUTS[it] for it in UMLAUTS if it not in self._alphabet}

    def __missing__(self, number: int) -> str:
        character = chr(number)
        lower = _LOWER_CASE.get(character) or character.casefold()
        letters = self._same.get(character) or self._same.get(lower) or lower
        if not self._keeps_accents and letters not in self._alphabet:
            letters = "".join(map(_without_accents, letters))
        self[number] = letters
        return letters


_folding = lru_cache(maxsize=32)(_Folding)


def _without_accents(character: str) -> str:
    if not unicodedata.name(character, "").startswith(_SCRIPTS_WITH_ACCENTS):
        return "" if character in _ARABIC_VOWEL_SIGNS else character
    parts = unicodedata.normalize("NFD", character)
    return "".join(part for part in parts if not is_mark(part)).translate(_PLAIN_LATIN)


# Seeded boards rest on these weights and on their order.
_ENGLISH_WEIGHTS = {
    "e": 42689, "i": 31450, "s": 29639, "a": 28965, "r": 27045, "n": 26975, "t": 24599,
    "o": 21588, "l": 19471, "c": 15002, "d": 13849, "u": 11715, "g": 10339, "p": 10063,
    "m": 9803, "h": 7808, "b": 7368, "y": 6005, "f": 4926, "v": 3971, "k": 3209, "w": 3073,
    "z": 1631, "x": 1053, "j": 727, "q": 682,
}  # fmt: skip
# Not for visitors: the page names a language from its code.
ENGLISH = Language(
    "en", "English", tuple(_ENGLISH_WEIGHTS.items()), ("qwertyuiop", "asdfghjkl", "zxcvbnm")
)


@cache
def manifests() -> dict[str, dict[str, Any]]:
    """What each language's folder of data says of itself, English first."""
    paths = sorted(DATA.glob("*/manifest.json"), key=lambda path: (path.parent.name != "en", path))
    return {path.parent.name: json.loads(path.read_bytes()) for path in paths}


@cache
def languages() -> dict[str, Language]:
    """English, and each language that has a folder of data."""
    found = {ENGLISH.code: ENGLISH}
    for code, facts in manifests().items():
        if code != ENGLISH.code:
            weights, same = tuple(facts["weights"].items()), tuple(facts.get("same", {}).items())
            keypad, order = tuple(facts["keypad"]), facts.get("order", "")
            language = Language(code, facts["name"], weights, keypad, facts["q"], same, order)
            umlauts = tuple(facts.get("umlaut_weights", {}).items())
            found[code] = replace(language, umlaut_weights=umlauts, is_undecided=bool(umlauts))
    return found


def get_language(code: str | Language | None = None, accents: str | None = None) -> Language:
    """The language with this code, by default English, played with one of ACCENTS."""
    if accents is not None and accents not in ACCENTS:
        raise OptionError(
            # Translators: 'ignore', 'keep' and 'spell' are values in a link, and stay in English.
            t("Accents must be 'ignore', 'keep' or 'spell', not {value}.", value=repr(accents))
        )
    if isinstance(code, Language):
        language = code
    elif code in (None, ""):
        language = ENGLISH
    elif isinstance(code, str) and code.lower() in languages():
        language = languages()[code.lower()]
    else:
        raise OptionError(
            t(
                "There is no language {code}. Use {codes}, or for any other "
                "leave it out and keep the accents.",
                code=repr(code),
                codes=", ".join(languages()),
            )
        )
    if accents is None or (accents == "ignore" and not language.is_undecided):
        return language
    weights = language.weights
    if language.umlaut_weights and accents != "ignore":
        drawn = language.umlaut_weights
        weights = tuple(pair for pair in drawn if accents == "keep" or pair[0] not in UMLAUTS)
    return replace(language, accents=accents, weights=weights, is_undecided=False)


def has_umlaut(tiles: Iterable[str]) -> bool:
    return not UMLAUTS.keys().isdisjoint("".join(tiles))


def languages_with(letters: Iterable[str]) -> list[Language]:
    """Those with a bundled list whose games have all these letters on tiles."""
    wanted = set(letters)
    bundled = (each for code, each in languages().items() if manifests()[code].get("lists"))
    return [each for each in bundled if wanted <= set("".join(each.keypad))]


def fold(text: str, accents: str = "ignore") -> str:
    """`Language.fold`, where no language is named."""
    return (_KEEPING_ACCENTS if accents == "keep" else ENGLISH).fold(text)


_KEEPING_ACCENTS = get_language(accents="keep")


@lru_cache(maxsize=4096)
def is_mark(character: str) -> bool:
    """Whether `character` attaches to the letter before it, as Indic vowel signs do."""
    return unicodedata.category(character).startswith("M")


def is_letters(text: str) -> bool:
    return text.isalpha() or (bool(text) and all(each.isalpha() or is_mark(each) for each in text))
