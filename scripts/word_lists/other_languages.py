"""The folder of a language that has a recipe: its list, offensive words and notice."""

import re
from collections import defaultdict
from collections.abc import Callable

from boggle.model.language import get_language
from boggle.model.resources import DATA
from boggle.words.entries import Entries
from boggle.words.packing import pack

from .family import Family
from .notice import write_notice
from .offensive import write_offensive_words
from .sources import zipf_frequencies, zipf_in
from .vocabulary import everyday_families

_COMMON_ZIPF = 2.7
_COMMON_HEAD_ZIPF = 3.5


def write_language(code: str) -> None:
    language, frequency, zipf = get_language(code), zipf_frequencies(code), zipf_in(code)
    families = everyday_families(code)
    heads = {family.head for family in families}

    def preference(spelling: str) -> tuple[float, bool, bool, str]:
        as_spelled = frequency.get(spelling.casefold(), 0)
        return -as_spelled, spelling not in heads, spelling.istitle(), spelling

    spellings = sorted({form for family in families for form in family.forms}, key=preference)
    common = {
        language.fold(form)
        for head, forms in families
        for form in forms
        if zipf(form) >= _COMMON_ZIPF or (zipf(form) and zipf(head) >= _COMMON_HEAD_ZIPF)
    }
    entries = Entries.from_spellings(spellings, language).marked(common)
    data = pack(entries, language)
    (DATA / code / "words.bin").write_bytes(data)
    print(f"{code}: {len(entries.words):,} words, {len(common):,} common, {len(data):,} bytes")
    listed = {spelling.lower() for spelling in spellings}
    write_offensive_words(code, _inflecter(code, families, listed), listed)
    write_notice(code)


def _inflecter(code: str, families: list[Family], listed: set[str]) -> Callable[[str], set[str]]:
    """Entries are compared as they are traced, since that is how words are masked."""
    fold = get_language(code).fold
    spellings: dict[str, set[str]] = defaultdict(set)
    for word in listed:
        spellings[fold(word)].add(word)
    forms_of: dict[str, set[str]] = defaultdict(set)
    for head, forms in families:
        forms_of[head.lower()].update(map(str.lower, forms))
    all_traced = "\n".join(spellings)

    def inflect(entry: str) -> set[str]:
        word = entry.removesuffix("=")
        if not word.isalpha():
            pattern = fold(word).replace("?", ".").replace("*", ".*")
            traced = re.findall(f"^{pattern}$", all_traced, re.MULTILINE)
            return {spelling for each in traced for spelling in spellings[each]}
        if word != entry:
            return {word}
        # A plural may be listed only as a form of another word: condones, of condonar.
        plural = fold(word) + ("s" if fold(word)[-1] in "aeiou" else "es")
        return {word, *forms_of[word], *(spellings[plural] if code in ("es", "pt") else ())}

    return inflect
