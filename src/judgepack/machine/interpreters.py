"""Chooses the Python on this machine that is most like the judge's."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from judgepack.config.judges import Judge
from judgepack.errors import Message, Unverified
from judgepack.host import shell
from judgepack.host.python import Python, ask, running, title

OLDEST_MINOR = 9


def choose(
    judge: Judge, libraries: Sequence[str], text: str, users: Python | None
) -> tuple[Python, Message | None]:
    """The closest interpreter that parses the text, and why it is too unlike the judge's, if it is.

    CPython comes after PyPy for a PyPy judge: they differ in speed, modules and recursion.
    """
    able = []
    for implementation in dict.fromkeys([judge.implementation, "cpython"]):
        for python in _candidates(judge._replace(implementation=implementation), users):
            if python.version[:2] >= judge.python or _parses(python, text):
                able.append(python)
                if all(map(python.has, libraries)):
                    is_alike = implementation == judge.implementation
                    return python, None if is_alike else _lack(judge, libraries, able[0])
    if not able:
        raise Unverified(*_lack(judge, libraries, None))
    return able[0], _lack(judge, libraries, able[0])


def _lack(judge: Judge, libraries: Sequence[str], closest: Python | None) -> Message:
    if closest is None or closest.implementation != judge.implementation:
        cause = f"the bundle is for {title(judge.implementation, judge.python)}, and none here can run it"
        return Message(cause, installing(judge))
    missing, packages = [name for name in libraries if not closest.has(name)], dict(judge.libraries)
    install = shell.pip_install(closest, *dict.fromkeys(packages.get(name, name) for name in missing))
    cause = f"{closest.title}, the closest to the judge's, lacks {', '.join(missing)}"
    return Message(cause, f"To install that:\n{shell.indented(install)}")


def is_exact(python: Python, judge: Judge) -> bool:
    return (python.implementation, python.version[:2]) == (judge.implementation, judge.python)


def describe(python: Python, judge: Judge) -> str:
    wanted = title(judge.implementation, judge.python)
    return python.title if is_exact(python, judge) else f"{python.title}, not the judge's {wanted}"


def installing(judge: Judge) -> str:
    """A remedy: how to get the judge's interpreter, in a place where it will be found."""
    version = ".".join(map(str, judge.python))
    lines = f"uv python install {judge.implementation}@{version}"
    if not shutil.which("uv"):
        ours = running(sys.path)
        lines = f"{shell.pip_install(ours, 'uv')}\n{shell.line(shell.program(ours.executable))} -m {lines}"
    return f"To get the judge's {title(judge.implementation, judge.python)}:\n{shell.indented(lines)}"


def _candidates(judge: Judge, users: Python | None) -> Iterator[Python]:
    """Closest first. Asking an interpreter takes a process, so where its path tells, it is asked last."""
    ranked: list[tuple[int, Python | str]] = []
    if users and users.implementation == judge.implementation:
        if is_exact(users, judge):
            yield users
        else:
            ranked.append((users.version[1], users))
    for path in _installed():
        real = os.path.realpath(path)
        if judge.implementation == "pypy" and "pypy" not in real.lower():
            continue
        if named := re.findall(r"(?i)(?:python|pypy|versions.)-?3\.?(\d\d?)(?!\d)", real):
            ranked.append((int(named[-1]), path))
        elif python := ask(path):
            ranked.append((python.version[1], python))
    wanted = judge.python[1]
    for minor, candidate in sorted(ranked, key=lambda pair: (pair[0] < wanted, abs(pair[0] - wanted))):
        if minor >= OLDEST_MINOR:
            python = ask(candidate) if isinstance(candidate, str) else candidate
            if python and python.implementation == judge.implementation:
                yield python


def _installed() -> list[str]:
    """Interpreters on PATH, and those of pyenv, uv, and python.org's two installers for Windows."""
    home, env = Path(os.path.expanduser("~")), os.environ
    pyenv = Path(env.get("PYENV_ROOT") or home / ".pyenv")
    data = Path(env.get("APPDATA") or env.get("XDG_DATA_HOME") or home / ".local/share")
    managed = [pyenv / "versions", pyenv / "pyenv-win/versions"]
    managed.append(Path(env.get("UV_PYTHON_INSTALL_DIR") or data / "uv/python"))
    if local := env.get("LOCALAPPDATA"):
        managed += [Path(local, "Programs/Python"), Path(local, "Python")]  # the second has `bin` in it
    # A shim only forwards to one of the managed interpreters, slowly.
    folders = [Path(folder) for folder in os.get_exec_path() if os.path.basename(folder) != "shims"]
    folders += [each for root in managed for version in _listed(root) for each in (version / "bin", version)]
    wanted = re.compile(r"(python|pypy)3(\.\d+)?(\.exe)?|python\.exe")
    found: dict[str, str] = {}
    for folder in folders:
        for file in _listed(folder, "py"):
            if wanted.fullmatch(file.name):
                found.setdefault(os.path.realpath(file), str(file))
    return list(found.values())


def _listed(folder: Path, prefix: str = "") -> list[Path]:
    try:
        return [folder / name for name in sorted(os.listdir(folder), reverse=True) if name.startswith(prefix)]
    except OSError:
        return []


def _parses(python: Python, text: str) -> bool:
    code = "import sys; compile(sys.stdin.buffer.read(), 'Main.py', 'exec')"
    command = [python.executable, "-I", "-S", "-c", code]
    return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0
