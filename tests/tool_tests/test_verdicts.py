"""What decides a verdict, and that every command reaches the same one."""

import re

import pytest

from tool_tests.workspace import DOUBLE, posix_only

COMPILES = 'import sys\nif sys.argv[1:]:\n    print("warming up")\n    sys.exit()\n'


def verdicts(here):
    """By command, on seed 0 of the target `t`."""
    here.write("brute.py", "print(5)")
    calls = [["t"], ["test", "t"], ["bench", "t", "--seeds", "0"], ["view", "t", "-o", "t.html"]]
    calls.append(["stress", "t", "--brute", "brute.py", "--count", "1"])
    return [here.run(*words, status=None).said for words in calls]


@pytest.mark.parametrize(
    ("solution", "settings", "verdict"),
    [
        ("print(6)", "", None),
        ("print('illegal')", "", "WA"),
        ("print(6)", 'log_must_have = "fast"', "WA"),
        ("print(6)", """checker = "python -c 'exit(1)'" """, "WA"),
        ("print(1 / 0)", "", "RE"),
    ],
)
def test_every_command_gives_the_same_verdict_and_a_failure_shows_the_compile_step(
    here, solution, settings, verdict
):
    here.heuristic(COMPILES + solution, f'judge = "atcoder"\ntime_limit = 30\n{settings}')
    for said in verdicts(here):
        assert set(re.findall(r"\b(?:WA|RE|TLE)\b", said)) == ({verdict} if verdict else set()), said
        assert ("warming up" in said) == bool(verdict), said


def test_a_right_answer_that_is_late_is_delivered_but_not_as_passed(here):
    here.write("main.py", "print(1)")
    here.write("judgepack.toml", "time_limit = 0.001")
    here.sample("", "1")
    done = here.run("main.py", status=None)
    assert "TLE on 1" in done.said and "passed" not in done.said
    assert done.returncode == ("stopped" in done.said)  # on a machine that takes half a second to start


def test_a_build_finds_the_official_inputs(here):
    here.write("tools/in/0000.txt", "0")
    here.write("main.py", "print(1 / int(input()))")
    assert "RE on seed 0" in here.run("main.py", status=1).said


@posix_only
def test_a_build_finds_the_official_scorer_which_another_programs_samples_do_not_need(here):
    here.write("tools/in/0000.txt", "0")
    here.write("tools/target/release/vis", "#!/bin/sh\necho Out of range; echo Score = 0").chmod(0o755)
    here.write("main.py", DOUBLE)
    assert "Out of range error: main.py: WA on seed 0" in here.run("main.py", status=1).said
    here.sample("1", "2")
    assert "passed 1" in here.run("main.py").said


@posix_only
@pytest.mark.parametrize("complaint", ["echo Illegal; echo Score = 0", "echo Illegal"])
def test_the_official_tester_is_found_and_its_complaint_fails_a_seed(here, complaint):
    tester = f'#!/bin/sh\nif [ "$("$@")" = 0 ]; then {complaint}; else echo Score = 9; fi >&2'
    here.write("tools/target/release/tester", tester).chmod(0o755)
    for seed in range(2):
        here.write(f"tools/in/{seed:04}.txt", str(seed))
    here.write("main.py", "print(input())")
    here.write("judgepack.toml", 'objective = "min"')
    said = here.run("bench", "main.py", status=1).said
    assert "mean 9 over the 1 that passed" in said and "WA seed 0 Illegal" in said
    assert "WA on seed 0" in here.run("main.py", status=1).said


def test_a_solutions_own_score_may_be_0_and_is_no_acceptance(here):
    here.write("tools/in/0000.txt", "0")
    here.write("main.py", "import sys\nprint('done\\nScore = 0', file=sys.stderr)")
    assert "mean 0" in here.run("bench", "main.py").said
    assert "only ran seed 0" in here.run("main.py").said


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("test/1.in", "test/1.ans"),
        ("1.in", "1.ans"),
        ("in_1.txt", "out_1.txt"),
        ("tests/in_1.txt", "tests/out_1.txt"),
    ],
)
def test_other_tools_names_for_samples(here, given, expected):
    here.write("main.py", DOUBLE)
    here.write(given, "2")
    here.write(given.replace(".in", ".out").replace("in_", "my_"), "4")  # one's own output, saved
    here.write(expected, "5")
    here.write("b.in", "another program's")
    assert "0 of 1 accepted" in here.run("test", "main.py", status=1).said
    here.run("main.py", "-o", expected, status=2)


