"""Runs placement and naming until they agree."""

from __future__ import annotations

from types import MappingProxyType

from judgepack.bundler.layout.attributes import shorten_attributes
from judgepack.bundler.layout.placement import place
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.layout.renaming import Renaming
from judgepack.bundler.layout.spelling import Speller
from judgepack.bundler.layout.variables import Variables
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.shake.result import Shaken, Witness


def lay_out(shaken: Shaken) -> Plan:
    renaming = Renaming(shaken)
    attributes = shorten_attributes(shaken, renaming)
    clashing: dict[Module, Witness] = {}
    while True:
        places = place(shaken, clashing)
        variables = Variables(shaken, places, renaming)
        speller = Speller(variables, attributes)
        if not speller.clashing:
            break
        assert speller.clashing.keys() - places.real, "a real module shares no name with another"
        clashing |= speller.clashing
    every = variables.of.items()
    return Plan(
        shaken,
        places,
        names=MappingProxyType({symbol: each.name for symbol, each in every}),
        shared=MappingProxyType({symbol: each.symbol for symbol, each in every if len(each.symbols) > 1}),
        copies=frozenset(variables.copies),
        attributes=MappingProxyType(attributes),
        builtin_aliases=tuple(each.symbol for each in speller.renamed_builtins),
    )
