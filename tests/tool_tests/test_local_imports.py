"""A module for the user's machine only is never pasted without a word."""

from importlib.machinery import EXTENSION_SUFFIXES

import pytest

SPY = "def spy(value):\n    print('seen', value)\n"
IMPORTING = "\n    from spy import spy\n    spy(1)\n"


@pytest.mark.parametrize(
    "code, sign",
    [
        ("import os\nif 'ATCODER' not in os.environ:" + IMPORTING, "environ"),
        ("from os import getenv as get\nif get('LOCAL'):" + IMPORTING, "getenv"),
        ("import sys\nif len(sys.argv) == 1:\n    pass\nelse:" + IMPORTING, "argv"),
        ("name = __file__[-7:]\nmine = name != 'Main.py'\nif mine:" + IMPORTING, "__file__"),
        ("import sys\nmine = False\nif sys.argv[1:]:\n    mine = True\nif mine:" + IMPORTING, "argv"),
        ("from setup import MINE\nif MINE:" + IMPORTING, "environ"),
        ("import setup\nif setup.MINE:" + IMPORTING, "environ"),
        ("import setup\nif setup.is_mine():" + IMPORTING, "environ"),
        ("import sys\ndef log():\n    if not sys.argv[1:]:\n        return" + IMPORTING + "log()", "argv"),
    ],
)
def test_an_import_under_a_test_of_the_machine_is_named(here, code, sign):
    here.write("spy.py", SPY)
    here.write("setup.py", "import os\nMINE = 'MINE' in os.environ\ndef is_mine():\n    return MINE\n")
    here.write("main.py", code)
    done = here.run("main.py", "--judge", "atcoder")
    assert f"`spy` was inlined, although its import depends on `{sign}`" in done.said
    assert "--external spy" in done.said
    done = here.run("main.py", "--judge", "atcoder", "--external", "spy")
    assert "seen" not in done.stdout and "--external" not in done.stderr


@pytest.mark.parametrize(
    "code",
    [
        "import sys\nprint(sys.argv)\nif int(input()) > 9:" + IMPORTING,
        "import sys\ndef main():" + IMPORTING + "    if sys.argv[1:]:\n        return\nmain()",
        "import sys, spy\nif sys.argv[1:]:" + IMPORTING,
        "node = int(input())\nif node:" + IMPORTING,
    ],
)
def test_other_imports_are_not(here, code):
    here.write("spy.py", SPY)
    here.write("main.py", code)
    assert "--external" not in here.run("main.py").stderr


def test_a_debugger_in_the_library_is_named_without_the_rest_of_it(here):
    here.write("lib/spy.py", SPY)
    here.write("lib/maths.py", "ONE = 1")
    here.write("main.py", "import sys\nfrom lib.maths import ONE\nif sys.argv[ONE:]:\n    import lib.spy\n")
    assert "--external lib.spy" in here.run("main.py").said


@pytest.mark.parametrize("form", ["if sys.argv[1:]:{}", "try:{}except ImportError:\n    pass"])
def test_an_oversize_refusal_names_it(here, form):
    here.write("pyproject.toml", "[tool.judgepack.judges.plain]\nsize_limit = 2000")
    here.write("spy.py", f"def spy(value):\n    print({list(range(900))}[value])\n")
    here.write("main.py", "import sys\n" + form.format(IMPORTING))
    assert "--external spy" in here.run("main.py", status=1).said
    here.run("main.py", "--external", "spy")


def test_a_module_that_the_program_builds_gets_the_remedy_before_and_after_it_is_built(here):
    here.write("main.py", "from fast import f\nprint(f(1))")
    assert "build it, leave the import as it is: --external fast" in here.run("main.py", status=1).said
    here.write("fast" + EXTENSION_SUFFIXES[0], b"\0")
    assert "as with numba.pycc: --external fast" in here.run("main.py", status=1).said


def test_a_module_that_was_left_out_and_is_needed_is_no_fault_of_the_bundler(here):
    here.write("spy.py", SPY)
    here.write("main.py", "if input():" + IMPORTING)
    here.sample("x", "seen 1")
    said = here.run("main.py", "--external", "spy", status=1).said
    assert "No module named 'spy'" in said and "judgepack's" not in said
