"""A C++ judge is a judge like any other. Most tests use a stand-in for g++, which takes seconds."""

import importlib.util
import json
import random
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from judgepack.companion.problem import Problem
from judgepack.config.judges import Judges
from judgepack.heading import heading
from judgepack.translation import source_of
from tool_tests.workspace import CHECKOUT, DOUBLE, posix_only, saving, x11

needs_gxx = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
BUILD = "main.py", "--judge", "library-checker-cpp", "-o", "Main.cpp"
pytestmark = posix_only


def stand_in(here, edit="", rejects="no file has this"):
    """A compiler whose executable is the Python in the file's heading, after a sed command. It fails if its
    arguments or its file match `rejects`. Returns a function that gives its command lines so far."""
    calls = here.base / "calls"
    calls.touch()
    code = f"""
        [ "$1" = --version ] && echo "g++ (a stand-in) 1.2.3" && exit
        echo "$*" >> "{calls}"
        if (echo "$*"; cat Main.cpp) | grep -qE -e '{rejects}'; then echo "error: 'x' is void"; exit 1; fi
        echo '#!{sys.executable}' > a.out
        sed -n '3,/^\\*\\/$/p' Main.cpp | sed '$d' | sed '{edit}' >> a.out
    """
    here.env["CXX"] = str(here.script("stand-in", code))
    return lambda: calls.read_text().splitlines()


@pytest.fixture
def double(here):
    here.write("main.py", DOUBLE)
    here.write("gen.py", "import sys; print(sys.argv[1])")
    here.sample("4\n", "8\n")
    here.env.pop("CXX", None)
    return here


@needs_gxx
def test_no_text_ends_the_heading_or_draws_a_warning():
    pieces = ["*", "/", "\\", "?", "??/", "\n", "\n", "\r", " ", "\t", "\0", "\f", "\x1a", "\x85", "a"]
    pieces += ["\u202e", "\u2066", "\u2028", "\u3000", "\ufeff", "\ud800", "한"]
    draw = random.Random(1)
    texts = ["".join(draw.choices(pieces, k=draw.randrange(12))) for _ in range(6000)]
    headings = [
        heading([one], {two: three, "b.py": ""}) for one, two, three in zip(*[iter(texts)] * 3, strict=True)
    ]
    for standard in ("-std=c++11", "-std=gnu++17"):  # with trigraphs, and without
        command = ["g++", standard, "-Wall", "-Wextra", "-E", "-P", "-x", "c++", "-"]
        done = subprocess.run(command, input="code\n".join([*headings, ""]).encode(), capture_output=True)
        assert (done.stderr, done.stdout.split()) == (b"", [b"code"] * len(headings))


def test_the_heading_has_the_solution_as_written_and_only_the_notices_of_libraries(here):
    solution = "from lib import twice\nfrom part import n  # 입력\nprint(twice(n) + \\\n      1)\n"
    here.write("main.py", solution)
    here.write("part.py", "n = int(input())\n")
    here.write("lib.py", "# Copyright 2020 Somebody\ndef twice(n):\n    return 2 * n  # a library's remark\n")
    here.write("judgepack.toml", 'source_url = "https://example.com/mine"\nsolution = ["part.py"]')
    build = ("main.py", "--judge", "atcoder-cpp", "--no-verify", "-o", "Main.cpp")
    said = here.run(*build).said
    first, comment = here.read("Main.cpp").partition("\n*/\n")[0].split("\n", 1)
    assert "judgepack" in first and "model-written" in first
    for text in (solution, "n = int(input())", "https://example.com/mine", "Copyright 2020 Somebody"):
        assert text in comment
    assert "remark" not in comment
    assert "warning" not in said and "lib.py" not in said
    assert "warning" in here.run(*build, "--minify", "all").said
    assert here.read("Main.cpp").startswith(f"{first}\n{comment}\n*/\n")


