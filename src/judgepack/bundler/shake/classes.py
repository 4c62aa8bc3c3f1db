"""The program's classes, in families joined by inheritance, and which of them an expression can be."""

from __future__ import annotations

import ast

from judgepack.bundler.link.references import definition_of, original
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Module, Scope, ScopeKind, Symbol
from judgepack.bundler.resolve.graph import Program
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.stdlib.tables import object_attributes
from judgepack.bundler.syntax.nodes import Function, base_heads, first_parameter

CREATION_HOOKS = ("__init_subclass__", "__class_getitem__")
MEMBER_HOOKS = ("__init__", "__new__", "_generate_next_value_")
LITERALS = (ast.Constant, ast.JoinedStr, ast.List, ast.Tuple, ast.Dict, ast.Set, ast.ListComp)


class Family:
    """Classes that may share instances, so that `self.x` in one may mean `x` of another."""

    def __init__(self, scope: Scope) -> None:
        self.scopes = [scope]
        self.exposed = False  # a base, decorator or metaclass may call or list any member
        self.record = False  # annotations are fields: a dataclass or a NamedTuple
        self.extends: set[str] = set()  # modules of bases that call only methods which they have themselves
        self.uncertain = False  # it may have unknown relatives, or lends them a method
        self.hooked = False  # creating a subclass runs code

    @property
    def plain(self) -> bool:
        return not (self.exposed or self.record or self.extends)


