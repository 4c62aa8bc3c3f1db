"""What a syntax tree says, wherever it stands in its text."""

from __future__ import annotations

import ast
from typing import Any


def shape(tree: ast.AST) -> list[object]:
    """Equal for equal trees, and a small fraction of a tree's size."""
    flat: list[object] = []
    pending: list[Any] = [tree]
    while pending:
        part = pending.pop()
        flat.append(kind := type(part))
        if kind is ast.Name:
            flat.append(part.id)
        elif kind is ast.Constant:
            flat += type(part.value), part.value
        elif kind is list:
            flat.append(len(part))
            pending += part
        elif kind is ast.JoinedStr:
            pending.append(_parts(part))
        elif isinstance(part, ast.AST):
            pending += [getattr(part, field, None) for field in part._fields if field != "str"]
        else:
            flat.append(part)
    return flat


def _parts(node: ast.JoinedStr) -> list[object]:
    """Python versions cut the literal text into different pieces."""
    parts: list[object] = [""]
    for part in node.values:
        if isinstance(part, ast.Constant):
            parts[-1] = f"{parts[-1]}{part.value!s}"
        else:
            parts += [part, ""]
    return parts
