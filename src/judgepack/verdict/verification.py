"""Runs a program's samples before its build is delivered."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from judgepack.errors import Message, Refusal, Unverified
from judgepack.host import cache, console, shell
from judgepack.machine import endings, interpreters
from judgepack.machine.stage import Likeness, Stage
from judgepack.problem import basis, missing, samples
from judgepack.problem.inputs import Inputs
from judgepack.problem.official import Official
from judgepack.problem.samples import Case, Sample
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import Ruling
from judgepack.verdict.showing import Showing

STORE = "verified-4"


class Failure(Refusal):
    """The bundle failed a case."""

    def __init__(self, case: Case, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.case = case


class Manner(NamedTuple):
    on_slow: Callable[[Ruling], None]  # says more of the first TLE
    shows_all: bool  # goes on after a case has failed


def cases_of(program: Bundled) -> list[Sample | Case]:
    """The samples. Without any, one input by seed; or none, for an interactor."""
    target = program.target
    if found := samples.find(target):
        return list(found)
    if Official.of(target).has_seeds:
        inputs = Inputs(program)
        seed = inputs.usual_seeds()[0]
        return [Case(f"seed {seed}", inputs.get(seed))]
    return [Case("interaction", None)] if target.interactor else []


def verify(program: Bundled, manner: Manner) -> str:
    """What the report says of the verification. Raises Failure if a case fails."""
    try:
        return _verify(program, manner)
    except Unverified as doubt:
        return f"{doubt.label}: {doubt.message.cause}\n{doubt.message.remedy}".rstrip()


def _verify(program: Bundled, manner: Manner) -> str:
    referee = Referee(program)
    submission, cases = referee.submission, cases_of(program)
    likeness, inputs = Likeness.closest(submission, program.python), basis.of_cases(cases)
    key = referee.basis(likeness.identity, inputs)
    if console.manner.is_verbose:  # it runs again, and a failure then must outdate the pass
        cache.store(STORE, key, "")
    if summary := cache.load(STORE, key):
        return f"unchanged since it {summary}"
    with Stage(submission, likeness) as stage:
        referee.begin(stage)
        rulings = _required(referee, stage, cases, manner)
    if not cases and not (program.cpp and likeness.doubt):
        return f"compiled by {stage.description}, but " * bool(program.cpp) + missing.not_run(program.target)
    if likeness.doubt:
        ends = [f"{each.remark}. {endings.last_error(each.run.log)}".rstrip() for each in rulings]
        lines = [f"{console.counted(ends.count(end), 'input')}: {end}" for end in dict.fromkeys(ends)]
        raise Unverified(likeness.doubt.cause, "\n".join([*lines[:4], likeness.doubt.remedy]))
    for ruling in rulings:
        if not ruling.is_fine:
            referee.after_failure(stage)
            took = f"took {ruling.certain().run.outcome.seconds:.2f} s, {ruling.remark}"
            raise Unverified(f"TLE on {ruling.case.name}: it {took}", "The judge may be faster.")
    referee.advise(stage, has_failed=False)
    plainly = ", without its kernel," if referee.fallbacks.reason else ""
    summary = f"{_summary(rulings)}{plainly} on {stage.description}"
    if referee.is_untroubled(stage) and inputs == basis.of_cases(cases):
        cache.store(STORE, key, summary)
    return summary


def _required(referee: Referee, stage: Stage, cases: list[Sample | Case], manner: Manner) -> list[Ruling]:
    """Raises Failure, unless every case may yet pass on the judge."""
    program, rulings, failed = referee.program, [], []
    showing = Showing(program, console.say, manner.on_slow)
    for case in map(Case.of, cases):
        referee.mind_the_log(ruling := referee.rule(stage, case))
        if ruling.failed:
            showing.show(ruling)
        if not ruling.failed or (ruling.verdict == "TLE" and not ruling.run.outcome.stopped_for):
            rulings.append(ruling._replace(case=Case(case.name, ""), run=ruling.run._replace(output="")))
            continue
        failed.append(ruling)
        if not manner.shows_all:
            break
    if not failed:
        return rulings
    referee.after_failure(stage)
    first, *others = failed
    cause = f"{program.target.name}: {first.verdict} on {first.case.name}"
    cause += f" ({first.remark})" * bool(first.remark)
    cause += f", and {console.counted(len(others), 'more failure')}" * bool(others)
    if doubt := _doubt_of_found_seeds(referee, first):
        raise Unverified(f"{cause}, but {doubt.cause}", doubt.remedy)
    lines = [_way_out(referee, first)]
    if not stage.is_exact:
        lines += [f"It ran on {stage.description}.", interpreters.installing(stage.submission.judge)]
    if not manner.shows_all:
        lines.append("The `test` command runs every sample; --no-verify builds without them.")
    raise Failure(first.case, cause, "\n".join(filter(None, lines)))


def _way_out(referee: Referee, ruling: Ruling) -> str:
    """The option that would fit, if the solution is right and this is not how the problem is judged."""
    target, run = referee.program.target, ruling.run
    if target.interactor or target.checker or referee.examiner.scale:
        return ""
    waits = "flush" in referee.submission.text and "EOFError" in run.log
    if waits or re.match(r"[?!] \S", run.output):
        return "If the problem is interactive, give it a judge to talk to: --interactor CMD"
    is_explained = ruling.hint or target.log_must_have not in run.log
    if ruling.verdict != "WA" or is_explained or not run.output.strip():
        return ""
    return "If there are many right answers: --checker CMD, or to let them differ: --any-answer"


def _doubt_of_found_seeds(referee: Referee, ruling: Ruling) -> Message | None:
    """A failure on the official inputs shows nothing without the problem's tester or time limit."""
    target = referee.program.target
    if target.inputs or target.generator or target.interactor or samples.find(target):
        return None
    tools = Official.of(target).tools
    if not referee.submission.judge.has_tester and (tools / "src/bin/tester.rs").exists():
        build = shell.line("cargo", "build", "--release", "--manifest-path", tools / "Cargo.toml")
        return Message("the problem's tester is not built", f"To build it:\n{shell.indented(build)}")
    if ruling.verdict == "TLE" and target.time_limit is None:
        return Message("the problem's limit is not known", "Set `time_limit`.")
    return None


def _summary(rulings: list[Ruling]) -> str:
    def named(some: list[Ruling]) -> str:
        return some[0].case.name if len(rulings) == 1 else console.counted(len(some), "sample")

    passed = [ruling for ruling in rulings if ruling.verdict == "AC"]
    others = [ruling for ruling in rulings if ruling.verdict != "AC"]
    parts = [f"{verb} {named(some)}" for verb, some in (("passed", passed), ("only ran", others)) if some]
    slowest = max(ruling.run.outcome.seconds for ruling in rulings)
    remarks = dict.fromkeys(ruling.remark for ruling in [*others, *passed] if ruling.remark)
    return f"{' and '.join(parts)} ({'; '.join([f'{slowest:.2f} s', *remarks][:3])})"
