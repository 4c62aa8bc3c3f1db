"""Static types. Each says what is certain of a value; `join` gives what is certain of either of two."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from judgepack.compiler import core
from judgepack.compiler.catalogue import Native, NativeType, catalogue


class Extreme(Enum):
    NEVER = "no value arrives here"
    ANY = "its tag tells, when the program runs"


NEVER, ANY = Extreme.NEVER, Extreme.ANY


@dataclass(frozen=True)
class Exact:
    """A native type, and no subclass of it."""

    name: str


@dataclass(frozen=True)
class Literal:
    value: object = field(compare=False)
    spelled: str  # tells 1 from 1.0 and True, and 0.0 from -0.0


@dataclass(frozen=True)
class KnownFunction:
    function: core.Function


@dataclass(frozen=True)
class KnownClass:
    made: core.Class


@dataclass(frozen=True)
class KnownNative:
    native: Native


Type = Extreme | Exact | Literal | KnownFunction | KnownClass | KnownNative
INT, FLOAT, BOOL, STR, LIST, TUPLE = map(Exact, ("int", "float", "bool", "str", "list", "tuple"))


def literal(value: object) -> Type:
    match value:
        case core.Special():
            return ANY
        case core.FrozenSet():
            return Exact("frozenset")
        case tuple():
            return Exact("tuple")
    return Literal(value, hex(value) if type(value) is int else repr(value))


def general(known: Type) -> Type:
    return Exact(type(known.value).__name__) if isinstance(known, Literal) else known


def join(first: Type, second: Type) -> Type:
    if first == second or second is NEVER:
        return first
    if first is NEVER:
        return second
    return general(first) if general(first) == general(second) else ANY


def native_type(known: Type) -> NativeType | None:
    exact = general(known)
    return catalogue().named.get(exact.name) if isinstance(exact, Exact) else None


def of_cpp(result: str) -> Type:
    """The type of what a function of the runtime returns."""
    if result == "void":
        return literal(None)
    if plain := {"bool": BOOL, "double": FLOAT, "i64": INT, "Int": INT}.get(result):
        return plain
    # A function and a type have attributes that their type does not tell.
    native = (
        catalogue().types.get(result.replace("*", "Type")) if result not in ("Function*", "Type*") else None
    )
    return Exact(native.name) if native else ANY
