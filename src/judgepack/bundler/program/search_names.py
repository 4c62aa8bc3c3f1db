"""The names by which a program edits `sys.path`, and asks about this machine's files."""

from __future__ import annotations

import ast
import re

from judgepack.bundler.program.flow import Flow
from judgepack.bundler.program.links import original
from judgepack.bundler.program.meaning import external_name, imported_name, qualified
from judgepack.bundler.program.path_values import PATH_FUNCTIONS
from judgepack.bundler.program.symbols import Module, Symbol

PROBES = ("exists", "isdir", "isfile")  # in `os.path`; a Path has them with underscores
_EDIT = re.compile(r"\.path *(?:\+?=|\[|\n)|path\.[a-z]+\(|sys import .*(?:path|\*)")
_STARRED = {
    "sys": ["path", "argv"],
    "os": ["path", "sep", "pardir", "getcwd", "listdir"],
    "os.path": [*PATH_FUNCTIONS, *PROBES],
}


def may_edit_search_path(module: Module) -> bool:
    """A quick look at the text."""
    text = module.source.text
    return "__path__" in text or "addsitedir" in text or ("sys" in text and bool(_EDIT.search(text)))


def search_name(module: Module, node: ast.AST) -> str | None:
    """As `qualified`, but also through `__import__("sys")`, `os.sys`, stars, aliases and reused names."""
    match node:
        case ast.Call(function, [ast.Constant(str(name))]) if (
            qualified(module, function) == "builtins.__import__"
        ):
            return name
        case ast.Attribute(value=value, attr=member) if owner := search_name(module, value):
            return "sys" if member == "sys" else f"{owner}.{member}"
    if (ref := module.ref_of.get(node)) is None or (symbol := original(ref.symbol)) is None:
        return None
    if known := (not symbol.bindings and _starred(symbol)) or external_name(symbol):
        return known
    if (binding := symbol.only_binding) and isinstance(binding.value, ast.Attribute):
        return "sys.path" if qualified(binding.scope.module, binding.value) == "sys.path" else None
    if not any(map(imported_name, symbol.bindings)):
        return None
    names = {imported_name(each) if each else None for each in Flow(symbol).reaching(ref)}
    return names.pop() if len(names) == 1 else None


def _starred(symbol: Symbol) -> str | None:
    """What the last star that may bind the name takes it from, if that is `sys` or `os`."""
    for site in reversed(symbol.scope.module.imports):
        if site.keeps_star and symbol.name in _STARRED.get(site.name, ()):
            return f"{site.name}.{symbol.name}"
        if site.keeps_star and site.target and symbol.name in site.target.scope.symbols:
            break
    return None
