"""`--watch`: repeats a command whenever one of its files is saved, for a program or a whole contest."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import time
from collections.abc import Callable
from pathlib import Path

from judgepack.commands import folders
from judgepack.commands.session import Session
from judgepack.companion.problem import template_of
from judgepack.config.project import Project, find
from judgepack.config.target import settings_files
from judgepack.errors import Message, Refusal, UsageError
from judgepack.host import console, files
from judgepack.host.python import python_path
from judgepack.host.saves import Saves
from judgepack.problem import samples

WATCHING = "Watching for saves. Ctrl-C stops."


def watch(words: list[str], args: argparse.Namespace, session: Session, act: Callable[[str], object]) -> int:
    """Runs until Ctrl-C. A failure is shown, and the next save is awaited."""
    first, saves = True, Saves()
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            refusals = _attempt(words, session, act, first)
            saves.wait(functools.partial(_watched, words, args, session, refusals), WATCHING)
            session.stale.age()
            console.say(f"\n{time.strftime('%H:%M:%S')} saved", "dim")
            first = False
    return 130 if session.stale.names else 0


def follow(folder: Path, args: argparse.Namespace, session: Session, act: Callable[[str], object]) -> int:
    """As `watch`, for whichever program of a folder was saved last. It reports each save that it skips."""
    words: list[str] = []
    refusals: list[Message] = []
    output = Path(os.path.abspath(getattr(args, "output", None) or folder))
    if _is_inside(output, folder) and folders.is_problem(output, find(output.parent)):
        cause = f"{console.shown(output)} is named like a problem of this contest, and would be overwritten"
        raise UsageError(cause, "Write the bundle somewhere else: -o submit.py")
    saves, notice = Saves(), f"Watching the problems in {folder}{os.sep}. Ctrl-C stops."

    def current() -> set[Path]:
        return _watched(words, args, session, refusals)

    with contextlib.suppress(KeyboardInterrupt):
        while True:
            saved = saves.wait(lambda: {*folders.python_files(folder), *current()} - {output}, notice)
            notice = ""
            programs, others = _sorted_out(saved, folder, session)
            parts = {file for file in others if file.suffix != ".py"} | (current() & set(others))
            for file in filter(os.path.exists, others):
                if file not in parts:
                    remedy = f"If it is a problem, create an empty {console.shown(settings_files(file)[1])}."
                    console.say(f"Passed over {console.shown(file)}. {remedy}", "yellow")
            for file in programs[:-1]:
                console.say(
                    f"Passed over {console.shown(file)}: another problem was saved with it.", "yellow"
                )
            words = [_word_for(programs[-1], session)] if programs else words
            if programs or parts:
                session.stale.age()
                console.say(f"\n{time.strftime('%H:%M:%S')} {words[0]}", "dim")
                refusals, notice = _attempt(words, session, act), WATCHING
    return 130 if session.stale.names else 0


def _sorted_out(saved: list[Path], folder: Path, session: Session) -> tuple[list[Path], list[Path]]:
    """The saved programs that have been begun, and the files that are no program."""
    programs, others = [], []
    for file in saved:
        project = Project.absent()
        with contextlib.suppress(Refusal):  # the attempt reports a broken file or configuration
            project = find(file.parent)
        is_test = session.verb == ["test"] and file.name.endswith(folders.TEST_SUFFIX)
        is_imported = any(file != entry and file in sources for entry, sources in session.sources.items())
        if is_imported or not (_is_inside(file, folder) and (is_test or folders.is_problem(file, project))):
            others.append(file)
        elif os.path.exists(file) and _is_begun(file, project):
            programs.append(file)
    return programs, others


def _is_inside(file: Path, folder: Path) -> bool:
    return file.suffix == ".py" and file.is_relative_to(os.path.abspath(folder))


def _is_begun(file: Path, project: Project) -> bool:
    with contextlib.suppress(Refusal):
        return files.read_text(file).strip() not in ("", template_of(project).strip())
    return True


def _word_for(program: Path, session: Session) -> str:
    with contextlib.suppress(Refusal):
        return session.word_for(program)
    return console.shown(program)


def _attempt(
    words: list[str], session: Session, act: Callable[[str], object], first: bool = False
) -> list[Message]:
    refusals = []
    for word in words:
        try:
            act(word)
        except Refusal as refusal:
            if first and isinstance(refusal, UsageError):
                raise
            console.tell(refusal.message, refusal.label)
            refusals.append(refusal.message)
    if refusals and session.stale.names:
        console.say(session.stale.warning(), "red")
    return refusals


def _watched(
    words: list[str], args: argparse.Namespace, session: Session, refusals: list[Message]
) -> set[Path]:
    """Sources, tools, samples and settings. After a failure, also any file that may be the missing piece."""
    blamed = [refusal.where.file for refusal in refusals if refusal.where]
    found = {Path(name).absolute() for name in blamed}
    outputs = [Path(output)] if (output := getattr(args, "output", None)) else []
    for word in words:
        with contextlib.suppress(Refusal):
            target, project = session.target(word, args)
            outputs += [target.output] if target.output else []
            found |= session.sources.get(target.entry, set())
            found |= {target.entry, *settings_files(target.entry), project.file or target.entry}
            if refusals:
                roots = {target.entry.parent, *target.paths, *map(Path, python_path())}
                found.update(
                    root / name for root in roots for name in blamed
                )  # a module is named from its root
                places = roots | {file.parent for file in found}
                found.update(file for folder in places for file in folder.glob("*.py"))
            tools = target.checker, target.interactor, target.scorer, target.generator
            for command in filter(None, tools):
                found.update(command.folder / word for word in command.words if word.endswith(".py"))
            found.update(samples.files_of(target))
    return {file for file in found if not any(files.same_file(file, output) for output in outputs)}
