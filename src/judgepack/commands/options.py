"""The options that several commands share, and the settings that they stand for."""

from __future__ import annotations

import argparse
import os
import re
from pathlib import Path
from typing import Any, get_args

from judgepack.config import fields
from judgepack.config.target import SETTINGS, Command, command
from judgepack.errors import UsageError
from judgepack.job import Minify
from judgepack.permissions import BY_LABEL

_OPTIONS = {"paths": "--path", "tolerance": "-e", "generator": "--gen"}  # those not named like their keys
USUAL_PROGRAM = object()  # for the session to find
TAKING_PATHS = ("--path", "--python", "--checker", "--interactor", "--brute", "--gen", "--sample")


def declare_program(parser: argparse.ArgumentParser, many: str = "", bundles: bool = True) -> None:
    """`many` says what a command that takes several programs does without any."""
    what = f"a Python file, or a target of pyproject.toml (default: {many or 'main.py'})"
    if many:
        parser.add_argument("programs", metavar="PROGRAM", nargs="*", help=what)
    else:
        parser.add_argument("program", metavar="PROGRAM", nargs="?", default=USUAL_PROGRAM, help=what)
    add = parser.add_argument_group("bundling" if bundles else "running").add_argument
    add("--judge", metavar="NAME", help="atcoder, boj-pypy, ...; `judges` lists them")
    add("--path", dest="paths", metavar="DIR", action="append", help="one more import root")
    add("--python", metavar="EXE", help="your Python, whose installed packages are used")
    if bundles:
        add("--minify", choices=get_args(Minify), help="default: library; your solution stays as written")
        add("--no-shake", dest="shake", action="store_const", const=False, help="keep every module whole")
        add("--grant", choices=BY_LABEL, metavar="PERMISSION", action="append", help="take it, if withheld")
        add("-v", "--verbose", action="store_true", help="show bytes by module, the compile step and notices")
        add("--external", metavar="NAME", action="append", help="leave this import as it is")


def declare_comparison(parser: argparse.ArgumentParser, samples: bool = True) -> None:
    add = parser.add_argument_group("comparing").add_argument
    add("-e", dest="tolerance", metavar="ERROR", type=float, help="accept this absolute or relative error")
    add("--checker", metavar="CMD", help="run as CMD INPUT ACTUAL EXPECTED; exit 0 accepts")
    add("--interactor", metavar="CMD", help="run as CMD INPUT, talking to the solution")
    if samples:
        add("--any-answer", action="store_const", const=True, help="let an output differ from the expected")


def declare_sample(parser: argparse.ArgumentParser, verb: str) -> None:
    parser.add_argument("--sample", metavar="NAME", help=f"{verb} sample, like sample-2 or 2, or any file")


def declare_profile(parser: argparse.ArgumentParser, which: str) -> None:
    parser.add_argument("--profile", action="store_true", help=f"show the hottest lines of {which}")


def declare_seeds(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("running").add_argument
    add("--seeds", metavar="LIST", help="like 0-149 or 3,7,20-29 (default: the ready inputs, or 0-49)")
    add("--jobs", metavar="N", type=count, help="seeds at a time (default: one per core)")
    add("--scheduler", metavar="ADDRESS", help="run the solution on this Dask cluster")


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


def page(word: str) -> Path:
    """Its ending also keeps it off every source file."""
    if Path(word).suffix.lower() not in (".html", ".htm"):
        raise argparse.ArgumentTypeError(f"`{word}`: a page's name ends in .html")
    return Path(word)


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
