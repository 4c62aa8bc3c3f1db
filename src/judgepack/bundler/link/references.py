"""Turns each `module.name` into a mention of that module's symbol."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from types import MappingProxyType

from judgepack.bundler.link.aliases import find_aliases
from judgepack.bundler.link.freezing import freeze
from judgepack.bundler.link.path_code import set_path_code_aside
from judgepack.bundler.program.search_names import may_edit_search_path
from judgepack.bundler.program.symbols import ROLES, Module, Ref, Role, Symbol
from judgepack.bundler.program.whole import SEARCH_PATH, ImportGraph, Program


def link(graph: ImportGraph) -> Program:
    modules = graph.modules.values()
    find_aliases(graph)
    _forget({symbol for module in modules for symbol in _reassigned(module)})
    for module in modules:
        for ref in list(module.ref_of.values()):
            if ref.role is Role.LOAD and not ref.fallback:
                _follow_chain(module, ref)
    for module in filter(may_edit_search_path, modules):
        set_path_code_aside(module, (module.name, SEARCH_PATH) in graph.distrust.globals)
    for module in modules:
        freeze(module)
    return Program(graph.job, graph.modules["__main__"], MappingProxyType(graph.modules))


def _reassigned(module: Module) -> Iterator[Symbol]:
    """The aliases that `other.alias = ...` changes."""
    for node in module.parents:
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            symbol = _symbol_at(module, node)
            if symbol and (symbol.module or symbol.external):
                yield symbol


def _symbol_at(module: Module, node: ast.expr) -> Symbol | None:
    if not isinstance(node, ast.Attribute):
        return module.symbol_of(node)
    owner = _symbol_at(module, node.value)
    return owner.module.scope.symbols.get(node.attr) if owner and owner.module else None


def _forget(symbols: set[Symbol]) -> None:
    while symbols:
        symbol = symbols.pop()
        symbol.module = symbol.external = None
        symbols.update(ref.symbol for ref in symbol.importers if ref.symbol.module or ref.symbol.external)


def _follow_chain(module: Module, ref: Ref) -> None:
    while ref.role is Role.LOAD and (owner := ref.symbol.module):
        node = module.parents[ref.node]
        if not isinstance(node, ast.Attribute):
            return
        ref = Ref(ref.scope.mangled(node.attr), node, ROLES[type(node.ctx)], ref.scope, ref.unit)
        owner.scope.symbol(ref.name).attach(ref)
        ref.unit.refs.append(ref)
        module.ref_of[node] = ref
