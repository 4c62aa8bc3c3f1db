"""What withholds a permission, what the bundle then keeps, and what it says about that."""

import ast
import os
import string
import sys

import pytest

from bundler_tests.harness import HOST, MODES, build, job, run_bundle, same_in_every_mode, write
from judgepack.bundler.emit.file import emit
from judgepack.bundler.layout.arrange import lay_out
from judgepack.bundler.link.references import link
from judgepack.bundler.program.whole import Distrust
from judgepack.bundler.resolve.graph import resolve
from judgepack.bundler.shake import table
from judgepack.bundler.shake.modules import REACH_FURTHER, SEE_OBJECTS
from judgepack.bundler.shake.reach import shake
from judgepack.bundler.stdlib.tables import standard_modules
from judgepack.config.judges import Judges
from judgepack.job import Runtime
from judgepack.permissions import BY_LABEL, EVERYTHING, Permission, granting

LIBRARY = '''\
import heapq
def unused_function(): pass
# A comment.
def helper(some_parameter: "Hint"):
    """A docstring."""
    some_local = Holder()
    some_local.some_attribute = some_parameter
    return some_local
class Holder:
    def unused_method(self): return 'its body'
'''
# What is left of the library if a permission is withheld.
TRACES = {
    "drop-definitions": "unused_function",
    "reprint": "# A comment.",
    "hoist": "meta_path",
    "drop-imports": "heapq",
    "drop-docstrings": "A docstring.",
    "drop-annotations": "Hint",
    "drop-methods": "'its body'",
    "rename-locals": "some_local",
    "rename-classes": "Holder",
    "rename-functions": "helper",
    "rename-parameters": "some_parameter",
    "rename-attributes": "some_attribute",
}
OF_OBJECTS = "drop-methods rename-classes rename-functions rename-parameters rename-attributes"


def program(line):
    return {"main.py": f"import lib\nprint(len([lib.helper(1)]))\n{line}\n", "lib.py": LIBRARY}


def withheld(built):
    return {label for label in BY_LABEL if built.why(label) != f"{label} is granted"}


def test_a_plain_program_gives_everything_up(tmp_path):
    built = build(tmp_path, program(""))
    assert TRACES.keys() == BY_LABEL.keys() and not withheld(built)
    assert not [trace for trace in TRACES.values() if trace in built.text]


@pytest.mark.parametrize(
    "line",
    [
        "import pickletools; pickletools.dis(b'.')",
        "import sys; sys.getallocatedblocks()",
        "import statistics; print(statistics.sys)",
        "import json; print(json.codecs.sys)",
        "import json; print(json.__spec__)",
        "import builtins; builtins.pi = 3",
        "import sys; alias = sys; alias.settrace(None)",
        "from sys import *; print(modules)",
        "import sys; sys.excepthook = print",
        "print(len.__text_signature__)",
        "getattr(len, '__self__')",
        "class Odd:\n    def __prepare__(self): pass\nprint(Odd())",
        "print(callable(breakpoint))",
    ],
)
def test_what_the_table_lacks_sees_everything(tmp_path, line):
    built = build(tmp_path, program(line))
    assert withheld(built) == set(BY_LABEL) and LIBRARY in built.text


def test_syntax_that_the_table_lacks_sees_everything(tmp_path, monkeypatch):
    monkeypatch.delitem(table.TABLE, "ast.While")
    assert withheld(build(tmp_path, program("while not input(): pass"))) == set(BY_LABEL)


@pytest.mark.parametrize(
    ("line", "labels"),
    [
        ("print(**{})", "rename-parameters"),
        ("print(type(1).__name__)", "rename-classes rename-functions"),
        ("print(lib.Holder)", "rename-classes"),
        ("print(__doc__)", "drop-docstrings"),
        ("setattr(lib.Holder(), input(), 1)", "drop-methods rename-attributes"),
        ("print(getattr(1, 'real'), isinstance(1, (str, lib.Holder)))", ""),
        ("import math; math.pi = 3", ""),
        ("import colorsys; colorsys.rgb_to_hsv(0, 0, 0)", OF_OBJECTS),
        ("from _collections import deque; deque()", OF_OBJECTS),
        ("import random; random.seed = print", OF_OBJECTS),
        ("def never_called(): eval(input())", ""),
    ],
)
def test_a_construct_withholds_only_what_it_may_see(tmp_path, line, labels):
    assert withheld(build(tmp_path, program(line))) == set(labels.split())


