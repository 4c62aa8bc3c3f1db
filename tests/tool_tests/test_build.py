import os
import re
import subprocess
import sys

import pytest

import judgepack
from judgepack.commands import COMMANDS
from tool_tests.workspace import CHECKOUT, DOUBLE, posix_only

TARGETS = """
    [tool.judgepack.targets.a]
    entry = "a.py"
    [tool.judgepack.targets.b]
    entry = "b.py"
"""


def output_of(text):
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", text], text=True)


def test_a_bare_program_goes_to_standard_output_and_the_report_does_not(here):
    here.write("lib.py", "def greet(): return 'hello'")
    here.write("main.py", "from lib import greet\nprint(greet())")
    done = here.run("main.py", "--judge", "boj")
    assert output_of(done.stdout) == "hello\n"
    assert f"{len(done.stdout.encode())} of 524,288 bytes; pick Python 3" in done.stderr
    assert "not run" in done.stderr


def test_every_target_is_built_and_check_notices_a_change_without_writing(here):
    here.write("pyproject.toml", TARGETS)
    here.write("a.py", "print(1)")
    here.write("b.py", "print(2)")
    assert "is missing" in here.run("--check", status=1).said
    here.run()
    here.run("--check")
    here.write("b.py", "print(3)")
    assert "b.py is out of date" in here.run("--check", status=1).said
    assert output_of(here.read("submissions/b.py")) == "2\n"


def test_a_failed_target_stays_whole_is_called_old_and_stops_no_other(here):
    here.write("pyproject.toml", TARGETS)
    here.write("a.py", "print(1)")
    here.write("b.py", "print(2)")
    here.run()
    here.write("a.py", "print(")
    here.write("b.py", "print(3)")
    done = here.run(status=1)
    assert done.stderr.splitlines()[-1].startswith(f"NOT UPDATED: submissions{os.sep}a.py is OLD")
    assert [output_of(here.read(f"submissions/{name}.py")) for name in "ab"] == ["1\n", "3\n"]
    here.write("pyproject.toml", TARGETS + "    jugde = 1")
    assert "any earlier bundle is OLD" in here.run("a", status=1).said


def test_a_failed_sample_keeps_file_and_clipboard_and_says_so(here):
    here.write("main.py", DOUBLE)
    here.write("out.py", "old")
    here.sample("2\n", "5\n")
    done = here.run("main.py", "-o", "out.py", "--copy", status=1)
    assert "expected 5 got 4" in done.said
    assert "out.py and the clipboard are OLD" in done.said
    assert here.read("out.py") == "old"
    assert "unverified" in here.run("main.py", "-o", "out.py", "--no-verify").said
    assert DOUBLE in here.read("out.py")


def test_only_a_change_is_verified_again(here):
    runs = here.base / "runs"
    here.write("main.py", f"open({str(runs)!r}, 'a').write('x')\n{DOUBLE}")
    here.sample("2\n", "4\n")
    here.run("main.py")
    assert "unchanged since it passed" in here.run("main.py").said
    assert runs.read_text() == "x"
    here.sample("2\n", "5\n")
    here.run("main.py", status=1)


@pytest.mark.parametrize("victim", ["main.py", "lib.py", "./sub/../lib.py", "pyproject.toml", "test/1.in"])
def test_the_output_never_replaces_a_source(here, victim):
    here.write("sub/empty")
    here.write("pyproject.toml", "[tool.judgepack]\n")
    here.write("lib.py", "print(1)")
    here.write("main.py", "import lib")
    here.sample("", "1")
    before = here.read(victim)
    done = here.run("main.py", "-o", victim, status=2)
    assert "would be overwritten" in done.said
    assert "OLD" not in done.said
    assert here.read(victim) == before


@pytest.mark.parametrize(
    "victim",
    "check.py rules.py gen.py start.py in/0000.txt tester other.py b.py seg.py moves.py mine/a.py".split(),
)
def test_nor_a_file_that_the_configuration_names(here, victim):
    settings = """
        [tool.judgepack]
        checker = "python check.py"
        template = "start.py"
        judges.boj.run = "./tester python Main.py"
        solution = ["mine"]
        targets.c = { entry = "b.py", samples = "not-yet" }
        targets.b = { entry = "b.py", output = "other.py", generator = "python -m gen", inputs = "in" }
    """
    here.write("pyproject.toml", settings)
    here.write("main.py", DOUBLE)
    here.write("check.py", "import rules")
    here.write("b.py", "import seg")
    here.write("tester", "#!/usr/bin/env python3\nimport moves")
    here.write("mine/a.py")
    before = here.write(victim, "import rules").read_bytes()
    said = here.run("main.py", "-o", victim, status=2).said
    assert "would be overwritten" in said and "OLD" not in said
    assert (here.root / victim).read_bytes() == before


