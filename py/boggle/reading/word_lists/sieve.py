"""Sorting entries into words and rejects. Ordinary batches never meet a loop in Python."""

from collections.abc import Iterator
from itertools import chain, compress, filterfalse
from operator import ne
from string import ascii_letters
from typing import NamedTuple

from ...model.language import Language, is_letters
from ...model.limits import MAX_WORD_LETTERS
from ..text import characters_of
from .entries import Batches, Report

_PLAIN = (ascii_letters + "\n").encode()
_LONGEST_ENTRY = 4 * MAX_WORD_LETTERS + 1  # with its accents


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
    return all(map(is_letters, characters_of(batch) - {"\n"}))


def sift(
    batches: Batches, language: Language, report: Report, proper_nouns: bool, is_ascii: bool
) -> WordList:
    """Capitals are kept apart if proper nouns are unwanted, or if `león` must win over `Leon`."""
    lower, capitalised = _Pile(), _Pile()
    for batch in batches:
        if not is_plain(batch):
            batch = "\n".join(_only_letters(batch, report))
        if not (proper_nouns and is_ascii) and batch != batch.lower():
            is_lower = str.islower if batch.isascii() else lambda entry: entry == entry.lower()
            capitalised.add("\n".join(filterfalse(is_lower, batch.split())), language, report)
            batch = "\n".join(filter(is_lower, batch.split()))
        lower.add(batch, language, report)
    if lower.count and not proper_nouns:
        report.counts["capitals"], capitalised = capitalised.count, _Pile()
    spellings: dict[str, str] = {}
    for pile in (capitalised, lower):  # lower case beats a capital, and then plain beats accented
        spellings |= pile.respelled
        for word in spellings.keys() & pile.plain if spellings else ():
            del spellings[word]
    words = sorted(chain(lower.plain, capitalised.plain, spellings))
    words = list(compress(words, map(ne, words, chain([""], words))))  # quicker than a set
    report.counts["repeats"] = lower.count + capitalised.count - len(words)
    return WordList(words, spellings, report.all_notes())


def _only_letters(batch: str, report: Report) -> Iterator[str]:
    for entry in batch.split("\n"):
        if entry.isalpha() or is_letters(entry[:_LONGEST_ENTRY]):
            yield entry[:_LONGEST_ENTRY]
        elif entry:
            report.skip("symbols", entry[:100])


def _has_a_long_line(text: str) -> bool:
    """Leaps as far as a word may be long, which is far quicker than measuring each line."""
    start = 0
    while len(text) - start > MAX_WORD_LETTERS:
        start = text.rfind("\n", start, start + MAX_WORD_LETTERS + 1) + 1
        if not start:
            return True
    return False


class _Pile:
    """Words that are their own spelling, and the first spelling of each of the others."""

    def __init__(self) -> None:
        self.plain: list[str] = []
        self.respelled: dict[str, str] = {}
        self.count = 0

    def add(self, written: str, language: Language, report: Report) -> None:
        folded = lower = language.fold(written)
        if not written.isascii():
            lower = written.replace("I", language.fold("I")).replace("İ", "i").lower()
        words = folded.split()
        self.count += len(words)
        if folded != lower or _has_a_long_line(folded):
            words = []
            for word, spelling in zip(folded.split("\n"), lower.split("\n"), strict=True):
                if len(word) > MAX_WORD_LETTERS:
                    report.counts["long"] += 1
                    self.count -= 1
                elif word and word == spelling:
                    words.append(word)
                elif word:
                    self.respelled.setdefault(word, spelling)
                elif spelling:  # it is all accents
                    report.skip("symbols", spelling)
        # Past an ordinary list's size repeats go at once, so that they cannot fill the memory.
        self.plain += words if self.count < 300_000 else dict.fromkeys(words)
