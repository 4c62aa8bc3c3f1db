"""A program with a `Kernel`: what its file holds and does, and what the commands say of it."""

import shutil
import subprocess
import sys

import pytest

from tool_tests.workspace import Workspace

needs_gxx = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("g++"), reason="it takes g++")

PROGRAM = """\
'''Sums.'''
from __future__ import annotations; import sys
from contestkit import Kernel
from library import Sums

kernel, sums = Kernel(), Sums([1] * 50_000)
total, count = kernel.bind(sums.total, int), int(input())
for index in range(2):
    sums.values[index] += 100
    print(total(count), sums.calls)
print(kernel.backend, file=sys.stderr)
"""
LIBRARY = """\
class Sums:
    def __init__(self, values):
        self.values, self.calls = values, []

    def total(self, count):
        self.calls.append(self.values[count])
        return sum(self.values[:count])
"""
ANSWER = "105 [1]\n205 [1, 1]\n"


def furnished(here):
    here.write("main.py", PROGRAM)
    here.write("library.py", LIBRARY)
    here.write("pyproject.toml", '[tool.judgepack]\njudge = "atcoder"\n')
    here.sample("5\n", ANSWER)
    return here


@pytest.fixture
def project(here):
    return furnished(here)


@pytest.fixture(scope="module")
def compiled_once(tmp_path_factory):
    """A judge's folder after the compile step. The file has been through a browser's form."""
    here = furnished(Workspace(tmp_path_factory.mktemp("kernel")))
    here.run("main.py", "--no-verify", "-o", "out.py")
    folder = tmp_path_factory.mktemp("judge")
    (folder / "Main.py").write_bytes(("\ufeff" + here.read("out.py").replace("\n", " \r\n")).encode())
    assert on_the_judge(folder, "ONLINE_JUDGE", given="") == ("", "")
    here.close()
    return folder


@pytest.fixture
def judge(compiled_once, tmp_path):
    return shutil.copytree(compiled_once, tmp_path / "judge")


def on_the_judge(folder, *words, given="5\n", **options):
    command = [sys.executable, "-I", "Main.py", *words]
    done = subprocess.run(
        command, cwd=folder, input=given, capture_output=True, text=True, check=True, **options
    )
    return done.stdout, done.stderr


@pytest.mark.slow
@needs_gxx
def test_machine_code_sees_every_change_even_if_it_was_copied_without_its_mode(judge):
    for _ in range(2):
        output, log = on_the_judge(judge)
        assert output == ANSWER and log.startswith("native, ")
        next(judge.glob("kernel-*")).chmod(0o644)


@pytest.mark.slow
@needs_gxx
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: data[:9000] + b"?" * 9 + data[9009:],
    ],
    ids=["cut", "empty", "changed"],
)
def test_a_damaged_build_is_not_started(judge, damage):
    built = next(judge.glob("kernel-*"))
    built.write_bytes(damage(built.read_bytes()))
    output, log = on_the_judge(judge)
    assert output == ANSWER and "is damaged" in log and "python (" in log


@pytest.mark.slow
@needs_gxx
def test_a_file_that_was_edited_after_the_build_runs_as_edited(judge):
    file = judge / "Main.py"
    file.write_bytes(file.read_bytes().replace(b"+= 100", b"+= 200"))
    assert "has been edited" in on_the_judge(judge, "ONLINE_JUDGE")[1]
    assert on_the_judge(judge)[0] == "205 [1]\n405 [1, 1]\n"


def test_without_a_compiler_the_file_answers_in_python(project):
    project.run("main.py", "--no-verify", "-o", "Main.py")
    assert "runs as plain Python" in on_the_judge(project.root, "ONLINE_JUDGE", env={"PATH": "none"})[1]
    assert on_the_judge(project.root)[0] == ANSWER
    crash = subprocess.run([sys.executable, "Main.py"], cwd=project.root, input=b"50000", capture_output=True)
    assert 'library.py", line 6, in total' in project.run("trace", stdin=crash.stderr.decode()).stdout


@pytest.mark.slow
@needs_gxx
def test_the_commands_run_the_machine_code_and_compare_it(project):
    project.write("main.py", PROGRAM + "if count == 6: print(kernel.native)\nsums.values[count * 5000]\n")
    project.sample("6\n", "106 [1]\n206 [1, 1]\nTrue\n", "test/2")
    project.sample("10\n", "", "test/3")
    said = " ".join(project.run("test", "main.py", "--compare-kernel", status=1).said.split())
    assert "1: the kernel agrees with Python" in said and "2 of 3 accepted" in said
    assert "2: the kernel differs from Python in line 3: 'True', where Python prints 'False'" in said
    assert 'File "main.py", line 13 IndexError' in said and "judgepack's" not in said


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import re; re.match('', '')", "main.py:12: `re.match` cannot be compiled"),
        ("import scipy", "main.py:12"),
        ("try: import scipy\nexcept ImportError: print(0)", "the judge has `scipy`"),
        ("import theirs", "main.py:12: `theirs` is not part of the program"),
    ],
)
def test_what_cannot_be_compiled_is_named_and_the_file_is_plain(project, line, cause):
    project.write("main.py", f"{PROGRAM}{line}\n")
    said = project.run("main.py", "--external", "theirs", "--no-verify", "-o", "out.py").said
    assert "the kernel runs as plain Python" in said and cause in said
    assert "g++" not in project.read("out.py")


def test_cpp_that_does_not_fit_is_left_out(project):
    project.write("pyproject.toml", "[tool.judgepack.judges.atcoder]\nsize_limit = 20000")
    said = project.run("main.py", "--judge", "atcoder", "--no-verify", "-o", "out.py").said
    assert "which is too many" in said and "g++" not in project.read("out.py")


def test_a_judge_without_a_compile_step_gets_plain_python(project):
    said = project.run("main.py", "--judge", "codeforces", "-o", "out.py").said
    assert "a `Kernel` runs as plain Python there" in said and "passed 1" in said
    assert len(project.read("out.py")) < 3000
    assert (
        "no machine code"
        in project.run("test", "main.py", "--judge", "boj", "--compare-kernel", status=1).said
    )


@pytest.mark.parametrize("judge_name", ["atcoder-pypy", "atcoder-2023"])
def test_each_of_atcoders_pythons_gets_the_cpp(project, judge_name):
    project.run("main.py", "--judge", judge_name, "--minify", "all", "--no-verify", "-o", "Main.py")
    assert "int main(" in project.read("Main.py") and on_the_judge(project.root)[0] == ANSWER


@pytest.mark.parametrize(("extra", "options"), [("", []), ("", ["--no-shake"]), ("eval(input())", [])])
def test_a_program_that_makes_no_kernel_carries_no_cpp(here, extra, options):
    here.write(
        "main.py", f"from contestkit import Grid, Vectors\n{extra}\nprint(Vectors(Grid(2, 2)).pack(1))"
    )
    said = here.run("main.py", "--judge", "atcoder", *options, "--no-verify", "-o", "out.py").said
    assert "g++" not in here.read("out.py") and "plain Python" not in said
