"""The type of an operator's result, and of a native function's."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

from judgepack.compiler.catalogue import Native, NativeFunction, NativeType, catalogue
from judgepack.compiler.folding import fold
from judgepack.compiler.infer.types import (
    ANY,
    BOOL,
    FLOAT,
    INT,
    LIST,
    STR,
    Exact,
    Literal,
    Type,
    general,
    join,
    literal,
    native_type,
    of_cpp,
)

RELATIONS = ("lt", "le", "gt", "ge", "eq", "ne")
ON_FLOATS = ("add", "sub", "mul", "truediv", "floordiv", "mod", "power")
NUMBERS = (INT, BOOL, FLOAT)
_BITWISE = ("bit_and", "bit_or", "bit_xor")


def method_name(operator: str, prefix: str = "") -> str:
    return f"__{prefix}{operator.removeprefix('bit_').replace('power', 'pow')}__"


def operation(operator: str, operands: Sequence[Type], special_methods: frozenset[str]) -> Type:
    """`special_methods` are those that the program's classes have: others cannot decide the result."""
    if len(values := [each.value for each in operands if isinstance(each, Literal)]) == len(operands):
        with contextlib.suppress(ValueError, TypeError, ArithmeticError):
            return literal(fold(operator, *values))
    kinds = [general(each) for each in operands]
    if operator == "is" and literal(None) in operands and ANY not in operands:
        return literal(operands[0] == operands[1])
    if operator in ("is", "is_in", "not"):
        return BOOL
    if operator in RELATIONS:
        is_plain = all(map(native_type, kinds)) or special_methods.isdisjoint(map(method_name, RELATIONS))
        return BOOL if is_plain else ANY
    if operator == "item":
        return STR if kinds[0] == STR else ANY
    if operator == "slice_of":
        return kinds[0] if kinds[0] in (STR, LIST) else ANY
    if operator == "set_item":
        return literal(None)
    if len(kinds) == 1:
        return INT if kinds[0] in (INT, BOOL) else FLOAT if kinds[0] == FLOAT else ANY
    left, right = kinds
    if left in (INT, BOOL) and right in (INT, BOOL):
        if operator == "power":
            exponent = operands[1]
            return INT if isinstance(exponent, Literal) and not exponent.spelled.startswith("-") else ANY
        return (
            FLOAT
            if operator == "truediv"
            else BOOL
            if operator in _BITWISE and left == right == BOOL
            else INT
        )
    if not native_type(left) and special_methods & {method_name(operator), method_name(operator, "i")}:
        return ANY
    if not native_type(right) and method_name(operator, "r") in special_methods:
        return ANY
    if left in (STR, LIST) and operator in ("add", "mul"):
        return left
    if operator == "mod" and left not in NUMBERS:
        return STR if left == STR else ANY
    # A dict's view takes any iterable, and no float is one.
    return FLOAT if operator == "truediv" or (FLOAT in kinds and operator in ON_FLOATS) else ANY


def function_of(native: Native) -> NativeFunction | None:
    """What a call of it runs, if that is one function."""
    found = native.constructor if isinstance(native, NativeType) else native
    return found if found and found.spelled else None


def method_of(owner: Type, name: str) -> NativeFunction | None:
    native = native_type(owner)
    found = native and catalogue().member(native, name)
    return found if found and found.is_method else None


def call(function: NativeFunction, arguments: Sequence[Type]) -> Type:
    kinds = [general(each) for each in arguments]
    match function.name if not function.owner else "", arguments:
        case "float", [Literal(str(text))] if (
            text.lower().lstrip("+-") in ("inf", "infinity") and text[1] not in "+-"
        ):
            return literal(float(text))
        case "min" | "max", [_, _, *_] if all(each in NUMBERS for each in kinds):
            return ANY if len(set(kinds)) > 1 else join(kinds[0], kinds[1])
        case "abs", [_] if kinds[0] in (INT, FLOAT):
            return kinds[0]
    if function.declaration.result == "Text*":
        return kinds[0] if function.is_method and isinstance(kinds[0], Exact) else ANY
    return of_cpp(function.declaration.result)
