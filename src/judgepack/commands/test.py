"""Runs the bundle on the samples, as its judge would. Exits with 1 if one
fails, or cannot be judged on this machine. A folder without a main.py stands
for its *.test.py files and its problems."""

from __future__ import annotations

import argparse
from collections import Counter
from pathlib import Path

from judgepack.commands.options import declare_comparison, declare_program
from judgepack.commands.session import Session
from judgepack.deliver.protection import is_ours
from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.problem import folders, overlooked, samples
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import RAN, UNSURE, Ruling
from judgepack.verdict.second_opinion import second_opinion
from judgepack.verdict.verification import cases_of, ran_on

MOST_EXPLAINED = 3
COLOURS = {"AC": "green", RAN: "yellow", UNSURE: "yellow"}


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, many="main.py")
    declare_comparison(parser)
    add = parser.add_argument
    add("--stderr", action="store_true", help="show each run's standard error")
    add("--dialogue", action="store_true", help="show each run's talk with the interactor")
    add("--compare-kernel", action="store_true", help="compare the machine code's output with Python's")
    add("--watch", action="store_true", help="do it again on each save")


def run(args: argparse.Namespace, session: Session) -> int:
    words = args.programs or [session.usual_program()]
    if args.watch:
        from judgepack.commands.watch import Watch

        watch = Watch(args, session, lambda word: _test(word, args, session))
        is_contest = len(words) == 1 and session.holds_many(words[0])
        return watch.folder(Path(words[0])) if is_contest else watch.programs(_programs(words, session))
    if (programs := _programs(words, session)) == words[:1]:
        return _test(programs[0], args, session)
    status = _test_each(programs, args, session)
    used = {file.resolve() for sources in session.sources.values() for file in sources}
    for folder in filter(session.holds_many, words):
        for file in folders.with_samples(Path(folder)):
            if file.resolve() not in used and not is_ours(file):
                console.say(f"Passed over {console.shown(file)}, which has samples: name it.", "yellow")
    return status


def _programs(words: list[str], session: Session) -> list[str]:
    programs: list[str] = []
    for word in words:
        is_many = session.holds_many(word)
        programs += map(session.word_for, folders.testable(Path(word))) if is_many else [word]
    return list(dict.fromkeys(programs))


def _test_each(words: list[str], args: argparse.Namespace, session: Session) -> int:
    statuses = {}
    for word in words:
        console.answer(f"== {word}")
        try:
            statuses[word] = _test(word, args, session)
        except Refusal as refusal:
            console.tell(refusal.message, refusal.label)
            statuses[word] = refusal.exit_status
    failed = [word for word, status in statuses.items() if status]
    summary = f"== {len(words) - len(failed)} of {len(words)} programs ended well"
    lines = [summary + "; not these:" * bool(failed), *failed]
    console.answer("\n  ".join(lines), "red" if failed else "green")
    return max(statuses.values())


def _test(word: str, args: argparse.Namespace, session: Session) -> int:
    program = session.program(args, word)
    overlooked.mention(program.target)
    cases = cases_of(program)
    if not cases and program.target.entry.name.endswith(folders.TEST_SUFFIX):
        cases = [Case("no input", "")]  # it checks itself
    if not cases:
        folder = console.shown(samples.folder(program.target))
        remedy = f"Save them as NAME.in and NAME.out in {folder}, or let the `listen` command fetch them."
        raise Refusal(f"{program.target.name} has no samples", remedy)
    if not args.compare_kernel:
        return _run_samples(program, cases, args)
    from judgepack.commands.compare_kernel import compare_kernel

    return compare_kernel(program, cases) | _run_samples(program, cases, args)


def _run_samples(program: Bundled, cases: list[Case], args: argparse.Namespace) -> int:
    width = min(24, max(len(case.name) for case in cases))
    referee = Referee(program)
    verdicts: Counter[str] = Counter()
    rejected: list[Ruling] = []  # the first few of each kind: each holds a whole output
    with referee.stage() as stage:
        referee.begin(stage)
        for case in cases:
            referee.mind_the_log(ruling := referee.rule(stage, case))
            verdicts[kind := "failed" if ruling.failed else ruling.verdict] += 1
            console.answer(ruling.headline(width), COLOURS.get(ruling.verdict, "red"))
            is_one_too_many = not ruling.is_fine and verdicts[kind] > MOST_EXPLAINED
            rejected += [] if ruling.is_fine or is_one_too_many else [ruling]
            if is_one_too_many and not (args.stderr or args.dialogue):
                continue
            if explanation := ruling.explanation(program, args.stderr, args.dialogue):
                console.answer(explanation)
    if any(ruling.failed or ruling.run.verdict != "AC" for ruling in rejected):
        referee.after_failure(stage)
    _sum_up(program, verdicts)
    failed = [ruling.case for ruling in rejected if ruling.failed]
    if failed and (blame := second_opinion(program, failed[0])):
        console.warn(
            blame, program.plain_instead if program.is_translated else "--no-shake keeps every module whole."
        )
    for ruling in () if failed else rejected:
        ruling.certain()
    console.say("Ran on " + ran_on(stage).replace("\n", "\n  "), "dim")
    return 1 if rejected else 0


def _sum_up(program: Bundled, verdicts: Counter[str]) -> None:
    counts = [f"{verdicts['AC']} of {verdicts.total()} accepted"]
    for verdict, words in ((RAN, "not judged"), (UNSURE, "unverified")):
        counts += [f"{verdicts[verdict]} {words}"] * bool(verdicts[verdict])
    limits = f"within {program.limits.seconds:g} s and {program.limits.mebibytes:g} MiB"
    colour = "red" if verdicts["failed"] else "yellow" if len(counts) > 1 else "green"
    console.answer(", ".join([*counts, limits]), colour)
