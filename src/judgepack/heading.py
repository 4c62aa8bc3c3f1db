"""The comment at the top of a C++ file: where it came from, and the solution as its author wrote it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

SIGNATURE = "// Generated from Python by judgepack, whose C++ runtime is model-written.\n"
# What would end a block comment or draw a warning: its own marks, half of one before a backslash that joins
# two lines, and the trigraph for a backslash. Each is parted by a space.
_MARKS = re.compile(r"\*(?=/)|/(?=\*)|[*/](?=\\+$)|\?\?(?=/)")


def heading(notices: Iterable[str], solution: Mapping[str, str]) -> str:
    """One block comment, which costs no bytes by the line, and from which the Python can be copied."""
    lines = [f"# {notice}" for notice in notices]
    for file, text in solution.items():
        lines += [f"# ---- {file}"] * (len(solution) > 1) + text.rstrip().split("\n")
    comment = "".join(_harmless(line.rstrip()) + "\n" for line in lines)
    return SIGNATURE + (comment and f"/*\n{comment}*/\n")


def _harmless(line: str) -> str:
    """Characters that cannot be seen, which compilers and judges' forms treat as they like, are escaped."""
    shown = (each if each.isprintable() or each in "\t\u3000" else ascii(each)[1:-1] for each in line)
    return _MARKS.sub(r"\g<0> ", "".join(shown))
