"""What a run amounts to, alone and against another."""

from __future__ import annotations

import statistics
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from judgepack.errors import Refusal
from judgepack.host.console import counted, say
from judgepack.measure import columns, noise
from judgepack.measure.history import History
from judgepack.measure.runs import Result, SavedRun
from judgepack.measure.shares import Bests

REPORT_FORMAT = 1  # of `bench --json`
_WORK = ("iterations", "states")


class Comparison(NamedTuple):
    """A new set of results against an old one, on the inputs that both have."""

    pairs: int  # inputs that both solved
    difference: noise.Estimate | None  # new less old
    p: float
    better: int
    worse: int
    broken: list[int]  # seeds that only the new one fails
    mended: list[int]
    verdict: str  # "better", "worse" or "same"
    gain: float  # the mean difference, positive if the new one is better
    is_relative: bool  # the differences are in percent of the best

    @property
    def change(self) -> str:
        return f"{self.difference.signed()}{'%' * self.is_relative}" if self.difference else "none"

    def sentence(self) -> str:
        if self.difference is None:
            return "no input was solved by both"
        chance = "p < 0.001" if self.p < 0.001 else f"p = {self.p:.3f}"
        verdict = "within noise" if self.verdict == "same" else f"{self.verdict}, beyond noise"
        change = self.change + " of the best" * self.is_relative
        if (more := len(self.broken) - len(self.mended)) > 0 and not self.is_relative:
            return f"worse: it fails {counted(more, 'more seed')} (on the rest {change}, {chance})"
        return f"{verdict} ({change}{' a seed' * (not self.is_relative)}, {chance})"

    def tally(self) -> str:
        ties = self.pairs - self.better - self.worse
        text = f"{self.better:,} better, {self.worse:,} worse, {ties:,} equal"
        for seeds, what in ((self.broken, "newly failing"), (self.mended, "no longer failing")):
            if seeds:
                text += f"; {'left out: ' * (not self.is_relative)}{counted(len(seeds), 'seed')} {what}"
        return text


def compare(old: Mapping[int, Result], new: Mapping[int, Result], bests: Bests) -> Comparison:
    """`bests` has the results of both. As a share, a failure counts 0; as a score, it is left out."""
    differences, broken, mended = list[float](), list[int](), list[int]()
    for seed in sorted(old.keys() & new.keys()):
        before, after = old[seed], new[seed]
        if before.input != after.input:
            continue
        if (first := bests.value(before)) is not None and (second := bests.value(after)) is not None:
            differences.append(second - first)
        if (before.score is None) != (after.score is None):
            (broken if after.score is None else mended).append(seed)
    gains = [bests.direction * difference for difference in differences]
    p, verdict = noise.p_value(gains), "same"
    if len(broken) > len(mended) and not bests.is_relative:  # no gain elsewhere makes up for that
        verdict = "worse"
    elif p < noise.SIGNIFICANT:
        verdict = "better" if sum(gains) > 0 else "worse"
    difference = noise.estimate(differences) if differences else None
    better, worse = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    gain = bests.direction * difference.mean if difference else 0
    return Comparison(
        len(gains), difference, p, better, worse, broken, mended, verdict, gain, bests.is_relative
    )


class Mean(NamedTuple):
    """Of a column of numbers. The change is a share, over the seeds that another run has too."""

    value: float
    change: float | None = None
    since: int = 0  # that run

    def __str__(self) -> str:
        value = f"{self.value:,.0f}" if abs(self.value) >= 1000 else f"{self.value:.4g}"
        return value if self.change is None else f"{value}, {self.change:+.1%} on run {self.since}"


