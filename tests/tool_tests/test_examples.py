"""The contests in examples/: each solution passes its scorer, and each scorer knows the rules."""

import json
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tool_tests.workspace import CHECKOUT


def copy(here, name, settings=""):
    shutil.copytree(CHECKOUT / "examples" / name, here.root, dirs_exist_ok=True, ignore=leftovers)
    here.write("pyproject.toml", here.read("pyproject.toml") + settings)


def leftovers(folder, names):
    return [name for name in names if not name.endswith((".py", ".toml"))]


def tool(here, *words):
    done = subprocess.run([sys.executable, *words], cwd=here.root, capture_output=True, text=True)
    return (done.stdout + done.stderr).strip()


def scored(here, given, answer):
    return tool(here, "score.py", here.write("in.txt", given), here.write("out.txt", answer))


@pytest.mark.parametrize("name, least", [("ahc006", 1000), ("ahc021", 85_000)])
def test_a_solution_with_no_time_is_legal_and_has_a_picture(here, name, least):
    copy(here, name, "constants.SECONDS = 0\ntime_limit = 60\n")
    report = json.loads(here.run("bench", name, "--seeds", "0", "--judge", "plain", "--json").stdout)
    assert report["mean"] > least
    here.write("in.txt", given := tool(here, "generate.py", "0"))
    bundle = [sys.executable, f".judgepack/runs/{name}/1/bundle.py"]
    here.write(
        "out.txt", subprocess.run(bundle, cwd=here.root, input=given.encode(), capture_output=True).stdout
    )
    assert len(list(ElementTree.fromstring(tool(here, "picture.py", "in.txt", "out.txt")).iter())) > 1000


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("g++"), reason="it takes g++")
@pytest.mark.parametrize("name", ["ahc006", "ahc021"])
def test_a_solution_compiles(here, name):
    copy(here, name, "time_limit = 60\n")
    assert "passed seed 0" in here.run(name, "--python", sys.executable).said


def test_the_rules_of_ahc006(here):
    copy(here, "ahc006")
    given = "".join(f"400 {401 + order % 99} 500 400\n" for order in range(1000))
    chosen = " ".join(map(str, [50, *range(1, 51)]))
    fetching = " ".join(f"400 {y}" for y in range(401, 451))
    assert scored(here, given, f"{chosen}\n53 400 400 {fetching} 500 400 400 400") == "Score = 76923"
    for answer, words in [
        (f"{chosen}\n53 400 400 500 400 {fetching} 400 400", "order 1 is not fetched"),
        (f"{chosen}\n52 400 400 {fetching} 500 400", "begin and end"),
        (f"{chosen}\n54 400 400 {fetching} 500 400 400 400", "number of points"),
        (f"{chosen}\n54 400 400 {fetching} 500 400 801 0 400 400", "from 0 to 800"),
        (f"{chosen.replace(' 2 ', ' 1 ')}\n53 400 400 {fetching} 500 400 400 400", "50 different"),
        ("", "50 different"),
    ]:
        assert words in scored(here, given, answer)


def test_the_rules_of_ahc021(here):
    copy(here, "ahc021")
    given = " ".join(map(str, [2, 1, 0, *range(3, 465)]))
    for answer, words in [
        ("1\n0 0 1 1", "Score = 99995"),
        ("2\n1 0 1 1\n1 0 0 0", "Score = 99990"),
        ("0", "Score = 49900"),
        ("1\n1 1 2 0", "move 1: (1, 1) and (2, 0) are not two balls that touch"),
        ("1\n0 0 0 1", "not two balls"),
        ("2\n0 0 1 1", "four numbers for each move"),
        ("", "must be a count"),
    ]:
        assert words in scored(here, given, answer)
