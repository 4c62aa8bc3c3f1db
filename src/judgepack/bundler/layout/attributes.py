"""Shorter names for attributes that only the bundle's own code can know."""

from __future__ import annotations

import ast
from collections import Counter

from judgepack.bundler.layout.spelling import short_names
from judgepack.bundler.layout.visibility import Visibility
from judgepack.bundler.program.symbols import ScopeKind, Symbol
from judgepack.bundler.shake.classes import Family
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib.knowledge import PROTOCOL_METHODS
from judgepack.bundler.syntax.nodes import Function, is_dunder


def shorten_attributes(reach: Reach, visibility: Visibility) -> dict[str, str]:
    sight = reach.sight
    if sight.evaluates_anything or sight.shows_error("AttributeError") or sight.local_names:
        return {}
    members: dict[str, list[Symbol]] = {}
    uses: Counter[str] = Counter({name: len(sites) for name, sites in sight.attributes.items()})
    in_class_bodies = set()
    for unit in reach.units:
        for ref in unit.refs:
            if ref.symbol.scope.kind is ScopeKind.CLASS:
                members.setdefault(ref.name, []).append(ref.symbol)
                uses[ref.name] += 1
            elif ref.scope.kind in (ScopeKind.CLASS, ScopeKind.TYPE_PARAMETERS):
                in_class_bodies.add(ref.name)
    check = Check(reach, visibility, members)
    names = [name for name in sorted(uses, key=lambda each: (-uses[each], each)) if check.is_private(name)]
    taken = (set(uses) - set(names)) | check.reserved | sight.foreign | in_class_bodies
    fresh = (name for name in short_names() if name not in taken)
    return dict(zip(names, fresh, strict=False))


class Check:
    def __init__(self, reach: Reach, visibility: Visibility, members: dict[str, list[Symbol]]) -> None:
        self.classes = reach.classes
        self.sight = sight = reach.sight
        self.visibility = visibility
        self.members = members
        self.reserved = sight.spelled | {name for scope in sight.open_scopes for name in scope.symbols}
        self.inspected = sight.listed | {family for family, _ in sight.lookups}
        families = {self.classes.family_of[each[0].scope.node] for each in members.values()}
        exposed = any(family.exposed for family in families)
        writable = any(scope.kind in (ScopeKind.MODULE, ScopeKind.CLASS) for scope in sight.open_scopes)
        self.any_name_is_foreign = sight.foreign_unknown or bool(self.inspected) or exposed or writable

    def is_private(self, name: str) -> bool:
        sight = self.sight
        sites, symbols = sight.attributes.get(name, []), self.members.get(name, [])
        if is_dunder(name) or name in self.reserved or not (symbols or name in sight.stored):
            return False
        scopes = [each.scope for each in sites] + [each.scope for each in symbols]
        if not all(scope.module.minified for scope in scopes) or not all(map(self._may_rename, symbols)):
            return False
        families = {site.receiver for site in sites} | {self.classes.family_of[s.scope.node] for s in symbols}
        watched = sight.opaque or None in self.inspected or name in PROTOCOL_METHODS
        if None in families and (watched or self.any_name_is_foreign or name in sight.foreign):
            return False
        return all(self._keeps_secret(family, name, watched) for family in families if family)

    def _keeps_secret(self, family: Family, name: str, watched: bool) -> bool:
        if family.exposed or family in self.inspected or (not family.plain and name in self.sight.foreign):
            return False
        return not watched or self.visibility.is_contained(family)

    def _may_rename(self, symbol: Symbol) -> bool:
        if symbol in self.sight.pinned or symbol in self.visibility.named:
            return False
        module = symbol.scope.module
        if any(isinstance(module.parents.get(ref.node), ast.AnnAssign) for ref in symbol.refs):
            family = self.classes.family_of[symbol.scope.node]
            if family.record or self.sight.annotations:
                return False
        plain = all(isinstance(ref.node, Function) and not ref.node.decorator_list for ref in symbol.bindings)
        return plain or "__set_name__" not in self.members
