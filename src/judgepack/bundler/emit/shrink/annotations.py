"""Drops the annotations that linking has marked as unread."""

from __future__ import annotations

import ast

from judgepack.bundler.syntax.nodes import Function, parameters

UNREAD = "__unread__"


def _is_unread(annotation: ast.expr | None) -> bool:
    return isinstance(annotation, ast.Name) and annotation.id == UNREAD


def drop_annotations(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        if isinstance(statement, Function):
            if _is_unread(statement.returns):
                statement.returns = None
            for parameter in parameters(statement.args):
                if _is_unread(parameter.annotation):
                    parameter.annotation = None
        elif isinstance(statement, ast.AnnAssign) and _is_unread(statement.annotation):
            if statement.value:
                statement = ast.copy_location(ast.Assign([statement.target], statement.value), statement)
            elif isinstance(statement.target, ast.Name):
                continue
            else:  # `f().x: int` still calls `f`
                statement.annotation = ast.Constant(0)
        kept.append(statement)
    return kept
