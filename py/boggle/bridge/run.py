"""A run through the words."""

from typing import TypedDict

from ..model.board import Position
from ..play.run import plan_run
from .workbench import Asked, Fraction, Steps, Workbench


class Running(Asked):
    offensive: bool


class Swipe(TypedDict):
    word: str
    spelling: str
    path: list[Position]
    points: int
    likely: bool
    family: int


class Run(TypedDict):
    words: list[Swipe]
    complete: bool


def plan(bench: Workbench, request: Running) -> Steps[Fraction, Run]:
    solution = yield from bench.solution(request)
    families = yield from plan_run(solution, request["offensive"])
    return {
        "words": [
            {
                "word": word,
                "spelling": solution.spelling(word),
                "path": path,
                "points": points,
                "likely": likely,
                "family": number,
            }
            for number, family in enumerate(families)
            for word, path, points, likely in family
        ],
        "complete": solution.complete,
    }
