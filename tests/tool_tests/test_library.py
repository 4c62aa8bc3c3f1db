"""A library's tests: PROBLEM comments, local archives, and what is run again."""

import hashlib
import json
import re
import sys

import pytest

from tool_tests.workspace import posix_only, saving

URL = "https://judge.yosupo.jp/problem/twice"
AOJ = "https://onlinejudge.u-aizu.ac.jp/courses/library/3/DSL/2/DSL_2_A"
MATHS = "def twice(n):\n    return 2 * n\n\ndef thrice(n):\n    return 3 * n\n"
INFO = "timelimit = 7.5\n[[tests]]\nname = 'random.cpp'\nnumber = 2\n"


def library(here, url=URL, settings='problems = ["archive"]\npaths = ["."]'):
    here.write("pyproject.toml", f"[tool.judgepack]\n{settings}\n")
    here.write("maths.py", MATHS)
    write_test(here, "twice", url)


def write_test(here, function, url=URL, more=""):
    code = f"from maths import {function}\nprint({function}(int(input())))\n"
    here.write(f"tests/{function}.test.py", f"# verification-helper: PROBLEM {url}\n{more}\n{code}")


def clone(here, name="twice", factor=2, root="archive"):
    here.write(f"{root}/generate.py")
    here.write(f"{root}/math/{name}/info.toml", INFO)
    for number in range(2):
        here.write(f"{root}/math/{name}/in/random_0{number}.in", f"{number + 1}\n")
        here.write(f"{root}/math/{name}/out/random_0{number}.out", f"{factor * (number + 1)}\n")


def md5(url):
    return hashlib.md5(url.encode()).hexdigest()


def test_the_comment_finds_cases_and_limit_and_own_samples_are_run_too(here):
    library(here, settings='problems = ["archive"]\npaths = ["."]\ntime_limit = 60')
    clone(here)
    assert "2 of 2 accepted, within 7.5 s" in here.run("test", "tests/twice.test.py").said
    here.sample("5", "11", "tests/test/twice/mine")
    assert "2 of 3 accepted" in here.run("test", "tests/twice.test.py", status=1).said
    assert "1 of 1 accepted" in here.run("test", "tests/twice.test.py", "--sample", "random_01").said


@posix_only
def test_the_problems_checker_decides_and_without_it_nothing_does(here):
    library(here)
    clone(here, factor=9)
    here.write("archive/math/twice/checker.cpp")
    assert "1 unjudged" in here.run("test", "tests", status=1).said
    code = "import sys\ngiven, got, wanted = (int(open(name).read()) for name in sys.argv[1:])\n"
    checker = here.write("archive/math/twice/checker", f"#!{sys.executable}\n{code}exit(got != 2 * given)")
    checker.chmod(0o755)
    assert "1 passed" in here.run("test", "tests").said
    here.write("maths.py", "def twice(n):\n    return 9 * n")
    assert "1 failed" in here.run("test", "tests", status=1).said


@pytest.mark.parametrize("missing", ["in/random_01.in", "out/random_01.out"])
def test_half_generated_cases_leave_a_test_unjudged(here, missing):
    library(here)
    clone(here)
    (here.root / "archive/math/twice" / missing).unlink()
    for word in ("tests", "tests/twice.test.py"):
        said = here.run("test", word, status=1).said
        assert "unjudged" in said and re.search(r"archive.generate.py'? -p twice", said)
        assert not re.search(r"\b(RE|AC|passed|failed)\b", said)


def test_the_message_has_the_commands_for_all_that_is_missing(here):
    library(here)
    write_test(here, "thrice", URL.replace("twice", "thrice"))
    here.write("tests/aoj.py", f"# competitive-verifier: PROBLEM {AOJ}\nimport absent")
    said = here.run("test", ".", status=1).said
    assert said.count("git clone https://github.com/yosupo06/library-checker-problems archive") == 1
    assert "-p thrice twice" in said and "3 programs: 3 unjudged" in said
    folder = re.search(rf"oj download --system -d '?(\S+?)'? {AOJ}", said)[1]
    here.sample("", "", f"{folder}/1")
    assert "1 failed, 2 unjudged" in here.run("test", ".", status=1).said


@pytest.mark.parametrize(
    ("folder", "key", "named"),
    [
        (".verify-helper/cache", AOJ, ""),
        ("elsewhere/cache", AOJ, "elsewhere/cache"),
        (
            ".competitive-verifier/cache/problems",
            "http://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=DSL_2_A",
            "",
        ),
    ],
)
def test_the_verifiers_caches_are_read_and_their_root_is_an_import_root(here, folder, key, named):
    library(here, AOJ, f'problems = ["{named}"]\npaths = ["."]' if named else "")
    here.sample("4", "8", f"{folder}/{md5(key)}/test/1")
    assert "1 passed" in here.run("test", "tests").said


def test_cached_cases_without_their_checker_say_so(here):
    library(here, settings="")
    here.sample("4", "8", f".verify-helper/cache/{md5(URL)}/test/1")
    assert "no archive has its problem's checker" in here.run("test", "tests").said
    clone(here, root=".competitive-verifier/cache/library-checker-problems")
    assert "checker" not in here.run("test", "tests").said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_error_and_ignore_are_obeyed_however_the_file_is_saved(here, encoding):
    library(here)
    clone(here, factor=2.0001)
    here.run("test", "tests", status=1)
    write_test(here, "twice", more="#verify-helper:  ERROR 1e-3  ")
    write_test(here, "thrice", more="# competitive-verifier: IGNORE")
    for file in (here.root / "tests").glob("*.py"):
        file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
    assert "2 programs: 1 passed, 1 skipped" in here.run("test", "tests").said
    write_test(here, "twice", more="# verification-helper: ERROR small")
    assert "twice.test.py:2: ERROR must be followed by a number" in here.run("test", "tests", status=1).said


