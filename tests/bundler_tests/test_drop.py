"""The `drop` setting: debugging calls and their imports are left out."""

import pytest

from bundler_tests.harness import FORMS, build, run_bundle
from judgepack.errors import Refusal

DEBUG = "print('loaded')\ndef dbg(*values):\n    print(values)\n    return dbg\ndef twice(n): return 2 * n"


def output(folder, files, names="dbg", form="library"):
    built = build(folder, {"debug.py": DEBUG, **files}, form, drop=frozenset(names.split()))
    ran = run_bundle(folder, built.text)
    assert not ran.returncode, ran.stderr
    return ran.stdout


@pytest.mark.parametrize("form", FORMS)
def test_calls_go_with_their_arguments_and_imports_in_every_module(tmp_path, form):
    files = {
        "main.py": "from debug import dbg\nfrom lib import *\nfor n in 1, 2:\n    dbg(1 / 0)\nprint(f())",
        "lib.py": "from debug import dbg\n__all__ = ['dbg', 'f']\ndef f():\n    dbg(dbg(1)); return 3",
    }
    assert output(tmp_path, files, form=form) == "3\n"


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("dbg", "import debug\ndebug.dbg(1)"),
        ("debug.dbg", "from debug import dbg as show\nshow(1)"),
        ("debug", "import debug\ndebug.dbg(1)\ndebug.twice(1 / 0)"),
        ("ic", "from icecream import ic\nic.disable()\nic(1)"),
        ("dbg", "def dbg(n):\n    return n and dbg(print(n))\ndbg(1)"),
        ("dbg", "try:\n    from absent import dbg\nexcept ImportError:\n    dbg = print\ndbg(1)"),
        ("dbg", "dbg = print\n[dbg(n) for n in (1, 2)]\n1 and dbg(2)\ndbg(3) if 1 else 0"),
        ("dbg", "if __name__ == '__main__':\n    def dbg(n): print(n)\n    dbg(1)"),
        ("log.debug", "log = None\ndef f():\n    log.debug(1)\nf()"),
    ],
)
def test_however_the_function_is_named(tmp_path, names, code):
    assert output(tmp_path, {"main.py": f"{code}\nprint('end')"}, names) == "end\n"


def test_other_things_of_that_name_and_that_module_stay(tmp_path):
    main = """\
        from debug import dbg, twice
        class Tree:
            def dbg(self): print("method")
        def visit(dbg): dbg("parameter")
        tree = Tree()
        tree.dbg()
        visit(print)
        dbg(1)
        print(twice(2))
    """
    assert output(tmp_path, {"main.py": main}) == "loaded\nmethod\nparameter\n4\n"


@pytest.mark.parametrize(
    "code",
    [
        "from debug import dbg\nn = dbg(1)",
        "from debug import dbg\nlist(map(dbg, [1]))",
        "from debug import dbg\ndbg(n := 1)",
        "try:\n    from absent import dbg\nexcept ImportError:\n    LOCAL = False",
        "from debug import dbg\ndbg(1) or print(2)",
        "try:\n    from debug import dbg\n    LOCAL = True\nexcept ImportError:\n    LOCAL = False",
    ],
)
def test_a_line_that_needs_the_function_is_refused(tmp_path, code):
    with pytest.raises(Refusal, match=r"main.py:2: .* in `drop`"):
        output(tmp_path, {"main.py": code})