def test_nor_the_output_of_a_target_with_the_same_entry(here):
    here.write("pyproject.toml", TARGETS.replace("b.py", "a.py") + '    samples = "not-yet"')
    here.write("a.py", "print(1)")
    here.write("submissions/b.py", "b's")
    here.run("a", "-o", "submissions/b.py", status=2)
    for _ in range(2):
        here.run("a")


@posix_only
def test_nor_through_a_link(here):
    (here.root / "link.py").symlink_to(here.write("main.py", DOUBLE))
    here.run("main.py", "-o", "link.py", status=2)
    assert here.read("main.py") == DOUBLE


def test_an_oversized_bundle_is_refused_with_its_bytes_by_module(here):
    here.write("table.py", f"TABLE = {'x' * 70_000!r}")
    here.write("main.py", "from table import TABLE\nprint(TABLE)")
    said = here.run("main.py", "--judge", "codeforces", "-o", "out.py", status=1).said
    assert "Codeforces takes 65,535" in said
    assert "Bytes by module: 70,0" in said
    assert not (here.root / "out.py").exists()
    assert "main" in here.run("main.py", "--judge", "codeforces", "--why", "TABLE").stdout


def test_codingame_counts_characters(here):
    here.write("main.py", f"print({'가' * 60_000!r})")
    assert "of 100,000 characters" in here.run("main.py", "--judge", "codingame", "-o", "out.py").said


def test_obfuscation_is_warned_of_unless_the_configuration_asks_for_it(here):
    here.write("main.py", DOUBLE)
    assert "bans obfuscated" in here.run("main.py", "--judge", "atcoder", "--minify", "all").said
    assert "obfuscated" not in here.run("main.py", "--judge", "boj", "--minify", "all").said
    here.write("judgepack.toml", 'minify = "all"')
    assert "obfuscated" not in here.run("main.py", "--judge", "atcoder").said


def test_the_settings_reach_the_bundle(here):
    here.write("pyproject.toml", '[tool.judgepack]\npaths = ["lib"]\nsource_url = "https://example.org/x"')
    here.write("lib/mine.py", "def f():\n    # my own words\n    return 1\n")
    here.write("p/judgepack.toml", 'solution = ["../lib"]\nexternal = ["debug"]\nconstants = { N = 7 }')
    here.write("p/debug.py", "print('debugging')")
    code = "from mine import f\ntry:\n    import debug\nexcept ImportError:\n    pass\nN = 1\nprint(f() + N)"
    here.write("p/main.py", code)
    text = here.run("p").stdout
    assert "https://example.org/x" in text
    assert "# my own words" in text
    assert output_of(text) == "8\n"


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        (["main.py", "--judge", "atcodr"], "Did you mean `atcoder`?"),
        (["main.py", "--minfy", "all"], "Did you mean `--minify`?"),
        (["mian.py"], "Did you mean `main.py`?"),
        (["tset", "main.py"], "Did you mean `test`?"),
        (["main.py", "--path", "nowhere"], "no such folder"),
        (["main.py", "--python", "no-such-python"], "does not run as Python"),
        (["--judge", "boj", "test", "main.py"], "must come first"),
        (["main.py", "--check"], "needs a file"),
        (["main.py", "main.py"], "cannot share standard output"),
    ],
)
def test_a_wrong_call_exits_with_2_and_a_hint(here, words, hint):
    here.write("main.py", DOUBLE)
    assert hint in here.run(*words, status=2).said


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_fits_80_columns_and_each_option_is_in_the_docs(here, command):
    text = here.run(*command.split(), "--help").stdout
    assert max(map(len, text.splitlines())) <= 80
    manual = (CHECKOUT / "docs" / "commands.md").read_text(encoding="utf-8")
    options = {line.split()[0].rstrip(",") for line in text.splitlines() if line.startswith("  -")} - {"-h"}
    assert not {option for option in options if f"`{option}" not in manual}


def test_swapping_the_entry_and_the_output_does_not_cost_the_solution(here):
    here.write("lib.py", "def f(): return 1")
    here.write("main.py", "import lib\nprint(lib.f())")
    here.run("main.py", "-o", "submit.py")
    assert "would be overwritten" in here.run("submit.py", "-o", "main.py", status=2).said


@pytest.mark.parametrize(
    ("victim", "sign"),
    [
        ("b.py", ""),
        ("two_sum.py", "two_sum.judgepack.toml"),
        ("two_sum.py", "test/two_sum/1.in"),
        ("b/main.py", ""),
        ("test/b/1.in", ""),
        ("b.judgepack.toml", ""),
    ],
)
def test_nor_another_problems_solution(here, victim, sign):
    here.write("a.py", DOUBLE)
    here.write(victim, "an hour of work")
    here.write(sign or "nothing")
    assert "belongs to another problem" in here.run("a.py", "-o", victim, status=2).said
    assert here.read(victim) == "an hour of work"


