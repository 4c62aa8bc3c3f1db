"""Unwraps the entry's `if __name__ == "__main__":`, which is always true on a judge."""

from __future__ import annotations

import ast

GUARD = ast.dump(ast.parse("__name__ == '__main__'", mode="eval").body)


def unwrap_main_guard(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        if isinstance(owner, ast.Module) and isinstance(statement, ast.If) and _is_guard(statement.test):
            kept += statement.body
        else:
            kept.append(statement)
    return kept


def _is_guard(test: ast.expr) -> bool:
    return (
        isinstance(test, ast.Compare)
        and getattr(test.left, "id", "") == "__name__"
        and ast.dump(test) == GUARD
    )
