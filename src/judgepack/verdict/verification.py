"""Runs a program's samples before its build is delivered."""

from __future__ import annotations

import re

from judgepack.errors import Message, Refusal, Unverified
from judgepack.host import cache, console, shell
from judgepack.machine import endings, interpreters
from judgepack.machine.stage import Likeness, Stage
from judgepack.problem import samples
from judgepack.problem.inputs import Inputs
from judgepack.problem.official import Official
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict import compare
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import Ruling

STORE = "verified-3"


class Failure(Refusal):
    """The bundle failed a case."""

    def __init__(self, case: Case, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.case = case


def cases_of(program: Bundled) -> list[Case]:
    """The samples. Without any, one input by seed; or none, for an interactor."""
    target = program.target
    if found := samples.find(target):
        return [Case.of(sample) for sample in found]
    if Official.of(target).has_seeds:
        inputs = Inputs(program)
        seed = inputs.usual_seeds()[0]
        return [Case(f"seed {seed}", inputs.get(seed))]
    return [Case("interaction", None)] if target.interactor else []


def verify(program: Bundled) -> str:
    """What the report says of the verification. Raises Failure if a case fails."""
    try:
        return _verify(program)
    except Unverified as doubt:
        return f"{doubt.label}: {doubt.message.cause}\n{doubt.message.remedy}".rstrip()


def ran_on(stage: Stage) -> str:
    """A line on what ran; below it, if the judge has something else, the command to install that."""
    judge = stage.submission.judge
    return stage.description if stage.is_exact else f"{stage.description}\n{interpreters.installing(judge)}"


def _verify(program: Bundled) -> str:
    referee = Referee(program)
    submission, cases = referee.submission, cases_of(program)
    likeness = Likeness.closest(submission, program.python)
    key = referee.basis(likeness.identity, cases)
    if summary := cache.load(STORE, key):
        return f"unchanged since it {summary}"
    with Stage(submission, likeness) as stage:
        referee.begin(stage)
        rulings = [_required(referee, stage, case) for case in cases]
    if not cases and not (program.cpp and likeness.doubt):
        return f"compiled by {stage.description}, but " * bool(program.cpp) + samples.NOT_RUN
    if likeness.doubt:
        ends = [f"{each.remark}. {endings.last_error(each.run.log)}".rstrip() for each in rulings]
        lines = [f"{console.counted(ends.count(end), 'input')}: {end}" for end in dict.fromkeys(ends)]
        raise Unverified(likeness.doubt.cause, "\n".join([*lines[:4], likeness.doubt.remedy]))
    for ruling in rulings:
        if not ruling.is_fine:
            referee.after_failure(stage)
            took = f"took {ruling.certain().run.outcome.seconds:.2f} s, {ruling.remark}"
            raise Unverified(f"TLE on {ruling.case.name}: it {took}", "The judge may be faster.")
    plainly = ", without its kernel," if referee.fallbacks.reason else ""
    summary = f"{_summary(rulings)}{plainly} on {ran_on(stage)}"
    is_troubled = referee.is_noisy or any(step.is_trouble(submission.text) for step in stage.compiled)
    if not (is_troubled or plainly or submission.caveats()):  # or the next build would not say so
        cache.store(STORE, key, summary)
    return summary


def _required(referee: Referee, stage: Stage, case: Case) -> Ruling:
    """Raises Failure, unless the case may yet pass on the judge."""
    referee.mind_the_log(ruling := referee.rule(stage, case))
    if not ruling.failed or (ruling.verdict == "TLE" and not ruling.run.outcome.stopped_for):
        return ruling
    referee.after_failure(stage)
    program, remark = referee.program, f" ({ruling.remark})" if ruling.remark else ""
    lines = [line[2:] for line in ruling.explanation(program).splitlines()]
    if not stage.is_exact:
        lines.append(f"It ran on {stage.description}.")
    cause = f"{program.target.name}: {ruling.verdict} on {case.name}{remark}"
    if doubt := _doubt_of_found_seeds(referee, ruling):
        raise Unverified(f"{cause}, but {doubt.cause}", "\n".join([*lines, doubt.remedy]))
    last = "The `test` command runs every sample; --no-verify builds without them."
    raise Failure(case, cause, "\n".join(filter(None, [*lines, _way_out(referee, ruling), last])))


def _way_out(referee: Referee, ruling: Ruling) -> str:
    """The option that would fit, if the solution is right and this is not how the problem is judged."""
    target, run = referee.program.target, ruling.run
    if target.interactor or target.checker or referee.examiner.scale:
        return ""
    waits = "flush" in referee.submission.text and "EOFError" in run.log
    if waits or re.match(r"[?!] \S", run.output):
        return "If the problem is interactive, give it a judge to talk to: --interactor CMD"
    is_explained = compare.IF_ALLOWED in ruling.detail or ruling.hint or target.log_must_have not in run.log
    if ruling.verdict != "WA" or is_explained or not run.output.strip():
        return ""
    return "If there are many right answers: --checker CMD, or --any-answer to let them differ."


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
