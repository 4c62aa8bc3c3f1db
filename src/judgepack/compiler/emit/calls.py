"""Writes calls, directly if the callee is known, and the objects of functions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from judgepack.compiler import core
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.code import NOTHING, VALUE, Code, Effect, after, most, representation
from judgepack.compiler.emit.operators import Operators
from judgepack.compiler.emit.unit import Send, Unit
from judgepack.compiler.infer import rules
from judgepack.compiler.infer.types import KnownClass, KnownFunction, KnownNative, Literal, native_type
from judgepack.compiler.signatures import Kind

_OWN_FRAME = Code("my")  # in place of a function object, for a function that is called where it is made


def direct_call(
    unit: Unit, function: core.Function, keywords: Sequence[str], callee: Code, *given: Code
) -> Code | None:
    """None if the arguments do not fit. `callee` may be evaluated any number of times."""
    signature, typed = function.signature, unit.typed
    if (bound := signature.bind(len(given), keywords)) is None:
        return None
    texts, held = [], f"as<Function>({callee.text})"
    if function in typed.reaching_out:
        texts.append("my" if callee is _OWN_FRAME else f"({unit.frame(function.outer)}*){held}->outer")
    for parameter, variable, binding in zip(signature.parameters, function.parameters, bound, strict=True):
        if binding is None:
            index = signature.optional.index(parameter)
            known = typed.types[typed.closures[function].defaults[index]]
            value = (
                unit.constant(known.value)
                if isinstance(known, Literal)
                else Code(f"{held}->defaults->items[{index}]")
            )
        elif isinstance(binding, int):
            value = given[binding]
        elif parameter.kind is Kind.REST:
            value = Code(f"tuple({natives.braced([given[index] for index in binding])})")
        else:
            value = natives.named(binding, given, keywords)
        texts.append(value.passed(unit.storage(variable)))
    return Code(
        f"{unit.spelled[function]}({','.join(texts)})", representation(typed.results[function]), Effect.ANY
    )


class Calls(Operators):
    def call(self, node: core.Call) -> Code:
        callee, known, keywords = node.callee, self.types[node.callee], node.keywords
        given = self.values(node.arguments)
        if isinstance(callee, core.Attribute) and callee.action == "attribute":
            owner = self.types[callee.owner]
            if method := rules.method_of(owner, callee.name):
                codes = [self.value(callee.owner), *given]
                return self.sequenced(codes, lambda codes: natives.call(method, codes, keywords) or NOTHING)
            if not native_type(owner):
                return self.send(Send(callee.name, len(given), keywords), callee.owner, given)
        match known:
            case KnownClass(made):
                return self.send(Send("__init__", len(given), keywords, made), callee, given)
            case KnownNative(found) if native := rules.function_of(found):
                first = NOTHING if self.is_name(callee) else self.value(callee)
                if isinstance(result := self.types[node], Literal) and native.name == "float":
                    return after([first, *given], self.unit.constant(result.value))
                if native.name in ("min", "max") and len(given) > 1 and not (keywords or first.effect):
                    return self.extreme("lesser" if native.name == "min" else "greater", given)
                return self.known_call(first, given, lambda _, *codes: natives.call(native, codes, keywords))
            case KnownFunction(function) if function.signature.bind(len(given), keywords) is not None:
                first = (
                    _OWN_FRAME
                    if isinstance(callee, core.Closure) and not callee.defaults
                    else self.value(callee)
                )
                return self.known_call(first, given, partial(direct_call, self.unit, function, keywords))
        group = Code(natives.arguments(given, keywords), "Arguments", most(given))
        return self.formed("unbound({0})({1})", [self.value(callee), group])

    def send(self, send: Send, receiver: core.Expression, given: list[Code]) -> Code:
        texts = ",".join(each.passed() for each in (self.value(receiver), *given))
        return Code(f"{self.unit.sender(send)}({texts})", VALUE, Effect.ANY)

    def known_call(self, callee: Code, given: list[Code], use: Callable[..., Code | None]) -> Code:
        """The callee is evaluated once, though its text may be used twice or not at all."""
        is_complex = callee.effect is Effect.ANY or "function(" in callee.text
        codes = [callee._replace(effect=Effect.ANY) if is_complex else callee, *given]
        return self.sequenced(codes, lambda codes: use(*codes) or NOTHING, is_complex)

    def extreme(self, name: str, given: list[Code]) -> Code:
        if len(given) > 2:
            return self.sequenced(given, partial(reduce, partial(self.binary, name)), are_all_kept=True)
        left, right = given
        if left.cpp == right.cpp == "double":
            return self.binary(f"{name}_float", left, right, "double")
        return self.binary(name, left, right)

    def closure(self, node: core.Closure) -> Code:
        function, unit, defaults = node.function, self.unit, self.values(node.defaults)
        if not unit.has_object(function):
            return after(defaults, NOTHING)
        reaches_out, entry = function in self.typed.reaching_out, "0"
        if function in self.typed.escaped:
            texts = [f"({unit.frame(function.outer)}*)f->outer"] if reaches_out else []
            texts += [f"a[{index}]" for index in range(len(function.parameters))]
            entry = f"ENTRY({unit.spelled[function]}({','.join(texts)}))"
        # What the library has at its top level is written in C for CPython, and so does not bind.
        is_plain = function.is_library and not (function.outer and function.outer.outer)
        identity = unit.identity(function) if function.is_method else "PLAIN" if is_plain else "METHOD"
        parts = [natives.described(function.name, function.signature), str(identity), entry]
        parts += ["my" if reaches_out else "0"] * bool(reaches_out or defaults)
        parts += [natives.braced(defaults)] * bool(defaults)
        return Code(f"function({','.join(parts)})", "Function*", most(defaults))
