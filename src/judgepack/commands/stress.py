"""Runs the bundle on generated inputs until one fails: it differs from a brute
force, crashes or breaks a limit. That input is saved as a new sample, a
smaller one is looked for, and the exit status is 1. Without a brute force, a
C++ file is compared with its Python."""

from __future__ import annotations

import argparse
import contextlib
import itertools
import os
from pathlib import Path

from judgepack.commands import slowness
from judgepack.commands.options import (
    count,
    declare_comparison,
    declare_profile,
    declare_program,
    seconds,
    tool,
)
from judgepack.commands.session import Session
from judgepack.config.target import Command, Target
from judgepack.deliver import new_samples
from judgepack.deliver.protection import write
from judgepack.errors import UsageError
from judgepack.host import console, files
from judgepack.host.widgets import progress_bar
from judgepack.problem import samples
from judgepack.problem.inputs import Inputs
from judgepack.problem.tools import Tool
from judgepack.stress.hunt import Find, Hunt
from judgepack.stress.shrinking import Shrinker
from judgepack.verdict.referee import Referee
from judgepack.verdict.second_opinion import second_opinion


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser)
    declare_comparison(parser, samples=False)
    declare_profile(parser, "the slowest run")
    add = parser.add_argument
    add("--brute", metavar="FILE", help="a slow, right solution: a file or a command (default: brute.py)")
    add("--no-brute", action="store_true", help="look only for crashes and broken limits")
    add("--gen", dest="generator", metavar="FILE", help="prints an input for a seed (default: gen.py)")
    add("--count", metavar="N", type=count, default=1000, help="how many inputs (default: 1000)")
    add("--shrink", metavar="SECONDS", type=seconds, default=10, help="seek a smaller input (default: 10)")


def run(args: argparse.Namespace, session: Session) -> int:
    if args.brute and args.no_brute:
        raise UsageError("--brute and --no-brute do not go together")
    program = session.program(args)
    target = program.target
    if (generator := target.generator or _beside(target, "gen")) is None:
        raise UsageError("stress needs a generator", "Write a gen.py beside the solution, or add --gen FILE.")
    inputs = Inputs(program._replace(target=target._replace(inputs=None, generator=generator)))
    referee = Referee(program)
    command = tool("--brute", args.brute) if args.brute else not args.no_brute and _beside(target, "brute")
    brute = Tool("brute force", command, program) if command else None
    scale = referee.examiner.scale
    judge = scale.role if scale else "interactor" if target.interactor else "checker" * bool(target.checker)
    is_compared = program.is_translated and not (brute or args.no_brute or scale or target.interactor)
    if brute and judge and not target.checker:
        console.note(f"the {judge} decides, as in `test`, so an answer may differ from the brute force's")
    elif is_compared:
        console.note("there is no brute.py, so the C++ is compared with the Python")
    elif not (brute or judge or args.no_brute):
        console.note("there is no brute.py, so only crashes and broken limits are found")

    with referee.stage() as stage, contextlib.ExitStack() as stack:
        referee.begin(stage)
        python = None
        if is_compared:
            stage.likeness.require()
            python = stack.enter_context(Referee(program, referee.submission.in_python()).stage())
        hunt = Hunt(referee, stage, inputs, brute, python)
        with progress_bar("stress", args.count) as advance:
            try:
                hunt.run(args.count, advance)
            finally:
                path = hunt.find and _save(hunt.find, hunt)
        console.say(f"Ran on {stage.description}", "dim")
        if hunt.find and path:
            referee.after_failure(stage)
            _shrink_and_report(hunt, hunt.find, path, args)
            if hunt.find.ruling.verdict == "TLE" or args.profile:
                slowness.explain(
                    program, hunt.find.ruling.case._replace(name=path.stem, is_saved=True), args, session
                )
            if program.is_translated and (blame := second_opinion(program, hunt.find.ruling.case)):
                console.warn(blame, program.plain_instead)
            return 1
    stage.likeness.require()
    sought = "difference" if brute or python else "failure" if judge else "crash or broken limit"
    console.answer(f"no {sought} on {console.counted(args.count, 'input')}", "green")
    _show_costs(hunt, args)
    if hunt.uncompared:
        doubt = f"{len(hunt.uncompared):,} were not compared: the Python ran out of time, memory or stack."
        console.say(doubt, "yellow")
    if 2 * len(hunt.distinct) <= args.count:
        doubt = f"Only {len(hunt.distinct):,} of them were distinct. Does the generator use its seed?"
        console.say(doubt, "yellow")
    return 0


def _show_costs(hunt: Hunt, args: argparse.Namespace) -> None:
    program, (seconds, slowest), (mebibytes, largest) = hunt.referee.program, hunt.slowest, hunt.largest
    console.answer(f"slowest  {seconds:.2f} s of {program.limits.seconds:g} s, on {slowest.name}")
    console.answer(f"largest  {mebibytes:.0f} MiB of {program.limits.mebibytes:g} MiB, on {largest}")
    if args.profile:
        console.say(slowness.hot_lines(program, slowest, args))


def _beside(target: Target, role: str) -> Command | None:
    for file in target.stress_tools(role):
        if os.path.isfile(file) and not files.same_file(file, target.entry):
            console.say(f"Using {console.shown(file)}", "dim")
            return Command((file.name,), file.parent)
    return None


def _save(find: Find, hunt: Hunt) -> Path:
    """Another generator or brute force may have had this seed: its sample stays."""
    tools = (file for tool in (hunt.inputs.generator, hunt.brute) if tool for file in tool.contents.files)
    place = new_samples.folder(hunt.referee.program.target, [*hunt.referee.program.snapshot, *tools])
    names = (f"stress-{find.seed}{f'-{copy}' * (copy > 1)}" for copy in itertools.count(1))
    return new_samples.save(place, names, find.given, find.ruling.case.expected)


def _shrink_and_report(hunt: Hunt, find: Find, path: Path, args: argparse.Namespace) -> None:
    """A steered input may be one that the problem rules out, so it never becomes a sample by itself."""
    program, shrinker = hunt.referee.program, Shrinker(hunt, find)
    console.answer(f"{find.ruling.verdict} on seed {find.seed}. Saved as {console.shown(path)}", "red")
    try:
        if args.shrink:
            console.say(f"Looking for a smaller input, for up to {args.shrink:g} s; Ctrl-C ends that.")
            shrinker.run(args.count, args.shrink)
            if shrinker.draws_nothing:
                console.say("Only other seeds were tried: no draws from Python's `random` were seen.", "dim")
    finally:
        if (best := shrinker.best) is not find:
            for suffix, text in ((".out", best.ruling.case.expected), (".in", best.given)):
                if text is not None:
                    write(shrunk := path.with_suffix(suffix + samples.SHRUNK), text, program.target.root)
            how = "with its `random` steered, so perhaps illegal" if best.is_steered else "from another seed"
            console.say(f"The generator made this simpler input, {how}.")
            console.say(f"It is kept as {console.shown(shrunk)}, which is no sample.")
        console.answer(best.ruling.headline(), "red")
        if explanation := best.ruling.explanation(program):
            console.answer(explanation)
