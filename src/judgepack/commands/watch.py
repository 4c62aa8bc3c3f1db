"""`--watch`: repeats a command whenever one of its files is saved, for a program or a whole contest."""

from __future__ import annotations

import argparse
import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from judgepack.commands.session import Session
from judgepack.companion.problem import template_of
from judgepack.config.project import PROJECT_FILE, Project, find
from judgepack.config.target import settings_files
from judgepack.errors import Cancelled, Refusal, UsageError
from judgepack.host import console, files
from judgepack.host.python import python_path
from judgepack.host.saves import Saves
from judgepack.machine import process
from judgepack.problem import folders, samples

WATCHING = "Watching for saves. Ctrl-C stops."


def watch(words: list[str], args: argparse.Namespace, session: Session, act: Callable[[str], object]) -> int:
    """Runs until Ctrl-C. A failure is shown, and the next save is awaited."""
    attempts = _Attempts(words, args, session, act)
    with contextlib.suppress(KeyboardInterrupt):
        saves, is_first = Saves(attempts.files), True
        while True:
            attempts.make(saves, is_first)
            saves.wait(WATCHING, patient=attempts.has_ended)
            session.stale.age()
            console.say(f"\n{time.strftime('%H:%M:%S')} saved", "dim")
            is_first = False
    return 130 if session.stale.names else 0


def follow(folder: Path, args: argparse.Namespace, session: Session, act: Callable[[str], object]) -> int:
    """As `watch`, for whichever program of a folder was saved last. It reports each save that it skips."""
    output = Path(os.path.abspath(getattr(args, "output", None) or folder))
    if _is_inside(output, folder) and folders.is_problem(output, find(output.parent)):
        cause = f"{console.shown(output)} is named like a problem of this contest, and would be overwritten"
        raise UsageError(cause, "Write the bundle somewhere else: -o submit.py")
    attempts, notice = (
        _Attempts([], args, session, act),
        f"Watching the problems in {folder}{os.sep}. Ctrl-C stops.",
    )
    with contextlib.suppress(KeyboardInterrupt):
        saves = Saves(lambda: {*folders.python_files(folder), *attempts.files()} - {output})
        while True:
            programs, others = _sorted_out(saves.wait(notice, patient=attempts.has_ended), folder, session)
            parts = {file for file in others if file.suffix != ".py"} | (attempts.files() & set(others))
            for file in filter(os.path.exists, others):
                if file not in parts:
                    remedy = f"If it is a problem, create an empty {console.shown(settings_files(file)[1])}."
                    console.say(f"Passed over {console.shown(file)}. {remedy}", "yellow")
            for file in programs[:-1]:
                console.say(
                    f"Passed over {console.shown(file)}: another problem was saved with it.", "yellow"
                )
            attempts.words, notice = [_word_for(programs[-1], session)] if programs else attempts.words, ""
            if programs or parts or not attempts.has_ended:
                session.stale.age()
                console.say(f"\n{time.strftime('%H:%M:%S')} {attempts.words[0]}", "dim")
                attempts.make(saves)
                notice = WATCHING
    return 130 if session.stale.names else 0


def _sorted_out(saved: list[Path], folder: Path, session: Session) -> tuple[list[Path], list[Path]]:
    """The saved programs that have been begun, and the files that are no program."""
    programs, others = [], []
    for file in saved:
        project = Project.absent()
        with contextlib.suppress(Refusal):  # the attempt reports a broken file or configuration
            project = find(file.parent)
        is_test = session.verb == ["test"] and file.name.endswith(folders.TEST_SUFFIX)
        is_imported = any(file in sources for sources in session.sources.values())
        is_library = is_imported and file not in session.sources and not folders.is_marked(file, project)
        if is_library or not (_is_inside(file, folder) and (is_test or folders.is_problem(file, project))):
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


class _Attempts:
    """The command that is repeated, and how it went the last time."""

    def __init__(
        self, words: list[str], args: argparse.Namespace, session: Session, act: Callable[[str], object]
    ) -> None:
        self.words, self.args, self.session, self.act = words, args, session, act
        self.has_ended, self.has_failed = True, False

    def make(self, saves: Saves, is_first: bool = False) -> None:
        """A save cancels it."""
        self.has_ended = self.has_failed = False
        with process.stopped_after(saves.peek), contextlib.suppress(Cancelled):
            for word in self.words:
                try:
                    self.act(word)
                except Refusal as refusal:
                    if isinstance(refusal, Cancelled) or (is_first and isinstance(refusal, UsageError)):
                        raise
                    console.tell(refusal.message, refusal.label)
                    self.has_failed = True
            self.has_ended = True
        if not self.has_ended:
            console.say("Cancelled by a save.", "dim")
        elif self.has_failed and self.session.stale.names:
            console.say(self.session.stale.warning(), "red")

    def files(self) -> set[Path]:
        """Sources, tools, samples and settings. After a failure, also any that may be the missing piece."""
        found: set[Path] = set()
        outputs = [Path(output)] if (output := getattr(self.args, "output", None)) else []
        for word in self.words:
            entry = Path(os.path.abspath(word if word.endswith(".py") else f"{word}/main.py"))
            found |= {entry, *settings_files(entry), *(folder / PROJECT_FILE for folder in entry.parents)}
            with contextlib.suppress(Refusal, OSError):
                target, project = self.session.target(word, self.args)
                outputs += [target.output] if target.output else []
                sources = {target.entry, *self.session.sources.get(target.entry, ())}
                found |= {*sources, project.file or target.entry}
                if self.has_failed:
                    places = {*target.paths, *map(Path, python_path()), *(file.parent for file in sources)}
                    found.update(file for folder in places for file in folder.glob("*.py"))
                tools = target.checker, target.interactor, target.scorer, target.generator
                for command in filter(None, tools):
                    found.update(command.folder / word for word in command.words if word.endswith(".py"))
                found.update(samples.files_of(target))
        return {file for file in found if not any(files.same_file(file, output) for output in outputs)}
