"""Letter values other than the English editions': another language's, or a player's own."""

import re
from collections.abc import Mapping
from dataclasses import replace

from .errors import OptionError
from .language import Language
from .scales import Scoring
from .wording import excerpt, t

# docs/input.md gives the sources. Most are screenshots, which show only some letters.
_EDITIONS = {
    ("ruzzle", "it"): "a1 b5 c2 d5 e1 f5 g8 h8 i1 j10 k5 l3 m3 n3 o1 p5 q10 r2 s2 t2 u3 v5 w10 "
    "x10 y4 z8",
    ("ruzzle", "nl"): "a1 b4 c5 d2 e1 f4 g3 h4 i2 j4 k3 l3 m3 n1 o1 p4 q10 r2 s2 t2 u2 v4 w5 x8 "
    "y8 z5",
    ("wordblitz", "fr"): "a1 b4 c2 e1 f4 g4 i1 k10 l2 m2 n1 o2 p3 r1 s1 t1 u2 x8",
    ("wordblitz", "pl"): "a1 b3 c2 ć6 j3 k2 l2 ł3 m2 n1 ń7 o1 z1",
    ("wordament", "nl"): "a2 b4 d3 e1 h4 i2 k3 l3 n2 p4 r2 s2 t2 w5",
}
_VALUE = re.compile(r"([^\W\d_]|qu)[:=]?([0-9]{1,4})")

Values = str | Mapping[str, int]
"""Letters with their values, as `d:2,ä:6` or as a mapping."""


def in_edition(scoring: Scoring, rules: str, language: Language) -> Scoring:
    """The English `scoring` of the named rules, as it is in `language`."""
    known = _read(_EDITIONS.get((rules, language.code), ""), language)
    own_letters = "".join(letter for letter in language.alphabet if not letter.isascii())
    return replace(scoring, known=tuple(known.items()), own_letters=own_letters)


def corrected(scoring: Scoring, values: Values, language: Language) -> Scoring:
    return replace(scoring, known=tuple((dict(scoring.known) | _read(values, language)).items()))


def _read(values: Values, language: Language) -> dict[str, int]:
    if isinstance(values, Mapping):
        values = ",".join(f"{letter}:{value}" for letter, value in values.items())
    if not isinstance(values, str):
        # Not for visitors: only a program can cause it.
        raise OptionError(f"Give letter values as text, such as 'd:2,k:4', not {values!r}.")
    read: dict[str, int] = {}
    text = re.sub(" *([:=]) *", r"\1", language.as_written.fold(values))
    for part in re.findall(r"[^\s,;]+", text):
        if not (match := _VALUE.fullmatch(part)):
            raise OptionError(
                t(
                    "Cannot read the letter value {value}. Write one letter, then a whole "
                    "number up to 9999: d:2.",
                    value=excerpt(part),
                )
            )
        if read.setdefault(match[1], int(match[2])) != int(match[2]):
            raise OptionError(
                t("The letter {letter} was given two values. Keep one.", letter=repr(match[1]))
            )
    return read
