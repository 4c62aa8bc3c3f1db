"""Bundles a program and the libraries that it imports into one file for an
online judge, and runs that file on the samples."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from judgepack import __version__
from judgepack.commands.options import declare_program
from judgepack.commands.session import COMMANDS, Session
from judgepack.config.project import PROGRAM_FILE, Project
from judgepack.config.target import Target
from judgepack.deliver import maps, report
from judgepack.errors import Message, Refusal, UsageError
from judgepack.host import console, files
from judgepack.program import Bundled
from judgepack.verify import samples, size

CLIPBOARD = "the clipboard"


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, many=True)
    parser.usage = "%(prog)s [PROGRAM ...] [options]\n       %(prog)s COMMAND ..."
    parser.epilog = "commands:\n" + "\n".join(f"  {name:8}{about}" for name, about in COMMANDS.items())
    add = parser.add_argument
    add("-o", dest="output", metavar="FILE", help="write here, not to standard output or submissions/")
    add("--copy", action="store_true", help="put the bundle on the clipboard")
    add("--watch", action="store_true", help="do it again on each save")
    add("--no-verify", action="store_true", help="do not run the bundle")
    add("--check", action="store_true", help="exit 1 if the file is out of date; write nothing")
    add("--why", metavar="NAME", help="print what keeps this definition, or withholds this permission")
    add("--version", action="version", version=f"judgepack {__version__}", help="print the version")


def run(args: argparse.Namespace, session: Session) -> int:
    session.stale = [CLIPBOARD] * args.copy
    if args.output and os.path.isfile(args.output) and not (args.check or args.why):
        session.stale.insert(0, args.output)
    words = _programs(args, session)
    if len(words) > 1 and (args.output or args.copy or args.why):
        raise UsageError("-o, --copy and --why take one program", f"Name one of: {', '.join(words)}")
    if (args.check or args.why) and (args.copy or args.watch or (args.check and args.why)):
        raise UsageError(
            "--check and --why write nothing, and go with neither each other, --copy nor --watch"
        )
    if len(words) > 1 and any(session.target(word, args)[0].output is None for word in words):
        raise UsageError("several programs cannot share standard output", "Name only the entry file.")
    if args.watch:
        from judgepack.commands.watch import watch

        return watch(words, args, session, lambda word: _build(word, args, session))
    status = 0
    for word in words:
        try:
            _build(word, args, session)
        except Refusal as refusal:
            console.tell(refusal.message, "error")
            status = max(status, refusal.exit_status)
    return status


def _programs(args: argparse.Namespace, session: Session) -> list[str]:
    words: list[str] = args.programs
    if words and all(word.endswith(".py") or os.path.exists(word) for word in words):
        return words
    try:
        targets = session.project().targets
    except Refusal:
        if not (args.output or args.check or args.why):
            session.stale.insert(0, "every target's file")
        raise
    if words or targets:
        return words or list(targets)
    remedy = f"Name one, as in `{session.prog} main.py`, or see `{session.prog} --help`."
    raise UsageError("no program is named, and no pyproject.toml here has targets", remedy)


def _build(word: str, args: argparse.Namespace, session: Session) -> None:
    target, project = session.target(word, args)
    if args.output:
        target = target._replace(output=Path(args.output))
    renewed = [] if args.check or args.why else _at_stake(target, args)
    session.stale = [*(name for name in session.stale if name not in renewed), *renewed]
    program = session.bundle(target, project, args)
    if args.why:
        console.answer(program.bundle.why(args.why))
    elif args.check:
        _check(program, f"{session.prog} {word}")
    else:
        size.check(program)
        _protect_sources(program, project, session)
        maps.keep(program)
        report.doubts(program)
        if args.minify == "all" and program.judge.bans_obfuscation and not _asks_for_all(word, session):
            cause = f"{program.judge.title} bans obfuscated code; --minify library is safe"
            console.tell(Message(cause), "warning")
        _deliver(*_verified(program, project, args, session), args, session)


def _at_stake(target: Target, args: argparse.Namespace) -> list[str]:
    """What would be left old if this build failed."""
    old = []
    if target.output and os.path.isfile(target.output):
        old.append(args.output or console.shown(target.output))
    return old + [CLIPBOARD] * args.copy


def _asks_for_all(word: str, session: Session) -> bool:
    return session.target(word, argparse.Namespace())[0].minify == "all"


def _check(program: Bundled, command: str) -> None:
    output = program.target.output
    if output is None:
        raise UsageError("--check needs a file to compare with", "Name a target, or add -o FILE.")
    if not os.path.exists(output):
        raise Refusal(f"{console.shown(output)} is missing", f"Build it: {command}")
    if files.read_text(output) != files.decode(program.bundle.text.encode()):
        raise Refusal(f"{console.shown(output)} is out of date", f"Build it again: {command}")
    console.say(f"{console.shown(output)} is up to date")


def _protect_sources(program: Bundled, project: Project, session: Session) -> None:
    target = program.target
    if target.output is None or not os.path.exists(target.output):
        return
    precious = [*program.bundle.sources, target.entry, target.entry.with_name(PROGRAM_FILE)]
    precious += [other.entry for other in project.targets.values()] + samples.files_of(target)
    origin = maps.origin_of(target.entry)  # as in `submit.py -o main.py`, with the two names swapped
    if any(files.same_file(target.output, file) for file in [*precious, project.file, origin] if file):
        session.stale = [name for name in session.stale if name == CLIPBOARD]
        cause = f"{console.shown(target.output)} is one of your source files, and would be overwritten"
        raise UsageError(cause, "Write the bundle somewhere else.")


def _verified(
    program: Bundled, project: Project, args: argparse.Namespace, session: Session
) -> tuple[Bundled, str]:
    """The bundle to deliver, and what the report says of its verification."""
    target = program.target
    if args.no_verify:
        return program, "unverified: --no-verify"
    if not (samples.find(target) or target.interactor or target.generator or target.inputs):
        return program, "not run: there are no samples in test/"
    from judgepack.verify.second_opinion import verified_or_whole

    delivered, verified = verified_or_whole(
        program, lambda: session.bundle(target._replace(shake=False), project, args)
    )
    if delivered is not program:
        maps.keep(delivered)
    return delivered, verified


def _deliver(program: Bundled, verified: str, args: argparse.Namespace, session: Session) -> None:
    text, output = program.bundle.text, program.target.output
    places = []
    if output:
        files.write_text(output, text)
        places.append(args.output or console.shown(output))
        session.stale = [name for name in session.stale if name not in places]
    elif not (args.copy or args.watch):
        console.emit(text)
        places.append("standard output")
    if args.copy:
        from judgepack.deliver import clipboard

        places.append(clipboard.copy(text))
        session.stale.remove(CLIPBOARD)
    report.built(program, places, verified)
