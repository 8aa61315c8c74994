"""Hints. Only a ladder names a word that the player has not found."""

from typing import NotRequired, TypedDict

from ..play import clues, hints
from ..play.challenge import missed
from .workbench import SEARCH_SECONDS, Asked, Fraction, Steps, Workbench


class Pasted(Asked):
    text: str


def read(bench: Workbench, request: Pasted) -> list[str]:
    return hints.read_found(request["text"], bench.dictionary(request["game"]).language)


class Playing(Asked):
    found: list[str]


class Entry(TypedDict):
    word: str
    spelling: str
    counts: bool


class Left(TypedDict):
    found: list[Entry]
    common: hints.Count
    rare: hints.Count
    complete: bool


def left(bench: Workbench, request: Playing) -> Steps[Fraction, Left]:
    solution = yield from bench.solution(request)
    common, rare = hints.words_left(solution, set(request["found"]))
    spelling = solution.dictionary.spelling
    return {
        "found": [
            {"word": word, "spelling": spelling(word), "counts": word in solution}
            for word in request["found"]
        ],
        "common": hints.count(common),
        "rare": hints.count(rare),
        "complete": solution.complete,
    }


class OnTiles(Playing):
    rare: bool


def tiles(bench: Workbench, request: OnTiles) -> Steps[Fraction, hints.TileCounts]:
    solution = yield from bench.solution(request)
    common, rare = hints.words_left(solution, set(request["found"]))
    words = common + rare if request["rare"] else common
    return (yield from hints.count_on_tiles(solution, words, SEARCH_SECONDS))


class Stuck(Playing):
    """`number` counts the words that the player has passed over. `length` holds while it can."""

    number: int
    length: NotRequired[int]


class Ladder(TypedDict):
    word: str
    length: int
    rare: bool
    language: str
    rungs: list[hints.Rung]


def ladder(bench: Workbench, request: Stuck) -> Steps[Fraction, Ladder | None]:
    """The hints for a word that is left, or None if there is none to offer."""
    solution = yield from bench.solution(request)
    dictionary, length = solution.dictionary, request.get("length")
    words = missed(solution, request["found"])
    words = [word for word in words if len(word) == length] or words
    common = [word for word in words if hints.is_likely(solution, word)]
    if not (words := common or words):
        return None
    word = words[request["number"] % len(words)]
    path = yield from solution.trace(word)
    return {
        "word": word,
        "length": len(word),
        "rare": not common,
        "language": dictionary.written_in,
        "rungs": hints.ladder(word, dictionary.spelling(word), path),
    }


class Defined(TypedDict):
    word: str
    sense: list[str]
    """As the site's definitions give it: base, part of speech, meaning and link."""


def clue(bench: Workbench, request: Defined) -> str | None:
    return clues.clue(request["word"], *request["sense"])
