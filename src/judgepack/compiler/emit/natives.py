"""Calls of the runtime's functions, and the function objects that stand for them."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from judgepack.compiler.catalogue import NativeFunction
from judgepack.compiler.emit.code import VALUE, Code, Effect, immediate, quoted
from judgepack.compiler.signatures import Kind, Parameter, Signature

_CONVERSIONS = {"i64": "to_i64", "double": "to_double", "bool": "truth"}
_RESULTS = {"Int": VALUE}


def default(parameter: Parameter) -> Code:
    assert parameter.default
    value = ast.literal_eval(parameter.default)
    return Code("UNSET") if value is ... else immediate(value) or Code("tuple({})")


def braced(codes: Sequence[Code]) -> str:
    return "{" + ",".join(each.passed() for each in codes) + "}"


def pairs(keywords: Sequence[str], values: Sequence[Code]) -> list[Code]:
    return [
        each
        for name, value in zip(keywords, values, strict=True)
        for each in (immediate(name), value)
        if each
    ]


def named(indexes: Sequence[int], given: Sequence[Code], keywords: Sequence[str]) -> Code:
    """What a `**named` parameter gets."""
    names = [keywords[index - len(given)] for index in indexes]
    return Code(f"list({braced(pairs(names, [given[index] for index in indexes]))})", "List*")


def arguments(given: Sequence[Code], keywords: Sequence[str]) -> str:
    """As the runtime's `Arguments`."""
    count = len(given) - len(keywords)
    everything = braced([*given[:count], *pairs(keywords, given[count:])])
    return f"Arguments({everything},{len(keywords)})" if keywords else everything


def call(function: NativeFunction, given: Sequence[Code], keywords: Sequence[str] = ()) -> Code | None:
    """None if they do not fit. The caller sees to the order in which the arguments are evaluated."""
    wanted = function.declaration.parameters
    if wanted[-1:] == ["Arguments"]:
        fixed = len(wanted) - 1
        if len(given) - len(keywords) < fixed:
            return None
        return _called(function, [*given[:fixed], Code(arguments(given[fixed:], keywords), "Arguments")])
    if (bound := function.signature.bind(len(given), keywords)) is None:
        return None
    values = []
    for parameter, binding in zip(function.signature.parameters, bound, strict=True):
        if not isinstance(binding, tuple):
            values.append(default(parameter) if binding is None else given[binding])
        elif parameter.kind is Kind.REST:
            values.append(Code(f"view({braced([given[index] for index in binding])})", "View"))
        else:
            values.append(named(binding, given, keywords))
    return _called(function, values)


def _called(function: NativeFunction, values: list[Code]) -> Code:
    declaration = function.declaration
    texts: list[str] = []
    assert len(values) == len(declaration.parameters), f"{declaration.head} does not fit its comment"
    for value, cpp in zip(values, declaration.parameters, strict=True):
        is_self = not texts and function.owner and function.signature.parameters[0].name == "self"
        if cpp == value.cpp or (cpp, value.cpp) in (("i64", "int"), ("double", "int"), ("Text*", "Str*")):
            texts.append(value.text)
        elif cpp == "View":
            texts.append(f"Items({value.text})")
        elif cpp in _CONVERSIONS:
            texts.append(f"{_CONVERSIONS[cpp]}({value.passed()})")
        elif cpp.endswith("*"):
            kind = function.owner.variable if is_self and function.owner else f"{cpp[:-1]}Type"
            texts.append(f"expect<{cpp[:-1]}>({value.passed()},{kind})")
        else:
            texts.append(value.passed())
    return Code(
        f"{declaration.names[0]}({','.join(texts)})",
        _RESULTS.get(declaration.result, declaration.result),
        Effect.ANY,
    )


def function_object(function: NativeFunction, identity: int = 1, name: str = "") -> str:
    """`identity` is the id of a method."""
    name = name or function.name
    signature, wanted = function.signature, function.declaration.parameters
    binding = str(identity) if function.is_method else "PLAIN"
    if function.owner and not function.is_method and function.name != "__new__":
        binding = "CLASS_METHOD" if function.spelled else "GETTER"
    values = [Code(f"a[{index}]") for index in range(len(wanted))]
    if wanted[-1:] == ["Arguments"]:
        values[-1] = Code(f"after(a,{len(wanted) - 1})" if wanted[:-1] else "a", "Arguments")
        test = f"need(f,a,{len(wanted) - 1})," if wanted[:-1] else ""
        entry = _entry(test + _called(function, values).to(VALUE).text)
        return f"function({quoted(name)},AS_GIVEN,{binding},{entry})"
    defaults = [default(each) if each.default else Code("REQUIRED") for each in signature.optional]
    entry = _entry(_called(function, values).passed()) + f",0,{braced(defaults)}" * bool(defaults)
    return f"function({described(name, signature)},{binding},{entry})"


def _entry(result: str) -> str:
    return f"[](Function*f,Arguments a)->Value{{return {result};}}"


def described(name: str, signature: Signature) -> str:
    """The first arguments of the runtime's `function`. Parameters that no call can name are left out."""
    is_bare = all(each.kind is Kind.POSITIONAL for each in signature.parameters)
    arity = len(signature.parameters) if signature.is_positional else "IRREGULAR"
    return f"{quoted(name if is_bare else f'{name} {signature}')},{arity}"