def test_the_compiler_gets_each_namespace_on_the_bundles_lines(here):
    here.write("pack/__init__.py")
    here.write("pack/real.py", "\n\nQUOTES = '''a''' + \"\"\"b\"\"\"\n")
    main = here.write("main.py", "import pack.real\n\nprint(vars(pack.real)['QUOTES'])\n")
    source = source_of(main)
    assert source.modules.keys() == {"__main__", "pack.__init__", "pack.real"}
    code = [
        (number, line)
        for text in source.modules.values()
        for number, line in enumerate(text.split("\n"), 1)
        if line and not line.startswith("#")
    ]
    assert len(dict(code)) == len(code) == 3
    places = {source.locate(number) for number, _ in code}
    assert {(file, line) for file, line, _ in places} == {
        ("main.py", 1),
        ("main.py", 3),
        ("pack/real.py", 3),
    }
    assert all(source.locate(number).text == line for number, line in code)
    assert all(map(source.has, ["heapq", "os.path", "os.path.join", "math.isqrt"]))
    assert not any(map(source.has, ["scipy", "math.nothing", "distutils"]))
    assert "heappush" in source.star("heapq")


def test_a_build_for_a_python_judge_loads_none_of_the_compiler(double):
    double.env["PYTHONVERBOSE"], double.spawns = "1", True
    for judge, is_loaded in (("atcoder", False), ("atcoder-cpp", True)):
        words = "main.py", "--judge", judge, *["--no-verify"] * is_loaded
        done = subprocess.run(
            [*double.tool, *words], cwd=double.root, env=double.env, capture_output=True, check=True
        )
        assert (b"import 'judgepack.compiler" in done.stderr) == is_loaded


def test_all_commands_share_one_compilation_until_text_flags_or_compiler_change(double):
    calls = stand_in(double)
    assert "passed 1 (" in double.run(*BUILD).said
    assert "1 of 1 accepted, within 5 s and 1024 MiB" in double.run("test", *BUILD[:3]).said
    assert double.run("run", *BUILD[:3], stdin="21\n").stdout == "42\n"
    assert "no difference on 2 inputs" in double.run("stress", *BUILD[:3], "--count", "2").said
    double.run(*BUILD, "--check")
    assert len(calls()) == 1 and "-std=c++2b -O2" in calls()[0]
    double.run("test", "--judge", "boj-cpp")
    double.write("main.py", DOUBLE.replace("2 *", "1 * 2 *"))
    assert "out of date" in double.run(*BUILD, "--check", status=1).said
    double.run("test", "--judge", "boj-cpp")
    double.env["CXX"] = f"{shlex.quote(shutil.which('env'))} {shlex.quote(double.env['CXX'])}"
    double.run("test", "--judge", "boj-cpp")
    assert len(calls()) == 4


def test_a_compiler_error_is_judgepacks_fault_also_without_samples(here):
    here.write("main.py", DOUBLE)
    stand_in(here, rejects="judgepack")
    done = here.run(*BUILD, status=1)
    assert "the fault is judgepack's" in done.said and "--judge library-checker-pypy" in done.said
    assert "is void" not in done.said and not (here.root / "Main.cpp").exists()
    with open(re.search(r"^ +(/.*\.log)$", done.stderr, re.M)[1], encoding="utf-8") as log:
        assert "'x' is void" in log.read()


def test_an_old_compiler_gets_plain_flags_and_a_useless_one_leaves_the_file_unverified(double):
    calls = stand_in(double, rejects="2b -O2")
    said = double.run(*BUILD).said
    assert "does not take the judge's flags" in said and "passed" in said
    assert calls()[-1].startswith("-std=gnu++17 -O2")
    stand_in(double, rejects="-O2")
    assert "unverified: g++ 1.2.3 here cannot build" in double.run(*BUILD, "--judge", "boj-cpp").said
    double.env["CXX"] = "no-such-compiler"
    assert "CXX is `no-such-compiler`" in double.run(*BUILD, status=1).said


@pytest.mark.skipif(importlib.util.find_spec("ziglang") is not None, reason="ziglang is a compiler")
def test_without_a_compiler_the_python_stands_in(double):
    double.env["PATH"] = str(double.script("apt", "").parent)
    said = double.run(*BUILD).said
    assert "unverified: there is no C++ compiler" in said and "sudo apt install g++" in said
    assert "no C++ compiler" in double.run("test", *BUILD[:3], status=1).said
    assert double.run("run", *BUILD[:3], stdin="3\n").stdout == "6\n"
    double.sample("4\n", "9\n")
    assert "WA on 1" in double.run(*BUILD, status=1).said


