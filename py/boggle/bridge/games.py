"""Challenges and tables. Judging never waits for the board to be searched."""

from typing import TypedDict

from ..play import challenge
from ..play.judging import WORD_SECONDS, Status, judge_tiles
from ..play.table import Player, Scored, Total, best_of, score_players, totals, winners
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


class Round(TypedDict):
    """`players` gives each one's id, words and shortest word, where 0 leaves that to the rules."""

    game: Game
    players: list[tuple[str, str, int]]


class Table(TypedDict):
    rounds: list[Round]
    shown: int
    cancel: bool
    allowed: list[str]


class Tally(TypedDict):
    """Players are named by their ids. `lists` are those of the round that is shown."""

    lists: dict[str, Scored]
    totals: list[Total]
    winners: list[str]


_last_rounds: dict[str, list[Scored]] = {}
"""The rounds of the table last scored, by all that they depend on. A key press changes only one."""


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


def best_missed(bench: Workbench, request: Claimed) -> Steps[Fraction, list[str]]:
    solution = yield from bench.solution(request)
    return best_of(solution, challenge.missed(solution, request["claimed"]))


def table(bench: Workbench, request: Table) -> Steps[None, Tally]:
    cancel, allowed = request["cancel"], request["allowed"]
    keys = [repr((each, cancel, allowed)) for each in request["rounds"]]
    for key in _last_rounds.keys() - keys:
        del _last_rounds[key]
    rounds = []
    for key, each in zip(keys, request["rounds"], strict=True):
        if key not in _last_rounds:
            _last_rounds[key] = yield from score_players(
                _unsearched(bench, each["game"]),
                [Player(*player) for player in each["players"]],
                cancel_shared=cancel,
                allowed=allowed,
                seconds=WORD_SECONDS,
            )
        rounds.append(_last_rounds[key])
    ranked = totals(rounds)
    lists = {player["name"]: player for player in rounds[request["shown"]]}
    return {"lists": lists, "totals": ranked, "winners": winners(ranked)}


def _unsearched(bench: Workbench, game: Game) -> Solution:
    return Search(*bench.set_up(game)).solution()
