"""Questions about names that lead into another module."""

from __future__ import annotations

import ast

from judgepack.bundler.program.symbols import NEVER, Module, Ref, Role, Symbol
from judgepack.bundler.syntax.nodes import TRY, Definition, line_of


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
    before = module.ref_of.get(ref.node.value) if isinstance(ref.node, ast.Attribute) else None
    if before and isinstance(before.node, ast.Attribute) and not is_surely_set(before):
        return False  # in `a.b.c`, reading `a.b` must still be able to fail
    if symbol.submodule and symbol.submodule.condition:
        return False
    # A function may be called as soon as it is defined, but only the errors of a cycle or a `try` count.
    at_once = ref.scope.eager or module.in_cycle or symbol.scope.module.in_cycle or is_tried(module, ref.node)
    since = symbol.bound_at
    if symbol.module and symbol.submodule:  # a package gets the attribute when the submodule has run
        since = max(since, symbol.submodule.finished)
        at_once = True
    return since < (module.times[ref.unit.top][1] if at_once else NEVER) and not symbol.is_deleted


def is_tried(module: Module, node: ast.AST) -> bool:
    while node in module.parents and not isinstance(node, TRY):
        node = module.parents[node]
    return isinstance(node, TRY)


def is_overwritten(binding: Ref) -> bool:
    """Whether the module replaces what a star binds before anything can read it, as in `N = int(input())`."""
    symbol, module = binding.symbol, binding.scope.module
    if binding.site is None or not (binding.site.is_star and binding.site.certain):
        return False
    if symbol.is_deleted or symbol.is_a_fallback:
        return False
    if symbol.bindings[-1].site or any(ref.scope.module is not module for ref in symbol.refs):
        return False
    if any(not ref.scope.eager and line_of(ref.node) < line_of(binding.node) for ref in symbol.refs):
        return False  # a function that is defined before the star may run after it
    covered = 0  # the last line on which the module's own value is sure to be there
    for ref in symbol.refs:  # in the order of evaluation
        if ref.role is Role.LOAD and line_of(ref.node) > covered:
            return False
        if ref.role is Role.STORE and ref.scope is module.scope:
            covered = 0 if ref.site else max(covered, ref.holds_until)
    return not symbol.importers or (covered >= len(module.source.lines) and not module.in_cycle)
