"""Runs placement and naming until they agree."""

from __future__ import annotations

from typing import NamedTuple

from judgepack.bundler.layout.attributes import shorten_attributes
from judgepack.bundler.layout.fixed import Fixed
from judgepack.bundler.layout.placement import Placement
from judgepack.bundler.layout.spelling import Speller
from judgepack.bundler.layout.variables import Variable, Variables
from judgepack.bundler.layout.visibility import Visibility
from judgepack.bundler.program.symbols import ScopeKind, Symbol
from judgepack.bundler.shake.reach import Reach


class Plan(NamedTuple):
    reach: Reach
    visibility: Visibility
    placement: Placement
    variables: Variables
    attributes: dict[str, str]
    renamed_builtins: list[Variable]

    def name_of(self, symbol: Symbol) -> str:
        if symbol.scope.kind is ScopeKind.CLASS:
            return self.attributes.get(symbol.name, symbol.name)
        variable = self.variables.of.get(symbol)
        return variable.name if variable else symbol.name


def lay_out(reach: Reach) -> Plan:
    visibility = Visibility(reach)
    attributes = shorten_attributes(reach, visibility)
    fixed = Fixed(reach, visibility)
    forced = set(visibility.located)
    while True:
        placement = Placement(reach, forced)
        variables = Variables(reach, placement, fixed)
        speller = Speller(reach, variables, attributes)
        if not speller.losers:
            return Plan(reach, visibility, placement, variables, attributes, speller.renamed_builtins)
        assert speller.losers - placement.real, "a real module shares no name with another"
        forced |= speller.losers
