"""One call of the tool: the way from a word of the command line to its bundle."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from judgepack.commands.options import settings_of
from judgepack.config import fields
from judgepack.config.project import Project, find
from judgepack.config.target import Target, layered
from judgepack.errors import UsageError
from judgepack.host.python import Python, users_python
from judgepack.program import Bundled, bundled

COMMANDS = {
    "test": "run the samples",
    "stress": "compare with a brute force on generated inputs",
    "bench": "score many seeds, and compare runs",
    "tune": "search for the best constants",
    "view": "draw one seed or a saved benchmark as a web page",
    "listen": "take problems from Competitive Companion",
    "trace": "turn a bundle's traceback into your files and lines",
    "judges": "list the judges",
}


class Session:
    def __init__(self, checkout: Path | None, users_path: list[str] | None) -> None:
        self.checkout = checkout
        self.prog = "python bundle.py" if checkout else "judgepack"
        self.stale: list[str] = []  # what the user asked to have renewed, and has not been yet
        self.sources: set[Path] = set()  # every file that has gone into a bundle
        self._users_path = users_path
        self._python: Python | None = None

    def stale_warning(self) -> str:
        verb = "is" if len(self.stale) == 1 else "are"
        return f"NOT UPDATED: {' and '.join(self.stale)} {verb} OLD. Do not submit."

    def python(self, chosen: str | None = None) -> Python:
        self._python = self._python or users_python(chosen, self._users_path)
        return self._python

    def project(self) -> Project:
        """The project around the current folder; failing that, bundle.py's own."""
        found = find(Path.cwd())
        return find(self.checkout) if found.file is None and self.checkout else found

    def target(self, word: str, args: argparse.Namespace) -> tuple[Target, Project]:
        """The target that a word names, with the options on top of its settings."""
        entry = Path(os.path.abspath(word))
        if not os.path.isfile(entry) and not word.endswith(".py"):
            around = self.project()
            if word in around.targets:
                return layered(around.targets[word], settings_of(args)), around
            if not os.path.isfile(entry / "main.py"):
                if word in COMMANDS:
                    raise UsageError(f"the command `{word}` must come first", f"{self.prog} {word} ...")
                guesses = {
                    "build": f"Building needs no command: {self.prog} main.py",
                    "help": f"See `{self.prog} --help`.",
                }
                remedy = guesses.get(word) or fields.suggestion(word, [*around.targets, *COMMANDS])
                raise UsageError(f"`{word}` is no file, target or command", remedy)
            entry /= "main.py"
        if not os.path.lexists(entry):
            neighbours = [
                os.path.join(os.path.dirname(word), file.name) for file in entry.parent.glob("*.py")
            ]
            raise UsageError(f"there is no {word}", fields.suggestion(word, neighbours[:20]))
        around = find(entry.parent)
        return layered(around.program(entry), settings_of(args)), around

    def bundle(self, target: Target, around: Project, args: argparse.Namespace) -> Bundled:
        program = bundled(target, around.judges, self.python(args.python))
        self.sources.update(program.bundle.sources)
        return program

    def program(self, args: argparse.Namespace) -> Bundled:
        """The bundle of a command's PROGRAM, checked against the size limit, with its warnings shown."""
        from judgepack.deliver import maps, report
        from judgepack.verify import size

        target, around = self.target(args.program, args)
        program = self.bundle(target, around, args)
        size.check(program)
        report.doubts(program)
        maps.keep(program)
        return program
