"""Writes one self-contained web page: a seed as the target's `picture` draws
it, or a saved benchmark."""

from __future__ import annotations

import argparse

from judgepack.commands import options
from judgepack.commands.options import declare_filter, declare_program, run_numbers
from judgepack.commands.session import Session
from judgepack.deliver.protection import protect, write
from judgepack.errors import UsageError
from judgepack.host import console
from judgepack.measure import seeds, summary
from judgepack.measure.columns import Condition
from judgepack.measure.history import History
from judgepack.pages import benchmark, seed
from judgepack.program import Setup


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    add = parser.add_argument_group("showing").add_argument
    add("--seed", metavar="N", help="run this seed (default: 0); with --run, show that run's answer")
    add("--run", metavar="[OLD,]NEW", type=run_numbers, help="show a saved run, or compare two")
    declare_filter(parser)
    parser.add_argument(
        "-o", dest="output", metavar="FILE.html", type=options.page, required=True, help="the page"
    )


def run(args: argparse.Namespace, session: Session) -> int:
    target, project = session.named(args.program, args)
    protect(args.output, target, project)
    if args.run and args.seed is None:
        history = History(target)
        report = summary.chosen(history, args.run, list(map(Condition.parse, args.where)))
        page, remark = benchmark.page(history, report), f"run {args.run[-1]}"
    else:
        number, *more = seeds.parse("0" if args.seed is None else args.seed)
        if more or args.where or len(args.run or ()) > 1:
            raise UsageError("--seed takes one seed, of at most one run, and no --where")
        if args.run:
            setup = Setup(target, project.judges.get(target.judge), session.python(args.python))
            page, remark = seed.of_saved_run(setup, History(target).get(args.run[0]), number)
        else:
            page, remark = seed.of_new_run(session.program(args), number)
    write(args.output, page, target.root)
    console.say(f"{remark} -> {args.output}", "green")
    return 0
