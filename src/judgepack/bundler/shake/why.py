"""The chain of uses that keeps a definition in the bundle."""

from __future__ import annotations

from judgepack.bundler.program.symbols import Ref, ScopeKind, Unit, UnitKind
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.syntax.nodes import line_of
from judgepack.errors import Refusal

WIDTH = 78


def why(reach: Reach, name: str) -> str:
    """`name` is `f`, `Class.method`, either with its module in front, or a module."""
    definitions = {
        _full_name(ref): ref
        for module in reach.program.modules.values()
        for scope in module.scopes.values()
        if scope.kind in (ScopeKind.MODULE, ScopeKind.CLASS)
        for symbol in scope.symbols.values()
        for ref in reversed(symbol.bindings)
        if not ref.site and ref.scope is scope
    }
    found = [full for full in definitions if full == name or full.endswith("." + name)]
    module = reach.program.modules.get(name)
    if module and not found:
        kept = [unit for unit in reach.units if unit.module is module and unit.kind is UnitKind.STATEMENT]
        return _explain(reach, name, kept[0]) if kept else f"{name} has no definition in the bundle"
    if not found:
        from difflib import get_close_matches

        close = get_close_matches(
            name.rpartition(".")[2], {full.rpartition(".")[2] for full in definitions}, 1
        )
        hint = (
            f"Did you mean `{close[0]}`?"
            if close
            else "Give a module, function, class, method or global variable."
        )
        raise Refusal(f"the program defines no `{name}`", hint)
    return "\n".join(_explain(reach, full, definitions[full].unit) for full in found)


def _full_name(ref: Ref) -> str:
    owners = [getattr(scope.node, "name", "") for scope in ref.scope.chain()]
    return ".".join(filter(None, [ref.scope.module.name, *reversed(owners), ref.name]))


def _explain(reach: Reach, name: str, unit: Unit) -> str:
    if unit not in reach.units:
        return f"{name} is not in the bundle: nothing reaches it"
    lines = [f"{name} is in the bundle:", _quote("  ", unit)]
    while isinstance(reason := reach.units[unit], Unit):
        lines.append(_quote("  needed by ", reason))
        unit = reason
    return "\n".join([*lines, f"  which stays because {reason or 'its module is used as an object'}"])


def _quote(lead: str, unit: Unit) -> str:
    where = unit.module.source.location(line_of(unit.node))
    line = f"{lead}{where.file}:{where.line}: {where.text.strip()}"
    return line if len(line) <= WIDTH else line[: WIDTH - 3] + "..."
