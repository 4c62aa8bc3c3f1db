"""Finds the variables that always hold one module, or one object from outside the bundle."""

from __future__ import annotations

import ast

from judgepack.bundler.program.meaning import call_of, external_name, imported_name
from judgepack.bundler.program.symbols import Module, Ref, ScopeKind, Symbol
from judgepack.bundler.program.whole import ImportGraph

Held = Module | str | None  # an inlined module, a qualified external name, or anything else


def find_aliases(program: ImportGraph) -> None:
    _drop_shadowed_submodules(program)
    known: dict[Symbol, list[Held]] = {}
    for module in sorted(program.modules.values(), key=lambda each: each.finished):  # origins come first
        imported = [ref.symbol for site in module.imports for ref in site.bindings]
        packaged = [symbol for symbol in module.scope.symbols.values() if symbol.submodule]
        for symbol in dict.fromkeys([*imported, *packaged]):
            sources = known[symbol] = _sources(symbol, known)
            symbol.may_hold = [each for each in sources if isinstance(each, Module)]
            symbol.may_be = [each for each in sources if isinstance(each, str)]
            match sources if symbol.scope.kind is not ScopeKind.CLASS else None:
                case [Module() as held]:
                    symbol.module = held
                case [str() as name]:
                    symbol.external = name


def _sources(start: Symbol, known: dict[Symbol, list[Held]]) -> list[Held]:
    found: dict[Held, None] = {}
    seen, pending = {start}, [start]
    while pending:
        symbol = pending.pop()
        if symbol.submodule:
            found[symbol.submodule] = None
        if symbol.submodule and symbol.scope.module.answers_by_name:  # it is asked before the file is loaded
            found[None] = None
        if symbol.scope.module.has_unknown_star and symbol.is_global and not symbol.bindings:
            found[None] = None
        elif not symbol.bindings and not symbol.submodule:
            found[None if symbol is not start else external_name(symbol)] = None
        for ref in symbol.bindings:
            if ref.origin is None:
                found[_bound_by(ref)] = None
            elif ref.origin in known:
                found.update(dict.fromkeys(known[ref.origin]))
            elif ref.origin not in seen:
                seen.add(ref.origin)
                pending.append(ref.origin)
    return list(found)


def _bound_by(ref: Ref) -> Held:
    site = ref.site
    if site and site.loads and isinstance(site.node, ast.Import) and site.alias:
        return site.loads[0] if site.target or not site.alias.asname else None
    return imported_name(ref)


def _drop_shadowed_submodules(program: ImportGraph) -> None:
    """After `from .bfs import bfs`, the package's `bfs` is the function. The module is seldom seen."""
    candidates: dict[str, list[tuple[Symbol, int]]] = {}
    for module in program.modules.values():
        for symbol in module.scope.symbols.values():
            if symbol.submodule and (time := _overwritten_at(symbol, symbol.submodule)):
                candidates.setdefault(symbol.name, []).append((symbol, time))
    if not candidates:
        return
    first_use = _first_uses_as_attribute(program, set(candidates))
    for name, found in candidates.items():
        for symbol, time in found:
            assert symbol.submodule
            times, since = symbol.scope.module.times, symbol.submodule.started
            sites = (ref.site for ref in symbol.importers if ref.site)
            imported = any(since < site.time and site.earliest < time for site in sites)
            reads = (ref for ref in symbol.refs if ref not in symbol.bindings)
            read = any(
                times[ref.unit.top][0] < time and _may_be_module(ref.scope.module, ref.node) for ref in reads
            )
            if not imported and not read and first_use.get(name, time) >= time:
                symbol.submodule = None
                symbol.bound_at = max(symbol.bound_at, time)


def _overwritten_at(symbol: Symbol, submodule: Module) -> int | None:
    """When a statement of the package rebinds the name, after a certain import of the submodule."""
    package = symbol.scope.module
    loaded = [site.time for site in package.imports if site.certain and submodule in site.loads]
    for ref in symbol.bindings:
        if (
            ref.origin is not symbol
            and ref.scope is package.scope
            and ref.holds_until >= len(package.source.lines)
        ):
            time = ref.site.time if ref.site else package.times[ref.unit.top][1]
            if submodule.finished < time and any(each <= time for each in loaded):
                return time
    return None


def _may_be_module(module: Module, node: ast.AST) -> bool:
    return call_of(module, node) is None


def _first_uses_as_attribute(program: ImportGraph, names: set[str]) -> dict[str, int]:
    first: dict[str, int] = {}
    for module in program.modules.values():
        for node in module.parents:
            if isinstance(node, ast.Attribute) and node.attr in names and _may_be_module(module, node):
                top: ast.AST = node
                while top not in module.times:
                    top = module.parents[top]
                assert isinstance(top, ast.stmt)
                first[node.attr] = min(first.get(node.attr, module.times[top][0]), module.times[top][0])
    return first
