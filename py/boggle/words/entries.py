"""What a word list holds: its words, how they are spelled, and which of them are common."""

from collections.abc import Container, Iterable
from itertools import compress
from typing import NamedTuple

from ..model.language import Language


class Entries(NamedTuple):
    """`spellings` and `marks` run beside `words`, so that loading builds no table."""

    words: list[str]
    """Sorted, folded and unique."""
    spellings: list[str] | None = None
    """None if every word is spelled as it is traced."""
    marks: bytes | None = None
    """1 for each common word; None if that is not known."""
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

    def marked(self, common: Container[str]) -> "Entries":
        return self._replace(marks=bytes(map(common.__contains__, self.words)))

    def refolded(self, old: Language, new: Language) -> "Entries":
        """The same list under another rule of which letters are one."""
        if self.spellings is None and all(map(str.isascii, self.words)):
            return self
        entries = self.from_spellings([*(self.spellings or self.words), *self.variants], new)
        if self.marks is None:
            return entries
        common = set(compress(self.words, self.marks))
        return entries._replace(marks=bytes(old.fold(word) in common for word in entries.words))

    def without(self, unwanted: Container[str]) -> "Entries":
        """The result has no `variants`, so refold the whole list, and then take words out."""
        kept = [word not in unwanted for word in self.words]
        return Entries(
            list(compress(self.words, kept)),
            self.spellings and list(compress(self.spellings, kept)),
            self.marks and bytes(compress(self.marks, kept)),
        )
