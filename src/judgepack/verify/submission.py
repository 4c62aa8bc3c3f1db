"""Runs a program's samples, for `test` and before a build is delivered."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable

from judgepack.errors import Message, Refusal
from judgepack.host import cache, console
from judgepack.program import Bundled
from judgepack.verify import interpreters, samples
from judgepack.verify.inputs import Inputs
from judgepack.verify.referee import Case, Referee, Ruling
from judgepack.verify.stage import Stage, Submission

STORE = "verified-1"
# How a program fails on a Python that lacks a newer one's function or argument.
_TOO_OLD = ("AttributeError", "ImportError", "ModuleNotFoundError", "NameError", "TypeError")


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
    if target.generator or target.inputs:
        inputs = Inputs(program)
        seed = inputs.usual_seeds()[0]
        return [Case(f"seed {seed}", inputs.get(seed))]
    return [Case("interaction", None)] if target.interactor else []


def judge_all(
    program: Bundled, cases: list[Case], choice: interpreters.Choice, each: Callable[[Ruling], object]
) -> interpreters.Choice:
    """Calls `each` with every ruling. Returns the interpreter that gave the last.

    A crash on a Python older than the judge's may be that Python's fault, so a newer one takes over.
    """
    submission, referee = Submission.of(program), Referee(program)
    with Stage(submission, choice) as stage:
        for position, case in enumerate(cases):
            ruling = referee.rule_sample(stage, case)
            last_words = ruling.run.log.rstrip().rpartition("\n")[2]
            if choice.python.version[:2] < program.judge.python and last_words.startswith(_TOO_OLD):
                newer = interpreters.choose(program.judge, submission.libraries, "", program.python, False)
                if newer and not newer.missing:
                    return judge_all(program, cases[position:], newer, each)
            each(ruling)
    return choice


def verify(program: Bundled) -> str:
    """What the report says of the verification. Raises Failure if a case fails."""
    judge, bundle = program.judge, program.bundle
    choice = interpreters.choose(judge, bundle.libraries, bundle.text, program.python)
    if choice is None:
        return (
            f"unverified: no Python here can run it. To get the judge's:\n  {interpreters.installer(judge)}"
        )
    if choice.missing:
        return f"unverified: the closest Python here is {choice.describe(judge)}"
    cases = cases_of(program)
    key = _fingerprint(program, choice, cases)
    if summary := cache.load(STORE, key):
        return f"unchanged since it passed {summary}"
    rulings: list[Ruling] = []

    def require(ruling: Ruling) -> None:
        rulings.append(ruling)
        if ruling.verdict == "TLE" and not ruling.run.outcome.stopped_for:  # right, and this is not the judge
            took = f"{ruling.name} took {ruling.run.outcome.seconds:.2f} s, {ruling.remark}"
            console.tell(Message(took), "warning")
        elif ruling.verdict != "AC":
            remark = f" ({ruling.remark})" if ruling.remark else ""
            lines = [line[2:] for line in ruling.explanation(program).splitlines()]
            raise Failure(
                next(case for case in cases if case.name == ruling.name),
                f"{program.target.name}: {ruling.verdict} on {ruling.name}{remark}",
                "\n".join([*lines, "The `test` command runs every sample; --no-verify builds without them."]),
            )

    choice = judge_all(program, cases, choice, require)
    slowest = max(ruling.run.outcome.seconds for ruling in rulings)
    what = cases[0].name if len(cases) == 1 else f"{len(cases)} samples"
    remarks = [f"{slowest:.2f} s", *dict.fromkeys(ruling.remark for ruling in rulings if ruling.remark)]
    summary = f"{what} ({'; '.join(remarks[:3])}) on {choice.describe(judge)}"
    if all(ruling.verdict == "AC" for ruling in rulings):
        cache.store(STORE, key, summary)
    return f"passed {summary}"


def _fingerprint(program: Bundled, choice: interpreters.Choice, cases: list[Case]) -> str:
    """Everything that a verdict depends on, the files of the checking commands included."""
    target = program.target
    commands = [command for command in (target.checker, target.interactor, target.scorer) if command]
    stamps = []
    for command in commands:
        for word in command.words:
            module = word.replace(".", "/") + ".py"
            for file in (command.folder / word, *(root / module for root in (command.folder, *target.paths))):
                if os.path.isfile(file):
                    stamps.append(file.stat().st_mtime_ns)
    facts = (program.bundle.text, program.judge, program.limits, target.tolerance, commands, stamps, choice)
    return hashlib.sha256(ascii((facts, cases, target.log_must_have)).encode()).hexdigest()
