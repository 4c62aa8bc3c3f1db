"""Joins neighbouring declarations: `nonlocal a` and `nonlocal b` become `nonlocal a,b`."""

from __future__ import annotations

import ast


def join_declarations(block: list[ast.stmt], owner: ast.AST) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in block:
        match kept[-1:], statement:
            case ([ast.Global(names)], ast.Global(more)) | ([ast.Nonlocal(names)], ast.Nonlocal(more)):
                names += more
            case _:
                kept.append(statement)
    return kept
