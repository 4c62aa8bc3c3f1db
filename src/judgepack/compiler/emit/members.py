"""Methods: the members that native types get, and the helpers that call a method by its name."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeFunction, NativeType, Sort, catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.calls import direct_call
from judgepack.compiler.emit.code import Code
from judgepack.compiler.emit.linker import Linker
from judgepack.compiler.emit.unit import Send, Unit, identifier
from judgepack.compiler.infer.typed import Typed
from judgepack.compiler.infer.types import STR, Exact, KnownNative, general

_MOST_GUESSES = 4
# The runtime asks for these, but never of a native type itself.
_FOR_SUBCLASSES = frozenset({"__init__", "__new__", "keys"})
_CONSUMERS = frozenset(
    "list tuple sorted len sum min max any all dict enumerate zip map filter print".split()
)


def sender(unit: Unit, send: Send, macro: str) -> list[str]:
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
            guesses[function] = direct_call(unit, function, keywords, Code("found.callee"), *given)
    fitting = [(method, code) for method, code in guesses.items() if code][:_MOST_GUESSES]
    cases = [f"if(found.id=={unit.identity(method)})return {code.passed()};" for method, code in fitting]
    otherwise = "call_method(found.callee,found.self,found.id," if cases else "found("
    cases.append(f"return {otherwise}{natives.arguments(given[1:], keywords)});")
    found, sent = f"method(o,N_{identifier(name)})", f"{macro}(found,{{__VA_ARGS__}})"
    if made:
        found, sent = "constructing(o)", f"constructed(found,{sent})"
    return [
        f"HOT Value {macro}(Method found,Unpacked<{count}> given){{{''.join(cases)}}}",
        f"#define {macro}(o,...) ({{Method found={found};{sent};}})",
    ]


def definitions(unit: Unit, linker: Linker) -> Iterator[str]:
    """Gives each native type that is linked the members that are asked for. Those may link more."""
    linker.add("SetType" * _may_combine_views(unit.typed))
    done: set[str] = set()
    while lines := [each for each in _wanted(unit, linker) if each not in done]:
        done.update(lines)
        linker.add("\n".join(lines))
        yield from lines


def _wanted(unit: Unit, linker: Linker) -> Iterator[str]:
    typed, asked = unit.typed, linker.attributes()
    spelled = {each.name for each in typed.attributes}
    if "__mod__" in asked and any(map(partial(_may_format, typed), typed.types)):
        asked.add("__percent__")  # a str's `__mod__`, which most programs with `%` do without
    gives_types = "type_constructor" in linker.names or "__class__" in spelled or "__reduce__" in asked
    asked -= {"__name__", "__class__"} - spelled  # the runtime only compares other names with these
    is_nameless = "__name__" not in spelled  # then only an error could show a method's name
    subclassed = set(_subclassed(typed))
    for native in linker.types():  # a container makes its copies by calling its type
        names = (
            asked - (_FOR_SUBCLASSES - spelled) if native.constructor and native not in subclassed else asked
        )
        members = {name: member for name, member in native.members.items() if name in names}
        if native.constructor and (gives_types or native.can_be_subclassed or native in unit.constructors):
            members["__constructor__"] = native.constructor
        for name, member in members.items():
            made = natives.function_object(member, unit.identities.get(member, 1), "method" * is_nameless)
            yield f"define({native.variable},N_{name.replace('percent', 'mod')},{made});"
    members = {
        name: each for name, each in catalogue().modules["sys"].items() if isinstance(each, NativeFunction)
    }
    for name, member in members.items():
        if (
            member.declaration.sort is Sort.VARIABLE
            and (variable := member.declaration.names[0]) in linker.names
        ):
            yield f"keep(&{variable}),{variable}={members[f'__{name}__'].declaration.names[0]}();"


def _subclassed(typed: Typed) -> Iterator[NativeType]:
    for base in (
        typed.types[base] for each in typed.types if isinstance(each, core.Class) for base in each.bases
    ):
        if isinstance(base, KnownNative) and isinstance(base.native, NativeType):
            yield from catalogue().ancestors(base.native)


def _may_format(typed: Typed, node: core.Expression) -> bool:
    match node:
        case core.Operation("mod", [left, _]):
            return general(typed.types[left]) in (STR, Exact("bytes"))
    return isinstance(node, core.Constant) and _has_percent(node.value)


def _has_percent(value: object) -> bool:
    items = value.items if isinstance(value, core.FrozenSet) else value
    if isinstance(items, tuple):
        return any(map(_has_percent, items))
    return isinstance(items, str | bytes) and "%" in repr(items)


def _may_combine_views(typed: Typed) -> bool:
    """`a.keys() & b.keys()` makes a set in a program that names none. A view that is only read does not."""
    read = [each for node in typed.reached if isinstance(node, core.Loop) for each in node.iterables]
    for node in typed.types:
        match node:
            case core.Call(core.Builtin(native), arguments) if native.name in _CONSUMERS:
                read += arguments[:1]
            case core.Primitive("iterate({0})", operands) | core.Operation("is_in", [_, *operands]):
                read += operands
    harmless = {each.callee for each in read if isinstance(each, core.Call)}
    return any(
        node.name in ("keys", "items") and node not in harmless and not node.is_own
        for node in typed.attributes
    )
