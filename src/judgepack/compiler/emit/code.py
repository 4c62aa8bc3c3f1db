"""A C++ expression, its C++ type, and how values change their representation."""

from __future__ import annotations

import math
from enum import IntEnum
from typing import NamedTuple

from judgepack.compiler.infer.types import Exact, Type, general

VALUE = "Value"
_REPRESENTATIONS = {
    "float": "double",
    "bool": "bool",
    "list": "List*",
    "str": "Str*",
    "dict": "Dict*",
    "set": "Set*",
}
_ESCAPES = {
    ord('"'): '\\"',
    ord("\\"): "\\\\",
    ord("\n"): "\\n",
    ord("\t"): "\\t",
    ord("\r"): "\\r",
    ord("?"): "\\?",
}


class Effect(IntEnum):
    NONE = 0
    READS = 1  # a variable that other code may assign
    ANY = 2  # it may raise, or run other code


class Code(NamedTuple):
    text: str  # it needs no parentheses to be an operand
    cpp: str = VALUE
    effect: Effect = Effect.NONE

    def to(self, cpp: str) -> Code:
        """In another representation, which the value's type must allow."""
        if cpp == self.cpp:
            return self
        if self.cpp == "void":
            return Code(f"({self.text},None)", VALUE, self.effect).to(cpp)
        boxed = self.text if self.cpp == VALUE else f"Value({self.text})"
        forms = {VALUE: boxed, "double": f"float_of({boxed})", "bool": f"{boxed}.is(true)"}
        return Code(forms.get(cpp) or f"as<{cpp[:-1]}>({boxed})", cpp, self.effect)

    def passed(self, cpp: str = VALUE) -> str:
        """As an argument, where C++ makes a Value by itself."""
        return self.text if cpp == VALUE and self.cpp != "void" else self.to(cpp).text


NOTHING = Code("None")  # for a value that nobody looks at


def after(steps: list[Code], result: Code) -> Code:
    """Those of the steps that have an effect come first."""
    texts = [each.text for each in steps if each.effect is Effect.ANY]
    return Code(f"({','.join([*texts, result.text])})", result.cpp, Effect.ANY) if texts else result


def representation(known: Type) -> str:
    exact = general(known)
    return _REPRESENTATIONS.get(exact.name, VALUE) if isinstance(exact, Exact) else VALUE


def most(codes: list[Code]) -> Effect:
    return max((each.effect for each in codes), default=Effect.NONE)


def quoted(text: str | bytes) -> str:
    """A C string: a str in UTF-8."""
    data = text.encode(errors="surrogatepass") if isinstance(text, str) else text
    return (
        '"'
        + "".join(_ESCAPES.get(code) or (chr(code) if 32 <= code < 127 else f"\\{code:03o}") for code in data)
        + '"'
    )


def immediate(value: object) -> Code | None:
    """A constant that needs no memory from the collector."""
    match value:
        case None:
            return Code("None")
        case bool():
            return Code(str(value).lower(), "bool")
        case int() if abs(value) < 2**31:
            return Code(str(value) if value >= 0 else f"({value})", "int")
        case int() if abs(value) < 2**62:
            return Code(f"small({value})")
        case float():
            spelled = "__builtin_inf()" if math.isinf(value) else repr(abs(value))
            return Code(spelled if math.copysign(1, value) > 0 else f"(-{spelled})", "double")
        case bytes():
            return Code(f"B({quoted(value)})", "Bytes*")
        case str() if max(value, default="") > "\xff":
            # A hexadecimal escape would run on into a digit.
            return Code(
                "S(U"
                + "".join(f'"\\x{ord(x):x}"' if x > "~" else quoted(x) for x in value).replace('""\\', "\\")
                + ")",
                "Str*",
            )
        case str() if len(value) == 1:
            is_plain = " " <= value <= "~" and value not in "'\\"
            return Code(f"character('{value}')" if is_plain else f"character({ord(value)})", "Str*")
        case str():
            return Code(f"S({quoted(value.encode('latin-1'))})", "Str*")
    return None
