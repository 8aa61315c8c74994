"""Adding up a table's scores at the end of a round."""

from collections import Counter
from collections.abc import Generator, Sequence
from typing import Any

from ..search.solution import Solution
from .judging import Verdict, judge, split_entries

_BEST_MISSED = 12


def score_table(
    solution: Solution, players: Sequence[tuple[str, str]], cancel_shared: bool = True
) -> Generator[None, None, dict[str, Any]]:
    """Score each (name, list of words), as plain data: that of `boggle score --format json`."""
    lists: list[list[Verdict]] = []
    finders: Counter[str] = Counter()
    for _, text in players:
        verdicts, claimed = [], set[str]()
        for entry in split_entries(text):
            verdict = yield from judge(solution, entry, claimed)
            verdicts.append(verdict)
            if verdict.status == "ok":
                claimed.add(verdict.word)
            yield
        lists.append(verdicts)
        finders.update(claimed)

    scored: list[dict[str, Any]] = []
    for (name, _), verdicts in zip(players, lists, strict=True):
        if cancel_shared:
            verdicts = [_cancel_if_shared(verdict, finders) for verdict in verdicts]
        words = [
            {"word": each.word, "status": each.status, "reason": each.message, "score": each.points}
            for each in verdicts
        ]
        scored.append({"name": name, "score": sum(v.points for v in verdicts), "words": words})

    top = max((player["score"] for player in scored), default=0)
    missed = sorted((word for word in solution.words if word not in finders), key=len, reverse=True)
    return {
        "board": solution.board.rows,
        "rules": solution.rules.name,
        "dictionary": solution.dictionary.name,
        "complete": solution.complete,
        "notes": solution.notes,
        "possible": solution.score,
        "players": scored,
        "winners": [player["name"] for player in scored if top and player["score"] == top],
        "missed": [
            {"word": word, "score": solution.points(word)} for word in missed[:_BEST_MISSED]
        ],
    }


def _cancel_if_shared(verdict: Verdict, finders: Counter[str]) -> Verdict:
    if verdict.status == "ok" and finders[verdict.word] > 1:
        return Verdict(verdict.word, "shared", f"found by {finders[verdict.word]} players")
    return verdict
