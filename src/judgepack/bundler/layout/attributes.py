"""Shorter names for the attributes that only the bundle's own code has, and only ever spells with a dot."""

from __future__ import annotations

import ast
from collections import Counter

from judgepack.bundler.layout.renaming import Renaming
from judgepack.bundler.layout.spelling import short_names
from judgepack.bundler.program.symbols import ScopeKind
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.tables import outside_attributes
from judgepack.permissions import Permission


def shorten_attributes(shaken: Shaken, renaming: Renaming) -> dict[str, str]:
    if not renaming.shortens or not shaken.may(Permission.RENAME_ATTRIBUTES):
        return {}
    uses: Counter[str] = Counter()
    defined = set(shaken.stored)
    kept = {*shaken.mentioned, *outside_attributes(shaken.imported)}
    # A module's variables are attributes too, and a star takes those that were stored on it.
    kept.update(
        name
        for module in (shaken.running if shaken.open else shaken.needs_object)
        for name in module.scope.symbols
    )
    read_in_classes = set()
    for unit in shaken.units:
        names = [
            scope.mangled(node.attr)
            for node, scope in unit.nodes
            if isinstance(node, ast.Attribute) and node not in unit.module.ref_of
        ]
        for ref in unit.refs:
            if ref.symbol.scope.kind is ScopeKind.CLASS:
                names.append(ref.name)
                defined.add(ref.name)
                if ref.site or ref.symbol in renaming.pinned or renaming.shows_its_name(ref.symbol):
                    kept.add(ref.name)
            elif ref.scope.kind in (ScopeKind.CLASS, ScopeKind.TYPE_PARAMETERS):
                read_in_classes.add(ref.name)
        uses.update(names)
        if not shaken.is_minified(unit.module):
            kept.update(names)
    private = sorted(
        (name for name in defined - kept if "__" not in name), key=lambda name: (-uses[name], name)
    )
    taken = (uses.keys() - private) | kept | read_in_classes
    return dict(zip(private, (name for name in short_names() if name not in taken), strict=False))
