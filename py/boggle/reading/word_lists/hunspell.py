"""A Hunspell `.dic`: a count, then `stem/FLAGS`, perhaps with fields such as `po:noun`."""

import re

from ...model.wording import t
from .entries import Batches, Report, pieces_of, sample_of, share

_COUNT = re.compile(r"\s*+(\d{1,9})[ \t]*+(?:[#/].*+)?\n")
_FLAGGED = re.compile(r"[^\s/]++/\S")
_PLAINLY_FLAGGED = re.compile(r"[^\s/]*[^\s/A-Z]/[A-Z\d,]++(?:\s|$)")
# A line that starts with a tab is a comment, and goes whole.
_AFTER_STEM = re.compile(r"[/\t].*+| (?:[a-z]{2}:|[#\[\d]).*+| $", re.MULTILINE)
_SPACES = re.compile("  +")


def read(text: str, report: Report) -> Batches | None:
    count = _COUNT.match(text)
    if count is None and "/" not in text:
        return None
    stems = text[count.end() :] if count else text
    sample = [line for line in sample_of(stems) if not line.startswith("\t")]
    if count is None:
        if len(sample) < 2 or share(_PLAINLY_FLAGGED.match, sample) < 0.3:
            return None
    elif not any(map(_FLAGGED.match, sample)) and not _has_only_stems(sample, stems, int(count[1])):
        return None
    report.notes.append(
        t(
            "Read as a Hunspell dictionary. Its affixes are not applied, so plurals and other "
            "inflections may be missing. For those, use a list of every form."
        )
    )
    return (_AFTER_STEM.sub("", _SPACES.sub(" ", piece)) for piece in pieces_of(stems))


def _has_only_stems(sample: list[str], stems: str, count: int) -> bool:
    """Whether the first line is the number of entries, and each is a word with no flags."""
    is_right = abs(stems.strip().count("\n") + 1 - count) <= count // 50
    return is_right and all(re.fullmatch(r"[^\s,;:]+(?:\s+[a-z]{2}:.*)?", line) for line in sample)
