"""Each program of programs/*.txt prints and exits the same, bundled or not.

`=== name` starts a program and `--- path` one of its files; `--- stdin` is its input. Before the files:
`python 3.12` (from that version on), `before 3.14` (only on older ones), `cpython` (not on PyPy), `exit 1`,
`hoisted` (no real module), and `drops WORD ...` (gone under --minify all).
"""

import os
import re
import sys
from pathlib import Path

import pytest

from bundler_tests.harness import MODES, same_in_every_mode
from judgepack.config.judges import Judges
from judgepack.host.python import ask
from judgepack.job import Runtime

PYPY = ask("pypy3")


def programs():
    for file in sorted(Path(__file__).with_name("programs").glob("*.txt")):
        for program in re.split(r"(?m)^=== ", file.read_text(encoding="utf-8"))[1:]:
            head, *parts = re.split(r"(?m)^--- ", program)
            name, *claims = head.splitlines()
            files = dict(part.split("\n", 1) for part in parts)
            claims = {words[0]: words[1:] for claim in claims if (words := claim.split())}
            yield pytest.param(files, claims, id=f"{file.stem}-{name}")


def runs_on(version, claims):
    def bound(key, default):
        return tuple(map(int, claims.get(key, [default])[0].split(".")))

    return bound("python", "3.9") <= version < bound("before", "4")


def check(folder, files, claims, **interpreter):
    files = dict(files)
    given = files.pop("stdin", "")
    return same_in_every_mode(folder, files, given, int(claims.get("exit", [0])[0]), **interpreter)


@pytest.mark.parametrize(
    ("files", "claims"), [p for p in programs() if runs_on(sys.version_info, p.values[1])]
)
def test_on_this_python(tmp_path, files, claims):
    bundles = check(tmp_path, files, claims)
    if "hoisted" in claims:
        assert not [mode for mode in MODES if "meta_path" in bundles[mode]], bundles["none"]
    assert not [word for word in claims.get("drops", []) if word in bundles["all"]], bundles["all"]


def portable(version=(3, 9)):
    """Every fifth of those that this host and that PyPy run; all of them with JUDGEPACK_CORPUS=all."""
    found = [each for each in programs() if "cpython" not in each.values[1]]
    found = [p for p in found if runs_on(version, p.values[1]) and runs_on(sys.version_info, p.values[1])]
    return found if os.environ.get("JUDGEPACK_CORPUS") == "all" else found[::5]


def runtime_of(pypy):
    """AtCoder's, with its libraries, if this PyPy has that version."""
    judge = Judges({}).get("atcoder-pypy")
    if pypy.version[:2] == judge.python:
        return Runtime(judge.title, judge.python, "pypy", frozenset(dict(judge.libraries)))
    return Runtime("PyPy", pypy.version[:2], "pypy")


@pytest.mark.slow
@pytest.mark.skipif(not PYPY, reason="needs pypy3")
@pytest.mark.parametrize(("files", "claims"), portable(PYPY.version) if PYPY else portable())
def test_on_pypy(tmp_path, files, claims):
    """The two forms that are furthest apart, on the first PyPy of PATH."""
    runtime = runtime_of(PYPY)
    check(tmp_path, files, claims, python=PYPY.executable, runtime=runtime, forms=("all", "no-shake"))
