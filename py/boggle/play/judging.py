"""Judging the words that a player claims."""

import re
from collections.abc import Container, Generator
from dataclasses import dataclass

from ..model.board import Position
from ..model.language import fold, is_letters
from ..model.wording import plural
from ..reading.text import tidy
from ..search.solution import Solution


@dataclass(frozen=True)
class Verdict:
    """`status` is ok, repeat, not_letters, too_short, too_long, not_on_board or not_in_list."""

    word: str
    status: str
    message: str
    points: int = 0
    path: list[Position] | None = None


def judge(
    solution: Solution, entry: str, claimed: Container[str] = ()
) -> Generator[None, None, Verdict]:
    """Whether `entry` scores, given the words already `claimed`. The search need not be done."""
    rules = solution.rules
    word = fold(tidy(entry).strip(), solution.dictionary.accents or "ignore")
    if not is_letters(word):
        return Verdict(word, "not_letters", "not all letters")
    if len(word) < rules.min_length:
        return Verdict(word, "too_short", f"too short: words need {rules.min_length} letters")
    if len(word) > rules.max_length:
        return Verdict(word, "too_long", f"too long: the most is {rules.max_length} letters")
    is_listed = word in solution.dictionary
    is_ruled_out = is_listed and solution.complete and word not in solution
    path = None if is_ruled_out else (yield from solution.findings.path(word))
    if path is None:
        return Verdict(word, "not_on_board", "not on the board")
    if not is_listed:
        return Verdict(word, "not_in_list", "not in the word list", path=path)
    if word in claimed:
        return Verdict(word, "repeat", "already found", path=path)
    points = rules.points(word)
    return Verdict(word, "ok", plural(points, "point"), points, path)


def split_entries(text: str) -> list[str]:
    """A player's words, whatever separates them. "can't" and "d0g" stay whole, to be refused."""
    text = tidy(text)
    separators = {ord(each): " " for each in set(text) if not is_letters(each)}
    kept = {ord(each): each for each in "'0123456789"}
    pieces = text.translate(separators | kept).split()
    return [entry for piece in pieces if (entry := re.sub(r"^[\d']+|[\d']+$", "", piece))]
