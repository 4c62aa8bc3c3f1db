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


def name_of(node: ast.AST | None) -> str | None:
    return node.id if isinstance(node, ast.Name) else None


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


def base_heads(node: ast.AST) -> list[ast.expr]:
    """A class's bases without their subscripts: `Generic` for `Generic[T]`."""
    assert isinstance(node, ast.ClassDef)
    return [base.value if isinstance(base, ast.Subscript) else base for base in node.bases]


def may_have_fields(node: ast.AST) -> bool:
    """A base or a decorator may make a field of each annotated name, as `NamedTuple` and `dataclass` do."""
    return isinstance(node, ast.ClassDef) and bool(node.bases or node.decorator_list)


def defaults(arguments: ast.arguments) -> list[ast.expr]:
    return [value for value in (*arguments.defaults, *arguments.kw_defaults) if value]


def blocks(node: ast.AST) -> list[list[ast.stmt]]:
    """The non-empty statement lists directly under a statement or module, in source order."""
    if "body" not in node._fields and not isinstance(node, ast.Match):
        return []  # by far the most common answer
    match node:
        case ast.Match(cases=cases):
            lists = [case.body for case in cases]
        case ast.If() | ast.For() | ast.AsyncFor() | ast.While():
            lists = [node.body, node.orelse]
        case _ if isinstance(node, TRY):
            lists = [node.body, *(handler.body for handler in node.handlers), node.orelse, node.finalbody]
        case _:
            lists = (
                [node.body] if isinstance(node, Definition | ast.Module | ast.With | ast.AsyncWith) else []
            )
    return [block for block in lists if block]


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Every statement at any depth, in source order."""
    pending = body[::-1]
    while pending:
        statement = pending.pop()
        yield statement
        for block in reversed(blocks(statement)):
            pending += reversed(block)


def decorators(node: ast.AST) -> list[ast.expr]:
    return node.decorator_list if isinstance(node, Definition) else []


def first_line(statement: ast.stmt) -> int:
    return min(map(line_of, [statement, *decorators(statement)]))


def last_line(node: ast.AST) -> int:
    return int(getattr(node, "end_lineno", 0) or 0)


def line_of(node: ast.AST) -> int:
    return int(getattr(node, "lineno", 1))


def caught_names(handler: ast.ExceptHandler) -> list[str]:
    """The last word of each class that a handler names; `BaseException` for a bare or computed one."""
    types = handler.type.elts if isinstance(handler.type, ast.Tuple) else [handler.type]
    return [
        each.attr if isinstance(each, ast.Attribute) else name_of(each) or "BaseException" for each in types
    ]


def is_for_writing(opening: ast.Call) -> bool:
    """For a call of `open` or its like."""
    modes = [*opening.args[1:2], *(each.value for each in opening.keywords if each.arg == "mode")]
    return any((string_of(mode) or "").startswith(("a", "w", "x")) for mode in modes)
