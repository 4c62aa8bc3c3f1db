"""Expressions that only compute plain data from constants, such as `10**9 + 7` and `math.log(2)`."""

from __future__ import annotations

import math
from typing import Any

from judgepack.bundler.program.constants import MAX_SIZE, Unknown
from judgepack.bundler.program.path_values import PathValues
from judgepack.bundler.program.symbols import Module

NUMBERS = {
    "sys.maxsize": 2**63 - 1,
    "sys.hexversion": 0x030D00F0,
    **{f"math.{name}": getattr(math, name) for name in ("e", "inf", "pi", "tau")},
}


class Data(PathValues):
    """Knows more functions than it could trust the results of: only that they return matters here."""

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        numeric = {f"math.{name}": getattr(math, name) for name in "cos exp isqrt log log2 sin sqrt".split()}
        plain = {f"builtins.{each.__name__}": each for each in (complex, divmod, frozenset, hash, set)}
        self.functions = {**self.functions, **numeric, **plain, "builtins.range": _short_range}

    def external(self, name: str) -> Any:
        return NUMBERS[name] if name in NUMBERS else super().external(name)


def _short_range(*bounds: int) -> range:
    if len(result := range(*bounds)) > MAX_SIZE:
        raise Unknown
    return result
