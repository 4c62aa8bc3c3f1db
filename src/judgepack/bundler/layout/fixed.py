"""Which variables must keep their spelling."""

from __future__ import annotations

import ast

from judgepack.bundler.layout.placement import LITERAL_ATTRIBUTES, OWN_ATTRIBUTES
from judgepack.bundler.layout.visibility import Visibility
from judgepack.bundler.program.symbols import NEVER, Module, ScopeKind, Symbol
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib.tables import builtin_names
from judgepack.bundler.syntax.nodes import Function

SPECIAL = frozenset({*OWN_ATTRIBUTES, *LITERAL_ATTRIBUTES, "__getattr__", "__dir__", "__builtins__"})


class Fixed:
    def __init__(self, reach: Reach, visibility: Visibility) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.visibility = visibility
        self._escaping: dict[ast.AST, bool] = {}

    def is_fixed(self, symbol: Symbol, real: set[Module]) -> bool:
        sight, module = self.sight, symbol.scope.module
        if module.verbatim or symbol in sight.pinned or symbol in self.visibility.named:
            return True
        if symbol.scope in sight.open_scopes:
            return True
        if not symbol.is_global:
            return not module.minified or self._local(symbol)
        if any(type(module.parents.get(ref.node)).__name__ == "TypeAlias" for ref in symbol.bindings):
            return True  # it prints as its name
        if module.wild or symbol.name in SPECIAL or (symbol.submodule and module in real):
            return True
        if not symbol.bindings:
            return True
        # Until it is bound, the name means the builtin, or shows in an error message.
        if symbol.name in builtin_names() or (sight.builtins_patched and symbol.name in sight.spelled):
            return not symbol.is_bound_first()
        return sight.shows_error("NameError") and symbol.bound_at == NEVER

    def _local(self, symbol: Symbol) -> bool:
        sight, name = self.sight, symbol.name
        if sight.local_names or symbol.scope.kind is ScopeKind.TYPE_PARAMETERS or not symbol.bindings:
            return True
        if sight.opaque and (name in sight.spelled or name in sight.keywords):
            return True  # Numba takes the types of locals by name
        if isinstance(node := symbol.bindings[0].node, ast.arg):
            return self._parameter(symbol, node)
        unbound = sight.shows_error("NameError") or sight.shows_error("UnboundLocalError")
        return unbound and not symbol.is_bound_first()

    def _parameter(self, symbol: Symbol, node: ast.arg) -> bool:
        sight, function = self.sight, symbol.scope.node
        assert isinstance(function, Function | ast.Lambda)
        arguments = function.args
        if function not in self._escaping:
            self._escaping[function] = self.reach.escapes.function_escapes(symbol.scope.module, function)
        escapes = self._escaping[function]
        if escapes and (sight.signatures or (sight.annotations and node.annotation)):
            return True
        if node is arguments.vararg or node is arguments.kwarg:
            return False
        is_self = self.reach.classes.owner_of_self(symbol) is not None
        if sight.shows_error("TypeError") and not is_self:
            return True
        if node in arguments.posonlyargs:
            return False
        if node.arg in sight.keywords or symbol.name != node.arg or function in sight.splatted:
            return True
        if not escapes:
            return False
        family = self.reach.classes.family_of.get(symbol.scope.module.parents[function])
        unknown = (
            sight.any_keyword or sight.opaque or sight.evaluates_anything or bool(family and family.exposed)
        )
        return node.arg in sight.spelled or (unknown and not (is_self and not arguments.kwarg))
