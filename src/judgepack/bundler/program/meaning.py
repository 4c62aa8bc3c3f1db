"""What an expression stands for outside the bundle."""

from __future__ import annotations

import ast
from typing import Literal

from judgepack.bundler.program.symbols import Module, Ref, Symbol
from judgepack.bundler.stdlib.tables import builtin_names
from judgepack.bundler.syntax.nodes import string_of

IMPORTERS = ("builtins.__import__", "importlib.import_module", "importlib.util.find_spec")
SAME_PATH = ("absolute", "resolve", "os.path.abspath", "os.path.realpath", "pathlib.Path")
PATH_NAME = ("endswith", "name", "startswith", "stem", "suffix", "os.path.basename", "logging.getLogger")
PATH_FOLDER = ("parent", "parents", "with_name", "os.path.dirname")


def qualified(module: Module, node: ast.AST | None) -> str | None:
    """`os.path.join` for any way to spell that function, `builtins.len` for `len`; else None."""
    ref = module.ref_of.get(node) if node else None
    if ref:
        return None if ref.fallback else external_name(ref.symbol)
    if isinstance(node, ast.Attribute) and (owner := qualified(module, node.value)):
        return f"{owner}.{node.attr}"
    return None


def external_name(symbol: Symbol) -> str | None:
    if symbol.external or symbol.submodule:
        return symbol.external
    if not symbol.bindings:
        return f"builtins.{symbol.name}" if symbol.is_global and symbol.name in builtin_names() else None
    first = imported_name(symbol.bindings[0])
    return first if first and all(imported_name(ref) == first for ref in symbol.bindings[1:]) else None


def imported_name(ref: Ref) -> str | None:
    """The qualified name that an import from outside the bundle binds."""
    site = ref.site
    if site is None or site.alias is None or site.loads or site.problem or site.left_out:
        return None
    if isinstance(site.node, ast.ImportFrom):
        return None if site.node.level else f"{site.node.module}.{ref.name if site.is_star else site.member}"
    return site.alias.name if site.alias.asname else site.alias.name.partition(".")[0]


def call_of(module: Module, node: ast.AST) -> ast.Call | None:
    """The call in which `node` is the function."""
    parent = module.parents.get(node)
    return parent if isinstance(parent, ast.Call) and parent.func is node else None


def part_of_path(module: Module, node: ast.AST) -> Literal["name", "folder", "file"]:
    """What becomes of the path that `node` gives: only its text counts, or its folder, or the file itself."""
    parent = module.parents[node]
    function = qualified(module, parent.func) if isinstance(parent, ast.Call) else None
    step = function or (parent.attr if isinstance(parent, ast.Attribute) else "")
    if _gets_another_ending(module, node):
        return "folder"
    if step in SAME_PATH or call_of(module, node):
        return part_of_path(module, parent)
    return (
        "name"
        if step in PATH_NAME or isinstance(parent, ast.Compare)
        else "folder"
        if step in PATH_FOLDER
        else "file"
    )


def _gets_another_ending(module: Module, node: ast.AST) -> bool:
    """As in `path.with_suffix(".in")`, `path.replace(".py", ".in")` or `path[:-3] + ".in"`."""
    ending: ast.expr | None = None
    match parent := module.parents[node]:
        case ast.Attribute(attr="with_suffix" | "replace") if call := call_of(module, parent):
            is_whole = parent.attr == "with_suffix" or string_of([*call.args, None][0]) in ("py", ".py")
            ending = call.args[-1] if call.args and is_whole else None
        case ast.BinOp(left, ast.Add(), right) if left is node:
            ending = right
        case ast.Subscript():
            return _gets_another_ending(module, parent)
        case ast.Call(func=function) if qualified(module, function) == "os.path.splitext":
            return _gets_another_ending(module, parent)
    text = string_of(ending) or ""
    return bool(text.strip(".")) and not text.endswith(("p", "y"))
