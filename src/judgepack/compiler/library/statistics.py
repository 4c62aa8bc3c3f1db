"""Means and medians."""

import math
from typing import Any


class StatisticsError(ValueError):
    pass


def _some(values: list[Any]) -> list[Any]:
    if not values:
        raise StatisticsError("no data")
    return values


def mean(data: Any) -> Any:
    """The sum is exact, so the result is rounded once."""
    values = _some([*data])
    total, scale, kind, unbounded = 0, 1, int, 0.0
    for value in values:
        if not hasattr(value, "as_integer_ratio"):
            raise TypeError("can't convert a value to numerator/denominator")
        if kind is not float and not isinstance(value, int):
            kind = type(value)
        if isinstance(value, float) and not math.isfinite(value):
            unbounded += value
            continue
        numerator, denominator = value.as_integer_ratio()
        more = denominator // math.gcd(scale, denominator)
        scale *= more
        total = total * more + numerator * (scale // denominator)
    count = scale * len(values)
    if kind is int and total % count == 0:
        return total // count
    return unbounded or (total / count if kind in (int, float) else kind(total) / count)


def median(data: Any) -> Any:
    values = _some(sorted(data))
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def median_low(data: Any) -> Any:
    values = _some(sorted(data))
    return values[(len(values) - 1) // 2]


def median_high(data: Any) -> Any:
    values = _some(sorted(data))
    return values[len(values) // 2]
