"""Whether two syntax trees say the same, wherever they stand in their texts."""

from __future__ import annotations

import ast
from typing import Any


def same_tree(one: Any, other: Any) -> bool:
    kind = type(one)
    if kind is not type(other):
        return False
    if kind is ast.Name:
        return bool(one.id == other.id)
    if kind is list:
        return len(one) == len(other) and False not in [
            same_tree(*pair) for pair in zip(one, other, strict=True)
        ]
    if kind is ast.JoinedStr:
        return same_tree(_parts(one), _parts(other))
    if not isinstance(one, ast.AST):
        return bool(one == other)
    for field in one._fields:
        mine, theirs = getattr(one, field, None), getattr(other, field, None)
        if mine is not theirs and field not in ("kind", "str") and not same_tree(mine, theirs):
            return False
    return True


def _parts(node: ast.JoinedStr) -> list[object]:
    """Python versions cut the literal text into different pieces."""
    parts: list[object] = [""]
    for part in node.values:
        if isinstance(part, ast.Constant):
            parts[-1] = f"{parts[-1]}{part.value!s}"
        else:
            parts += [part, ""]
    return parts
