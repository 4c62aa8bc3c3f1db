"""Times one input in each language that the judge offers: CPython, PyPy and
C++. Exits with 1 if none of them passes."""

from __future__ import annotations

import argparse

from judgepack.commands import slowness
from judgepack.commands.options import declare_comparison, declare_profile, declare_program, declare_sample
from judgepack.commands.session import Session
from judgepack.config.judges import PLAIN
from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.machine import size
from judgepack.problem import samples
from judgepack.problem.missing import no_cases
from judgepack.problem.samples import Case, Sample
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import RAN, UNSURE, Ruling
from judgepack.verdict.showing import COLOURS
from judgepack.verdict.verification import cases_of

NOISE = 1.25  # how far two runs of one program may differ


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_comparison(parser)
    declare_sample(parser, "not the largest input, but this")
    declare_profile(parser, "each run")


def run(args: argparse.Namespace, session: Session) -> int:
    target, project = session.named(args.program, args)
    names = project.judges.languages(target.judge)
    if target.judge == PLAIN:
        console.say("No judge is set, so these are AtCoder's languages.", "dim")
    case = Case.of(samples.named(target, args.sample)) if args.sample else None
    passed: dict[str, Ruling] = {}
    has_begun, width = False, max(map(len, names))
    for name in names:
        try:
            program = session.bundle(target._replace(judge=name), project, args)
            size.check(program)
        except Refusal as refusal:
            console.answer(f"{name:{width}}  cannot be built", "red")
            console.tell(refusal.message, "note")
            continue
        case = case or _largest(program)
        if not has_begun:
            console.answer(f"{case.name}: {console.counted(len(case.given or ''), 'character')}")
        has_begun = True
        if (ruling := _time(program, case, width)) and ruling.is_fine:
            passed[name] = ruling
        if ruling and args.profile:
            console.answer(slowness.hot_lines(program, case, args))
    if not passed:
        raise Refusal("it passes in none of them")
    if len({ruling.run.output for ruling in passed.values() if ruling.verdict == RAN}) > 1:
        console.answer("Their outputs differ, and nothing says which is right.", "yellow")
    times = {name: ruling.run.outcome.seconds for name, ruling in passed.items()}
    first, *close = (
        name for name in sorted(times, key=times.__getitem__) if times[name] <= NOISE * min(times.values())
    )
    rest = f", and {' and '.join(close)} within noise of it" * bool(close)
    console.answer(f"The fastest is {first}{rest}.", "green")
    return 0


def _largest(program: Bundled) -> Case:
    if not (cases := cases_of(program)):
        raise no_cases(program.target)
    return Case.of(max(cases, key=lambda case: case.input.stat().st_size if isinstance(case, Sample) else 0))


def _time(program: Bundled, case: Case, width: int) -> Ruling | None:
    """Prints its row. A stand-in for an interpreter or a compiler has no time worth showing."""
    referee, limits, label = Referee(program), program.limits, f"{program.target.judge:{width}}"
    try:
        with referee.stage(must_be_alike=True) as stage:
            referee.begin(stage)
            ruling = referee.rule(stage, case).certain()
    except Refusal as refusal:
        console.answer(f"{label}  {UNSURE}", "yellow")
        console.tell(refusal.message, refusal.label)
        return None
    cost = ruling.run.outcome
    seconds = f"{'>' * (cost.stopped_for == 'time')}{cost.seconds:.2f}"
    figures = f"{seconds:>6} s of {limits.seconds:<3g} {cost.mebibytes:4.0f} MiB of {limits.mebibytes:<4g}"
    colour = COLOURS.get(ruling.verdict, "red")
    is_native = program.with_kernel and not referee.fallbacks.reason
    engine = "its Kernel's machine code" if is_native else stage.likeness.engine.title
    console.answer(f"{label}  {ruling.verdict:3} {figures}  {engine}", colour)
    if ruling.verdict in ("WA", "RE"):
        console.answer(ruling.explanation(program))
    return ruling
