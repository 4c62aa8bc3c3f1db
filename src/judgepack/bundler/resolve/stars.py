"""What `from module import *` binds."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import Any

from judgepack.bundler.bind.lookup import attach
from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.symbols import NEVER, Import, Module, Ref, Role, Symbol


class Exports(Evaluator):
    """Acts out the statements that build a module's `__all__`."""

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
        target: ast.expr | None = None
        value: ast.expr | None = None
        grows = True
        if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
            target, value, grows = statement.targets[0], statement.value, False
        elif isinstance(statement, (ast.AnnAssign, ast.AugAssign)):
            target, value, grows = statement.target, statement.value, isinstance(statement, ast.AugAssign)
            if isinstance(statement, ast.AugAssign) and not isinstance(statement.op, ast.Add):
                return None
        elif isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call) and call.args:
            target, method = getattr(call.func, "value", None), getattr(call.func, "attr", "")
            value = {"extend": call.args[0], "append": ast.List(call.args, ast.Load())}.get(method)
        if getattr(target, "id", "") != "__all__" or value is None:
            return None
        names = self.evaluate(value)
        if not isinstance(names, (list, tuple)):
            return None
        return [*(self._names(self.module) if grows else ()), *names]


def star_names(target: Module, time: int, assigned_to: bool) -> list[str] | None:
    """The names that a star takes from an inlined module at `time`; None if only running can tell."""
    symbols = target.scope.symbols
    if "__all__" in symbols:
        names = target.exports
    elif target.wild or assigned_to or _writes_own_namespace(target):
        return None
    elif any(
        each.submodule and each.submodule.condition not in (None, target.condition)
        for each in symbols.values()
    ):
        return None  # that submodule is an attribute only if it has been imported
    else:
        names = [
            name for name, symbol in symbols.items() if not name.startswith("_") and _is_set(symbol, time)
        ]
    if names is None or any(name not in symbols or symbols[name].bound_at >= time for name in names):
        return None
    return list(dict.fromkeys(names))


def _writes_own_namespace(module: Module) -> bool:
    symbols = module.scope.symbols
    at_top = (ref for name in ("exec", "locals", "vars") if name in symbols for ref in symbols[name].refs)
    return (
        "globals" in symbols or "sys.modules" in module.source.text or any(not r.scope.parent for r in at_top)
    )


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
    if not site.conditional:
        ref.holds_until = NEVER
    symbol = site.scope.symbol(name)
    attach(ref, symbol)
    # Keep the order of evaluation, which the binder could not know.
    symbol.refs.sort(key=lambda each: each.unit.top.lineno)
    symbol.bindings.sort(key=lambda each: each.unit.top.lineno)
    site.bindings.append(ref)
    if origin:
        origin.importers.append(ref)
    return symbol
