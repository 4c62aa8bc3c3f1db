import os
import shutil
import subprocess
import sys

import pytest

from judgepack.compiler.pipeline import translate
from judgepack.host.roots import SHIPPED
from judgepack.translation import source_of


def run(command, folder, given):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    environment |= {"PYTHONUTF8": "1", "PYTHONPATH": str(SHIPPED.parent)}
    environment |= {"ASAN_OPTIONS": "detect_leaks=0:detect_stack_use_after_return=0"}
    return subprocess.run(command, cwd=folder, input=given, env=environment, capture_output=True, timeout=900)


@pytest.fixture
def compiled(tmp_path):
    """Compiles a C++ text, and returns the command that runs it. JUDGEPACK_CXXFLAGS adds flags."""
    compiler = shutil.which(os.environ.get("CXX", "g++"))
    if not compiler:
        pytest.skip("needs g++")

    def compiled(text, *flags):
        (tmp_path / "Main.cpp").write_text(text, encoding="utf-8")
        flags = ["-std=gnu++17", *flags, *os.environ.get("JUDGEPACK_CXXFLAGS", "").split()]
        made = run([compiler, *flags, "Main.cpp", "-o", "Main"], tmp_path, b"")
        assert made.returncode == 0, made.stderr.decode()[:3000]
        return [tmp_path / "Main"]

    return compiled


@pytest.fixture
def execute(tmp_path, compiled):
    """Builds the files, of which `main.py` is the entry, and runs the C++."""

    def execute(files, given=b"", flags=()):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return run(compiled(translate(source_of(tmp_path / "main.py")), *flags), tmp_path, given)

    return execute


@pytest.fixture
def agrees(tmp_path, execute):
    """Checks that the C++ prints what this Python prints, and ends as it does."""
    if sys.version_info[:2] != (3, 13) or sys.implementation.name != "cpython":
        pytest.skip("the reference is CPython 3.13")

    def agrees(files, given=b"", flags=()):
        got = execute(files, given, flags)
        expected = run([sys.executable, "-X", "int_max_str_digits=0", "main.py"], tmp_path, given)
        assert expected.stdout, expected.stderr.decode()
        assert got.stdout.splitlines() == expected.stdout.splitlines(), got.stderr.decode()[-2000:]
        assert (got.returncode, got.stdout) == (expected.returncode, expected.stdout)

    return agrees
