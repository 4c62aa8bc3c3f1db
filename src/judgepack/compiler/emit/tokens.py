"""Where one token of C++ ends and the next begins."""

from __future__ import annotations

import re
from functools import cache

QUOTED = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.[^']*)'"""
LITERAL = rf"U?{QUOTED}|\.?\d(?:[eEpP][+-]|[\w.])*"
TOKEN = re.compile(rf"\n?#.*\n?|{LITERAL}|\w+|->|\+\+|--|&&|\|\||::|\.\.\.|(?:<<|>>|[-+*/%&|^!=<>])=?|[^ ]")
# What the runtime never writes: a literal's prefix or suffix, a comment, a digraph.
_OTHER_TOKEN = re.compile(r"""\w["']|["']\w|/[*/]|<[:%]|[:%]>|%:""")


@cache
def would_join(first: str, second: str) -> bool:
    """Whether the two need a space between them."""
    found = TOKEN.match(first + second)
    return bool((found and found.end() > len(first)) or _OTHER_TOKEN.match(first[-1] + second[0]))
