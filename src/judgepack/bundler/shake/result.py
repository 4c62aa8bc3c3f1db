"""What shaking returns."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from judgepack.bundler.program.links import is_overwritten
from judgepack.bundler.program.symbols import Import, Module, Ref, Symbol, Unit
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake.table import KERNEL_SPARES
from judgepack.errors import Location
from judgepack.permissions import Permission

Reason = Unit | str  # the live unit that needs it, or in words why it is a root


class Witness(NamedTuple):
    """The first construct that withheld a permission, or that needs a real module."""

    key: str  # as the table spells it, or in words
    where: Location | None  # None if the user asked for it


def is_granted(permission: Permission, withheld: Mapping[Permission, Witness], is_hidden: bool) -> bool:
    is_spare = is_hidden and permission in KERNEL_SPARES and Permission.REPRINT not in withheld
    return is_spare or permission not in withheld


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
    hidden: frozenset[Module]  # the private parts of contestkit's Kernel
    keywords: frozenset[str]  # of calls, and the fields of records
    mentioned: frozenset[str]  # those, and the names that stand in strings or patterns
    imported: frozenset[str]  # the modules from outside
    stored: frozenset[str]  # attribute names that are assigned to, on any object
    computing: tuple[Unit, ...]  # the first statement with an effect of each module that nothing uses

    def may(self, permission: Permission, module: Module | None = None) -> bool:
        return is_granted(permission, self.withheld, module in self.hidden)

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

    def awaiting_kernel(self) -> list[Import]:
        """The imports of the Kernel's compiler that live code names, if it was left out."""
        sites = (site for module in self.running for site in module.imports if site.awaits_kernel)
        return [site for site in sites if site.unit in self.units and site.unit not in self.in_doubt]

    def is_minified(self, module: Module) -> bool:
        return self.program.job.minify != "none" and not module.verbatim and self.may(Permission.REPRINT)
