"""What cannot be bundled is refused with its file, line, cause and remedy; what may not run is a warning."""

import sys

import pytest

from bundler_tests.harness import HOST, MODES, build, run_bundle, write
from judgepack.errors import Refusal
from judgepack.job import Runtime

BOJ = Runtime("BOJ", (3, 13))
OLD = Runtime("Old", (3, 9))


def refusal(folder, files, **settings):
    with pytest.raises(Refusal) as caught:
        build(folder, files, **settings)
    assert caught.value.message.remedy
    return str(caught.value)


def install(folder, name, files, metadata=""):
    record = "".join(f"{file},,\n" for file in files)
    info = {
        f"{name}-1.0.dist-info/RECORD": record,
        f"{name}-1.0.dist-info/METADATA": f"Name: {name}\n{metadata}",
    }
    return write(folder / "site", {**files, **info}).parent


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"main.py": "import lib", "lib.py": "x = 1\ndef f(:\n"}, "lib.py:2: syntax error"),
        ({"main.py": "import lib", "lib.py": "\nreturn 1"}, "lib.py:2: syntax error: 'return' outside"),
        (
            {"main.py": "try:\n import lib\nexcept ImportError:\n pass", "lib.py": "("},
            "lib.py:1: syntax error",
        ),
        ({"main.py": "\nimport segtre", "segtree.py": ""}, "main.py:2: no module named `segtre`"),
        ({"main.py": "import segtre", "segtree.py": ""}, "Did you mean `segtree`?"),
        ({"main.py": "def f():\n import gone\nf()"}, "main.py:2: no module named `gone`"),
        ({"main.py": "import pack.gone", "pack/__init__.py": ""}, "no module named `pack.gone`"),
        ({"main.py": "from lib import sovle", "lib.py": "solve = 1"}, "`lib` has no `sovle`"),
        ({"main.py": "from . import lib", "lib.py": ""}, "not part of a package"),
        ({"main.py": "import pack", "pack/__init__.py": "from .. import x"}, "beyond the top-level package"),
        ({"main.py": "import fast", "fast.cpython-311-x86_64-linux-gnu.so": ""}, "it has compiled parts"),
        ({"main.py": "import importlib\nimportlib.import_module(input())"}, "main.py:2: the module that"),
        (
            {"main.py": "import lib", "lib.py": "open(__file__ + '.txt')"},
            "lib.py:1: `__file__` leads to files",
        ),
        (
            {
                "main.py": "import lib",
                "lib.py": "import os\nprint(os.path.exists(__file__ + '.txt'))",
                "lib.py.txt": "",
            },
            "lib.py:2: this looks at a library's file",
        ),
        ({"main.py": "import pkgutil\npkgutil.get_data('a', 'b')"}, "`pkgutil.get_data` leads to files"),
        ({"main.py": "import p", "p/__init__.py": "import os\nos.listdir(*__path__)"}, "`__path__` leads to"),
        (
            {
                "main.py": "import pathlib, sys\nroot = pathlib.Path(__file__).resolve()\n"
                "while not (root / 'only_here').is_dir():\n    root = root.parent\n"
                "sys.path.append(str(root / 'only_here'))\nimport lib\nprint(root.name)",
                "only_here/lib.py": "",
            },
            "main.py:3: this looks at a library's file or folder",
        ),
        (
            {
                "main.py": "from lib import NAMES, load\nNAMES['a'] = input()\nload('a')",
                "lib.py": "NAMES = {'a': 'math'}\ndef load(key): return __import__(NAMES[key])",
            },
            "lib.py:2: the module that this imports is not known",
        ),
        (
            {
                "main.py": "import lib",
                "lib.py": "LOCAL_DEBUG = True\nif LOCAL_DEBUG: open(__file__ + '.txt')",
            },
            "lib.py:2: `__file__` leads to files",
        ),
        ({"main.py": "eval('__import__(\"lib\")')", "lib.py": ""}, "the code in this string imports `lib`"),
        ({"main.py": "exec('import lib')", "lib.py": ""}, "the code in this string imports `lib`"),
        ({"main.py": "exec(open('lib.py').read())", "lib.py": ""}, "this runs another file's text"),
        ({"main.py": b"\n'\xb0\xa1'"}, "main.py:2: Python cannot decode this file: 'utf-8'"),
        ({"main.py": b"# coding: klingon\n"}, "unknown encoding: klingon"),
        ({"main.py": "x = 1".encode("utf-16")}, "Save it as UTF-8"),
        ({"main.py": b"x = 1\n\0"}, "null bytes"),
    ],
)
def test_refusal_names_the_line_and_the_cause(tmp_path, files, said):
    assert said in refusal(tmp_path, files)


