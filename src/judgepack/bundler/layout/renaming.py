"""What the mode and the permissions allow to be done to each name."""

from __future__ import annotations

import ast
import re

from judgepack.bundler.program.meaning import call_of
from judgepack.bundler.program.symbols import Module, Role, ScopeKind, Symbol
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.tables import PROTOCOL_METHODS, builtin_names, outside_keywords
from judgepack.bundler.syntax.nodes import Definition, Function, is_dunder, statements
from judgepack.permissions import Permission

PRIVATE_NAME = re.compile(r"\b__\w*(?<!__)\b")

# These make an object that has the name of the function around them.
_NAMED_AFTER_IT = (Definition, ast.Lambda, ast.GeneratorExp, ast.Yield, ast.YieldFrom)


class Renaming:
    def __init__(self, shaken: Shaken) -> None:
        self.shaken = shaken
        job = shaken.program.job
        self.shortens = job.minify == "all" or job.short_names
        # `x = x` in a class body reads the global only while both have one name.
        refs = [ref for unit in shaken.units for ref in unit.refs if ref.fallback]
        self.pinned = {symbol for ref in refs for symbol in (ref.symbol, ref.fallback)}
        self.pinned.update(ref.symbol for unit in shaken.read_annotations for ref in unit.refs if ref.quoted)

    def is_readable(self, symbol: Symbol) -> bool:
        """Whether it keeps its name unless another variable needs that, and then gets one like it."""
        return not self.shaken.is_minified(symbol.scope.module) or (symbol.is_global and not self.shortens)

    def is_fixed(self, symbol: Symbol, real: frozenset[Module]) -> bool:
        """Whether it must keep its name."""
        shaken, module = self.shaken, symbol.scope.module
        if module.verbatim or symbol in self.pinned or not symbol.bindings or is_dunder(symbol.name):
            return True
        if not shaken.may(Permission.RENAME_LOCALS) or self.shows_its_name(symbol):
            return True
        if symbol.is_global:
            if module in real or module in shaken.open or module.has_unknown_star:
                return True
            return symbol.name in builtin_names() and not symbol.is_bound_first()  # until then, the builtin
        if not shaken.is_minified(module) or symbol.scope.kind is ScopeKind.TYPE_PARAMETERS:
            return True
        if isinstance(symbol.bindings[0].node, ast.arg):
            return not self._may_rename_parameter(symbol)
        return not self.shortens and any(isinstance(ref.node, Definition) for ref in symbol.bindings)

    def shows_its_name(self, symbol: Symbol) -> bool:
        """Whether a `def` or `class` binds it whose name may be seen, or is part of a private name."""
        module = symbol.scope.module
        for node in (ref.node for ref in symbol.bindings if isinstance(ref.node, Definition)):
            if isinstance(node, ast.ClassDef) and PRIVATE_NAME.search(module.source.segment(node)):
                return True
            is_seen = isinstance(node, Function) and not self.shaken.may(Permission.RENAME_FUNCTIONS)
            if is_seen and (self._is_exposed(symbol) or not _is_only_called(symbol, node)):
                return True
            # The qualified name of a class has those of the functions around it.
            classes = (each for each in statements([node]) if isinstance(each, ast.ClassDef))
            if not self.shaken.may(Permission.RENAME_CLASSES) and any(classes):
                return True
        return False

    def _is_exposed(self, symbol: Symbol) -> bool:
        """Whether it may be read through a module object."""
        return any(each.scope.module in self.shaken.needs_object for each in symbol.with_copies())

    def _may_rename_parameter(self, symbol: Symbol) -> bool:
        function = symbol.scope.node
        named = symbol.name in self.shaken.keywords or "__" in symbol.name
        if isinstance(function, Function) and function.name in PROTOCOL_METHODS:
            named |= symbol.name in outside_keywords()
        return self.shortens and self.shaken.may(Permission.RENAME_PARAMETERS) and not named


def _is_only_called(symbol: Symbol, node: ast.AST) -> bool:
    """Then nothing gets the function itself, to ask for its name."""
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        return False
    copies = symbol.with_copies()
    reads = (ref for each in copies for ref in each.refs if ref.role is Role.LOAD)
    return (
        not any(each.scope.kind is ScopeKind.CLASS or each.is_a_fallback for each in copies)
        and all(call_of(ref.scope.module, ref.node) for ref in reads)
        and not any(isinstance(each, _NAMED_AFTER_IT) for each in ast.walk(node) if each is not node)
    )
