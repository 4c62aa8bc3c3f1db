"""Gives each variable a name: its own where that is free, or in minified code the shortest."""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Container, Iterator
from itertools import chain, count, product

from judgepack.bundler.layout.variables import Variable, Variables
from judgepack.bundler.program.meaning import call_of
from judgepack.bundler.program.symbols import Module, Ref, Scope, ScopeKind, Symbol
from judgepack.bundler.shake.result import Witness
from judgepack.bundler.stdlib.tables import is_always_builtin
from judgepack.permissions import Permission

FIRST = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
REST = FIRST + "0123456789_"
ALIASABLE = frozenset(
    """IndexError KeyError NotImplemented RuntimeError TypeError ValueError abs bool classmethod dict divmod
    enumerate float getattr hasattr input int isinstance iter len list map max min next pow print property
    range reversed set sorted staticmethod str sum tuple zip""".split()
)


def short_names() -> Iterator[str]:
    yield from FIRST
    for length in count(1):
        names = (first + "".join(rest) for rest in product(REST, repeat=length) for first in FIRST)
        yield from (name for name in names if not keyword.iskeyword(name))


class Footprint:
    """The scopes in which a variable is visible by its name, so that no other may have that name there."""

    def __init__(self, home: Scope) -> None:
        self.scopes = {home}
        self.new: set[Scope] = set()  # where its name was not in the source
        self.uses = 0
        self.readable = False
        self.imported = False  # by a statement at the bundle's top level
        self.has_methods = False  # `name.method(...)` occurs


