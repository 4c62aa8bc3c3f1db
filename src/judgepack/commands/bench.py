"""Scores the bundle on many seeds, saves the run, and compares it with the one
before. An interrupted run goes on where it stopped. Exits with 1 if a seed
fails."""

from __future__ import annotations

import argparse
import functools
import json

from judgepack.commands import slowness
from judgepack.commands.options import declare_filter, declare_program, declare_seeds, run_numbers
from judgepack.commands.session import Session
from judgepack.errors import Refusal, UsageError
from judgepack.host import console, extras
from judgepack.host.widgets import progress_bar
from judgepack.measure import columns, ranking, runner, seeds, summary, tables, texts
from judgepack.measure.history import History
from judgepack.measure.runs import Result, SavedRun
from judgepack.problem.inputs import Inputs
from judgepack.problem.samples import Case
from judgepack.program import Bundled


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_seeds(parser)
    add = parser.add_argument
    add("-m", "--comment", metavar="TEXT", help="save this with the run")
    add("--run", metavar="[OLD,]NEW", type=run_numbers, help="run nothing: show a saved run, or compare two")
    add("--list", action="store_true", help="run nothing: rank the saved runs")
    declare_filter(parser)
    add("--by", metavar="NAME", help="group the seeds by this column")
    add("--json", action="store_true", help="print the report as JSON")


def run(args: argparse.Namespace, session: Session) -> int:
    if (args.run or args.list) and (args.seeds or args.jobs or args.scheduler):
        option = "--list" if args.list else "--run"
        raise UsageError(f"{option} shows saved runs, and takes no --seeds, --jobs or --scheduler")
    conditions = list(map(columns.Condition.parse, args.where))
    if args.list:
        return _list(History(session.named(args.program, args)[0]), conditions, args)
    if args.run:
        history = History(session.named(args.program, args)[0])
        report = summary.chosen(history, args.run, conditions)
        if args.comment is not None:
            report.run.save_comment(args.comment)
    else:
        if args.scheduler:
            extras.require("cluster", session.checkout)
        program = session.program(args)
        history, saved = _measure(program, args, session)
        report = summary.summarize(history, saved, summary.previous(history, saved), conditions)
    groups = summary.grouped(history, report, args.by) if args.by else {}
    if args.json:
        grouped = {"groups": {label: group.as_json() for label, group in groups.items()}} if args.by else {}
        console.emit(json.dumps(report.as_json() | grouped) + "\n")
    else:
        tables.show(report)
        if summary.relative_disagrees(history, report):
            setting = f'objective = "relative-{history.target.objective}"'
            console.say(
                f"By relative score the other run is better. If the contest counts that: {setting}", "yellow"
            )
        if groups.keys() - {columns.ABSENT}:
            tables.show_groups(args.by, groups)
        console.say(f"Saved in {console.shown(report.run.folder)}", "dim")
    results = list(report.run.results.values())
    for seed in [] if args.run else [each.seed for each in results if each.verdict == "TLE"][:1]:
        console.say(slowness.hot_lines(program, Case(f"seed {seed}", Inputs(program).get(seed)), args))
    columns.require(filter(None, [args.by, *(condition.name for condition in conditions)]), results)
    return int(any(result.score is None for result in results))


def _list(history: History, conditions: list[columns.Condition], args: argparse.Namespace) -> int:
    if args.run or args.comment is not None:
        raise UsageError("--list takes no --run or --comment")
    results = [result for saved in history.runs for result in saved.results.values()]
    columns.require(filter(None, [args.by, *(condition.name for condition in conditions)]), results)
    order = ranking.rank(history, history.runs[-1].scorer if history.runs else "", conditions)
    groups = order.groups(history, args.by) if args.by else {}
    if args.json:
        places = {
            report.run.number: {
                "rank": place,
                "relative_by_group": {label: groups[label][at] for label in groups},
            }
            for at, (place, report) in enumerate(order.ranked)
        }
        reports = [summary.summarize(history, saved, None, conditions) for saved in history.runs]
        listed = [report.as_json() | places.get(report.run.number, {"rank": None}) for report in reports]
        console.emit(json.dumps(listed) + "\n")
    elif history.runs:
        tables.show_runs(order)
        tables.show_runs_by(args.by, order, groups)
    else:
        console.say(f"{history.target.name} has no saved runs.")
    return 0


def _measure(program: Bundled, args: argparse.Namespace, session: Session) -> tuple[History, SavedRun]:
    inputs, history = Inputs(program), History(program.target)
    wanted = inputs.checked(seeds.parse(args.seeds)) if args.seeds is not None else inputs.usual_seeds()
    with (
        runner.start(program, inputs, args.scheduler, args.jobs) as bench,
        history.begin(bench, wanted) as saved,
    ):
        bench.referee.begin(bench.machine)
        if args.comment is not None:
            saved.save_comment(args.comment)
        if saved.results:
            console.say(f"Run {saved.number} goes on, after {console.counted(len(saved.results), 'seed')}.")
        pending, failures = saved.unfinished(), 0
        try:
            with saved.recorder() as save, progress_bar(f"run {saved.number}", len(pending)) as advance:

                def record(result: Result) -> None:
                    nonlocal failures
                    save(result)
                    failures += result.score is None
                    advance(f"{failures} failed" if failures else "")

                bench.score(pending, record, functools.partial(texts.save, saved))
        except (KeyboardInterrupt, Refusal):
            if saved.results:
                done = f"{len(saved.results):,} of {len(wanted):,} seeds"
                console.say(f"Run {saved.number} has {done} saved. Unchanged, it goes on from there.")
            raise
    return history, saved
