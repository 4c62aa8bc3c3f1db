"""What `bench` keeps of a run, and its columns."""

import json

import pytest

from judgepack.measure import columns
from judgepack.measure.runs import Result

LOGGING = """\
    import sys
    seed = int(input())
    print(f"N = {seed % 3}\\nkind={'ab'[seed % 2]}\\niterations = {WORK}", file=sys.stderr)
    print(10 * seed + BONUS * (seed % 3 == 2))
""".replace("    ", "")


def two_runs(here):
    here.heuristic("WORK, BONUS = 1000, 0\n" + LOGGING)
    here.run("bench", "--seeds", "0-5", "-m", "the\nfirst")
    here.write("main.py", "WORK, BONUS = 1500, 4\n" + LOGGING)
    return here.run("bench", "--seeds", "0-5")


def test_texts_and_comments_are_kept_and_runs_are_listed(here):
    assert "iterations: mean 1,500, +50.0% on run 1" in two_runs(here).said
    assert [here.read(f".judgepack/runs/t/{run}/out/0005.txt") for run in (1, 2)] == ["50\n", "54\n"]
    assert "iterations = 1000" in here.read(".judgepack/runs/t/1/err/0005.txt")
    here.run("bench", "--run", "2", "--comment", "\x1b[2J보너스")
    _, second, first = (line.split() for line in here.run("bench", "--list").stdout.splitlines())
    assert (first[0], first[4:7], first[-2:]) == ("1", ["6", "0", "25.0"], ["the", "first"])
    assert second[-2:] == ["100.00%", "\\x1b[2J보너스"]
    listed = json.loads(here.run("bench", "--list", "--json", "--where", "N=2").stdout)
    assert [report["mean"] for report in listed] == [35, 39]


def test_scores_are_grouped_and_filtered(here):
    two_runs(here)
    report = json.loads(here.run("bench", "--run", "1,2", "--by", "N", "--json").stdout)
    figures = {name: (each["mean"], each["against"]["difference"]) for name, each in report["groups"].items()}
    assert figures == {"0": (15, 0), "1": (25, 0), "2": (39, 4)}
    said = here.run("bench", "--run", "2", "--where", "N >= 1", "--where", "kind=b", "--by", "N").said
    assert "N >= 1 and kind = b: 2 seeds" in said and said.count("100.00%") == 2
    assert "Did you mean `kind`?" in here.run("bench", "--run", "2", "--by", "knd", status=2).said
    assert "no condition" in here.run("bench", "--where", "N", status=2).said


def test_a_filter_hides_no_failure(here):
    here.heuristic("WORK, BONUS = 1, 0\n" + LOGGING.replace("10 * seed", "1 // seed"))
    assert "of the others, 1 failed" in here.run("bench", "--seeds", "0-2", "--where", "N>0", status=1).said
    here.write("main.py", "assert input() != '1'\nimport sys\nprint('N = 1', file=sys.stderr)\nprint(1)")
    report = json.loads(here.run("bench", "--seeds", "0-2", "--where", "N>0", "--json", status=1).stdout)
    assert (report["failed"], report["against"]["broken"]) == ([1], [1])


def test_a_flood_on_standard_error_or_an_odd_cost_loses_no_column(here):
    here.heuristic("""\
        import fractions, sys
        from contestkit import anneal, linear
        print("N = 15", file=sys.stderr)
        for cost in 0, fractions.Fraction(1, 3), float("inf"):
            print("line\\n" * 300_000, file=sys.stderr)
            anneal(cost, [(1, lambda *_: None)], list, linear(1, 0), iterations=10)
        print(1)
    """)
    report = json.loads(here.run("bench", "--seeds", "0", "--json").stdout)
    assert report["results"][0]["values"] == {"N": 15, "iterations": 30}
    assert "characters left out" in here.read(".judgepack/runs/t/1/err/0000.txt")


