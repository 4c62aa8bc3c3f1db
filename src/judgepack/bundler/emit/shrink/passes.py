"""Runs the passes on every block of a tree, innermost first."""

from __future__ import annotations

import ast
from collections.abc import Callable

from judgepack.bundler.emit.shrink.annotations import drop_annotations
from judgepack.bundler.emit.shrink.control_flow import simplify_control_flow
from judgepack.bundler.emit.shrink.imports import join_imports
from judgepack.bundler.emit.shrink.main_guard import unwrap_main_guard
from judgepack.bundler.syntax.nodes import blocks, statements

Pass = Callable[[list[ast.stmt], ast.AST], list[ast.stmt]]


def shrink(tree: ast.Module, always_main: bool) -> ast.Module:
    """`always_main`: nothing can import the bundle again under another name, as multiprocessing does."""
    passes: list[Pass] = [drop_annotations, simplify_control_flow, join_imports]
    if always_main:
        passes.insert(0, unwrap_main_guard)
    for owner in (*reversed(list(statements(tree.body))), tree):
        for block in list(blocks(owner)):
            first = block[0]
            for rewrite in passes:
                block[:] = rewrite(block, owner)
            if not block and owner is not tree and block is not getattr(owner, "orelse", None):
                block.append(ast.copy_location(ast.Pass(), first))
    return tree
