"""A word's meaning as a hint, which must not give the word away."""

import re

from ..model.wording import t, translatable

_GAP = "…"
_SHORTEST_STEM = 3
_SHARED_START = 5
_LEADS = {
    # Translators: a clue. An English definition follows.
    "plural": translatable("plural of a word that means: {meaning}"),
    # Translators: a clue, for a verb's past tense. An English definition follows.
    "past": translatable("past of a word that means: {meaning}"),
    # Translators: a clue. An English definition follows.
    "form": translatable("form of a word that means: {meaning}"),
}


def clue(word: str, base: str, part_of_speech: str, meaning: str, link: str) -> str | None:
    """`link` says how `word` is related to `base`, whose meaning this is, as in "plural of"."""
    if link == "as in":  # Not for visitors: a link is the glossary's code.
        return None
    meaning, lead = masked(meaning, [word, base]), _LEADS.get(link.removesuffix(" of"))
    return f"({part_of_speech}) {t(lead, meaning=meaning) if lead else meaning}"


def masked(text: str, answers: list[str]) -> str:
    """`text` without any word that would give one of `answers` away."""

    def hide(match: re.Match[str]) -> str:
        gives_away = any(_are_related(match[0].lower(), each.lower()) for each in answers)
        return _GAP if gives_away else match[0]

    return re.sub(r"[^\W\d_]+", hide, text)


def _are_related(one: str, other: str) -> bool:
    """Whether they begin or end alike, as dye and dyeing do, or belt and seatbelt."""
    short, long = sorted([one, other], key=len)
    if len(short) < _SHORTEST_STEM:
        return long in (short + ending for ending in ("", "s", "es", "ing"))
    stems = [re.sub("[ey]$", "i", short), re.sub("ie$", "y", short), short[:_SHARED_START]]
    if len(short) > _SHORTEST_STEM:
        stems.append(re.sub("[ey]$", "", short))
    return long.endswith(short) or long.startswith(tuple(stems))
