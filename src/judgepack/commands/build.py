"""Bundles a program and the libraries that it imports into one file for an
online judge, and runs that file on the samples."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from judgepack import __version__
from judgepack.commands import COMMANDS, slowness
from judgepack.commands.options import declare_comparison, declare_program
from judgepack.commands.session import Session
from judgepack.config.project import in_its_language
from judgepack.deliver import maps, report
from judgepack.deliver.protection import Precious, keep, protect, write
from judgepack.deliver.stale import CLIPBOARD, UNNAMED
from judgepack.errors import Cancelled, Refusal, UsageError
from judgepack.host import console, files, signals
from judgepack.machine import size
from judgepack.problem import missing, overlooked, samples
from judgepack.problem.official import Official
from judgepack.program import Bundled

SHELLS = "bash", "zsh", "fish", "powershell"


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, many="every target")
    declare_comparison(parser)
    parser.usage = "%(prog)s [PROGRAM ...] [options]\n       %(prog)s COMMAND ..."
    parser.epilog = "commands:\n" + "\n".join(f"  {name:8}{about}" for name, about in COMMANDS.items())
    add = parser.add_argument
    add("-o", dest="output", metavar="FILE", help="write here, not to standard output or submissions/")
    add("--copy", action="store_true", help="put the bundle on the clipboard")
    add("--watch", action="store_true", help="do it again on each save; for a folder, on the saved problem")
    add("--no-verify", action="store_true", help="do not run the bundle")
    add("--check", action="store_true", help="exit 1 if the file is out of date; write nothing")
    add("--why", metavar="NAME", help="print what keeps this definition, or withholds this permission")
    add("--completion", choices=SHELLS, help="print this shell's completion script")
    add("--version", action="version", version=f"judgepack {__version__}", help="print the version")


def run(args: argparse.Namespace, session: Session) -> int:
    if args.completion:
        from argcomplete.shell_integration import shellcode

        session.stale.remove(UNNAMED)
        console.emit(shellcode(["judgepack"], shell=args.completion))
        return 0
    session.stale.add(*_at_stake(args.output, args))
    if args.watch and (contest := _contest(args, session)):
        return follow_contest(contest, args, session)
    words = _programs(args, session)
    outputs = [session.target(word, args)[0].output for word in words] if len(words) > 1 else []
    if len(words) > 1 and (args.output or args.copy or args.why):
        raise UsageError("-o, --copy and --why take one program", f"Name one of: {', '.join(words)}")
    if (args.check or args.why) and (args.copy or args.watch or (args.check and args.why)):
        raise UsageError("--check and --why write nothing, so each goes alone, without --copy or --watch")
    if None in outputs:
        raise UsageError("several programs cannot share standard output", "Name only the entry file.")
    if args.watch:
        from judgepack.commands.watch import Watch

        return Watch(args, session, lambda word: _build(word, args, session)).programs(words)
    status = 0
    for word in words:
        try:
            _build(word, args, session)
        except Refusal as refusal:
            console.tell(refusal.message, refusal.label)
            status = max(status, refusal.exit_status)
    return status


def follow_contest(folder: Path, args: argparse.Namespace, session: Session) -> int:
    """Tests and copies whichever problem is saved."""
    from judgepack.commands.watch import Watch

    args.copy = args.copy or not args.output
    session.stale.remove(*session.stale.names)

    def build(word: str) -> None:
        session.stale.add(*_at_stake(args.output, args))
        session.stale.add(*_at_stake(args.output or session.target(word, args)[0].output, args))
        _build(word, args, session)

    return Watch(args, session, build).folder(folder)


def _contest(args: argparse.Namespace, session: Session) -> Path | None:
    """The folder of several problems that the command line stands for, if it does."""
    word, *more = args.programs or ["."]
    if more or args.check or args.why or not session.holds_many(word):
        return None
    return Path(word) if args.programs or not session.project().targets else None


def _programs(args: argparse.Namespace, session: Session) -> list[str]:
    """Also names each file that would be left old, were the command to end before it is built."""
    words: list[str] = args.programs
    if args.output or args.check or args.why or (words and all(word.endswith(".py") for word in words)):
        session.stale.remove(UNNAMED)
    targets = {} if words and all(map(os.path.isfile, words)) else session.project().targets
    for name in words or targets:
        if name in targets and not args.output:
            target = targets[name]._replace(judge=args.judge or targets[name].judge)
            session.stale.add(*_at_stake(in_its_language(target, session.project().judges).output, args))
    session.stale.remove(UNNAMED)
    if words or targets:
        return words or list(targets)
    remedy = f"Name one, like main.py, or see:\n{session.pasted('--help')}"
    raise UsageError("no program is named, and no pyproject.toml here has targets", remedy)


def _build(word: str, args: argparse.Namespace, session: Session) -> None:
    target, project = session.named(word, args)
    if args.output:
        target = target._replace(output=Path(args.output))
    written = None if args.check or args.why else target.output
    try:
        if written:
            protect(written, target, project)
        program = session.bundle(target, project, args)
        if written:
            keep(written, program.snapshot)
    except Precious:
        session.stale.remove(_name(written or "", args))  # it is no bundle, old or new
        raise
    if args.why:
        console.answer(program.bundle.why(args.why))
    elif args.check:
        _check(program, session)
    else:
        size.check(program)
        maps.keep(program)
        report.doubts(program)
        report.rules(program, args.minify == "all" and not _asks_for_all(word, session))
        try:
            delivered, verified = _verified(program, args, session)
        finally:  # neither a pass nor a failure says anything of what has been saved since
            signals.check()
            if saved := program.snapshot.outdated():
                raise Cancelled(f"{console.shown(saved)} was saved during the build", "Build it again.")
        _deliver(delivered, verified, args, session)


def _at_stake(output: str | Path | None, args: argparse.Namespace) -> list[str]:
    """What would be left old if this build failed."""
    if args.check or args.why:
        return []
    names = [_name(output, args)] if output and os.path.isfile(output) else []
    return [*names, CLIPBOARD] if args.copy else names


def _name(output: str | Path, args: argparse.Namespace) -> str:
    return str(args.output or console.shown(Path(output)))


def _asks_for_all(word: str, session: Session) -> bool:
    return session.target(word, argparse.Namespace())[0].minify == "all"


def _check(program: Bundled, session: Session) -> None:
    output = program.target.output
    if output is None:
        raise UsageError("--check needs a file to compare with", "Name a target, or add -o FILE.")
    exists = os.path.exists(output)
    if not exists or files.read_text(output) != files.decode(program.text.encode()):
        again = session.pasted(*(word for word in session.words if word != "--check"))
        state = "out of date" if exists else "missing"
        raise Refusal(f"{console.shown(output)} is {state}", f"Build it:\n{again}")
    console.say(f"{console.shown(output)} is up to date")


def _verified(program: Bundled, args: argparse.Namespace, session: Session) -> tuple[Bundled, str]:
    """The bundle to deliver, and what the report says of its verification."""
    target = program.target
    if args.no_verify:
        return program, "unverified: --no-verify"
    overlooked.mention(target)
    # Compiling takes no input, so a fault in the C++ shows before there is a sample.
    has_cases = samples.find(target) or target.interactor or Official.of(target).has_seeds
    if not (has_cases or program.is_translated):
        return program, missing.not_run(target)
    from judgepack.verdict.second_opinion import verified_or_whole
    from judgepack.verdict.verification import Manner

    missing.mention(target)
    manner = Manner(lambda slow: slowness.explain(program, slow.case, args, session), shows_all=args.watch)
    delivered, verified = verified_or_whole(program, manner)
    if delivered is not program:
        maps.keep(delivered)
    return delivered, verified


def _deliver(program: Bundled, verified: str, args: argparse.Namespace, session: Session) -> None:
    text, output = program.text, program.target.output
    places = []
    if output:
        places.append(name := _name(output, args))
        with signals.held():
            write(output, text, program.target.root)
            session.stale.renew(name)
    elif not (args.copy or args.watch):
        console.emit(text)
        places.append("standard output")
    if args.copy:
        from judgepack.deliver import clipboard

        places.append(clipboard.copy(text))
        session.stale.renew(CLIPBOARD)
    report.built(program, places, verified)
