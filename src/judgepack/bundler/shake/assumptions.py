"""Checks what resolving took for constant against all that the live code does."""

from __future__ import annotations

import ast

from judgepack.bundler.program.links import is_surely_set
from judgepack.bundler.program.symbols import NEVER, Module, Role
from judgepack.bundler.program.whole import SEARCH_PATH, STAR, Distrust
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.systems import UNEVEN
from judgepack.permissions import Permission


def distrust_after(shaken: Shaken, before: Distrust) -> Distrust:
    """Equal to `before` if every assumption holds. Otherwise the program must be resolved again."""
    changed = {
        (module.name, name)
        for module in shaken.running
        for name in module.assumed
        if (_star_may_differ(shaken, module) if name == STAR else _may_change(shaken, module, name))
    }
    early = _earliest_starts(shaken)
    # With every module whole, a star stays in the text anyway.
    for module in shaken.running if shaken.may(Permission.DROP_DEFINITIONS) else ():
        for site in module.imports:
            if site.is_star and (target := site.target):
                unsure = (ref for ref in site.bindings if not is_surely_set(ref))
                half_run = target.started < module.started and early.get(module, NEVER) < target.finished
                if half_run or any(map(shaken.needs_binding, unsure)):
                    changed.add((target.name, STAR))
    changed |= {(name, STAR) for name in _uneven_stars(shaken)}
    searching = (module for module in shaken.running if module.path_code)
    changed |= {
        (module.name, SEARCH_PATH) for module in searching if _names_a_search_variable(shaken, module)
    }
    return Distrust(before.keep_text or not shaken.may(Permission.REPRINT), before.globals | changed)


def _uneven_stars(shaken: Shaken) -> set[str]:
    """The standard modules from which a star may take a name that only some judges have."""
    sites = (site for module in shaken.running for site in module.imports if site.is_star and not site.loads)
    return {
        site.name
        for site in sites
        if site.name in UNEVEN
        and (
            site.module in shaken.open
            or any(each.scope.symbols.keys() & UNEVEN[site.name] for each in shaken.running)
        )
    }


def _earliest_starts(shaken: Shaken) -> dict[Module, int]:
    """For the modules that a function may import: from when on they may run, whatever the walk's order."""
    sites = (
        site for module in shaken.running for site in shaken.live_imports(module) if not site.scope.eager
    )
    starts: dict[Module, int] = {}
    for site in sorted(sites, key=lambda each: each.earliest):
        pending = list(site.loads)
        for module in pending:
            if module not in starts and site.earliest < module.started:
                starts[module] = site.earliest
                pending += [each for inner in shaken.live_imports(module) for each in inner.loads]
    return starts


def _may_change(shaken: Shaken, module: Module, name: str) -> bool:
    symbol, is_open = module.scope.symbols.get(name), module in shaken.open
    if name in shaken.stored and (is_open or symbol is None):
        return True
    if symbol is None or symbol.external or not symbol.bindings:  # the interpreter's own, unless it is named
        return is_open and name in shaken.mentioned
    binding = symbol.only_binding
    assigned_here = binding and binding.value and binding.scope is module.scope
    return not assigned_here or is_open or module.has_unknown_star


def _names_a_search_variable(shaken: Shaken, module: Module) -> bool:
    refs = (module.ref_of.get(node) for statement in module.path_code for node in ast.walk(statement))
    names = {ref.name for ref in refs if ref and ref.role is Role.STORE}
    return module in shaken.read_by_name and not names.isdisjoint(shaken.mentioned)


def _star_may_differ(shaken: Shaken, module: Module) -> bool:
    if listed := module.scope.symbols.get("__all__"):
        refs = (
            ref
            for each in listed.with_copies()
            for ref in each.refs
            if ref.unit in shaken.units and not ref.site
        )
        changed = any(ref.unit.top not in ref.scope.module.export_steps for ref in refs)
        return changed or (module in shaken.open and "__all__" in shaken.mentioned | shaken.stored)
    if module.has_an_unsure_child:  # those that a function imports were not known yet
        return True
    if module in shaken.open:
        return shaken.may(Permission.DROP_DEFINITIONS)  # or else the star itself stays in the text
    return any(
        ref.scope.module is not module and (symbol.bound_at == NEVER or ref.role is Role.DELETE)
        for symbol in module.scope.symbols.values()
        for ref in symbol.bindings
    )
