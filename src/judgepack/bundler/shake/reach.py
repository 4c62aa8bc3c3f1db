"""Follows names and imports from the statements that have effects, until nothing more is live."""

from __future__ import annotations

import ast
from collections import deque
from collections.abc import Sequence
from types import MappingProxyType

from judgepack.bundler.program.links import is_overwritten, is_qualifier, is_surely_set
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
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake import table
from judgepack.bundler.shake.definitions import is_a_type, is_plain_method
from judgepack.bundler.shake.effects import Effects
from judgepack.bundler.shake.observer import Observer
from judgepack.bundler.shake.result import Reason, Shaken, Witness
from judgepack.bundler.shake.set_literals import rival_sets
from judgepack.bundler.shake.unused import computing_for_nothing
from judgepack.bundler.stdlib.tables import (
    PRELOADED,
    outside_attributes,
    outside_calls,
    standard_modules,
)
from judgepack.bundler.syntax.nodes import Definition, decorators, docstring_of, is_dunder, may_have_fields
from judgepack.permissions import Permission

HAS_EFFECT = "running it has an effect"
PLAIN_MODULE_ATTRIBUTES = frozenset({"__name__", "__package__", "__doc__", "__file__"})


def shake(program: Program) -> Shaken:
    reach = Reach(program)
    reach.run_module(program.entry)
    reach.grow(in_doubt=False)
    named, opened = set(reach.units), frozenset(reach.open)
    computing = computing_for_nothing(program, reach.units, reach.symbols, HAS_EFFECT)
    reach.grow(in_doubt=True)
    observer = reach.observer
    return Shaken(
        program=program,
        units=MappingProxyType(reach.units),
        in_doubt=frozenset(reach.units.keys() - named),
        read_annotations=frozenset(reach.read_annotations),
        symbols=frozenset(reach.symbols),
        running=tuple(reach.running),
        open=frozenset(reach.open),
        read_by_name=opened.union(observer.self_readers),
        needs_object=MappingProxyType(reach.needs_object),
        withheld=MappingProxyType(observer.withheld),
        keywords=frozenset(observer.keywords),
        mentioned=frozenset(observer.mentioned),
        imported=frozenset(observer.imported),
        stored=frozenset(observer.stored),
        computing=tuple(unit for unit in computing if unit.module not in reach.open),
    )


