"""`stress`: finding its tools, doing without a brute force, and shrinking."""

import os
import subprocess
import sys

import pytest

from judgepack.stress import draws
from tool_tests.workspace import PATIENCE, posix_only, until

LISTS = """\
    import random, sys
    random.seed(int(sys.argv[1]))
    n = random.randint(1, 40)
    values = [random.randint(1, 10**9) for _ in range(n)]
    print(n, random.randint(1, 9))
    print(*values)
"""
READING = "n, k = map(int, input().split())\na = list(map(int, input().split()))\n"
UNHURRIED = "--shrink", "100"


def saved(here, suffix=".in"):
    """The smallest that was found."""
    *_, file = sorted((here.root / "test").rglob(f"stress-*{suffix}*"))
    return file.read_text()


def test_the_tools_are_found_and_the_generators_own_input_is_the_sample_beside_the_smallest(here):
    here.write("gen.py", LISTS)
    here.write("brute.py", READING + "print(max(a))")
    here.write("main.py", READING + "print(max(a[:2]))")
    said = here.run("stress", *UNHURRIED, status=1).said
    assert "Using gen.py Using brute.py" in said and "steered" in said
    assert (saved(here), saved(here, ".out")) == ("3 1\n1 1 2\n", "2\n")
    (sample,) = here.root.glob("test/*.in")
    made = subprocess.check_output([sys.executable, "gen.py", sample.stem[7:]], cwd=here.root, text=True)
    assert sample.read_text() == made
    said = here.run("test", status=1).said
    assert "0 of 1 accepted" in said and "Passed over" not in said


def test_an_item_in_the_middle_is_kept_while_those_around_it_go(here):
    here.write("gen.py", LISTS)
    here.write("main.py", READING + "assert all(value % 53 != 17 for value in a)")
    here.run("stress", *UNHURRIED, status=1)
    n, _, value = map(int, saved(here).split())
    assert (n, value % 53) == (1, 17)


@pytest.mark.parametrize(
    "values",
    [
        "random.sample(range(n), n)",
        "sorted(range(n), key=lambda _: random.random())",
        "sorted(range(n), key=lambda _: random.getrandbits(30))",
        "list(range(n)); random.shuffle(values)",
        "[]\nwhile len(values) < n:\n    values += {random.randrange(n)} - set(values)",
    ],
)
def test_steering_keeps_an_input_legal_and_a_seed_its_own_input(here, values):
    making = "import sys\nfrom random import Random\nrandom = Random(int(sys.argv[1]))\n"
    making += "n = random.randint(3, 30)\n"
    here.write("gen.py", f"{making}values = {values}\nprint(n, 1)\nprint(*values)")
    here.write("main.py", READING + "assert sorted(a) == list(range(n)) and a == sorted(a)")
    assert "steered" in here.run("stress", "--count", "2", *UNHURRIED, status=1).said
    n, _, *order = map(int, saved(here).split())
    assert n == 3 and order != sorted(order) == [0, 1, 2]


def test_a_smaller_input_must_fail_in_the_same_way_and_suit_the_brute_force(here):
    here.write("gen.py", LISTS.replace("1, 40", "1, 900"))
    here.write("brute.py", READING + "assert n != 5\nprint(0)")
    here.write("main.py", READING + "1 / (n > 2)\nprint([0][n > 4])")
    assert "IndexError" in here.run("stress", "--count", "1", *UNHURRIED, status=1).said
    assert saved(here).split()[0] == "6"


def test_without_random_other_seeds_are_tried_and_without_time_none(here):
    here.write("gen.py", "import sys\nprint(*range(9 - int(sys.argv[1]) % 7))")
    here.write("main.py", "assert len(input().split()) < 4")
    here.run("stress", "--shrink", "0", status=1)
    assert len(here.read("test/stress-0.in").split()) == 9
    said = here.run("stress", "--count", "12", *UNHURRIED, status=1).said
    assert "Only other seeds were tried" in said and "only crashes and broken limits" in said
    assert saved(here) == "0 1 2 3\n"
    assert not list((here.root / "test").glob("*.out"))


def test_a_run_without_a_brute_force_claims_only_what_it_looked_for(here):
    here.write("gen.py", LISTS)
    here.write("main.py", "print(0)")
    assert "no crash or broken limit on 3 inputs" in here.run("stress", "--count", "3").said
    here.write("brute.py", "print(1)")
    assert "no crash or broken limit" in here.run("stress", "--count", "3", "--no-brute").said
    here.write("main.py", "while True: pass")
    here.write("judgepack.toml", "time_limit = 0.1")
    assert "TLE seed 0" in here.run("stress", "--no-brute", "--shrink", "0.1", status=1).said


