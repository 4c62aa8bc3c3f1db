"""A Python on this machine, and which one is the user's."""

from __future__ import annotations

import ast
import os
import subprocess
import sys
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from judgepack.errors import Refusal, UsageError

# Imports only what start-up has loaded already, so that no file of the user's can run in its place.
_QUESTION = """import os, sys
editable = [pair for name, module in list(sys.modules.items()) if name.startswith("__editable__")
            for pair in getattr(module, "MAPPING", {}).items()]
answer = (sys.executable, sys.implementation.name, sys.version_info[:3], os.__file__,
          [folder for folder in sys.path if folder], editable, sys.prefix != sys.base_prefix)
"""


class Python(NamedTuple):
    executable: str
    implementation: str
    version: tuple[int, int, int]
    site: tuple[str, ...]  # the folders of its installed packages
    editable: tuple[tuple[str, str], ...] = ()  # packages that setuptools finds by a hook: name, place
    managed: bool = False  # by its system, so that pip refuses to install into it (PEP 668)

    @property
    def title(self) -> str:
        return title(self.implementation, self.version)

    def has(self, module: str) -> bool:
        return self.stamp(module) is not None

    def stamp(self, module: str) -> float | None:
        """When a package was installed, if it is."""
        spec = PathFinder.find_spec(module, list(self.site))
        return None if spec is None else os.path.getmtime(spec.origin) if spec.origin else 0


def title(implementation: str, version: tuple[int, ...]) -> str:
    name = {"cpython": "CPython", "pypy": "PyPy"}.get(implementation, implementation)
    return f"{name} {'.'.join(map(str, version))}"


def python_path() -> list[str]:
    return [os.path.abspath(each) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each]


def running(path: list[str]) -> Python:
    """This process's Python, whose `sys.path` was `path` before the tool added to it."""
    exec(_QUESTION, scope := dict[str, Any]())
    return _described(scope["answer"])._replace(site=_site(path, os.__file__))


def ask(executable: str) -> Python | None:
    """What an interpreter says of itself, or None if it is not a working Python 3."""
    try:
        command = [executable, "-E", "-c", _QUESTION + "print(ascii(answer))"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=20)
        return _described(ast.literal_eval(done.stdout.splitlines()[-1].decode()))
    except (OSError, subprocess.TimeoutExpired, IndexError, ValueError, TypeError, SyntaxError):
        return None


def _described(answer: Any) -> Python:
    executable, implementation, version, landmark, path, editable, virtual = answer
    managed = not virtual and os.path.exists(os.path.join(os.path.dirname(landmark), "EXTERNALLY-MANAGED"))
    return Python(executable, implementation, version, _site(path, landmark), tuple(editable), managed)


def users_python(chosen: str | None, started_with: list[str] | None) -> Python:
    """`started_with` is the import path of the Python that started bundle.py; None for the command."""
    if chosen:
        if python := ask(chosen):
            return python
        raise UsageError(f"--python {chosen}: this does not run as Python 3", "Give an interpreter's path.")
    if started_with is not None and not _is_private(sys.executable):
        return running(started_with)
    for executable in _on_path():
        if os.path.dirname(executable) == os.path.dirname(sys.executable) and started_with is None:
            return running(sys.path[1:])  # the tool is installed in the user's own environment
        if not _is_private(executable) and (python := ask(executable)):
            return python
    if python := ask(getattr(sys, "_base_executable", sys.executable)):
        return python
    raise Refusal("there is no Python on PATH", "Name yours with --python.")


def _is_private(executable: str) -> bool:
    return Path(executable).match(".judgepack/venv-*/*/*")


def _on_path() -> list[str]:
    folders = os.get_exec_path()
    if active := os.environ.get("VIRTUAL_ENV"):
        folders.insert(0, os.path.join(active, "Scripts" if os.name == "nt" else "bin"))
    names = ("python.exe", "py.exe") if os.name == "nt" else ("python3", "python")
    places = (os.path.join(folder, name) for folder in folders if folder for name in names)
    return [place for place in places if os.path.isfile(place)]


def _site(path: list[str], landmark: str) -> tuple[str, ...]:
    """An import path without PYTHONPATH and the standard library, where `landmark` lies."""
    standard = os.path.dirname(landmark)
    others = {standard, *python_path()}
    return tuple(
        folder
        for folder in dict.fromkeys(path)
        if folder not in others
        and os.path.basename(folder) not in ("lib-dynload", "DLLs", "lib_pypy")
        and not (folder == os.path.dirname(standard) and os.name == "nt")
        and os.path.isdir(folder)
    )
