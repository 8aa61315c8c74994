"""Estimates with their 95% confidence intervals."""

from math import log, sqrt
from statistics import NormalDist, fmean, linear_regression
from typing import Any, NamedTuple

from . import Rows


class Estimate(NamedTuple):
    value: float
    margin: float

    def __str__(self) -> str:
        return f"{self.value:z.2f} ± {self.margin:.2f}"

    def lies_in(self, low: float, high: float) -> bool | None:
        """None if the interval is partly inside the range and partly outside."""
        least, most = self.value - self.margin, self.value + self.margin
        if low <= least and most <= high:
            return True
        return False if most < low or least > high else None


def student_t(freedom: int) -> float:
    """The 97.5th percentile, by the Cornish-Fisher series: within 1% from 3 degrees of freedom."""
    z = NormalDist().inv_cdf(0.975)
    terms = [
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    ]
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def exponent(rows: Rows, measure: str) -> Estimate:
    """The slope of the least-squares line through the means, on logarithmic axes."""
    xs, ys = [log(row["k"]) for row in rows], [log(row[f"{measure}_mean"]) for row in rows]
    slope, intercept = linear_regression(xs, ys)
    scatter = sum((y - slope * x - intercept) ** 2 for x, y in zip(xs, ys, strict=True))
    spread, freedom = sum((x - fmean(xs)) ** 2 for x in xs), len(rows) - 2
    return Estimate(slope, student_t(freedom) * sqrt(scatter / freedom / spread))


def share_of(row: dict[str, Any], measure: str, predicted: float) -> Estimate:
    """A row's mean, divided by its prediction."""
    margin = student_t(row["boards"] - 1) * row[f"{measure}_sd"] / sqrt(row["boards"])
    return Estimate(row[f"{measure}_mean"] / predicted, margin / predicted)