@pytest.mark.parametrize("label", TRACES)
def test_a_permission_that_is_withheld_keeps_its_trace(tmp_path, label):
    files = program("print(callable(breakpoint), callable(lib.helper))")
    assert TRACES[label] in build(tmp_path, files, granted=EVERYTHING & ~BY_LABEL[label]).text
    assert TRACES[label] not in build(tmp_path, files, granted=EVERYTHING).text


def test_every_standard_module_and_every_judges_library_has_one_class():
    judges = [Judges({}).get(name) for name in Judges({}).names()]
    runtimes = [Runtime("", (3, minor), kind) for minor in range(9, 15) for kind in ("cpython", "pypy")]
    names = {name for judge in judges for name, _ in judge.libraries}.union(*map(standard_modules, runtimes))
    assert names | sys.stdlib_module_names == SEE_OBJECTS ^ REACH_FURTHER == SEE_OBJECTS | REACH_FURTHER


@pytest.mark.parametrize(
    ("line", "keeps_text"),
    [
        ("from sympy import isprime; isprime(3)", False),
        ("import scipy.signal; scipy.signal.fftconvolve([1], [1])", False),
        ("from sympy import *; isprime(3)", False),
        ("from sympy import *; var('x')", True),
        ("from sympy.core.symbol import var; var('x')", True),
        ("import sympy; sympy.core.symbol.var('x')", True),
        ("import pandas; pandas.Series()", True),
        ("import unheard_of", True),
    ],
)
def test_a_judges_library_goes_by_its_class_and_its_listed_members(tmp_path, line, keeps_text):
    runtime = HOST._replace(libraries=frozenset({"sympy", "scipy", "pandas", "unheard_of"}))
    assert build(tmp_path, program(line), runtime=runtime).keeps_text == keeps_text


@pytest.mark.parametrize("label", BY_LABEL)
def test_a_grant_brings_what_the_permission_needs(tmp_path, label):
    built = build(tmp_path, program("print(callable(breakpoint))"), granted=granting([label]))
    needed = {"drop-definitions"} if label == "drop-definitions" else {"drop-definitions", "reprint"}
    assert withheld(built) == set(BY_LABEL) - needed - {label}


@pytest.mark.parametrize(
    ("main", "place"),
    [
        ("import lib\nprint(lib.f.__module__)", "main.py:2"),
        ("import lib\nprint(lib)", "main.py:2"),
        ("import lib\nprint(lib.f())\nprint(sorted(globals()))", "main.py:3"),
        ("import lib\nfrom os import *\nprint(lib.f())", "main.py:2"),
        ("print(1)\nif input():\n    import lib\n    lib.f()", "main.py:3"),
        ("import lib\nprint(lib.f())\nprint(lib.missing)", "main.py:3"),
        ("import lib\ndef f(): pass\nprint(str([f, lib.f]))", "lib.py:1"),
        ("import lib, pickle\npickle.dumps(lib.f)", "main.py:2"),
    ],
)
def test_the_line_that_forces_the_loader_is_always_named(tmp_path, main, place):
    built = build(tmp_path, {"main.py": main, "lib.py": "def f(): return 1"}, "library")
    (note,) = built.notes
    assert "meta_path" in built.text and "loader" in note.cause
    assert place in note.format("note") and place in built.why("hoist")


def test_why_names_the_line_that_withheld_a_permission(tmp_path):
    why = build(tmp_path, program("getattr(lib.Holder(), input())")).why
    assert (
        why("drop-methods")
        == "`getattr` withholds drop-methods:\n  main.py:3: getattr(lib.Holder(), input())"
    )
    chain = why("unused_method")
    assert "which stays because drop-methods is withheld" in chain and "main.py:3: getattr" in chain


