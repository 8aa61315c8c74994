"""A language's everyday words: no names, no abbreviations, and none that its review rejects."""

import inspect
import pickle
import re
from pathlib import Path

from boggle.model.language import ENGLISH, get_language
from boggle.site.cache import cached

from . import german, iberian
from .choices import reviewed, spelled_out
from .family import Family
from .hunspell import Hunspell
from .lexicons import PlainList
from .recipes import GERMAN_NOUNS, RECIPES, Source
from .sources import zipf_in

_ROMAN_NUMERAL = re.compile(r"m{0,3}(c[md]|d?c{0,3})(x[cl]|l?x{0,3})(i[xv]|v?i{0,3})")
_VOWEL = re.compile("[aeiouyаеёиоуыэюя]")


def everyday_families(code: str) -> list[Family]:
    """The recipe's words, as the review corrects them."""
    review = reviewed(f"words-{code}")
    rejected, zipf = set(review["rejected"]), zipf_in(code)
    families: list[Family] = []
    for head, forms in unreviewed_families(code):
        if head in rejected:
            # Hunspell files words by their letters alone: Italian mai is under the name mao.
            families += (
                Family(each, frozenset([each]))
                for each in forms - rejected
                if zipf(each) > zipf(head)
            )
        else:
            families.append(Family(head, forms - rejected))
    return families + [
        Family(forms[0], frozenset(forms)) for forms in map(spelled_out, review["kept"])
    ]


def unreviewed_families(code: str) -> list[Family]:
    families: list[Family] = []
    for source in RECIPES[code].sources:
        if isinstance(source, PlainList):  # a form that has a family stands or falls with it
            placed = {form for family in families for form in family.forms}
            families += (family for family in _read(source, code) if family.head not in placed)
        elif source != GERMAN_NOUNS:
            families += _read(source, code)
    if code == "de":
        families = german.corrected(families, _read(GERMAN_NOUNS, code), _names(), zipf_in(code))
    elif code == "es":
        families += list(iberian.regular_spanish_words(families, _names()))
    elif code == "pt":
        european = {form for each in _read(RECIPES[code].sources[1], code) for form in each.forms}
        families = [
            iberian.without_portuguese_stubs(family)
            for family in families
            if not iberian.is_lookalike(family, european, zipf_in(code))
        ]
    language = get_language(code)
    spelling = re.compile(f"[{language.alphabet}]{{2,}}")

    def has_its_case(text: str) -> bool:
        return text.islower() or (code == "de" and text.istitle())

    def is_word(text: str) -> bool:
        is_spoken = spelling.fullmatch(language.fold(text)) and _VOWEL.search(ENGLISH.fold(text))
        return bool(is_spoken) and has_its_case(text)

    return [
        Family(head, frozenset(filter(is_word, forms)))
        for head, forms in families
        if has_its_case(head) and not (_ROMAN_NUMERAL.fullmatch(head) and len(forms) == 1)
    ]


def _names() -> set[str]:
    """What Wiktionary calls a name in German, and what has a capital in other languages too."""
    sources = (recipe.sources[0] for code, recipe in RECIPES.items() if code != "de")
    elsewhere = (source.stems() for source in sources if isinstance(source, Hunspell))
    return GERMAN_NOUNS.names().union(*elsewhere)


def _read(source: Source, code: str) -> list[Family]:
    def expand(folder: Path) -> None:
        families = [family for family in source.families(zipf_in(code)) if family.forms]
        (folder / "families").write_bytes(pickle.dumps(families))

    modules = [Path(inspect.getfile(kind)) for kind in (type(source), Family)]
    path = cached(f"families-{code}", [repr(source), *modules], expand) / "families"
    families: list[Family] = pickle.loads(path.read_bytes())
    return families
