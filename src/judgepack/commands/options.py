"""The options that several commands share, and the settings that they stand for."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path
from typing import Any

from judgepack.config import fields
from judgepack.config.target import SETTINGS, Command, command
from judgepack.errors import UsageError
from judgepack.permissions import BY_LABEL

_OPTIONS = {"paths": "--path", "tolerance": "-e", "generator": "--gen"}  # those not named like their keys
USUAL_PROGRAM = object()  # for the session to find
TAKING_PATHS = ("--path", "--python", "--checker", "--interactor", "--brute", "--gen")


def declare_program(parser: argparse.ArgumentParser, many: str = "", bundles: bool = True) -> None:
    """`many` says what a command that takes several programs does without any."""
    what = f"a Python file, or a target of pyproject.toml (default: {many or 'main.py'})"
    if many:
        parser.add_argument("programs", metavar="PROGRAM", nargs="*", help=what)
    else:
        parser.add_argument("program", metavar="PROGRAM", nargs="?", default=USUAL_PROGRAM, help=what)
    group = parser.add_argument_group("bundling" if bundles else "running")
    group.add_argument("--path", dest="paths", metavar="DIR", action="append", help="one more import root")
    group.add_argument("--python", metavar="EXE", help="your Python, whose installed packages are used")
    group.add_argument("--judge", metavar="NAME", help="atcoder, boj-pypy, ...; `judges` lists them")
    if not bundles:
        return
    group.add_argument(
        "--minify",
        choices=("none", "library", "all"),
        help="default: library; your solution stays as written",
    )
    group.add_argument(
        "--no-shake",
        dest="shake",
        action="store_false",
        default=None,
        help="keep every module whole, with its text untouched",
    )
    group.add_argument(
        "--grant",
        choices=BY_LABEL,
        metavar="PERMISSION",
        action="append",
        help="take this permission, whatever withholds it",
    )
    group.add_argument("--external", metavar="NAME", action="append", help="leave this import as it is")


def declare_comparison(parser: argparse.ArgumentParser, samples: bool = True) -> None:
    group = parser.add_argument_group("comparing")
    group.add_argument(
        "-e", dest="tolerance", metavar="ERROR", type=float, help="accept this absolute or relative error"
    )
    group.add_argument("--checker", metavar="CMD", help="run as CMD INPUT ACTUAL EXPECTED; exit 0 accepts")
    group.add_argument("--interactor", metavar="CMD", help="run as CMD INPUT, talking to the solution")
    if samples:
        group.add_argument(
            "--any-answer",
            action="store_true",
            default=None,
            help="let an output differ from the expected one",
        )


def declare_seeds(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("running")
    group.add_argument(
        "--seeds", metavar="LIST", help="like 0-149 or 3,7,20-29 (default: the ready inputs, or 0-49)"
    )
    group.add_argument("--jobs", metavar="N", type=count, help="seeds at a time (default: one per core)")
    group.add_argument("--scheduler", metavar="ADDRESS", help="run the solution on this Dask cluster")


def declare_filter(parser: argparse.ArgumentParser) -> None:
    what = 'report only seeds like "N>=20", by the `N = 25` on standard error'
    parser.add_argument("--where", metavar="TEST", action="append", default=[], help=what)


def run_numbers(word: str) -> list[int]:
    """`7`, or `3,7` for run 7 against run 3."""
    if word.count(",") > 1:
        raise argparse.ArgumentTypeError("give one run, or two")
    return [count(part.strip()) for part in word.split(",")]


def count(word: str) -> int:
    """An option's value that must be 1 or more."""
    if not word.isdecimal() or len(word) > 9 or int(word) < 1:
        raise argparse.ArgumentTypeError(f"`{word}` is not a whole number above 0")
    return int(word)


def seconds(word: str) -> float:
    if not re.fullmatch(r"\d{1,6}(\.\d*)?|\.\d+", word):
        raise argparse.ArgumentTypeError(f"`{word}` is not a number of seconds")
    return float(word)


def tool(option: str, value: str) -> Command:
    """An option that takes a command, or a file, whose name may have spaces."""
    try:
        return command([value] if os.path.isfile(value) else value, Path.cwd())
    except fields.Mistyped as wanted:
        raise UsageError(f"{option} must be {wanted}") from None


def settings_of(args: argparse.Namespace) -> dict[str, Any]:
    """The settings among the options, checked as those of a file are."""
    settings: dict[str, Any] = {}
    for key, read in SETTINGS.items():
        if (value := getattr(args, key, None)) is not None:
            option = _OPTIONS.get(key, f"--{key}")
            try:
                settings[key] = tool(option, value) if read is command else read(value, Path.cwd())
            except fields.Mistyped as wanted:
                raise UsageError(f"{option} must be {wanted}") from None
    for folder in settings.get("paths", ()):
        if not os.path.isdir(folder):
            raise UsageError(f"--path {folder}: there is no such folder")
    return settings