class Reach:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.observer = Observer(program)
        self.effects = Effects(program)
        self.running: dict[Module, None] = {}
        self.units: dict[Unit, Reason] = {}
        self.symbols: set[Symbol] = set()
        self.open: set[Module] = set()
        self.needs_object: dict[Module, Witness] = {}
        self.read_annotations: set[Unit] = set()
        self._cause: Reason = ""
        self._at: tuple[Module, ast.AST] = program.entry, program.entry.source.tree
        self._sets = list(rival_sets(program))
        self._queue: deque[Unit] = deque()
        self._undecided: list[Unit] = []  # not read so far, under a live parent
        self._waiting: dict[Unit, Reason] = {}  # needed as soon as their parent is
        self._unnamed: list[Unit] = []  # functions that stay as part of the solution, but cannot run
        self._used: set[Module] = set()
        self._postponed: dict[Module, list[Unit]] = {}  # effects that count only if their module is used
        self._methods: dict[str, list[Symbol]] = {}  # those that live code has not named yet
        for module in program.modules.values():
            for scope in module.scopes.values():
                for symbol in scope.symbols.values() if scope.kind is ScopeKind.CLASS else ():
                    self._methods.setdefault(symbol.name, []).append(symbol)

    def grow(self, in_doubt: bool) -> None:
        """With `in_doubt`, also keeps what nothing names but a withheld permission protects."""
        before = None
        while self._queue or before != self._progress():
            before = self._progress()
            while self._queue:
                self._follow(self._queue.popleft())
            self._settle()
            if in_doubt:
                self._keep_the_doubtful()

    def _progress(self) -> tuple[int, ...]:
        return len(self.units), len(self.open), len(self._unnamed), len(self.observer.entries)

    def _settle(self) -> None:
        observer = self.observer
        for unit in [each for each in self._unnamed if each.module in self.open]:
            self._unnamed.remove(unit)
            observer.observe(unit)
        observer.settle(self.open)
        self._cause = "a string, or the standard library, has its name"
        called = (outside_attributes if observer.entries & table.INHERITING else outside_calls)(
            observer.imported
        )
        for name in list(self._methods):
            if name in observer.mentioned or name in called:
                self._use_attribute(name)
        for group in (each for each in self._sets if not self.units.keys().isdisjoint(each.values())):
            self._keep_the_order(group)
        for unit in self._undecided if self.open else ():
            if unit.kind is UnitKind.STATEMENT and not self.open.isdisjoint(self.effects.reads[unit]):
                self.keep(unit, "what it reads may have been replaced")

    def _keep_the_order(self, sets: dict[ast.Set, Unit]) -> None:
        """Each stays with its rivals of the same module, and apart from those of any other."""
        live = {unit.module for unit in sets.values() if unit in self.units}
        for node, unit in sets.items():
            if unit.module in live:
                self.keep(unit, "its set literal may decide the order of an equal one")
                self.keep(unit.parent or unit)
            if unit.module in live and len(live) > 1:
                self._at = unit.module, node
                self._need_object(unit.module, "a set that another module spells in another order")

    def _keep_the_doubtful(self) -> None:
        withheld, standard = self.observer.withheld, standard_modules(self.program.job.runtime)
        self._cause = "its module's variables are read by name"
        for module in list(self.running):
            # A standard module that imports this name would get the program's.
            if module in self.observer.self_readers or (
                module.name in standard and self.observer.imported - PRELOADED
            ):
                self._at = module, self.observer.self_readers.get(module, module.source.tree)
                self.open_module(module)
        if Permission.DROP_DEFINITIONS in withheld:
            self._cause = _because(Permission.DROP_DEFINITIONS)
            for module in list(self.running):
                self.open_module(module)
        units, self._undecided = self._undecided, []
        for unit in units:
            self._cause = _because(permission := _dropped_by(unit))
            if permission not in withheld:
                self._undecided.append(unit)
            elif unit.kind is UnitKind.ANNOTATION:
                self._read_annotation(unit)
            else:
                self.keep(unit)

    def keep(self, unit: Unit, reason: Reason = "") -> None:
        if unit in self.units or unit.node in unit.module.path_code:
            return
        if unit.parent and unit.parent not in self.units:
            self._waiting.setdefault(unit, reason or self._cause)
        else:
            self.units[unit] = reason or self._cause
            self._queue.append(unit)

    def keep_symbol(self, symbol: Symbol) -> None:
        pending = [symbol]
        for symbol in pending:
            if symbol in self.symbols:
                continue
            self.symbols.add(symbol)
            for ref in symbol.refs:
                # A store in a function runs only if something else leads to that function.
                defines = ref.scope.eager if symbol.is_global else ref.unit.scope is symbol.scope
                if defines and ref.role is not Role.LOAD:
                    if not isinstance(ref.node, ast.Attribute):
                        self.keep(ref.unit)
                    if ref.origin and ref.site and ref.site.is_star and not is_overwritten(ref):
                        pending.append(ref.origin)
            if not symbol.module:
                for module in symbol.may_hold:
                    self._need_object(module, "a name that holds `{}` only at times", symbol.bindings)
            if symbol.scope.kind is ScopeKind.CLASS:
                self._expose(symbol)
            elif symbol.is_global and symbol.bindings:
                self._use_module(symbol.scope.module)

    def run_module(self, module: Module) -> None:
        pending = [module]
        while pending:
            module = pending.pop()
            if module not in self.running:
                self.running[module] = None
                for unit in module.units:
                    self._consider(unit)
                pending += [each for site in module.imports if site.certain for each in site.loads]
                if module in self.open:
                    self._keep_all(module)

    def _need_object(self, module: Module, reason: str, refs: Sequence[Ref] = ()) -> None:
        """The line to blame is the first of `refs`, or else the one that is being followed."""
        if module not in self.needs_object:
            owner, node = (refs[0].scope.module, refs[0].node) if refs else self._at
            self.needs_object[module] = Witness(reason.format(module.name), owner.location(node))

    def open_module(self, module: Module) -> None:
        if module not in self.open:
            self.open.add(module)
            self._need_object(module, "a use of `{}` as an object, or of its variables by name")
            if module in self.running:
                self._keep_all(module)

    def _keep_all(self, module: Module) -> None:
        self._use_module(module)
        for symbol in module.scope.symbols.values():
            if symbol.submodule or any(ref.role is not Role.LOAD for ref in symbol.refs):
                self.keep_symbol(symbol)
                self._expose(symbol)
        for site in module.imports:  # `locals()` and `eval` see those of functions too
            for ref in site.bindings if not site.scope.eager else ():
                self._expose(ref.symbol)
            for ref in site.bindings if site.is_star else ():
                self.keep_symbol(ref.origin or ref.symbol)

    def _expose(self, symbol: Symbol) -> None:
        self.observer.expose(symbol)
        for module in symbol.may_hold:
            self.open_module(module)

    def _use_module(self, module: Module) -> None:
        self._used.add(module)
        for unit in self._postponed.pop(module, ()):
            self.keep(unit, HAS_EFFECT)

    def _use_attribute(self, name: str) -> None:
        for symbol in self._methods.pop(name, ()):
            self.keep_symbol(symbol)

    def _consider(self, unit: Unit) -> None:
        module, job = unit.module, self.program.job
        as_written = module.verbatim or job.minify == "none"
        if unit.kind is UnitKind.DOCSTRING and as_written:
            self.keep(unit, unit.parent or "the text stays as written")
        elif unit.kind is UnitKind.DOCSTRING:
            self._undecided.append(unit)
        elif unit.kind is UnitKind.ANNOTATION:
            if _is_a_field(unit) or not self.effects.is_quiet(unit):
                self._read_annotation(unit)
            elif as_written:
                self.keep(unit, unit.parent or "")
            self._undecided.append(unit)
        elif unit in self._waiting:
            self.keep(unit, self._waiting[unit])
        elif module.verbatim and not (unit.kind is UnitKind.IMPORT and unit.imports[0].loads):
            self.keep(unit, "it is part of the solution")
        elif unit.kind is UnitKind.METHOD and (is_dunder(_bound_by(unit)) or not is_plain_method(unit)):
            self.keep(unit, unit.parent or "")
        elif self.effects.is_quiet(unit):
            self._undecided.append(unit)
        elif unit.parent or module in self._used or not _is_declared_quiet(module, job.no_side_effects):
            self.keep(unit, HAS_EFFECT)
        else:
            self._postponed.setdefault(module, []).append(unit)

    def _read_annotation(self, unit: Unit) -> None:
        """Its text may be evaluated later, in the namespace of its module."""
        self.keep(unit, unit.parent or "")
        self.observer.observe(unit)
        self.read_annotations.add(unit)
        by_decorator = _is_a_field(unit) and decorators(unit.scope.node)  # `dataclass` looks for `ClassVar`
        is_read = Permission.DROP_ANNOTATIONS in self.observer.withheld
        for ref in unit.refs:
            if ref.quoted and (by_decorator or is_read):
                self.keep_symbol(ref.symbol)
                self._expose(ref.symbol)
        if by_decorator and (unit.module.future_annotations or not is_a_type(unit.module, unit.node)):
            self._need_object(unit.module, "a field whose annotation is looked up in `{}`", unit.refs)

    def _follow(self, unit: Unit) -> None:
        for child in unit.children:
            self._cause = unit
            self._consider(child)
        self._cause = unit
        for site in unit.imports:
            self._follow_import(site)
        for ref in unit.refs:
            if not ref.quoted:
                self._follow_ref(ref)
            if ref.scope.kind is ScopeKind.CLASS and ref.role is Role.STORE:
                self._use_attribute(ref.name)  # it may be abstract, and then needs its overrides
        if _is_never_named(unit) and self.effects.is_quiet(unit):
            self._unnamed.append(unit)
        elif unit.kind is not UnitKind.ANNOTATION:
            self.observer.observe(unit)
        for node, scope in unit.nodes:
            if isinstance(node, ast.Attribute) and node not in unit.module.ref_of:
                self._use_attribute(scope.mangled(node.attr))

    def _follow_ref(self, ref: Ref) -> None:
        symbol, parent = ref.symbol, ref.scope.module.parents.get(ref.node)
        self._at = ref.scope.module, ref.node
        for each in filter(None, (symbol, ref.fallback, ref.origin)):
            self.keep_symbol(each)
        if ref.fallback:
            self._expose(ref.fallback)
        if (ref.origin or isinstance(ref.node, ast.Attribute)) and not is_surely_set(ref):
            asked = ref.origin or symbol
            self._ask_at_run_time(asked.scope.module, asked.name)
        if isinstance(ref.node, ast.Attribute):
            # Without its dot, `case m.X:` would capture; and `global` is not allowed in these places.
            stores = ref.role is Role.STORE and (
                ref.scope.kind is ScopeKind.COMPREHENSION or isinstance(parent, ast.AnnAssign)
            )
            if stores or ref.name == "_" or isinstance(parent, ast.MatchValue | ast.MatchMapping):
                self._need_object(symbol.scope.module, "a name of `{}` that must keep its dot")
        if symbol.module and symbol.bound_at == NEVER and not symbol.is_bound_first():
            self._need_object(symbol.module, "a use of `{}` that may come before its import")
        if ref.role is Role.LOAD and symbol.module and not is_qualifier(ref):
            self.open_module(symbol.module)
        elif ref.role is Role.LOAD and not symbol.module:
            self._look_into(symbol, ref.node, ref.scope)

    def _look_into(self, holder: Symbol, node: ast.AST, scope: Scope) -> None:
        """`node` may be any of the modules in `holder`, or something else."""
        parent = scope.module.parents[node]
        for module in holder.may_hold:
            if isinstance(parent, ast.Attribute) and isinstance(parent.ctx, ast.Load):
                self._ask_at_run_time(module, name := scope.mangled(parent.attr))
                if symbol := module.scope.symbols.get(name):
                    self.keep_symbol(symbol)
                    self.observer.expose(symbol)
                    self._look_into(symbol, parent, scope)
            elif not call_of(scope.module, node):
                self.open_module(module)

    def _ask_at_run_time(self, module: Module, name: str) -> None:
        """Only a real module can say whether it has the name, and fail in the right way."""
        symbol = module.scope.symbols.get(name)
        for each in filter(None, (module, symbol.submodule if symbol else None)):
            self._need_object(each, f"a name that `{module.name}` may not have yet")
        special = is_dunder(name) and name not in PLAIN_MODULE_ATTRIBUTES
        if module.answers_by_name or (special and not (symbol and symbol.bindings)):
            self.open_module(module)

    def _follow_import(self, site: Import) -> None:
        for module in site.loads:
            self.run_module(module)
        self._at = site.module, site.node
        for module in () if site.target else site.loads:
            self._need_object(module, "an import that fails, or leaves the bundle, inside `{}`")
        for module in site.loads:  # `import_module` hands them out, and a star that stays lists its own
            asked = site.keeps_star or (site.member and module.answers_by_name)
            if site.alias is None or (asked and module is site.target):
                self.open_module(module)


