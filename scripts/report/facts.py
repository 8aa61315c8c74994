"""Every number and table in the report, worked out from the committed data."""

from collections.abc import Iterable
from typing import Any

from boggle.lab.experiment import fit_power_law
from boggle.model.resources import ROOT

Rows = list[dict[str, Any]]

LARGE = 32
OPTIMISATIONS = {
    "pruning": ("Abandon paths that begin no word", "4 × 4, against trying every path"),
    "lazy_tree": ("Build tree nodes only when reached", "Load, then 4 × 4, against a full trie"),
    "look_ahead_4": ("Look two letters ahead", "32 × 32"),
    "look_ahead_8": ("", "32 × 32, diagonals"),
    "sweep_4": ("Sweep large boards", "256 × 256"),
    "sweep_8": ("", "256 × 256, diagonals"),
    "lazy_paths": ("Trace paths only on request", "32 × 32"),
    "hand_over": (
        "Hand hard boards to the sweep",
        "4 × 4 of one letter, diagonals, a hostile list",
    ),
}


def table(header: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def figure(value: float) -> str:
    """Three significant digits, or the whole number."""
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


def power_of_ten(value: int) -> str:
    mantissa, _, power = f"{value:.1e}".partition("e+")
    return f"{mantissa} × 10^{power}^"


def exponent(rows: Rows, measure: str, least: int = LARGE, most: int = 1000) -> float:
    fit = fit_power_law([row for row in rows if least <= row["k"] <= most], measure)
    assert fit
    return fit["exponent"]


def verdicts(runs: dict[str, Rows], prediction: dict[str, Any]) -> str:
    def ratios(count: str, measure: str, least: int) -> str:
        pairs = zip(runs[f"walk_{count}"], prediction[count]["rows"], strict=True)
        shares = [
            row[f"{measure}_mean"] / said[measure] for row, said in pairs if row["k"] >= least
        ]
        holds = min(shares) >= 0.9 and max(shares) <= 1.1
        return f"{min(shares):.3f} to {max(shares):.3f}: {'holds' if holds else '**fails**'}"

    def growth(run: str, low: float, high: float) -> str:
        power = exponent(runs[run], "seconds")
        return f"{power:.2f}: {'holds' if low <= power <= high else '**fails**'}"

    return table(
        ["From k = 32, or any k for H3", "4 neighbours", "8 neighbours"],
        [
            ["H1: steps, measured ÷ predicted", *(ratios(n, "steps", LARGE) for n in "48")],
            ["H2: exponent of the walk's time", *(growth(f"walk_{n}", 1.95, 2.1) for n in "48")],
            ["H3: words, measured ÷ predicted", *(ratios(n, "words", 0) for n in "48")],
            ["H4: exponent of the sweep's time", *(growth(f"sweep_{n}", 0, 2) for n in "48")],
        ],
    )


def tables(results: dict[str, Any], prediction: dict[str, Any]) -> dict[str, str]:
    def effect(name: str) -> list[str]:
        without, with_it = (
            results["optimisations"][name][key] * 1000 for key in ("without", "with")
        )
        return [f"{figure(without)} ms", f"{figure(with_it)} ms", f"{without / with_it:.1f}×"]

    def result(row: dict[str, Any], said: dict[str, float]) -> list[object]:
        def spread(measure: str, scale: float) -> str:
            return (
                f"{figure(row[f'{measure}_mean'] * scale)} ± {figure(row[f'{measure}_sd'] * scale)}"
            )

        tiles = row["k"] ** 2
        steps = [spread("steps", 1 / tiles), figure(said["steps"] / tiles)]
        return [
            row["k"],
            spread("seconds", 1000),
            *steps,
            spread("words", 1),
            figure(said["words"]),
        ]

    pairs = zip(results["runs"]["walk_4"], prediction["4"]["rows"], strict=True)
    return {
        "optimisations": table(
            ["Optimisation", "Measured on", "Without", "With", "Gain"],
            ([*words, *effect(name)] for name, words in OPTIMISATIONS.items()),
        ),
        "all_paths": table(
            ["k", *map(str, range(1, 6))],
            (
                [
                    f"{count} neighbours",
                    *(f"{paths:,}" for paths in counts),
                    *[""] * (5 - len(counts)),
                ]
                for count, counts in results["all_paths"].items()
            ),
        ),
        "results": table(
            ["k", "Time, ms", "Steps per tile", "Predicted", "Words", "Predicted"],
            (result(row, said) for row, said in pairs if row["k"].bit_count() == 1),
        ),
        "pruning": table(
            ["Letters", *map(str, range(1, 10))],
            (
                [f"{count} neighbours", *(f"{n:.2f}" for n in said["prefixes_per_tile"][1:10])]
                for count, said in prediction.items()
            ),
        ),
        "verdicts": verdicts(results["runs"], prediction),
    }


def facts(results: dict[str, Any], prediction: dict[str, Any]) -> dict[str, object]:
    runs, listed = results["runs"], results["dictionary"]
    walk = {row["k"]: row for row in runs["walk_4"]}
    sample = (ROOT / "examples" / "foundwords").read_text().split()
    values: dict[str, object] = {
        **tables(results, prediction),
        **{key: f"{listed[key]:,}" for key in ("words", "longest", "nodes", "prefixes")},
        "machine": results["machine"],
        "fewest_boards": walk[512]["boards"],
        "most_boards": f"{walk[2]['boards']:,}",
        "measured_steps_4": figure(walk[512]["steps_mean"] / 512**2),
        "steps_small": figure(walk[4]["steps_mean"] / 4**2),
        "smallest_4": f"{walk[2]['steps_mean'] / prediction['4']['rows'][0]['steps']:.0%}",
        "step_small": f"{walk[8]['seconds_mean'] / walk[8]['steps_mean'] * 1e6:.2f}",
        "step_large": f"{walk[512]['seconds_mean'] / walk[512]['steps_mean'] * 1e6:.2f}",
        "early_exponent": f"{exponent(runs['walk_4'], 'steps', 2, 8):.2f}",
        "words_exponent": f"{exponent(runs['walk_4'], 'words'):.2f}",
        "crossover": next(
            row["k"]
            for row in runs["sweep_4"]
            if row["seconds_mean"] < walk[row["k"]]["seconds_mean"]
        ),
        "sample_board": (ROOT / "examples" / "board").read_text().strip(),
        "sample_words": f"`{' '.join(sample)}`",
        "sample_count": len(sample),
    }
    for count in (4, 8):
        onward = ((count - 1) ** (listed["longest"] - 1) - 1) // (count - 2)
        values[f"bound_{count}"] = power_of_ten(1 + count * onward)
        values[f"steps_{count}"] = figure(sum(prediction[str(count)]["steps_per_tile"]))
        values[f"found_{count}"] = (
            f"{runs[f'walk_{count}'][-1]['words_mean'] / listed['findable']:.0%}"
        )
    return values
