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
    if step == "with_suffix" and (call := call_of(module, parent)) and call.args:
        return "file" if string_of(call.args[0]) in (None, ".py") else "folder"
    if step in SAME_PATH or call_of(module, node):
        return part_of_path(module, parent)
    return (
        "name"
        if step in PATH_NAME or isinstance(parent, ast.Compare)
        else "folder"
        if step in PATH_FOLDER
        else "file"
    )
