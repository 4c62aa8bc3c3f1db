"""Which statements edit the search path, and which could be steps of a search for a folder."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.program.links import definition_of
from judgepack.bundler.program.search_names import search_name
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.nodes import blocks, decorators, is_bare_string, name_of

LIST_EDITS = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")
EXITS = ("sys.exit", "builtins.exit", "builtins.quit")
# These only compute a value, or ask this machine something.
_ASKING = """glob inspect os.environ.get os.fspath os.getcwd os.getenv os.listdir os.name os.path os.scandir
    os.walk pathlib pkgutil.extend_path platform re site.addsitedir subprocess.check_output
    subprocess.getoutput sys._getframe sys.path sys.platform sysconfig""".split()
_BUILTINS = """__import__ all any bool enumerate filter int isinstance len list map max min next range
    reversed set sorted str tuple zip""".split()
_METHODS = """absolute as_posix copy decode exists expanduser get glob group is_dir is_file iterdir joinpath
    relative_to resolve rglob with_name with_suffix""".split()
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
    is_stored = isinstance(getattr(node, "ctx", None), ast.Store)
    is_grown = isinstance(node, ast.Attribute) or isinstance(module.parents.get(node), ast.AugAssign)
    return is_stored and (is_grown or name_of(node) == "__path__") and is_path(module, node)


def is_step(module: Module, statement: ast.stmt, calling: tuple[ast.AST, ...] = ()) -> bool:
    """Whether it only sets variables, edits lists and asks this machine, or gives up only on another."""
    is_plain = isinstance(statement, (*_SIMPLE, *_CONTROL)) and not decorators(statement)
    if not is_plain or (isinstance(statement, ast.Assert) and statement not in module.acted):
        return False
    inner = [each for block in blocks(statement) for each in _without_giving_up(module, block)]
    return all(_only_asks(module, node, calling) for node in own_nodes(statement)) and all(
        is_bare_string(each) or is_step(module, each, calling) for each in inner
    )


def _without_giving_up(module: Module, block: list[ast.stmt]) -> list[ast.stmt]:
    """A message and an exit, if the search is known to get past them on this machine."""
    skipped = (each for each in block if module.skipped.get(each) and gives_up(module, block[-1]))
    gone = [each for each in skipped if gives_up(module, each) or _callee(module, each) == "builtins.print"]
    return [each for each in block if each not in gone]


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
            is_listed = any(f"{name}.".startswith(f"{each}.") for each in _ASKING)
            return is_listed or name.removeprefix("builtins.") in _BUILTINS
        case ast.Call(func=ast.Attribute(attr=method)):
            return method in (*_METHODS, *LIST_EDITS) or hasattr(str, method)
        case ast.Call(func=function):
            helper = definition_of(module, function)
            if not isinstance(helper, ast.FunctionDef) or helper not in module.scopes:
                return False
            return helper in calling or is_step(module, helper, (*calling, helper))
        case ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
            return _edits(module, node)
        case ast.Name(ctx=ast.Load()) if name := search_name(module, node):  # `map(print, ...)`
            return name not in ("builtins.input", "builtins.print")
    return not isinstance(node, ast.Yield | ast.YieldFrom | ast.Await)
