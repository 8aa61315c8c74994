"""The one word list reader: bytes, then text, then the entries of its form, then words."""

import re
from collections.abc import Iterable

from ...model.errors import WordListError
from ...model.language import ENGLISH, Language
from ...model.wording import t
from ..text import lines_of, normalise
from .entries import Batches, Report, in_batches, pieces_of, tidy_entry
from .files import text_of
from .sieve import WordList, is_plain, sift

__all__ = ["WordList", "firsts_of_pairs", "read_word_list"]


def read_word_list(
    source: bytes | Iterable[str], language: Language = ENGLISH, *, proper_nouns: bool = True
) -> WordList:
    """The words of a file's bytes or of a list of entries, and notes on what was left out."""
    report, is_ascii = Report(), False
    if isinstance(source, bytes | bytearray):
        text, report.notes = text_of(bytes(source), language)
        is_ascii = text.isascii() and "\\" not in text  # JSON can spell out other letters
        batches = _read_text(normalise(text), report)
    else:
        batches = in_batches(map(tidy_entry, source))
    found = sift(batches, language, report, proper_nouns, is_ascii)
    if not found.words:
        advice = t("Give one word a line, in letters only, with a comma before anything else.")
        raise WordListError(
            " ".join([t("The word list has no usable word."), *found.notes, advice])
        )
    return found


def firsts_of_pairs(data: bytes) -> list[str]:
    """The first of two words a line: release 1.1 read lists so, and stored ones must open."""
    rows = [line.split() for line in lines_of(normalise(text_of(data, ENGLISH)[0]))]
    return [row[0] for row in rows] if {len(row) for row in rows} == {2} else []


def _read_text(text: str, report: Report) -> Batches:
    could_have_heading = re.match(r"\s|[A-Z]\w\w|words?\n", text) or "\n\n" in text[:1000].rstrip()
    if text.isascii() and not could_have_heading and is_plain(text):
        return pieces_of(text)
    from . import forms  # its many patterns take as long to compile as a list takes to read

    return forms.read(text, report)