class Classes:
    def __init__(self, program: Program) -> None:
        every = (scope for module in program.modules.values() for scope in module.scopes.values())
        self.scopes = {scope.node: scope for scope in every if scope.kind is ScopeKind.CLASS}
        self.family_of = {node: Family(scope) for node, scope in self.scopes.items()}
        for node, scope in self.scopes.items():
            for head in base_heads(node):
                if (base := definition_of(scope.module, head)) in self.scopes and base:
                    self._join(self.family_of[node], self.family_of[base])
        for scope in self.scopes.values():
            self._describe(scope)
        self._names_are_set = any("__set_name__" in scope.symbols for scope in self.scopes.values())

    def _join(self, one: Family, other: Family) -> None:
        if one is not other:
            small, large = sorted((one, other), key=lambda family: len(family.scopes))
            large.scopes += small.scopes
            for scope in small.scopes:
                self.family_of[scope.node] = large

    def _describe(self, scope: Scope) -> None:
        node, module, family = scope.node, scope.module, self.family_of[scope.node]
        assert isinstance(node, ast.ClassDef)
        for head in base_heads(node):
            name = qualified(module, head)
            if name in knowledge.RECORD_MAKERS:
                family.record = True
            elif name and name not in knowledge.NEUTRAL_BASES:
                origin = name.rpartition(".")[0]
                # `type` makes a metaclass, whose methods the interpreter calls.
                if origin in knowledge.PLAIN_BASE_MODULES and name != "builtins.type":
                    family.extends.add(origin)
                else:
                    family.exposed = True
            elif not name and definition_of(module, head) not in self.scopes:
                made = qualified(module, getattr(head, "func", None)) in knowledge.CLASS_FACTORIES
                family.exposed = True
                family.uncertain |= not made
                family.hooked |= not made
        family.uncertain |= self._lends_a_method(scope)
        for decorator in node.decorator_list:
            record = qualified(module, getattr(decorator, "func", decorator)) in knowledge.RECORD_MAKERS
            family.record |= record
            family.exposed |= not record
        custom = [each for each in node.keywords if qualified(module, each.value) != "abc.ABCMeta"]
        family.exposed |= any(keyword.arg in ("metaclass", None) for keyword in custom)
        family.hooked |= bool(custom) or any(hook in scope.symbols for hook in CREATION_HOOKS)

    def _lends_a_method(self, scope: Scope) -> bool:
        """After `run = Machine.run` elsewhere, that method's `self` can be anything."""
        family, symbols = self.family_of[scope.node], [scope.module.ref_of[scope.node].symbol]
        for symbol in symbols:
            symbols += [ref.symbol for ref in symbol.importers if ref.symbol not in symbols]
            for ref in symbol.refs:
                name = getattr(ref.scope.module.parents.get(ref.node), "attr", "")
                inside = any(self.family_of.get(each.node) is family for each in ref.scope.chain())
                members = (each.symbols[name] for each in family.scopes if name in each.symbols)
                if not inside and any(_is_plain_method(member) for member in members):
                    return True
        return False

    def has_creation_hook(self, node: ast.ClassDef) -> bool:
        family = self.family_of[node]
        # An enumeration makes its members at once.
        if family.exposed and any(hook in scope.symbols for scope in family.scopes for hook in MEMBER_HOOKS):
            bases = (
                qualified(scope.module, head) for scope in family.scopes for head in base_heads(scope.node)
            )
            if any(name and name.startswith("enum.") for name in bases):
                return True
        if self._names_are_set and any(isinstance(each, (ast.Assign, ast.AnnAssign)) for each in node.body):
            return True
        return family.hooked and bool(node.bases or node.keywords)

    def receiver(self, module: Module, node: ast.expr, scope: Scope, follow: bool = True) -> Family | None:
        """The family whose class or instance `node` is sure to be."""
        family = self._receiver(module, node, scope, follow)
        return None if family is None or family.uncertain else family

    def _receiver(self, module: Module, node: ast.expr, scope: Scope, follow: bool) -> Family | None:
        if isinstance(node, ast.Attribute) and node.attr == "__class__":
            return self.receiver(module, node.value, scope, follow)
        if isinstance(node, ast.Call):
            function = qualified(module, node.func)
            if function == "builtins.super":
                return next((self.family_of[s.node] for s in scope.chain() if s.node in self.scopes), None)
            if function == "builtins.type" and len(node.args) == 1:
                return self.receiver(module, node.args[0], scope, follow)
            made = definition_of(module, node.func)
            family = self.family_of.get(made) if made else None
            if family and not family.exposed and not any("__new__" in each.symbols for each in family.scopes):
                return family
            return None
        if (definition := definition_of(module, node)) in self.scopes and definition:
            return self.family_of[definition]
        ref = module.ref_of.get(node)
        symbol = original(ref.symbol) if ref and not ref.fallback else None
        if symbol is None or not symbol.bindings:
            return None
        if owner := self.owner_of_self(symbol):
            return owner
        if not follow or symbol.scope.kind is ScopeKind.CLASS or _may_change_unseen(symbol):
            return None
        held = {
            ref.value and self.receiver(ref.scope.module, ref.value, ref.scope, False)
            for ref in symbol.bindings
        }
        return held.pop() or None if len(held) == 1 else None

    def owner_of_self(self, symbol: Symbol) -> Family | None:
        """The family, if `symbol` is the `self` or `cls` of a method."""
        method, module = symbol.scope.node, symbol.scope.module
        if not isinstance(method, Function) or not symbol.only_binding:
            return None
        static = any(qualified(module, each) == "builtins.staticmethod" for each in method.decorator_list)
        if static or symbol.bindings[0].node is not first_parameter(method):
            return None
        name = module.symbol_of(method)
        # A function that the class body itself calls gets whatever it is passed.
        if name and any(isinstance(module.parents.get(ref.node), ast.Call) for ref in name.refs):
            return None
        return self.family_of.get(module.parents[method])


def is_foreign(module: Module, node: ast.expr) -> bool:
    """Whether `node` is a literal or a module from outside the bundle, which has no attribute of ours."""
    symbol = original(module.symbol_of(node))
    if symbol and symbol.external:
        imported = all(ref.site and isinstance(ref.site.node, ast.Import) for ref in symbol.bindings)
        return imported or _is_plain_module(symbol.external)
    return isinstance(node, LITERALS) or _is_plain_module(qualified(module, node))


def _is_plain_method(member: Symbol) -> bool:
    return any(isinstance(ref.node, Function) and not ref.node.decorator_list for ref in member.bindings)


def _is_plain_module(name: str | None) -> bool:
    return name is not None and object_attributes(name) is not None


def _may_change_unseen(symbol: Symbol) -> bool:
    module = symbol.scope.module
    return symbol.is_global and (module.wild or not {"exec", "globals"}.isdisjoint(module.scope.symbols))
