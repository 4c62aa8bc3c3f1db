"""The programs in a folder: a contest's problems, or a library's tests."""

from __future__ import annotations

import functools
import os
import re
from pathlib import Path

from judgepack.config import comments
from judgepack.config.comments import TEST_SUFFIX
from judgepack.config.project import Project, find
from judgepack.config.target import settings_files
from judgepack.errors import UsageError
from judgepack.host import console, files
from judgepack.problem import samples

MOST_FOLDERS = 20_000
_OF_A_TEST = "PROBLEM", "LOCALCASE", "STANDALONE"
# Like e2, 1194, 1850A or abc311_d.
_USUAL_NAME = re.compile(r"main|ex|[a-z]\d?|(a[bghr]c)?\d+(_?([a-z]\d?|ex))?", re.I)
_NOT_SOURCES = ("__pycache__", "node_modules", "submissions")


def python_files(folder: Path) -> list[Path]:
    """A contest's: those in its tools/ are no solutions."""
    return files_below(folder, (".py",), "tools")


def files_below(folder: Path, endings: tuple[str, ...] = (".py",), *skipped: str) -> list[Path]:
    """In it and below, but for hidden folders, environments and what is built."""
    found: list[Path] = []
    for number, (place, below, names) in enumerate(os.walk(os.path.abspath(folder))):
        if number == MOST_FOLDERS:
            cause = f"{console.shown(folder)} has more than {MOST_FOLDERS:,} folders"
            raise UsageError(cause, "Name the contest's own.")
        below[:] = [name for name in below if name[0] != "." and name not in (*_NOT_SOURCES, *skipped)]
        if "pyvenv.cfg" in names or (Path(place).name == "tools" and "Cargo.toml" in names):
            below.clear()
        found += [Path(place, name) for name in names if name.endswith(endings) and name[0] != "."]
    return sorted(found)


def is_marked(file: Path, project: Project) -> bool:
    """Whether it is a target's entry, or has settings or samples of its own."""
    return (
        any(files.same_file(file, target.entry) for target in project.targets.values())
        or os.path.lexists(settings_files(file)[1])
        or any(any(samples.listed(place)) for place in samples.own_folders(file))
    )


def is_problem(file: Path, project: Project) -> bool:
    """Taking a library for a solution would put it on the clipboard, so this goes by strict signs."""
    if is_marked(file, project):
        return True
    libraries = set(project.settings.get("paths", ())) - {project.file and project.file.parent}
    owners = map(file.with_name, ["__init__.py", *["main.py"] * (file.stem.lower() != "main")])
    is_module = any(map(file.is_relative_to, libraries)) or any(map(os.path.exists, owners))
    return not is_module and bool(_USUAL_NAME.fullmatch(file.stem))


def is_test(file: Path) -> bool:
    """competitive-verifier goes by the comment, whatever the name."""
    return file.name.endswith(TEST_SUFFIX) or not comments.read(file).keys().isdisjoint(_OF_A_TEST)


def testable(folder: Path) -> list[Path]:
    """Its tests and its problems. Beside tests, a z.py without samples is what they test."""
    found, project = python_files(folder), find(Path(os.path.abspath(folder)))
    tests = list(filter(is_test, files_below(folder)))
    problems = [file for file in sorted({*found} - {*tests}) if is_problem(file, project)]
    if programs := tests + [file for file in problems if not tests or samples.find(project.program(file))]:
        return programs
    others = " or ".join(map(console.shown, with_samples(folder)[:3]))
    cause = f"{console.shown(folder)} has no main.py, no problem like d.py, and no *{TEST_SUFFIX}"
    raise UsageError(cause, others and f"Name a program that has samples, like {others}.")


def is_library(folder: Path) -> bool:
    """Whether it has tests, and no problems."""
    return any(map(is_test, files_below(folder))) and all(map(is_test, testable(folder)))


def with_samples(folder: Path) -> list[Path]:
    """The Python files that would have samples if they were named, but for the tools of `stress`."""
    has_samples = functools.cache(samples.shared)
    found = (file for file in python_files(folder) if has_samples(file.parent))
    return [file for file in found if not re.fullmatch(r"(.*_)?(gen|brute)|__init__", file.stem)]
