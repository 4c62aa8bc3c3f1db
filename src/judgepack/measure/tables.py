"""A benchmark's report, and the list of saved runs, for the terminal."""

from __future__ import annotations

from judgepack.host import console
from judgepack.host.widgets import print_table
from judgepack.measure import columns, seeds
from judgepack.measure.ranking import Ranking
from judgepack.measure.summary import Summary

MOST_ACROSS = 6  # groups in one table
_HEADINGS = "seeds", "failed", "mean", "relative"


def show(report: Summary) -> None:
    saved, results, failed = report.run, report.results, report.failed
    done = console.counted(len(saved.results), "seed")
    console.answer(f"run {saved.number}: {done} on {saved.interpreter}")
    if saved.comment:
        console.answer(f"comment   {saved.comment}")
    if missing := saved.unfinished():
        console.answer(f"not run   {_listed(missing)}", "yellow")
    if report.conditions:
        hidden = sum(result.score is None for result in saved.results.values()) - len(failed)
        others = f"; of the others, {hidden:,} failed" * bool(hidden)
        console.answer(f"where     {report.where}: {console.counted(len(results), 'seed')}{others}")
    if report.score:
        passed = f" over the {len(results) - len(failed):,} that passed" * bool(failed)
        console.answer(f"mean      {report.score}{passed}")
    if report.relative is not None:
        console.answer(f"relative  {report.relative:.3f}% of the best so far")
    if results:
        slowest = max(results, key=lambda result: result.seconds)
        largest = max(result.mebibytes for result in results)
        console.answer(f"slowest   {slowest.seconds:.2f} s, seed {slowest.seed}; at most {largest:.0f} MiB")
    if names := columns.names(results):
        console.answer(f"columns   {', '.join(names)}")
    for name, mean in report.notable_means().items():
        console.answer(f"          {name}: mean {mean}")
    for verdict in sorted({result.verdict for result in failed}):
        alike = [result for result in failed if result.verdict == verdict]
        console.answer(f"{verdict:9} {_listed([result.seed for result in alike])}", "red")
        console.answer(console.quoted(alike[0].detail, 12))
    if report.against:
        old, comparison = report.against
        colour = {"better": "green", "worse": "red"}.get(comparison.verdict, "")
        console.answer(f"{f'vs run {old.number}':9} {comparison.sentence()}", colour)
        console.answer("\n".join(" " * 10 + part for part in comparison.tally().split("; ")))


def show_groups(name: str, groups: dict[str, Summary]) -> None:
    rows = [[name, *_HEADINGS, ""]]
    for label, group in groups.items():
        rows.append([label, *_figures(group), ""])
        if group.against:
            old, comparison = group.against
            rows[0][-1] = f"vs run {old.number}"
            verdict = f", {comparison.verdict}" * (comparison.verdict != "same")
            rows[-1][-1] = f"{comparison.change}{verdict}"
    console.answer()
    print_table(rows[0], rows[1:], figures=True)


def show_runs(ranking: Ranking) -> None:
    rows = []
    for place, report in [*ranking.ranked, *(("", each) for each in ranking.others)]:
        saved = report.run
        remark = f"({len(missing):,} not run) " if (missing := saved.unfinished()) else ""
        rows.append(
            [str(saved.number), str(place), saved.started[5:16], *_figures(report), remark + saved.comment]
        )
    print_table(["run", "rank", "started", *_HEADINGS, "comment"], rows, figures=True)
    reports = [*(report for _, report in ranking.ranked), *ranking.others]
    if len({each.run.scorer for each in reports}) > 1:
        console.say("These runs had different scorers: each is relative to those with its own.", "yellow")
    if ranking.ranked and (
        ranking.others or any(len(each.results) < len(each.run.results) for each in reports)
    ):
        common = _listed([result.seed for result in reports[0].results])
        console.say(f"Those with a rank are compared on {common}.", "dim")


def show_runs_by(name: str, ranking: Ranking, groups: dict[str, list[float]]) -> None:
    """Relative scores. A star marks the best run of each group."""
    labels = list(groups)
    for start in range(0, len(labels), MOST_ACROSS):
        some, rows = labels[start : start + MOST_ACROSS], []
        for at, (_, report) in enumerate(ranking.ranked):
            cells = [
                f"{'*' * (groups[label][at] == max(groups[label]))}{groups[label][at]:.2f}%" for label in some
            ]
            rows.append([str(report.run.number), *cells, ""])
        console.answer()
        print_table(
            [f"run \\ {name}", *(console.clipped(label, 22) for label in some), ""], rows, figures=True
        )


def _figures(report: Summary) -> list[str]:
    relative = "" if report.relative is None else f"{report.relative:.2f}%"
    return [f"{len(report.results):,}", f"{len(report.failed):,}", str(report.score or ""), relative]


def _listed(numbers: list[int]) -> str:
    return f"seed{'s' * (len(numbers) > 1)} {console.clipped(seeds.spell(numbers).replace(',', ', '), 400)}"
