"""The folder of a language that has a recipe: its list, offensive words, weights and notices."""

import fnmatch
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from boggle.model.language import get_language
from boggle.model.resources import DATA
from boggle.words.entries import Entries
from boggle.words.packing import pack

from .hunspell import Family
from .offensive import write_offensive_words
from .recipes import RECIPES
from .sources import npm_package, zipf_frequencies
from .vocabulary import everyday_families

_COMMON_ZIPF = 2.7
_COMMON_HEAD_ZIPF = 3.5
_LICENCES = Path("/usr/share/common-licenses")


def write_language(code: str) -> None:
    language, frequency = get_language(code), zipf_frequencies(code)
    families = everyday_families(code)
    heads = {family.head for family in families}

    def zipf(word: str) -> float:
        return frequency.get(word.casefold(), 0)

    def preference(spelling: str) -> tuple[float, bool, bool, str]:
        return -zipf(spelling), spelling not in heads, spelling.istitle(), spelling

    spellings = sorted({form for family in families for form in family.forms}, key=preference)
    common = {
        language.fold(form)
        for head, _, forms in families
        for form in forms
        if zipf(form) >= _COMMON_ZIPF or (zipf(form) and zipf(head) >= _COMMON_HEAD_ZIPF)
    }
    entries = Entries.from_spellings(spellings, language).marked(common)
    data = pack(entries, language)
    (DATA / code / "words.bin").write_bytes(data)
    print(f"{code}: {len(entries.words):,} words, {len(common):,} common, {len(data):,} bytes")
    listed = {spelling.lower() for spelling in spellings}
    write_offensive_words(code, _inflecter(families, listed), listed)
    _write_notice(code)


def _inflecter(families: list[Family], listed: set[str]) -> Callable[[str], set[str]]:
    forms_of: dict[str, set[str]] = defaultdict(set)
    for head, _, forms in families:
        forms_of[head.lower()].update(map(str.lower, forms))

    def inflect(entry: str) -> set[str]:
        if "*" in entry:
            return set(fnmatch.filter(listed, entry))
        return {entry[:-1]} if entry.endswith("=") else {entry, *forms_of[entry]}

    return inflect


def _write_notice(code: str) -> None:
    recipe = RECIPES[code]
    packages = [source.package for source in recipe.sources]
    parts = [
        f"The word list {code} is not under this solver's licence. It is a changed form of\n"
        f"{recipe.origin}, from npm's {' and '.join(packages)}"
        + (f" and Debian's {recipe.compounds[0]}" if recipe.compounds else "")
        + ":\nits everyday words and inflections, with no names or abbreviations. Its source\n"
        "is those packages and scripts/word_lists in the solver's repository. Its terms follow.\n",
        *((npm_package(package) / "license").read_text("utf-8") for package in packages),
        *((_LICENCES / name).read_text() for name in recipe.licences),
    ]
    (DATA / code / "notices").mkdir(exist_ok=True)
    (DATA / code / "notices" / f"{recipe.origin.replace(' ', '-')}.txt").write_text(
        "\n".join(parts), "utf-8"
    )
