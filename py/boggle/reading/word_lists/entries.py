"""What the forms of a word list share: how they see the text, and how they report on it."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from ...model.errors import WordListError
from ...model.language import is_letters
from ...model.limits import MAX_WORD_LETTERS
from ...model.wording import excerpt, tn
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
_LEFT_OUT = ("columns", "heading", "total", "symbols", "long", "capitals", "repeats")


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
            _note(kind, count, excerpt(self.examples.get(kind, "").strip()))
            for kind in _LEFT_OUT
            if (count := self.counts[kind])
        ]


def _note(kind: str, count: int, example: str) -> str:
    if kind == "columns":
        return tn(
            "{count} line has more than one column; only the first was used. If the others hold "
            "words too, put each on a line of its own.",
            "{count} lines have more than one column; only the first was used. If the others hold "
            "words too, put each on a line of its own.",
            count,
        )
    if kind == "heading":
        return tn(
            "Skipped {count} heading, such as {example}.",
            "Skipped {count} headings, such as {example}.",
            count,
            example=example,
        )
    if kind == "total":
        return tn(
            "Skipped {count} row of totals, such as {example}.",
            "Skipped {count} rows of totals, such as {example}.",
            count,
            example=example,
        )
    if kind == "symbols":
        return tn(
            "Skipped {count} entry that is not all letters, such as {example}.",
            "Skipped {count} entries that are not all letters, such as {example}.",
            count,
            example=example,
        )
    if kind == "long":
        return tn(
            "Skipped {count} word of over {most} letters.",
            "Skipped {count} words of over {most} letters.",
            count,
            most=MAX_WORD_LETTERS,
        )
    if kind == "capitals":
        return tn(
            "Dropped {count} capitalised entry.", "Dropped {count} capitalised entries.", count
        )
    return tn("Merged {count} duplicate.", "Merged {count} duplicates.", count)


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
        # Not for visitors: only a program can cause it.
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
