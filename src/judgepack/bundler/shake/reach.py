"""What is live so far, and why."""

from __future__ import annotations

import ast
from collections import deque

from judgepack.bundler.link.aliases import modules_held
from judgepack.bundler.program.symbols import Module, Ref, Role, Scope, ScopeKind, Symbol, Unit, UnitKind
from judgepack.bundler.resolve.graph import Program
from judgepack.bundler.shake.classes import Classes
from judgepack.bundler.shake.effects import Effects
from judgepack.bundler.shake.escapes import Escapes
from judgepack.bundler.shake.sight import Sight
from judgepack.bundler.syntax.nodes import is_dunder

Reason = Unit | str  # the live unit that needs it, or in words why it is a root


class Reach:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.sight = Sight()
        self.classes = Classes(program)
        self.effects = Effects(program, self.classes)
        self.read_annotations: set[Unit] = set()
        self.escapes = Escapes(self.classes, self.sight.open_scopes, self.read_annotations)
        self.running: dict[Module, None] = {}
        self.units: dict[Unit, Reason] = {}
        self.symbols: set[Symbol] = set()
        self.made_classes: list[tuple[Module, ast.Call]] = []  # calls of `namedtuple` and its like
        self.undecided: list[Unit] = []  # dead so far, under a live parent
        self.all_open = False
        self.cause: Reason = ""
        self.queue: deque[Unit] = deque()
        self._waiting: dict[Unit, Reason] = {}  # needed as soon as their parent is
        self.held: dict[Symbol, list[Module]] = {}  # for variables that hold a module only at times
        self._members: dict[str, list[Symbol]] = {}
        for scope in self.classes.scopes.values():
            for symbol in scope.symbols.values():
                self._members.setdefault(symbol.name, []).append(symbol)
        self.changed = True

    def is_open(self, module: Module) -> bool:
        return module.scope in self.sight.open_scopes

    def is_live(self, ref: Ref) -> bool:
        """Whether the mention is in the bundle as code that can be edited."""
        return ref.unit in self.units and not ref.quoted

    def keep(self, unit: Unit, reason: Reason = "") -> None:
        if unit in self.units:
            return
        if unit.parent and unit.parent not in self.units:
            self._waiting.setdefault(unit, reason or self.cause)
        else:
            self.units[unit] = reason or self.cause
            self.queue.append(unit)
            self.changed = True

    def keep_symbol(self, symbol: Symbol) -> None:
        if symbol in self.symbols:
            return
        self.symbols.add(symbol)
        for ref in symbol.refs:
            # A store in a function runs only if something else leads to that function.
            defines = ref.scope.eager if symbol.is_global else ref.unit.scope is symbol.scope
            if defines and ref.role is not Role.LOAD:
                if not isinstance(ref.node, ast.Attribute):
                    self.keep(ref.unit)
                if ref.origin and ref.site and ref.site.is_star:
                    self.keep_symbol(ref.origin)
        if not symbol.module and (symbol.submodule or any(ref.site for ref in symbol.bindings)):
            self.held[symbol] = modules_held(symbol)
            self.sight.needs_object.update(self.held[symbol])
            if symbol.scope.kind is ScopeKind.CLASS:
                self.open_held(symbol)

    def use_attribute(self, name: str) -> None:
        for symbol in self._members.pop(name, ()):
            self.keep_symbol(symbol)

    def run_module(self, module: Module) -> None:
        pending = [module]
        while pending:
            module = pending.pop()
            if module not in self.running:
                self.running[module] = None
                for unit in module.units:
                    self.consider(unit)
                pending += [each for site in module.imports if site.certain for each in site.loads]
                if self.all_open or self.is_open(module):
                    self._keep_all(module.scope)

    def open_module(self, module: Module) -> None:
        self.sight.needs_object.add(module)
        self.open_scope(module.scope)

    def open_everything(self) -> None:
        if not self.all_open:
            self.all_open = True
            for module in list(self.program.modules.values()):
                self.open_module(module)

    def open_scope(self, scope: Scope) -> None:
        if scope not in self.sight.open_scopes:
            self.sight.open_scopes.add(scope)
            self.changed = True
            if scope.module in self.running:
                self._keep_all(scope)

    def _keep_all(self, scope: Scope) -> None:
        for symbol in list(scope.symbols.values()):
            if symbol.submodule or any(ref.role is not Role.LOAD for ref in symbol.refs):
                self.keep_symbol(symbol)
                self.open_held(symbol)

    def open_held(self, symbol: Symbol) -> None:
        for module in modules_held(symbol):
            self.open_module(module)

    def consider(self, unit: Unit) -> None:
        module = unit.module
        if unit in self._waiting:
            self.keep(unit, self._waiting[unit])
        elif unit.node in module.path_code:
            return
        elif unit.kind in (UnitKind.ANNOTATION, UnitKind.DOCSTRING):
            self.undecided.append(unit)
        elif module.verbatim and not (unit.kind is UnitKind.IMPORT and unit.imports[0].loads):
            self.keep(unit, "it is part of the solution")
        elif not self.effects.is_quiet(unit) or _loads_submodule(unit):
            self.keep(unit, "running it has an effect")
        elif unit.kind is UnitKind.MEMBER and any(is_dunder(ref.name) for ref in _bound_by(unit)):
            self.keep(unit, unit.parent or "")
        else:
            self.undecided.append(unit)


def _bound_by(unit: Unit) -> list[Ref]:
    return [ref for ref in unit.refs if ref.role is Role.STORE and ref.scope is unit.scope]


def _loads_submodule(unit: Unit) -> bool:
    """After `import os.path` in one module, every other can say `os.path`."""
    return isinstance(unit.top, ast.Import) and not unit.imports[0].loads and "." in unit.imports[0].name
