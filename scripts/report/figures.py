"""The report's figures."""

import itertools
from statistics import fmean
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from boggle import PatriciaTree
from boggle.words.patricia import Node

from . import FOLDER

COLOURS = {"4": "#1f5b72", "8": "#c2410c"}
TREE_WORDS = ["atlas", "atm", "clan", "clang", "sal", "salt", "sang", "sat"]


def _save(figure: Figure, name: str) -> None:
    with matplotlib.rc_context({"svg.hashsalt": name}):  # the same data gives the same file
        figure.savefig(FOLDER / f"{name}.svg", metadata={"Date": None})


def _save_plots(figure: Figure, name: str) -> None:
    for axes in figure.axes:
        axes.set_xscale("log", base=2)
        axes.set_xticks([2, 8, 32, 128, 512], ["2", "8", "32", "128", "512"])
        axes.set_xlabel("k")
        axes.grid(alpha=0.25)
        axes.legend(frameon=False, fontsize=8)
    _save(figure, name)


def draw_tree() -> None:
    """The root is at the top, and each leaf has a column of its own."""
    tree, figure = PatriciaTree(TREE_WORDS), Figure(figsize=(8, 2))
    axes, columns, ink = figure.add_axes((0, 0, 1, 1)), itertools.count(), COLOURS["4"]
    axes.axis("off")
    axes.margins(0.08, 0.12)

    def draw(node: Node, level: int) -> float:
        below = [(child, draw(child, level + 1)) for child in tree.expand(node)]
        x = fmean(column for _, column in below) if below else next(columns)
        for child, column in below:
            axes.plot([x, column], [-level, -level - 1], color="#999", linewidth=1, zorder=1)
            box = {"facecolor": "white", "edgecolor": "none", "pad": 1}
            middle = (x + column) / 2, -level - 0.5
            axes.text(*middle, child.label, ha="center", va="center", weight="bold", bbox=box)
        axes.plot(x, -level, "o", color=ink, markerfacecolor=ink if node.word else "white")
        name, rise = ("root", 3) if node is tree.root else (node.word or "", -6)
        axes.annotate(name, (x, -level), (7, rise), textcoords="offset points", color=ink, size=9)
        return x

    draw(tree.root, 0)
    _save(figure, "tree")


def draw_figures(runs: dict[str, Any], prediction: dict[str, Any]) -> None:
    time = Figure(figsize=(8, 2.4), layout="constrained")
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
    _save_plots(time, "time")

    against = Figure(figsize=(8, 2.4), layout="constrained")
    for number, (measure, title) in enumerate([("steps", "Steps per tile"), ("words", "Words")], 1):
        axes = against.add_subplot(1, 2, number)
        axes.set(title=title, yscale="linear" if measure == "steps" else "log")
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
    _save_plots(against, "predictions")
