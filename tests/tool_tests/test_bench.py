import contextlib
import json
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judgepack.errors import UsageError
from judgepack.measure import noise, seeds
from judgepack.problem.scoring import last_score
from tool_tests.workspace import PATIENCE, posix_only, until


def bench(here, *words, status=0):
    return json.loads(here.run("bench", *words, "--json", status=status).stdout)


def test_a_run_is_summed_up_saved_and_compared_with_the_one_before(here):
    here.heuristic("print(100 + int(input()))")
    first = bench(here, "t", "--seeds", "0-7")
    assert (first["mean"], first["error"]) == (103.5, pytest.approx(0.866, abs=1e-3))
    here.write("main.py", "n = int(input())\nprint(110 + n + n % 2)")
    said = here.run("bench", "t", "--seeds", "0-7").said
    assert "vs run 1 better, beyond noise (+10.50 +- 0.19 a seed, p < 0.001) 8 better" in said
    here.write("main.py", "n = int(input())\nprint(100 + n + (-1) ** n)")
    here.run("bench", "t", "--seeds", "0-7")
    assert bench(here, "t", "--run", "1,3")["against"]["verdict"] == "same"
    assert bench(here, "t", "--run", "1")["relative"] == pytest.approx(90.8, abs=0.1)
    assert "100 + int" in here.read(".judgepack/runs/t/1/bundle.py")
    assert "Its runs are 1-3" in here.run("bench", "t", "--run", "9", status=2).said


def test_lower_can_be_better_and_other_inputs_are_not_compared(here):
    here.heuristic("print(10)", 'objective = "min"')
    bench(here, "t", "--seeds", "0-5")
    here.write("main.py", "print(20)")
    second = bench(here, "t", "--seeds", "0-5")
    assert (second["relative"], second["against"]["verdict"]) == (50, "worse")
    here.write("gen.py", "print('other')")
    third = bench(here, "t", "--seeds", "0-5")
    assert (third["relative"], third["against"]["pairs"]) == (100, 0)


def test_failed_seeds_are_named_with_their_reasons_and_outweigh_any_gain(here):
    here.heuristic("print(-1)")
    here.run("bench", "t", "--seeds", "0-5")
    here.heuristic("n = int(input())\nprint('illegal' if n in (1, 2) else 12 // (n - 4) ** 2)")
    said = here.run("bench", "t", "--seeds", "0-5", status=1).said
    assert "over the 3 that passed" in said
    assert "WA seeds 1-2" in said
    assert "RE seed 4" in said
    assert "vs run 1 worse: it fails 3 more seeds" in said
    assert 'main.py", line 2' in said


@posix_only
def test_the_official_tools_work_as_they_are(here):
    here.write("main.py", "print(input())")
    vis = """
        echo '<svg></svg>' > vis.html
        if [ "$(cat "$2")" = 7 ]; then echo 'Out of range'; echo 'Score = 0'; exit; fi
        echo "Score = $(cat "$2")"
    """
    here.write("tools/target/release/keep")
    here.script("vis", vis).rename(here.root / "tools/target/release/vis")
    for seed in range(3):
        here.write(f"tools/in/{seed:04}.txt", f"{seed + 5}\r\n")
    results = bench(here, "main.py", status=1)["results"]
    assert [(result["score"], result["detail"]) for result in results] == [
        (5, ""),
        (6, ""),
        (None, "Out of range"),
    ]
    assert "0003.txt" in here.run("bench", "main.py", "--seeds", "0-3", status=1).said
    here.script("gen", 'mkdir in; cp "$1" in/0000.txt').rename(here.root / "tools/target/release/gen")
    assert bench(here, "main.py", "--seeds", "1,42")["mean"] == 24
    here.write("judgepack.toml", 'generator = "tools/target/release/gen {seeds}"')
    assert bench(here, "main.py", "--seeds", "1,43")["mean"] == 22
    assert not (here.root / "vis.html").exists()


@posix_only
def test_the_official_tester_starts_the_solution(here):
    here.write("main.py", "print(2 * int(input()))")
    here.write("tools/in/0000.txt", "20")
    here.script("tester", 'read n; echo "Score = $(echo $((n + 1)) | "$@")" >&2').rename(
        here.root / "tools/tester"
    )
    here.write("pyproject.toml", '[tool.judgepack.judges.plain]\nrun = "tools/tester python Main.py"')
    assert bench(here, "main.py")["mean"] == 42
    here.write("judgepack.toml", 'interactor = "main.py"')
    assert "verdicts, not scores" in here.run("bench", "main.py", status=1).said


