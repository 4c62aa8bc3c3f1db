"""What `test` and a build show of a run, and the ways out that they name."""

import re

import pytest

from tool_tests.workspace import DOUBLE

JUDGE = """\
    import sys
    for number in range(int(open(sys.argv[1]).read())):
        print(number, flush=True)
        if input() != f"! {number}":
            sys.exit("wrong")
    print(-1)
"""
ECHO = "while (number := int(input())) >= 0:\n    print('!', number % LIMIT, flush=True)\n"


def test_output_before_a_crash_or_a_timeout_is_shown(here):
    here.sample("1", "2")
    here.write("main.py", "print('got', 6 * 7)\n[][0]")
    assert "output so far: got 42 standard error: Traceback" in here.run("test", status=1).said
    assert "output so far: got 42" in here.run("main.py", status=1).said
    here.write("main.py", "import time\nprint('got', 6 * 7, flush=True)\ntime.sleep(99)")
    here.write("judgepack.toml", "time_limit = 0.3")
    assert "output so far: got 42" in here.run("test", status=1).said


def test_standard_error_of_every_run_is_shown_on_request(here):
    here.write(
        "main.py", "import sys\nn = int(input())\nprint('\\x1b[2J', n, 'seen', file=sys.stderr)\nprint(0)"
    )
    for number in range(11):
        here.sample(str(number), str(number), f"test/{number}")
    assert here.run("test", status=1).said.count("seen") == 8
    said = here.run("test", "--stderr", status=1).said
    assert all(f"\\x1b[2J {number} seen" in said for number in range(11))


def test_a_dialogue_is_shown_when_it_fails_or_on_request(here):
    here.write("judge.py", JUDGE)
    here.write("test/1.in", "3")
    here.write("main.py", "LIMIT = 9\n" + ECHO)
    assert "dialogue" not in here.run("test", "--interactor", "judge.py").said
    assert (
        "< 0 > ! 0 < 1 > ! 1 < 2 > ! 2 < -1"
        in here.run("test", "--interactor", "judge.py", "--dialogue").said
    )
    assert "passed 1" in here.run("main.py", "--interactor", "judge.py").said
    here.write("main.py", "LIMIT = 2\n" + ECHO)
    assert "< 1 > ! 1 < 2 > ! 0" in here.run("test", "--interactor", "judge.py", status=1).said


@pytest.mark.parametrize("limit, runs, status", [(9999, 2, 0), (900, 1, 1)])
def test_a_long_dialogue_is_timed_without_listening_in_unless_it_is_wrong(here, limit, runs, status):
    here.write("judge.py", JUDGE)
    here.write("test/1.in", "1000")
    here.write("judgepack.toml", 'interactor = "judge.py {input}"\ntime_limit = 60')
    counting = f"import os\nos.write(os.open({str(here.base / 'runs')!a}, os.O_WRONLY | os.O_APPEND), b'x')\n"
    (here.base / "runs").touch()
    here.write("main.py", f"{counting}LIMIT = {limit}\n{ECHO}")
    said = here.run("test", "--dialogue", "--no-shake", status=status).said
    assert ("< 900 > ! 0" if status else "< 999 > ! 999 < -1") in said
    assert (here.base / "runs").read_text() == "x" * (runs + status)  # a failure gets a second opinion


@pytest.mark.parametrize(
    "code, expected, named, options",
    [
        ("print(1 / 3)", "0.3333333", "-e 1e-6", ["-e", "1e-6"]),
        ("print(2, 1)", "1 2", "--any-answer", ["--any-answer"]),
        ("print(2, 1)", "1 2", "--checker", ["--checker", "yes.py"]),
        ("print('? 1', flush=True)\ninput()\ninput()", "! 1", "--interactor", ["--interactor", "talk.py"]),
    ],
)
def test_a_withheld_file_comes_with_the_option_that_fits(here, code, expected, named, options):
    here.write("main.py", code)
    here.write("yes.py", "")
    here.write("talk.py", "input()\nprint('a\\nb')")
    here.sample("1", expected)
    said = here.run("main.py", status=1).said
    offered = {each for each in ("-e 1e-6", "--any-answer", "--interactor") if each in said}
    assert named in said and len(offered) == 1
    assert here.run("main.py", *options).stdout.startswith("print(")


