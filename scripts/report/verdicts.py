"""Whether each hypothesis holds, and every sentence that depends on how the numbers fell."""

from collections.abc import Iterable
from math import inf
from operator import truediv
from typing import Any, NamedTuple

from . import LARGE, Rows
from .intervals import Estimate, exponent, share_of

TOLERANCE = 0.1
QUADRATIC = (1.95, 2.1)
_SAYS = {True: "holds", False: "fails", None: "is undecided"}


class Verdict(NamedTuple):
    evidence: str
    holds: bool | None

    def __str__(self) -> str:
        return f"{self.evidence}: **{_SAYS[self.holds].removeprefix('is ')}**"


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def large(rows: Rows) -> Rows:
    return [row for row in rows if row["k"] >= LARGE]


class Judge:
    def __init__(self, results: dict[str, Any], prediction: dict[str, Any]) -> None:
        self._results, self._runs, self._prediction = results, results["runs"], prediction

    def shares(self, count: str, measure: str, least: int = 0) -> dict[int, float]:
        """By side: what was measured, divided by what was predicted."""
        pairs = zip(self._runs[f"walk_{count}"], self._prediction[count]["rows"], strict=True)
        return {
            row["k"]: row[f"{measure}_mean"] / said[measure]
            for row, said in pairs
            if row["k"] >= least
        }

    def growth(self, run: str, measure: str = "seconds") -> Estimate:
        return exponent(large(self._runs[run]), measure)

    def verdicts(self, count: str) -> dict[str, Verdict]:
        def close(shares: dict[int, float]) -> Verdict:
            least, most = min(shares.values()), max(shares.values())
            return Verdict(f"{least:.3f} to {most:.3f}", max(1 - least, most - 1) <= TOLERANCE)

        walk, sweep = self.growth(f"walk_{count}"), self.growth(f"sweep_{count}")
        steps = self.growth(f"walk_{count}", "steps")
        both = {walk.lies_in(*QUADRATIC), steps.lies_in(*QUADRATIC)}
        is_quadratic = False if False in both else None if None in both else True
        return {
            "H1": close(self.shares(count, "steps", LARGE)),
            "H2": Verdict(f"time {walk}, steps {steps}", is_quadratic),
            "H3": close(self.shares(count, "words")),
            "H4": Verdict(str(sweep), sweep.lies_in(-inf, 2)),
        }

    def headline(self, name: str) -> str:
        without, with_them = (_SAYS[self.verdicts(count)[name].holds] for count in "48")
        if without == with_them:
            return f"{name} {without}, with and without diagonals."
        return f"{name} {without} without diagonals, and {with_them} with them."

    def tally(self) -> str:
        """How the hypotheses fared on the task itself, which has no diagonals."""
        verdicts, clauses = self.verdicts("4"), []
        for outcome, several in ((True, "hold"), (False, "fail"), (None, "are undecided")):
            if names := [name for name, verdict in verdicts.items() if verdict.holds is outcome]:
                clauses.append(f"{listed(names)} {several if names[1:] else _SAYS[outcome]}")
        return "; ".join(clauses)

    def worst_share(self, count: str, measure: str) -> str:
        side, share = max(self.shares(count, measure).items(), key=lambda each: abs(each[1] - 1))
        return f"{abs(share - 1):.0%} {'below' if share < 1 else 'above'} it, at _k_ = {side}"

    def cost_of_a_step(self) -> str:
        walks = large(self._runs["walk_4"])
        costs = [row["seconds_mean"] / row["steps_mean"] * 1e6 for row in walks]
        rows = [
            row | {"cost_by_round": map(truediv, row["seconds_by_round"], row["steps_by_round"])}
            for row in walks
        ]
        trend = exponent(rows, "cost")
        if abs(trend.value) <= trend.margin:
            reading = "so no trend can be told from noise"
        else:
            change = "dearer" if trend.value > 0 else "cheaper"
            reading = f"so steps get {change} on larger boards; this experiment does not show why"
        span = f"{min(costs):.2f} to {max(costs):.2f} µs"
        return f"{span}. That cost has the exponent {trend}, {reading}"

    def clumping(self) -> str:
        row = self._results["occurrences"]
        said = next(each for each in self._prediction["4"]["rows"] if each["k"] == row["k"])
        paths, words = (share_of(row, name, said[name]) for name in ("occurrences", "words"))
        is_clumped = words.value + words.margin < min(1, paths.value - paths.margin)
        reading = (
            "So the paths are there, but fall on fewer words than independence would give: paths "
            "that spell one word share tiles, and come in clumps."
            if is_clumped
            else "These counts give no sign that occurrences come in clumps."
        )
        return (
            f"On {row['boards']} further boards of side {row['k']}, the paths that spell a word "
            f"numbered {paths} of the prediction, and the different words {words}. {reading}"
        )

    def crossover(self, count: str) -> str:
        """From where on the sweep was always the quicker."""
        pairs = list(zip(self._runs[f"walk_{count}"], self._runs[f"sweep_{count}"], strict=False))
        ahead_from = None
        for walk, sweep in reversed(pairs):
            if sweep["seconds_mean"] >= walk["seconds_mean"]:
                break
            ahead_from = walk["k"]
        if ahead_from is None:
            return f"is still the slower at _k_ = {pairs[-1][0]['k']}"
        return f"is the quicker from _k_ = {ahead_from}"

    def compression(self, switch: str) -> str:
        effect = self._results["switches"][switch]
        if effect["least"] <= 1 <= effect["most"]:
            return "about as quick"
        gain = effect["without"] / effect["with"]
        return f"{max(gain, 1 / gain):.2f} times as {'quick' if gain > 1 else 'slow'}"
