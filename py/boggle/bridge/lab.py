"""The running-time experiment."""

from typing import TypedDict

from ..lab.experiment import Experiment, Fit, read_sizes
from ..model.limits import MAX_PAGE_TILES
from ..model.pausing import advance
from ..model.wording import t
from .workbench import Game, Steps, Workbench, number


class Plan(TypedDict):
    """As the user typed it. An empty seed is 0."""

    game: Game
    sizes: str
    boards: str
    seed: str


class Row(TypedDict):
    k: int
    strategy: str
    figures: dict[str, float]
    """By column: `seconds_mean`, `words_max` and so on."""


class Report(TypedDict):
    fraction: float
    complete: bool
    rows: list[Row]
    fits: dict[str, Fit | None]
    csv: str
    json: str


def experiment(bench: Workbench, request: Plan) -> Steps[Report, Report]:
    """Its progress holds the results so far, so that stopping it loses nothing."""
    run = Experiment(
        read_sizes(request["sizes"], MAX_PAGE_TILES),
        number(t("The number of boards"), request["boards"]),
        bench.rules(request["game"]),
        bench.dictionary(request["game"]),
        number(t("The seed"), request["seed"].strip() or "0"),
    )
    steps, report = run.steps(), _report(run)
    while not advance(steps, 0.008):
        if len(report["rows"]) < len(run.rows):
            report = _report(run)
        report["fraction"] = run.progress
        yield report
    return _report(run)


def _report(run: Experiment) -> Report:
    results = run.to_dict()
    return {
        "fraction": run.progress,
        "complete": results["complete"],
        "rows": [
            {
                "k": row["k"],
                "strategy": row["strategy"],
                "figures": {name: value for name, value in row.items() if "_" in name},
            }
            for row in run.rows
        ],
        "fits": results["fits"],
        "csv": run.render("csv"),
        "json": run.render("json"),
    }
