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
    """A report that cannot be read is left out: a cost need not print as a number."""
    found = []
    for line in reports.splitlines():
        with contextlib.suppress(ValueError):
            _, kind, work, history, *counts = line.split("|")
            rows = [list(map(float, row.split())) for row in history.split(";")]
            points = [row for row in rows if len(row) == 3 and all(map(math.isfinite, row))]
            moves = [row.split(" ", 2) for table in counts for row in table.split(";")]
            named = [Move(name, int(tried), int(accepted)) for tried, accepted, name in moves]
            found.append(Search(kind, int(work), points, named))
    return found


def totals(reports: str) -> dict[str, int]:
    """The work of all the searches, by its unit; nothing if some may not have reported."""
    sums: dict[str, int] = {}
    for search in searches(reports) if reports.count("\n") < MOST_REPORTS else ():
        sums[search.unit] = sums.get(search.unit, 0) + search.work
    return sums
