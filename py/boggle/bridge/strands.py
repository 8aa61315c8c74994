"""Solving Strands. Installed with its lexicon, on first use."""

from time import perf_counter
from typing import TypedDict

from ..model.board import Position
from ..model.wording import t
from ..strands import Puzzle, read_answers
from .workbench import Steps, Workbench, number

_REPORT_SECONDS = 0.3


class Known(TypedDict):
    """`count` is as typed. An answer that was typed, and not swiped, has an empty path."""

    board: str
    count: str
    clue: str
    found: dict[str, list[Position]]
    ruled_out: list[str]


class Answer(TypedDict):
    word: str
    path: list[Position]


class Cover(TypedDict):
    words: list[Answer]
    """The spangram first."""
    confidence: str


class SoFar(TypedDict):
    solutions: list[Cover]
    found: list[Answer]
    """Those that are on the board."""
    other_words: list[str]
    notes: list[str]
    complete: bool
    fraction: float


def solve(bench: Workbench, request: Known) -> Steps[SoFar, SoFar]:
    typed = request["count"]
    count = number(t("The count of answers"), typed) if typed.strip() else None
    puzzle = Puzzle(
        request["board"], count, request["clue"], request["found"], request["ruled_out"]
    )
    reported = perf_counter()
    for _ in puzzle.steps:
        is_due = perf_counter() > reported + _REPORT_SECONDS
        yield _so_far(puzzle) if is_due else None
        reported = perf_counter() if is_due else reported
    return _so_far(puzzle)


def _so_far(puzzle: Puzzle) -> SoFar:
    result, search = puzzle.result(), puzzle.search
    solutions: list[Cover] = [
        {
            "words": [{"word": word, "path": path} for word, path, _ in each.words],
            "confidence": each.confidence,
        }
        for each in result.solutions
    ]
    paths = {answer["word"]: answer["path"] for each in solutions[:1] for answer in each["words"]}
    return {
        "solutions": solutions,
        "found": [
            {"word": word, "path": paths.get(word) or search.positions(ways[0])}
            for word, ways in search.found.items()
        ],
        "other_words": result.other_words,
        "notes": result.notes,
        "complete": result.complete,
        "fraction": search.progress,
    }


class Typed(TypedDict):
    board: str
    text: str


def read(bench: Workbench, request: Typed) -> list[str]:
    return read_answers(request["text"], request["board"])
