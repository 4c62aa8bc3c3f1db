"""The programs that a solution can start: the judge's, and no others."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from pathlib import Path

from judgepack.config.judges import Judge
from judgepack.host.python import Python

_OF_EVERY_LINUX = """bash cat chmod cp cut echo env expr factor grep head ls mkdir mv nproc rm sed seq sh
    sleep sort tail tr uname uniq wc""".split()


def named_in(text: str) -> set[str]:
    """The first words of the strings of a program that starts others."""
    starts_others = re.search(r"subprocess|system|popen|exec[lv]|spawn", text)
    return set(re.findall(r"""["']([\w/+.-]+)(?=["' {%])""", text)) if starts_others else set()


def lacked(text: str, judge: Judge) -> list[str]:
    """The paths, like /usr/bin/gcc, by which the text names a program that the judge does not have."""
    paths = [name for name in named_in(text) if re.fullmatch(r"(/usr(/local)?)?/s?bin/[^/]+", name)]
    theirs = {*judge.programs, *_usual(judge), *_pythons(judge)}
    return [path for path in paths if judge.system and os.path.basename(path) not in theirs]


def search_path(judge: Judge, python: Python, folder: Path) -> str:
    """The PATH of a run. It fills `folder` with a script for each program."""
    ours = os.environ.get("PATH", os.defpath)
    if not judge.system:
        return ours
    found = {name: path for name in (*_usual(judge), *judge.programs) if (path := shutil.which(name))}
    if os.name == "nt":  # which starts no script by its bare name, and finds libraries on PATH too
        homes = map(os.path.dirname, filter(None, [python.executable, *map(found.get, judge.programs)]))
        starts = tuple(map(os.path.normcase, [*homes, os.environ["SYSTEMROOT"]]))
        return ";".join(each for each in os.get_exec_path() if os.path.normcase(each).startswith(starts))
    folder.mkdir()
    for name, path in (found | dict.fromkeys(_pythons(judge), python.executable)).items():
        helpers = f"PATH={shlex.quote(ours)} " * (name in judge.programs)  # a compiler starts `as` and `ld`
        script = f'#!/bin/sh\n{helpers}exec {shlex.quote(os.path.abspath(path))} "$@"\n'
        (file := folder / os.path.basename(name)).write_bytes(os.fsencode(script))
        file.chmod(0o755)
    return os.path.join(os.pardir, folder.name) if os.pathsep in str(folder) else str(folder)


def _usual(judge: Judge) -> list[str]:
    return _OF_EVERY_LINUX if judge.system == "linux" else []


def _pythons(judge: Judge) -> list[str]:
    name = "pypy" if judge.implementation == "pypy" else "python"
    return [name, f"{name}3", f"{name}3.{judge.python[1]}"]
