"""Drops what control flow makes needless.

An `if` statement never becomes an expression: PyPy miscompiles some.
"""

from __future__ import annotations

import ast

from judgepack.bundler.syntax.nodes import Function

JUMPS = (ast.Return, ast.Raise, ast.Continue, ast.Break)


def simplify_control_flow(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        if isinstance(statement, ast.Pass):
            continue
        if isinstance(statement, ast.Return) and _is_constant(statement.value, None):
            statement.value = None
        elif isinstance(statement, ast.While) and _is_constant(statement.test, True):
            statement.test = ast.Constant(1)
        kept.append(statement)
        if isinstance(statement, ast.If) and isinstance(statement.body[-1], JUMPS):
            kept += statement.orelse
            statement.orelse = []
    if isinstance(owner, Function) and kept and isinstance(kept[-1], ast.Return) and kept[-1].value is None:
        kept.pop()
    return kept


def _is_constant(node: ast.expr | None, value: object) -> bool:
    return isinstance(node, ast.Constant) and node.value is value
