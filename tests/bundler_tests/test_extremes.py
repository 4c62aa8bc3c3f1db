"""Whatever CPython compiles, bundles; what is beyond the limits is refused."""

import ast
import os
import sys
import sysconfig
from pathlib import Path

import pytest

from bundler_tests.harness import HOST, MODES, build, same_in_every_mode
from judgepack.bundler.resolve import loader
from judgepack.bundler.syntax.source import MAX_FILE_BYTES
from judgepack.errors import Refusal


@pytest.mark.parametrize(
    "library",
    [
        "def f(x): return " + " + ".join(["x"] * 2000) + "\nX = f(1)",
        "X = " + " + ".join(["1"] * 2000),
        "X = sum([" + ", ".join(map(str, range(150_000))) + "])",
        "X = " + "[" * 90 + "]" * 90,
        "x = 299\n" + "el".join(f"if x == {n}:\n    X = {n}\n" for n in range(300)) + "else:\n    X = 0",
        "X = 'a'" + ".lower()" * 400,
        "a0 = 1\n" + "".join(f"a{n + 1} = a{n} + 1\n" for n in range(3000)) + "X = a3000",
    ],
    ids=["sum", "constant sum", "table", "brackets", "elif", "calls", "constants"],
)
def test_large_statements(tmp_path, library):
    same_in_every_mode(tmp_path, {"main.py": "from lib import X\nprint(X)", "lib.py": library})


def test_chain_of_imports(tmp_path):
    files = {f"m{n}.py": f"from m{n + 1} import X as Y\nX = Y + 1" for n in range(100)}
    same_in_every_mode(tmp_path, {**files, "m100.py": "X = 0", "main.py": "from m0 import X\nprint(X)"})


def test_beyond_the_limits(tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="larger than 16 MiB"):
        build(tmp_path, {"main.py": b"#" * (MAX_FILE_BYTES + 1)})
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


def standard_files():
    """Every tenth file; all of them with JUDGEPACK_CORPUS=all."""
    root = Path(sysconfig.get_path("stdlib"))
    skipped = {"site-packages", "lib2to3", "idlelib", "turtledemo"}
    if os.environ.get("JUDGEPACK_CORPUS") == "all":
        return [
            path for path in sorted(root.rglob("*.py")) if skipped.isdisjoint(path.relative_to(root).parts)
        ]
    return sorted(root.glob("*.py"))[::10]


@pytest.mark.parametrize("path", standard_files(), ids=lambda path: "/".join(path.parts[-2:]))
def test_standard_library_as_a_corpus(tmp_path, path):
    """As a module of which everything is kept, each is refused at a line or keeps its definitions."""
    files = {"main.py": "import corpus\nprint(corpus)", "corpus.py": path.read_bytes()}
    libraries = frozenset({"test", "_testcapi", "_testinternalcapi", *sys.builtin_module_names})
    for mode in MODES[::2]:
        try:
            text = build(tmp_path, files, mode, HOST._replace(libraries=libraries)).text
        except Refusal as refusal:
            assert refusal.message.where.file == "corpus.py"
            return
        defined = {getattr(node, "name", None) for node in ast.walk(ast.parse(text))}
        kinds = (ast.FunctionDef, ast.ClassDef)
        assert defined >= {node.name for node in ast.parse(path.read_bytes()).body if isinstance(node, kinds)}