@pytest.mark.parametrize(
    ("padding", "label", "line"),
    [
        (('"""A docstring.', '"""' + "word " * 500), "drop-docstrings", 3),
        (("some_parameter", "p" * 500), "rename-parameters", 4),
    ],
)
def test_the_costliest_permission_is_measured(tmp_path, padding, label, line):
    files = {**program("print(__doc__)\nprint(**{})"), "lib.py": LIBRARY.replace(*padding)}
    message = build(tmp_path, files).costliest()
    assert f"withholds {label}, which costs most" in message.cause
    assert message.where.line == line and message.remedy.endswith(f"--grant {label}")
    assert build(tmp_path, program("")).costliest() is None


def test_default_mode_keeps_the_names_that_people_meet(tmp_path):
    files = program("import math\nprint(range(1), range(2), range(3), range(4))")
    text = build(tmp_path, files, "library").text
    assert all(name in text for name in ("helper", "Holder", "some_parameter", "some_attribute"))
    assert "some_local" not in text and "unused" not in text
    edited = text.replace("print(len(", f"{' = '.join(string.ascii_letters)} = 0\nprint(len(")
    assert edited != text and run_bundle(tmp_path, edited).stdout == run_bundle(tmp_path, text).stdout
    shorter = build(tmp_path, files, "library", short_names=True).text
    assert "some_parameter" not in shorter and "print(range(1), range(2), range(3), range(4))" in shorter


@pytest.mark.parametrize("mode", MODES)
def test_no_shake_has_every_text_as_it_is(tmp_path, mode):
    package = "from .lib import *\nif __name__ == '__main__':\n    import no_such_module\n"
    files = {
        "main.py": "import kit  # all of it\nprint( kit.Holder )\n",
        "kit/__init__.py": package,
        "kit/lib.py": LIBRARY,
    }
    built = build(tmp_path, files, mode, shake=False)
    assert all(text in built.text for text in files.values()) and not built.warnings
    assert run_bundle(tmp_path, built.text).stdout == "<class 'kit.lib.Holder'>\n"


def test_code_that_only_doubt_keeps_is_warned_of_and_not_refused(tmp_path):
    library = (
        "def used(): return 1\ndef load(): return open(__file__ + '.txt')\ndef draw():\n    import fast\n"
    )
    files = {"main.py": "from lib import used\nprint(used())", "lib.py": library, "fast.abi3.so": ""}
    assert not build(tmp_path, files).warnings
    assert sorted(each.where.line for each in build(tmp_path, files, "no-shake").warnings) == [2, 4]


PACKAGE = {
    "main.py": "from kit import double\nprint(double(2))",
    "kit/__init__.py": "from .tables import choose\nfrom .simple import double",
    "kit/simple.py": "def double(n): return 2 * n",
    "kit/tables.py": "FACTORIALS = [1]\nfor n in range(1, 9):\n    FACTORIALS.append(n * FACTORIALS[-1])\n"
    "def choose(n, k): return FACTORIALS[n] // FACTORIALS[k] // FACTORIALS[n - k]",
}


@pytest.mark.parametrize("mode", MODES)
def test_a_module_that_computes_for_nothing_is_named(tmp_path, mode):
    built = build(tmp_path, PACKAGE, mode)
    (note,) = built.notes
    assert note.where[:2] == (os.path.join("kit", "tables.py"), 2)
    assert 'no_side_effects = ["kit.tables"]' in note.remedy and "append" in built.text


@pytest.mark.parametrize("mode", MODES)
def test_stars_and_equal_names_are_no_use_of_it(tmp_path, mode):
    main = "from kit import *\nFACTORIALS = 2\nfor n in range(FACTORIALS): print(double(n))"
    files = {**PACKAGE, "main.py": main, "kit/__init__.py": "from .tables import *\nfrom .simple import *"}
    assert "kit.tables" in build(tmp_path, files, mode).notes[0].cause
    text = build(tmp_path, files, mode, no_side_effects=frozenset({"kit.tables"})).text
    assert "append" not in text and run_bundle(tmp_path, text).stdout == "0\n2\n"


