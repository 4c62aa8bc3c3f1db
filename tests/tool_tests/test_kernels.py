"""What the commands say of a program with a `Kernel`, and what its bundle holds."""

import shutil
from importlib.util import find_spec

import pytest

needs_numba = pytest.mark.skipif(
    not (find_spec("numba") and shutil.which("gcc")), reason="it takes Numba and gcc"
)

PROGRAM = """\
import sys
from contestkit import Kernel
from library import Walk

kernel = Kernel(unchecked="overflow")
walk = Walk([] if kernel.building else [(1, int(input()))])
run = kernel.bind(walk.run, int)
if not kernel.building:
    print(run(4))
    print("Score = 1", file=sys.stderr)
"""
LIBRARY = """\
from __future__ import annotations

Edge = tuple[int, int]


class Walk:
    def __init__(self, edges):
        self.edges: list[Edge] = edges

    def run(self, count):
        total = sum(cost * count for end, cost in self.edges)
        scaled = self.edges[total % 2]
        return total
"""
SETTINGS = 'judge = "atcoder"\nminify = "all"\ngenerator = "python -c \\"print(5)\\""\n'
pytestmark = pytest.mark.slow


@pytest.fixture
def project(here):
    here.write("main.py", PROGRAM)
    here.write("library.py", LIBRARY)
    here.write("judgepack.toml", SETTINGS)
    here.sample("5\n", "20\n")
    return here


@needs_numba
def test_a_bundle_is_shaken_and_keeps_the_annotations_of_its_kernel(project):
    assert "kernel" not in project.run("main.py", "-o", "out.py").stderr.replace("contestkit/kernel", "")
    text = project.read("out.py")
    assert not [
        word for word in ("class Grid", "class Layout", "shuffle_vector", "def anneal") if word in text
    ]
    assert "agrees with Python in each call (1)" in project.run("test", "main.py", "--compare-kernel").stdout


@needs_numba
def test_each_command_names_the_lines_that_keep_a_kernel_from_running(project):
    project.write(
        "library.py",
        LIBRARY.replace("        return", "        hex(total)\n        f'{count}'\n        return"),
    )
    for words in ["main.py"], ["main.py"], ["test", "main.py"], ["bench", "main.py", "--seeds", "0-1"]:
        said = project.run(*words).stderr
        assert said.count("warning: the kernel runs as plain Python: 2 obstacles") == 1
        assert 'library.py", line 13, in run\n    hex(total)\n' in said and 'library.py", line 14' in said
        assert ("without its kernel" in said) == (words == ["main.py"])
    assert "runs as plain Python" in project.run("test", "main.py", "--compare-kernel", status=1).stdout


@needs_numba
def test_an_error_in_a_kernel_is_traced_to_its_line(project):
    project.write("library.py", LIBRARY.replace("total % 2", "total"))
    said = project.run("test", "main.py", status=1).stdout
    assert 'library.py", line 12, in run' in said and "IndexError: list index out of range" in said


@needs_numba
def test_comparing_fails_where_the_two_differ(project):
    project.sample(f"{2**62}\n", f"{2**64}\n")
    said = project.run("test", "main.py", "--compare-kernel", status=1).stdout
    assert f"differs from Python in call 1: the result is {2**64} in Python, and 0 in the kernel" in " ".join(
        said.split()
    )


@pytest.mark.parametrize("extra", ["", "import pickle; pickle.dumps(1)", "import json; json.dumps(1)"])
def test_a_program_that_names_no_kernel_carries_no_compiler(here, extra):
    here.write(
        "main.py", f"from contestkit import Grid, Vectors\n{extra}\nprint(Vectors(Grid(2, 2)).pack(1))"
    )
    here.sample("", "1\n")
    assert "passed" in here.run("main.py", "-o", "out.py").stderr
    assert "llvmlite" not in here.read("out.py") and len(here.read("out.py")) < 100_000


@needs_numba
def test_obstacles_are_named_before_there_is_a_sample(here):
    here.write("main.py", PROGRAM)
    here.write("library.py", LIBRARY.replace("return total", "print(total)"))
    assert "`print` cannot be compiled" in here.run("main.py", "--judge", "atcoder").said


@needs_numba
def test_a_kernels_overflow_is_not_blamed_on_the_bundler(project):
    project.write(
        "main.py",
        LIBRARY + PROGRAM.replace("from library import Walk", "").replace('unchecked="overflow"', ""),
    )
    project.sample(f"{2**62}\n", f"{2**64}\n")
    said = project.run("test", "main.py", status=1).said
    assert "OverflowError" in said and "judgepack's" not in said and "plain Python" not in said


@pytest.mark.parametrize("mode", ["none", "all"])
def test_for_a_judge_without_numba_a_kernel_is_plain_python_and_small(project, mode):
    said = project.run("main.py", "--judge", "codeforces", "--minify", mode, "-o", "out.py").said
    assert "Codeforces has no Numba" in said and "passed 1" in said
    assert len(project.read("out.py")) < 15_000


def test_even_whole_a_kernels_compiler_leaves_room_on_atcoder(project):
    project.run("main.py", "--no-shake", "--no-verify", "-o", "out.py")
    assert "def write_module" in project.read("out.py") and len(project.read("out.py")) < 490_000


def test_a_compiler_that_does_not_fit_is_left_out_with_a_warning(project):
    project.write("main.py", f"{PROGRAM}TABLE = {list(range(50_000))}\n")
    said = project.run("main.py", "--minify", "none", "--no-verify", "-o", "out.py").said
    assert "the `Kernel` is plain Python" in said and "def write_module" not in project.read("out.py")


@pytest.mark.parametrize("options", [[], ["--no-shake"]])
def test_a_compile_step_and_the_tests_give_one_reason_for_a_missing_compiler(project, options):
    project.write("pyproject.toml", "[tool.judgepack.judges.atcoder]\nlibraries = []")
    said = project.run("test", "main.py", *options).said
    assert said.count("warning: the kernel runs as plain Python") == 1
    assert "this bundle has no compiler" in said


def test_a_build_does_not_offer_to_leave_the_library_out(project):
    said = project.run("main.py", "--no-verify", "-o", "out.py").said
    assert "contestkit/_compiler/" in said
    assert "--external" not in said
