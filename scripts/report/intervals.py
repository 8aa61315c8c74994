"""Estimates with their 95% confidence intervals."""

from math import log, sqrt
from statistics import NormalDist, fmean, linear_regression, stdev
from typing import Any, NamedTuple

from . import Rows


class Estimate(NamedTuple):
    value: float
    margin: float

    def __str__(self) -> str:
        return f"{self.value:z.3f} ± {self.margin:.3f}"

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
    """Each round gives one slope, by least squares on logarithmic axes. This is their mean."""
    sides = [log(row["k"]) for row in rows]
    rounds = zip(*(row[f"{measure}_by_round"] for row in rows), strict=True)
    slopes = [linear_regression(sides, list(map(log, means))).slope for means in rounds]
    return Estimate(fmean(slopes), student_t(len(slopes) - 1) * stdev(slopes) / sqrt(len(slopes)))


def share_of(row: dict[str, Any], measure: str, predicted: float) -> Estimate:
    """A row's mean, divided by its prediction."""
    margin = student_t(row["boards"] - 1) * row[f"{measure}_sd"] / sqrt(row["boards"])
    return Estimate(row[f"{measure}_mean"] / predicted, margin / predicted)
