"""What an expression stands for outside the bundle."""

from __future__ import annotations

import ast

from judgepack.bundler.program.symbols import Module, Ref, Symbol
from judgepack.bundler.stdlib.tables import builtin_names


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
    if site is None or site.alias is None or site.loads or bool(getattr(site.node, "level", False)):
        return None
    if isinstance(site.node, ast.ImportFrom):
        return f"{site.node.module}.{ref.name if site.is_star else site.member}"
    return site.alias.name if site.alias.asname else site.alias.name.partition(".")[0]


def call_of(module: Module, node: ast.AST) -> ast.Call | None:
    """The call in which `node` is the function."""
    parent = module.parents.get(node)
    return parent if isinstance(parent, ast.Call) and parent.func is node else None
