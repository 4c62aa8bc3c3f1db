"""Which modules are hoisted into the bundle's namespace, and where. The others are real modules."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from judgepack.bundler.layout.plan import LITERAL_ATTRIBUTES, Places
from judgepack.bundler.program.symbols import Import, Module, UnitKind
from judgepack.bundler.shake.result import Shaken, Witness
from judgepack.permissions import Permission

# A hoisted module would see the bundle's value of these.
OWN_ATTRIBUTES = ("__doc__", "__path__", "__spec__", "__loader__", "__annotations__")


def place(shaken: Shaken, clashing: Mapping[Module, Witness]) -> Places:
    entry, present = shaken.program.entry, _present(shaken)
    # Whatever is hoisted would be among the entry's variables, where these would see it.
    alone = shaken.withheld.get(Permission.HOIST) or _unknown_star(entry)
    alone = alone or (shaken.needs_object[entry] if entry in shaken.open else None)
    libraries = (each for each in shaken.program.modules.values() if each in present and each is not entry)
    reasons = ((each, alone or clashing.get(each) or _needs_a_namespace(shaken, each)) for each in libraries)
    needed = {module: reason for module, reason in reasons if reason}
    while True:
        places = Places(present, _with_their_imports(shaken, set(needed), present), {}, None)
        hoisting = Hoisting(shaken, places)
        hoisting.run(entry)
        if not hoisting.late:
            cause = next(iter(needed.values()), None)
            return places._replace(hoisted_at=MappingProxyType(hoisting.at), cause=cause)
        needed |= hoisting.late


class Hoisting:
    """A module can go where an import stands only if that import is sure to run, and to run it first."""

    def __init__(self, shaken: Shaken, places: Places) -> None:
        self.shaken = shaken
        self.places = places
        self.at: dict[Import, tuple[Module, ...]] = {}
        self.late: dict[Module, Witness] = {}  # an import that may not run could start or end them
        self._started: set[Module] = set()
        self._finished: set[Module] = set()

    def run(self, module: Module) -> None:
        self._started.add(module)
        for site in self.shaken.live_imports(module):
            for loaded in site.loads:
                if (
                    loaded not in self.places.present
                    or loaded in self.places.real
                    or loaded in self._finished
                ):
                    continue
                if not site.certain:
                    reason = f"an import of `{loaded.name}` that is not sure to run"
                    self.late.setdefault(loaded, Witness(reason, module.location(site.node)))
                elif loaded not in self._started:
                    self.at[site] = (*self.at.get(site, ()), loaded)
                    self.run(loaded)
        self._finished.add(module)


def _needs_a_namespace(shaken: Shaken, module: Module) -> Witness | None:
    symbols = module.scope.symbols
    rebound = (symbols[name] for name in LITERAL_ATTRIBUTES if name in symbols and symbols[name].bindings)
    read = (symbols[name] for name in OWN_ATTRIBUTES if symbols.get(name) in shaken.symbols)
    for symbol in (*rebound, *read):
        places = (ref.scope.module.location(ref.node) for ref in (*symbol.refs, *symbol.importers))
        return Witness(f"a library's own `{symbol.name}`", next(places, None))
    return _unknown_star(module) or shaken.needs_object.get(module)


def _unknown_star(module: Module) -> Witness | None:
    stars = [site for site in module.imports if site.keeps_star and not site.bindings]
    where = module.location(stars[0].node) if stars else None
    return Witness("a star whose names are not known", where) if module.has_unknown_star else None


def _with_their_imports(
    shaken: Shaken, modules: set[Module], present: frozenset[Module]
) -> frozenset[Module]:
    """A real module cannot see the bundle's globals, so all that it imports or reaches into is real too."""
    real: set[Module] = set()
    pending = list(modules)
    while pending:
        module = pending.pop()
        if module not in real and module in present and module is not shaken.program.entry:
            real.add(module)
            pending += module.lineage()
            pending += (each for site in shaken.live_imports(module) for each in site.loads)
            refs = (ref for unit in module.all_units() if unit in shaken.units for ref in unit.refs)
            pending += {ref.symbol.module or ref.symbol.scope.module for ref in refs}
    return frozenset(real)


def _present(shaken: Shaken) -> frozenset[Module]:
    """The modules that leave anything in the bundle, or import one that does."""
    importers: dict[Module, list[Module]] = {}
    for module in shaken.running:
        for site in shaken.live_imports(module):
            for loaded in site.loads:
                if site.certain and loaded not in module.lineage():
                    importers.setdefault(loaded, []).append(module)
    pending = [unit.module for unit in shaken.units if unit.kind is not UnitKind.DOCSTRING]
    pending += shaken.needs_object.keys() & shaken.running
    present: set[Module] = set()
    while pending:
        module = pending.pop()
        if module not in present:
            present.add(module)
            pending += [*importers.get(module, ()), *module.lineage()]
    return frozenset(present)
