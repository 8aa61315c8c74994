"""What a word list holds: its words, how they are spelled, and which of them are common."""

from bisect import bisect_left
from collections.abc import Container, Iterable
from itertools import compress
from operator import ne, not_
from typing import NamedTuple

from ..model.language import Language

FAMILIAR = 2
"""The mark of a word that nearly everyone knows. Only the English lists have it."""


class Entries(NamedTuple):
    """`spellings` and `marks` run beside `words`, so that loading builds no table."""

    words: list[str]
    """Sorted, folded and unique."""
    spellings: list[str] | None = None
    """None if every word is spelled as it is traced."""
    marks: bytes | None = None
    """1 for each common word, or FAMILIAR; None if that is not known."""
    variants: tuple[str, ...] = ()
    """Further spellings, which are words of their own when accents count: pêche beside péché."""

    @classmethod
    def from_spellings(cls, spellings: Iterable[str], language: Language) -> "Entries":
        """Of the spellings that fold to one word, the first is the one shown."""
        shown: dict[str, str] = {}
        variants = []
        for spelling in spellings:
            if shown.setdefault(language.fold(spelling), spelling) != spelling:
                variants.append(spelling)
        words = sorted(shown)
        return cls(words, [shown[word] for word in words], None, tuple(sorted(variants)))

    def marked(self, common: Container[str], familiar: Container[str] = ()) -> "Entries":
        marks = (FAMILIAR if word in familiar else word in common for word in self.words)
        return self._replace(marks=bytes(marks))

    def refolded(self, old: Language, new: Language) -> "Entries":
        """The same list under another rule of which letters are one."""
        if self.spellings is None and all(map(str.isascii, self.words)):
            return self
        written = [*(self.spellings or self.words), *self.variants]
        folded = new.fold_all(written)
        # The sort is stable, so of the spellings that fold to one word the first is shown.
        order = sorted(range(len(folded)), key=folded.__getitem__)
        folded.sort()
        is_first = list(map(ne, folded, [None, *folded]))
        words, shown = list(compress(folded, is_first)), list(compress(order, is_first))
        variants = tuple(sorted(written[at] for at in compress(order, map(not_, is_first))))
        marks = None
        if self.marks is not None:
            places = (bisect_left(self.words, word) for word in old.fold_all(list(self.variants)))
            every_mark = self.marks + bytes(map(self.marks.__getitem__, places))
            marks = bytes(map(every_mark.__getitem__, shown))
        return Entries(words, list(map(written.__getitem__, shown)), marks, variants)

    def without(self, unwanted: Container[str]) -> "Entries":
        """The result has no `variants`, so refold the whole list, and then take words out."""
        kept = [word not in unwanted for word in self.words]
        return Entries(
            list(compress(self.words, kept)),
            self.spellings and list(compress(self.spellings, kept)),
            self.marks and bytes(compress(self.marks, kept)),
        )

    def plus(self, added: Iterable[str]) -> "Entries":
        """The result has no `marks`."""
        words, spellings = list(self.words), self.spellings and list(self.spellings)
        for word in added:
            at = bisect_left(words, word)
            if words[at : at + 1] != [word]:
                for each in (words, spellings or []):
                    each.insert(at, word)
        return Entries(words, spellings)