def test_any_answer_never_calls_a_difference_passed_nor_lets_a_crash_through(here):
    here.write("judgepack.toml", "any_answer = true")
    here.sample("1", "2", "test/1")
    here.sample("2", "9", "test/2")
    here.write("main.py", DOUBLE)
    assert "passed 1 sample and only ran 1 sample" in here.run("main.py").said
    assert "1 of 2 accepted, 1 not judged" in here.run("test").said
    here.write("judgepack.toml", "")
    assert "WA on 2" in here.run("main.py", status=1).said
    for code in "print(1)\n[][0]", "input()":
        here.write("main.py", code)
        assert "--any-answer" not in here.run("main.py", status=1).said
        here.run("main.py", "--any-answer", status=1)


def test_a_folders_test_passes_over_no_program_with_samples_in_silence(here):
    for name in ("two_sum.py", "old/solve.py"):
        here.write(name, "import helper\nprint(1)")
    here.write("helper.py")
    here.write("old/gen.py")
    here.sample("", "2", "test/two_sum/1")
    here.sample("", "2", "old/test/1")
    said = here.run("test", ".", status=1).said
    assert "failed: two_sum.py" in said and re.findall(r"Passed over \S*?(\w+\.py)", said) == ["solve.py"]
    assert "solve.py" in here.run("test", "old", status=2).said


def test_a_librarys_tests_run_in_one_command_and_are_summed_up(here):
    here.write("pyproject.toml", '[tool.judgepack]\npaths = ["."]')
    here.write("maths.py", "def twice(n):\n    return 2 * n")
    here.write("tests/a.test.py", "from maths import twice\nassert twice(2) == 4")
    here.write("tests/deep/b.test.py", "from maths import twice\nprint(twice(int(input())))")
    here.sample("2", "4", "tests/deep/test/b/1")
    here.write("tests/deep/c.test.py", "print(input())")
    here.sample("2", "2", "tests/deep/test/c/1")
    here.write(".hidden/d.test.py", "1 / 0")
    assert "3 programs: 3 passed" in here.run("test", ".").said
    here.write("tests/a.test.py", "import absent")
    here.write("maths.py", "def twice(n):\n    return n")
    done = here.run("test", "tests", status=1)
    assert [line[-9:] for line in done.stdout.splitlines()[-2:]] == ["a.test.py", "b.test.py"]
    assert "1 passed, 2 failed (1 unchanged)" in done.said
    assert (
        "2 programs: 1 passed" in here.run("test", "tests/a.test.py", "tests/deep/c.test.py", status=1).said
    )
    here.write("z.py", "")
    here.write("d.py", "print(1)")
    here.sample("", "1", "test/d/1")
    assert "4 programs: 2 passed" in here.run("test", ".", status=1).said
    (here.root / "empty").mkdir()
    assert "no *.test.py" in here.run("test", "empty", status=2).said


def test_dropped_calls_are_shown_for_a_sample_that_fails(here):
    here.write(
        "debug.py", "import os, sys\ndef dbg(text):\n    os.getenv('MINE') and print(text, file=sys.stderr)"
    )
    here.write("main.py", "from debug import dbg\nn = int(input())\ndbg(f'{n=}')\nprint(2 * n)")
    here.write("judgepack.toml", 'drop = ["dbg"]\njudge = "boj"')
    here.env["MINE"] = "1"
    here.sample("2", "4")
    done = here.run("main.py")
    assert "dbg" not in done.stdout and "n=2" not in done.said
    here.sample("3", "7")
    assert "n=3" in here.run("main.py", status=1).said and "n=3" in here.run("test", status=1).said


def test_a_passing_run_that_fills_standard_error_is_warned_of_each_time(here):
    here.write(
        "main.py", "import sys\nfor _ in range(int(input())):\n    print(1, file=sys.stderr)\nprint(0)"
    )
    here.sample("5", "0")
    assert "warning" not in here.run("test").said
    here.sample("500", "0")
    for words in (["test"], ["main.py"], ["main.py"]):
        assert "passes, but writes 1,000 characters to standard error" in here.run(*words).said
