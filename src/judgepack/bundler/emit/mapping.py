"""Builds the source map of a finished bundle."""

from __future__ import annotations

from judgepack.bundler.emit.lines import Row
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module, Scope
from judgepack.bundler.syntax.nodes import Definition, first_line, last_line
from judgepack.source_map import HOISTED_NAMES, Place, SourceMap

MAX_QUOTE = 400


def source_map(rows: list[Row], plan: Plan) -> SourceMap:
    functions = {module: _functions_by_line(module) for module in plan.shaken.running}
    places: list[list[Place]] = []
    for row in rows:
        places.append([])
        for column, (_, module, number, _) in row.origins:
            if module and number:
                file, line, text = module.source.location(number)
                function = functions[module].get(number, "")
                places[-1].append(Place(column, file, line, function, text.strip()[:MAX_QUOTE]))
    return SourceMap([row.text for row in rows], places, _names(plan))


def _qualified_name(scope: Scope) -> str:
    return ".".join(reversed([each.node.name for each in scope.chain() if isinstance(each.node, Definition)]))


def _functions_by_line(module: Module) -> dict[int, str]:
    functions: dict[int, str] = {}
    for node, scope in module.scopes.items():  # outer ones come first
        if isinstance(node, Definition):
            functions.update(
                dict.fromkeys(range(first_line(node.body[0]), last_line(node) + 1), _qualified_name(scope))
            )
    return functions


def _names(plan: Plan) -> dict[str, dict[str, str]]:
    names = {"": {new: old for old, new in plan.attributes.items()}}
    hoisted: dict[str, str] = {}
    for symbol, name in plan.names.items():
        if name != symbol.name and plan.shared.get(symbol, symbol) is symbol:
            module = symbol.scope.module
            key = module.source.file + ("" if symbol.is_global else ":" + _qualified_name(symbol.scope))
            shared = symbol.is_global and module not in plan.places.real
            (hoisted if shared else names.setdefault(key, {})).setdefault(name, symbol.name)
    names[HOISTED_NAMES] = hoisted
    for module in plan.places.real:
        names.setdefault(module.source.file, {})
    return {key: names[key] for key in sorted(names)} if any(names.values()) else {}