def test_a_file_that_differs_from_its_python_is_never_delivered(double):
    stand_in(double, edit=r"s/2 \*/3 */")
    said = double.run(*BUILD, status=1).said
    assert "your Python passes `1` and its C++ does not: the fault is judgepack's" in said
    assert not (double.root / "Main.cpp").exists()
    double.sample("4\n", "9\n")
    assert "judgepack's" not in double.run(*BUILD, status=1).said


def test_stress_compares_the_cpp_with_the_python(double):
    stand_in(double, edit=r"s/2 \* int(input())/min(4, &)/")
    words = "stress", *BUILD[:3], "--count", "4", "--shrink", "0"
    double.run(*words, "--no-brute")
    said = double.run(*words, status=1).said
    assert "WA on seed 3" in said and "the fault is judgepack's" in said
    assert double.read("test/stress-3.out") == "6\n"


def test_stress_minds_a_crash_of_the_python_unless_it_ran_out_of_stack(double):
    stand_in(double, edit="/^f/d")
    words = "stress", *BUILD[:3], "--count", "2", "--shrink", "0"
    double.write("main.py", "def f(n):\n    return n and f(n - 1) + 1\nf(5000 * int(input()))\n")
    assert "1 were not compared" in double.run(*words).said
    double.write("main.py", "def f(n):\n    return 1 // n\nf(int(input()))\n")
    assert "ZeroDivisionError" in double.run(*words, status=1).said


def test_over_the_size_limit_the_comment_goes_first(here):
    here.write("main.py", DOUBLE + "# remark\n" * 500)
    size = len(here.run("main.py", "--judge", "boj-cpp", "--no-verify").stdout.encode())
    table = '[tool.judgepack.judges.mine]\nbase = "boj-cpp"\nsize_limit = {}'
    here.write("pyproject.toml", table.format(size - 1))
    done = here.run("main.py", "--judge", "mine", "--no-verify")
    assert "left out" in done.said and "# remark" not in done.stdout
    here.write("pyproject.toml", table.format(100))
    said = here.run("main.py", "--judge", "mine", "--no-verify", status=1).said
    assert (
        f"the C++ file has {size:,} bytes" in said and "--judge boj-pypy" in said and "--minify" not in said
    )


def test_a_refusal_gives_the_files_path_and_offers_the_python(here):
    here.write("a/main.py", "print(eval(input()))\n")
    said = here.run("a/main.py", *BUILD[1:], status=1).said
    assert "a/main.py:1" in said and "--judge library-checker-pypy" in said


def test_the_bytes_do_not_depend_on_where_the_program_lies(here):
    for folder in ("one", "two/deep"):
        here.write(f"{folder}/main.py", "import lib\nprint(lib.inverse(int(input())))\n")
        here.write(f"{folder}/lib.py", "def inverse(n):\n    return 1 // n\n")
    first = here.run("one/main.py", *BUILD[1:3], "--no-verify").stdout
    shutil.rmtree(here.env["XDG_CACHE_HOME"])
    assert here.run("two/deep/main.py", *BUILD[1:3], "--no-verify").stdout == first


def test_a_targets_output_follows_its_language_and_a_hand_written_file_is_kept(here):
    here.write("main.py", DOUBLE)
    here.write("pyproject.toml", '[tool.judgepack.targets.t]\nentry = "main.py"\njudge = "boj"')
    here.write("submissions/t.cpp", "int main() {}\n")
    here.run("t")
    assert "is kept as" in here.run("t", "--judge", "boj-cpp", "--no-verify").said
    assert here.read("submissions/t.py") == DOUBLE
    here.write("main.py", "print(1)\n")
    here.run("t", "--judge", "boj-cpp", "--no-verify")
    assert [copy.read_text() for copy in here.root.glob(".judgepack/replaced/*")] == ["int main() {}\n"]
    here.write("main.py", "print(\n")
    assert "submissions/t.cpp is OLD" in here.run("t", "--judge", "boj-cpp", status=1).said


