"""Prints linked lines as tightly as they go, and proves that the text still says the same."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.emit.lines import Line, Row
from judgepack.bundler.emit.printer import Printer
from judgepack.bundler.syntax.compare import shape
from judgepack.bundler.syntax.nodes import TRY, decorators, statements
from judgepack.errors import Refusal


def minified_rows(tree: ast.Module, lines: list[Line], version: tuple[int, int]) -> list[Row]:
    """The line numbers in `tree` count `lines`. The tree is emptied on the way."""
    if not tree.body:
        return []
    text: str = Printer(new_fstrings=version >= (3, 12))(tree)
    expected, sources = shape(tree), [lines[node.lineno - 1] for node in _traceable(tree)]
    tree.body.clear()  # a large table takes hundreds of megabytes as a tree
    printed = ast.parse(text)
    if shape(printed) != expected:
        raise Refusal("judgepack minified this program wrongly; the fault is not yours", "Use --minify none.")
    texts = text.split("\n")
    origins: list[list[tuple[int, Line]]] = [[] for _ in texts]
    for source, node in zip(sources, _traceable(printed), strict=True):
        row = texts[node.lineno - 1]
        column = node.col_offset if row.isascii() else len(row.encode()[: node.col_offset].decode())
        origins[node.lineno - 1].append((column, source))
    return [Row(row, tuple(found)) for row, found in zip(texts, origins, strict=True)]


def _traceable(tree: ast.Module) -> Iterator[ast.stmt | ast.expr | ast.ExceptHandler]:
    """The nodes that start a line which a traceback can name."""
    for statement in statements(tree.body):
        yield from decorators(statement)
        yield statement
        yield from statement.handlers if isinstance(statement, TRY) else ()
