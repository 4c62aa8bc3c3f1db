"""Operators on constants."""

from __future__ import annotations

import operator
from typing import Any

_MOST_BITS = 256
_RENAMED = {"bit_and": "and_", "bit_or": "or_", "bit_xor": "xor", "power": "pow", "not": "not_"}
_ON_NUMBERS = frozenset("add sub mul truediv floordiv mod power lshift rshift bit_and bit_or bit_xor".split())
_ON_NUMBERS |= {"neg", "pos", "invert", "lt", "le", "gt", "ge"}


def fold(name: str, *operands: Any) -> object:
    """Raises ValueError if the result is large or depends on the host, or what the operator raises."""
    are_numbers = all(isinstance(each, int | float) for each in operands)
    are_plain = all(isinstance(each, int | float | str | None) for each in operands)
    if not ((name in _ON_NUMBERS and are_numbers) or (name in ("eq", "ne", "not") and are_plain)):
        raise ValueError("not folded")
    if name in ("power", "lshift"):
        base, count = operands
        if isinstance(base, float) or isinstance(count, float) or not 0 <= count <= _MOST_BITS:
            raise ValueError("not folded")
    result = getattr(operator, _RENAMED.get(name, name))(*operands)
    if result != result or (isinstance(result, int) and result.bit_length() > _MOST_BITS):
        raise ValueError("not folded")
    return result
