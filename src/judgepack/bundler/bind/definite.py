"""The names that a top-level statement binds on every path through it."""

from __future__ import annotations

import ast

from judgepack.bundler.syntax.nodes import TRY, Definition, ImportStatement

Names = set[str] | None  # None: the path does not complete, so it binds anything one likes


def surely_bound(statement: ast.stmt) -> set[str]:
    return _statement(statement) or set()


def _statement(node: ast.stmt) -> Names:
    if isinstance(node, Definition):
        return {node.name}
    if isinstance(node, ImportStatement):
        return {alias.asname or alias.name.partition(".")[0] for alias in node.names} - {"*"}
    if isinstance(node, ast.Assign):
        return _targets(node.targets)
    if isinstance(node, ast.AnnAssign):
        return _targets([node.target] if node.value else [])
    if isinstance(node, ast.If):
        return _either([_block(node.body), _block(node.orelse)])
    if isinstance(node, TRY):
        paths = [node.body + node.orelse, *(handler.body for handler in node.handlers)]
        return _either([_block(path + node.finalbody) for path in paths])
    if isinstance(node, ast.With):
        return _targets([item.optional_vars for item in node.items[:1] if item.optional_vars])
    if isinstance(node, ast.Raise):
        return None
    return _targets([node.name]) if type(node).__name__ == "TypeAlias" else set()  # type: ignore[attr-defined]


def _block(body: list[ast.stmt]) -> Names:
    bound: set[str] = set()
    for statement in body:
        names = _statement(statement)
        if names is None:
            return None
        bound |= names
    return bound


def _either(paths: list[Names]) -> Names:
    completing = [names for names in paths if names is not None]
    return set.intersection(*completing) if completing else None


def _targets(targets: list[ast.expr]) -> set[str]:
    every = (node for target in targets for node in ast.walk(target))
    return {node.id for node in every if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