def test_a_function_of_the_solution_that_nothing_names_withholds_nothing(tmp_path):
    debugging = "import inspect\ndef show(): print(inspect.stack())"
    assert not withheld(build(tmp_path, program(debugging), "library"))
    assert "reprint" in withheld(build(tmp_path, program(debugging + "\nglobals()[input()]()"), "library"))


@pytest.mark.parametrize("declared", ["kit", "kit.tables"])
def test_a_module_without_side_effects_goes_unless_it_is_used(tmp_path, declared):
    unused = build(tmp_path, PACKAGE, no_side_effects=frozenset({declared}))
    assert "append" not in unused.text and not unused.notes
    assert run_bundle(tmp_path, unused.text).stdout == "4\n"
    files = {**PACKAGE, "main.py": "from kit import *\nprint(choose(5, 2))"}
    used = build(tmp_path, files, no_side_effects=frozenset({declared}))
    assert run_bundle(tmp_path, used.text).stdout == "10\n" and not build(tmp_path, files).notes


def test_such_a_module_may_import_what_the_judge_lacks(tmp_path):
    files = {**PACKAGE, "kit/tables.py": "import missing\ndef choose(): return missing.choose()"}
    built = build(tmp_path, files, no_side_effects=frozenset({"kit"}))
    assert run_bundle(tmp_path, built.text).stdout == "4\n" and not built.warnings


@pytest.mark.parametrize("name", ["PY3", "version_ok", "TYPE_CHECKING", "anything"])
def test_a_flag_is_constant_by_its_uses_and_not_by_its_name(tmp_path, name):
    library = f"import sys\n{name} = sys.version_info < (3,)\ndef f():\n    if {name}: return 'OLD'"
    for change, kept in [("", False), (f"lib.{name} = True", True), ("vars(lib).update({input(): 1})", True)]:
        files = {"main.py": f"import lib\n{change}\nprint(lib.f())", "lib.py": library}
        assert ("OLD" in same_in_every_mode(tmp_path, files, given=name)["all"]) == kept


def test_each_stage_returns_a_frozen_value_and_changes_no_earlier_one(tmp_path):
    files = program("print(f'{lib.helper(1).some_attribute}')")
    linked = link(resolve(job(write(tmp_path / "source", files), "all", HOST), Distrust()))
    trees = [ast.dump(module.source.tree) for module in linked.modules.values()]
    shaken = shake(linked)
    plan = lay_out(shaken)
    file = emit(plan)
    assert [ast.dump(module.source.tree) for module in linked.modules.values()] == trees
    assert emit(lay_out(shake(linked))).text == file.text and not shaken.may(Permission.RENAME_CLASSES)
    symbol = linked.modules["lib"].scope.symbols["helper"]
    for part in (
        linked.entry,
        symbol,
        symbol.scope,
        symbol.refs[0],
        symbol.refs[0].unit,
        linked.entry.imports[0],
    ):
        with pytest.raises(AttributeError, match="frozen"):
            part.name = "other"
    for value in (
        linked,
        shaken,
        plan,
        plan.places,
        file,
        vars(linked.entry).values(),
        vars(symbol).values(),
    ):
        assert not [field for field in value if isinstance(field, list | set | dict)]


@pytest.mark.parametrize("change", ["", "# changed"])
def test_contestkit_generates_only_arithmetic_unless_it_was_changed(tmp_path, change):
    name = "contestkit/_words/emitting.py"
    text = 'def define(source):\n    "Its docstring."\n    exec(source, {})\n'
    write(tmp_path / "shipped", {name: text, "main.py": ""})
    files = {name: text + change, "main.py": "from contestkit._words.emitting import define\ndefine(input())"}
    built = build(tmp_path, files, "library", shipped=tmp_path / "shipped/contestkit")
    assert ("Its docstring." in built.text) == bool(change)
