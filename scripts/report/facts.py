"""Every number and table in the report, worked out from the committed data."""

from collections.abc import Iterable
from typing import Any

from boggle.model.resources import ROOT

from . import LARGE
from .intervals import exponent
from .verdicts import QUADRATIC, TOLERANCE, Judge

SMALL = 8
SWITCHES = {
    "pruning": ("Abandon paths that begin no word", "4 × 4"),
    "compression_search": ("Path compression", "Searching 32 × 32"),
    "compression_build": ("", "Building the whole tree"),
    "lazy_tree": ("Build nodes only when reached", "A new tree, then 4 × 4"),
    "look_ahead": ("Look one letter ahead in the walk", "32 × 32"),
    "pairs": ("Look two letters ahead in the sweep", "256 × 256"),
    "lazy_paths": ("Work out a word's path only on request", "32 × 32"),
    "hand_over": ("Hand hard boards to the sweep", "4 × 4 of a, diagonals, a hostile list"),
}
HYPOTHESES = {
    "H1": "steps, measured ÷ predicted",
    "H2": "exponents of the walk",
    "H3": "words, measured ÷ predicted",
    "H4": "exponent of the sweep's time",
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


def tables(results: dict[str, Any], prediction: dict[str, Any]) -> dict[str, str]:
    runs, judge = results["runs"], Judge(results, prediction)

    def effect(without: float, least: float, most: float, **rest: float) -> list[str]:
        times = [figure(seconds * 1000) for seconds in (without, rest["with"])]
        return [*times, f"{figure(without / rest['with'])} ({figure(least)}–{figure(most)})"]

    def result(count: str, row: dict[str, Any], said: dict[str, float]) -> list[object]:
        tiles = row["k"] ** 2
        swept = [each["seconds_mean"] for each in runs[f"sweep_{count}"] if each["k"] == row["k"]]
        times = [figure(row["seconds_mean"] * 1000), figure(swept[0] * 1000) if swept else ""]
        counts = [row["steps_mean"] / tiles, said["steps"] / tiles]
        counts += [row["words_mean"], said["words"]]
        return [f"{row['k']:,}", f"{row['boards']:,}", *times, *map(figure, counts)]

    def results_table(count: str) -> str:
        header = ["k", "Boards", "Walk, ms", "Sweep, ms"]
        header += ["Steps a tile", "Predicted", "Words", "Predicted"]
        pairs = zip(runs[f"walk_{count}"], prediction[count]["rows"], strict=True)
        return table(header, (result(count, row, said) for row, said in pairs))

    return {
        "switches": table(
            ["Optimisation", "Measured on", "Without, ms", "With, ms", "Gain (range)"],
            ([*words, *effect(**results["switches"][name])] for name, words in SWITCHES.items()),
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
        **{f"results_{count}": results_table(count) for count in "48"},
        "pruning": table(
            ["Letters", *map(str, range(1, 10))],
            (
                [f"{count} neighbours", *(f"{n:.2f}" for n in said["prefixes_per_tile"][1:10])]
                for count, said in prediction.items()
            ),
        ),
        "verdicts": table(
            ["Hypothesis", "4 neighbours", "8 neighbours"],
            (
                [f"{name}: {what}", *(judge.verdicts(count)[name] for count in "48")]
                for name, what in HYPOTHESES.items()
            ),
        ),
    }


def facts(results: dict[str, Any], prediction: dict[str, Any]) -> dict[str, object]:
    runs, listed, judge = results["runs"], results["dictionary"], Judge(results, prediction)
    walks = runs["walk_4"]
    sample = (ROOT / "examples" / "foundwords").read_text().split()
    values: dict[str, object] = {
        **tables(results, prediction),
        **{key: f"{listed[key]:,}" for key in ("words", "longest", "nodes", "trie_nodes")},
        **{name: judge.headline(name) for name in HYPOTHESES},
        "list": listed["name"],
        "machine": results["machine"],
        "large": LARGE,
        "small": SMALL,
        "tolerance": f"{TOLERANCE:.0%}",
        "quadratic": f"{QUADRATIC[0]:.2f} and {QUADRATIC[1]:.2f}",
        "tally": judge.tally(),
        "smallest": walks[0]["k"],
        "steps_smallest": figure(walks[0]["steps_mean"] / walks[0]["k"] ** 2),
        "steps_largest": figure(walks[-1]["steps_mean"] / walks[-1]["k"] ** 2),
        "time_a_tile": f"{walks[-1]['seconds_mean'] / walks[-1]['k'] ** 2 * 1e6:.1f}",
        "time_exponent": judge.growth("walk_4"),
        "rounds": len(walks[0]["seconds_by_round"]),
        "words_exponent": judge.growth("walk_4", "words"),
        "sweep_steps_exponent": judge.growth("sweep_4", "steps"),
        "early_exponent": exponent([row for row in walks if row["k"] <= SMALL], "steps"),
        "cost_of_a_step": judge.cost_of_a_step(),
        "worst_words": judge.worst_share("4", "words"),
        "clumping": judge.clumping(),
        "compressed_build": judge.compression("compression_build"),
        "compressed_search": judge.compression("compression_search"),
        "pruning_gain": figure(
            results["switches"]["pruning"]["without"] / results["switches"]["pruning"]["with"]
        ),
        "sample_board": (ROOT / "examples" / "board").read_text().strip(),
        "sample_words": f"`{' '.join(sample)}`",
        "sample_count": len(sample),
    }
    for count in "48":
        last, neighbours = runs[f"walk_{count}"][-1], int(count)
        onward = ((neighbours - 1) ** (listed["longest"] - 1) - 1) // (neighbours - 2)
        per_tile = prediction[count]["prefixes_per_tile"]
        values |= {
            f"bound_{count}": power_of_ten(1 + neighbours * onward),
            f"steps_{count}": figure(sum(prediction[count]["steps_per_tile"])),
            f"prefixes_{count}": figure(sum(per_tile)),
            f"peak_{count}": per_tile.index(max(per_tile)),
            f"largest_{count}": f"{last['k']:,}",
            f"found_{count}": f"{last['words_mean'] / listed['findable']:.0%}",
            f"worst_steps_{count}": judge.worst_share(count, "steps"),
            f"crossover_{count}": judge.crossover(count),
        }
    return values