def test_a_cpp_judges_command_must_start_the_executable(here):
    here.write("main.py", DOUBLE)
    here.write("pyproject.toml", '[tool.judgepack.judges.atcoder-cpp]\nrun = "tester python Main.py"')
    assert "pyproject.toml:2: the `run` of a C++ judge" in here.run("main.py", status=1).said


@pytest.mark.parametrize(
    ("preferred", "chosen"),
    [(None, "boj"), ("atcoder-pypy", "boj-pypy"), ("atcoder", "boj"), ("atcoder-cpp", "boj-cpp")],
)
def test_listen_picks_cpp_only_for_a_project_that_has_it(preferred, chosen):
    problem = Problem("A", "", "https://www.acmicpc.net/problem/1000", False, None, None, [], False)
    assert problem.judge(Judges({}), preferred) == chosen


def test_a_traceback_keeps_its_lines(here):
    stand_in(here, edit=r"""1s/.*/exit("  File \\"main.py\\", line 2")/""")
    here.write("lib.py", "A = [1]\nB = [2]\n")
    here.write("main.py", "from lib import A, B\nprint(A[int(input())], B)\n")
    here.sample("5\n", "1\n")
    assert 'File "main.py", line 2' in here.run("test", *BUILD[:3], status=1).said
    assert here.run("trace", stdin='  File "main.py", line 2\n').stdout == '  File "main.py", line 2\n'


def test_an_interactor_and_a_tester_talk_to_the_executable(double):
    stand_in(double)
    double.write("talk.py", "print(5, flush=True)\nassert input() == '10'")
    assert "1 of 1 accepted" in double.run("test", *BUILD[:3], "--interactor", "talk.py").said
    tester = double.script("tester", 'read seed; echo "Score = $(echo "$seed" | "$@")" >&2')
    settings = f'[tool.judgepack]\ngenerator = "gen.py"\njudges.atcoder-cpp.run = ["{tester}", "a.out"]'
    double.write("pyproject.toml", settings)
    report = double.run("bench", "--judge", "atcoder-cpp", "--seeds", "3,5", "--json").stdout
    assert json.loads(report)["mean"] == 8
    assert "judgepack" in next(double.root.glob(".judgepack/runs/*/1/bundle.cpp")).read_text()


def test_watch_copies_the_cpp(double):
    board, _ = x11(double), stand_in(double)
    after = saving(double, double.start(*BUILD[:3], "--watch", "--copy"))
    assert "passed" in after("main.py", DOUBLE + "# saved\n")
    assert board.read_text().startswith("// Generated") and "# saved\n*/" in board.read_text()


@needs_gxx
def test_the_example_passes_on_gxx(here):
    shutil.copytree(CHECKOUT / "examples/pairs", here.root, dirs_exist_ok=True)
    here.env["CXX"] = "g++"
    assert re.search(r"passed 2 samples \(.*\) on (g|clang)\+\+ \d", here.run(*BUILD).said)


@needs_gxx
@pytest.mark.slow
def test_recursion_has_the_judges_stack_and_a_crash_names_the_users_line(here):
    here.write("lib.py", "def depth(n):\n    return max(depth(n - 1), n % 7) + 1 if n else 0\n")
    solution = "import sys\nfrom lib import depth\nsys.setrecursionlimit(10**7)\nn = int(input())\n"
    here.write("main.py", solution + "print(depth(10**6 // n) > 0)\n")
    here.sample("1\n", "True\n")
    here.sample("0\n", "True\n", "test/2")
    said = here.run("test", "--judge", "atcoder-cpp", status=1).said
    assert "AC 1" in said and "RE 2" in said and 'File "main.py", line 5' in said


@needs_gxx
@pytest.mark.slow
def test_each_trial_of_tune_is_compiled_with_its_constants(here):
    pytest.importorskip("optuna")
    here.heuristic(
        "K = 1\nprint(K + int(input()))\n", 'judge = "atcoder-cpp"\nparameters.K = { choices = [50] }'
    )
    here.run("tune", "t", "--seeds", "0-2", "--trials", "1")
    assert "K = 50" in here.read("pyproject.toml")
    assert "score 53" in here.run("view", "t", "--seed", "3", "-o", "seed.html").said
