"""The page of a saved benchmark: scores by seed, and against another run."""

from __future__ import annotations

from judgepack.host.console import counted
from judgepack.measure import columns, ranking
from judgepack.measure.history import History
from judgepack.measure.runs import Result
from judgepack.measure.shares import Bests
from judgepack.measure.summary import Summary
from judgepack.pages.template import fill


def page(history: History, summary: Summary) -> str:
    run, results = summary.run, summary.results
    old, comparison = summary.against or (None, None)
    figures = [
        ("Mean score", _typeset(summary.score or "none")),
        ("Of the best so far", "none" if summary.relative is None else f"{summary.relative:.3f}%"),
        ("Slowest", f"{max((result.seconds for result in results), default=0):.2f} s"),
        ("Failed", f"{len(summary.failed):,} of {len(results):,}"),
    ]
    figures += [(f"Mean {name}", str(mean)) for name, mean in summary.notable_means().items()]
    before = {each.key: each for each in old.results.values()} if old else {}
    bests = history.bests_of(run, old)
    rows = [_row(each, before.get(each.key), bests) for each in results]
    order = ranking.rank(history, run.scorer, summary.conditions)
    groups = {
        name: [[label, [each.seed for each in part]] for label, part in columns.groups(results, name).items()]
        for name in columns.names(results)
    }
    facts = f"{run.started}, {counted(len(results), 'seed')}{summary.where and f' where {summary.where}'}"
    data = {
        "title": f"{history.target.name}, run {run.number}" + (f" against run {old.number}" if old else ""),
        "facts": f"{facts} on {run.interpreter}",
        "comment": run.comment,
        "columns": list(groups.items()),
        "figures": figures,
        "verdict": comparison and comparison.verdict,
        "comparison": comparison
        and f"Run {run.number}: {_typeset(comparison.sentence())}. {comparison.tally()}.",
        "names": [f"run {each.number}" for each in (run, old) if each],
        "sign": bests.direction,
        "isRelative": bests.is_relative,
        "number": run.number,
        "runs": [_ranked(place, report) for place, report in order.ranked],
        "unranked": [report.run.number for report in order.others],
        "runsBy": [list(order.groups(history, name).items()) for name in groups],
        "rows": rows,
    }
    return fill("benchmark.html", data)


def _row(result: Result, old: Result | None, bests: Bests) -> dict[str, object]:
    """Its change is in what the objective counts."""
    new, before = bests.value(result), bests.value(old) if old else None
    change = None if new is None or before is None else new - before
    change = change and round(change, 3) if bests.is_relative else change
    share = bests.share(result) if bests.has_shares else None
    return {**result._asdict(), "old": old and old.score, "change": change, "share": share}


def _ranked(place: int, report: Summary) -> list[object]:
    counts = len(report.results), len(report.failed)
    return [
        place,
        report.run.number,
        *counts,
        _typeset(report.score or ""),
        report.relative,
        report.run.comment,
    ]


def _typeset(figure: object) -> str:
    """The terminal's text keeps to ASCII, which every locale can print."""
    return str(figure).replace("+-", "\N{PLUS-MINUS SIGN}")
