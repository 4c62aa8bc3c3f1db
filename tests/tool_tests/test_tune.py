import re

import pytest

from judgepack.errors import Refusal
from judgepack.host import extras
from tool_tests.workspace import CHECKOUT

optuna = pytest.importorskip("optuna")

HILL = "X = 0\nMODE = 'a'\nprint(1000 * int(input()) + 10 * X + (MODE == 'b'))\n"
SPACE = """\
    # my comment
    parameters.X = { low = 1, high = 50 }
    parameters.MODE = { choices = ["a", "b"] }
    [tool.other]
    kept = true
"""


def test_the_search_prunes_resumes_and_its_winner_goes_into_the_bundle(here):
    here.heuristic(HILL, SPACE)
    words = ["tune", "t", "--seeds", "0-7", "--jobs", "1", "--trials"]
    first = here.run(*words, "2").said
    assert "on fresh seeds 8-15: better" in first
    second = here.run(*words, "12").said
    assert "after 2 trials" in second
    assert "trial 2:" not in second
    assert "pruned after 5 seeds" in second
    tried = [(int(x), mode) for x, mode in re.findall(r"trial \d+: X=(\d+) MODE='(.)'", first + second)]
    assert len(tried) == 12
    x, mode = max(tried)
    assert f"score {10 * x + (mode == 'b')})" in here.run("t").said
    assert all(line.strip() in here.read("pyproject.toml") for line in SPACE.splitlines())


def test_values_that_lose_on_fresh_seeds_are_not_written(here):
    here.write(
        "main.py",
        "import sys\nX = 0.0\nn = int(input())\nprint('Score =', 9 + X * (3 - 2 * n), file=sys.stderr)",
    )
    settings = "parameters.X = { low = 0.5, high = 1.0 }"
    here.write("judgepack.toml", settings)
    for seed in range(3):
        here.write(f"tools/in/{seed:04}.txt", str(seed))
    said = here.run("tune", "main.py", "--trials", "2").said
    assert "on fresh seeds 2:" in said
    assert "The present values stay" in said
    assert here.read("judgepack.toml") == settings


def test_values_that_crash_are_never_chosen(here):
    here.heuristic("X = 1\nprint(1 // (X == 1))", "parameters.X = { low = 2, high = 9 }")
    said = here.run("tune", "t", "--seeds", "0-1", "--trials", "2", status=1).said
    assert "RE on seed" in said
    assert "every trial failed" in said


def test_a_parameter_that_the_program_lacks_is_refused(here):
    here.heuristic("print(1)", "parameters.ABSENT = { low = 2, high = 9 }")
    assert "ABSENT" in here.run("tune", "t", status=1).stderr


def test_a_missing_extra_prints_the_command_that_installs_it(monkeypatch):
    import sys

    monkeypatch.setitem(sys.modules, "optuna", None)
    with pytest.raises(Refusal, match=r"pip install.* .optuna>=\d.* .tomlkit"):
        extras.require("tune", CHECKOUT)


def test_a_search_survives_a_broken_trial_and_a_line_that_a_crash_cut_short(here):
    here.heuristic(HILL, SPACE)
    words = ["tune", "t", "--seeds", "0-1", "--trials"]
    gate = here.base / "gate"
    here.write("score.py", f"import os\nif os.path.exists({str(gate)!r}): {here.read('score.py')}")
    here.run(*words, "1", status=1)
    gate.touch()
    journal = here.root / ".judgepack/tune/t.log"
    journal.write_bytes(journal.read_bytes() + b'{"op_code":5,"work')
    assert "trial 1:" in here.run(*words, "1").said
    storage = optuna.storages.JournalStorage(optuna.storages.journal.JournalFileBackend(str(journal)))
    trials = optuna.load_study(study_name=None, storage=storage).trials
    assert [trial.state.name for trial in trials] == ["COMPLETE"]


def test_a_study_of_another_basis_is_kept_whole_and_not_resumed(here):
    here.heuristic("X = 1\nprint(X)\n", "parameters.X = { low = 1, high = 9 }\n")
    journal = optuna.storages.journal.JournalFileBackend(str(here.write(".judgepack/tune/t.log")))
    storage = optuna.storages.JournalStorage(journal)
    study = optuna.create_study(study_name="1-0123456789abcdef", storage=storage, direction="maximize")
    trial = study.ask()
    trial.set_user_attr("values", {"X": 9})
    trial.set_user_attr("results", [[0, "", "AC", 9, 0.1, 9, ""]])
    study.tell(trial, 9)
    assert "This is a new search" in here.run("tune", "t", "--seeds", "0", "--trials", "1").said
    assert [
        trial.value for trial in optuna.load_study(study_name=study.study_name, storage=storage).trials
    ] == [9]


def test_numbers_are_short_and_a_gain_within_noise_is_called_that(here):
    code = "X = 0.0\nn = int(input())\nprint(1000 * n + (X > 0) * [7, -5, 1][n % 3])"
    here.heuristic(code, "parameters.X = { low = 100.0, high = 3000.0, log = true }")
    said = here.run("tune", "--seeds", "0-2", "--trials", "2").said
    assert len(re.findall(r"trial \d: X=\d{3}0?: mean 1,001\b(?!\.)", said)) == 2
    assert "Written to `constants`" in said and "The gain is within noise" in said


def test_constants_are_written_to_a_file_whose_last_line_is_not_ended(here):
    here.heuristic("X = 1\nprint(X)", "parameters.X = { choices = [7] }")
    here.run("tune", "--seeds", "0-1", "--trials", "1")
    assert "score 7" in here.run("t").said
