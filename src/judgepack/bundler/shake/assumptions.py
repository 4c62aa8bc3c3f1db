"""Checks what resolving took for constant against all that the live code does."""

from __future__ import annotations

from judgepack.bundler.program.symbols import NEVER, Module, Role
from judgepack.bundler.program.whole import STAR, Distrust
from judgepack.bundler.shake.result import Shaken
from judgepack.permissions import Permission


def distrust_after(shaken: Shaken, before: Distrust) -> Distrust:
    """Equal to `before` if every assumption holds. Otherwise the program must be resolved again."""
    changed = {
        (module.name, name)
        for module in shaken.running
        for name in module.assumed
        if (_star_may_differ(shaken, module) if name == STAR else _may_change(shaken, module, name))
    }
    return Distrust(before.keep_text or not shaken.may(Permission.REPRINT), before.globals | changed)


def _may_change(shaken: Shaken, module: Module, name: str) -> bool:
    symbol, is_open = module.scope.symbols.get(name), module in shaken.open
    if name in shaken.stored and (is_open or symbol is None):
        return True
    if symbol is None or symbol.external or not symbol.bindings:  # the interpreter's own, unless it is named
        return is_open and name in shaken.mentioned
    binding = symbol.only_binding
    assigned_here = binding and binding.value and binding.scope is module.scope
    return not assigned_here or is_open or module.has_unknown_star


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
    if module in shaken.open:
        return shaken.may(Permission.DROP_DEFINITIONS)  # or else the star itself stays in the text
    return any(
        ref.scope.module is not module and (symbol.bound_at == NEVER or ref.role is Role.DELETE)
        for symbol in module.scope.symbols.values()
        for ref in symbol.bindings
    )
