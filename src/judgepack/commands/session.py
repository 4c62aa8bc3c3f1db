"""One call of the tool: the way from a word of the command line to its bundle."""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from judgepack.builds import build
from judgepack.commands import COMMANDS
from judgepack.commands.options import TAKING_PATHS, settings_of
from judgepack.config import fields
from judgepack.config.project import Project, find, in_its_language
from judgepack.config.target import Target, layered
from judgepack.deliver import maps, report
from judgepack.deliver.stale import Stale
from judgepack.errors import UsageError
from judgepack.host import console, files, shell
from judgepack.host.python import Python, users_python
from judgepack.machine import size
from judgepack.program import Bundled
from judgepack.snapshot import Snapshot


class Session:
    def __init__(self, words: list[str], checkout: Path | None, users_path: list[str] | None) -> None:
        self.words = words
        self.verb = [word for word in words[:1] if word in COMMANDS]  # empty for a build
        self.stale = Stale()
        self.checkout = checkout
        self.sources: dict[Path, set[Path]] = {}  # by entry, every file that has been read for its bundle
        self._mentioned: set[str] = set()
        self._users_path = users_path
        self._python: Python | None = None

    def pasted(self, *words: str, folder: Path | None = None) -> str:
        """A call of this tool, as lines of a remedy. It starts in `folder`, or else here."""
        call = shell.line(*shell.tool(self.checkout, absolute=bool(folder)), *words)
        return shell.indented(f"{shell.entering(folder)}\n{call}" if folder else call)

    def python(self, chosen: str | None = None) -> Python:
        self._python = self._python or users_python(chosen, self._users_path)
        return self._python

    def project(self) -> Project:
        """The project around the current folder; failing that, bundle.py's own."""
        found = find(Path.cwd())
        return find(self.checkout) if found.file is None and self.checkout else found

    def holds_many(self, word: str) -> bool:
        """Whether a word is a folder of programs, and not a program itself."""
        is_many = os.path.isdir(word) and not os.path.isfile(Path(word, "main.py"))
        return is_many and word not in self.project().targets

    def usual_program(self) -> str:
        """The main.py here; by the name of its target, if it has just one."""
        targets = self.project().targets
        if not os.path.isfile("main.py"):
            remedy = f"Name a file{', or one of: ' + ', '.join(targets) if targets else '.'}"
            raise UsageError("no program is named, and there is no main.py here", remedy)
        return self.word_for(Path("main.py"))

    def word_for(self, entry: Path) -> str:
        names = [name for name, each in self.project().targets.items() if files.same_file(each.entry, entry)]
        return names[0] if len(names) == 1 else console.shown(entry)

    def target(self, word: str, args: argparse.Namespace) -> tuple[Target, Project]:
        """The target that a word names, with the options on top of its settings."""
        entry = Path(os.path.abspath(word))
        if not os.path.isfile(entry) and not word.endswith(".py"):
            around = self.project()
            if word in around.targets:
                return in_its_language(
                    layered(around.targets[word], settings_of(args)), around.judges
                ), around
            if not os.path.isfile(entry / "main.py"):
                if word in COMMANDS:
                    again = self.pasted(word, *self._options_around(word))
                    raise UsageError(f"the command `{word}` must come first", again)
                guesses = {
                    "build": f"Building needs no command:\n{self.pasted(*self._options_around(word))}",
                    "help": f"The commands are listed by:\n{self.pasted('--help')}",
                }
                remedy = guesses.get(word) or fields.suggestion(word, [*around.targets, *COMMANDS])
                raise UsageError(f"`{word}` is no file, target or command", remedy)
            entry /= "main.py"
        if not os.path.lexists(entry):
            neighbours = list(map(str, Path(word).parent.glob("*.py")))
            raise UsageError(f"there is no {word}", fields.suggestion(word, neighbours[:20]))
        around = find(entry.parent)
        return layered(around.program(entry), settings_of(args)), around

    def named(self, word: str, args: argparse.Namespace) -> tuple[Target, Project]:
        """As `target`, with a warning if the word is a target's entry, and so gets none of its settings."""
        target, around = self.target(word, args)
        for other in () if target.configured else around.targets.values():
            if files.same_file(other.entry, target.entry) and other.name not in self._mentioned:
                self._mentioned.add(other.name)
                cause = f"{target.name} is the entry of target `{other.name}`, whose settings are not used"
                call = self._call_of(other, around, self._options_around(word))
                console.warn(cause, f"To use them, name the target:\n{call}")
        return target, around

    def _call_of(self, target: Target, around: Project, options: list[str]) -> str:
        """A target is known only inside its project, from where the options' paths must still lead."""
        folder = target.root if self.project().file != around.file else None
        for at, word in enumerate(options if folder else ()):
            if at and (options[at - 1] == "-o" or (options[at - 1] in TAKING_PATHS and os.path.exists(word))):
                options[at] = os.path.abspath(word)
        is_taken = target.name in COMMANDS or target.name.startswith("-")
        return self.pasted(*self.verb, *options, *["--"] * is_taken, target.name, folder=folder)

    def _options_around(self, word: str) -> list[str]:
        """The command line without its command and this word."""
        words = self.words[len(self.verb) :]
        if word in words:
            words.remove(word)
        return words

    def bundle(self, target: Target, around: Project, args: argparse.Namespace) -> Bundled:
        snapshot = Snapshot()
        try:
            return build(target, around.judges, self.python(args.python), snapshot)
        finally:
            self.sources[target.entry] = {*self.sources.get(target.entry, ()), *snapshot}

    def program(self, args: argparse.Namespace, word: str = "") -> Bundled:
        """The bundle of a command's PROGRAM, ready to run, and remembered for `trace`."""
        program = self.checked(*self.named(word or args.program, args), args)
        maps.keep(program)
        return program

    def checked(self, target: Target, around: Project, args: argparse.Namespace) -> Bundled:
        """A bundle that is within the size limit, with its warnings shown."""
        program = self.bundle(target, around, args)
        size.check(program)
        report.doubts(program)
        return program
