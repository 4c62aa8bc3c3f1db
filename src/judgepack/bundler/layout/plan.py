"""What layout returns: where each module goes, and every name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from judgepack.bundler.program.symbols import Import, Module, ScopeKind, Symbol
from judgepack.bundler.shake.result import Shaken, Witness

# In a hoisted module these become literals.
LITERAL_ATTRIBUTES = ("__name__", "__package__", "__file__")


class Places(NamedTuple):
    present: frozenset[Module]  # the modules that leave anything in the bundle
    real: frozenset[Module]  # of those, the ones that keep a namespace of their own
    hoisted_at: Mapping[Import, tuple[Module, ...]]  # the others, by the import that first runs them
    cause: Witness | None  # the first reason for a real one

    def loads(self, site: Import) -> list[Module]:
        """The modules that the import may be the first to run."""
        around = set(site.module.lineage())
        return [module for module in site.loads if module in self.present and module not in around]

    def is_virtual(self, symbol: Symbol) -> bool:
        """Whether it names a hoisted module, for which there is no object."""
        return symbol.module is not None and symbol.module not in self.real

    def literal(self, symbol: Symbol) -> str | None:
        """The text that replaces a hoisted module's `__name__` and its like."""
        module = symbol.scope.module
        if (
            symbol.name not in LITERAL_ATTRIBUTES
            or symbol.bindings
            or module in self.real
            or module.name == "__main__"
        ):
            return None
        return {"__name__": module.name, "__package__": module.package, "__file__": module.label}[symbol.name]


class Plan(NamedTuple):
    shaken: Shaken
    places: Places
    names: Mapping[Symbol, str]
    shared: Mapping[Symbol, Symbol]  # for symbols that are one variable: the one that defines it
    copies: frozenset[Symbol]  # imported symbols that became their origin, and so need no import
    attributes: Mapping[str, str]
    builtin_aliases: tuple[Symbol, ...]  # builtins that go by another name

    def name_of(self, symbol: Symbol) -> str:
        if symbol.scope.kind is ScopeKind.CLASS:
            return self.attributes.get(symbol.name, symbol.name)
        return self.names.get(symbol, symbol.name)