CHECK = "if os.path.isdir('libs'):\n    sys.path.append('libs')\n"
RESCUE = "try:\n    import lib\nexcept ImportError:\n    sys.path.append('libs')\n    import lib\n"


def with_libs(text):
    return {"main.py": f"import os, sys\n{text}", "libs/lib.py": "X = 1", "other/lib.py": "X = 2"}


ROOT = "root = os.path.dirname(os.path.abspath(__file__))\nsys.path.append(root + '/libs')\nimport lib\n"
LOOKS, UNSURE = "looks at a library's file or folder", "depends on an edit of sys.path that may not have run"


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (CHECK + "    import lib\nprint(lib.X)", 2, LOOKS),
        ("X = 0\n" + CHECK + "    from lib import X\nprint(X)", 3, LOOKS),
        (CHECK + "    import lib\n    print(lib.X)\nelse:\n    raise SystemExit", 2, LOOKS),
        ("found = os.path.isdir('libs')\nif found:\n    sys.path.append('libs')\n    import lib", 2, LOOKS),
        ("for d in 'a', 'libs':\n if os.path.isdir(d):\n  sys.path.append(d)\n  import lib", 3, LOOKS),
        ("for d in os.listdir():\n    sys.path.append(d)\n    print(d)", 2, LOOKS),
        ("if os.path.exists('libs/lib.py'):\n    from libs.lib import X", 2, LOOKS),
        ("from pathlib import Path\nimport libs.lib\nprint(Path('libs', 'lib.py').read_text())", 4, LOOKS),
        (ROOT + "os.chdir('libs')", 5, LOOKS),
        (ROOT + "DEBUG = len(sys.argv) > 1\nif not DEBUG:\n    print(os.listdir('libs'))", 7, LOOKS),
        (ROOT + "print(open(root + '/table.txt').read())", 2, "other code needs its result"),
        (ROOT + "print(len(sys.path))", 5, "this reads sys.path"),
        ("sys.path.insert(0, input())", 2, "also does other work"),
        ("def f():\n    print(1)\n    return 'libs'\nsys.path.append(f())", 5, "also does other work"),
        ("sys.path.append('LIBS'.swapcase())\nimport lib", 2, "`lib` may be in the folder that this adds"),
        ("sys.path.append('LIBS'.swapcase())\ntry:\n import lib\nexcept ImportError:\n pass", 2, "`lib` may"),
        (RESCUE + "    import math\nprint(math.pi)", 3, UNSURE),
        (RESCUE + "    print('rescued')", 3, UNSURE),
        ("sys.path.append('libs')\nsys.path.pop()\ntry:\n import lib\nexcept ImportError:\n pass", 5, UNSURE),
        ("sys.path.append('libs')\nsys.path.pop()\nsys.path.append('other')\nimport lib", 5, "which `lib`"),
        ("def f():\n    sys.path.insert(0, 'libs')\nsys.path.append('other')\nimport lib", 5, "which `lib`"),
        (
            "sys.path.append('other')\ndef f():\n    import lib\nf()\nsys.path[:0] = ['libs']",
            4,
            "which `lib`",
        ),
    ],
)
def test_what_depends_on_this_machines_folders_is_refused_by_line(tmp_path, text, line, said):
    message = refusal(tmp_path, with_libs(text))
    assert f"main.py:{line}: " in message and said in message


def test_an_edit_that_a_built_module_may_need_is_refused(tmp_path):
    files = with_libs("sys.path.append('/no/such/folder')\nimport built")
    assert "main.py:2: `built` may be in" in refusal(tmp_path, files, external=frozenset({"built"}))


def test_a_relative_folder_counts_from_the_program_wherever_the_build_starts(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path / "elsewhere", {"libs/lib.py": "X = 3", "far/lib.py": "X = 4"}).parent)
    for folder in ("'libs'", "os.path.abspath('libs')", "str(pathlib.Path('libs').resolve())"):
        files = with_libs(f"import pathlib\nsys.path.append({folder})\nimport lib\nprint(lib.X)")
        assert run_bundle(tmp_path, build(tmp_path, files).text).stdout == "1\n"
    assert "no module named `lib`" in refusal(tmp_path, with_libs("sys.path.append('far')\nimport lib"))


@pytest.mark.parametrize(
    ("runtime", "is_built_in"),
    [(BOJ, False), (BOJ._replace(implementation="pypy"), True), (BOJ._replace(system="windows"), True)],
)
def test_no_file_shadows_a_module_that_is_built_into_the_judges_python(tmp_path, runtime, is_built_in):
    files = {"main.py": "import math\nprint(math.pi)", "math.py": "pi = 'mine'"}
    assert ("mine" not in build(tmp_path, files, runtime=runtime).text) == is_built_in


