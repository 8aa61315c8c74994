"""What German needs besides: its names look like its nouns."""

import re

from .family import Family, Zipf
from .sources import zipf_in

_ENGLISH_MARGIN = 0.5
_SHORT_NOUN_ZIPF = 2.0
_UNSPEAKABLE = re.compile(r"([^aeiouäöüylrhmn]|ch)[mn]$")  # atm, rechn


def corrected(
    families: list[Family], nouns: list[Family], names: set[str], zipf: Zipf
) -> list[Family]:
    """Hunspell's words without the names, and the nouns that are known to be nouns.

    The nouns put back what Hunspell files under a name: it makes Freude from Freud.
    """
    spelled = {form for family in families for form in family.forms}
    nouns = [
        noun
        for noun in nouns
        if noun.head in spelled or _is_met_with_as_a_noun(noun.head, names, zipf)
    ]
    only_names = names - {noun.head for noun in nouns}
    only_names |= {f"{name}s" for name in only_names} - {
        form for noun in nouns for form in noun.forms
    }
    return [
        *(
            _with_short_imperative(family, zipf)
            for family in families
            if not (family.head.istitle() and family.head in only_names)
        ),
        *nouns,
    ]


def _is_met_with_as_a_noun(noun: str, names: set[str], zipf: Zipf) -> bool:
    """Wiktionary has many a rare noun whose uses are those of a name or of an English word."""
    is_english = zipf_in("en")(noun) > zipf(noun) + _ENGLISH_MARGIN
    is_long_enough = len(noun) > (3 if zipf(noun) >= _SHORT_NOUN_ZIPF else 5)
    return is_long_enough and not is_english and noun not in names


def _with_short_imperative(family: Family, zipf: Zipf) -> Family:
    """Such as freu beside freue, which the dictionary gives to only some verbs."""
    stem = family.head.removesuffix("en")
    is_verb = family.head.islower() and {f"{stem}e", f"{stem}end"} <= family.forms
    if is_verb and zipf(stem) and not _UNSPEAKABLE.search(stem):
        return Family(family.head, family.forms | {stem})
    return family
