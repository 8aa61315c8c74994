"""The everyday words of a Hunspell dictionary, each with its inflections."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

from spylls.hunspell import Dictionary  # type: ignore[import-untyped,import-not-found,unused-ignore]

from .family import Family, Zipf, everyday_part
from .sources import npm_package


@dataclass(frozen=True)
class Hunspell:
    package: str
    inflecting: str
    """A pattern for the flags that inflect. Any other affix makes a new word."""
    least_zipf: float
    ignored: str = ""
    """A pattern for the flags of affixes that make names, numerals or parts of compounds."""
    abbreviating: str = ""
    """A pattern for the flags that mark an abbreviation or a symbol."""

    def families(self, zipf: Zipf) -> Iterator[Family]:
        return _Lexicon(self, zipf).families()

    def stems(self) -> set[str]:
        text = (npm_package(self.package) / "index.dic").read_text("utf-8")
        return set(re.findall(r"^[^/\s]+", _plain(text), re.MULTILINE))


class _Lexicon:
    def __init__(self, source: Hunspell, zipf: Zipf) -> None:
        dictionary = Dictionary.from_files(str(npm_package(source.package) / "index"))
        self._source, self._zipf = source, zipf
        self._aff, self._entries = dictionary.aff, dictionary.dic.words
        self._suffixes: dict[tuple[str, str], list[Any]] = {}
        for suffix in chain.from_iterable(self._aff.SFX.values()):
            self._suffixes.setdefault((suffix.flag, suffix.strip), []).append(suffix)
        self._bound = {self._aff.NEEDAFFIX, self._aff.ONLYINCOMPOUND}
        self._forbidden = {
            entry.stem for entry in self._entries if self._aff.FORBIDDENWORD in entry.flags
        }

    def families(self) -> Iterator[Family]:
        unwanted = {self._aff.ONLYINCOMPOUND, self._aff.FORBIDDENWORD}
        for entry in self._entries:
            stem, flags = entry.stem, frozenset(entry.flags)
            is_abbreviation = len(stem) <= 4 and _having(flags, self._source.abbreviating)
            if is_abbreviation or flags & unwanted or not stem.isalpha():
                continue
            for head, its_flags in self._heads(stem, flags):
                spelled = map(_plain, self._forms(head, its_flags))
                yield everyday_part(_plain(head), spelled, self._zipf, self._source.least_zipf)

    def _heads(self, stem: str, flags: frozenset[str]) -> Iterator[tuple[str, frozenset[str]]]:
        """The stem, and the words that are derived from it."""
        yield stem, flags
        deriving = flags - _having(flags, self._source.inflecting, self._source.ignored)
        for flag in sorted(deriving):
            for prefix in self._aff.PFX.get(flag, ()):
                if prefix.cond_regexp.search(stem) and stem.startswith(prefix.strip):
                    yield prefix.add + stem.removeprefix(prefix.strip), flags | prefix.flags
            yield from self._suffixed(stem, flag)

    def _forms(self, word: str, flags: frozenset[str]) -> Iterator[str]:
        if word.isalpha() and not flags & self._bound and word not in self._forbidden:
            yield word
        for flag in _having(flags, self._source.inflecting):
            for form, further in self._suffixed(word, flag):
                yield from self._forms(form, further)

    def _suffixed(self, stem: str, flag: str) -> Iterator[tuple[str, frozenset[str]]]:
        for cut in range(len(stem) + 1):
            for suffix in self._suffixes.get((flag, stem[cut:]), ()):
                if suffix.cond_regexp.search(stem):
                    yield stem[:cut] + suffix.add, frozenset(suffix.flags)


@cache
def _having(flags: frozenset[str], *patterns: str) -> frozenset[str]:
    return frozenset(flag for flag in flags if re.fullmatch("|".join(patterns), flag))


def _plain(word: str) -> str:
    """Without ligatures: the Dutch dictionary writes ij as one character."""
    return unicodedata.normalize("NFKC", word)
