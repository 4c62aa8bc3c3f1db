"""What `from module import *` binds."""

from __future__ import annotations

import ast
from bisect import insort
from collections.abc import Callable
from typing import Any

from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.symbols import NEVER, Import, Module, Ref, Role, Symbol


class Exports(Evaluator):
    """Acts out the statements that build a module's `__all__`."""

    reads_lists = False

    def __init__(self, module: Module, module_at: Callable[[Module, ast.expr], Module | None]) -> None:
        super().__init__(module)
        self.module_at = module_at
        self.followed: set[ast.stmt] = set()

    def member(self, node: ast.Attribute) -> Any:
        other = self.module_at(self.module, node.value) if node.attr == "__all__" else None
        return super().member(node) if other is None else self._names(other)

    def variable(self, symbol: Symbol) -> Any:
        return self._names(symbol.scope.module) if symbol.name == "__all__" else super().variable(symbol)

    def _names(self, module: Module) -> list[str]:
        if module.exports is None:
            raise Unknown
        return list(module.exports)

    def follow(self, statement: ast.stmt) -> None:
        """To be called for each top-level statement that mentions `__all__`, in order."""
        module = self.module
        try:
            names = self._after(statement)
        except Unknown:
            names = None
        if names is not None and all(isinstance(name, str) for name in names):
            module.exports = names
            self.followed.add(statement)
        else:
            module.exports = None

    def finish(self) -> None:
        symbol = self.module.scope.symbols.get("__all__")
        if symbol and all(ref.unit.top in self.followed for ref in symbol.refs):
            self.module.export_steps |= self.followed
        else:
            self.module.exports = None

    def _after(self, statement: ast.stmt) -> list[Any] | None:
        value: ast.expr
        match statement:
            case ast.Assign(targets=[ast.Name(id="__all__")], value=value):
                grows = False
            case ast.AnnAssign(target=ast.Name(id="__all__"), value=ast.expr() as value):
                grows = False
            case ast.AugAssign(target=ast.Name(id="__all__"), op=ast.Add(), value=value):
                grows = True
            case ast.Expr(value=ast.Call(ast.Attribute(ast.Name(id="__all__"), "extend"), [value])):
                grows = True
            case ast.Expr(value=ast.Call(ast.Attribute(ast.Name(id="__all__"), "append"), [item])):
                value, grows = ast.List([item], ast.Load()), True
            case _:
                return None
        if not grows and isinstance(value, ast.Attribute):
            return None  # the two modules share one list
        names = self.evaluate(value)
        if not isinstance(names, (list, tuple)):
            return None
        return [*(self._names(self.module) if grows else ()), *names]


def star_names(target: Module, time: int) -> list[str] | None:
    """The names that a star may take from an inlined module at `time`; None if only running can tell.

    Some may be unset, like the variable of a loop. If one of those is needed, the star stays after all.
    """
    symbols = target.scope.symbols
    if "__all__" not in symbols:
        known = not (target.has_unknown_star or target.answers_by_name or target.has_an_unsure_child)
        public = (name for name, each in symbols.items() if not name.startswith("_") and _is_set(each, time))
        return sorted(public, key=lambda name: symbols[name].bound_at) if known else None
    names = target.exports
    if names is None or any(name not in symbols or symbols[name].bound_at >= time for name in names):
        return None
    return list(dict.fromkeys(names))


def _is_set(symbol: Symbol, time: int) -> bool:
    """Whether the symbol may have a value at `time`."""
    if symbol.submodule and symbol.submodule.finished < time:
        return True
    times = symbol.scope.module.times
    own = [ref for ref in symbol.bindings if times.get(ref.unit.top, (NEVER,))[0] < time]
    if own and own[-1].role is Role.DELETE and isinstance(own[-1].unit.top, ast.Delete):
        return any(not ref.scope.eager for ref in own)
    return bool(own)


def bind_star(site: Import, name: str, origin: Symbol | None) -> Symbol:
    ref = Ref(name, site.alias or site.node, Role.STORE, site.scope, site.unit)
    ref.site, ref.origin = site, origin
    if not site.conditional and (origin is None or origin.bound_at < site.time):
        ref.holds_until = NEVER
    symbol = site.scope.symbol(name)
    ref.symbol = symbol
    for refs in (symbol.refs, symbol.bindings):  # in the order of evaluation
        insort(refs, ref, key=lambda each: (each.unit.top.lineno, each.unit.top.col_offset))
    site.bindings.append(ref)
    if origin:
        origin.importers.append(ref)
    return symbol
