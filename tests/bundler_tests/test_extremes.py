"""Whatever CPython compiles, bundles; what is beyond the limits is refused."""

import os

import pytest

from bundler_tests.harness import build, same_in_every_mode
from judgepack.bundler.resolve import loader
from judgepack.errors import Refusal
from judgepack.snapshot import LARGEST_SOURCE


@pytest.mark.parametrize(
    "library",
    [
        "def f(x): return " + " + ".join(["x"] * 2000) + "\nX = f(1)",
        "X = " + " + ".join(["1"] * 2000),
        "X = sum([" + ", ".join(map(str, range(30_000))) + "])",
        "X = " + "[" * 90 + "]" * 90,
        "x = 299\n" + "el".join(f"if x == {n}:\n    X = {n}\n" for n in range(300)) + "else:\n    X = 0",
        "X = 'a'" + ".lower()" * 400,
        "a0 = 1\n" + "".join(f"a{n + 1} = a{n} + 1\n" for n in range(3000)) + "X = a3000",
        "X = (0x" + "f" * 4000 + " | 1).bit_length()\nUNUSED = 0x" + "f" * 4000 + " | 1",
    ],
    ids=["sum", "constant sum", "table", "brackets", "elif", "calls", "constants", "bit set"],
)
def test_large_statements(tmp_path, library):
    same_in_every_mode(tmp_path, {"main.py": "from lib import X\nprint(X)", "lib.py": library})


def test_chain_of_imports(tmp_path):
    files = {f"m{n}.py": f"from m{n + 1} import X as Y\nX = Y + 1" for n in range(100)}
    same_in_every_mode(tmp_path, {**files, "m100.py": "X = 0", "main.py": "from m0 import X\nprint(X)"})


def test_beyond_the_limits(tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="larger than 16 MiB"):
        build(tmp_path, {"main.py": b"#" * (LARGEST_SOURCE + 1)})
    with pytest.raises(Refusal, match=r"main.py:1: .*nested"):
        build(tmp_path, {"main.py": "x = " + "(" * 5000 + ")" * 5000})
    with pytest.raises(Refusal, match="nested too deeply"):
        build(tmp_path, {"main.py": "x = 1" + " + x" * 200_000})
    monkeypatch.setattr(loader, "MAX_MODULES", 2)
    with pytest.raises(Refusal, match="more than 2 modules"):
        build(tmp_path, {"main.py": "import a, b", "a.py": "", "b.py": ""})


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_links(tmp_path):
    source = tmp_path / "source"
    (source / "loop.py").symlink_to("loop.py")
    (source / "again").symlink_to(".")
    with pytest.raises(Refusal, match="no module named `loop`"):
        build(tmp_path, {"main.py": "import loop"})
    same_in_every_mode(tmp_path, {"main.py": "import again.again.lib", "lib.py": "print(__name__)"})
