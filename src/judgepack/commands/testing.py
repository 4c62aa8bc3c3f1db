"""`test` of one program."""

from __future__ import annotations

import argparse
import re
from collections import Counter
from collections.abc import Sequence

from judgepack.commands import slowness
from judgepack.commands.session import Session
from judgepack.config import comments
from judgepack.host import console
from judgepack.machine.stage import Likeness, Stage
from judgepack.problem import basis, missing, overlooked, samples
from judgepack.problem.samples import Case, Sample
from judgepack.program import Bundled
from judgepack.verdict import outcomes
from judgepack.verdict.outcomes import Outcome
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import RAN, UNSURE, Ruling
from judgepack.verdict.second_opinion import second_opinion
from judgepack.verdict.showing import Showing
from judgepack.verdict.verification import cases_of

NO_INPUT = Case("no input", "")


def test_in_full(program: Bundled, args: argparse.Namespace, session: Session) -> Outcome:
    """With a line for each case."""
    cases = [samples.named(program.target, args.sample)] if args.sample else _cases(program)
    differs = False
    if args.compare_kernel:
        from judgepack.commands.compare_kernel import compare_kernel

        differs = bool(compare_kernel(program, list(map(Case.of, cases))))
    referee = Referee(program)
    with referee.stage() as stage:
        outcome = _run(referee, stage, cases, args, session, is_brief=False)
    return outcome._replace(verdict="WA") if differs else outcome


def test_briefly(program: Bundled, args: argparse.Namespace, session: Session) -> Outcome:
    """Up to the first case that fails; and not at all if it has passed, and nothing has changed."""
    cases, referee = _cases(program), Referee(program)
    likeness, inputs = Likeness.closest(referee.submission, program.python), basis.of_cases(cases)
    key = referee.basis(likeness.identity, inputs)
    if not args.verbose and (outcome := outcomes.load(key)):
        return outcome
    with Stage(referee.submission, likeness) as stage:
        outcome = _run(referee, stage, cases, args, session, is_brief=True)
    if outcome.status or (inputs == basis.of_cases(cases) and referee.is_untroubled(stage)):
        outcomes.store(key, outcome)
    return outcome


def _cases(program: Bundled) -> Sequence[Sample | Case]:
    target = program.target
    overlooked.mention(target)
    missing.mention(target)
    if cases := cases_of(program):
        return cases
    if target.entry.name.endswith(comments.TEST_SUFFIX) or "STANDALONE" in comments.read(target.entry):
        return [NO_INPUT]
    raise missing.no_cases(target)


def _run(
    referee: Referee,
    stage: Stage,
    cases: Sequence[Sample | Case],
    args: argparse.Namespace,
    session: Session,
    is_brief: bool,
) -> Outcome:
    """Of the rulings only a few are kept: each holds a whole output."""
    program, width = referee.program, min(24, max(len(case.name) for case in cases))
    showing = Showing(
        program, console.answer, lambda slow: slowness.explain(program, slow.case, args, session)
    )
    verdicts: Counter[str] = Counter()
    kept: dict[str, Ruling] = {}  # the first that "failed", and the slowest of each other verdict
    referee.begin(stage)
    for case in map(Case.of, cases):
        referee.mind_the_log(ruling := referee.rule(stage, case))
        if ruling.verdict == RAN and case is NO_INPUT:
            ruling = _by_its_own_checks(ruling, program)
        verdicts[kind := "failed" if ruling.failed else ruling.verdict] += 1
        if kind not in kept or (not ruling.failed and _seconds(ruling) > _seconds(kept[kind])):
            kept[kind] = ruling
        if ruling.failed or not is_brief:
            showing.show(ruling, width, args.stderr, args.dialogue)
        if ruling.failed and is_brief:
            break
    worst = next(kept[kind] for kind in ("failed", UNSURE, RAN, "AC") if kind in kept)
    slowest = max(kept.values(), key=_seconds)
    if worst.failed or worst.run.verdict != "AC":
        referee.after_failure(stage)
    if args.profile and not showing.verdicts["TLE"]:
        console.say(slowness.hot_lines(program, slowest.case, args))
    if not is_brief:
        _sum_up(program, verdicts)
    if worst.failed and (blame := second_opinion(program, worst.case)):
        whole = "--no-shake keeps every module whole."
        console.warn(blame, program.plain_instead if program.is_translated else whole)
    if worst.verdict == UNSURE:
        worst.certain()
    if not is_brief:
        console.say(f"Ran on {stage.description}", "dim")
        referee.advise(stage, worst.failed)
    named = worst if worst.failed else slowest
    figures = named.case.name, _seconds(named), program.limits.seconds, stage.description
    return Outcome(worst.verdict, len(cases), *figures)


def _by_its_own_checks(ruling: Ruling, program: Bundled) -> Ruling:
    """A failure in a thread, or of a doctest, leaves the exit status at 0."""
    if "Exception in thread" in ruling.run.log or "***Test Failed***" in ruling.run.output:
        return ruling._replace(verdict="RE", remark="it printed a failure")
    has_checks = re.search("assert|doctest|STANDALONE", "".join(program.bundle.solution.values()))
    return ruling._replace(verdict="AC", remark="it ended well") if has_checks else ruling


def _seconds(ruling: Ruling) -> float:
    return ruling.run.outcome.seconds


def _sum_up(program: Bundled, verdicts: Counter[str]) -> None:
    counts = [f"{verdicts['AC']} of {verdicts.total()} accepted"]
    for verdict, words in ((RAN, "not judged"), (UNSURE, "unverified")):
        counts += [f"{verdicts[verdict]} {words}"] * bool(verdicts[verdict])
    limits = f"within {program.limits.seconds:g} s and {program.limits.mebibytes:g} MiB"
    colour = "red" if verdicts["failed"] else "yellow" if len(counts) > 1 else "green"
    console.answer(", ".join([*counts, limits]), colour)
