"""Judging the words that a player claims."""

import re
from collections.abc import Container, Generator
from dataclasses import dataclass
from functools import partial
from itertools import islice, product
from typing import Literal

from ..model.board import Position
from ..model.language import is_letters
from ..model.tiles import readings
from ..model.wording import t, tn
from ..reading.text import tidy
from ..search.solution import Solution

Status = Literal[
    "ok",
    "repeat",
    "shared",
    "not_letters",
    "too_short",
    "too_long",
    "not_on_board",
    "not_in_list",
    "undecided",
]

# On a board of one letter, whether a long word can be traced may take years to tell.
WORD_SECONDS = 2.0
# A word that the list lacks scores nothing either way, so it gets less.
_UNLISTED_SECONDS = 0.2
_MAX_READINGS = 64


@dataclass(frozen=True)
class Verdict:
    """`word` is in the letters that the board is compared by; `spelling` is the one to show."""

    word: str
    spelling: str
    status: Status
    message: str
    points: int = 0
    path: list[Position] | None = None
    certain: bool = True
    """False if time ran out, and the word may be worth more."""


def judge(
    solution: Solution,
    entry: str,
    claimed: Container[str] = (),
    *,
    shortest: int | None = None,
    allowed: Container[str] = (),
    seconds: float = WORD_SECONDS,
) -> Generator[None, None, Verdict]:
    """Whether `entry` scores, given the words already `claimed`. The search need not be done.

    `shortest` overrides the rules, and `allowed` words count as if the list had them.
    """
    rules, dictionary = solution.rules, solution.dictionary
    shortest = shortest or rules.min_length
    word = dictionary.language.fold(tidy(entry).strip())
    is_listed = word in dictionary
    verdict = partial(Verdict, word, dictionary.spelling(word) if is_listed else word)
    if not is_letters(word):
        # Translators: a label beside a word that a player entered.
        return verdict("not_letters", t("not all letters"))
    if len(word) < shortest:
        # Translators: a label beside a word that a player entered.
        why = tn(
            "too short: words need {count} letter",
            "too short: words need {count} letters",
            shortest,
        )
        return verdict("too_short", why)
    if len(word) > rules.max_length:
        # Translators: a label beside a word that a player entered.
        why = tn(
            "too long: the most is {count} letter",
            "too long: the most is {count} letters",
            rules.max_length,
        )
        return verdict("too_long", why)
    if word in claimed:
        # Translators: a label beside a word that a player entered.
        return verdict("repeat", t("already found"))
    if is_listed and len(word) >= rules.min_length and solution.complete and word not in solution:
        return verdict("not_on_board", t("not on the board"))

    counts = is_listed or word in allowed
    try:
        traced = yield from solution.paths.best(
            word, seconds=seconds if counts else min(seconds, _UNLISTED_SECONDS)
        )
    except TimeoutError:
        if counts:
            return verdict("undecided", t("too hard to trace in time"), certain=False)
        return verdict("not_in_list", t("not in the word list"))
    if traced is None:
        return verdict("not_on_board", t("not on the board"))
    if not counts:
        return verdict("not_in_list", t("not in the word list"), path=traced.path)
    worth = tn("{count} point", "{count} points", traced.points)
    return verdict("ok", worth, traced.points, traced.path, traced.proven)


def judge_tiles(
    solution: Solution, entry: str, claimed: Container[str]
) -> Generator[None, None, Verdict]:
    """`judge`, for an entry that may hold tiles, as `(u|m)at`: its best reading stands."""
    parts = re.split(r"\(([^()]+)\)", entry)
    choices = (readings(part) if at % 2 else [part] for at, part in enumerate(parts))
    verdicts = []
    for letters in islice(product(*choices), _MAX_READINGS):
        verdicts.append((yield from judge(solution, "".join(letters), claimed)))
    return max(verdicts, key=lambda each: (each.status == "ok", each.status == "repeat"))
