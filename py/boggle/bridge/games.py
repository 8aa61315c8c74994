"""Challenges and tables. Judging never waits for the board to be searched."""

from typing import TypedDict

from ..play import challenge
from ..play.judging import WORD_SECONDS, Status, judge_tiles
from ..play.table import Player, Scored, score_players
from ..search.grid import adjacency
from ..search.solution import Solution
from ..search.solver import Search
from .workbench import Asked, Fraction, Game, Steps, Workbench


class Claimed(Asked):
    claimed: list[str]


class Entry(Claimed):
    entry: str


class Ruling(TypedDict):
    word: str
    spelling: str
    status: Status
    message: str
    points: int


class Standing(TypedDict):
    """`score` and `count` are the whole board's."""

    score: int
    count: int
    complete: bool
    lengths: list[challenge.Length]
    rank: challenge.Rank


class Seat(TypedDict):
    """A `shortest` of 0 leaves it to the rules."""

    words: str
    shortest: int


class Round(TypedDict):
    game: Game
    players: list[Seat]
    cancel: bool
    allowed: list[str]


def neighbours(bench: Workbench, request: Asked) -> list[list[int]]:
    """For each tile, numbered row after row, those that a finger may move on to."""
    board, rules = bench.board(request["game"]), bench.rules(request["game"])
    return adjacency(board.height, board.width, rules.neighbours)


def judge(bench: Workbench, request: Entry) -> Steps[None, Ruling]:
    unsearched = _unsearched(bench, request["game"])
    verdict = yield from judge_tiles(unsearched, request["entry"], request["claimed"])
    return {
        "word": verdict.word,
        "spelling": verdict.spelling,
        "status": verdict.status,
        "message": verdict.message,
        "points": verdict.points,
    }


def standing(bench: Workbench, request: Claimed) -> Steps[Fraction, Standing]:
    solution = yield from bench.solution(request)
    return {
        "score": solution.score,
        "count": len(solution.words),
        "complete": solution.complete,
        "lengths": challenge.by_length(solution, request["claimed"]),
        "rank": challenge.rank(solution, request["claimed"]),
    }


def missed(bench: Workbench, request: Claimed) -> Steps[Fraction, list[str]]:
    return challenge.missed((yield from bench.solution(request)), request["claimed"])


def table(bench: Workbench, request: Round) -> Steps[None, list[Scored]]:
    return score_players(
        _unsearched(bench, request["game"]),
        [Player("", seat["words"], seat["shortest"]) for seat in request["players"]],
        cancel_shared=request["cancel"],
        allowed=request["allowed"],
        seconds=WORD_SECONDS,
    )


def _unsearched(bench: Workbench, game: Game) -> Solution:
    return Search(*bench.set_up(game)).solution()
