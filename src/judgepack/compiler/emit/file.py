"""Puts the file together: the runtime, the program, and the code that starts them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeFunction, NativeType, Sort, catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.code import VALUE, Code, quoted
from judgepack.compiler.emit.expressions import direct_call
from judgepack.compiler.emit.functions import FunctionWriter, declarations, head
from judgepack.compiler.emit.linker import Linker
from judgepack.compiler.emit.shortening import shortened
from judgepack.compiler.emit.unit import Send, Unit, identifier
from judgepack.compiler.infer.typed import Typed
from judgepack.compiler.infer.types import FLOAT, KnownNative, general
from judgepack.errors import Location

_MOST_GUESSES = 4
_LINES_A_FILE = 100_000
# The runtime asks for these, but never of a native type itself.
_FOR_SUBCLASSES = ("__init__", "__new__", "keys")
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

    def text(self, shortens: bool) -> str:
        runtime, library = "\n".join(self.runtime), "\n".join(self.library)
        if shortens:
            runtime, library = shortened(self.runtime, self.library, "\n".join([*self.announced, *self.program]))
        lines = [_PRAGMAS, *self.includes, "namespace{namespace python{", runtime, *self.announced, library]
        lines.append("\n// The program. at(N) notes its line N, and each of its names ends in an underscore.")
        return "\n".join([*lines, *self.program, "}}", "int main(){return python::status();}", ""])


def emit(typed: Typed, locate: Callable[[int], Location]) -> File:
    unit, linker = Unit(typed), Linker()

    def place_of(line: int) -> int:
        where = locate(line)
        return unit.files.setdefault(where.file, len(unit.files)) * _LINES_A_FILE + where.line % _LINES_A_FILE

    main = typed.program.modules[-1]
    functions = [main, *(each for each in typed.results if each is not main and _runs(typed, each))]
    written = {each: FunctionWriter(unit, each, place_of).text() for each in functions}
    statics = {unit.spelled[each]: unit.storage(each) for each in unit.statics}
    announced = [f"struct {unit.frame(each)};" for each in functions if written[each].frame]
    announced += [f"constexpr {unit.storage(each)} {unit.spelled[each]}={code.text};" for each, code in unit.constants.items()]
    announced += declarations(statics, {unit.spelled[each]: "=UNSET" for each in unit.statics if each in typed.checked})
    announced += [each.frame for each in written.values() if each.frame]
    announced += [f"{head(unit, each)};" for each in functions]
    library = [line for send, name in unit.senders.items() for line in _sender(unit, send, name)]
    library += [*unit.macros, *(written[each].definition for each in functions if each.is_library)]
    roots = [name for name, cpp in statics.items() if cpp not in ("bool", "double")]
    modules = "".join(f"{unit.spelled[each]}();" for each in typed.program.modules if each in written)
    program = [written[each].definition for each in reversed(functions) if not each.is_library]
    program.append(f"int status(){{return run([]{{{_kept(roots)}prepare();{modules}}});}}")
    linker.add("\n".join([*announced, *library, *program, *unit.made]))
    linker.add("SetType" * any(map(_may_combine_views, typed.types)))
    made = list(unit.made.values())
    start = "".join([_kept(made), *_members(unit, linker), *(f"{name}={text};" for text, name in unit.made.items())])
    linker.add(start)
    has_floats = any(general(known) == FLOAT and getattr(known, "value", 0) not in (inf, -inf) for known in typed.types.values())
    runtime = runtime_of(linker, list(unit.files), made, start, has_floats)
    return File(linker.includes(), runtime, announced, library, program, linker.attributes(), set(linker.types()))


def runtime_of(linker: Linker, files: list[str], made: list[str], start: str, has_floats: bool) -> list[str]:
    """What is linked, between the tables that it reads and the function that makes its objects."""
    names = sorted(linker.attributes())
    return [
        f"enum Name{{{''.join(f'N_{each},' for each in names)}NAME_COUNT}};",
        f"const char*NAME_TEXTS={quoted(','.join(names))},*FILES[]={{{','.join(map(quoted, files or ['']))}}};",
        f"constexpr bool HAS_FLOATS={int(has_floats)};",
        *linker.lines(),
        *declarations(dict.fromkeys(made, VALUE)),
        f"void prepare(){{{start}}}",
    ]


def _may_combine_views(node: core.Expression) -> bool:
    """`a.keys() & b.keys()` makes a set in a program that names none. A view that is kept may do so later."""
    match node:
        case core.Operation("bit_and" | "bit_or" | "bit_xor" | "sub"):
            pass
        case core.Store(variable) if variable.name:
            pass
        case core.Attribute(action="set_attribute"):
            pass
        case _:
            return False
    callees = (each.callee for each in core.operands(node) if isinstance(each, core.Call))
    return any(isinstance(each, core.Attribute) and each.name in ("keys", "items") for each in callees)


def _has_percent(value: object) -> bool:
    """Only then can a format for `%` arise."""
    items = value.items if isinstance(value, core.FrozenSet) else value
    return any(map(_has_percent, items)) if isinstance(items, tuple) else isinstance(items, str | bytes) and "%" in repr(items)


def _kept(names: list[str]) -> str:
    return f"keep_all({{{','.join(f'&{each}' for each in names)}}});" if names else ""


def _runs(typed: Typed, function: core.Function) -> bool:
    """A library module has nothing to do unless one of its definitions is used."""
    is_library_module = function.is_library and not function.outer
    return not is_library_module or any(each in typed.reached for each in function.body[:-1])


def _sender(unit: Unit, send: Send, macro: str) -> list[str]:
    """Looks the method up, and calls the likely ones directly, so that they can be inlined."""
    name, count, keywords, made = send
    given = [Code("found.self"), *(Code(f"given.at[{index}]") for index in range(count))]
    guesses: dict[core.Function | NativeFunction, Code | None] = {}
    for native in () if made else catalogue().types.values():
        is_likely = native in unit.typed.natives or native.name in ("list", "str")
        if is_likely and (method := native.members.get(name)) and method.is_method:
            guesses[method] = natives.call(method, given, keywords)
    for function, owner in unit.typed.methods.get(name, {}).items():
        if function.is_method and function not in unit.typed.reaching_out and made in (None, owner):
            guesses[function] = direct_call(unit, function, Code("found.callee"), given, keywords)
    fitting = [(method, code) for method, code in guesses.items() if code][:_MOST_GUESSES]
    cases = "".join(f"if(found.id=={unit.identity(method)})return {code.passed()};" for method, code in fitting)
    found, sent = f"method(o,N_{identifier(name)})", f"{macro}(found,{{__VA_ARGS__}})"
    if made:
        found, sent = "constructing(o)", f"constructed(found,{sent})"
    return [
        f"inline Value {macro}(Method found,Unpacked<{count}> given){{{cases}return found({natives.arguments(given[1:], keywords)});}}",
        f"#define {macro}(o,...) ({{Method found={found};{sent};}})",
    ]


def _members(unit: Unit, linker: Linker) -> Iterator[str]:
    """Gives each native type that is linked the members that are asked for. Those may link more."""
    done: set[object] = set()
    formats = any(isinstance(each, core.Constant) and _has_percent(each.value) for each in unit.typed.types)
    spelled = {each.name for each in unit.typed.attributes}
    bases = (unit.typed.types[base] for each in unit.typed.types if isinstance(each, core.Class) for base in each.bases)
    subclassed = {base for each in bases if isinstance(each, KnownNative) and isinstance(each.native, NativeType) for base in catalogue().ancestors(each.native)}
    while True:
        lines = []
        asked = linker.attributes() | ({"__percent__"} if formats and "N___mod__" in linker.names else set())
        gives_types = "type_constructor" in linker.names or "__class__" in spelled or "__reduce__" in asked
        for native in linker.types():
            members = {name: member for name, member in native.members.items() if name in asked}
            if native.constructor and native not in subclassed:
                members = {name: members[name] for name in members if name in spelled or name not in _FOR_SUBCLASSES}
            if native.constructor and (gives_types or native in unit.constructors):
                members["constructor"] = native.constructor
            for name, member in members.items():
                if member not in done:
                    done.add(member)
                    made = natives.function_object(member, unit.identities.get(member, 1))
                    lines.append(f"define({native.variable},N_{name.replace('percent', 'mod')},{made});")
        for name, variable in catalogue().modules.get("sys", {}).items():
            if isinstance(variable, NativeFunction) and variable.declaration.sort is Sort.VARIABLE:
                if (slot := variable.declaration.names[0]) in linker.names and variable not in done:
                    done.add(variable)
                    first = catalogue().modules["sys"][f"__{name}__"]
                    assert isinstance(first, NativeFunction)
                    lines.append(f"keep(&{slot}),{slot}={first.declaration.names[0]}();")
        if not lines:
            return
        linker.add("\n".join(lines))
        yield from lines
