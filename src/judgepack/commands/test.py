"""Runs the bundle on the samples in test/ or tests/, as its judge would.
Exits with 1 unless all are accepted."""

from __future__ import annotations

import argparse

from judgepack.commands.options import declare_comparison, declare_program
from judgepack.commands.session import Session
from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.verify import samples
from judgepack.verify.referee import Ruling
from judgepack.verify.second_opinion import second_opinion
from judgepack.verify.stage import Submission
from judgepack.verify.submission import cases_of, judge_all

MOST_EXPLAINED = 3


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_comparison(parser)
    parser.add_argument("--interactor", metavar="CMD", help="run as CMD INPUT, talking to the solution")
    parser.add_argument("--watch", action="store_true", help="do it again on each save")


def run(args: argparse.Namespace, session: Session) -> int:
    if args.watch:
        from judgepack.commands.watch import watch

        return watch([args.program], args, session, lambda word: _test(args, session))
    return _test(args, session)


def _test(args: argparse.Namespace, session: Session) -> int:
    program = session.program(args)
    cases = cases_of(program)
    if not cases:
        folder = console.shown(samples.folders(program.target)[0])
        remedy = f"Save them as NAME.in and NAME.out in {folder}, or let `{session.prog} listen` fetch them."
        raise Refusal(f"{program.target.name} has no samples", remedy)
    width = min(24, max(len(case.name) for case in cases))
    failed: list[str] = []

    def show(ruling: Ruling) -> None:
        accepted = ruling.verdict == "AC"
        console.answer(ruling.headline(width), "green" if accepted else "red")
        if not accepted:
            failed.append(ruling.name)
        if (accepted or len(failed) <= MOST_EXPLAINED) and (explanation := ruling.explanation(program)):
            console.answer(explanation)

    choice = judge_all(program, cases, Submission.of(program).interpreter(program.python), show)
    limits = program.limits
    console.answer(
        f"{len(cases) - len(failed)} of {len(cases)} accepted, within {limits.seconds:g} s and "
        f"{limits.mebibytes:g} MiB",
        "red" if failed else "green",
    )
    if failed and (blame := second_opinion(program, next(case for case in cases if case.name == failed[0]))):
        console.tell(
            blame._replace(remedy=f"{blame.remedy}\n--no-shake keeps every module whole.".strip()), "warning"
        )
    console.say("Ran on " + choice.describe(program.judge).replace("\n", "\n  "), "dim")
    return 1 if failed else 0
