"""`--completion`: a shell's script for the command `judgepack`, which shtab writes from the parsers."""

from __future__ import annotations

import argparse
import importlib

import shtab

from judgepack.commands import COMMANDS
from judgepack.config.fields import suggestion
from judgepack.config.judges import Judges
from judgepack.errors import UsageError

_FILES = {"PROGRAM", "FILE", "FILE.html", "EXE", "CMD"}
_FOLDERS = {"DIR", "FOLDER"}


def script(shell: str) -> str:
    if shell not in shtab.SUPPORTED_SHELLS:
        raise UsageError(f"there is no completion for `{shell}`", suggestion(shell, shtab.SUPPORTED_SHELLS))
    root = argparse.ArgumentParser("judgepack")
    commands = root.add_subparsers(metavar="PROGRAM")  # a build has no command
    parsers = {"build": root} | {
        name: commands.add_parser(name, help=about) for name, about in COMMANDS.items()
    }
    for name, parser in parsers.items():
        importlib.import_module(f"judgepack.commands.{name}").declare(parser)
        for action in parser._actions:
            if action.dest == "judge" or (name, action.dest) == ("judges", "name"):
                action.choices = Judges({}).names()
            elif action.dest == "completion":
                action.choices = shtab.SUPPORTED_SHELLS
            elif action.metavar in _FILES | _FOLDERS:
                vars(action)["complete"] = shtab.FILE if action.metavar in _FILES else shtab.DIRECTORY
    return shtab.complete(root, shell)
