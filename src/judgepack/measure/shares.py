"""Relative scores: each as a percentage of the best that is known for its input."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from judgepack.config.target import Target
from judgepack.errors import Refusal
from judgepack.measure.runs import Result

Input = tuple[int, str]  # a seed, and its input's checksum


class Bests(dict[Input, float]):
    def __init__(self, target: Target, results: Iterable[Result] = ()) -> None:
        self.is_relative = target.objective.startswith("relative")
        self.sign = 1 if target.objective.endswith("max") else -1  # of a change of score that is a gain
        self.has_shares = True  # a ratio of negative scores says nothing
        self.add(results)

    def add(self, results: Iterable[Result]) -> None:
        better = max if self.sign > 0 else min
        for result in results:
            if result.score is not None:
                self[result.key] = better(self.get(result.key, result.score), result.score)
                self.has_shares &= result.score >= 0

    def share(self, result: Result) -> float:
        """A failure has none."""
        if result.score is None:
            return 0
        low, high = sorted((result.score, self[result.key]))
        return 100 * low / high if high else 100

    def values_of(self, results: Mapping[int, Result]) -> Mapping[int, Result]:
        """With the scores that the objective counts."""
        if not self.is_relative:
            return results
        if not self.has_shares:
            raise Refusal(
                "a score is negative, so it has no share of the best", 'Set objective = "max" or "min".'
            )
        return {
            seed: result if result.score is None else result._replace(score=self.share(result))
            for seed, result in results.items()
        }

    @property
    def direction(self) -> int:
        """The sign of a change of those that is a gain."""
        return 1 if self.is_relative else self.sign
