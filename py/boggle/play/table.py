"""Adding up a table's scores, round after round."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from heapq import nsmallest
from math import inf
from time import perf_counter
from typing import NamedTuple, TypedDict

from ..model.wording import tn
from ..reading.pasted import read_pasted
from ..search.solution import Solution
from .judging import Status, Verdict, judge

BEST_MISSED = 12
# Ample for an ordinary word, which must be judged although a hard one has used up the time.
_SPARE_SECONDS = 0.05
# Each hard word that uses that up too halves it, down to this.
_LEAST_SPARE_SECONDS = 0.002
# Past the time limit, a list's entries beyond these are judged only if the search found them.
_ORDINARY_ENTRIES = 2_000


class Player(NamedTuple):
    """`shortest` is this player's own shortest word, so that a child can join in."""

    name: str
    words: str
    shortest: int | None = None


class Judged(TypedDict):
    word: str
    spelling: str
    status: Status
    reason: str
    score: int


class Total(TypedDict):
    name: str
    score: int


class Scored(Total):
    """`complete` is false if time ran out on a word, so that the score may be too low."""

    complete: bool
    words: list[Judged]


def score_players(
    solution: Solution,
    players: Sequence[Player],
    *,
    cancel_shared: bool = True,
    allowed: Iterable[str] = (),
    seconds: float = inf,
) -> Generator[None, None, list[Scored]]:
    """Judge every list, in about `seconds` at most. `allowed` words count as if listed."""
    deadline, spare = perf_counter() + seconds, _SPARE_SECONDS
    fold = solution.dictionary.language.fold
    extra = set(map(fold, allowed))
    lists: list[list[Verdict]] = []
    finders: Counter[str] = Counter()
    for player in players:
        verdicts, claimed, unjudged = list[Verdict](), set[str](), []
        for entry in read_pasted(player.words).entries:
            start = perf_counter()
            is_late = start > deadline and len(verdicts) >= _ORDINARY_ENTRIES
            if is_late and ((word := fold(entry)) in claimed or word not in solution):
                unjudged.append(word)
                continue
            left = max(deadline - start, spare)
            verdict = yield from judge(
                solution, entry, claimed, shortest=player.shortest, allowed=extra, seconds=left
            )
            if perf_counter() - start > left:
                spare = max(spare / 2, _LEAST_SPARE_SECONDS)
            verdicts.append(verdict)
            if verdict.status == "ok":
                claimed.add(verdict.word)
            yield
        if unjudged:
            message = tn(
                "time ran out: {count} entry not judged",
                "time ran out: {count} entries not judged",
                len(unjudged),
            )
            verdicts.append(Verdict(unjudged[0], unjudged[0], "undecided", message, certain=False))
        lists.append(verdicts)
        finders.update(claimed)
    if cancel_shared:
        lists = [[_cancel_if_shared(each, finders) for each in verdicts] for verdicts in lists]
    return [_scored(player, verdicts) for player, verdicts in zip(players, lists, strict=True)]


def totals(rounds: Iterable[Sequence[Total]]) -> list[Total]:
    """Each player's score over all the rounds, the highest first."""
    scores: Counter[str] = Counter()
    for players in rounds:
        scores.update({player["name"]: player["score"] for player in players})
    return [{"name": name, "score": score} for name, score in scores.most_common()]


def winners(players: Sequence[Total]) -> list[str]:
    top = max((player["score"] for player in players), default=0)
    return [player["name"] for player in players if top and player["score"] == top]


def best_missed(solution: Solution, players: Sequence[Scored]) -> list[str]:
    """The highest-scoring words that nobody wrote down."""
    written = {entry["word"] for player in players for entry in player["words"]}
    return best_of(solution, (word for word in solution.words if word not in written))


def best_of(solution: Solution, words: Iterable[str]) -> list[str]:
    return nsmallest(BEST_MISSED, words, lambda word: (-solution.points(word), -len(word), word))


def _cancel_if_shared(verdict: Verdict, finders: Counter[str]) -> Verdict:
    if verdict.status != "ok" or finders[verdict.word] == 1:
        return verdict
    message = tn("found by {count} player", "found by {count} players", finders[verdict.word])
    return replace(verdict, status="shared", message=message, points=0)


def _scored(player: Player, verdicts: list[Verdict]) -> Scored:
    return {
        "name": player.name,
        "score": sum(each.points for each in verdicts),
        "complete": all(each.certain for each in verdicts),
        "words": [
            {
                "word": each.word,
                "spelling": each.spelling,
                "status": each.status,
                "reason": each.message,
                "score": each.points,
            }
            for each in verdicts
        ],
    }
