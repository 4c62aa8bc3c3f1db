"""Whether a function, class or instance gets anywhere that the bundler does not follow."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Module, Ref, Role, Scope, ScopeKind, Symbol, Unit, UnitKind
from judgepack.bundler.shake.classes import Classes, Family
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.syntax.nodes import Function, first_parameter, is_dunder

TESTED_IN = (ast.If, ast.While, ast.Assert, ast.Expr)


class Escapes:
    """The sets that it is given grow while shaking runs, so nothing is remembered."""

    def __init__(self, classes: Classes, open_scopes: set[Scope], read_annotations: set[Unit]) -> None:
        self.classes = classes
        self.open_scopes = open_scopes
        self.read_annotations = read_annotations
        self.leaks = False  # the program gets at objects from the inside, as with `method.__self__`
        self.unlisted: set[Symbol] = set()  # globals that are also read in ways that leave no Ref

    def loads(self, symbol: Symbol) -> Iterator[Ref | None]:
        """Every read of the value, through any import of it. None stands for reads that cannot be listed."""
        seen, pending = {symbol}, [symbol]
        while pending:
            symbol = pending.pop()
            if (
                symbol.scope in self.open_scopes
                or symbol in self.unlisted
                or symbol.scope.kind is ScopeKind.CLASS
            ):
                yield None
            for ref in symbol.refs:
                if ref.role is Role.LOAD and (ref.unit.kind is not UnitKind.ANNOTATION or self._is_read(ref)):
                    yield ref
            copies = {ref.symbol for ref in symbol.importers} - seen
            seen |= copies
            pending += copies

    def _is_read(self, ref: Ref) -> bool:
        return ref.unit in self.read_annotations

    def function_escapes(self, module: Module, node: ast.AST) -> bool:
        """Whether anything happens to a function but being called by name."""
        symbol = module.symbol_of(node)
        if symbol is None or getattr(node, "decorator_list", None):
            return True
        return any(ref is None or not call_of(ref.scope.module, ref.node) for ref in self.loads(symbol))

    def class_may_be_shown(self, symbol: Symbol, seen: frozenset[Symbol] = frozenset()) -> bool:
        """Whether the class in a variable may reach `repr`."""
        for ref in self.loads(symbol):
            if ref is None and symbol.scope.kind is ScopeKind.CLASS and symbol.scope not in self.open_scopes:
                continue  # reached as an attribute, which the caller looks at
            if ref is None or self.may_be_shown(ref.scope.module, ref.node, seen | {symbol}):
                return True
        return False

    def may_be_shown(self, module: Module, node: ast.AST, seen: frozenset[Symbol] = frozenset()) -> bool:
        """Whether the class that `node` evaluates to may reach `repr`."""
        parent = module.parents[node]
        if isinstance(parent, (ast.Tuple, ast.Subscript, ast.BinOp, ast.IfExp)):
            if isinstance(parent, ast.Subscript) and parent.slice is node:
                generic = (qualified(module, parent.value) or "").startswith(("typing.", "builtins."))
                return not generic or self.may_be_shown(module, parent, seen)
            return self.may_be_shown(module, parent, seen)
        if isinstance(parent, ast.Call) and parent.func is not node:
            function = qualified(module, parent.func) or ""
            position = next(index for index, each in enumerate(parent.args) if each is node)
            allocates = getattr(parent.func, "attr", "") == "__new__"
            return not allocates and position not in knowledge.DISCREET_ARGUMENTS.get(function, ())
        if isinstance(parent, ast.keyword):
            return parent.arg not in ("key", "bound", "default_factory")
        if isinstance(parent, (ast.Assign, ast.AnnAssign)) and parent.value is node:
            targets = parent.targets if isinstance(parent, ast.Assign) else [parent.target]
            symbols = [module.symbol_of(target) for target in targets]
            if any(each is None or each.scope.kind is ScopeKind.CLASS for each in symbols):
                return True
            return any(each and each not in seen and self.class_may_be_shown(each, seen) for each in symbols)
        harmless = (ast.Call, ast.Attribute, ast.Compare, ast.ClassDef, ast.ExceptHandler, ast.Raise)
        return not isinstance(parent, (*harmless, ast.MatchClass))

    def is_contained(self, family: Family) -> bool:
        """Whether the classes and their instances are only ever used as `x.name`, `x[i]` and the like."""
        if not family.plain or family.hooked or self.leaks:
            return False
        for scope in family.scopes:
            symbol = scope.module.symbol_of(scope.node)
            if symbol is None or not self._stays(symbol, set()):
                return False
            for member in scope.symbols.values():
                if not all(self._method_keeps_self(ref) for ref in member.bindings):
                    return False
        return True

    def _method_keeps_self(self, binding: Ref) -> bool:
        module, method = binding.scope.module, binding.node
        if not isinstance(method, Function):
            # Anything callable that is stored in a class may become a method.
            return isinstance(binding.value, (ast.Constant, ast.Tuple, ast.List, ast.BinOp, ast.UnaryOp))
        for decorator in method.decorator_list:
            name = qualified(module, decorator)
            if name == "builtins.staticmethod":
                return True
            if name not in knowledge.TRANSPARENT_DECORATORS and getattr(decorator, "attr", "") != "setter":
                return False
        first = first_parameter(method)
        return first is not None and self._stays(module.ref_of[first].symbol, set())

    def _stays(self, symbol: Symbol, seen: set[Symbol]) -> bool:
        if symbol in seen:
            return True
        seen.add(symbol)
        return all(ref and self._value_stays(ref.scope.module, ref.node, seen) for ref in self.loads(symbol))

    def _value_stays(self, module: Module, node: ast.AST, seen: set[Symbol]) -> bool:
        parent = module.parents[node]
        if isinstance(parent, ast.Attribute):
            return not is_dunder(parent.attr) or parent.attr == "__init__"
        if isinstance(parent, ast.Call):
            if parent.func is node:
                return self._value_stays(module, parent, seen)
            return qualified(module, parent.func) in ("builtins.len", "builtins.isinstance")
        if isinstance(parent, ast.Subscript):
            return parent.value is node and (
                call_of(module, parent) is None or self._value_stays(module, parent, seen)
            )
        if isinstance(parent, (ast.Assign, ast.AnnAssign)):
            targets = parent.targets if isinstance(parent, ast.Assign) else [parent.target]
            symbols = [module.symbol_of(target) for target in targets]
            return all(symbol and self._stays(symbol, seen) for symbol in symbols)
        if isinstance(parent, ast.ClassDef):
            return node in parent.bases
        return isinstance(parent, TESTED_IN)
