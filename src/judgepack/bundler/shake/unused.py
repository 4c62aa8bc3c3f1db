"""Finds the modules that stay only because their top level does something."""

from __future__ import annotations

from collections.abc import Container, Mapping

from judgepack.bundler.program.symbols import Module, Unit, UnitKind
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake.result import Reason


def computing_for_nothing(
    program: Program, units: Mapping[Unit, Reason], has_effect: Reason, open_modules: Container[Module]
) -> tuple[Unit, ...]:
    """The first statement with an effect of each module that the solution does not lead to."""
    needs: dict[Module, set[Module]] = {}
    first: dict[Module, Unit] = {}
    for unit, reason in units.items():
        refs = [
            *unit.refs,
            *(ref for site in unit.imports for ref in site.bindings if site.is_star and ref.symbol.refs[1:]),
        ]
        needs.setdefault(unit.module, set()).update((ref.origin or ref.symbol).scope.module for ref in refs)
        if reason == has_effect and unit.kind is UnitKind.STATEMENT:
            first.setdefault(unit.module, unit)
    used = {module for module in program.modules.values() if module.solution or module in open_modules}
    pending = list(used)
    while pending:
        more = needs.get(pending.pop(), set()) - used
        used |= more
        pending += more
    return tuple(unit for module, unit in first.items() if module not in used)
