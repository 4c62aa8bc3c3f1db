"""Where the time goes: after a TLE, with --profile, in `stress` and in `time`."""

import re
import shutil

import pytest

from tool_tests.workspace import DOUBLE

needs_pypy = pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
needs_cpp = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")]
LIBRARY = """\
"A docstring must stay first."
from __future__ import annotations
def count(items):
    total = 0
    while items:
        for step in range(3):
            total += step
        total += -1 in items
        total += 1
    return total
"""
SOLUTION = "from lib import count\nprint(count(list(range(int(input())))))\n"


def hottest(said):
    return re.search(r"where the time goes.*?: \d+% (\S+?:\d+)", said)[1]


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["--no-shake"],
        ["--minify", "all"],
        pytest.param(["--judge", "library-checker-pypy"], marks=needs_pypy),
        pytest.param(["--judge", "atcoder-cpp"], marks=needs_cpp),
    ],
    ids=" ".join,
)
def test_a_tle_names_the_users_line(here, words):
    here.write("lib.py", LIBRARY)
    here.write("main.py", SOLUTION)
    here.write("judgepack.toml", "time_limit = 1")
    here.sample("100000", "0")
    said = here.run("test", *words, status=1).said
    assert hottest(said) == "lib.py:8" and "total += -1 in items" in said
    assert ("called from main.py:2" in said) != ("atcoder-cpp" in words)
    assert re.search(r" time main.py --sample 1\b", said)


def test_a_build_names_a_wait_in_a_thread_and_the_rest_of_a_line_after_a_call(here):
    code = "import threading, time\ndef pause():\n    return 60\ndef main():\n    time.sleep(pause())\n"
    here.write("main.py", code + "threading.Thread(target=main).start()")
    here.write("judgepack.toml", "time_limit = 1")
    here.sample("", "")
    assert hottest(here.run("main.py", status=1).said) == "main.py:5"


def test_profile_shows_the_slowest_run_and_leaves_its_verdict(here):
    here.write("main.py", "import time\nn = int(input())\ntime.sleep(n / 2)\nprint(sorted(vars())[-2:])")
    here.sample("0", "['n', 'time']")
    here.sample("1", "['n', 'time']", "test/slow")
    said = here.run("test", "--profile").said
    assert "2 of 2 accepted" in said and "run of slow" in said and hottest(said) == "main.py:3"


def test_stress_shows_its_slowest_and_largest_run(here):
    code = "import time\nn = int(input())\ntime.sleep(2 * (n == 1))\nx = b'x' * (n == 2) * 2**27\n"
    here.write("main.py", code + "time.sleep(0.1)")
    here.write("gen.py", "import sys\nprint(sys.argv[1])")
    said = here.run("stress", "--count", "3", "--profile").said
    assert re.search(r"slowest [\d.]+ s of 10 s, on seed 1 largest \d{3} MiB of 1024 MiB, on seed 2", said)
    assert hottest(said) == "main.py:3"


def test_time_runs_the_largest_input_on_each_language_of_the_judge(here):
    judges = "[tool.judgepack.judges.j]\nbase = 'plain'\n[tool.judgepack.judges.j-pypy]\nbase = 'plain'\n"
    slow = "run = 'python Main.py slow'\n[tool.judgepack.judges.j-cpp]\nbase = 'boj-cpp'"
    here.write("pyproject.toml", judges + slow)
    here.write("main.py", f"import sys, time\ntime.sleep(eval('2') * len(sys.argv[1:]))\n{DOUBLE}")
    here.sample("1", "2")
    here.sample("1000", "2000", "test/large")
    rows = here.run("time", "--judge", "j-pypy").stdout.splitlines()
    assert [row.split()[:2] for row in rows[1:4]] == [["j", "AC"], ["j-pypy", "AC"], ["j-cpp", "cannot"]]
    assert rows[0].startswith("large:") and rows[4] == "The fastest is j."
    here.sample("1", "3")
    assert "fastest" not in here.run("time", "--judge", "j", "--sample", "1", status=1).said


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("while -1 not in items:\n    if items:\n        continue", 4),
        ("print(sum(sum(items) for _ in forever()))", 4),
    ],
)
def test_a_loops_test_and_a_generators_consumer_bear_their_own_time(here, code, line):
    here.write("main.py", f"def forever():\n    while True: yield\nitems = list(range(10**5))\n{code}")
    here.write("judgepack.toml", "time_limit = 0.5")
    here.sample("", "")
    said = here.run("test", status=1).said
    assert hottest(said) == f"main.py:{line}" and "(stopped after" in said
