"""`init`, templates, completion, pasted cases, and what a watch says."""

import json
import os
import re
import subprocess

import pytest

from tool_tests.workspace import DOUBLE, PATIENCE, linux_only, listen, posix_only, saving, until, x11

PROBLEM = {
    "name": 'D - Run-length encoding: "hard"',
    "group": "AtCoder - ABC",
    "url": "https://atcoder.jp/contests/abc311/tasks/abc311_d",
    "timeLimit": 30_000,
    "tests": [{"input": "1\n", "output": "2\n"}],
}


def test_init_makes_a_folder_in_which_a_contest_can_start(here):
    here.run("init", "--judge", "atcoder")
    here.write("library/maths.py", "def twice(n):\n    return 2 * n")
    here.write("template.py", here.read("template.py") + 'TITLE = "${title}"\nassert "hard" in TITLE\n')
    assert listen(here)(PROBLEM) == 200
    made = here.read("abc311/d/main.py")
    assert made.splitlines()[1] == f"# {PROBLEM['url']}" and "Run-length" in made.splitlines()[0]
    here.write("abc311/d/main.py", made + "from maths import twice\nprint(twice(int(input())))")
    assert "library" in json.loads(here.read(".vscode/settings.json"))["python.analysis.extraPaths"]
    tasks = json.loads(here.read(".vscode/tasks.json"))["tasks"]
    task = next(task for task in tasks if task.get("group", {}).get("kind") == "test")
    words = [word.replace("${file}", "abc311/d/main.py") for word in (task["command"], *task["args"])]
    done = subprocess.run(words, cwd=here.root, env=here.env, capture_output=True, timeout=PATIENCE)
    assert b"1 of 1 accepted" in done.stdout


def test_init_overwrites_nothing_and_says_what_a_file_lacks(here):
    mine = {"pyproject.toml": "[tool.ruff]\n", "template.py": "# mine", ".vscode/settings.json": "{} // mine"}
    for name, text in mine.items():
        here.write(name, text)
    said = here.run("init", "--judge", "boj").said
    assert {name: here.read(name) for name in mine} == mine
    assert 'judge = "boj"' in said and "extraPaths" in said
    assert "atcoder-pypy" in here.run("init", "other", "--judge", "atcoder-pipy", status=2).said
    assert not (here.root / "other").exists()


@posix_only
@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("judgepack t", {"test", "time", "tune", "trace", "tour", "two.py"}),
        ("judgepack test t", {"tour", "two.py"}),
        ("judgepack two.py --judge boj-", {"boj-pypy", "boj-cpp"}),
        ("judgepack stress two.py --no-", {"--no-brute", "--no-shake"}),
    ],
)
def test_completion_offers_commands_programs_judges_and_options(here, line, offered):
    here.write("two.py")
    here.write("pyproject.toml", '[tool.judgepack.targets.tour]\nentry = "two.py"')
    assert "_ARGCOMPLETE" in here.run("--completion", "bash").stdout
    answer = here.base / "answer"
    here.env.update(_ARGCOMPLETE="1", _ARGCOMPLETE_IFS=" ", _ARGCOMPLETE_STDOUT_FILENAME=str(answer))
    here.env.update(COMP_LINE=line, COMP_POINT=str(len(line)))
    here.spawns = True
    here.run()
    assert set(answer.read_text().split()) == offered


def test_a_wrong_answer_shows_its_input_and_one_sample_can_be_named(here):
    here.write("main.py", DOUBLE)
    here.sample("1", "2", "test/sample-1")
    here.sample("41\n" + "x\n" * 50, "0", "test/sample-2")
    assert re.search(r"input: 41( x){11} \.\.\. 39 more lines", here.run("main.py", status=1).said)
    assert "1 of 1 accepted" in here.run("test", "--sample", "1").said
    assert "0 of 1 accepted" in here.run("test", "--sample", "test/sample-2.in", status=1).said
    assert "sample-2" in here.run("test", "--sample", "simple-2", status=2).said


def test_a_piped_input_becomes_a_sample_of_that_program_alone(here):
    here.write("d.py", DOUBLE)
    assert "ran added-1" in here.run("test", "d.py", "--add", stdin="\ufeff21\r\n\r\n").said
    here.run("test", "d.py", "--add", stdin="22")
    assert [here.read(f"test/d/added-{number}.in") for number in (1, 2)] == ["21\n", "22\n"]
    here.run("test", "d.py", "--add", stdin=" \n", status=1)


@linux_only
@pytest.mark.parametrize("given", ["21", "1" * 5000], ids=["short", "long"])
def test_a_terminal_gives_input_and_output_and_never_a_line_that_it_has_cut(here, given):
    import pty

    here.write("main.py", DOUBLE)
    keyboard, terminal = pty.openpty()
    process = here.start("test", "--add", stdin=terminal)
    until(lambda: "Paste the input" in process.said(), process.said)
    os.write(keyboard, f"{given}\n\x0442\n\x04".encode())
    assert process.wait(PATIENCE) == (given != "21"), process.said()
    assert ("AC added-1" if given == "21" else "too long") in process.said()
    os.close(keyboard)
    os.close(terminal)


@linux_only
def test_a_watch_shows_every_failure_and_its_hints_can_be_followed_there(here):
    board = x11(here)
    here.write("abc/d/main.py")
    for number in (1, 2):
        here.sample(str(number), f"{number / 3:.7f}", f"abc/d/test/{number}")
    after = saving(here, here.start("listen", "--watch", "--port", "0"))
    said = after("abc/d/main.py", "print(int(input()) / 3)")
    assert said.count("input:") == 2 and not re.search(r" --?[a-z]", said)
    file, setting = re.search(r"add to (\S+): (tolerance = \S+)", said).groups()
    assert "passed 2 samples" in after(file, setting) and "/ 3" in board.read_text()
    said = after("abc/d/main.py", "import absent")
    assert f'`external = ["absent"]` in {file}' in said and not re.search(r" --?[a-z]", said)


def test_a_filled_template_is_not_taken_for_a_solution(here):
    from judgepack.companion import templates
    from judgepack.config.project import Project

    text = templates.filled(Project.absent(), "A + B (easy)", "https://x.org/?id=1")
    assert templates.is_untouched(text, Project.absent())
    assert not templates.is_untouched(text + "print(1)", Project.absent())
