"""The limits of docs/commands.md, through the command line, under a cap on memory and CPU time."""

import sys

import pytest

from judgepack.bundler.resolve.loader import MAX_MODULES
from judgepack.host.files import LARGEST_DATA, MIB
from judgepack.snapshot import LARGEST_SOURCE
from tool_tests.workspace import DOUBLE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")


def cap(memory=1024 * MIB):
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def refusal(here, *words):
    here.write("out.py", "old")
    said = here.run(*words, "-o", "out.py", status=1, preexec_fn=cap).said
    assert here.read("out.py") == "old"
    assert "Traceback" not in said
    return said


def grow(path, size):
    with path.open("ab") as file:
        file.truncate(size)


@pytest.mark.parametrize("size", [LARGEST_SOURCE + 1, 4096 * MIB])
@pytest.mark.parametrize("name", ["main.py", "lib.py"])
def test_a_source_file(here, name, size):
    here.write("main.py", "import lib")
    grow(here.write(name), size)
    assert f"{name}:1: the file is larger than 16 MiB" in refusal(here, "main.py")


@pytest.mark.slow
def test_modules(here):
    names = [f"m{number}" for number in range(MAX_MODULES)]
    for name in names:
        here.write(f"{name}.py")
    here.write("main.py", "".join(f"import {name}\n" for name in names))
    assert "more than 20,000 modules" in refusal(here, "main.py")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = " + "(" * 201 + ")" * 201, "too many nested parentheses"),
        ("".join(" " * depth + "if x:\n" for depth in range(101)) + " " * 101 + "pass", "too many levels"),
        ("x = 1" + " + x" * 200_000, "nested too deeply"),
        ("x = " + "-" * 200_000 + "x", "nested too deeply"),
    ],
    ids=["brackets", "blocks", "sum", "signs"],
)
def test_nesting(here, source, cause):
    here.write("main.py", source)
    assert cause in refusal(here, "main.py")


@pytest.mark.parametrize(("name", "limit"), [("test/1.in", 64), ("test/1.out", 64), ("judgepack.toml", 1)])
def test_samples_and_configuration(here, name, limit):
    here.write("main.py", DOUBLE)
    here.sample("1", "2")
    grow(here.write(name), 4096 * MIB)
    assert f"{name} is larger than {limit} MiB" in refusal(here, "main.py")


@pytest.mark.slow
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_output(here, stream):
    here.write("main.py", f"import sys\nwhile True: sys.{stream}.write('x' * 65536)")
    here.write("judgepack.toml", "time_limit = 60")
    here.sample("", "")
    assert "OLE on 1 (stopped after printing 64 MiB)" in refusal(here, "main.py")


def test_the_most_lines_that_may_be_printed_are_compared(here):
    here.write("main.py", f"for _ in range(64): print('10\\n' * {LARGEST_DATA // 200}, end='')")
    here.write("judgepack.toml", "time_limit = 60")
    here.sample("", "10\n11\n")
    assert "line 2 expected 11 got 10" in refusal(here, "main.py")


def test_what_python_compiles_is_within_the_limits(here):
    for number in range(100):
        here.write(f"m{number}.py", f"from m{number + 1} import X as Y\nX = Y + 1")
    table = ", ".join(["123456"] * 130_000)
    here.write("m100.py", f"def f(x): return {' + '.join(['x'] * 2000)}\nX = f(1) + len([{table}])")
    here.write("main.py", "from m0 import X\nprint(X)")
    here.sample("", "132100")
    assert "passed 1" in here.run("main.py", "-o", "out.py", preexec_fn=cap).said


@pytest.mark.slow
def test_a_megabyte_of_the_densest_table_is_within_the_limits(here):
    here.write("table.py", f"X = [{'-1,' * 333_000}]")
    here.write("main.py", "from table import X\nprint(len(X))")
    assert here.run("main.py", preexec_fn=cap).stdout.count("-1") == 333_000


def test_an_ordinary_build_needs_no_large_stack(here):
    here.write("main.py", DOUBLE)
    assert here.run("main.py", preexec_fn=lambda: cap(200 * MIB)).stdout == DOUBLE
