"""A language's everyday words: no names, no abbreviations, and none that its review rejects."""

import pickle
import re
from collections.abc import Iterator
from pathlib import Path

from boggle.model.language import ENGLISH
from boggle.site.cache import cached

from . import hunspell
from .choices import reviewed
from .hunspell import Family, Lexicon
from .recipes import RECIPES
from .sources import debian_package, zipf_frequencies

_ROMAN_NUMERAL = re.compile(r"m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_COMPOUND_ZIPF = 1.6
_GERMAN_NOUN_FLAGS = frozenset("EPNRpFqQij")  # plurals, and the start of a compound


def everyday_families(code: str) -> list[Family]:
    review = reviewed(f"words-{code}")
    rejected, kept = set(review["rejected"]), set(review["kept"])
    expanded = _expanded(code)
    names = _german_names(expanded) - kept if code == "de" else set()
    families = [
        family._replace(forms=frozenset(_usable_forms(code, family)) - rejected)
        for family in expanded
        if family.head not in rejected and family.head not in names
    ]
    seen = {form for family in expanded for form in family.forms}
    single = kept.union(
        _compounds(code, seen | rejected | {f"{name}s" for name in rejected}, families)
    )
    return families + [Family(word, frozenset(), frozenset([word])) for word in sorted(single)]


def _expanded(code: str) -> list[Family]:
    sources, frequency = RECIPES[code].sources, zipf_frequencies(code)

    def expand(folder: Path) -> None:
        lexicons = (
            Lexicon(each, lambda word: frequency.get(word.casefold(), 0)) for each in sources
        )
        families = [family for each in lexicons for family in each.families() if family.forms]
        (folder / "families").write_bytes(pickle.dumps(families))

    folder = cached(f"families-{code}", [Path(hunspell.__file__), repr(sources)], expand)
    families: list[Family] = pickle.loads((folder / "families").read_bytes())
    return families


def _usable_forms(code: str, family: Family) -> Iterator[str]:
    for form in family.forms:
        is_fragment = code == "pt" and _is_cut_short_for_a_pronoun(form, family)
        if _is_word(code, form) and _is_word(code, family.head) and not is_fragment:
            yield form


def _is_word(code: str, text: str) -> bool:
    letters = ENGLISH.fold(text)
    has_its_case = text.islower() or (code == "de" and text.istitle())
    is_spoken = len(letters) > 1 and re.search("[aeiouy]", letters)
    is_numeral = _ROMAN_NUMERAL.fullmatch(text)
    return bool(has_its_case and is_spoken and re.fullmatch("[a-z]+", letters) and not is_numeral)


def _is_cut_short_for_a_pronoun(form: str, family: Family) -> bool:
    """As in lavemo-nos and hesitá-lo."""
    verb = family.head
    is_stub = form[:-1] == verb[:-2] and form[-1] in "áêô"
    return verb.endswith("r") and (is_stub or (form[-2:] == "mo" and f"{form}s" in family.forms))


def _german_names(families: list[Family]) -> set[str]:
    """Names have no plural, and they have a capital in other languages too."""
    elsewhere = set().union(
        *(hunspell.stems(RECIPES[code].sources[0].package) for code in RECIPES.keys() - {"de"})
    )
    nouns = {family.head for family in families if family.flags & _GERMAN_NOUN_FLAGS}
    return {
        head
        for head, flags, _ in families
        if head.istitle() and head not in nouns and (flags == {"S"} or head in elsewhere)
    }


def _compounds(code: str, seen: set[str], families: list[Family]) -> Iterator[str]:
    if compounds := RECIPES[code].compounds:
        package, name = compounds
        frequency = zipf_frequencies(code)
        parts = {form.lower() for family in families for form in family.forms if len(form) > 2}
        for word in (debian_package(package) / "dict" / name).read_text("utf-8").splitlines():
            is_in_use = frequency.get(word.casefold(), 0) >= _COMPOUND_ZIPF
            is_new = is_in_use and word not in seen and _is_word(code, word)
            if is_new and any(word[at:] in parts for at in range(2, len(word))):
                yield word
