"""The one word list reader: bytes, then text, then the form that it has, then words.

Each form is a module whose `read` gives the entries, or None if the text has another form.
"""

from collections.abc import Iterable

from ...model.errors import WordListError
from ...model.language import ENGLISH, Language
from ...model.wording import excerpt
from ..fences import split_at_fences
from ..text import lines_of, normalise, straighten_quotes
from . import documents, hunspell, lines, running, tables
from .entries import Batches, Report, in_batches, tidy_entry, without_comments
from .files import text_of
from .sieve import Sieve, WordList

__all__ = ["WordList", "read_word_list"]


def read_word_list(
    source: bytes | Iterable[str], language: Language = ENGLISH, *, proper_nouns: bool = True
) -> WordList:
    """The words of a file's bytes or of a list of entries, and notes on what was left out."""
    report, is_ascii = Report(), False
    if isinstance(source, bytes | bytearray):
        text, report.notes = text_of(bytes(source), language)
        is_ascii = text.isascii() and "\\" not in text  # JSON can spell out other letters
        batches = _read_text(_unfenced(normalise(text), report), report)
    else:
        batches = in_batches(map(tidy_entry, source))
    sieve = Sieve(language, report, capitals_matter=not (proper_nouns and is_ascii))
    for batch in batches:
        sieve.add(batch)
    found = sieve.result(proper_nouns)
    if not found.words:
        advice = "Give one word a line, in letters only."
        raise WordListError(" ".join(["The word list has no usable word.", *found.notes, advice]))
    return found


def _read_text(text: str, report: Report) -> Batches:
    if (batches := documents.read(text, report)) is not None:
        return batches
    text = without_comments(straighten_quotes(text))
    for read in (hunspell.read, running.read, tables.read):
        if (batches := read(text, report)) is not None:
            return batches
    return lines.read(text, report)


def _unfenced(text: str, report: Report) -> str:
    """What is in the code fences, unless the list goes on outside them."""
    inside, outside = split_at_fences(text)
    if not inside:
        return outside[0] if len(outside) == 1 else "\n".join(outside)
    around = without_comments("\n".join(outside))
    if sum(map(lines.could_be_entry, lines_of(around[:10_000]))) > 1:
        return "\n".join([around, *inside])
    if around.strip():
        report.notes.append(f"Skipped the text outside the code fence: {excerpt(around.strip())}.")
    return "\n".join(inside)
