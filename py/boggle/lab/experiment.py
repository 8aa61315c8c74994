"""Measuring how the search's running time grows with the side of the board."""

import re
from collections.abc import Generator, Iterator, Sequence
from math import exp, isqrt, log
from random import Random
from statistics import fmean, linear_regression, stdev
from time import perf_counter
from typing import Any, TypedDict

from ..making.generate import random_board
from ..model.board import Board
from ..model.errors import OptionError, whole_number
from ..model.limits import MAX_TILES
from ..model.rules import Rules
from ..model.wording import t
from ..search.formats import to_csv, to_json
from ..search.solver import Search
from ..words.dictionary import Dictionary

MEASURES = ("seconds", "steps", "words")
DEFAULT_SIZES = "2,3,4,6,8,12,16,24,32,48,64"
DEFAULT_BOARDS = 10
_STATISTICS = ("mean", "sd", "min", "max")


class Fit(TypedDict):
    exponent: float
    factor: float


def read_sizes(text: str, limit: int = MAX_TILES) -> list[int]:
    """Sides from a list such as `2,4,8`, where `2-10` stands for a range."""
    sizes: set[int] = set()
    for part in re.split(r"[,;\s]+", text.strip(",; ")):
        match = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if not match:
            raise OptionError(
                t("Cannot read the sizes {text}. Write them as 2,4,8 or 2-10.", text=repr(text))
            )
        ends = [
            whole_number(t("A size"), int(end), 1, isqrt(limit)) for end in match.groups(match[1])
        ]
        sizes.update(range(min(ends), max(ends) + 1))
    return sorted(sizes)


class Experiment:
    """Solves `boards` seeded boards of each size. `rows` has a summary for each finished size."""

    def __init__(
        self,
        sizes: Sequence[int],
        boards: int,
        rules: Rules,
        dictionary: Dictionary,
        seed: int = 0,
        strategy: str = "auto",
    ) -> None:
        self.sizes, self.boards = sizes, whole_number(t("The number of boards"), boards, 1)
        self.rules, self.dictionary, self.seed, self.strategy = rules, dictionary, seed, strategy
        self.rows: list[dict[str, Any]] = []
        self.progress = 0.0

    def steps(self) -> Iterator[None]:
        tiles = self.boards * sum(side**2 for side in self.sizes)
        for side in self.sizes:
            random = Random(self.seed * 10_000 + side)  # a size's boards do not depend on the rest
            samples = []
            for _ in range(self.boards):
                board = random_board((side, side), random, language=self.dictionary.language)
                samples.append((yield from self._measure(board)))
                self.progress = min(1.0, self.progress + side**2 / tiles)
                yield
            row: dict[str, Any] = {"k": side, "boards": self.boards}
            row["strategy"] = "+".join(sorted({strategy for strategy, _ in samples}))
            for measure in MEASURES:
                summary = _summarise([sample[measure] for _, sample in samples])
                row |= {f"{measure}_{name}": value for name, value in summary.items()}
            self.rows.append(row)

    def _measure(self, board: Board) -> Generator[None, None, tuple[str, dict[str, float]]]:
        # The tree is built as it is used. A first, untimed solve keeps that out of the time.
        yield from Search(board, self.rules, self.dictionary, self.strategy).steps()
        seconds, start = 0.0, perf_counter()
        search = Search(board, self.rules, self.dictionary, self.strategy)
        while not search.advance(0.005):
            seconds += perf_counter() - start
            yield
            start = perf_counter()
        words = len(search.solution().words)
        seconds += perf_counter() - start
        found = search.findings
        return found.strategy, {"seconds": seconds, "steps": found.steps, "words": words}

    def to_dict(self) -> dict[str, Any]:
        return {
            "rules": self.rules.name,
            "neighbours": self.rules.neighbours,
            "dictionary": self.dictionary.name,
            "seed": self.seed,
            "complete": len(self.rows) == len(self.sizes),
            "fits": {measure: fit_power_law(self.rows, measure) for measure in MEASURES},
            "rows": self.rows,
        }

    def render(self, file_format: str) -> str:
        if file_format == "json":
            return to_json(self.to_dict())
        columns = [f"{measure}_{name}" for measure in MEASURES for name in _STATISTICS]
        header = ["k", "boards", "strategy", *columns]
        setting = {"rules": self.rules.name, "dictionary": self.dictionary.name, "seed": self.seed}
        rows = ([*map(row.get, header), *setting.values()] for row in self.rows)
        return to_csv([*header, *setting], rows)


def fit_power_law(rows: Sequence[dict[str, Any]], measure: str) -> Fit | None:
    """Least squares on the log-log plot: the mean is about `factor * k ** exponent`."""
    means = [(row["k"], row[f"{measure}_mean"]) for row in rows]
    points = [(log(side), log(mean)) for side, mean in means if mean > 0]
    if len(points) < 2:
        return None
    line = linear_regression([x for x, _ in points], [y for _, y in points])
    return {"exponent": line.slope, "factor": exp(line.intercept)}


def _summarise(values: list[float]) -> dict[str, float]:
    summary = (fmean(values), stdev(values) if len(values) > 1 else 0, min(values), max(values))
    return {name: round(value, 7) for name, value in zip(_STATISTICS, summary, strict=True)}
