"""Sorting entries into words and rejects. Ordinary batches never meet a loop in Python."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, filterfalse
from operator import ne
from string import ascii_letters
from typing import NamedTuple

from ...model.language import Language, is_letters, is_mark
from ...model.limits import MAX_WORD_LETTERS
from ..text import characters_of
from .entries import Report

_PLAIN = (ascii_letters + "\n").encode()
_LONGEST_ENTRY = 4 * MAX_WORD_LETTERS + 1  # with its accents
_MAX_UNMERGED = 300_000  # so that a file of repeats cannot fill the memory


class WordList(NamedTuple):
    words: list[str]
    """Folded, sorted, and each once."""
    spellings: dict[str, str]
    """How the list writes a word, in lower case, where that is not the word itself."""
    notes: list[str]


def is_plain(batch: str) -> bool:
    """Whether every line is letters and nothing else."""
    if batch.isascii():
        return not batch.encode().translate(None, _PLAIN)
    return all(each.isalpha() or is_mark(each) or each == "\n" for each in characters_of(batch))


class _Pile:
    """Words, and the spelling of each: its own letters if listed so, or else the first."""

    def __init__(self) -> None:
        self.plain: list[str] = []
        """Words that are their own spelling. Sorting finds their repeats sooner than a dict."""
        # A dict keeps a sorted file's order, which makes the final sort nearly free.
        self.spellings: dict[str, str | None] = {}
        self.entries = 0
        self.is_respelled = False

    def merged(self) -> dict[str, str | None]:
        self.spellings |= dict.fromkeys(self.plain)
        self.plain = []
        return self.spellings

    def add(self, words: list[str], spellings: list[str]) -> None:
        self.entries += len(words)
        if spellings is words:
            self.plain += words
            if len(self.plain) > _MAX_UNMERGED:
                self.merged()
            return
        self.is_respelled = True
        for word, spelling in zip(words, spellings, strict=True):
            if spelling == word:
                self.spellings[word] = None
            else:
                self.spellings.setdefault(word, spelling)


class Sieve:
    """Capitals matter if proper nouns are unwanted, or if `león` must win over `Leon`."""

    def __init__(self, language: Language, report: Report, *, capitals_matter: bool) -> None:
        self._language = language
        self._report = report
        self._capitals_matter = capitals_matter
        self._lower, self._capitalised = _Pile(), _Pile()

    def add(self, batch: str) -> None:
        if not is_plain(batch):
            batch = "\n".join(self._only_letters(batch))
        if not self._capitals_matter or batch == batch.lower():
            self._add(batch, self._lower)
            return
        is_lower = str.islower if batch.isascii() else lambda entry: entry == entry.lower()
        entries = batch.split()
        self._add("\n".join(filter(is_lower, entries)), self._lower)
        self._add("\n".join(filterfalse(is_lower, entries)), self._capitalised)

    def result(self, proper_nouns: bool) -> WordList:
        lower, capitalised = self._lower, self._capitalised
        if lower.entries and not proper_nouns:
            self._report.counts["capitals"], capitalised = capitalised.entries, _Pile()
        spellings = {}
        if lower.spellings or capitalised.spellings:
            found = lower.merged()
            found |= {word: way for word, way in capitalised.merged().items() if word not in found}
            if lower.is_respelled or capitalised.is_respelled:
                spellings = {word: way for word, way in found.items() if way}
            words = sorted(found)
        else:
            words = sorted(lower.plain + capitalised.plain)
            words = list(compress(words, map(ne, words, chain([""], words))))
        self._report.counts["repeats"] = lower.entries + capitalised.entries - len(words)
        return WordList(words, spellings, self._report.all_notes())

    def _only_letters(self, batch: str) -> Iterator[str]:
        for entry in batch.split("\n"):
            if entry.isalpha() or is_letters(entry[:_LONGEST_ENTRY]):
                yield entry[:_LONGEST_ENTRY]
            elif entry:
                self._report.skip("symbols", entry[:100])

    def _add(self, written: str, pile: _Pile) -> None:
        folded = self._language.fold(written)
        lower = folded if written.isascii() else self._in_lower_case(written)
        if folded == lower:
            words = spellings = folded.split()
        else:  # an entry that is all accents folds to nothing, and must keep its place
            pairs = zip(folded.split("\n"), lower.split("\n"), strict=True)
            words, spellings = self._without_empty(pairs)
        if _has_long_line(folded):
            kept = [at for at, word in enumerate(words) if len(word) <= MAX_WORD_LETTERS]
            self._report.counts["long"] += len(words) - len(kept)
            words, spellings = [words[at] for at in kept], [spellings[at] for at in kept]
        pile.add(words, spellings)

    def _without_empty(self, pairs: Iterable[tuple[str, str]]) -> tuple[list[str], list[str]]:
        words, spellings = [], []
        for word, spelling in pairs:
            if word:
                words.append(word)
                spellings.append(spelling)
            elif spelling:
                self._report.skip("symbols", spelling)
        return words, spellings

    def _in_lower_case(self, text: str) -> str:
        return text.replace("I", self._language.fold("I")).replace("İ", "i").lower()


def _has_long_line(text: str) -> bool:
    """Jumps from line end to line end, as far as a word may reach."""
    start = 0
    while len(text) - start > MAX_WORD_LETTERS:
        end = text.rfind("\n", start, start + MAX_WORD_LETTERS + 1)
        if end < 0:
            return True
        start = end + 1
    return False
