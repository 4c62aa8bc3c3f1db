"""Means, and whether a difference is more than noise."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

SIGNIFICANT = 0.05


class Estimate(NamedTuple):
    mean: float
    error: float | None  # the standard error; unknown from one value

    def __str__(self) -> str:
        """To the digits that the error leaves meaningful."""
        if not self.error:
            return f"{self.mean:,.15g}"
        digits = decimals(self.error)
        return f"{self.mean:,.{digits}f} +- {self.error:,.{digits}f}"

    def signed(self) -> str:
        return f"{'+' * (self.mean >= 0)}{self}"


def decimals(error: float) -> int:
    """Enough to show two digits of the error."""
    return min(12, max(0, 1 - math.floor(math.log10(error))))


def estimate(values: Sequence[float]) -> Estimate:
    error = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else None
    return Estimate(statistics.fmean(values), error)


def p_value(differences: Sequence[float]) -> float:
    """Student's paired t-test, two-sided: how often noise alone gives a mean this far from 0."""
    if len(differences) < 2:
        return 1.0
    mean, error = estimate(differences)
    if not error:  # all alike, so t is undefined; the sign test is not
        return 1.0 if mean == 0 else 0.5 ** (len(differences) - 1)
    return _beyond(abs(mean) / error, len(differences) - 1)


def _beyond(t: float, freedom: int) -> float:
    """P(|T| > t), by the finite series in the angle atan(t / sqrt(freedom)). Spares the tool SciPy."""
    angle = math.atan(t / math.sqrt(freedom))
    odd = freedom % 2
    term, total = math.cos(angle) if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    within = math.sin(angle) * total
    return max(0.0, 1 - (2 / math.pi * (angle + within) if odd else within))
