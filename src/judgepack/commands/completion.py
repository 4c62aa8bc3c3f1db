"""Completion in a shell, by argcomplete: its script calls `judgepack` with the line that is being typed."""

from __future__ import annotations

import argparse
import contextlib
import os
from collections.abc import Callable

from argcomplete.completers import FilesCompleter
from argcomplete.finders import CompletionFinder

from judgepack.commands import COMMANDS
from judgepack.commands.session import Session
from judgepack.errors import Refusal


def complete(session: Session, parser_for: Callable[[list[str]], argparse.ArgumentParser]) -> None:
    """Ends the process. `parser_for` takes a command's word, or none for a build."""
    typed = os.environ["COMP_LINE"][: int(os.environ["COMP_POINT"])]
    finished = (typed + "_").split()[1:-1]
    verb = [word for word in finished[:1] if word in COMMANDS]
    parser = root = parser_for(verb)
    if verb:
        root = argparse.ArgumentParser(add_help=False)
        root.add_subparsers().add_parser(verb[0], parents=[parser], add_help=False)
    judges, programs = [], [] if finished else list(COMMANDS)
    with contextlib.suppress(Refusal):
        judges, programs = session.project().judges.names(), [*programs, *session.project().targets]
    files = FilesCompleter(["py"])
    for action in parser._actions:
        if action.dest == "judge" or (verb, action.dest) == (["judges"], "name"):
            action.choices = judges
        elif action.metavar == "PROGRAM":
            vars(action)["completer"] = lambda prefix, **_: [*programs, *files(prefix)]
    CompletionFinder()(root, always_complete_options=False)
