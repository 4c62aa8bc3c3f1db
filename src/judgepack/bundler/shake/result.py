"""What shaking returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from judgepack.bundler.program.links import is_overwritten
from judgepack.bundler.program.symbols import Import, Module, Ref, Symbol, Unit
from judgepack.bundler.program.whole import Program
from judgepack.errors import Location
from judgepack.permissions import Permission

Reason = Unit | str  # the live unit that needs it, or in words why it is a root


class Witness(NamedTuple):
    """The first construct that withheld a permission, or that needs a real module."""

    key: str  # as the table spells it, or in words
    where: Location | None  # None if the user asked for it


class Shaken(NamedTuple):
    program: Program
    units: Mapping[Unit, Reason]  # the live ones
    in_doubt: frozenset[Unit]  # of those, the ones that nothing names, and a withheld permission keeps
    read_annotations: frozenset[Unit]  # those that are there for more than the text
    symbols: frozenset[Symbol]
    running: tuple[Module, ...]  # the modules that may be imported
    open: frozenset[Module]  # their variables are reached by name at run time, so all of them stay
    read_by_name: frozenset[Module]  # of those, the ones that some line is known to read so
    needs_object: Mapping[Module, Witness]  # the program handles these as objects, first there
    withheld: Mapping[Permission, Witness]
    keywords: frozenset[str]  # of calls, and the fields of records
    mentioned: frozenset[str]  # those, and the names that stand in strings or patterns
    imported: frozenset[str]  # the modules from outside
    stored: frozenset[str]  # attribute names that are assigned to, on any object
    computing: tuple[Unit, ...]  # the first statement with an effect of each module that nothing uses

    def may(self, permission: Permission) -> bool:
        return permission not in self.withheld

    def is_live(self, ref: Ref) -> bool:
        """Whether the mention is in the bundle as code that can be edited."""
        return ref.unit in self.units and not ref.quoted

    def needs_binding(self, ref: Ref) -> bool:
        """For a name that an import binds."""
        return ref.symbol in self.symbols and (ref.scope.module in self.open or not is_overwritten(ref))

    def live_imports(self, module: Module) -> list[Import]:
        """A top-level import runs its modules even if nothing needs the name that it binds."""
        sites = [site for site in module.imports if site.certain or site.unit in self.units]
        return sorted(sites, key=lambda site: module.times[site.unit.top])

    def uses(self, dotted: str) -> bool:
        """Whether live code names the definition `module.name`. One that stays only in case is not used."""
        path, _, name = dotted.rpartition(".")
        module = self.program.modules.get(path)
        symbol = module and module.scope.symbols.get(name)
        units = [ref.unit for ref in symbol.bindings] if symbol else []
        return any(unit in self.units and unit not in self.in_doubt for unit in units)

    def is_minified(self, module: Module) -> bool:
        return self.program.job.minify != "none" and not module.verbatim and self.may(Permission.REPRINT)
