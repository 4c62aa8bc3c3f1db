"""`test` and `stress`."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judgepack.verdict.compare import Rules, advice, difference
from tool_tests.workspace import DOUBLE, is_gone, posix_only, until


def verdicts(done):
    return [line.split()[0] for line in done.stdout.splitlines() if " MiB" in line and "accepted" not in line]


def test_each_sample_gets_its_verdict_and_the_tool_goes_on(here):
    code = """
        import sys
        case = input()
        if case == "crash": raise ValueError("boom")
        while case == "loop": pass
        while case == "flood": sys.stdout.write("x" * 1_000_000)
        while case == "shout": sys.stderr.write("x" * 1_000_000)
        hoard = []
        while case == "eat": hoard.append(b"x" * 5_000_000)
        print(case)
    """
    here.write("main.py", code)
    here.write("judgepack.toml", "time_limit = 2\nmemory_limit = 100")
    for number, case in enumerate(["ok", "wrong", "crash", "loop", "flood", "shout", "eat", "ok"], 5):
        here.sample(case, "ok", f"tests/sample-{number}")
    done = here.run("test", "main.py", status=1)
    assert verdicts(done) == ["AC", "WA", "RE", "TLE", "OLE", "OLE", "MLE", "AC"]
    assert "2 of 8 accepted" in done.stdout
    assert max(map(len, done.stdout.splitlines())) <= 80


def test_the_judge_adds_to_the_limits(here):
    here.write("main.py", DOUBLE)
    here.write("judgepack.toml", 'judge = "boj"\ntime_limit = 2\nmemory_limit = 128')
    here.sample("1", "2")
    assert "within 8 s and 288 MiB" in here.run("test", "main.py").said


@posix_only
@pytest.mark.parametrize(("children", "verdict"), [(2, "AC"), (80, "RE")])
def test_no_child_outlives_the_run_even_in_a_session_of_its_own(here, children, verdict):
    note = here.base / "pids"
    code = f"""
        import os, time
        for _ in range({children}):
            if pid := os.fork():
                open({str(note)!r}, "a").write(f"{{pid}} ")
            else:
                os.setsid()
                time.sleep(60)
                os._exit(0)
        time.sleep({children} - 2)
    """
    here.write("main.py", code)
    here.sample("", "")
    assert verdicts(here.run("test", "main.py", status=int(verdict != "AC"))) == [verdict]
    assert until(lambda: all(is_gone(int(pid)) for pid in note.read_text().split()))


@pytest.mark.parametrize("minify", ["none", "library", "all"])
def test_a_traceback_names_the_source(here, minify):
    here.write("lib.py", "\n\ndef share(total, people):\n    return total // people\n")
    here.write("main.py", "from lib import share\nprint(share(1, int(input())))\n")
    here.sample("0", "0")
    said = here.run("test", "main.py", "--minify", minify, status=1).said
    assert 'lib.py", line 4, in share' in said
    assert "Main.py" not in said


def test_samples_may_be_saved_in_any_way(here):
    here.write("main.py", "import sys\nfor line in sys.stdin.buffer:\n    print(int(line[:-1]) + len(line))")
    ways = [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\u200b" + text).encode(),
        lambda text: text.rstrip().encode(),
    ]
    for number, save in enumerate(ways):
        here.sample(save("1\n20\n"), save("3\n23\n"), f"test/{number}")
    assert verdicts(here.run("test", "main.py")) == ["AC"] * len(ways)


@pytest.mark.parametrize(
    ("given", "expected", "cause"),
    [
        ("1\n2 3 \n", "5", "Line 2 of the input has trailing white space"),
        ("1\n2 3\n\n", "5", "Line 3 of the input is empty"),
        ("1\n2 \u22123\n", "-1", "Line 2 of the input has U+2212 MINUS SIGN"),
        ("1\n2 -3\n", "\u20131", "Line 1 of the expected output has U+2013 EN DASH"),
    ],
)
def test_a_sample_is_judged_once_as_it_is_and_a_failure_names_what_is_hard_to_see(
    here, given, expected, cause
):
    here.write("main.py", "print(sum(map(int, open(0).readlines()[-1].split(' '))))")
    here.sample(given, expected)
    assert cause in here.run("test", status=1).said and cause in here.run("main.py", status=1).said


def test_a_web_pages_no_break_spaces_are_read_as_meant_but_a_solutions_are_not(here):
    here.write("main.py", "print(ascii(open(0).read()))\nprint()\nprint(1, 2)")
    here.sample("a\xa0b\n\xa0\n", "'a b\\n\\n'\n\xa0\n1\xa02\n".encode())
    here.run("test")
    here.write("main.py", "print('1\\xa02')")
    here.sample("", "1 2")
    assert "got 1\\xa02" in here.run("test", "--judge", "codeforces", status=1).said


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ("", 1),
        ('compare = "words"', 0),
        ('judge = "codeforces"', 0),
        ('judge = "codeforces"\ncompare = "lines"', 1),
    ],
)
def test_spacing_counts_unless_the_judge_or_the_problem_compares_words(here, settings, status):
    here.write("main.py", "print(1)\nprint(' 2')")
    here.write("judgepack.toml", settings)
    here.sample("", "1 2")
    assert ('compare = "words"' in here.run("test", status=status).said) == bool(status)


@pytest.mark.parametrize(
    "names",
    [
        "test/in1.txt",
        "test/2.out",
        "tests/01",
        "test/1.IN.txt",
        "test/big/1.in",
        "samples/1.in",
        "judgepack.toml.txt",
        ".judgepack.toml",
        "1.in 1.out",
        "input.txt output.txt",
    ],
)
def test_what_looks_like_a_sample_and_is_none_is_named(here, names):
    here.write("main.py", DOUBLE)
    for name in ["b.py", "b.in", "b.out", "test/b/1.in", "tests/test_input.py", "in.txt"]:
        here.write(name)
    assert "Passed over" not in here.run("main.py").said
    for name in names.split():
        here.write(name)
    first = os.path.normpath(names.split()[0].removesuffix("/1.in"))
    assert f"Passed over {first}:" in here.run("main.py").said
    assert f"Passed over {first}:" in here.run("test", status=1).said


def test_white_space_that_the_problem_means_is_kept(here):
    here.write("main.py", "print(len(input()), len(input()))")
    here.sample("a  \n\n", "3 0")
    assert verdicts(here.run("test", "main.py")) == ["AC"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [("1\n".encode("utf-16-le"), "without a byte order mark"), ("가".encode("cp949"), "not UTF-8")],
)
def test_an_ambiguous_sample_is_named(here, saved, cause):
    here.write("main.py", DOUBLE)
    here.sample(saved, "2")
    assert cause in here.run("test", "main.py", status=1).said


def test_no_samples_is_no_success(here):
    here.write("main.py", DOUBLE)
    assert "has no samples" in here.run("test", "main.py", status=1).said


def test_a_tolerance_is_suggested_and_applied(here):
    here.write("main.py", "print('x', 1 / 3, 1e9 + 1)")
    here.sample("", "x 0.3333333 1000000000")
    assert "-e 1e-6, or add to judgepack.toml: tolerance = 1e-6" in here.run("test", "main.py", status=1).said
    here.run("test", "main.py", "-e", "1e-6")
    here.run("test", "main.py", "-e", "1e-10", status=1)


def test_a_checker_gets_input_actual_and_expected(here):
    here.write("main.py", DOUBLE)
    here.write("my check.py", "import sys\nsys.exit(' '.join(open(f).read().strip() for f in sys.argv[1:]))")
    here.write("lenient.py")
    here.sample("3", "7")
    assert "3 6 7" in here.run("test", "main.py", "--checker", "my check.py", status=1).said
    here.run("test", "main.py", "--checker", "python lenient.py")
    assert "there is no absent.py" in here.run("test", "main.py", "--checker", "absent.py", status=1).said


@pytest.mark.parametrize(
    ("solution", "verdict", "words"),
    [
        ("print(int(input()) + 1)", "AC", "1 of 1"),
        ("print(0, flush=True); input(); input()", "WA", "wanted 42"),
        ("raise KeyError('mine')", "RE", "KeyError"),
        ("input(); input()", "TLE", "flush=True"),
    ],
)
def test_an_interactor_blames_whoever_failed_first(here, solution, verdict, words):
    judge = """
        import sys
        number = int(open(sys.argv[1]).read())
        print(number, flush=True)
        if int(input()) != number + 1:
            sys.exit(f"wanted {number + 1}")
    """
    here.write("judge.py", judge)
    here.write("main.py", solution)
    here.write("test/1.in", "41")
    here.write("judgepack.toml", f"time_limit = {0.3 if verdict == 'TLE' else 30}")
    done = here.run("test", "main.py", "--interactor", "judge.py", status=int(verdict != "AC"))
    assert verdicts(done) == [verdict]
    assert words in done.said


def test_a_difference_is_short_and_shows_where_long_lines_part():
    report = difference(
        "1 " * 500 + "7\n" + "a\n" * 100, "1 " * 500 + "8\n" + "b\n" * 100, Rules()
    ).splitlines()
    assert (report[0][-3:], report[1][-3:], report[-1]) == ("1 8", "1 7", "and 98 more lines")
    assert len(report) == 7
    assert "Only the white space" in advice("1\n2\n", "1 2\n", Rules(), "a.toml")
    assert "1 2 3\n             got  1 2 4\nOnly words" in difference("1\n2\n4", "1 2 3", Rules("words"))


@pytest.mark.parametrize("word", ["nan", "inf", "1_0", "\uff11\uff10", "0xA", "10.1", "1e999"])
def test_a_tolerance_takes_only_what_a_judge_reads_as_a_close_number(word):
    assert difference(word, "10", Rules(tolerance=1e-6)) and not difference("+1.e1", "10", Rules(tolerance=0))


@given(st.text(" \n1.e-x", max_size=12), st.text(" \n1.e-x", max_size=12))
def test_outputs_match_exactly_when_their_visible_lines_do(one, other):
    def visible(text):
        return [line.rstrip() for line in text.rstrip().split("\n")]

    assert (not difference(one, other, Rules())) == (visible(one) == visible(other))
    assert (not difference(one, other, Rules("words"))) == (one.split() == other.split())


def test_stress_saves_the_first_difference_as_a_sample(here):
    here.write("main.py", "n = int(input())\nprint(2 * n if n < 7 else 0)")
    here.write("brute.py", DOUBLE)
    here.write("gen.py", "import sys; print(sys.argv[1])")
    here.sample("1", "2", "tests/stress-7")
    words = ["stress", "main.py", "--brute", "brute.py", "--gen", "gen.py", "--shrink", "0"]
    assert "no difference on 7 inputs" in here.run(*words, "--count", "7").said
    assert "expected 14 got 0" in here.run(*words, status=1).said
    saved = {path.name: json.loads(path.read_text()) for path in (here.root / "tests").iterdir()}
    assert saved == {"stress-7.in": 1, "stress-7.out": 2, "stress-7-2.in": 7, "stress-7-2.out": 14}
    assert verdicts(here.run("test", "main.py", status=1)).count("WA") == 1


@pytest.mark.parametrize(("broken", "role"), [("gen.py", "generator"), ("brute.py", "brute force")])
def test_stress_does_not_blame_the_solution_for_a_broken_tool(here, broken, role):
    for name, code in {"main.py": DOUBLE, "brute.py": DOUBLE, "gen.py": "print(1)", broken: "1 / 0"}.items():
        here.write(name, code)
    said = here.run("stress", "main.py", "--brute", "brute.py", "--gen", "gen.py", status=1).said
    assert f"the {role} `{broken}` failed on seed" in said
    assert "ZeroDivisionError" in said
    assert not (here.root / "test").exists()
