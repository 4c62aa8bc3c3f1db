"""Picks the command that the first word names, and gives it its options."""

from __future__ import annotations

import argparse
import importlib
from pathlib import Path
from typing import Any, NoReturn

from judgepack.commands.options import USUAL_PROGRAM
from judgepack.commands.session import Session
from judgepack.config.fields import suggestion
from judgepack.deliver.stale import UNNAMED, Stale
from judgepack.errors import Message, UsageError
from judgepack.host import console, self_install


def run(words: list[str], stale: Stale, checkout: str | None, users_path: list[str] | None) -> int:
    session = Session(words, stale, Path(checkout) if checkout else None, users_path)
    if session.checkout:
        self_install.activate(session.checkout)
    if session.verb == ["run"] and session.has_program("run"):  # which was built before there was the command
        cause = "`run` is a program of yours, so it is built"
        console.tell(Message(cause, "To have the command here, rename it."), "note")
        session.verb = []
        stale.add(*[UNNAMED] * {"--check", "--why"}.isdisjoint(words))
    command = importlib.import_module(f"judgepack.commands.{session.verb[0] if session.verb else 'build'}")
    parser = _Parser(session, command.__doc__)
    command.declare(parser)
    end = words.index("--") if session.verb == ["run"] and "--" in words else len(words)
    args = parser.parse_args(words[len(session.verb) : end])
    if words[end:]:
        args.arguments = [*args.arguments, *words[end + 1 :]]
    if getattr(args, "program", None) is USUAL_PROGRAM:
        args.program = session.usual_program()
    status: int = command.run(args, session)
    return status


class _Parser(argparse.ArgumentParser):
    def __init__(self, session: Session, description: str | None) -> None:
        self.session = session
        super().__init__(
            " ".join(["python bundle.py" if session.checkout else "judgepack", *session.verb]),
            description=description,
            allow_abbrev=False,
            add_help=False,
            # Given a width, argparse does not import shutil to ask for the terminal's.
            formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=console.WIDTH),
        )
        self._groups = [self.add_argument_group(title) for title in ("positional arguments", "options")]
        self.add_argument("-h", "--help", action="help", help="show this help message and exit")

    def add_argument(self, *names: str, **details: Any) -> argparse.Action:
        """Through a group, which makes no formatter: Python 3.14's loads its colours, a tenth of a build."""
        return self._groups[names[0].startswith("-")].add_argument(*names, **details)

    def error(self, message: str) -> NoReturn:
        hint = f"The options are listed by:\n{self.session.pasted(*self.session.verb, '--help')}"
        if message.startswith("unrecognized arguments: --"):
            word = message.split()[2].partition("=")[0]
            if (close := suggestion(word, self._option_string_actions)).endswith("?"):
                hint = close
        raise UsageError(message, hint)
