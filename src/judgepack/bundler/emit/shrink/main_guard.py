"""Unwraps the entry's `if __name__ == "__main__":`, which is always true on a judge."""

from __future__ import annotations

import ast


def unwrap_main_guard(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        if isinstance(owner, ast.Module) and isinstance(statement, ast.If) and _is_guard(statement.test):
            kept += statement.body
        else:
            kept.append(statement)
    return kept


def _is_guard(test: ast.expr) -> bool:
    match test:
        case ast.Compare(ast.Name(id="__name__"), [ast.Eq()], [ast.Constant(value="__main__")]):
            return True
    return False
