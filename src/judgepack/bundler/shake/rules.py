"""Keeps what no name leads to, but what the live code may still reach, by all that it has been seen to do."""

from __future__ import annotations

import ast

from judgepack.bundler.link.references import original
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Module, Role, ScopeKind, Unit, UnitKind
from judgepack.bundler.shake.classes import Family
from judgepack.bundler.shake.effects import has_effects
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.stdlib.tables import PRELOADED, object_attributes, standard_modules
from judgepack.bundler.syntax import nodes


class Rules:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self._contained: dict[Family, bool] = {}

    def apply(self) -> list[Unit]:
        """Returns the annotations that turn out to be read."""
        reach, read = self.reach, []
        self._contained.clear()
        self.sight.docstrings |= bool(self.sight.documented) and "__doc__" in self.sight.stored
        if any(map(reach.is_open, self.sight.trusted)):
            self.sight.lookups.add((None, ""))
        units, reach.undecided = reach.undecided, []
        for unit in units:
            if unit.kind is UnitKind.ANNOTATION:
                if self._is_read(unit):
                    read.append(unit)
                    continue
                if not unit.module.minified or has_effects(unit.node):  # type: ignore[arg-type]
                    reach.keep(unit, unit.parent or "")
                reach.undecided.append(unit)
            elif unit not in reach.units:
                if reason := self._reason(unit):
                    reach.keep(unit, reason)
                else:
                    reach.undecided.append(unit)
        for module in list(reach.running):
            if self._is_seen_from_outside(module):
                reach.open_module(module)
            for name in self.sight.spelled_globals.intersection(module.scope.symbols):
                reach.keep_symbol(module.scope.symbols[name])
                self.sight.pinned.add(module.scope.symbols[name])
                reach.escapes.unlisted.add(module.scope.symbols[name])
        return read

    def _is_seen_from_outside(self, module: Module) -> bool:
        sight, reach = self.sight, self.reach
        named = module.name in sight.dotted and not sight.libraries.isdisjoint(knowledge.NAME_RESOLVERS)
        if named or sight.pickles == {"load"}:
            return True  # by `mock.patch("lib.ask")`, or by a pickle made elsewhere
        if module.name in standard_modules(reach.program.job.runtime) and sight.libraries - PRELOADED:
            return True  # a standard module that imports this name gets it too
        # Only top-level code that does something can be on the stack.
        live = (unit for unit in module.units if unit in reach.units and unit.kind is UnitKind.STATEMENT)
        return sight.frames and not all(reach.effects.is_quiet(unit) for unit in live)

    def _reason(self, unit: Unit) -> str:
        if unit.kind is UnitKind.MEMBER:
            return self._member_reason(unit)
        if unit.kind is UnitKind.DOCSTRING:
            return "docstrings are read" if not unit.module.minified or self._is_doc_read(unit) else ""
        sight = self.sight
        reads_docstrings = sight.docstrings or sight.documented or sight.evaluates_anything
        if reads_docstrings and not isinstance(unit.node, nodes.Definition) and _mentions_docstring(unit):
            return "docstrings are read"
        if sight.subclasses and any(getattr(node, "bases", None) for node, _ in unit.notable):
            return "`__subclasses__` finds it" if not isinstance(unit.node, nodes.Function) else ""
        return ""

    def _member_reason(self, unit: Unit) -> str:
        sight, family = self.sight, self.reach.classes.family_of[unit.scope.node]
        if family.exposed:
            return "a base class, decorator or metaclass may use it"
        names = [ref.name for ref in unit.refs if ref.role is Role.STORE and ref.scope is unit.scope]
        inherited = (object_attributes(each) or () for each in (*family.extends, "builtins"))
        if family.extends and any(name in each for each in inherited for name in names):
            return "it overrides a method of a base class"
        decorators = getattr(unit.node, "decorator_list", ())
        if any((qualified(unit.module, each) or "").startswith("abc.") for each in decorators):
            return "it is abstract"
        receivers = {
            receiver for receiver, prefix in sight.lookups if any(n.startswith(prefix) for n in names)
        }
        if family in receivers:
            return "its class is searched for a computed name"
        if None in receivers or sight.evaluates_anything:
            reason = "a computed name or evaluated code may reach it"
        elif sight.opaque:
            reason = "a module outside the bundle may call it"
        elif knowledge.PROTOCOL_METHODS.intersection(names):
            reason = "the standard library calls methods of this name"
        else:
            return ""
        if family not in self._contained:
            self._contained[family] = self.reach.escapes.is_contained(family)
        return "" if self._contained[family] else reason

    def _is_doc_read(self, unit: Unit) -> bool:
        module, owner = unit.module, unit.scope.node
        if not isinstance(owner, ast.Module | nodes.Definition) or nodes.docstring_of(owner) is not unit.node:
            return False
        own = module.scope.symbols.get("__doc__")
        by_name = own in self.reach.symbols
        if isinstance(owner, ast.Module):
            return by_name or (self.reach.is_open(module) and (self.sight.docstrings or self.sight.runs_code))
        if owner in self.sight.documented:
            return True
        if isinstance(owner, ast.ClassDef):
            in_body = own is not None and any(ref.scope is unit.scope for ref in own.refs)
            return self.sight.docstrings or in_body
        return self.sight.docstrings and self.reach.escapes.function_escapes(module, owner)

    def _is_read(self, unit: Unit) -> bool:
        module, sight = unit.module, self.sight
        owner = module.parents[unit.node]
        if not isinstance(owner, ast.AnnAssign):
            function = module.parents[owner] if isinstance(owner, ast.arg) else owner
            decorators = (qualified(module, each) for each in getattr(function, "decorator_list", ()))
            if sight.opaque and any(name not in knowledge.TRANSPARENT_DECORATORS for name in decorators):
                return True
            return sight.annotations and self.reach.escapes.function_escapes(module, function)
        by_name = module.scope.symbols.get("__annotations__") in self.reach.symbols
        if unit.scope.kind is ScopeKind.MODULE:
            return by_name or (sight.annotations and self.reach.is_open(module))
        if unit.scope.kind is not ScopeKind.CLASS:
            return False
        family = self.reach.classes.family_of[unit.scope.node]
        if sight.annotations or family.exposed or by_name or (sight.opaque and family.record):
            return True
        symbol = module.ref_of[unit.scope.node].symbol
        if sight.opaque and self.reach.escapes.class_may_be_shown(symbol):
            return True  # as in `jitclass(Point)`
        return family.record and (sight.docstrings or self._marks_a_field(unit))

    def _marks_a_field(self, unit: Unit) -> bool:
        """`ClassVar[int]` and its like, also behind an alias."""
        pending = [(unit.module, unit.node)]
        seen = set()
        while pending:
            module, root = pending.pop()
            for node in ast.walk(root):
                if qualified(module, node) in knowledge.FIELD_MARKERS:
                    return True
                if any(
                    name.rpartition(".")[2] in (nodes.string_of(node) or "")
                    for name in knowledge.FIELD_MARKERS
                ):
                    return True
                symbol = original(module.symbol_of(node))
                for binding in symbol.bindings if symbol and symbol not in seen else ():
                    seen.add(symbol)
                    pending += [(binding.scope.module, binding.value)] if binding.value else []
        return False


def _mentions_docstring(unit: Unit) -> bool:
    return any(getattr(node, "attr", "") == "__doc__" for node, _ in unit.notable)
