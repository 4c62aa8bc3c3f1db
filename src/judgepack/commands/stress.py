"""Runs the bundle on generated inputs until one fails: it differs from a brute
force, crashes or breaks a limit. The smallest such input that is found is
saved as a new sample, and the exit status is 1."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from judgepack.commands.options import count, declare_comparison, declare_program, seconds, tool
from judgepack.commands.session import Session
from judgepack.config.target import Command, Target
from judgepack.errors import Message, UsageError
from judgepack.host import console, files
from judgepack.host.widgets import progress_bar
from judgepack.problem import samples
from judgepack.problem.inputs import Inputs
from judgepack.problem.tools import Tool
from judgepack.program import Bundled
from judgepack.stress.hunt import Find, Hunt
from judgepack.stress.shrinking import Shrinker
from judgepack.verdict.referee import Referee


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_comparison(parser, samples=False)
    add = parser.add_argument
    add("--brute", metavar="FILE", help="a slow, right solution: a file or a command (default: brute.py)")
    add("--no-brute", action="store_true", help="look only for crashes and broken limits")
    add("--gen", dest="generator", metavar="FILE", help="prints an input for a seed (default: gen.py)")
    add("--count", metavar="N", type=count, default=1000, help="how many inputs (default: 1000)")
    add(
        "--shrink", metavar="SECONDS", type=seconds, default=10, help="look for a smaller input (default: 10)"
    )


def run(args: argparse.Namespace, session: Session) -> int:
    if args.brute and args.no_brute:
        raise UsageError("--brute and --no-brute do not go together")
    program = session.program(args)
    target = program.target
    if (generator := target.generator or _beside(target, "gen")) is None:
        raise UsageError("stress needs a generator", "Write a gen.py beside the solution, or add --gen FILE.")
    inputs = Inputs(program._replace(target=target._replace(inputs=None, generator=generator)))
    referee = Referee(program)
    command = (
        tool("--brute", args.brute) if args.brute else None if args.no_brute else _beside(target, "brute")
    )
    brute = Tool("brute force", command, program) if command else None
    judge = _judge(referee)
    if brute and judge and not target.checker:
        cause = f"the {judge} decides, as in `test`, so an answer may differ from the brute force's"
        console.tell(Message(cause), "note")
    elif not (brute or judge or args.no_brute):
        console.tell(Message("there is no brute.py, so only crashes and broken limits are found"), "note")

    with referee.stage() as stage:
        referee.begin(stage)
        hunt = Hunt(referee, stage, inputs, brute)
        with progress_bar("stress", args.count) as advance:
            find = hunt.first_failure(args.count, advance)
        console.say(f"Ran on {stage.description}", "dim")
        if find:
            referee.after_failure(stage)
            _shrink_and_report(hunt, find, args)
            return 1
    sought = "difference" if brute else "failure" if judge else "crash or broken limit"
    console.answer(f"no {sought} on {console.counted(args.count, 'input')}", "green")
    if 2 * len(hunt.distinct) <= args.count:
        doubt = f"Only {len(hunt.distinct):,} of them were distinct. Does the generator use its seed?"
        console.say(doubt, "yellow")
    return 0


def _beside(target: Target, role: str) -> Command | None:
    for file in target.stress_tools(role):
        if os.path.isfile(file) and not files.same_file(file, target.entry):
            console.say(f"Using {console.shown(file)}", "dim")
            return Command((file.name,), file.parent)
    return None


def _judge(referee: Referee) -> str:
    """The tool that judges answers, if one does."""
    examiner = referee.examiner
    if examiner.scale and examiner.scores_samples:
        return examiner.scale.role
    return "interactor" if referee.interactor else "checker" if examiner.checker else ""


def _shrink_and_report(hunt: Hunt, find: Find, args: argparse.Namespace) -> None:
    shrinker = Shrinker(hunt, find)
    try:
        if args.shrink:
            looking = f"Looking for a smaller input, for up to {args.shrink:g} s; Ctrl-C ends that."
            console.say(f"{find.ruling.verdict} on seed {find.seed}. {looking}")
            shrinker.run(args.count, args.shrink)
            if shrinker.draws_nothing:
                console.say("Only other seeds were tried: no draws from Python's `random` were seen.", "dim")
    finally:
        if (best := shrinker.best) is not find:
            how = "with its `random` steered" if best.is_steered else "from another seed"
            size = f"{len(best.given):,} characters, where the first had {len(find.given):,}"
            console.say(f"The generator made a simpler input, {how}: {size}.")
        _report(hunt.referee.program, best)


def _report(program: Bundled, find: Find) -> None:
    seed, given, ruling, _ = find
    console.answer(ruling.headline(), "red")
    if explanation := ruling.explanation(program):
        console.answer(explanation)
    if given.count("\n") <= 12:
        console.answer(f"  input:\n{console.quoted(given)}")
    path = _free_place(samples.folder(program.target), seed, given)
    if ruling.case.expected is not None:
        files.write_text(path.with_suffix(".out"), ruling.case.expected)
    files.write_text(path, given)
    console.answer(f"Saved as {console.shown(path)}")


def _free_place(folder: Path, seed: int, given: str) -> Path:
    """Another generator may have had this seed: its sample stays."""
    path, copy = folder / f"stress-{seed}.in", 1
    while os.path.lexists(path) and files.read_text(path) != given:
        copy += 1
        path = folder / f"stress-{seed}-{copy}.in"
    return path
