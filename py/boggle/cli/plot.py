"""An experiment's results as log-log plots."""

import io
from typing import Any

from ..lab.experiment import MEASURES
from ..model.errors import BoggleError

try:
    from matplotlib.figure import Figure
except ImportError:
    raise BoggleError("A plot needs matplotlib. Install it: pip install matplotlib") from None


def draw(results: dict[str, Any], image_format: str) -> bytes:
    figure = Figure(figsize=(12, 4), layout="constrained")
    state = "" if results["complete"] else " (incomplete)"
    figure.suptitle(f"{results['rules']}, {results['dictionary']}{state}", parse_math=False)
    for number, measure in enumerate(MEASURES, 1):
        axes = figure.add_subplot(1, len(MEASURES), number)
        axes.set(xlabel="k", ylabel=measure)
        rows = [row for row in results["rows"] if row[f"{measure}_mean"] > 0]
        if not rows:
            continue
        sides = [row["k"] for row in rows]
        mean, least, most = (
            [row[f"{measure}_{s}"] for row in rows] for s in ("mean", "min", "max")
        )
        axes.loglog(sides, mean, "o", label="mean")
        axes.vlines(sides, least, most, alpha=0.4, label="least to most")
        if fit := results["fits"][measure]:
            line = [fit["factor"] * side ** fit["exponent"] for side in sides]
            axes.loglog(sides, line, "--", label=f"fit: $k^{{{fit['exponent']:.2f}}}$")
        labelled = sides[:: len(sides) // 12 + 1]
        axes.set_xticks(labelled, map(str, labelled))
        axes.set_xticks([], minor=True)
        axes.legend()
    image = io.BytesIO()
    figure.savefig(image, format=image_format, dpi=150)
    return image.getvalue()
