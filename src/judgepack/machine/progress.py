"""What contestkit's searches say of their progress on standard error, when a variable asks them to."""

from __future__ import annotations

import contextlib
import math
import re
from typing import NamedTuple

VARIABLE = "CONTESTKIT_PROGRESS"
MOST_REPORTS = 12  # as in contestkit, which then falls silent
_LINE = re.compile(r"\[progress\]\|(?:anneal|beam)\|.*\n?")


class Move(NamedTuple):
    name: str
    tried: int
    accepted: int


class Search(NamedTuple):
    kind: str  # "anneal" or "beam"
    work: int  # iterations, or states
    points: list[list[float]]  # (iterations, cost, best cost), or (turn, lowest cost, states)
    moves: list[Move]

    @property
    def unit(self) -> str:
        return "iterations" if self.kind == "anneal" else "states"


def split(log: str) -> tuple[str, str]:
    """The log without the reports, and the reports."""
    return _LINE.sub("", log), "".join(_LINE.findall(log))


def searches(reports: str) -> list[Search]:
    """Lines that are no reports are left out, as when two threads print at once."""
    found = []
    for line in reports.splitlines():
        with contextlib.suppress(ValueError):
            _, kind, work, history, *counts = line.split("|")
            points = [point for point in map(_point, history.split(";")) if point]
            moves = [row.split(" ", 2) for table in counts for row in table.split(";")]
            named = [Move(name, int(tried), int(accepted)) for tried, accepted, name in moves]
            found.append(Search(kind, int(work), points, named))
    return found


def _point(row: str) -> list[float]:
    """Empty if it cannot be drawn: a cost may be infinite, or a fraction."""
    with contextlib.suppress(ValueError):
        numbers = list(map(float, row.split()))
        return numbers if len(numbers) == 3 and all(map(math.isfinite, numbers)) else []
    return []


def totals(reports: str) -> dict[str, int]:
    """The work of all the searches, by its unit; nothing if some may not have reported."""
    sums: dict[str, int] = {}
    found = searches(reports)
    for search in found if len(found) == reports.count("\n") < MOST_REPORTS else ():
        sums[search.unit] = sums.get(search.unit, 0) + search.work
    return sums
