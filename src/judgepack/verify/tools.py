"""Runs the user's own commands: generators, scorers, checkers, interactors, brute forces and pictures."""

from __future__ import annotations

import contextlib
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judgepack.config.target import Command
from judgepack.errors import Refusal
from judgepack.host import console, roots
from judgepack.host.python import python_path
from judgepack.program import Bundled
from judgepack.verify import process
from judgepack.verify.stage import LONGEST_LOG, ending, tail

SECONDS = 60
MEBIBYTES = 4096


class Said(NamedTuple):
    """How a tool ended, and what it printed."""

    failure: str  # "" if it exited with 0
    output: str
    log: str
    crashed: bool = False  # it was stopped or killed, so it gave no verdict

    @property
    def text(self) -> str:
        return "\n".join(part.strip() for part in (self.output, self.log) if part.strip())


class Tool:
    """A command. Each call has an empty folder, so calls can run side by side and leave no litter."""

    def __init__(self, role: str, command: Command, program: Bundled) -> None:
        self.role = role
        self.written = " ".join(command.words)
        self.words = [_anchored(word, command.folder, first=not at) for at, word in enumerate(command.words)]
        if command.words[0] in ("python", "python3"):
            self.words[0] = program.python.executable
        elif command.words[0].endswith(".py"):
            self.words.insert(0, program.python.executable)
        for word in command.words:
            if word.endswith(".py") and " " not in word and not os.path.exists(command.folder / word):
                raise Refusal(f"there is no {console.shown(command.folder / word)}, the {role}")
        folders = [*program.target.paths, *python_path(), roots.shipped()]
        folders += [command.folder] * ("-m" in command.words)
        self._environment = {
            **os.environ,
            "PYTHONUTF8": "1",
            "PYTHONPATH": os.pathsep.join(map(str, folders)),
        }

    def mentions(self, name: str) -> bool:
        return any(f"{{{name}}}" in word for word in self.words)

    @contextlib.contextmanager
    def folder(self, **texts: str) -> Iterator[tuple[Path, dict[str, str]]]:
        """An empty folder with these texts saved in it, and their paths."""
        with tempfile.TemporaryDirectory(prefix="judgepack-", ignore_cleanup_errors=True) as name:
            paths = {key: os.path.join(name, f"{key}.txt") for key in texts}
            for key, text in texts.items():
                Path(paths[key]).write_bytes(text.encode())
            yield Path(name), paths

    def call(
        self,
        folder: Path,
        values: Mapping[str, str],
        appended: Sequence[str],
        pipes: tuple[int, int] | None = None,
        seconds: float = SECONDS,
    ) -> Said:
        """Fills in the command's {placeholders}; if it has none, adds the `appended` values at its end.

        Its standard input is the file that `values` calls "stdin", unless it talks through `pipes`.
        """
        words = self.words
        if not any(map(self.mentions, values)):
            words = [*words, *(values[name] for name in appended)]
        else:
            for name, value in values.items():
                words = [word.replace(f"{{{name}}}", value) for word in words]
        with (
            open(values.get("stdin", os.devnull), "rb") as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            streams = process.Streams(*pipes, stderr) if pipes else process.Streams(stdin, stdout, stderr)
            outcome = process.run(words, folder, self._environment, streams, seconds, MEBIBYTES)
            failure = ending(outcome.status) if outcome.status else ""
            if outcome.stopped_for:
                failure = f"stopped for its {outcome.stopped_for}"
            crashed = bool(outcome.stopped_for) or outcome.status < 0
            return Said(failure, tail(stdout), tail(stderr, LONGEST_LOG), crashed)

    def fault(self, what: str, said: Said) -> Refusal:
        return Refusal(f"the {self.role} `{self.written}` {what}", console.quoted_in_remedy(said.text, 10))


def official(program: Bundled, relative: str) -> Path | None:
    """A part of AtCoder's unpacked tools, beside the entry or at the project's root."""
    for folder in (program.target.entry.parent, program.target.root):
        for place in (folder / relative, folder / f"{relative}.exe"):
            if os.path.exists(place):
                return place
    return None


def _anchored(word: str, folder: Path, first: bool) -> str:
    """A word that names one of the user's files, made absolute. An argument like `10` is left alone."""
    looks_like_path = "/" in word or "\\" in word or "." in word
    place = folder / word.replace("\\", "/")
    if first and os.name == "nt" and os.path.isfile(f"{place}.exe"):
        return f"{place}.exe"
    if (looks_like_path and os.path.exists(place)) or (first and os.path.isfile(place)):
        return str(place)
    return word
