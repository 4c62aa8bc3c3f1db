"""Turns each `module.name` into a mention of that module's symbol."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.bind.binder import ROLES
from judgepack.bundler.bind.lookup import attach
from judgepack.bundler.link.aliases import find_aliases
from judgepack.bundler.link.path_code import set_path_code_aside
from judgepack.bundler.program.symbols import NEVER, Module, Ref, Role, Symbol
from judgepack.bundler.resolve.graph import Program
from judgepack.bundler.syntax.nodes import TRY, Definition


def link(program: Program) -> Program:
    find_aliases(program)
    if reassigned := {symbol for module in program.modules.values() for symbol in _reassigned(module)}:
        _forget(reassigned)
    for module in program.modules.values():
        for ref in list(module.ref_of.values()):
            if ref.role is Role.LOAD and not ref.fallback:
                _follow_chain(module, ref)
    for module in program.modules.values():
        set_path_code_aside(module)
    return program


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
        attach(ref, owner.scope.symbol(ref.name))
        ref.unit.refs.append(ref)
        module.ref_of[node] = ref


def is_qualifier(ref: Ref) -> bool:
    """Whether `ref` is the `module` of a linked `module.name`."""
    module = ref.scope.module
    parent = module.parents.get(ref.node)
    return isinstance(parent, ast.Attribute) and parent in module.ref_of


def is_ambiguous(symbol: Symbol) -> bool:
    """Whether a package's variable holds its submodule at some times, and something else at others."""
    return symbol.submodule is not None and symbol.module is None


def original(symbol: Symbol | None) -> Symbol | None:
    """The symbol behind any chain of `from ... import`."""
    seen = set()
    while symbol and symbol not in seen and symbol.bindings:
        seen.add(symbol)
        origin = symbol.bindings[0].origin
        if origin is None or any(ref.origin is not origin for ref in symbol.bindings):
            break
        symbol = origin
    return symbol


def definition_of(module: Module, node: ast.AST | None) -> ast.AST | None:
    """The `def` or `class` statement that an expression always names."""
    ref = module.ref_of.get(node) if node else None
    symbol = original(ref.symbol) if ref and not ref.fallback else None
    binding = symbol.only_binding if symbol else None
    return binding.node if binding and isinstance(binding.node, Definition) else None


def is_surely_set(ref: Ref) -> bool:
    """Whether the other module's global has a value whenever `module.name`, or an import, reads it."""
    module = ref.scope.module
    symbol = ref.origin or ref.symbol
    if ref.site:
        return symbol.bound_at < ref.site.time and not symbol.is_deleted
    before = module.ref_of.get(getattr(ref.node, "value", ref.node))
    if before and before is not ref and isinstance(before.node, ast.Attribute) and not is_surely_set(before):
        return False  # in `a.b.c`, reading `a.b` must still be able to fail
    node: ast.AST = ref.node
    probing = symbol.submodule is not None and symbol.submodule.in_cycle
    while node is not ref.unit.top:
        node = module.parents[node]
        probing = probing or isinstance(node, TRY)
    if probing and symbol.submodule and symbol.submodule.condition:
        return False
    by = module.times[ref.unit.top][1] if ref.scope.eager or probing else NEVER
    # A package gets a submodule as an attribute only when that has run to its end.
    since = (
        max(symbol.bound_at, symbol.submodule.finished)
        if symbol.module and symbol.submodule
        else symbol.bound_at
    )
    return since < by and not symbol.is_deleted
