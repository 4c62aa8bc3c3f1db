"""Prints linked lines as tightly as they go, and proves that the text still says the same."""

from __future__ import annotations

import ast

from judgepack.bundler.emit.lines import Line, Row
from judgepack.bundler.emit.printer import Printer
from judgepack.bundler.syntax.compare import same_tree
from judgepack.bundler.syntax.nodes import TRY, decorators, statements


def minified_rows(tree: ast.Module, lines: list[Line], version: tuple[int, int]) -> list[Row]:
    """The line numbers in `tree` count `lines`."""
    if not tree.body:
        return []
    text: str = Printer(new_fstrings=version >= (3, 12))(tree)
    printed = ast.parse(text)
    if not same_tree(tree, printed):
        raise SyntaxError("the minified text does not parse to the tree that it was printed from")
    texts = text.split("\n")
    origins: list[list[tuple[int, Line]]] = [[] for _ in texts]
    for before, after in zip(statements(tree.body), statements(printed.body), strict=True):
        for old, new in zip(_traceable(before), _traceable(after), strict=True):
            row = texts[new.lineno - 1]
            column = new.col_offset if row.isascii() else len(row.encode()[: new.col_offset].decode())
            origins[new.lineno - 1].append((column, lines[old.lineno - 1]))
    return [Row(row, tuple(found)) for row, found in zip(texts, origins, strict=True)]


def _traceable(statement: ast.stmt) -> list[ast.stmt | ast.expr | ast.ExceptHandler]:
    """The parts of a statement that start a line which a traceback can name."""
    return [*decorators(statement), statement, *(statement.handlers if isinstance(statement, TRY) else ())]
