"""Python's scoping rules: which variable a name means."""

from __future__ import annotations

import ast

from judgepack.bundler.program.symbols import Module, Ref, Role, Scope, ScopeKind, Symbol
from judgepack.bundler.syntax.nodes import line_of


def resolve_refs(module: Module, refs: list[Ref]) -> None:
    for ref in refs:
        local = ref.role is not Role.LOAD and not isinstance(ref.node, ast.NamedExpr)
        if local and ref.name not in ref.scope.declared:
            ref.scope.symbol(ref.name)
    for ref in refs:
        symbol = lookup(ref.name, ref.scope)
        if ref.role is Role.LOAD and symbol.scope.kind is ScopeKind.CLASS and not _is_set(symbol, ref):
            ref.fallback = module.scope.symbol(ref.name)
            ref.fallback.is_a_fallback = True
        symbol.attach(ref)


def lookup(name: str, start: Scope) -> Symbol:
    sees_class = True
    scope = start
    while scope.parent:
        if sees_class or scope.kind is not ScopeKind.CLASS:
            if scope.declared.get(name):
                break
            if name in scope.symbols:
                return scope.symbols[name]
        sees_class = sees_class and scope.kind is ScopeKind.TYPE_PARAMETERS
        scope = scope.parent
    return start.module.scope.symbol(name)


def _is_set(symbol: Symbol, ref: Ref) -> bool:
    """Whether the class body has stored `symbol` by the time of `ref`."""
    return any(line_of(ref.node) <= each.holds_until for each in symbol.bindings) and not symbol.is_deleted
