"""What to write in place of something that cannot be compiled."""

from __future__ import annotations

from judgepack.compiler.core import Obstacle

PYTHON = "Write it out in Python, or build for a Python judge."
_BY_NAME = "Keep the values in a dict."
_INSTEAD = {
    "builtins.eval": "Parse the text: int(word), or a dict from each sign to its function.",
    "builtins.exec": "Write the statements in a function.",
    "builtins.globals": _BY_NAME,
    "builtins.locals": _BY_NAME,
    "builtins.vars": _BY_NAME,
    "builtins.dir": _BY_NAME,
    "builtins.complex": "Use a pair of floats.",
    "builtins.RecursionError": "Count the depth yourself: compiled recursion has no limit but the stack.",
    "builtins.super": "Call a method on it at once: super().NAME(...)",
    **{
        f"builtins.{verb}attr": f"Give the name as a literal. {_BY_NAME}"
        for verb in ("get", "set", "has", "del")
    },
    "cmath": "Use a pair of floats.",
    "decimal": "Scale to integers, or use fractions.Fraction.",
    "re": "Use str.find, str.split or a loop.",
    "threading": "Call the function directly: compiled recursion has the judge's whole stack.",
    "typing": "Use it only in annotations.",
    "weakref": "Hold the object itself.",
}


def lacking(dotted: str) -> Obstacle:
    remedy = _INSTEAD.get(dotted) or _INSTEAD.get(dotted.partition(".")[0], PYTHON)
    return Obstacle(f"`{dotted.removeprefix('builtins.')}` cannot be compiled", remedy)
