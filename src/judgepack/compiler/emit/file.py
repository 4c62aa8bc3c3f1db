"""Puts the file together: the runtime, the program, and the code that starts them."""

from __future__ import annotations

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeType
from judgepack.compiler.emit import members
from judgepack.compiler.emit.code import VALUE, quoted
from judgepack.compiler.emit.functions import FunctionWriter, Written, declarations, head
from judgepack.compiler.emit.linker import Linker
from judgepack.compiler.emit.shortening import shortened
from judgepack.compiler.emit.unit import Unit
from judgepack.compiler.infer.typed import Typed
from judgepack.compiler.infer.types import FLOAT, Type, general, literal
from judgepack.compiler.source import Shortening
from judgepack.errors import Location

_LEGEND = "\n// The program. at(N) notes its line N, and each of its names ends in an underscore."
_INFINITE = {literal(inf), literal(-inf)}
# Fusing a product and a sum would round once where Python rounds twice.
_PRAGMAS = """\
#ifdef __clang__
#pragma clang fp contract(off)
#pragma clang diagnostic ignored "-Weverything"
#else
#pragma GCC optimize("fp-contract=off","no-strict-aliasing")
#endif"""


class File(NamedTuple):
    includes: list[str]
    runtime: list[str]  # its declarations
    announced: list[str]  # the program's types, static variables and prototypes
    library: list[str]  # the helpers for the program's calls, and the functions of the Python library
    program: list[str]
    attributes: set[str]  # the names that it asks any object for
    types: set[NativeType]

    def text(self, shortens: Shortening) -> str:
        runtime, announced, library = "\n".join(self.runtime), self.announced, "\n".join(self.library)
        program = [_LEGEND, *self.program]
        if shortens is Shortening.RUNTIME:
            runtime, library = shortened(self.runtime, self.library, "\n".join([*announced, *self.program]))
        elif shortens is Shortening.EVERYTHING:
            runtime, library = shortened(self.runtime, [*announced, *self.library, *self.program], "status")
            announced = program = []
        lines = [
            _PRAGMAS,
            *self.includes,
            "namespace{namespace python{",
            runtime,
            *announced,
            library,
            *program,
        ]
        return "\n".join([*lines, "}}", "int main(int,char**words){return python::status(words);}", ""])


def emit(typed: Typed, locate: Callable[[int], Location]) -> File:
    unit, linker, main = Unit(typed, locate), Linker(), typed.program.modules[-1]
    functions = [main, *(each for each in typed.results if each is not main and _runs(typed, each))]
    written = {each: FunctionWriter(unit, each).text() for each in functions}
    announced = _announced(unit, written)
    library = [line for send, name in unit.senders.items() for line in members.sender(unit, send, name)]
    library += [*unit.macros, *(written[each].definition for each in functions if each.is_library)]
    roots = [unit.spelled[each] for each in unit.statics if unit.storage(each) not in ("bool", "double")]
    modules = "".join(f"{unit.spelled[each]}();" for each in typed.program.modules if each in written)
    program = [written[each].definition for each in reversed(functions) if not each.is_library]
    program.append(f"int status(char**words){{return run(words,[]{{{_kept(roots)}prepare();{modules}}});}}")
    linker.add("\n".join([*announced, *library, *program, *unit.made]))
    made = list(unit.made.values())
    start = [_kept(made), *members.definitions(unit, linker)]
    start += [f"{name}={text};" for text, name in unit.made.items()]
    linker.add("".join(start))
    runtime = runtime_of(linker, list(unit.files), made, "".join(start), set(typed.types.values()))
    return File(
        linker.includes(), runtime, announced, library, program, linker.attributes(), set(linker.types())
    )


def runtime_of(linker: Linker, files: list[str], made: list[str], start: str, types: set[Type]) -> list[str]:
    """What is linked, between the tables that it reads and the function that makes its objects."""
    names = sorted(linker.attributes())
    return [
        f"enum Name{{{''.join(f'N_{each},' for each in names)}NAME_COUNT}};",
        f"const char*NAME_TEXTS={quoted(','.join(names))};",
        f"const char*FILES[]={{{','.join(map(quoted, files or ['']))}}};",
        f"constexpr bool HAS_FLOATS={int(FLOAT in map(general, types - _INFINITE))};",
        f"constexpr bool HAS_INFINITY={int(bool(types & _INFINITE))};",
        *linker.lines(),
        *declarations(dict.fromkeys(made, VALUE)),
        f"void prepare(){{{start}}}",
    ]


def _announced(unit: Unit, written: dict[core.Function, Written]) -> list[str]:
    statics = {unit.spelled[each]: unit.storage(each) for each in unit.statics}
    unset = {unit.spelled[each] for each in unit.statics if each in unit.typed.checked}
    return [
        *(f"struct {unit.frame(each)};" for each in written if written[each].frame),
        *(
            f"constexpr {unit.storage(x)} {unit.spelled[x]}={code.text};"
            for x, code in unit.constants.items()
        ),
        *declarations(statics, unset),
        *(each.frame for each in written.values() if each.frame),
        *(f"{head(unit, each)};" for each in written),
    ]


def _kept(names: list[str]) -> str:
    return f"keep_all({{{','.join(f'&{each}' for each in names)}}});" if names else ""


def _runs(typed: Typed, function: core.Function) -> bool:
    """A library module has nothing to do unless one of its definitions is used."""
    is_library_module = function.is_library and not function.outer
    return not is_library_module or any(each in typed.reached for each in function.body[:-1])
