"""What the rules of the Spanish and Portuguese dictionaries get wrong."""

import re
from collections.abc import Iterator

from boggle.model.language import ENGLISH

from .family import Family, Zipf
from .sources import zipf_frequencies

_LEAST_ZIPF = 2.3
_SHORT_LETTERS = 5
_PLURAL_ZIPF = 2.0
# A pattern whose group is a stem, and the endings with which that stem must be a word.
_SPANISH_FORMATIONS = (
    (re.compile(r"(.{3,})mente"), ("",)),
    (re.compile(r"(.{2,}?)(?:e?c)?(?:it|ísim)[oa]s?"), ("", "o", "a", "e")),
    (re.compile(r"(.+(?:[aeiáéí]r|[áé]ndo))(?:me|te|se|nos|l[aeo]s?){1,2}"), ("",)),
    (re.compile(r"(.{4,}[aeo])s"), ("",)),
)


def regular_spanish_words(families: list[Family], names: set[str]) -> Iterator[Family]:
    """The adverbs, diminutives, verbs with pronouns and plurals that are in use."""
    listed = {ENGLISH.fold(form) for family in families for form in family.forms if form.islower()}
    for word, zipf in zipf_frequencies("es").items():
        if (
            zipf < _LEAST_ZIPF
            or len(word) < 5
            or ENGLISH.fold(word) in listed
            or word.title() in names
        ):
            continue
        for pattern, endings in _SPANISH_FORMATIONS:
            if match := pattern.fullmatch(word):
                stem = re.sub("qu$", "c", ENGLISH.fold(match[1]))
                if any(stem + ending in listed for ending in endings):
                    yield Family(word, frozenset([word]))


def without_portuguese_stubs(family: Family) -> Family:
    """A verb is cut short before a pronoun, as in lavemo-nos and hesitá-lo."""
    verb, forms = family
    if not verb.endswith("r"):
        return family
    stubs = {verb[:-2] + vowel for vowel in "áêô"}
    return Family(verb, forms - stubs - {form[:-1] for form in forms if form.endswith("mos")})


def is_lookalike(family: Family, european: set[str], zipf: Zipf) -> bool:
    """A short, rare Brazilian noun, counted only for a name: its plural is hardly met with."""
    head, forms = family
    if len(head) > _SHORT_LETTERS or head in european or f"{head}s" not in forms:
        return False
    return zipf(f"{head}s") < _PLURAL_ZIPF
