"""The report's figures."""

from typing import Any

import matplotlib
from matplotlib.figure import Figure

from . import FOLDER

COLOURS = {"4": "#1f5b72", "8": "#c2410c"}


def _save(figure: Figure, name: str) -> None:
    for axes in figure.axes:
        axes.set_xscale("log", base=2)
        axes.set_xticks([2, 8, 32, 128, 512], ["2", "8", "32", "128", "512"])
        axes.set_xlabel("k")
        axes.grid(alpha=0.25)
        axes.legend(frameon=False, fontsize=8)
    with matplotlib.rc_context({"svg.hashsalt": name}):  # the same data gives the same file
        figure.savefig(FOLDER / f"{name}.svg", metadata={"Date": None})


def draw_figures(runs: dict[str, Any], prediction: dict[str, Any]) -> None:
    time = Figure(figsize=(8, 2.7), layout="constrained")
    for number, count in enumerate(COLOURS, 1):
        axes = time.add_subplot(1, 2, number)
        axes.set(title=f"{count} neighbours", ylabel="seconds", yscale="log")
        for strategy, style in (("walk", "o-"), ("sweep", "s--")):
            rows = runs[f"{strategy}_{count}"]
            means = [row["seconds_mean"] for row in rows]
            colour = COLOURS[count] if strategy == "walk" else "#777"
            axes.plot(
                [row["k"] for row in rows],
                means,
                style,
                color=colour,
                markersize=3.5,
                label=strategy,
            )
    _save(time, "time")

    against = Figure(figsize=(8, 2.7), layout="constrained")
    for number, (measure, title) in enumerate([("steps", "Steps per tile"), ("words", "Words")], 1):
        axes = against.add_subplot(1, 2, number)
        axes.set(title=title, yscale="log")
        power = 2 if measure == "steps" else 0
        for count, colour in COLOURS.items():
            rows, said = runs[f"walk_{count}"], prediction[count]["rows"]
            sides = [row["k"] for row in rows]
            measured = [row[f"{measure}_mean"] / row["k"] ** power for row in rows]
            predicted = [row[measure] / row["k"] ** power for row in said]
            axes.plot(sides, predicted, color=colour, linewidth=1, label=f"{count}, predicted")
            axes.plot(
                sides, measured, "o", color=colour, markersize=3.5, label=f"{count}, measured"
            )
    _save(against, "predictions")
