"""A target's saved runs in order, by its objective, on the same inputs."""

from __future__ import annotations

import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judgepack.measure import columns, summary
from judgepack.measure.history import History
from judgepack.measure.runs import Result
from judgepack.measure.shares import Input
from judgepack.measure.summary import Summary


class Ranking(NamedTuple):
    ranked: list[tuple[int, Summary]]  # best first, each with its rank, and cut down to the common inputs
    others: list[Summary]  # these lack one of those inputs, or had another scorer

    def groups(self, history: History, name: str) -> dict[str, list[float]]:
        """Each ranked run's relative score on each group. An input's column is that of its latest run."""
        by_age = sorted((report for _, report in self.ranked), key=lambda report: report.run.number)
        latest: dict[Input, Result] = {}
        for result in (result for report in by_age for result in report.results):
            if name in result.values or result.key not in latest:
                latest[result.key] = result
        if not by_age or not (bests := history.bests(by_age[0].run.scorer)).has_shares:
            return {}
        return {
            label: [
                statistics.fmean(bests.share(report.run.results[each.seed]) for each in members)
                for _, report in self.ranked
            ]
            for label, members in columns.groups(list(latest.values()), name).items()
        }


def rank(history: History, scorer: str, conditions: Sequence[columns.Condition] = ()) -> Ranking:
    """Runs that share no input would each be the best, so one run's inputs are taken for all."""
    reports = [summary.summarize(history, run, None, conditions) for run in history.runs]
    alike = [report for report in reports if report.run.scorer == scorer]
    held = [_inputs(report.run.results.values()) for report in alike]
    choices = dict.fromkeys(_inputs(report.results) for report in reversed(alike) if report.results)
    # The choice that compares the most results; a lone run compares none.
    common = max(
        choices,
        key=lambda inputs: (len(inputs) * (sum(inputs <= each for each in held) - 1), len(inputs)),
        default=frozenset(),
    )
    cut = [
        summary.of(history, report.run, None, [report.run.results[seed] for seed, _ in sorted(common)])
        for report, inputs in zip(alike, held, strict=True)
        if common and common <= inputs
    ]
    bests = history.bests(scorer)

    def badness(report: Summary) -> tuple[float, float]:
        if bests.is_relative:
            return 0, -(report.relative or 0)
        return len(report.failed), -bests.sign * (report.score.mean if report.score else 0)

    cut.sort(key=badness)
    order, numbers = list(map(badness, cut)), {report.run.number for report in cut}
    ranked = [(order.index(badness(report)) + 1, report) for report in cut]
    return Ranking(ranked, [report for report in reports if report.run.number not in numbers])


def _inputs(results: Iterable[Result]) -> frozenset[Input]:
    return frozenset(result.key for result in results)
