"""Each program of programs/*.txt prints and exits the same, bundled or not.

`=== name` starts a program and `--- path` one of its files; `--- stdin` is its input. Before the files:
`python 3.12` (CPython, from that version on), `exit 1`, `hoisted` (no real module), and `drops WORD ...`
(gone under --minify all).
"""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from bundler_tests.harness import MODES, same_in_every_mode
from judgepack.job import Runtime


def programs():
    for file in sorted(Path(__file__).with_name("programs").glob("*.txt")):
        for program in re.split(r"(?m)^=== ", file.read_text(encoding="utf-8"))[1:]:
            head, *parts = re.split(r"(?m)^--- ", program)
            name, *claims = head.splitlines()
            files = dict(part.split("\n", 1) for part in parts)
            claims = {words[0]: words[1:] for claim in claims if (words := claim.split())}
            yield pytest.param(files, claims, id=f"{file.stem}-{name}")


def needs(claims):
    return tuple(map(int, claims.get("python", ["3.9"])[0].split(".")))


def check(folder, files, claims, **interpreter):
    files = dict(files)
    given = files.pop("stdin", "")
    return same_in_every_mode(folder, files, given, int(claims.get("exit", [0])[0]), **interpreter)


@pytest.mark.parametrize(
    ("files", "claims"), [p for p in programs() if needs(p.values[1]) <= sys.version_info]
)
def test_on_this_python(tmp_path, files, claims):
    bundles = check(tmp_path, files, claims)
    if "hoisted" in claims:
        assert not [mode for mode in MODES if "meta_path" in bundles[mode]], bundles["none"]
    assert not [word for word in claims.get("drops", []) if word in bundles["all"]], bundles["all"]


def portable():
    """Every fifth of those that any Python runs; all of them with JUDGEPACK_CORPUS=all."""
    found = [each for each in programs() if "python" not in each.values[1]]
    return found if os.environ.get("JUDGEPACK_CORPUS") == "all" else found[::5]


@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs pypy3")
@pytest.mark.parametrize(("files", "claims"), portable())
def test_on_pypy(tmp_path, files, claims):
    """The two forms that are furthest apart."""
    pypy = Runtime("PyPy", (3, 9), "pypy")
    check(tmp_path, files, claims, python="pypy3", runtime=pypy, forms=("all", "no-shake"))