class Summary(NamedTuple):
    run: SavedRun
    results: list[Result]  # by seed
    score: noise.Estimate | None  # over the seeds that passed
    relative: float | None  # percent of the best so far; a failed seed counts 0
    against: tuple[SavedRun, Comparison] | None
    conditions: Sequence[columns.Condition] = ()  # which the results meet

    @property
    def where(self) -> str:
        return " and ".join(" ".join(map(str, condition)) for condition in self.conditions)

    @property
    def failed(self) -> list[Result]:
        return [result for result in self.results if result.score is None]

    def means(self) -> dict[str, Mean]:
        old, means = self.against[0] if self.against else None, {}
        for name in columns.names(self.results):
            if ours := _numbers(self.results, name):
                means[name] = Mean(statistics.fmean(ours.values()))
                theirs = _numbers(old.results.values(), name) if old else {}
                both = ours.keys() & theirs.keys()
                if old and (base := sum(theirs[key] for key in both)):
                    change = (sum(ours[key] for key in both) - base) / abs(base)
                    means[name] = means[name]._replace(change=change, since=old.number)
        return means

    def notable_means(self) -> dict[str, Mean]:
        """Those of the work done, and those that have changed. An input's size does not."""
        return {name: mean for name, mean in self.means().items() if mean.change or name.lower() in _WORK}

    def as_json(self) -> dict[str, Any]:
        against = None
        if self.against:
            old, comparison = self.against
            mean, error = comparison.difference or (None, None)
            against = {"run": old.number, **comparison._asdict(), "difference": mean, "error": error}
        mean, error = self.score or (None, None)
        return {
            "format": REPORT_FORMAT,
            "run": self.run.number,
            "comment": self.run.comment,
            "started": self.run.started,
            "folder": str(self.run.folder),
            "judge": self.run.judge,
            "interpreter": self.run.interpreter,
            "mean": mean,
            "error": error,
            "relative": self.relative,
            "slowest": max((result.seconds for result in self.results), default=None),
            "failed": [result.seed for result in self.failed],
            "unfinished": self.run.unfinished(),
            "against": against,
            "columns": {
                name: {"mean": each.value, "change": each.change} for name, each in self.means().items()
            },
            "results": [result.as_json() for result in self.results],
        }


def summarize(
    history: History, run: SavedRun, old: SavedRun | None, conditions: Sequence[columns.Condition] = ()
) -> Summary:
    results = [run.results[seed] for seed in sorted(run.results)]
    results = [result for result in results if all(each.holds(result) for each in conditions)]
    return of(history, run, old, results)._replace(conditions=conditions)


def grouped(history: History, whole: Summary, name: str) -> dict[str, Summary]:
    old = whole.against[0] if whole.against else None
    groups = columns.groups(whole.results, name)
    return {label: of(history, whole.run, old, results) for label, results in groups.items()}


def of(history: History, run: SavedRun, old: SavedRun | None, results: list[Result]) -> Summary:
    scores = [result.score for result in results if result.score is not None]
    bests = history.bests_of(run, old)
    relative = statistics.fmean(map(bests.share, results)) if results and bests.has_shares else None
    by_seed = {result.seed: result for result in results}
    against = (old, compare(old.results, by_seed, bests)) if old else None
    return Summary(run, results, noise.estimate(scores) if scores else None, relative, against)


def relative_disagrees(history: History, report: Summary) -> bool:
    """Whether the means and the shares of the best favour different runs."""
    bests = history.bests(report.run.scorer)
    if not report.against or bests.is_relative or not bests.has_shares:
        return False
    old, comparison = report.against
    pairs = [(old.results.get(each.seed), each) for each in report.results if old.scorer == report.run.scorer]
    change = sum(bests.share(new) - bests.share(old) for old, new in pairs if old and old.key == new.key)
    return change * comparison.gain < 0 and abs(change) > len(pairs) / 2  # half a percent on average


def _numbers(results: Iterable[Result], name: str) -> dict[tuple[int, str], float]:
    values = {result.key: result.values.get(name) for result in results}
    return {key: value for key, value in values.items() if isinstance(value, int | float)}


def previous(history: History, run: SavedRun) -> SavedRun | None:
    """The latest earlier run that shares its scorer and a seed with this one. Says so if it skips one."""
    earlier = [old for old in reversed(history.runs) if old.number < run.number]
    earlier = [old for old in earlier if old.results.keys() & run.results.keys()]
    if earlier and earlier[0].scorer != run.scorer:
        had = "had" if earlier[0].knows_its_scorer else "may have had"
        say(f"Run {earlier[0].number} {had} another scorer, so it is not compared.", "yellow")
    return next((old for old in earlier if old.scorer == run.scorer), None)


def chosen(history: History, numbers: list[int], conditions: Sequence[columns.Condition] = ()) -> Summary:
    """The last of one or two saved runs, against the first."""
    old, new = history.get(numbers[0]) if len(numbers) > 1 else None, history.get(numbers[-1])
    if old and not (old.knows_its_scorer and new.knows_its_scorer):
        say(f"Runs {old.number} and {new.number} may have had different scorers.", "yellow")
    elif old and old.scorer != new.scorer:
        cause = f"runs {old.number} and {new.number} had different scorers"
        raise Refusal(cause, "Their scores do not compare, but each can be shown alone.")
    columns.require((each.name for each in conditions), list(new.results.values()))
    return summarize(history, new, old, conditions)
