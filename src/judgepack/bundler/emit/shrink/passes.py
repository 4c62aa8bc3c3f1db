"""Runs the passes on every block of a tree, innermost first."""

from __future__ import annotations

import ast
from collections.abc import Callable

from judgepack.bundler.emit.shrink.annotations import drop_annotations
from judgepack.bundler.emit.shrink.control_flow import simplify_control_flow
from judgepack.bundler.emit.shrink.declarations import join_declarations
from judgepack.bundler.emit.shrink.imports import join_imports
from judgepack.bundler.emit.shrink.main_guard import unwrap_main_guard
from judgepack.bundler.syntax.nodes import TRY, blocks, statements

Pass = Callable[[list[ast.stmt], ast.AST], list[ast.stmt]]


def shrink(tree: ast.Module, always_main: bool, may_drop_annotations: bool) -> None:
    """`always_main`: nothing can import the bundle again under another name, as multiprocessing does."""
    passes: list[Pass] = [simplify_control_flow, join_imports, join_declarations]
    if always_main:
        passes.insert(0, unwrap_main_guard)
    if may_drop_annotations:
        drop_annotations(tree)
    for owner in (*reversed(list(statements(tree.body))), tree):
        for block in blocks(owner):
            first = block[0]
            for rewrite in passes:
                block[:] = rewrite(block, owner)
            if not block and owner is not tree and not _is_else(owner, block):
                block.append(ast.copy_location(ast.Pass(), first))


def _is_else(owner: ast.AST, block: list[ast.stmt]) -> bool:
    if isinstance(owner, TRY):
        return block is owner.orelse
    return isinstance(owner, ast.If | ast.For | ast.AsyncFor | ast.While) and block is owner.orelse
