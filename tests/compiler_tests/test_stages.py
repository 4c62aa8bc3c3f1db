"""Each stage by itself, and what is refused. No C++ compiler runs here."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

import pytest

from judgepack.compiler import core
from judgepack.compiler.infer.analysis import Inference
from judgepack.compiler.infer.types import ANY, BOOL, FLOAT, INT, LIST, STR, literal
from judgepack.compiler.lower.program import lower
from judgepack.compiler.pipeline import translate
from judgepack.compiler.source import Shortening
from judgepack.depth import with_enough_stack
from judgepack.errors import Refusal
from judgepack.translation import source_of


@pytest.fixture
def source(tmp_path):
    def source(text):
        (tmp_path / "main.py").write_text(text, encoding="utf-8")
        return source_of(tmp_path / "main.py")

    return source


def test_lowering_leaves_no_sugar(source):
    main = lower(source("n = int(input())\nwhile n > 0:\n    n -= 1\n")).modules[-1]
    assert [line for line in core.dump(main).splitlines() if "At(" not in line] == [
        "__main__()",
        "  Evaluate(Store(n, Call(int, Call(input))))",
        "  Block()",
        "    Loop()",
        "      If(Operation(not, Operation(gt, n, 0)))",
        "        Jump(Block)",
        "      Evaluate(Store(n, Operation(sub, n, 1, True)))",
        "  Return(None)",
    ]


def test_types_follow_assignments_and_calls_by_name(source):
    text = """\
MOD = 10**9 + 7
def half(number): return number / 2
def escaping(item): return item
count = len(input())
words = input().split()
mean, is_long = half(count), count > MOD
first = either = words[0]
either = 0
letter = input()[0]
print(MOD, mean, is_long, first, either, letter, escaping(count), *map(escaping, words))
"""
    typed = Inference(lower(source(text))).run()
    types = {variable.name: known for variable, known in typed.variables.items()}
    wanted = {"MOD": literal(10**9 + 7), "count": INT, "number": INT, "mean": FLOAT, "is_long": BOOL}
    wanted |= {"words": LIST, "letter": STR, "first": ANY, "either": ANY, "item": ANY}
    assert {name: types[name] for name in wanted} == wanted


def test_only_a_variable_that_may_be_unset_is_checked(source):
    text = "def show(): print(early, late)\nearly = input()\nif early:\n    late = 1\nshow()\n"
    assert {variable.name for variable in Inference(lower(source(text))).run().checked} == {"late"}


def test_only_the_runtime_that_is_used_is_linked(source):
    plain, tables = (translate(source(text), Shortening.NOTHING) for text in ("print(1)", "print({1: {2}})"))
    assert ["struct Dict:" in plain, "struct Dict:" in tables] == [False, True]


def test_the_users_names_survive_shortening(source):
    text = translate(source("def farthest(distances):\n    return max(distances)\nprint(farthest(input()))"))
    assert "Value farthest_(Str* distances_){" in text
    assert "find_free_cells" not in text
    assert len(text) < 45_000


OBSTACLES = {
    "print(eval(input()))": "`eval` cannot be compiled",
    "import re\nprint(re.split('a', input()))": "`re.split` cannot be compiled",
    "import math\nprint([math])": "the module `math` is used as a value",
    "print(getattr([], input()))": "`getattr` cannot be compiled",
    "print(1j)": "`complex` cannot be compiled",
    "print(float(input()).hex())": "`hex` of `float` cannot be compiled",
    "print(input.__doc__)": "`__doc__` cannot be read by its name",
    "print(type('A', (), {}))": "`type` cannot be compiled with these arguments",
    "import functools\nfunctools.wraps(len, assigned=())": "`wraps` cannot be compiled with these arguments",
    "class Big(int): pass\nBig(); print(Big)": "`int` cannot be a base class",
    "class A:\n  def __del__(self): print(1)\nA()": "`__del__` cannot be defined",
    "import copy\nclass A:\n  def __getstate__(self): print(1)\ncopy.copy(A())": "`__getstate__` cannot be",
    "def f():\n  try: yield 1\n  finally: print(2)\nnext(f())": "a `yield` has clean-up around it",
    "try: print(1)\nexcept RecursionError: pass": "`RecursionError` cannot be compiled",
    "import math\nmath.pi = 3\nprint(math.pi)": "`math.pi` is assigned",
    "async def f(): pass\nprint(f)": "`async` code cannot be compiled",
    "for _ in 'ab':\n  class A: pass\n  print(A)": "a class is defined in a loop",
}


@pytest.mark.parametrize("text", OBSTACLES)
def test_obstacle(source, text):
    with pytest.raises(Refusal, match=r"obstacle: main\.py:\d") as refusal:
        translate(source(text))
    assert OBSTACLES[text] in str(refusal.value)


def test_every_obstacle_is_named_at_once_with_its_line_and_a_way_out(source):
    with pytest.raises(Refusal) as refusal:
        translate(source("import decimal\nx = decimal.Decimal(1)\nif x:\n    print(eval('x'))\n"))
    assert str(refusal.value).splitlines()[1:] == [
        "  obstacle: main.py:2: `decimal.Decimal` cannot be compiled",
        "      x = decimal.Decimal(1)",
        "    Scale to integers, or use fractions.Fraction.",
        "  obstacle: main.py:4: `eval` cannot be compiled",
        "      print(eval('x'))",
        "    Parse the text: int(word), or a dict from each sign to its function.",
    ]


@pytest.mark.parametrize(
    "dead",
    [
        "def unused(): return eval('1')",
        "unused = lambda: eval('1')",
        "class A:\n    def unused(self): return eval('1')\nA()",
        "DEBUG = False\nif DEBUG: eval('1')",
        "try:\n    import math\nexcept ImportError:\n    eval('1')",
        "try:\n    import pypyjit\n    pypyjit.set_param('')\nexcept ImportError:\n    pass",
        "from typing import *\nfrom decimal import Decimal\nT = TypeVar('T')\ndef f(x: List[T]): pass\nf(1)",
    ],
)
def test_code_that_cannot_run_is_no_obstacle(source, dead):
    assert "print(view({7})" in translate(source(f"{dead}\nprint(7)\n"))


def test_brackets_nest_no_deeper_than_clang_allows(source):
    chains = [sign.join(["x"] * 400) for sign in (" + ", " and ")]
    branches = "".join(f"elif x == {each}: print({each})\n" for each in range(300))
    text = f"x = int(input())\nprint({', '.join(chains)})\nif x: pass\n{branches}"
    program = with_enough_stack(lambda: translate(source(text))).partition("// The program")[2]
    assert max(itertools.accumulate((each in "({") - (each in ")}") for each in program)) < 50


def test_the_bytes_do_not_depend_on_the_hash_seed(tmp_path):
    (tmp_path / "main.py").write_text("from collections import *\nprint(Counter(input()), {1.5, 2, 'a'})\n")
    code = "import pathlib, judgepack.translation as t, judgepack.compiler.pipeline as p;"
    code += "print(p.translate(t.source_of(pathlib.Path('main.py').absolute())))"
    paths = {"PYTHONPATH": str(Path(core.__file__).parents[2])}
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], cwd=tmp_path, env={**os.environ, **paths, "PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
