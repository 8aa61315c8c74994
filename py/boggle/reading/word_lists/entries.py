"""What the forms of a word list share: how they see the text, and how they report on it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from ...model.errors import WordListError
from ...model.language import is_letters
from ...model.limits import MAX_WORD_LETTERS
from ...model.wording import excerpt, plural
from ..text import lines_of, tidy, unquote

Batches = Iterator[str]
"""Entries, one a line, a few thousand at a time, so that repeats never fill the memory."""

LONGEST_LINE = 4_000
"""How much of a line is looked at, where a line holds one word."""

MARKER = re.compile(
    r"(?:[-*+>–—]\s++(?:\[[ xX]?\]\s*+)?|[•◦▪▫■□●○‣⁃·∙☐☑✓✔➢➤►→\uf0a7\uf0b7]\s*+"
    r"|\(?\d++\s?[.):\]]++(?!\d)\s*+(?:-\s++)?|\(?(?:[a-z]|[ivx]{2,4})[.)]\s++)++"
)
"""A bullet, or a number with its punctuation."""

_BATCH_CHARACTERS = 1 << 20
_SAMPLE_LINES = 200
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])([^*_`]++)\1|\[([^\]]++)\]\([^)]*+\)")
_LEFT_OUT = {
    "columns": (
        "{} more than one column; only the first was used. "
        "If the others hold words too, put each on a line of its own.",
        "line has",
        "lines have",
    ),
    "heading": ("Skipped {}, such as {}.", "heading"),
    "total": ("Skipped {}, such as {}.", "row of totals", "rows of totals"),
    "symbols": ("Skipped {} not all letters, such as {}.", "entry that is", "entries that are"),
    "long": (f"Skipped {{}} of over {MAX_WORD_LETTERS} letters.", "word"),
    "capitals": ("Dropped {}.", "capitalised entry", "capitalised entries"),
    "repeats": ("Merged {}.", "duplicate"),
}


@dataclass
class Report:
    """What reading a list left out."""

    notes: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)

    def skip(self, kind: str, text: str) -> None:
        self.counts[kind] += 1
        self.examples.setdefault(kind, text)

    def all_notes(self) -> list[str]:
        return self.notes + [
            note.format(plural(count, *nouns), excerpt(self.examples.get(kind, "").strip()))
            for kind, (note, *nouns) in _LEFT_OUT.items()
            if (count := self.counts[kind])
        ]


def sample_of(text: str) -> list[str]:
    """The first lines, and of a long text some from its middle: enough to tell its form."""
    head = list(islice(lines_of(text), _SAMPLE_LINES))
    middle = len(text) // 2
    if middle > sum(map(len, head)) + 2 * _SAMPLE_LINES:
        head += islice(lines_of(text[middle : middle + _BATCH_CHARACTERS]), 1, _SAMPLE_LINES)
    return [line[:LONGEST_LINE] for line in head]


def share(test: Callable[[str], object], items: list[str]) -> float:
    return sum(bool(test(item)) for item in items) / len(items) if items else 0


def undecorated(text: str) -> str:
    """`text` without the bullet, number, quotes or Markdown around it."""
    text = text.strip()
    if text.isalpha():
        return text
    if marker := MARKER.match(text):
        text = text[marker.end() :] or text
    if emphasis := _EMPHASIS.match(text):
        rest = text[emphasis.end() :]
        gap = "\t" if rest.startswith(" ") else ""  # emphasis shows where the word ends
        text = (emphasis[2] or emphasis[3]) + gap + rest
    return unquote(text) if text.count(text[:1]) == 2 else text


def is_word(text: str) -> bool:
    return is_letters(text.strip())


def tidy_entry(entry: object) -> str:
    if not isinstance(entry, str):
        raise WordListError(f"Every word must be a string, but one is {entry!r:.40}.")
    return entry if entry.isascii() and entry.isalpha() else tidy(entry).strip().replace("\n", " ")


def in_batches(entries: Iterable[str]) -> Batches:
    iterator = iter(entries)
    while batch := list(islice(iterator, 50_000)):
        yield "\n".join(batch)


def pieces_of(text: str) -> Batches:
    """`text`, cut at line ends."""
    start = 0
    while start < len(text):
        stop = text.find("\n", start + _BATCH_CHARACTERS) + 1 or len(text)
        yield text[start:stop]
        start = stop


def line_by_line(text: str, entry_of: Callable[[str], str]) -> Batches:
    for piece in pieces_of(text):
        yield "\n".join([entry_of(line[:LONGEST_LINE]) for line in piece.split("\n") if line])
