"""Which statements edit the search path, and which could be steps of a search for a folder."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.program.links import definition_of
from judgepack.bundler.program.search_names import search_name
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.nodes import blocks, is_bare_string, name_of

LIST_EDITS = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")
EXITS = ("sys.exit", "builtins.exit", "builtins.quit")
# These only compute a value, or ask this machine something.
_ASKING = (
    *(f"builtins.{name}" for name in "all any bool enumerate filter int isinstance len list map".split()),
    *(
        f"builtins.{name}"
        for name in "max min next range reversed set sorted str tuple zip __import__".split()
    ),
    *(f"os.{name}" for name in "environ.get fspath getcwd getenv listdir path scandir walk".split()),
    *"glob inspect pathlib pkgutil.extend_path platform re site.addsitedir sys.path sysconfig".split(),
    *"subprocess.check_output subprocess.getoutput sys._getframe sys.platform os.name".split(),
)
_ASKING_METHODS = frozenset(
    [
        *dir(str),
        *"absolute as_posix copy decode exists expanduser get glob group is_dir is_file iterdir".split(),
        *"joinpath relative_to resolve rglob with_name with_suffix".split(),
        *LIST_EDITS,
    ]
)
_SIMPLE = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Assert, ast.Delete, ast.Expr, ast.Pass)
_CONTROL = (ast.Break, ast.Continue, ast.For, ast.FunctionDef, ast.If, ast.Return, ast.Try, ast.While)


def own_nodes(statement: ast.AST) -> Iterator[ast.AST]:
    """Those of its expressions, and none of its blocks."""
    pending = list(ast.iter_child_nodes(statement))
    for node in pending:
        if not isinstance(node, ast.stmt):
            yield node
            pending += ast.iter_child_nodes(node)


def is_edit(module: Module, statement: ast.stmt) -> bool:
    return isinstance(statement, _SIMPLE) and any(_edits(module, node) for node in own_nodes(statement))


def is_path(module: Module, node: ast.AST) -> bool:
    return name_of(node) == "__path__" or search_name(module, node) == "sys.path"


def _edits(module: Module, node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Attribute(value=owner, attr=method)) if method in LIST_EDITS:
            return is_path(module, owner)
        case ast.Call(func=function):
            return search_name(module, function) == "site.addsitedir"
        case ast.Subscript(value=owner, ctx=ast.Store() | ast.Del()):
            return is_path(module, owner)
        case ast.Attribute(ctx=ast.Store()) | ast.Name("__path__", ast.Store()):
            return is_path(module, node)
    return (
        isinstance(node, ast.Name)
        and isinstance(module.parents.get(node), ast.AugAssign)
        and (isinstance(node.ctx, ast.Store) and is_path(module, node))
    )


def is_step(module: Module, statement: ast.stmt, calling: tuple[ast.AST, ...] = ()) -> bool:
    """Whether it only sets variables, edits lists, asks this machine, and perhaps gives up with a message."""
    if not isinstance(statement, (*_SIMPLE, *_CONTROL)) or getattr(statement, "decorator_list", None):
        return False
    if not all(_only_asks(module, node, calling) for node in own_nodes(statement)):
        return False
    for block in blocks(statement):
        rest = [each for each in block if not is_bare_string(each)]
        if gives_up(module, block[-1]):
            rest = [each for each in rest[:-1] if _callee(module, each) != "builtins.print"]
        if not all(is_step(module, each, calling) for each in rest):
            return False
    return True


def gives_up(module: Module, statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Raise) or _callee(module, statement) in EXITS


def _callee(module: Module, statement: ast.stmt) -> str | None:
    match statement:
        case ast.Expr(value=ast.Call(func=function)):
            return search_name(module, function)
    return None


def _only_asks(module: Module, node: ast.AST, calling: tuple[ast.AST, ...]) -> bool:
    match node:
        case ast.Call(func=function) if name := search_name(module, function):
            return any(f"{name}.".startswith(f"{each}.") for each in _ASKING)
        case ast.Call(func=function) if isinstance(
            helper := definition_of(module, function), ast.FunctionDef
        ):
            return helper in calling or (
                helper in module.scopes and is_step(module, helper, (*calling, helper))
            )
        case ast.Call(func=function):
            return isinstance(function, ast.Attribute) and function.attr in _ASKING_METHODS
        case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
            return _edits(module, node)
        case ast.Name(ctx=ast.Load()) if name := search_name(module, node):  # `map(print, ...)`
            return name not in ("builtins.input", "builtins.print")
    return not isinstance(node, ast.Yield | ast.YieldFrom | ast.Await)
