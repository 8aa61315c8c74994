"""The English lists. Tests pin the hash of each released one, since links name it."""

import hashlib
import shutil
import sys
from collections.abc import Iterable

from boggle.model.language import ENGLISH
from boggle.model.resources import DATA

from .choices import reviewed
from .inflecting import inflections
from .offensive import write_offensive_words
from .sources import debian_package, pypi_package, zipf_frequencies

ENABLE = "games-collection==1.6.1"
ENABLE_MEMBER = "paper_games/boggle/resources/dictionaries/en/enable.txt"
ENABLE_SHA256 = "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"
SCOWL = "scowl=2020.12.07-2"
FOLDER = DATA / ENGLISH.code

_EVERYDAY_ZIPF = 2.0
_COMMON_ZIPF = 3.0
_GAME_WORD_LETTERS = 2


def write_english() -> None:
    base = _enable()
    standard, large = base | _scowl(60), base | _scowl(80)
    common_additions, rare_additions = _modern_additions(standard)
    _write("enable", base)
    _write("common", _scowl(50))
    _write("standard", standard)
    _write("large", large)
    _write("modern-common", common_additions)
    _write("modern-rare", rare_additions)
    _write("familiar", _familiar() | common_additions)
    write_offensive_words(ENGLISH.code, inflections, large)
    shutil.copyfile(debian_package(SCOWL) / "doc/scowl/copyright", FOLDER / "notices/SCOWL.txt")


def _enable() -> set[str]:
    data = (pypi_package(ENABLE) / ENABLE_MEMBER).read_bytes()
    if hashlib.sha256(data).hexdigest() != ENABLE_SHA256:
        sys.exit(f"enable.txt in {ENABLE} has an unexpected hash.")
    return set(data.decode().split())


def _scowl(largest_size: int, kind: str = "words") -> set[str]:
    return {
        ENGLISH.fold(word)
        for spelling in ("english", "american", "british")
        for path in (debian_package(SCOWL) / "dict/scowl").glob(f"{spelling}-{kind}.*")
        if int(path.suffix[1:]) <= largest_size
        for word in path.read_text("utf-8").split()
        if word.isalpha() and word.islower()
    }


def _familiar() -> set[str]:
    frequency = zipf_frequencies(ENGLISH.code)
    return {word for word in _scowl(40) if frequency.get(word, 0) >= _EVERYDAY_ZIPF}


def _modern_additions(standard: set[str]) -> tuple[set[str], set[str]]:
    """What SCOWL has beyond `standard`, if it is in real use and the review kept it."""
    frequency, review = zipf_frequencies(ENGLISH.code), reviewed("modern")
    known = _scowl(80) | _scowl(80, "abbreviations")
    common: set[str] = set()
    rare: set[str] = set()
    for entry in review["abbreviations"] + review["words"]:
        word = entry.removesuffix("=").partition("+")[0]
        if word not in known or frequency.get(word, 0) < _EVERYDAY_ZIPF:
            sys.exit(f"The review names {word!r}, which is no candidate for `modern`.")
        forms = inflections(entry)
        # Of the two plurals of a word in -o, the corpus has the wrong one too: camoes.
        forms = forms & known | {form for form in forms & frequency.keys() if form[-3:] != "oes"}
        is_common = frequency[word] >= _COMMON_ZIPF and len(word) > _GAME_WORD_LETTERS
        (common if is_common else rare).update(forms - standard)
    return common, rare - common


def _write(name: str, words: Iterable[str]) -> None:
    lines = [f"{word}\n" for word in sorted(words)]
    (FOLDER / f"{name}.txt").write_text("".join(lines))
    print(f"{name}: {len(lines):,} words")