def test_a_saved_answer_is_shown_without_running_or_building_anything(here):
    two_runs(here)
    here.write("main.py", "broken (")
    here.write("gen.py", "raise SystemExit(1)")
    assert "run 1, seed 5: AC, score 50" in here.run("view", "--run", "1", "--seed", "5", "-o", "p.html").said
    assert '["Input", "5\\n"], ["Output", "50\\n"]' in here.read("p.html")
    assert "Its seeds: 0-5" in here.run("view", "--run", "1", "--seed", "6", "-o", "p.html", status=2).said
    for file in (here.root / ".judgepack/runs/t/inputs").iterdir():
        file.write_text("7\n")
    assert (
        "no longer the input" in here.run("view", "--run", "1", "--seed", "5", "-o", "p.html", status=1).said
    )


def test_a_run_of_format_1_is_listed_compared_and_commented_without_being_touched(here):
    two_runs(here)
    header = json.loads(here.read(name := ".judgepack/runs/t/1/run.json"))
    here.write(name, json.dumps({**header, "format": 1}))
    lines = ".judgepack/runs/t/1/results.jsonl"
    rows = [json.loads(line) for line in here.read(lines).splitlines()]
    here.write(
        lines, "".join(json.dumps({key: row[key] for key in Result._fields[:-1]}) + "\n" for row in rows)
    )
    (here.root / ".judgepack/runs/t/1/out/0000.txt").unlink()
    assert "2 better, 0 worse, 4 equal" in here.run("bench", "--run", "1,2", "--by", "N").said
    stamp = (here.root / name).stat().st_mtime_ns
    here.run("bench", "--run", "1", "-m", "old")
    here.run("bench", "--run", "9,1", "-m", "refused", status=2)
    assert (here.root / name).stat().st_mtime_ns == stamp
    assert here.run("bench", "--list").said.endswith("% old")
    here.write(lines, json.dumps(min(rows, key=lambda row: row["seed"])))
    assert "(5 not run) old" in here.run("bench", "--list").said
    assert (
        "has not kept the texts"
        in here.run("view", "--run", "1", "--seed", "0", "-o", "p.html", status=1).said
    )


@pytest.mark.parametrize("searches, counted", [(3, {"iterations": 30}), (500, {})])
def test_annealing_counts_its_own_iterations_if_it_can_and_is_silent_elsewhere(here, searches, counted):
    call = "anneal(0, [(1, lambda *_: None)], list, linear(1, 0), iterations=10)"
    here.heuristic(
        f"from contestkit import anneal, linear\nfor _ in range({searches}):\n    {call}\nprint(1)"
    )
    report = json.loads(here.run("bench", "--seeds", "0", "--json").stdout)
    assert report["results"][0].get("values", {}) == counted
    assert here.read(".judgepack/runs/t/1/err/0000.txt") == here.run("run").stderr == ""
    assert "progress" not in here.run("test", "--stderr").said


def test_which_lines_are_columns():
    log = "N = 1\n [DATA] M=2.5\nN = 1,234\nScore = 9\nx == 3\na = b c\n"
    log += "크기 = 큼\nbig = 1e999\n    y = f(x) + 1\n"
    assert columns.read(log) == {"N": 1234, "M": 2.5, "크기": "큼", "big": "1e999"}
    assert len(columns.read("".join(f"n{number} = 1\n" for number in range(99)))) == columns.MOST_COLUMNS


def test_many_values_are_cut_into_ranges_that_hold_every_seed_once():
    values = [{"N": number} for number in [*range(12), *[3] * 8]] + [{"N": "odd"}, {}]
    groups = columns.groups(
        [Result(seed, "", "AC", 1, 0, 0, "", each) for seed, each in enumerate(values)], "N"
    )
    sizes = {label: len(members) for label, members in groups.items()}
    assert sizes == {"0 to 2": 3, "3": 9, "4 to 7": 4, "8 to 11": 4, "odd": 1, "(none)": 1}


def test_of_many_words_only_the_commonest_get_a_group():
    words = ["often"] * 2 + [f"w{number}" for number in range(500)]
    results = [Result(seed, "", "AC", 1, 0, 0, "", {"kind": word}) for seed, word in enumerate(words[::-1])]
    sizes = {label: len(members) for label, members in columns.groups(results, "kind").items()}
    assert (len(sizes), sizes["often"], sizes["(others)"]) == (101, 2, 401)
