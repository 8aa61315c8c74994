"""Sorting entries into words and rejects. Ordinary batches never meet a loop in Python."""

from itertools import filterfalse
from string import ascii_letters
from typing import NamedTuple

from ...model.language import Language, is_letters, is_mark
from ...model.limits import MAX_WORD_LETTERS
from ..text import characters_of
from .entries import Report

_PLAIN = (ascii_letters + "\n").encode()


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
        # A dict keeps a sorted file's order, which makes the final sort nearly free.
        self.spellings: dict[str, str | None] = {}
        self.entries = 0
        self.is_respelled = False

    def add(self, words: list[str], spellings: list[str]) -> None:
        self.entries += len(words)
        if spellings is words:
            self.spellings.update(dict.fromkeys(words))
            return
        self.is_respelled = True
        for word, spelling in zip(words, spellings, strict=True):
            if spelling == word:
                self.spellings[word] = None
            else:
                self.spellings.setdefault(word, spelling)


class Sieve:
    def __init__(self, language: Language, report: Report) -> None:
        self._language = language
        self._report = report
        self._lower, self._capitalised = _Pile(), _Pile()

    def add(self, batch: str) -> None:
        entries = batch.split() if is_plain(batch) else self._only_letters(batch)
        if max(map(len, entries), default=0) > 4 * MAX_WORD_LETTERS:  # too long even to fold
            entries = self._only_short(entries, 4 * MAX_WORD_LETTERS)
        if batch == batch.lower():
            self._add(entries, self._lower)
        else:
            is_lower = str.islower if batch.isascii() else lambda entry: entry == entry.lower()
            self._add(list(filter(is_lower, entries)), self._lower)
            self._add(list(filterfalse(is_lower, entries)), self._capitalised)

    def result(self, proper_nouns: bool) -> WordList:
        lower, capitalised = self._lower, self._capitalised
        if lower.entries and not proper_nouns:
            self._report.counts["capitals"], capitalised = capitalised.entries, _Pile()
        found = lower.spellings
        found.update(
            {word: way for word, way in capitalised.spellings.items() if word not in found}
        )
        self._report.counts["repeats"] = lower.entries + capitalised.entries - len(found)
        spellings = {}
        if lower.is_respelled or capitalised.is_respelled:
            spellings = {word: way for word, way in found.items() if way}
        return WordList(sorted(found), spellings, self._report.all_notes())

    def _only_letters(self, batch: str) -> list[str]:
        entries = []
        for entry in batch.split("\n"):
            if entry.isalpha() or is_letters(entry[: 4 * MAX_WORD_LETTERS + 1]):
                entries.append(entry)
            elif entry:
                self._report.skip("symbols", entry[:100])
        return entries

    def _only_short(self, entries: list[str], most: int) -> list[str]:
        short = [entry for entry in entries if len(entry) <= most]
        self._report.counts["long"] += len(entries) - len(short)
        return short

    def _add(self, entries: list[str], pile: _Pile) -> None:
        if not entries:
            return
        written = "\n".join(entries)
        folded = self._language.fold(written)
        words = spellings = entries if folded == written else folded.split("\n")
        if folded != (lower := self._in_lower_case(written)):
            spellings = lower.split("\n")
        if max(map(len, words)) > MAX_WORD_LETTERS or not all(words):
            self._report.counts["long"] += sum(len(word) > MAX_WORD_LETTERS for word in words)
            for word, entry in zip(words, entries, strict=True):
                if not word:  # nothing but accents
                    self._report.skip("symbols", entry)
            kept = [at for at, word in enumerate(words) if 0 < len(word) <= MAX_WORD_LETTERS]
            words, spellings = [words[at] for at in kept], [spellings[at] for at in kept]
        pile.add(words, spellings)

    def _in_lower_case(self, text: str) -> str:
        return text.replace("I", self._language.fold("I")).replace("İ", "i").lower()
