"""Runs the command that the first word names, and turns whatever goes wrong into a message and a status."""

from __future__ import annotations

import argparse
import importlib
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from judgepack.commands.options import USUAL_PROGRAM
from judgepack.commands.session import Session
from judgepack.config.fields import suggestion
from judgepack.deliver.stale import UNNAMED
from judgepack.errors import Message, Refusal, UsageError
from judgepack.host import console


def call(words: list[str], checkout: Path | None, users_path: list[str] | None) -> int:
    session, status = Session(words, checkout, users_path), 1
    if not session.verb and {"--check", "--why"}.isdisjoint(words):
        session.stale.add(UNNAMED)
    try:
        status = _run(session)
    except Refusal as refusal:
        console.tell(refusal.message, refusal.label)
        status = refusal.exit_status
    except KeyboardInterrupt:
        console.say("interrupted")
        status = 130
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        console.tell(Message(f"{place}{error.strerror or error}"), "error")
    except MemoryError:
        console.tell(Message("out of memory"), "error")
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        console.say("This is a fault in judgepack, not in your program.", "red")
    if status and session.stale.names:
        console.say(session.stale.warning(), "red")
    return status


def _run(session: Session) -> int:
    words = session.words
    if "_ARGCOMPLETE" in os.environ:
        from judgepack.commands.completion import complete

        complete(session, lambda verb: _declared(verb, argparse.ArgumentParser()))
    command = _command(session.verb)
    parser = _declared(session.verb, _Parser(session, command.__doc__))
    end = words.index("--") if session.verb == ["run"] and "--" in words else len(words)
    args = parser.parse_args(words[len(session.verb) : end])
    console.manner.is_verbose = getattr(args, "verbose", False)
    if words[end:]:
        args.arguments = [*args.arguments, *words[end + 1 :]]
    if getattr(args, "program", None) is USUAL_PROGRAM:
        args.program = session.usual_program()
    status: int = command.run(args, session)
    return status


def _command(verb: list[str]) -> ModuleType:
    return importlib.import_module(f"judgepack.commands.{verb[0] if verb else 'build'}")


def _declared(verb: list[str], parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    _command(verb).declare(parser)
    return parser


class _Parser(argparse.ArgumentParser):
    def __init__(self, session: Session, description: str | None) -> None:
        self.session = session
        super().__init__(
            " ".join(["python bundle.py" if session.checkout else "judgepack", *session.verb]),
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        hint = f"The options are listed by:\n{self.session.pasted(*self.session.verb, '--help')}"
        if message.startswith("unrecognized arguments: --"):
            word = message.split()[2].partition("=")[0]
            if (close := suggestion(word, self._option_string_actions)).endswith("?"):
                hint = close
        raise UsageError(message, hint)