class Speller:
    def __init__(self, variables: Variables, attributes: dict[str, str]) -> None:
        self.shaken = shaken = variables.shaken
        self.renaming = variables.renaming
        self.variables = variables
        self.entry = shaken.program.entry
        self.clashing: dict[Module, Witness] = {}  # they cannot be hoisted: they need a name that is taken
        self.renamed_builtins: list[Variable] = []
        self._taken: dict[Scope, set[str]] = {}
        # CPython compiles `x.f()` without its fast method call, a third slower, wherever the file's top
        # level imports an `x`, even if a local hides it. So these two sets of names stay apart.
        self._imports: set[str] = set()
        self._receivers: set[str] = set()
        self._supplies: dict[Scope, tuple[list[str], Iterator[str]]] = {}
        for module in shaken.running:
            for scope in module.scopes.values():
                if scope.kind is ScopeKind.CLASS:
                    self._taken[scope] = {attributes.get(name, name) for name in scope.symbols}
            if module.parent in variables.real:
                self._taken.setdefault(module.parent.scope, set()).add(module.name.rpartition(".")[2])
        footprints = {variable: self._footprint(variable) for variable in variables.all()}
        free = [variable for variable in footprints if not variable.fixed]
        for variable in sorted((each for each in footprints if each.fixed), key=self._priority):
            if not self._claim(variable, footprints[variable]):
                free.append(variable)
        for variable in sorted(free, key=lambda each: self._order(footprints[each])):
            self._choose(variable, footprints[variable])

    def _priority(self, variable: Variable) -> tuple[bool, ...]:
        modules = [symbol.scope.module for symbol in variable.fixed]
        verbatim = any(module.verbatim for module in modules)
        return variable.home.parent is None, self.entry not in modules, not verbatim, variable.is_free

    def _order(self, footprint: Footprint) -> tuple[bool, int]:
        return (False, 0) if footprint.readable else (True, -footprint.uses)

    def _claim(self, variable: Variable, footprint: Footprint) -> bool:
        """False if the variable has to take another name after all."""
        name = variable.name
        if self._is_worth_an_alias(variable, footprint):
            self.renamed_builtins.append(variable)
            return False
        own = variable.symbol.scope.module
        implicit = own in self.variables.real and variable.symbol.is_global
        contested = footprint.new | ({variable.home} if variable.symbol.is_global and not implicit else set())
        if any(name in self._taken.get(scope, ()) for scope in contested):
            modules = {symbol.scope.module for symbol in variable.fixed} - {self.entry}
            aliasable = is_always_builtin(name) and name != "super"
            pinned = any(s.scope.module.verbatim or s in self.renaming.pinned for s in variable.fixed)
            if variable.is_free and aliasable and not pinned:
                self.renamed_builtins.append(variable)
                return False
            for symbol in variable.fixed if modules else variable.symbols:
                if (module := symbol.scope.module) is not self.entry:
                    refs = (ref for ref in (*symbol.bindings, *symbol.refs) if ref.scope.module is module)
                    where = next((module.location(ref.node) for ref in refs), None)
                    cause = f"the name `{name}`, which another module needs too"
                    self.clashing[module] = Witness(cause, where)
        self._take(name, footprint)
        return True

    def _is_worth_an_alias(self, variable: Variable, footprint: Footprint) -> bool:
        """`r=range` pays from the third use on."""
        shaken, name = self.shaken, variable.name
        if not variable.is_free or name not in ALIASABLE or variable.home is not self.entry.scope:
            return False
        if (
            not self.renaming.shortens
            or not shaken.may(Permission.HOIST)
            or self.entry in shaken.open
            or self.entry.has_unknown_star
        ):
            return False
        plain = all(
            shaken.is_minified(each.scope.module) and each not in self.renaming.pinned
            for each in variable.symbols
        )
        return plain and footprint.uses * (len(name) - 1) > len(name) + 5

    def _take(self, name: str, footprint: Footprint) -> None:
        if footprint.imported or footprint.has_methods:
            (self._imports if footprint.imported else self._receivers).add(name)
        for scope in footprint.scopes:
            self._taken.setdefault(scope, set()).add(name)

    def _choose(self, variable: Variable, footprint: Footprint) -> None:
        taken: list[Container[str]] = [self._taken.setdefault(scope, set()) for scope in footprint.scopes]
        if footprint.imported or footprint.has_methods:
            taken.append(self._receivers if footprint.imported else self._imports)
        if any(isinstance(ref.node, ast.arg) for ref in variable.symbol.bindings):
            taken.append(self.shaken.keywords)  # a keyword that matched no parameter must still match none
        candidates = _readable_names(variable) if footprint.readable else self._short_names(variable.home)
        external = variable.symbol.external
        if (
            external
            and not footprint.readable
            and "." not in (own := _imported_as(variable.symbol, external))
        ):
            # `import sys as a` pays only with enough uses.
            cheaper = (footprint.uses - len(variable.symbols)) * (len(own) - 1) <= len(" as a")
            candidates = chain([own] if cheaper and not own.startswith("__") else [], candidates)
        variable.name = next(name for name in candidates if not any(name in each for each in taken))
        self._take(variable.name, footprint)

    def _short_names(self, home: Scope) -> Iterator[str]:
        """Names that `home` does not have yet. The few that were passed over come first."""
        spare, fresh = self._supplies.setdefault(home, ([], short_names()))
        spare[:] = [name for name in spare if name not in self._taken[home]]
        yield from spare
        for name in fresh:
            spare.append(name)
            yield name

    def _footprint(self, variable: Variable) -> Footprint:
        footprint = Footprint(variable.home)
        footprint.readable = self.renaming.is_readable(variable.symbol)
        for symbol in variable.symbols:
            moved = not symbol.is_global and symbol.scope is not variable.home
            for ref in symbol.refs:
                if self.shaken.is_live(ref):
                    self._add(footprint, variable, ref, moved or isinstance(ref.node, ast.Attribute))
            for ref in symbol.importers:
                if ref.unit in self.shaken.units and ref.symbol not in self.variables.copies:
                    self._add(footprint, variable, ref, True)
        # Python 3.12 runs a comprehension in the frame around it, and has mixed up equal names there.
        scope = variable.home
        while scope.kind is ScopeKind.COMPREHENSION and scope.parent and scope.parent.parent:
            scope = scope.parent
            footprint.scopes.add(scope)
        return footprint

    def _add(self, footprint: Footprint, variable: Variable, ref: Ref, new: bool) -> None:
        footprint.uses += 1
        module, real = ref.scope.module, self.variables.real
        footprint.readable |= module.verbatim
        holder = module.parents.get(ref.node)
        footprint.has_methods |= isinstance(holder, ast.Attribute) and call_of(module, holder) is not None
        by_import = ref.site and (not ref.origin or ref.origin.scope.module in real)
        footprint.imported |= bool(by_import) and ref.scope.parent is None and module not in real
        if new and (module in real or variable.symbol.scope.module in real):
            return  # an attribute of a module object
        sees_class = True
        for scope in ref.scope.chain():
            if scope is variable.home or scope.parent is None:
                return
            if sees_class or scope.kind is not ScopeKind.CLASS:
                footprint.scopes.add(scope)
                if new:
                    footprint.new.add(scope)
            sees_class = sees_class and scope.kind is ScopeKind.TYPE_PARAMETERS


def _imported_as(symbol: Symbol, external: str) -> str:
    site = symbol.bindings[0].site
    return external if site and isinstance(site.node, ast.Import) else external.rpartition(".")[2]


def _readable_names(variable: Variable) -> Iterator[str]:
    symbol = variable.symbol
    owner = "builtin" if variable.is_free else symbol.scope.module.name.rpartition(".")[2].strip("_")
    name = symbol.name
    candidates = chain([name, f"{name}_{owner}"], (f"{name}_{number}" for number in count(2)))
    # Two leading underscores would be mangled wherever a class uses the name.
    return (re.sub("^__+", "_", each) for each in candidates if each.isidentifier())