@pytest.mark.parametrize("name", ["notes.txt", "Main.py", "out/a.py"])
def test_a_copy_is_kept_of_whatever_else_the_tool_did_not_write(here, name):
    for number, mine in enumerate([b"\xff not even text", b"# a bundle that was edited by hand"]):
        here.write(name, mine)
        here.write("a.py", f"print({number})")
        copy = re.search(r"is kept as (\S+)", here.run("a.py", "-o", name).said)[1]
        assert ((here.root / copy).read_bytes(), here.read(name)) == (mine, f"print({number})\n")
    here.write("a.py", DOUBLE)
    assert "kept" not in here.run("a.py", "-o", name).said
    assert len(list(here.root.glob(".judgepack/replaced/*"))) == 2


def test_a_bundle_may_be_named_like_a_problem(here):
    for number in range(2):
        here.write("a.py", f"print({number})")
        here.run("a.py", "-o", "o.py")
    assert here.read("o.py") == "print(1)\n"


@pytest.mark.parametrize("expected", ["1", "2"])
def test_a_save_during_a_build_cancels_it_and_blames_nobody(here, expected):
    library = here.write("lib.py", "N = 1")
    here.write("main.py", f"from lib import N\nopen({str(library)!a}, 'w').write('N = 2')\nprint(N)")
    here.write("out.py", "old")
    here.sample("", expected)
    said = here.run("main.py", "-o", "out.py", status=1).said
    assert (
        "lib.py was saved during the build" in said and "fault" not in said and here.read("out.py") == "old"
    )
    here.write("lib.py", "N = 1")
    assert "fault" not in here.run("test", status=int(expected != "1")).said


def test_the_report_lists_each_module_when_asked(here):
    names = [f"part{number}" for number in range(8)]
    for name in names:
        here.write(f"{name}.py", f"print({name!r})")
    here.write("main.py", f"import {', '.join(names)}")
    assert "part0.py" not in here.run("main.py").stderr
    report = here.run("main.py", "-v").stderr
    assert [name for name in names if f"{name}.py" not in report] == []


def test_quotations_fit_80_columns_in_wide_letters_too(here):
    here.write("bad.py", f"import missing  # {'긴 주석 ' * 30}")
    here.write("main.py", "print('가나 ' * 60)")
    here.sample("", "다라" * 60)
    lines = here.run("bad.py", status=1).stderr.splitlines()[1:]
    lines += here.run("test", "main.py", status=1).stdout.splitlines()
    assert 75 < max(len(line.encode("cp949")) for line in lines) <= 80  # a byte a column


def test_the_first_guesses_of_a_newcomer_lead_somewhere(here):
    assert here.run("--version").stdout == f"judgepack {judgepack.__version__}\n"
    assert "Building needs no command" in here.run("build", "main.py", status=2).said
    assert "--help" in here.run("help", status=2).said


def test_the_parts_of_contestkit_that_are_not_used_leave_nothing(here):
    here.write("main.py", "from contestkit import elapsed\nprint(elapsed() > 0)")
    said = here.run("main.py", "-o", "out.py", "-v").said
    assert re.findall(r"contestkit\S*\.py", said.replace("\\", "/")) == ["contestkit/clock.py"]


def test_all_of_contestkit_suits_python_3_9(here):
    here.write("pyproject.toml", '[tool.judgepack.judges.old]\npython = "3.9"')
    here.write("main.py", "import contestkit\nprint(*vars(contestkit))")
    here.run("main.py", "--judge", "old", "--no-shake", "--no-verify", "-o", "out.py")
    assert "def grid_distance(" in here.read("out.py")


def test_a_build_names_the_line_that_keeps_all_the_text(here):
    here.write("lib.py", "import traceback\ndef trace():\n    return traceback.format_exc()\n")
    here.write("main.py", "from lib import trace\nprint(trace())")
    said = " ".join(here.run("main.py", "-o", "out.py").said.split())
    assert "note: lib.py:3: `traceback.format_exc` may see the source text" in said
    assert "note" not in here.run("main.py", "--no-shake", "-o", "out.py").said
    assert "note" not in here.run("lib.py", "-o", "out.py").said
    here.write("main.py", "import lib\nprint(1)")
    assert "note" not in here.run("main.py", "-o", "out.py").said


def test_no_definition_that_a_program_can_reach_is_cut_to_fit_a_judge(here):
    here.write("main.py", "import pickle, contestkit\nprint(pickle.loads(input().encode()))")
    assert "Codeforces takes" in here.run("main.py", "--judge", "codeforces", status=1).said
    granted = here.run("main.py", "--judge", "codeforces", "--grant", "drop-definitions")
    assert "def beam_search" not in granted.stdout