def test_without_a_scorer_the_solution_reports_its_own_score(here):
    here.write("tools/in/0000.txt", "1")
    here.write("main.py", "import sys\nsys.stderr.write('Score = 1\\nScore = 2.5\\n')")
    assert bench(here, "main.py")["mean"] == 2.5
    here.write("main.py", "pass")
    assert "printed no score" in here.run("bench", "main.py", status=1).said


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_an_interrupted_run_loses_no_seed_and_goes_on(here, name):
    gate, log = here.base / "gate", here.base / "ran"
    solution = f"""
        import os, time
        n = int(input())
        open({str(log)!r}, "a").write(str(n))
        while n == 3 and not os.path.exists({str(gate)!r}):
            time.sleep(0.02)
        print(n)
    """
    here.heuristic(solution, "time_limit = 999")
    words = ["t", "--seeds", "0-5", "--jobs", "1"]
    process = here.start("bench", *words, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    until(lambda: log.exists() and log.read_text() == "0123", process.said)
    process.send_signal(getattr(signal, name))
    process.wait(PATIENCE)
    gate.touch()
    with (here.root / ".judgepack/runs/t/1/results.jsonl").open("a") as results:
        results.write('{"seed": 3, "inp')
    assert bench(here, "t", "--run", "1")["unfinished"] == [3, 4, 5]
    assert bench(here, *words)["run"] == 1
    assert log.read_text() == "0123345"
    assert bench(here, "t", "--run", "1")["mean"] == 2.5


def test_a_run_of_another_format_is_skipped_and_left_alone(here):
    here.heuristic("print(1)")
    here.write(".judgepack/runs/t/1/run.json", '{"format": 2}')
    assert "newer judgepack" in here.run("bench", "t", "--seeds", "0").said
    assert here.read(".judgepack/runs/t/1/run.json") == '{"format": 2}'


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (6, 2.571), (11, 2.228), (121, 1.980)])
def test_the_p_value_agrees_with_students_table(count, t):
    spread = [value - (count - 1) / 2 for value in range(count)]
    shift = t * noise.estimate(spread).error
    assert noise.p_value([value + shift for value in spread]) == pytest.approx(0.05, abs=1e-4)


@given(st.sets(st.integers(0, 30), min_size=1))
def test_seeds_survive_spelling(chosen):
    assert seeds.parse(seeds.spell(chosen)) == sorted(chosen)


@given(st.text("0129-, ²x", max_size=5) | st.just("0-999999999999"))
def test_any_seed_list_is_read_or_refused(text):
    with contextlib.suppress(UsageError):
        assert 0 <= min(seeds.parse(text)) <= 99999


@given(st.text() | st.text("0123456789e.-+").map("Score = {}".format), st.integers(-(10**30), 10**30))
def test_the_last_score_counts_whatever_is_around_it(before, score):
    assert last_score(f"{before}\nScore = {score:,}\nMaxScore = 1").value == score
    assert abs(last_score(before).value or 0) < float("inf")


@pytest.mark.parametrize(
    "text",
    [
        *(f"Score = {each}" for each in ("many", "1,5", "12 (best)", "nan", "1e999", "\uff15")),
        "Score: 9",
        "Final Score = 9",
        "\x1b[32mScore = 9",
    ],
)
def test_an_earlier_score_never_stands_in_for_one_that_cannot_be_read(text):
    score = last_score(f"Score = 7\r{text}\n")
    assert score.value is None and f"`{text}`" in score.unreadable


def test_a_score_that_cannot_be_read_is_named_whoever_prints_it(here):
    here.write("tools/in/0000.txt", "1")
    here.write("main.py", printing := "import sys\nsys.stderr.write('Score = 1\\nScore = 2 points')")
    assert "`Score = 2 points`, which is not like" in here.run("bench", status=1).said
    assert "`Score = 2 points`" in here.run("main.py").said
    here.write("score.py", printing)
    here.write("judgepack.toml", 'scorer = "score.py"')
    assert "the scorer `score.py` printed `Score = 2 points`" in here.run("bench", status=1).said


def test_the_last_score_counts_in_the_middle_of_a_flood(here):
    here.write("tools/in/0000.txt", "1")
    here.write("main.py", "import sys\nfor n in 1, 2: print(f'Score = {n}\\n', 'x' * 2**21, file=sys.stderr)")
    assert bench(here)["mean"] == 2


@posix_only
def test_official_tools_with_score_and_a_folder_for_each_problem(here):
    here.write("tools/target/release/score", '#!/bin/sh\necho "Score = $(cat "$2")"').chmod(0o755)
    for letter, number in ("A", 1), ("B", 2):
        here.write(f"tools/in{letter}/0000.txt", str(number))
    for name, mean in ("main.py", 1), ("b.py", 2):
        here.write(name, "print(input())")
        said = here.run("bench", name).said
        assert f"mean {mean} " in said and f"Using tools/in{'AB'[mean - 1]}" in said
