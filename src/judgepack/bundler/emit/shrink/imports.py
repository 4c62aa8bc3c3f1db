"""Joins neighbouring imports: `import a` and `import b` become `import a,b`."""

from __future__ import annotations

import ast


def join_imports(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        previous = kept[-1] if kept else None
        if (isinstance(previous, ast.Import) and isinstance(statement, ast.Import)) or (
            isinstance(previous, ast.ImportFrom)
            and isinstance(statement, ast.ImportFrom)
            and _alike(previous, statement)
        ):
            previous.names += statement.names
        else:
            kept.append(statement)
    return kept


def _alike(one: ast.ImportFrom, other: ast.ImportFrom) -> bool:
    stars = any(alias.name == "*" for alias in (*one.names, *other.names))
    return (one.module, one.level) == (other.module, other.level) and not stars
