"""What became of one program's cases. A pass is kept for as long as its basis holds."""

from __future__ import annotations

import json
from typing import NamedTuple

from judgepack.host import cache
from judgepack.verdict.rulings import RAN, UNSURE

STORE = "outcomes-1"
NO_CASES, SKIPPED, REFUSED = "--", "skip", "ERR"  # the verdicts of a program that has not run
_STATES = {"AC": "passed", RAN: "only ran", UNSURE: "unjudged", NO_CASES: "unjudged", SKIPPED: "skipped"}


class Outcome(NamedTuple):
    verdict: str
    cases: int = 0
    case: str = ""  # the one that failed, or else the slowest
    seconds: float = 0  # of that one
    limit: float = 0
    engine: str = ""
    is_reused: bool = False
    lacks_cases: bool = False  # those of its problem; it may have run on samples of its own

    @property
    def state(self) -> str:
        if self.verdict == "AC" and self.lacks_cases:
            return "passed only samples"
        return _STATES.get(self.verdict, "failed")

    @property
    def status(self) -> int:
        return int(self.state in ("failed", "unjudged"))


def load(basis: str) -> Outcome | None:
    stored = cache.reuse(STORE, basis)
    return Outcome(*json.loads(stored))._replace(is_reused=True) if stored else None


def store(basis: str, outcome: Outcome) -> None:
    """A failure outdates a pass, and runs again: it may be the machine's, and its details are wanted."""
    cache.store(STORE, basis, json.dumps(outcome) * (outcome.verdict == "AC"), cache.MOST_FOR_TESTS)
