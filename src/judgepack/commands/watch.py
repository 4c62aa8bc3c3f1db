"""`--watch`: repeats a command whenever one of its files is saved, for a program or a whole contest."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import time
from collections.abc import Callable
from pathlib import Path

from judgepack.commands import hints
from judgepack.commands.session import Session
from judgepack.companion import templates
from judgepack.config.comments import TEST_SUFFIX
from judgepack.config.project import Project, find
from judgepack.config.target import PROJECT_FILE, settings_files
from judgepack.errors import Cancelled, Refusal, UsageError
from judgepack.host import files
from judgepack.host.console import say, shown, tell
from judgepack.host.python import python_path
from judgepack.host.saves import Saves
from judgepack.machine import process
from judgepack.problem import folders, samples, tool_files

_OF_A_LIBRARY = ".py", ".in", ".out", ".ans"
WATCHING = "Watching for saves. Ctrl-C stops."


class Watch:
    """A command that is repeated until Ctrl-C. A failure is shown, and the next save is awaited."""

    def __init__(self, args: argparse.Namespace, session: Session, act: Callable[[str], object]) -> None:
        self.args, self.session, self.act = args, session, act
        self.words: list[str] = []
        self.attempts = 0
        self.tools: dict[str, set[Path]] = {}  # by word; looked for once an attempt
        self.has_ended, self.has_failed = True, False  # the last attempt

    def programs(self, words: list[str]) -> int:
        self.words = words
        return self._repeat(self._files)

    def together(self, words: list[str], listed: Callable[[], list[str]]) -> int:
        """One act for all the programs that are `listed`. They may be hundreds, so their settings and
        tools are looked for only once an attempt."""
        self.words = words[:1]

        @functools.lru_cache(1)
        def besides(attempt: int) -> set[Path]:
            with contextlib.suppress(Refusal):
                return self._files(listed())
            return set()

        def watched() -> set[Path]:
            inside = (file for word in words for file in folders.files_below(Path(word), _OF_A_LIBRARY))
            own = (file for file in inside if file.parent.name not in ("in", "out"))  # not an archive's
            return besides(self.attempts).union(own, *list(self.session.sources.values()))

        return self._repeat(watched)

    def _repeat(self, watched: Callable[[], set[Path]]) -> int:
        with contextlib.suppress(KeyboardInterrupt):
            self._attempt(saves := Saves(watched), "")
            while True:
                saves.wait(WATCHING, patient=self.has_ended)
                self._attempt(saves, "saved")
        return 130 if self.session.stale.names else 0

    def folder(self, folder: Path) -> int:
        """Follows whichever of its programs was saved last, and reports each save that it skips."""
        output = Path(os.path.abspath(getattr(self.args, "output", None) or folder))
        if _is_inside(output, folder) and folders.is_problem(output, find(output.parent)):
            cause = f"{shown(output)} is named like a problem of this contest, and would be overwritten"
            raise UsageError(cause, "Write the bundle somewhere else: -o submit.py")
        notice = f"Watching the problems in {folder}{os.sep}. Ctrl-C stops."
        with contextlib.suppress(KeyboardInterrupt):
            saves = Saves(lambda: {*folders.python_files(folder), *self._files()} - {output})
            while True:
                programs, others = _sorted_out(saves.wait(notice, self.has_ended), folder, self.session)
                programs = [file for file in programs if file not in saves.copies]
                parts = {file for file in others if file.suffix != ".py"} | (self._files() & set(others))
                for file in (file for file in others if file not in parts and os.path.exists(file)):
                    remedy = f"If it is a problem, create an empty {shown(settings_files(file)[1])}."
                    say(f"Passed over {shown(file)}. {remedy}", "yellow")
                for file in programs[:-1]:
                    say(f"Passed over {shown(file)}: another problem was saved with it.", "yellow")
                self.words, notice = [_word_for(programs[-1], self.session)] if programs else self.words, ""
                if programs or parts or not self.has_ended:
                    with hints.as_settings(self._settings_file(), self.session.words):
                        self._attempt(saves, self.words[0])
                    notice = WATCHING
        return 130 if self.session.stale.names else 0

    def _attempt(self, saves: Saves, reason: str) -> None:
        """A save cancels it. The first has no `reason`, and a wrong call in that ends the watch."""
        if reason:
            self.session.stale.age()
            say(f"\n{time.strftime('%H:%M:%S')} {reason}", "dim")
        self.has_ended, self.has_failed, self.tools = False, False, {}
        self.attempts += 1
        with process.stopped_after(saves.peek), contextlib.suppress(Cancelled):
            for word in self.words:
                try:
                    self.act(word)
                except Refusal as refusal:
                    if isinstance(refusal, Cancelled) or (isinstance(refusal, UsageError) and not reason):
                        raise
                    tell(refusal.message, refusal.label)
                    self.has_failed = True
            self.has_ended = True
        if not self.has_ended:
            say("Cancelled by a save.", "dim")
        elif self.has_failed and self.session.stale.names:
            say(self.session.stale.warning(), "red")

    def _settings_file(self) -> str:
        with contextlib.suppress(Refusal):
            return shown(self.session.target(self.words[0], self.args)[0].settings_file)
        return ""

    def _files(self, words: list[str] | None = None) -> set[Path]:
        """Sources, tools, samples and settings. After a failure, also any that may be the missing piece."""
        found: set[Path] = set()
        outputs = [Path(output)] if (output := getattr(self.args, "output", None)) else []
        for word in words or self.words:
            entry = Path(os.path.abspath(word if word.endswith(".py") else f"{word}/main.py"))
            found |= {entry, *settings_files(entry)}
            found.update(filter(os.path.exists, (folder / PROJECT_FILE for folder in entry.parents)))
            with contextlib.suppress(Refusal, OSError):
                target, project = self.session.target(word, self.args)
                outputs += [target.output] if target.output else []
                sources = {target.entry, *self.session.sources.get(target.entry, ())}
                nearer = map(target.entry.with_name, ["metadata.json", *(file.name for file in sources)])
                found |= {*sources, *nearer, project.file or target.entry}
                if self.has_failed:
                    places = {*target.paths, *map(Path, python_path()), *(file.parent for file in sources)}
                    found.update(*(folder.glob(each) for folder in places for each in ("*.py", "*/*.py")))
                if word not in self.tools:
                    self.tools[word] = tool_files.of_target(target)
                found.update(self.tools[word], samples.files_of(target._replace(problem=None)))
        return {file for file in found if not any(files.same_file(file, output) for output in outputs)}


def _sorted_out(saved: list[Path], folder: Path, session: Session) -> tuple[list[Path], list[Path]]:
    """The saved programs that have been begun, and the files that are no program."""
    programs, others = [], []
    for file in saved:
        project = Project.absent()
        with contextlib.suppress(Refusal):  # the attempt reports a broken file or configuration
            project = find(file.parent)
        is_test = session.verb == ["test"] and file.name.endswith(TEST_SUFFIX)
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
        return not templates.is_untouched(files.read_text(file), project)
    return True


def _word_for(program: Path, session: Session) -> str:
    with contextlib.suppress(Refusal):
        return session.word_for(program)
    return shown(program)
