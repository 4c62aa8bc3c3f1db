"""Nothing is reused, resumed or compared once something that it depends on has changed."""

import json
import os

import pytest

from judgepack.config.target import Command
from judgepack.problem import tool_files
from tool_tests.workspace import PATIENCE, posix_only, until

SCORER = "import rules, sys\nprint('Score =', rules.BONUS + int(open(sys.argv[2]).read()))"
CHANGES = {
    "main.py": "X = 1\nprint(input()) # changed",
    "score.py": SCORER + " # changed",
    "rules.py": "from deep.er import BONUS # changed",
    "lib/deep/er.py": "BONUS = 1000",
    "gen.py": "import sys; print(sys.argv[1]) # changed",
    "in/0000.txt": "9",
    "pyproject.toml": None,
}
REACHING = "import sys, os\nsys.path.append(os.path.dirname(__file__) + '/../far')\nimport pkg.b"
SETTINGS = 'paths = ["lib"]\ninputs = "in"\nparameters.X = { low = 1, high = 9 }\n'


@pytest.fixture
def project(here):
    here.heuristic("X = 1\nprint(input())", SETTINGS)
    here.write("score.py", SCORER)
    here.write("rules.py", "from deep.er import BONUS")
    here.write("lib/deep/er.py", "BONUS = 10")
    here.write("in/0000.txt", "0")
    return here


def change(here, name):
    here.write(name, CHANGES[name] or here.read(name) + "time_limit = 9")


def bench(here, *words):
    return json.loads(here.run("bench", "t", "--json", *(words or ("--seeds", "0-1"))).stdout)


def cut_short(here, number):
    results = here.root / f".judgepack/runs/t/{number}/results.jsonl"
    results.write_text(results.read_text().splitlines()[0])


def test_a_build_runs_again_after_any_change(project):
    project.run("t")
    for name in [name for name in CHANGES if name != "gen.py"]:  # it did not make this input
        assert "unchanged" in project.run("t").said
        change(project, name)
        assert "unchanged" not in project.run("t").said, name


def test_a_benchmark_is_not_resumed_after_any_change(project):
    bench(project)
    for number, name in enumerate(CHANGES, 1):
        cut_short(project, number)
        change(project, name)
        assert bench(project)["run"] == number + 1, name
    cut_short(project, number + 1)
    bench(project, "--seeds", "1")
    os.utime(project.root / "score.py")
    assert bench(project)["run"] == number + 1


def test_a_search_is_not_resumed_after_a_change(project):
    pytest.importorskip("optuna")
    words = ["tune", "t", "--seeds", "0", "--trials", "1"]
    project.run(*words)
    assert "Going on" in project.run(*words).said
    for name in ("lib/deep/er.py", "in/0000.txt"):
        change(project, name)
        assert "This is a new search" in project.run(*words).said


def test_scores_of_different_scorers_are_never_compared(project):
    change(project, "lib/deep/er.py")
    bench(project)
    project.write("lib/deep/er.py", "BONUS = 10")
    second = bench(project)
    assert (second["relative"], second["against"]) == (100, None)
    assert "different scorers" in project.run("bench", "t", "--run", "1,2", status=1).said
    change(project, "lib/deep/er.py")
    assert bench(project)["against"]["run"] == 1


def test_a_scorer_that_changes_during_a_run_stops_it(project):
    rules = project.root / "lib/deep/er.py"
    project.write(
        "main.py", f"n = input()\nif n == '1': open({str(rules)!r}, 'w').write('BONUS = 999')\nprint(n)"
    )
    assert (
        "the scorer has changed" in project.run("bench", "t", "--seeds", "0-2", "--jobs", "1", status=1).said
    )
    assert [result["score"] for result in bench(project, "--run", "1")["results"]] == [10]


def test_a_scorer_may_write_to_a_file_that_its_command_names(here):
    here.heuristic("print(1)")
    here.write("pyproject.toml", here.read("pyproject.toml").replace("score.py", "score.py log.txt"))
    here.write("log.txt")
    here.write("score.py", "import sys\nopen(sys.argv[1], 'a').write('x')\nprint('Score = 3')")
    assert bench(here)["mean"] == 3


def test_a_search_stops_when_its_settings_change(project):
    pytest.importorskip("optuna")
    settings = project.root / "pyproject.toml"
    edited = project.read("pyproject.toml") + 'objective = "min"'
    project.write("main.py", f"X = 1\nopen({str(settings)!r}, 'w').write({edited!r})\nprint(X)")
    assert "has changed during the search" in project.run("tune", "t", "--seeds", "0", status=1).said