def test_only_what_a_change_can_reach_runs_again(here):
    def rerun(status=0):
        lines = here.run("test", "tests", status=status).stdout.splitlines()
        return sorted(
            re.search(r"(\w+)\.test", line)[1] for line in lines if re.search(r"of 7.5.*\d\)$", line)
        )

    library(here)
    write_test(here, "thrice", URL.replace("twice", "thrice"))
    clone(here)
    clone(here, "thrice", 3)
    assert (rerun(), rerun()) == (["thrice", "twice"], [])
    here.write("maths.py", MATHS.replace("3 * n", "n + n + n"))
    assert rerun() == ["thrice"]
    here.write("archive/math/twice/out/random_01.out", "5\n")
    assert rerun(status=1) == rerun(status=1) == ["twice"]


@posix_only
def test_a_watch_on_a_library_tests_what_a_saved_module_reaches(here):
    library(here)
    clone(here)
    after = saving(here, here.start("test", "tests", "--watch"))
    assert "failed: tests" in after("maths.py", "def twice(n):\n    return n")
    assert "2 programs: 1 passed, 1 failed" in after("tests/new.test.py", "assert 1")
    assert "1 only ran" in after("tests/test/x.in", "1")


def test_the_page_says_which_problems_verify_each_module(here):
    library(here)
    clone(here)
    here.write("kit/__init__.py", "from kit.used import f\nfrom kit.idle import g")
    here.write("kit/used.py", "def f(n):\n    return n")
    here.write("kit/idle.py", "def g(n):\n    return n")
    here.write("kit/waiting.py", "def h():\n    pass")
    here.write("tests/f.test.py", f"# verification-helper: PROBLEM {URL}\nfrom kit import f\nprint(f(1))")
    here.write("tests/h.test.py", f"# verification-helper: PROBLEM {AOJ}\nfrom kit.waiting import h\nh()")
    here.run("test", "tests", "-o", "results.html", status=1)
    page = here.read("results.html")
    data = json.loads(re.search(r'id="data">(.*?)</script>', page)[1])
    urls = [test["url"] for test in data["tests"]]
    assert {name: (state, [urls[at] for at in tests]) for name, state, tests in data["modules"]} == {
        "maths.py": ("verified", [URL]),
        "kit/used.py": ("failing", [URL]),
        "kit/waiting.py": ("unjudged", [AOJ]),
        "kit/idle.py": ("untested", []),
    }
    assert here.base.name not in page


def test_inputs_and_outputs_may_lie_in_two_folders(here):
    here.write("main.py", "print(input())")
    here.write("cases/in/a.in", "1")
    here.write("cases/out/a.out", "2")
    for folder in ("cases", "cases/in"):
        here.write("judgepack.toml", f'samples = "{folder}"')
        said = here.run("test", status=1).said
        assert "WA a" in said and "Passed over" not in said


def test_a_test_that_is_too_slow_is_explained_in_one_piece(here):
    library(here)
    clone(here)
    write_test(here, "twice", more="# competitive-verifier: TLE 1\nwhile True: pass")
    said = here.run("test", "tests", status=1).said
    assert said.count("where the time goes") == 1 and "twice.test.py:3" in said and "random_01" not in said


def test_a_comment_without_an_address_stops_no_build(here):
    library(here, "TODO")
    here.run("tests/twice.test.py")
    assert "followed by an address" in here.run("test", "tests", status=1).said


@pytest.mark.parametrize(
    ("code", "state"),
    [
        ("import threading\ndef main():\n    assert 0\nthreading.Thread(target=main).start()", "failed"),
        ("'>>> 1\\n2'\nimport doctest\ndoctest.testmod()", "failed"),
        ("print(1)", "only ran"),
        (f"# verification-helper PROBLEM: {URL}\nassert 1", "unjudged"),
        ("from maths import twice\nassert twice(1) == 2", "passed"),
    ],
)
def test_a_test_without_input_passes_only_by_checks_of_its_own(here, code, state):
    here.write(".verify-helper/config.toml")
    here.write("maths.py", MATHS)
    here.write("tests/tools/a.test.py", code)
    assert f"1 program: 1 {state}" in here.run("test", "tests", status=None).said


def states_on_the_page(here, status):
    said = here.run("test", ".", "-o", "results.html", status=status).said
    data = json.loads(re.search(r'id="data">(.*?)</script>', here.read("results.html"))[1])
    return said, {name: state for name, state, _ in data["modules"]}


def test_its_own_samples_verify_nothing_for_a_test_whose_cases_are_missing(here):
    library(here)
    here.write("archive/generate.py", "def main(): pass")
    here.sample("1", "2", "tests/test/twice/1")
    said, states = states_on_the_page(here, 0)
    assert "1 passed only samples" in said and "-p twice" in said and states == {"maths.py": "unjudged"}
    here.write("maths.py", "def twice(:")
    assert states_on_the_page(here, 1)[1] == {"maths.py": "failing"}


@pytest.mark.parametrize("words", [["test", "."], ["a.test.py"]])
def test_a_failure_under_v_outdates_the_pass(here, words):
    data = here.write("data.txt", "1")
    here.write("a.test.py", f"print(open({str(data)!a}).read())")
    here.sample("", "1", "test/a/1")
    here.run(*words)
    data.write_text("2")
    assert "unchanged" in here.run(*words).said
    here.run(*words, "-v", status=1)
    here.run(*words, status=1)
