"""Small questions about syntax trees, answered alike on every host version."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
ImportStatement = ast.Import | ast.ImportFrom
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

TRY: tuple[type[ast.Try], ...] = (ast.Try, getattr(ast, "TryStar", ast.Try))


def is_dunder(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def mangle(name: str, class_name: str) -> str:
    """`__name` as the compiler spells it inside a class."""
    if name.startswith("__") and not name.endswith("__") and (owner := class_name.lstrip("_")):
        return f"_{owner}{name}"
    return name


def string_of(node: ast.AST | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def is_bare_string(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and string_of(node.value) is not None


def is_future_import(node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module == "__future__" and not node.level


def docstring_of(node: ast.Module | Definition) -> ast.stmt | None:
    return node.body[0] if node.body and is_bare_string(node.body[0]) else None


def type_parameters(node: ast.AST) -> list[Any]:
    return getattr(node, "type_params", [])


def parameters(arguments: ast.arguments) -> list[ast.arg]:
    every = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs]
    return [parameter for parameter in (*every, arguments.kwarg) if parameter]


def first_parameter(function: Function) -> ast.arg | None:
    """A method's `self` or `cls`."""
    return next(iter([*function.args.posonlyargs, *function.args.args]), None)


def base_heads(node: ast.AST) -> list[ast.expr]:
    """A class's bases without their subscripts: `Generic` for `Generic[T]`."""
    assert isinstance(node, ast.ClassDef)
    return [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]


def defaults(arguments: ast.arguments) -> list[ast.expr]:
    return [value for value in (*arguments.defaults, *arguments.kw_defaults) if value]


def blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The non-empty statement lists directly under a statement or module, in source order."""
    if isinstance(node, ast.Match):
        yield from (case.body for case in node.cases)
    elif body := getattr(node, "body", None):
        yield body
        yield from (handler.body for handler in getattr(node, "handlers", ()))
        yield from (block for field in ("orelse", "finalbody") if (block := getattr(node, field, None)))


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Every statement at any depth, in source order."""
    pending = body[::-1]
    while pending:
        statement = pending.pop()
        yield statement
        for block in reversed(list(blocks(statement))):
            pending += reversed(block)


def first_line(statement: ast.stmt) -> int:
    decorators = getattr(statement, "decorator_list", None)
    return int(decorators[0].lineno) if decorators else statement.lineno


def last_line(node: ast.AST) -> int:
    return int(getattr(node, "end_lineno", 0) or 0)


def line_of(node: ast.AST) -> int:
    return int(getattr(node, "lineno", 1))


def caught_names(handler: ast.ExceptHandler) -> list[str]:
    """The last word of each class that a handler names; `BaseException` for a bare or computed one."""
    types = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
    return [getattr(each, "id", None) or getattr(each, "attr", "BaseException") for each in types]