@pytest.mark.parametrize(
    ("line", "is_mine"),
    [("from kit.mine import X", True), ("from kit import mine as X", True), ("from kit.dsu import X", False)],
)
def test_a_mere_folder_named_like_a_judges_library_is_ones_own_if_it_has_the_module(tmp_path, line, is_mine):
    files = {"main.py": f"{line}\nprint(X)", "kit/mine.py": "X = 'inlined'"}
    built = build(tmp_path, files, runtime=HOST._replace(libraries=frozenset({"kit"})))
    assert ("inlined" in built.text, "kit" in built.libraries) == (is_mine, not is_mine)


@pytest.mark.parametrize("end", ["", "out.flush()"])
def test_a_writer_that_is_never_flushed_is_refused_with_the_collector_off(tmp_path, end):
    main = f"import gc, lib\ngc.disable()\nout = open(1, 'w')\nout.write(lib.f())\n{end}"
    files = {"main.py": main, "lib.py": "def f(): return 'text'"}
    if end:
        assert run_bundle(tmp_path, build(tmp_path, files).text).stdout == "text"
    else:
        assert "main.py:3: nothing flushes this file" in refusal(tmp_path, files)


@pytest.mark.parametrize("text", [RESCUE, CHECK + "import lib", "sys.path += 'libs', 'other'\nimport lib"])
def test_plain_search_gets_no_warning(tmp_path, text):
    assert not build(tmp_path, with_libs(text)).warnings


def test_search_for_a_module_that_is_left_out_stays(tmp_path):
    files = with_libs(CHECK + "    import lib\nprint(os.path.isdir('libs') and lib.X)")
    assert run_bundle(tmp_path, build(tmp_path, files, external=frozenset({"lib"})).text).stdout == "False\n"


def test_compiled_package_points_to_a_judge_that_has_it(tmp_path):
    site = install(tmp_path, "numpy", {"numpy/__init__.py": "", "numpy/core.abi3.so": ""})
    files = {"main.py": "\n\nimport numpy as np\n"}
    assert refusal(tmp_path, files, runtime=BOJ, site=(site,), judges_with=lambda name: ["atcoder"]) == (
        "error: main.py:3: BOJ has no `numpy`, and it cannot be inlined: it has compiled parts\n"
        "    import numpy as np\n"
        "  Use the standard library, or a judge that has it: --judge atcoder"
    )


def test_package_that_the_judge_has_stays_an_import(tmp_path):
    site = install(tmp_path, "kit", {"kit.py": "X = 'inlined'"})
    files = {"main.py": "import kit\nprint(kit.X)"}
    assert "inlined" in build(tmp_path, files, site=(site,)).text
    for roots in ({"site": (site,)}, {"paths": (site,)}, {}):
        left = build(tmp_path, files, runtime=HOST._replace(libraries=frozenset({"kit"})), **roots)
        assert (left.text, left.libraries) == ("import kit\nprint(kit.X)\n", {"kit"})


def test_a_package_gets_its_own_version_and_no_other_record_of_pips(tmp_path):
    files = {"kit.py": "from importlib import metadata\nVERSION = metadata.version(__name__)"}
    site = install(tmp_path, "kit", files, "Version: 1.0\n")
    built = build(tmp_path, {"main.py": "import kit\nprint(kit.VERSION)"}, site=(site,))
    assert run_bundle(tmp_path, built.text).stdout == "1.0\n"
    asking = {"main.py": "from importlib.metadata import version\nprint(version('kit'))"}
    assert "main.py:2: `importlib.metadata.version` reads" in refusal(tmp_path, asking, site=(site,))


def test_own_module_wins_over_the_judges_package(tmp_path):
    files = {"main.py": "import kit\nprint(kit.X)", "kit.py": "X = 'mine'"}
    assert "mine" in build(tmp_path, files, runtime=HOST._replace(libraries=frozenset({"kit"}))).text


def test_optional_extra_of_a_package_is_not_inlined_because_it_happens_to_be_installed(tmp_path):
    optional = "try:\n import {}\nexcept ImportError:\n pass\n"
    install(tmp_path, "extra", {"extra.py": "print('extra')"})
    install(tmp_path, "needed", {"needed.py": "print('needed')"})
    metadata = "Requires-Dist: needed>=1\nRequires-Dist: extra; extra == 'more'\n"
    site = install(
        tmp_path, "kit", {"kit.py": optional.format("extra") + optional.format("needed")}, metadata
    )
    assert (
        run_bundle(tmp_path, build(tmp_path, {"main.py": "import kit"}, site=(site,)).text).stdout
        == "needed\n"
    )


