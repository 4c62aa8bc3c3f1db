"""The bundle's variables. Symbols that always hold the same value share one, and need no import."""

from __future__ import annotations

import ast

from judgepack.bundler.layout.plan import Places
from judgepack.bundler.layout.renaming import Renaming
from judgepack.bundler.program.links import is_tried
from judgepack.bundler.program.symbols import Ref, Role, Scope, ScopeKind, Symbol
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.tables import builtin_names
from judgepack.permissions import Permission


class Variable:
    def __init__(self, symbol: Symbol, home: Scope, fixed: bool) -> None:
        self.symbol = symbol  # the one that defines it
        self.symbols = [symbol]
        self.home = home
        self.fixed = [symbol] if fixed else []  # those that dictate the name
        self.name = symbol.name

    @property
    def is_free(self) -> bool:
        """A builtin, or undefined."""
        return self.symbol.is_global and not self.symbol.bindings and not self.symbol.submodule


class Variables:
    def __init__(self, shaken: Shaken, places: Places, renaming: Renaming) -> None:
        self.shaken = shaken
        self.places = places
        self.renaming = renaming
        self.real = places.real
        self.of: dict[Symbol, Variable] = {}
        self.copies: set[Symbol] = set()  # imported symbols that became their origin
        main = shaken.program.entry.scope
        for module in shaken.running:
            for scope in module.scopes.values():
                home = main if scope is module.scope and module not in self.real else scope
                for symbol in scope.symbols.values() if scope.kind is not ScopeKind.CLASS else ():
                    if self._exists(symbol):
                        self.of[symbol] = Variable(symbol, home, renaming.is_fixed(symbol, self.real))
        shared: dict[str, Symbol] = {}
        for symbol in list(self.of):
            if symbol.scope.module in self.real:
                continue
            if origin := self._constant_origin(symbol):
                if self._merge(symbol, origin):
                    self.copies.add(symbol)
            elif key := self._shared_key(symbol):
                self._merge(symbol, shared.setdefault(key, symbol))

    def all(self) -> list[Variable]:
        return list(dict.fromkeys(self.of.values()))

    def _exists(self, symbol: Symbol) -> bool:
        if self.places.is_virtual(symbol) or self.places.literal(symbol) is not None:
            return False
        # The import system, and a star that stays, bind names that nobody may read.
        by_star = any(ref.site and ref.site.keeps_star for ref in symbol.bindings)
        return symbol in self.shaken.symbols or by_star or symbol.submodule in self.real

    def _merge(self, symbol: Symbol, into: Symbol) -> bool:
        mine, theirs = self.of[symbol], self.of.get(into)
        if theirs is None or theirs is mine:
            return False
        readable = self.renaming.is_readable(symbol) and self.renaming.is_readable(into)
        private = mine.name.startswith("__") or theirs.name.startswith("__")  # a class would mangle it
        if mine.name != theirs.name and (readable or private or (mine.fixed and theirs.fixed)):
            return False
        if mine.fixed:
            theirs.name = mine.name
        theirs.fixed += mine.fixed
        theirs.symbols += mine.symbols
        self.of.update(dict.fromkeys(mine.symbols, theirs))
        return True

    def _constant_origin(self, symbol: Symbol) -> Symbol | None:
        """The hoisted global that `symbol` copies, if that never changes afterwards."""
        origin = symbol.bindings[0].origin if symbol.bindings else None
        if origin is None or origin.scope.module in self.real or symbol.submodule or origin.submodule:
            return None
        if any(ref.origin is not origin or not _is_settled(origin, ref) for ref in symbol.bindings):
            return None
        if any(ref.role is Role.DECLARE for ref in symbol.refs):
            return None  # under another name, it may be used ahead of its `global`
        if not symbol.is_global and not self._may_be_global(symbol):
            return None
        return origin if _is_imported_before_use(symbol) else None

    def _may_be_global(self, local: Symbol) -> bool:
        if not self.shaken.may(Permission.RENAME_LOCALS):
            return False
        module = local.scope.module
        if not self.of[local].fixed:
            return True
        # It keeps its name, so no variable around it may have that name.
        around = [scope.symbols.get(local.name) for scope in local.scope.chain()][1:]
        return not module.has_unknown_star and not any(around)

    def _shared_key(self, symbol: Symbol) -> str | None:
        """Equal for the modules' `len`s, and for their `import sys`s."""
        if not symbol.is_global or symbol.submodule:
            return None
        if not symbol.bindings:
            return symbol.name
        sites = [ref.site for ref in symbol.bindings if ref.site and ref.site.certain and not ref.origin]
        if not symbol.external or len(sites) != len(symbol.bindings) or not _is_imported_before_use(symbol):
            return None
        if all(isinstance(site.node, ast.Import) for site in sites):
            return f"import {symbol.external}"
        owner, _, member = symbol.external.rpartition(".")
        changes = owner == "sys" or member in self.shaken.stored or member in self.shaken.mentioned
        return None if changes else f"from {symbol.external}"


def _is_settled(origin: Symbol, importer: Ref) -> bool:
    module, site = origin.scope.module, importer.site
    assert site
    if origin.is_deleted or any(
        not ref.scope.eager or ref.scope.module is not module for ref in origin.bindings
    ):
        return False
    if not site.scope.eager and len(origin.bindings) == 1:
        return True
    ends = [module.times[ref.unit.top][1] for ref in origin.bindings]
    return bool(ends) and max(ends) < site.earliest


def _is_imported_before_use(symbol: Symbol) -> bool:
    first = symbol.bindings[0]
    if symbol.is_bound_first():
        return True
    if symbol.name in builtin_names() or not (first.site and first.site.certain):
        return False
    earlier = symbol.refs[: symbol.refs.index(first)]
    return not any(ref.scope.eager or is_tried(ref.scope.module, ref.node) for ref in earlier)
