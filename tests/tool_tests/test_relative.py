"""The objective of contests that count each case as a share of the best score on it."""

import json

import pytest

# The bold way wins the one large case, and with it the mean. The even way wins the three small ones.
SOLUTION = """\
import sys
BOLD = {}
n = int(input())
print("size =", "large" if n % 4 == 0 else "small", file=sys.stderr)
print([[5000, 100, 100, 100], [10000, 50, 50, 50]][BOLD][n % 4])
"""


def bench(here, bold, objective="relative-max", seeds="0-7"):
    here.heuristic(SOLUTION.format(bold), f'objective = "{objective}"')
    return here.run("bench", "--seeds", seeds).said


def test_runs_are_compared_by_their_shares(here):
    bench(here, False)
    said = bench(here, True)
    assert "relative 62.500%" in said and "(-25 +- 16% of the best, p" in said and "2 better, 6 worse" in said
    assert json.loads(here.run("bench", "--run", "1", "--json").stdout)["relative"] == 87.5
    here.heuristic("", 'objective = "relative-min"')
    assert "(+25 +- 16% of the best" in here.run("bench", "--run", "1,2").said


def test_a_mean_that_misleads_is_pointed_out(here):
    bench(here, False, "max")
    assert 'objective = "relative-max"' in bench(here, True, "max")
    assert "objective" not in bench(here, True, "max")


def test_the_list_ranks_runs_on_the_same_inputs_and_by_a_column(here):
    bench(here, True)
    bench(here, False)
    bench(here, True, seeds="20")  # the best on its only seed, as no other has tried it
    bench(here, True, seeds="0-11")
    rows = [line.split() for line in here.run("bench", "--list", "--by", "size").stdout.splitlines()]
    assert [(row[0], row[1], row[-1]) for row in rows[1:4]] == [
        ("2", "1", "87.50%"),
        ("1", "2", "62.50%"),
        ("4", "2", "62.50%"),
    ]
    assert rows[-3:-1] == [["2", "50.00%", "*100.00%"], ["1", "*100.00%", "50.00%"]]
    listed = json.loads(here.run("bench", "--list", "--by", "size", "--json").stdout)
    assert [report["rank"] for report in listed] == [2, 1, None, 2]
    assert listed[1]["relative_by_group"] == {"large": 50, "small": 100}


@pytest.mark.parametrize(("score", "share"), [(-1, 100), (0, 0)])
def test_a_score_that_is_not_positive_is_named_and_stops_no_later_run(here, score, share):
    for each in (score, 5):
        here.heuristic(f"import sys\nprint({each})", 'objective = "relative-min"')
        said = here.run("bench", "--seeds", "0").said
    assert f"1 has a score of {score} on seed 0" in said and f"relative {share}.000%" in said


def test_a_failed_seed_counts_nothing_in_the_comparison_as_in_the_ranking(here):
    here.heuristic("print(1)", 'objective = "relative-max"')
    here.run("bench", "--seeds", "0-19")
    here.write("main.py", "print(10 // (input() != '0'))")
    assert "vs run 1 better" in here.run("bench", "--seeds", "0-19", status=1).said
    assert here.run("bench", "--list").stdout.splitlines()[1].split()[:2] == ["2", "1"]


@pytest.mark.parametrize(("objective", "winner"), [("relative-max", "false"), ("max", "true")])
def test_tuning_follows_the_objective(here, objective, winner):
    pytest.importorskip("optuna")
    settings = f'objective = "{objective}"\nparameters.BOLD = {{ choices = [true, false] }}'
    here.heuristic(SOLUTION.format(winner == "false"), settings)
    said = ""
    while "BOLD=True" not in said or "BOLD=False" not in said:  # the search is random
        said += here.run("tune", "--seeds", "0-3", "--trials", said.count("trial ") + 2).said
    assert f"BOLD = {winner}" in here.read("pyproject.toml")
