"""Runs the user's own commands: generators, scorers, checkers, interactors, brute forces and pictures."""

from __future__ import annotations

import contextlib
import os
import re
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judgepack.config.fields import suggestion
from judgepack.config.judges import Judge
from judgepack.config.target import Command
from judgepack.errors import Refusal
from judgepack.host import console, roots
from judgepack.machine import process, scratch
from judgepack.machine.endings import ending, last_words
from judgepack.machine.stage import tail
from judgepack.problem import tool_files
from judgepack.problem.basis import Contents
from judgepack.program import Bundled, Setup

SECONDS = 60
MEBIBYTES = 4096
ACCEPTED, REJECTED = 42, 43  # the exit statuses of Kattis' validators
USUAL_STACK = 8  # MiB
_TYPO = re.compile(r"(Name|Syntax|Indentation|Import|ModuleNotFound)Error: ")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Said(NamedTuple):
    """How a tool ended, and what it printed."""

    failure: str  # "" if it accepted
    output: str
    log: str
    crashed: bool = False  # it was stopped or killed, so it gave no verdict

    @property
    def is_broken(self) -> bool:
        """Whether it failed as no solution can make it: with testlib's word for that, or by a typo."""
        return bool(self.failure and (self.log.startswith("FAIL ") or _TYPO.match(last_words(self.log))))

    @property
    def text(self) -> str:
        return "\n".join(part.strip() for part in (self.output, self.log) if part.strip())


class Tool:
    """A command. Each call has an empty folder, so calls can run side by side and leave no litter."""

    def __init__(self, role: str, command: Command, program: Bundled | Setup) -> None:
        self.role = role
        self._is_kattis = any("{feedback}" in word for word in command.words)
        self.written = " ".join(command.words)
        # A word that names one of the user's files is made absolute. Only the others have placeholders.
        self._words: list[str | Path] = [
            tool_files.named(word, command.folder, first=not at) or word
            for at, word in enumerate(command.words)
        ]
        if command.words[0] in tool_files.PYTHONS:
            self._words[0] = Path(program.python.executable)
        elif command.words[0].endswith(".py"):
            self._words.insert(0, Path(program.python.executable))
        for word in command.words:
            if word.endswith(".py") and " " not in word and not os.path.exists(command.folder / word):
                raise Refusal(f"there is no {console.shown(command.folder / word)}, the {role}")
        self._roots = [*tool_files.import_roots(command, program.target.paths), roots.shipped()]
        self._stack = stack_for(program.judge)  # a brute force may recurse as deeply as the solution
        self.contents = Contents.of(role, command, program.target.paths)
        self._environment = {**os.environ, "PYTHONUTF8": "1"}
        # Bytecode is dated by the second, so that of a module just saved could outlive the next edit.
        if any(file.stat().st_mtime > time.time() - 1 for file in self.contents.files):
            self._environment["PYTHONDONTWRITEBYTECODE"] = "1"

    def mentions(self, name: str) -> bool:
        return any(f"{{{name}}}" in word for word in self._words if isinstance(word, str))

    @contextlib.contextmanager
    def folder(self, **texts: str) -> Iterator[tuple[Path, dict[str, str]]]:
        """An empty folder with these texts saved in it, and their paths."""
        with scratch.folder() as folder:
            paths = {key: str(folder / f"{key}.txt") for key in texts}
            with scratch.naming_a_full_disk():
                for key, text in texts.items():
                    Path(paths[key]).write_bytes(text.encode())
            yield folder, paths

    def call(
        self,
        folder: Path,
        values: Mapping[str, str],
        appended: Sequence[str],
        pipes: tuple[int, int] | None = None,
        seconds: float = SECONDS,
        first: Sequence[Path] = (),
    ) -> Said:
        """Fills in the command's {placeholders}; if it has none, adds the `appended` values at its end.

        Its standard input is the file that `values` calls "stdin", unless it talks through `pipes`. `first`
        are import roots before the usual ones.
        """

        def filled(word: str) -> str:
            return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), word)

        values = {**values, "feedback": f"{folder}{os.sep}"}
        words = [filled(word) if isinstance(word, str) else str(word) for word in self._words]
        if unknown := [word for word in words if _PLACEHOLDER.fullmatch(word)]:
            raise Refusal(f"the {self.role} gets no {unknown[0]}", suggestion(unknown[0][1:-1], values))
        if not any(map(self.mentions, values)):
            words += [values[name] for name in appended]
        with (
            scratch.naming_a_full_disk(),
            open(values.get("output" if self._is_kattis else "stdin", os.devnull), "rb") as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            environment = {**self._environment, "PYTHONPATH": search_path([*first, *self._roots], folder)}
            streams = process.Streams(*pipes, stderr) if pipes else process.Streams(stdin, stdout, stderr)
            outcome = process.run(words, folder, environment, streams, seconds, MEBIBYTES, self._stack)
            output, log = tail(stdout), tail(stderr)
            scratch.check_room(folder, log)
        self.contents.check()
        failure = "" if outcome.status == (ACCEPTED if self._is_kattis else 0) else ending(outcome.status)
        if self._is_kattis and os.path.isfile(message := folder / "judgemessage.txt"):
            log += message.read_text(errors="replace")
        if self._is_kattis and outcome.status not in (ACCEPTED, REJECTED) and not outcome.stopped_for:
            log = f"FAIL with {failure}, where Kattis' validators give {ACCEPTED} or {REJECTED}\n{log}"
        if outcome.stopped_for:
            failure = f"stopped for its {outcome.stopped_for}"
        return Said(failure, output, log, bool(outcome.stopped_for) or outcome.status < 0)

    def fault(self, what: str, said: Said) -> Refusal:
        return Refusal(f"the {self.role} `{self.written}` {what}", console.quoted_in_remedy(said.text, 10))

    def objection(self, said: Said) -> str:
        """What it holds against the solution; empty if it accepts. Refuses if it is broken itself."""
        if said.is_broken:
            raise self.fault("is at fault, not the solution", said)
        if not self._is_kattis and said.failure in (ending(ACCEPTED), ending(REJECTED)):
            cause = f"the {self.role} gives {said.failure}, by which Kattis' validators accept or reject"
            raise Refusal(cause, "If it is one, end its command with: {input} {expected} {feedback}")
        spoke = said.text and not said.crashed
        return said.failure and (said.text if spoke else f"the {self.role}: {said.failure}")


def stack_for(judge: Judge) -> float:
    """The MiB for a program that is not a submission: the judge's if that is more than usual, or else 0."""
    return judge.stack if judge.stack > USUAL_STACK else 0


def search_path(folders: Sequence[Path], links: Path) -> str:
    """PYTHONPATH cannot hold a name with its own separator in it, so such a folder gets a link in `links`."""
    entries = [str(folder) for folder in folders]
    for number, folder in enumerate(folders):
        if os.pathsep in str(folder):
            roots.link(alias := links / f".root-{number}", folder)
            entries[number] = alias.name if os.pathsep in str(alias) else str(alias)
    return os.pathsep.join(entries)