def _dropped_by(unit: Unit) -> Permission:
    """The permission without which a unit stays, though nothing names it."""
    match unit.kind, unit.scope.node:
        case UnitKind.IMPORT, _ if not unit.imports[0].loads:
            return Permission.DROP_IMPORTS
        case UnitKind.STATEMENT, _ if any(
            _sets_a_docstring(node) and scope.eager for node, scope in unit.nodes
        ):
            return Permission.DROP_DOCSTRINGS
        case UnitKind.METHOD, _:
            return Permission.DROP_METHODS
        case UnitKind.ANNOTATION, _:
            return Permission.DROP_ANNOTATIONS
        case UnitKind.DOCSTRING, owner:
            first = isinstance(owner, ast.Module | Definition) and docstring_of(owner) is unit.node
            return Permission.DROP_DOCSTRINGS if first else Permission.REPRINT
    return Permission.DROP_DEFINITIONS


def _is_never_named(unit: Unit) -> bool:
    match unit.node:
        case ast.FunctionDef(decorator_list=[]) if (
            unit.module.name == "__main__" and unit.kind is UnitKind.STATEMENT
        ):
            symbol = unit.module.ref_of[unit.node].symbol
            return symbol.is_global and symbol.is_never_read
    return False


def _sets_a_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and node.attr == "__doc__" and isinstance(node.ctx, ast.Store)


def _because(permission: Permission) -> str:
    return f"{permission.label} is withheld"


def _bound_by(method: Unit) -> str:
    return next(ref.name for ref in method.refs if ref.role is Role.STORE and ref.scope is method.scope)


def _is_a_field(annotation: Unit) -> bool:
    owner = annotation.module.parents[annotation.node]
    return isinstance(owner, ast.AnnAssign) and may_have_fields(annotation.scope.node)


def _is_declared_quiet(module: Module, names: frozenset[str]) -> bool:
    return any(each.name in names for each in module.lineage())