def test_an_input_without_an_expected_output_is_not_accepted(here):
    here.write("main.py", DOUBLE)
    here.sample("1", "2")
    here.write("test/mine.in", "617")
    said = here.run("test", "main.py").said
    assert "ran mine" in said and "compare with 1234 1 of 2 accepted, 1 not judged" in said
    assert "passed 1 sample and only ran 1 sample" in here.run("main.py").said
    here.write("lenient.py")
    assert "the checker had no expected output" in here.run("test", "main.py", "--checker", "lenient.py").said


@pytest.mark.parametrize(
    ("settings", "printed", "status"),
    [
        ('judge = "codeforces"', "YES a", 0),
        ('judge = "codeforces"', "YES A", 1),
        ('judge = "codeforces"\nletter_case = "exact"', "YES a", 1),
        ('judge = "boj"', "YES a", 1),
        ('letter_case = "any"', "YES A", 0),
    ],
)
def test_letter_case_counts_unless_the_judge_or_the_problem_says_otherwise(here, settings, printed, status):
    here.write("main.py", f"print({printed!r})")
    here.write("judgepack.toml", settings)
    here.sample("", "Yes a")
    assert "letter case" in here.run("test", "main.py", status=status).said


def test_a_tolerance_of_1_or_more_is_questioned(here):
    here.write("main.py", "print(5)")
    here.sample("", "5")
    assert "Did you mean 1e-09?" in here.run("test", "main.py", "-e", "1e9").said
    assert "tolerance" not in here.run("test", "main.py", "-e", "0.5").said
    here.write("judgepack.toml", "tolerance = 1")
    assert "a tolerance of 1 " in here.run("main.py").said


LIKE_TESTLIB = """
    import sys
    if len(sys.argv) < 3:
        print("FAIL usage: INPUT OUTPUT\\nSee --help", file=sys.stderr)
        sys.exit(3)
    with open(sys.argv[2], "w") as written:
        written.write(input())
"""


def test_an_interactor_of_testlib_gets_its_output_file_which_the_checker_reads(here):
    here.write("judge.py", LIKE_TESTLIB)
    here.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
    here.write("judgepack.toml", 'interactor = "judge.py"\nchecker = "check.py"')
    here.write("main.py", "print(7)")
    here.sample("", "7")
    here.sample("", "8", "test/2")
    assert re.search("^AC 1 .* WA 2 ", here.run("test", "main.py", status=1).said)
    here.write("main.py", "pass")
    assert "usage" not in here.run("test", "main.py", status=1).said


def test_an_interactor_that_takes_one_argument_gets_one_and_gives_no_second_chance(here):
    runs = here.base / "runs"
    here.write("judge.py", "import sys\n_, path = sys.argv\nsys.exit(input() != open(path).read().strip())")
    here.write("judgepack.toml", 'interactor = "judge.py"\nconstants = { N = 7 }')
    here.write("main.py", f"N = 0\nopen({str(runs)!r}, 'a').write('x')\nprint(N)")
    here.write("test/1.in", "8")
    here.write("test/2.in", "7")
    assert re.search("^WA 1 .* AC 2 ", here.run("test", "main.py", status=1).said)
    assert runs.read_text() == "xx"
    here.write("judgepack.toml", 'interactor = "judge.py"\nconstants = { N = 7 }\nlog_must_have = "fast"')
    assert "0 of 2 accepted" in here.run("test", "main.py", status=1).said


def test_what_an_interactor_only_writes_down_is_not_accepted_unseen(here):
    here.write("judge.py", LIKE_TESTLIB)
    here.write("main.py", "print(7)")
    here.sample("", "7")
    here.sample("", "8", "test/2")
    said = here.run("test", "main.py", "--interactor", "judge.py").said
    assert re.search("^AC 1 .* ran 2 .* needs a checker", said)


@pytest.mark.parametrize("key", ["checker", "scorer", "interactor"])
def test_a_tool_with_a_typo_is_blamed_itself(here, key):
    here.write("main.py", "print(1)")
    here.write("tool.py", "pritn()")
    here.write("judgepack.toml", f'{key} = "tool.py"')
    here.sample("", "1")
    said = here.run("test", "main.py", status=1).said
    assert f"the {key} `tool.py` is at fault" in said and "WA" not in said


@posix_only
def test_tools_are_those_beside_the_entry_or_those_that_are_set(here):
    here.write("tools/in/0000.txt", "4")
    here.write("tools/target/release/vis", "#!/bin/sh\necho Score = 1").chmod(0o755)
    here.write("abc/main.py", DOUBLE)
    here.write("pyproject.toml", table := '[tool.judgepack.targets.abc]\nentry = "abc/main.py"\n')
    assert re.search("Passed over tools/in: .* not run", here.run("abc").said)
    assert "set `tools`" in here.run("bench", "abc", status=1).said
    here.write("pyproject.toml", table + 'tools = "tools"')
    assert "passed seed 0" in here.run("abc").said