def test_standard_library_is_the_judges(tmp_path):
    assert "Old runs Python 3.9, which has no `tomllib`" in refusal(
        tmp_path, {"main.py": "import tomllib"}, runtime=OLD
    )
    assert "has no `distutils`" in refusal(tmp_path, {"main.py": "import distutils"}, runtime=BOJ)
    files = {"main.py": "from itertools import batched\nbatched('a', 1)"}
    assert "has no `itertools.batched`" in refusal(tmp_path, files, runtime=OLD)
    assert "parser" in build(tmp_path, {"main.py": "import parser\nparser.expr('1')"}, runtime=OLD).text


NEW_SYNTAX = [
    ((3, 10), "match 1:\n    case 1:\n        print(1)\n\nprint(2)\n"),
    ((3, 11), "try:\n    print(1)\nexcept* OSError:\n    pass\n"),
    ((3, 11), "print({(1,): 2}[*[1]])\n"),
    ((3, 11), "print({(1, 2): 3}[(1), *[2]])\n"),
    ((3, 10), "print([1][i := 0])\n"),
    ((3, 12), "print(f'{1:{3:{1}}}')\n"),
    ((3, 12), "def f[T](x):\n    return x\nprint(f(1))\n"),
    ((3, 12), "print(f'{'\\0'.join('ab')}')\n"),
    ((3, 12), "type Pair = int\n\nprint(Pair)\n"),
    ((3, 14), "print(t'{1}'.values)\n"),
    ((3, 14), "try:\n    print(1)\nexcept KeyError, OSError:\n    pass\n\nprint(2)\n"),
]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("text", [text for since, text in NEW_SYNTAX if sys.version_info >= since])
def test_syntax_too_new_for_the_judge(tmp_path, text, mode):
    said = refusal(
        tmp_path, {"main.py": "import lib", "lib.py": "print()\n" + text}, minify=mode, runtime=OLD
    )
    assert said.startswith("error: lib.py:2: ") and "3.9" in said


def test_a_statement_that_is_too_new_is_told_from_those_around_it(tmp_path):
    main = """\
        for n in range(2):
            if n: print(0)
            elif input():
                match n:
                    case 0:
                        if n: print(1)
        match n:
            case 1: print(2)
    """
    assert refusal(tmp_path, {"main.py": main}, runtime=OLD).startswith("error: main.py:4: ")


def test_new_syntax_in_dead_code_is_no_obstacle(tmp_path):
    files = {
        "main.py": "from lib import f\nprint(f())",
        "lib.py": "def f(): return 1\ndef g():\n match 1:\n  case 1: pass",
    }
    assert run_bundle(tmp_path, build(tmp_path, files, runtime=OLD).text).stdout == "1\n"


def test_guarded_import_is_reported_and_can_be_left_out(tmp_path):
    files = {
        "main.py": "try:\n    from debug import log\nexcept ImportError:\n    log = len\nprint(log('ab'))",
        "debug.py": "def log(x): return 'loud'",
    }
    note, loader = build(tmp_path, files).notes
    assert note.where[:2] == loader.where[:2] == ("main.py", 2) and "--external debug" in note.remedy
    left = build(tmp_path, files, external=frozenset({"debug"}))
    assert not left.notes and run_bundle(tmp_path, left.text).stdout == "2\n"


def test_missing_module_in_a_branch_is_a_warning(tmp_path):
    built = build(tmp_path, {"main.py": "if input() == 'plot':\n    import plotting\nprint(1)"})
    assert [warning.where.line for warning in built.warnings] == [2]
    assert run_bundle(tmp_path, built.text, "no\n").stdout == "1\n"


def test_file_beside_the_source_is_a_warning(tmp_path):
    files = {"main.py": "open('table.txt')\nopen('table.txt', 'w')\nopen('judge.in')", "table.txt": ""}
    assert [warning.where.line for warning in build(tmp_path, files).warnings] == [1]


def test_bundling_runs_none_of_the_code(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    refusal(
        tmp_path, {"main.py": f"import sys, lib\nsys.path.append({trap})", "lib.py": f"__all__ = [{trap}]"}
    )
    assert not (tmp_path / "ran").exists()


def test_constants_replace_values(tmp_path):
    files = {"main.py": "import lib\nN = 1\nprint(N, lib.HOT)", "lib.py": "HOT: float = 2 * 3"}
    text = build(tmp_path, files, constants=(("N", "x"), ("lib.HOT", -0.5))).text
    assert run_bundle(tmp_path, text).stdout == "x -0.5\n"
    assert "assigns it 0 times" in refusal(tmp_path, files, constants=(("lib.COLD", 1),))
    assert "does not import `other`" in refusal(tmp_path, files, constants=(("other.N", 1),))