def test_the_interactor_judges_and_its_failure_shrinks(here):
    here.write("gen.py", "import random, sys\nprint(random.Random(int(sys.argv[1])).randint(1, 999))")
    here.write(
        "judge.py",
        "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nexit(input() != str(n))",
    )
    here.write("main.py", "print(input(), flush=True)")
    words = "stress", "--interactor", "judge.py {input}", "--count", "4", *UNHURRIED
    assert "no failure on 4 inputs" in here.run(*words).said
    here.write("main.py", "print(input()[:2], flush=True)")
    assert "< 100 > 10" in here.run(*words, status=1).said


def test_one_of_a_folders_problems_has_its_own_tools_and_samples(here):
    here.write("gen.py", "raise SystemExit('of another problem')")
    here.write("d_gen.py", "print(0)")
    here.write("d.py", "1 / int(input())")
    here.run("stress", "d.py", "--count", "1", status=1)
    assert here.read("test/d/stress-0.in") == "0\n"
    assert "would be overwritten" in here.run("d.py", "-o", "d_gen.py", status=2).said


@pytest.mark.parametrize(("entry", "other"), [("b.py", "a.py"), ("main.py", "a.py"), ("sol.py", "main.py")])
def test_a_find_is_no_sample_of_the_program_beside_it(here, entry, other):
    here.write("gen.py", "print(0)")
    here.write(entry, "1 / int(input())")
    here.write(other, "print(2 // int(input()))")
    here.sample("1", "2")
    here.run("stress", entry, "--count", "1", status=1)
    assert "1 of 1 accepted" in here.run("test", other).said
    assert "stress-0" in here.run("test", entry, status=1).said


def test_nor_if_they_share_a_samples_setting(here):
    here.write("pyproject.toml", '[tool.judgepack]\nsamples = "data"')
    here.write("gen.py", "print(0)")
    for name in "a.py", "b.py":
        here.write(name, "print(2 // int(input()))")
    here.sample("1", "2", "data/1")
    here.run("stress", "a.py", "--count", "1", status=1)
    assert "1 of 1" in here.run("test", "b.py").said and "1 of 2" in here.run("test", "a.py", status=1).said


@posix_only
def test_a_find_is_saved_even_if_nobody_listens(here):
    here.write("gen.py", "print(0)")
    here.write("judgepack.toml", 'generator = "gen.py"')
    here.write("main.py", "1 / 0")
    (here.root / "gone.py").symlink_to("nowhere")
    reader, writer = os.pipe()
    os.close(reader)
    assert here.start("stress", "--no-brute", stdout=writer, stderr=writer).wait(PATIENCE) == 1
    os.close(writer)
    assert saved(here) == "0\n"


@posix_only
def test_an_interrupted_search_saves_what_it_has(here):
    here.write("gen.py", "import sys, time\ntime.sleep(99 * (int(sys.argv[1]) > 40))\nprint(7)")
    here.write("main.py", "1 / 0")
    process = here.start("stress", *UNHURRIED)
    until(lambda: "Looking for a smaller" in process.said(), process.said)
    process.terminate()
    assert process.wait(PATIENCE) == 130
    assert saved(here) == "7\n"


@pytest.mark.slow
def test_of_several_cases_in_one_input_only_the_failing_item_stays(here):
    here.write(
        "gen.py",
        """\
        import random, sys
        random.seed(int(sys.argv[1]))
        print(cases := random.randint(1, 9))
        for _ in range(cases):
            print(n := random.randint(1, 9))
            print(*(random.randint(0, 99) for _ in range(n)))
    """,
    )
    here.write("main.py", "assert all('77' not in line for line in open(0).readlines()[2::2])")
    here.run("stress", *UNHURRIED, status=1)
    assert saved(here) == "1\n1\n77\n"


def test_the_time_to_shrink_also_bounds_a_run_that_hangs(here):
    here.write("gen.py", "import sys\nprint(*range(max(99 - int(sys.argv[1]) // 64 * 90, 1)))")
    here.write("main.py", "import time\ntime.sleep(9999 * (len(input()) < 99))\n1 / 0")
    here.write("judgepack.toml", "time_limit = 9999")
    assert "Saved as" in here.run("stress", "--shrink", "3", status=1).said


def test_an_item_goes_from_parallel_lists_and_with_all_that_is_drawn_for_it():
    lists = [("n", 2), ("a", 1), ("a", 2), ("a", 3), ("b", 4), ("b", 5), ("b", 6), ("k", 9)]
    assert [("n", 1), ("a", 1), ("a", 3), ("b", 4), ("b", 6), ("k", 9)] in draws.shorter(lists)
    cases = [("t", 1), ("n", 1), ("a", 7), ("a", 8), ("n", 0), ("a", 9)]
    assert [("t", 0), ("n", 0), ("a", 9)] in draws.shorter(cases)
    assert [("t", 1), ("n", 0), ("a", 8), ("n", 0), ("a", 9)] in draws.shorter(cases)