@pytest.mark.parametrize("role", ["checker", "interactor"])
def test_a_validator_of_kattis_is_run_by_its_protocol_and_no_other_tool_accepts_with_42(here, role):
    validator = """
        import sys
        is_right = input() == "7"
        if sys.argv[3:] and sys.argv[3].endswith(("/", "\\\\")):
            open(sys.argv[3] + "judgemessage.txt", "w").write("not seven")
        sys.exit(42 if is_right else 43)
    """
    here.write("judge.py", validator)
    here.write("main.py", "print(input())" if role == "checker" else "print(7)")
    here.sample("7", "7")
    words = "test", f"--{role}", "judge.py {input} {expected} {feedback}"
    assert "1 of 1 accepted" in here.run(*words).said
    here.write("main.py", "print(8)")
    assert re.search("^WA .* not seven", here.run(*words, status=1).said)
    here.write("judge.py", "")
    assert "is at fault" in here.run(*words, status=1).said
    here.write("judge.py", "exit(42)")
    assert "by which Kattis' validators accept" in here.run("test", f"--{role}", "judge.py", status=1).said


@pytest.mark.parametrize(
    "judge",
    [
        "_, given, written = sys.argv\nsys.exit(input() != '7')",
        "if len(sys.argv) != 3:\n    print('usage')\n    sys.exit(2)\nsys.exit(input() != '7')",
        "answer = input()\nopen(sys.argv[2], 'w').close()\nsys.exit(answer != '7')",
    ],
)
def test_an_interactor_gets_the_arguments_that_it_needs(here, judge):
    here.write("judge.py", f"import sys\n{judge}")
    here.write("test/1.in")
    for answer, status in ((7, 0), (8, 1)):
        here.write("main.py", f"print({answer})")
        assert "Error" not in here.run("test", "main.py", "--interactor", "judge.py", status=status).said


def test_a_found_seed_withholds_no_file_while_its_tester_or_its_limit_is_missing(here):
    here.write("tools/in/0000.txt", "0")
    here.write("pyproject.toml", "[tool.judgepack.judges.plain]\ntime_limit = 0.1")
    here.write("main.py", "while True: pass")
    assert "Set `time_limit`" in here.run("main.py").said
    here.write("judgepack.toml", "time_limit = 0.1")
    here.run("main.py", status=1)
    here.write("tools/src/bin/tester.rs")
    assert "tester is not built" in here.run("main.py").said


def test_a_sample_named_by_hand_counts_beside_those_of_atcoder_tools(here):
    here.write("main.py", DOUBLE)
    for name, text in {"in_mine": "1", "out_mine": "3", "in_progress": "notes"}.items():
        here.write(f"{name}.txt", text)
    assert "Passed over in_mine.txt" in here.run("main.py").said
    for name, text in {"in_1": "1", "out_1": "2"}.items():
        here.write(f"{name}.txt", text)
    assert re.search("WA in_mine .* 1 of 2 accepted", here.run("test", status=1).said)


@posix_only
def test_a_testers_score_counts_even_after_half_a_line_of_the_solutions(here):
    here.write("tools/in/0000.txt", "1")
    here.write("tools/target/release/tester", '#!/bin/sh\n"$@"\necho "Score = 7" >&2').chmod(0o755)
    here.write("main.py", "import sys\nsys.stderr.write('Score = 999\\ndone')")
    assert "score 7" in here.run("test").said


def test_a_mistyped_placeholder_is_no_fault_of_the_solution(here):
    here.write("main.py", DOUBLE)
    here.write("check.py")
    here.sample("1", "2")
    assert "Did you mean `output`?" in here.run("test", "--checker", "check.py {ouput}", status=1).said


def test_a_lone_input_beside_the_solution_is_no_sample(here):
    here.write("main.py", DOUBLE)
    here.write("in_1.txt", "scratch")
    assert "not run" in here.run("main.py").said


def test_an_interactor_may_have_the_last_word_after_the_solution_has_gone(here):
    here.write("judge.py", "import sys\nanswer = sys.stdin.read()\nprint('right' * 10**5, flush=True)")
    here.write("main.py", "print(7)")
    assert "1 of 1 accepted" in here.run("test", "main.py", "--interactor", "judge.py").said
