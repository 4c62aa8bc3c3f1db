"""Finds this machine's C++ compiler."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NamedTuple

from judgepack.config import fields
from judgepack.errors import Message, Refusal
from judgepack.host import shell
from judgepack.host.python import Python, running
from judgepack.machine import process

# By a program that tells the system, what installs a compiler there.
_INSTALLERS = {
    "apt": "sudo apt install g++",
    "dnf": "sudo dnf install gcc-c++",
    "pacman": "sudo pacman -S gcc",
    "zypper": "sudo zypper install gcc-c++",
    "apk": "sudo apk add g++",
    "xcode-select": "xcode-select --install",
}


class Compiler(NamedTuple):
    command: tuple[str, ...]
    version: str  # as it says it

    @property
    def title(self) -> str:
        number = re.search(r"\d+\.\d+\.\d+(?=\s|$)", self.version) or re.search(r"\d+\.[\d.]+", self.version)
        return f"{'clang++' if 'clang' in self.version else 'g++'} {number[0] if number else ''}".rstrip()


def find(users: Python | None) -> Compiler | None:
    """The one that CXX names, or else the first that answers. Raises Refusal if CXX names none."""
    if not (named := os.environ.get("CXX", "").strip()):
        return next(filter(None, map(_ask, _candidates(users))), None)
    try:
        compiler = _ask((named,)) or _ask(fields.command(named, Path()))
    except fields.Mistyped:
        compiler = None
    if compiler is None:
        raise Refusal(f"CXX is `{named}`, which does not run as a compiler", "Correct it, or unset it.")
    return compiler


def lack(users: Python | None) -> Message:
    """Where the system has no package of its own, as on Windows, PyPI has one."""
    own = (line for program, line in _INSTALLERS.items() if os.name != "nt" and shutil.which(program))
    lines = next(own, None) or shell.pip_install(users or running(sys.path), "ziglang")
    return Message("there is no C++ compiler here", f"To install one:\n{shell.indented(lines)}")


def largest_stack() -> float:
    """The MiB that an executable can be given: by the linker on Windows and macOS, or else as it starts."""
    return {"win32": 1024, "darwin": 512}.get(sys.platform) or process.largest_stack()


def _candidates(users: Python | None) -> Iterator[tuple[str, ...]]:
    yield from [("g++",), ("clang++",), ("c++",)]
    zig = PathFinder.find_spec("ziglang", [*sys.path, *(users.site if users else ())])
    if zig and zig.origin:
        yield str(Path(zig.origin).with_name("zig.exe" if os.name == "nt" else "zig")), "c++"


def _ask(words: tuple[str, ...]) -> Compiler | None:
    if not (program := shutil.which(words[0])):
        return None
    command = os.path.abspath(program), *words[1:]
    try:
        done = subprocess.run(
            [*command, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=20, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return Compiler(command, done.stdout.decode(errors="replace").strip().partition("\n")[0])
