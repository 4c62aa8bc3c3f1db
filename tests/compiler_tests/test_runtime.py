"""The runtime as a whole, and its agreement with CPython's own lists of attributes."""

import array
import collections
import io
import itertools
import sys

import pytest

from judgepack.compiler.catalogue import catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.file import File, runtime_of
from judgepack.compiler.emit.linker import Linker, compact
from judgepack.compiler.emit.phrases import with_phrases
from judgepack.compiler.infer.absences import ABSENT
from judgepack.compiler.infer.types import FLOAT
from judgepack.compiler.source import Shortening

SAMPLES = [
    *(
        object(),
        int,
        1,
        True,
        1.0,
        "",
        b"",
        bytearray(),
        [],
        (),
        {},
        set(),
        frozenset(),
        range(1),
        slice(1),
        None,
    ),
    *(
        {}.keys(),
        {}.values(),
        {}.items(),
        (each for each in ""),
        Exception(),
        OSError(),
        StopIteration(),
        SystemExit(),
    ),
    *(collections.deque(), collections.defaultdict(), collections.Counter(), collections.OrderedDict()),
    *(array.array("i"), io.BytesIO(), io.StringIO(), io.TextIOWrapper(io.BytesIO()), itertools.chain()),
    *(property(), ImportError(), NameError(), AttributeError()),
]


@pytest.mark.skipif(sys.version_info[:2] != (3, 13), reason="the reference is CPython 3.13")
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: type(sample).__name__)
def test_each_public_attribute_is_there_or_is_refused(sample):
    around = catalogue().ancestors(catalogue().named[type(sample).__name__])
    known = {name for each in around for name in (*each.members, *ABSENT.get(each.name, "").split())}
    assert sorted({name for name in dir(type(sample)) if name[0] != "_"} - known) == []


@pytest.mark.slow
@pytest.mark.parametrize("shortens", Shortening)
def test_all_of_it_compiles_together(compiled, shortens):
    types = catalogue().types.values()
    members = (each for native in types for each in (*native.members.values(), native.constructor))
    functions = (each for module in catalogue().modules.values() for each in module.values())
    exported = [each for each in (*members, *functions) if getattr(each, "spelled", None)]
    start = "".join(f"{natives.function_object(each)};" for each in exported)
    linker = Linker()
    linker.add(" ".join([start, *(f"{name}(" for name in catalogue().declarations)]))
    runtime = runtime_of(linker, ["main.py"], [], start, {FLOAT})
    file = File(linker.includes(), runtime, [], [], ["int status(char**){return 0;}"], set(), set())
    compiled(file.text(shortens), "-fsyntax-only")
    assert len(exported) > 400


@pytest.mark.parametrize("text", ["void f(void* =0)", "a- -b", "a/ *b", "0xFE +1", "1. and x", "a< ::b"])
def test_tokens_that_would_join_stay_apart(text):
    assert with_phrases([text], iter(()), ()) == ([], [text])


def test_a_parameter_without_a_name_keeps_its_default():
    assert compact("void f(void* = nullptr);") == "void f(void* =nullptr);"
