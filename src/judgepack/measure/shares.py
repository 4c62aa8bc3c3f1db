"""Relative scores: each as a percentage of the best that is known for its input."""

from __future__ import annotations

from collections.abc import Iterable

from judgepack.config.target import Target
from judgepack.host import console
from judgepack.measure.runs import Result

Input = tuple[int, str]  # a seed, and its input's checksum


class Bests(dict[Input, float]):
    def __init__(self, target: Target) -> None:
        self.is_relative = target.objective.startswith("relative")
        self.sign = 1 if target.objective.endswith("max") else -1  # of a change of score that is a gain
        self.has_shares = True  # a ratio of negative scores says nothing
        self._has_warned = False

    def add(self, results: Iterable[Result], origin: str = "a trial") -> None:
        better = max if self.sign > 0 else min
        for result in results:
            if result.score is None:
                continue
            if self.is_relative and (result.score < 0 or (result.score == 0 and self.sign < 0)):
                self._warn(f"{origin} has a score of {result.score} on seed {result.seed}", result.score)
            if result.score >= 0 or not self.is_relative:
                self[result.key] = better(self.get(result.key, result.score), result.score)
                self.has_shares &= result.score >= 0

    def share(self, result: Result) -> float:
        if result.score is None or result.score < 0:
            return 0
        low, high = sorted((result.score, self[result.key]))
        return 100 * low / high if high else 100

    def value(self, result: Result) -> float | None:
        """What the objective counts."""
        return self.share(result) if self.is_relative else result.score

    def _warn(self, cause: str, score: float) -> None:
        if not self._has_warned:
            effect = "counts as a share of 0" if score else "leaves every other score there a share of 0"
            console.warn(f"{cause}, which {effect}", "If a saved run is mistaken, delete its folder.")
        self._has_warned = True

    @property
    def direction(self) -> int:
        """The sign of a change of value that is a gain."""
        return 1 if self.is_relative else self.sign
