"""Drops `None` annotations, which is what the module's text has in the place of each unread one."""

from __future__ import annotations

import ast

from judgepack.bundler.syntax.nodes import Definition, Function, blocks, may_have_fields, parameters


def drop_annotations(owner: ast.AST, fields: bool = False) -> None:
    fields = may_have_fields(owner) if isinstance(owner, Definition) else fields
    if isinstance(owner, Function):
        owner.returns = _unless_none(owner.returns)
        for parameter in parameters(owner.args):
            parameter.annotation = _unless_none(parameter.annotation)
    for block in blocks(owner):
        for index, statement in enumerate(block):
            match statement:
                case ast.AnnAssign(target, ast.Constant(value=None), ast.expr() as value) if not fields:
                    block[index] = ast.copy_location(ast.Assign([target], value), statement)
                case _:
                    drop_annotations(statement, fields)


def _unless_none(annotation: ast.expr | None) -> ast.expr | None:
    return None if isinstance(annotation, ast.Constant) and annotation.value is None else annotation
