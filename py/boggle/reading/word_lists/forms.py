"""Telling which form a word list has.

Each form is a module whose `read` gives the entries, or None if the text has another form.
"""

import re

from ...model.wording import excerpt, t
from ..fences import split_at_fences
from ..text import lines_of, straighten_quotes
from . import documents, hunspell, lines, running, tables
from .entries import Batches, Report, is_word, undecorated

_COMMENT = re.compile(r"^[ \t]*+(?:#(?!\d+\.? \w+$)|//|\"?sep=.\"?$).*", re.MULTILINE)


def read(text: str, report: Report) -> Batches:
    text = _unfenced(text, report)
    if (batches := documents.read(text, report)) is not None:
        return batches
    text = _COMMENT.sub("", straighten_quotes(text))
    for read_form in (hunspell.read, running.read, tables.read):
        if (batches := read_form(text, report)) is not None:
            return batches
    return lines.read(text, report)


def _unfenced(text: str, report: Report) -> str:
    """What is in the code fences, unless the list goes on outside them."""
    inside, outside = split_at_fences(text)
    if not inside:
        return "\n".join(outside)
    around = _COMMENT.sub("", "\n".join(outside))
    if sum(is_word(undecorated(line)) for line in lines_of(around[:10_000])) > 1:
        return "\n".join([around, *inside])
    if around.strip():
        report.notes.append(
            t("Skipped the text outside the code fence: {text}.", text=excerpt(around.strip()))
        )
    return "\n".join(inside)
