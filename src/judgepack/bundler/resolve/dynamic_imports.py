"""Imports made by calling `import_module` or `__import__` with a name that the text gives away."""

from __future__ import annotations

import ast
from contextlib import suppress

from judgepack.bundler.bind.binder import IMPORT_GUARDS
from judgepack.bundler.program.constants import Evaluator, Unknown, possible_strings
from judgepack.bundler.program.meaning import IMPORTERS, qualified
from judgepack.bundler.program.symbols import Import, Module
from judgepack.bundler.syntax.nodes import TRY, caught_names


def add_dynamic_imports(module: Module) -> None:
    if not any(word in module.source.text for word in ("import_module", "__import__", "find_spec")):
        return
    for unit in module.all_units():
        for node, scope in unit.nodes:
            for call in _calls(module, node):
                function = qualified(module, call.func)
                for name, member in _imported(module, call, function == "builtins.__import__"):
                    site = Import(node, None, scope, unit)
                    site.name, site.member = name, member
                    site.guarded = function == "importlib.util.find_spec" or _is_guarded(module, node)
                    site.conditional = _is_in_a_branch(module, node)
                    module.imports.append(site)
                    unit.imports.append(site)


def _calls(module: Module, node: ast.AST) -> list[ast.Call]:
    """The calls of an importing function that a node makes."""
    match node:
        case ast.Call(func=function) if qualified(module, function) in IMPORTERS:
            return [node]
        case ast.Call(function, [importer, names]) if qualified(module, importer) in IMPORTERS:
            with suppress(Unknown, TypeError):
                values = list((evaluator := Evaluator(module)).evaluate(names))
                if qualified(module, function) == "builtins.map" and not evaluator.known:
                    return [ast.Call(importer, [ast.Constant(value)], []) for value in values]
    return []


def _argument(call: ast.Call, position: int, name: str) -> ast.expr | None:
    if position < len(call.args):
        return call.args[position]
    return next((keyword.value for keyword in call.keywords if keyword.arg == name), None)


def _imported(module: Module, call: ast.Call, builtin: bool) -> list[tuple[str, str | None]]:
    """(module, member) pairs; none if the call cannot be understood."""
    name = _argument(call, 0, "name")
    names = (possible_strings(module, name) if name else None) or []
    second = _argument(call, 3, "fromlist") if builtin else _argument(call, 1, "package")
    try:
        extra = Evaluator(module).evaluate(second) if second else None
    except Unknown:
        return []
    if builtin:
        members = list(extra) if isinstance(extra, (list, tuple)) else []
        relative = _argument(call, 4, "level")
        return [] if relative else [(each, member) for each in names for member in members or [None]]
    from importlib.util import resolve_name

    try:
        return [(resolve_name(each, extra), None) for each in names]
    except (ImportError, AttributeError):
        return []


def _is_guarded(module: Module, node: ast.AST) -> bool:
    while (parent := module.parents.get(node)) and parent not in module.scopes:
        handlers = parent.handlers if isinstance(parent, TRY) and node in parent.body else []
        if any(IMPORT_GUARDS.intersection(caught_names(handler)) for handler in handlers):
            return True
        node = parent
    return False


def _is_in_a_branch(module: Module, node: ast.AST) -> bool:
    while node not in module.scopes:
        node = module.parents[node]
        if isinstance(node, (ast.If, ast.IfExp, ast.BoolOp, *TRY)):
            return True
    return False
