"""Follows names and imports from the statements that have effects, until nothing more is live."""

from __future__ import annotations

import ast

from judgepack.bundler.link.aliases import modules_held
from judgepack.bundler.link.references import is_qualifier, is_surely_set
from judgepack.bundler.program.meaning import call_of
from judgepack.bundler.program.symbols import (
    NEVER,
    Import,
    Module,
    Ref,
    Role,
    Scope,
    ScopeKind,
    Symbol,
    Unit,
    UnitKind,
)
from judgepack.bundler.resolve.graph import Program
from judgepack.bundler.shake import hazards
from judgepack.bundler.shake.observe import Observer
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.shake.rules import Rules
from judgepack.bundler.syntax.nodes import is_dunder

PLAIN_MODULE_ATTRIBUTES = frozenset({"__name__", "__package__", "__doc__", "__file__"})


def shake(program: Program) -> Reach:
    reach = Reach(program)
    reach.run_module(program.entry)
    Follower(reach).run()
    return reach


class Follower:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.observer = Observer(reach)

    def run(self) -> None:
        reach, rules = self.reach, Rules(self.reach)
        while reach.changed:
            while reach.queue:
                self._follow(reach.queue.popleft())
            reach.changed = False
            for annotation in rules.apply():
                self._read_annotation(annotation)

    def _follow(self, unit: Unit) -> None:
        self.reach.cause = unit
        for child in unit.children:
            self.reach.consider(child)
        for site in unit.imports:
            self._follow_import(site)
        for ref in unit.refs:
            if not ref.quoted:
                self._follow_ref(ref)
        if unit.kind is not UnitKind.ANNOTATION:
            self.observer.observe(unit)

    def _read_annotation(self, unit: Unit) -> None:
        """Its text may be evaluated later, in the namespace of its module."""
        self.reach.read_annotations.add(unit)
        self.reach.keep(unit, "annotations are read")
        self.reach.cause, self.reach.changed = unit, True
        self.observer.observe(unit)
        for ref in unit.refs:
            if ref.quoted:
                self.reach.keep_symbol(ref.symbol)
                self.sight.pinned.add(ref.symbol)
                self.reach.open_held(ref.symbol)
        for node, _ in unit.notable:
            if isinstance(node, ast.Attribute):
                self.observer.attributes.spell(node.attr)

    def _follow_ref(self, ref: Ref) -> None:
        symbol = ref.symbol
        self.reach.keep_symbol(symbol)
        if ref.fallback:
            self.reach.keep_symbol(ref.fallback)
            self.sight.pinned.update((symbol, ref.fallback))
            self.reach.escapes.unlisted.add(ref.fallback)
            self.reach.open_held(ref.fallback)
        if ref.origin:
            self.reach.keep_symbol(ref.origin)
        if (ref.origin or isinstance(ref.node, ast.Attribute)) and not is_surely_set(ref):
            self._ask_at_run_time(ref.origin or symbol)
        if ref.role is Role.STORE and isinstance(ref.node, ast.Attribute):
            parent = ref.scope.module.parents[ref.node]
            if ref.scope.kind is ScopeKind.COMPREHENSION or isinstance(parent, ast.AnnAssign):
                self.sight.needs_object.add(symbol.scope.module)  # a global cannot be assigned there
        if isinstance(ref.scope.module.parents.get(ref.node), (ast.MatchValue, ast.MatchMapping)):
            self.sight.needs_object.add(symbol.scope.module)  # without its dot, `case m.X:` would capture
        if symbol.module and symbol.bound_at == NEVER and not symbol.is_bound_first():
            self.sight.needs_object.add(symbol.module)  # the name may be unset, so it must be a variable
        if ref.role is Role.LOAD and symbol.module and not is_qualifier(ref):
            self.reach.open_module(symbol.module)
        if ref.role is Role.LOAD and self.reach.held.get(symbol):
            self._look_into(self.reach.held[symbol], ref.node, ref.scope)
        if ref.role is Role.LOAD and symbol.name == "__path__" and not symbol.bindings:
            hazards.reads_own_files(self.reach, "`__path__`", ref.node, ref.scope)
        if ref.role is Role.LOAD and symbol.name == "__file__" and not symbol.bindings:
            hazards.check_file_name(self.reach, ref)

    def _look_into(self, modules: list[Module], node: ast.AST, scope: Scope) -> None:
        """`node` may be any of these modules, or something else."""
        parent = scope.module.parents[node]
        for module in modules:
            if isinstance(parent, ast.Attribute) and isinstance(parent.ctx, ast.Load):
                symbol = module.scope.symbol(scope.mangled(parent.attr))
                self.sight.spelled.add(symbol.name)
                self.reach.escapes.unlisted.add(symbol)
                self.reach.keep_symbol(symbol)
                self._ask_at_run_time(symbol)
                self._look_into(modules_held(symbol), parent, scope)
            elif not call_of(scope.module, node):
                self.reach.open_module(module)

    def _ask_at_run_time(self, symbol: Symbol) -> None:
        """Only a real module can say whether it has the name, and fail in the right way."""
        module = symbol.scope.module
        self.sight.needs_object.add(module)
        if symbol.submodule:
            self.sight.needs_object.add(symbol.submodule)
        self.sight.pinned.add(symbol)
        special = is_dunder(symbol.name) and symbol.name not in PLAIN_MODULE_ATTRIBUTES
        if "__getattr__" in module.scope.symbols or (special and symbol.bound_at == NEVER):
            self.reach.open_module(module)
            self.sight.shares_namespace |= symbol.name == "__dict__"

    def _follow_import(self, site: Import) -> None:
        for module in site.loads:
            self.reach.run_module(module)
        if site.loads and not site.target:  # it fails, or leaves the bundle, inside a package
            self.sight.needs_object.update(site.loads)
        if site.alias is None:
            for module in site.loads:
                self.reach.open_module(module)
        elif site.keeps_star and site.target:
            self.reach.open_module(site.target)
            self.reach.keep_symbol(site.target.scope.symbol("__all__"))
