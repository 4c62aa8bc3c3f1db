"""Finds inlined imports that may be meant for the user's machine only, such as a debugging module."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.program.symbols import Import, Module, Symbol
from judgepack.bundler.report.imports import unguarded_modules
from judgepack.bundler.report.this_machine import conditions
from judgepack.bundler.shake.result import Shaken
from judgepack.errors import Message

# The last part of a name by which programs tell their own machine from the judge.
_TELLTALES = frozenset(
    """__debug__ __file__ argv environ exists getcwd getenv gethostname getlogin getuser is_dir is_file isatty
    isdir isfile node platform system uname""".split()
)


def local_imports(shaken: Shaken) -> list[Message]:
    unguarded = unguarded_modules(shaken)
    users = [module for module in shaken.running if module in unguarded and not module.distribution]
    sites = [site for module in users for site in shaken.live_imports(module) if site.target]
    notes = []
    for site in sites:
        if site.guarded:
            cause = f"the guarded import of `{site.name}` was inlined, so it succeeds on the judge too"
        elif not site.certain and (sign := _telltale(site)) and not _is_needed_anyway(site, sites):
            cause = f"`{site.name}` was inlined, although its import depends on `{sign}`"
        else:
            continue
        package = site.name.partition(".")[0]
        is_shared = any(other.certain and other.name.partition(".")[0] == package for other in sites)
        remedy = f"If it is meant for this machine only: --external {site.name if is_shared else package}"
        notes.append(Message(cause, remedy, site.module.location(site.node)))
    return list(dict.fromkeys(notes))


def _is_needed_anyway(site: Import, sites: list[Import]) -> bool:
    """Imports within its own package do not count: they run only if this one has."""
    package = site.loads[0]
    others = [other for other in sites if other.certain and package not in other.module.lineage()]
    return all(any(module in other.loads for other in others) for module in site.loads)


def _telltale(site: Import) -> str | None:
    """One that the conditions around the import read, themselves or through variables and functions."""
    pending: list[tuple[Module, ast.AST]] = [
        (site.module, test) for test, _ in conditions(site.module, site.node)
    ]
    seen: set[Symbol] = set()
    while pending:
        module, part = pending.pop()
        for node in ast.walk(part):
            symbol = module.symbol_of(node)
            if (name := _outside_name(node, symbol)) in _TELLTALES:
                return name
            if symbol and symbol not in seen:
                seen.add(symbol)
                pending += _origins(symbol)
    return None


def _outside_name(node: ast.AST, symbol: Symbol | None) -> str | None:
    if isinstance(node, ast.Attribute):
        return None if symbol else node.attr
    if symbol and symbol.external:
        return symbol.external.rpartition(".")[2]
    return symbol.name if symbol and not symbol.bindings else None


def _origins(symbol: Symbol) -> Iterator[tuple[Module, ast.AST]]:
    """The code that decides its value."""
    for ref in symbol.bindings:
        module = ref.scope.module
        if ref.origin:
            yield from ((each.scope.module, each.node) for each in ref.origin.bindings)
        yield module, ref.value or ref.node
        yield from ((module, test) for test, _ in conditions(module, ref.node))
