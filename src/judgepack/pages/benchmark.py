"""The page of a saved benchmark: scores by seed, and against another run."""

from __future__ import annotations

from judgepack.config.target import Target
from judgepack.host.console import counted
from judgepack.measure import columns
from judgepack.measure.summary import Summary
from judgepack.pages.template import fill


def page(target: Target, summary: Summary) -> str:
    run, results = summary.run, summary.results
    old, comparison = summary.against or (None, None)
    figures = [
        ("Mean score", _typeset(summary.score or "none")),
        ("Of the best so far", "none" if summary.relative is None else f"{summary.relative:.3f}%"),
        ("Slowest", f"{max((result.seconds for result in results), default=0):.2f} s"),
        ("Failed", f"{len(summary.failed):,} of {len(results):,}"),
    ]
    figures += [(f"Mean {name}", str(mean)) for name, mean in summary.notable_means().items()]
    before = {(each.seed, each.input): each.score for each in old.results.values()} if old else {}
    rows = [{**each._asdict(), "old": before.get((each.seed, each.input))} for each in results]
    groups = {
        name: [[label, [each.seed for each in part]] for label, part in columns.groups(results, name).items()]
        for name in columns.names(results)
    }
    facts = f"{run.started}, {counted(len(results), 'seed')}{summary.where and f' where {summary.where}'}"
    data = {
        "title": f"{target.name}, run {run.number}" + (f" against run {old.number}" if old else ""),
        "facts": f"{facts} on {run.interpreter}",
        "comment": run.comment,
        "columns": list(groups.items()),
        "figures": figures,
        "verdict": comparison and comparison.verdict,
        "comparison": comparison
        and f"Run {run.number}: {_typeset(comparison.sentence())}. {comparison.tally()}.",
        "names": [f"run {each.number}" for each in (run, old) if each],
        "sign": 1 if target.objective == "max" else -1,
        "rows": rows,
    }
    return fill("benchmark.html", data)


def _typeset(figure: object) -> str:
    """The terminal's text keeps to ASCII, which every locale can print."""
    return str(figure).replace("+-", "\N{PLUS-MINUS SIGN}")
