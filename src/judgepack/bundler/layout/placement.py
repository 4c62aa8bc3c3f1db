"""Which modules are hoisted into the bundle's namespace, and where; the others become real modules."""

from __future__ import annotations

import ast

from judgepack.bundler.link.references import definition_of, original
from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.meaning import external_name, qualified
from judgepack.bundler.program.symbols import Import, Module, Ref, Role, Unit, UnitKind
from judgepack.bundler.shake.effects import ACCESSORS
from judgepack.bundler.shake.imports import live_imports
from judgepack.bundler.shake.reach import Reach

# A hoisted module would see the bundle's value of these. `__name__` and `__package__` become literals.
OWN_ATTRIBUTES = ("__doc__", "__spec__", "__loader__", "__path__", "__annotations__", "__cached__")
LITERAL_ATTRIBUTES = ("__name__", "__package__", "__file__")


class Placement:
    def __init__(self, reach: Reach, forced: set[Module]) -> None:
        self.reach = reach
        self.entry = reach.program.entry
        self.wanted = _wanted(reach)
        self.real: set[Module] = set()
        # Whatever is hoisted would be among the entry's variables, where these entries would see it.
        alone = reach.is_open(self.entry) or self.entry.wild
        for module in self.wanted:
            if alone or module in forced or module in reach.sight.needs_object or self._is_self_aware(module):
                self._make_real(module)
        count = -1
        while count != len(self.real):
            count = len(self.real)
            self.at_import: dict[Import, list[Module]] = {}  # hoisted where they are imported
            self.before: dict[
                ast.stmt, list[Module]
            ] = {}  # hoisted ahead of a statement that may import them
            self._started: set[Module] = set()
            self._finished: set[Module] = set()
            self._place(self.entry)

    def loads(self, site: Import) -> list[Module]:
        """The modules that the import may be the first to run."""
        around = set(site.module.lineage())
        return [module for module in site.loads if module in self.wanted and module not in around]

    def _is_self_aware(self, module: Module) -> bool:
        symbols, live = module.scope.symbols, self.reach.symbols
        rebound = any(name in symbols and symbols[name].bindings for name in LITERAL_ATTRIBUTES)
        return module.wild or rebound or any(symbols.get(name) in live for name in OWN_ATTRIBUTES)

    def _make_real(self, module: Module) -> None:
        """Python imports a module through its packages, so they are real too."""
        self.real.update(each for each in module.lineage() if each is not self.entry)

    def _place(self, module: Module) -> None:
        self._started.add(module)
        for site in sorted(live_imports(self.reach, module), key=lambda each: each.unit.top.lineno):
            for loaded in self.loads(site):
                if site.certain and loaded not in self.real and loaded not in self._started:
                    self.at_import.setdefault(site, []).append(loaded)
                    self._place(loaded)
                else:
                    self._prepare(loaded, site.unit.top)
        self._finished.add(module)

    def _prepare(self, module: Module, statement: ast.stmt) -> None:
        """Makes sure that `module` can be imported at any time from `statement` on."""
        if module in self._started:
            return
        if module not in self.real and self._can_run_early(module, set()):
            self.before.setdefault(statement, []).append(module)
            self._place(module)
            return
        self._make_real(module)
        self._started.add(module)
        for site in live_imports(self.reach, module):
            for loaded in self.loads(site):
                self._prepare(loaded, statement)

    def _can_run_early(self, module: Module, checked: set[Module]) -> bool:
        """Whether nobody could tell that it ran sooner than it was imported, or without being imported."""
        if module in checked or module in self._finished:
            return True
        if module in self.real or module in self._started or module.in_cycle or self.reach.sight.subclasses:
            return False
        checked.add(module)
        for top in module.units:
            if top not in self.reach.units or top.kind is UnitKind.DOCSTRING:
                continue
            units = [unit for unit in top.family() if unit in self.reach.units]
            refs = [ref for unit in units for ref in unit.refs]
            refs += [ref for site in top.imports for ref in site.bindings if ref.symbol in self.reach.symbols]
            if not self.reach.effects.is_quiet(top) or any(map(_calls_inlined_code, units)):
                return False
            if not all(self._is_constant(ref, checked) for ref in refs):
                return False
        certain = (site for site in module.imports if site.certain)
        return all(self._can_run_early(each, checked) for site in certain for each in self.loads(site))

    def _is_constant(self, ref: Ref, checked: set[Module]) -> bool:
        module = ref.scope.module
        if not ref.scope.eager:
            return True
        if not ref.origin and (name := external_name(ref.symbol)):
            words = {*name.split("."), getattr(module.parents.get(ref.node), "attr", "")}
            return words.isdisjoint(self.reach.sight.stored) and words.isdisjoint(
                ("stdin", "stdout", "stderr")
            )
        symbol = ref.origin or ref.symbol
        owner = symbol.scope.module
        if symbol.module:  # importing a real module, even its own package, would run that early too
            return symbol.module not in self.real
        if ref.role is Role.LOAD and not _is_immutable(ref):
            return False
        if owner is module:
            return True
        settled = all(each.scope.eager and each.scope.module is owner for each in symbol.bindings)
        return settled and self._can_run_early(owner, checked)


def _calls_inlined_code(unit: Unit) -> bool:
    """What a function reads when it is called is not followed. Nor is what `getattr` does."""
    callees: list[ast.expr] = []
    for node, scope in unit.notable:
        if scope.eager:
            callees += [node.func] if isinstance(node, ast.Call) else getattr(node, "decorator_list", [])
    names = (
        qualified(unit.module, each) or getattr(each, "attr", None)
        for each in callees
        if not isinstance(each, ast.Call)
    )
    return any(
        name is None or name.endswith("attr") or ("." not in name and name not in ACCESSORS) for name in names
    )


def _is_immutable(ref: Ref) -> bool:
    """Whether it is the module's own, or else a definition or a constant with no contents to change."""
    module, symbol = ref.scope.module, original(ref.symbol)
    if symbol is None or symbol.scope.module is module or definition_of(module, ref.node):
        return True
    if ref.unit.kind is UnitKind.ANNOTATION:
        return True
    try:
        hash(Evaluator(module).evaluate(ref.node))  # type: ignore[arg-type]
    except (Unknown, TypeError):
        return False
    return True


def _wanted(reach: Reach) -> set[Module]:
    """The modules that leave anything in the bundle, or import one that does."""
    importers: dict[Module, list[Module]] = {}
    for module in reach.running:
        for site in live_imports(reach, module):
            for loaded in site.loads:
                if site.certain and loaded not in module.lineage():
                    importers.setdefault(loaded, []).append(module)
    pending = [unit.module for unit in reach.units if unit.kind is not UnitKind.DOCSTRING]
    pending += reach.sight.needs_object.intersection(reach.running)
    wanted: set[Module] = set()
    while pending:
        module = pending.pop()
        if module not in wanted:
            wanted.add(module)
            pending += [*importers.get(module, ()), *module.lineage()]
    return wanted
