"""Words that run on: all on one line, or several to a line as a page prints them."""

import re
from itertools import pairwise

from ...model.wording import t
from .entries import MARKER, Batches, Report, in_batches, is_word, sample_of, share, undecorated

_DIVIDER = re.compile(r"[,;\t|•·]")
_CELL = re.compile(r"[^,;\t|•·\n]+")
_TOKEN = re.compile(r"\S+")
_NUMBERED = re.compile(r"(?<!\S)\d++[.)]\s*+([^\d\t\n,;]*[^\d\s,;])")
_LABEL = re.compile(r"^[^\n,;:]{1,60}+:(?!\S)", re.MULTILINE)
_WORD_AND_DEFINITION = re.compile(
    r"[^\t ,;]++\t[^\t]* |(?!words)[a-z]++(?::| -) [^,;-]++$|[A-Z]++ .*\]$"
)


def read(text: str, report: Report) -> Batches | None:
    sample = sample_of(text)
    if _is_numbered_across(sample):
        for line in sample:
            if not _NUMBERED.search(line):
                report.skip("heading", line)
        return in_batches(match[1] for match in _NUMBERED.finditer(text))
    if len(sample) == 1:
        if _WORD_AND_DEFINITION.match(sample[0].strip()):
            return None
    elif _has_rows_of_words(sample):
        report.notes.append(
            t(
                "Read several words from each line. If only the first of a line is a word, "
                "remove the rest."
            )
        )
    else:
        return None
    if ":" in text:
        for label in _LABEL.finditer(text):
            report.skip("heading", label[0])
        text = _LABEL.sub("", text)
    entry = _CELL if _DIVIDER.search(text.strip()) else _TOKEN
    return in_batches(undecorated(match[0]) for match in entry.finditer(text))


def _is_numbered_across(sample: list[str]) -> bool:
    """Whether lines are like `1. cat   11. hen`."""
    numbered = [line for line in sample if MARKER.match(line.strip())]
    several = [line for line in numbered if len(_NUMBERED.findall(line)) > 1]
    entries = [entry for line in several for entry in _NUMBERED.findall(line)]
    return len(several) > len(numbered) / 2 >= len(sample) / 8 and share(is_word, entries) > 0.8


def _has_rows_of_words(sample: list[str]) -> bool:
    """Whether the lines are no records, each with its word first, but rows of equals."""
    if len(sample) < 2 or share(str.isalpha, sample) > 0.5:
        return False
    entry = _CELL if any(map(_DIVIDER.search, sample)) else _TOKEN
    rows = [[cell.strip() for cell in entry.findall(_LABEL.sub("", line))] for line in sample]
    rows = [cells for row in rows if (cells := list(filter(None, row)))]
    words = [word for row in rows for word in row]
    if len(words) <= len(rows) or len(rows) < 2 or share(is_word, words) < 0.95:
        return False
    if share(lambda line: re.match(r"[^,;:]*(?:\d|[Ww]ords)[^,;:]*:", line), sample) > 0.5:
        return True  # Week 1: cat, dog
    if any(_LABEL.match(line) and not line.rstrip().endswith(":") for line in sample):
        return False
    if all(line.rstrip().endswith(",") for line in sample[:-1]) and ", " in sample[0].strip():
        return len(rows[0]) > 2 or not sample[-1].rstrip().endswith(",")  # one line, wrapped
    steps = [first.lower() < second.lower() for first, second in pairwise(words)]
    is_alphabetical = sum(steps) >= 0.95 * len(steps) and len(words) > 2.5 * len(rows)
    return is_alphabetical and len({word.isupper() for word in words}) == 1
