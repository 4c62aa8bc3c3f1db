"""Which definitions the program can tell by name, and so must keep theirs."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Module, Scope, ScopeKind, Symbol
from judgepack.bundler.shake.classes import Family
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.syntax.nodes import Definition, Function, first_parameter

PRIVATE_NAME = re.compile(r"\b__\w*(?<!__)\b")
IMPLICIT_CLASS_METHODS = ("__new__", "__init_subclass__", "__class_getitem__")


class Visibility:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.named: set[Symbol] = set()  # bound by a `def` or `class` whose name shows
        self.located: set[Module] = set()  # its own name shows, so it must be a real module
        self.labelled: set[ast.AST] = set()  # classes for which setting `__module__` afterwards is enough
        self._contained: dict[Family, bool] = {}
        for unit in reach.units:
            for node, scope in unit.notable:
                if isinstance(node, ast.ClassDef):
                    self._class(node, scope)
                elif isinstance(node, Function | ast.Lambda):
                    self._function(node, scope)
        for module, call in reach.made_classes:
            if (
                self.sight.module_names
                or None in self.sight.shown
                or reach.escapes.may_be_shown(module, call)
            ):
                self.located.add(module)

    def is_contained(self, family: Family) -> bool:
        if family not in self._contained:
            self._contained[family] = self.reach.escapes.is_contained(family)
        return self._contained[family]

    def _keep_name(self, node: ast.AST, scope: Scope) -> None:
        """`__qualname__` includes the definitions around it."""
        for each in (node, *(outer.node for outer in scope.chain())):
            if isinstance(each, Definition) and (symbol := scope.module.symbol_of(each)):
                self.named.add(symbol)

    def _function(self, node: Function | ast.Lambda, scope: Scope) -> None:
        sight = self.sight
        if sight.shows_error("TypeError") or sight.local_names:
            self._keep_name(node, scope)
        read = sight.function_names or sight.module_names or sight.opaque or sight.evaluates_anything
        if read and self._function_escapes(node, scope):
            self._keep_name(node, scope)
            if sight.module_names:
                self.located.add(scope.module)

    def _function_escapes(self, node: Function | ast.Lambda, scope: Scope) -> bool:
        module = scope.module
        if scope.kind is not ScopeKind.CLASS or isinstance(node, ast.Lambda):
            return self.reach.escapes.function_escapes(module, node)
        symbol = module.ref_of[node].symbol
        decorators = (qualified(module, each) for each in node.decorator_list)
        if any(name not in knowledge.TRANSPARENT_DECORATORS for name in decorators):
            return True
        if not self.is_contained(self.reach.classes.family_of[scope.node]):
            return True
        return any(not call_of(owner, use) for owner, use in self._uses_of_member(symbol))

    def _uses_of_member(self, symbol: Symbol) -> Iterator[tuple[Module, ast.AST]]:
        yield from ((ref.scope.module, ref.node) for ref in self.reach.escapes.loads(symbol) if ref)
        yield from ((site.scope.module, site.node) for site in self.sight.attributes.get(symbol.name, ()))

    def _class(self, node: ast.ClassDef, scope: Scope) -> None:
        sight, module = self.sight, scope.module
        family = self.reach.classes.family_of[node]
        shown = self._is_shown(node, scope, family)
        in_messages = sight.shows_error("TypeError") or sight.shows_error("AttributeError")
        read = sight.class_names or sight.module_names or in_messages
        mangles = PRIVATE_NAME.search(module.source.segment(node))
        if shown or read or mangles or not family.plain or (sight.opaque and not self.is_contained(family)):
            self._keep_name(node, scope)
        # A hook sees the class before any label, and annotations are looked up through `__module__`.
        too_early = family.hooked or (node.decorator_list and family.exposed) or sight.annotations
        if sight.module_names or (shown and (too_early or sight.opaque)):
            self.located.add(module)
        elif shown:
            self.labelled.add(node)

    def _is_shown(self, node: ast.ClassDef, scope: Scope, family: Family) -> bool:
        sight, module, escapes = self.sight, scope.module, self.reach.escapes
        symbol = module.ref_of[node].symbol
        if family in sight.shown or escapes.class_may_be_shown(symbol):
            return True
        if (None in sight.shown or sight.evaluates_anything) and not self.is_contained(family):
            return True
        if scope.kind is ScopeKind.CLASS and any(
            escapes.may_be_shown(*use) for use in self._uses_of_member(symbol)
        ):
            return True
        return any(escapes.class_may_be_shown(parameter) for parameter in _class_parameters(family))


def _class_parameters(family: Family) -> Iterator[Symbol]:
    """The `cls` of each class method."""
    for scope in family.scopes:
        for method in getattr(scope.node, "body", ()):
            if isinstance(method, Function):
                decorators = [qualified(scope.module, each) for each in method.decorator_list]
                takes_class = "builtins.classmethod" in decorators or method.name in IMPLICIT_CLASS_METHODS
                if takes_class and (first := first_parameter(method)):
                    yield scope.module.ref_of[first].symbol