def test_runs_without_a_scorers_key_open_whole_and_are_compared_only_on_request(project):
    result = {**bench(project)["results"][0], "score": 4}
    setup = ascii(([("gen.py",), ("score.py",)], "in", 10, 1024))
    header = {"format": 1, "started": "", "judge": "plain", "interpreter": "", "seeds": "0-1", "setup": setup}
    for number in (1, 2):
        project.write(f".judgepack/runs/t/{number}/run.json", json.dumps(header))
        project.write(f".judgepack/runs/t/{number}/results.jsonl", json.dumps(result))
    new = bench(project)
    assert (new["run"], new["against"], new["relative"]) == (3, None, 100)
    assert bench(project, "--run", "2")["results"] == [result]
    assert bench(project, "--run", "1,3")["against"]["difference"] == 6
    assert "may have had different scorers" in project.run("bench", "t", "--run", "1,2").said
    assert json.loads(project.read(".judgepack/runs/t/1/run.json")) == header


def test_a_second_benchmark_does_not_join_a_live_one(here):
    gate = here.base / "gate"
    here.heuristic(
        f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.02)\nprint(1)",
        "time_limit = 999",
    )
    first = here.start("bench", "t", "--seeds", "0-1")
    until((here.root / ".judgepack/runs/t/1/run.json").exists, first.said)
    second = here.start("bench", "t", "--seeds", "0-1")
    until(lambda: "Run 1 is still going on" in second.said(), second.said)
    gate.touch()
    assert [first.wait(PATIENCE), second.wait(PATIENCE)] == [0, 0]
    for number in (1, 2):
        assert len(here.read(f".judgepack/runs/t/{number}/results.jsonl").splitlines()) == 2


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("python tools/a.py", REACHING),
        ("python -m far.pkg.b", ""),
        ("sh tools/run.sh", REACHING),
        ("python -m tools.a", "from far.pkg import b"),
        ("python ./tools", REACHING),
        ("python -m tools.a", "import importlib\ndef f(): importlib.import_module('far.pkg.b')"),
    ],
)
def test_a_tools_modules_are_found_however_it_reaches_them(here, words, code):
    here.write("tools/a.py", code)
    here.write("far/pkg/b.py", "from . import c")
    here.write("far/pkg/c.py")
    here.write("far/unused.py")
    here.write("tools/run.sh", 'exec python3 "$(dirname "$0")/a.py" "$@"')
    here.write("tools/__main__.py", "import a")
    files = tool_files.of(Command(tuple(words.split()), here.root), ())
    found = {file.name for file in files if file.suffix == ".py" and file.is_relative_to(here.root)}
    assert found - {"a.py", "__main__.py"} == {"b.py", "c.py"}


@pytest.mark.parametrize(
    ("script", "text", "named"),
    [
        ("a.sh", '"$(dirname "$0")"/bin/vis "$@"  # not notes.txt', {"vis"}),
        (
            "a.sh",
            'here=$(dirname "$0")\nsh "$here/inner.sh" "${here}/weights.json"',
            {"inner.sh", "vis", "weights.json"},
        ),
        ("a.py", "run([Path(__file__).parent / 'bin' / 'vis'])  # 'notes.txt'", {"vis"}),
        ("a.py", "here = os.path.dirname(__file__)\nopen(f'{here}/weights.json')", {"weights.json"}),
        ("a.py", "open('notes.txt')", set()),
        ("a.py", "run(['ROOT/inner.sh', 'ROOT/notes.txt'])", {"inner.sh", "vis"}),
    ],
)
def test_what_a_tools_script_names_is_part_of_the_tool(here, script, text, named):
    for name in ("bin/vis", "weights.json", "notes.txt"):
        here.write(name)
    here.write("inner.sh", 'cd "${0%/*}" && bin/vis')
    here.write(script, text.replace("ROOT", here.root.as_posix()))
    assert {file.name for file in tool_files.of(Command((script,), here.root), ())} == {script, *named}


@posix_only
@pytest.mark.parametrize("words", ["env mine", "sh run.sh", "python a.py --limit=limit.txt"])
def test_so_is_a_program_on_the_path_and_an_options_file(here, monkeypatch, words):
    here.script("mine", "")
    here.write("run.sh", 'exec mine "$@" | cat')
    here.write("limit.txt")
    monkeypatch.setenv("PATH", here.env["PATH"])
    names = {file.name for file in tool_files.of(Command(tuple(words.split()), here.root), ())}
    assert names - {"env", "sh", "run.sh"} == {"limit.txt" if "=" in words else "mine"}
