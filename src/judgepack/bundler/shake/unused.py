"""Finds the modules that stay only because their top level does something."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping

from judgepack.bundler.program.links import is_overwritten
from judgepack.bundler.program.symbols import Module, Symbol, Unit, UnitKind
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake.result import Reason

LOOPS = {ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp}


def computing_for_nothing(
    program: Program, units: Mapping[Unit, Reason], symbols: Iterable[Symbol], has_effect: Reason
) -> list[Unit]:
    """The first statement with an effect of each module that the solution does not lead to."""
    needs: dict[Module, set[Module]] = {}
    for symbol in symbols:
        origins = (ref.origin for ref in symbol.bindings if ref.origin and not is_overwritten(ref))
        needs.setdefault(symbol.scope.module, set()).update(origin.scope.module for origin in origins)
    first: dict[Module, Unit] = {}
    for unit, reason in units.items():
        needs.setdefault(unit.module, set()).update(ref.symbol.scope.module for ref in unit.refs)
        # An installed package's small probes of the interpreter are not worth a note.
        costly = not unit.module.distribution or not LOOPS.isdisjoint(unit.syntax)
        if reason == has_effect and unit.kind is UnitKind.STATEMENT and costly:
            first.setdefault(unit.module, unit)
    used = {module for module in program.modules.values() if module.solution}
    pending = list(used)
    while pending:
        more = needs.get(pending.pop(), set()) - used
        used |= more
        pending += more
    return [unit for module, unit in first.items() if module not in used]
