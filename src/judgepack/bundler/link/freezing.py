"""Makes the linked modules read-only, so that no later stage can tell another one anything through them."""

from __future__ import annotations

from types import MappingProxyType
from typing import Any, NoReturn

from judgepack.bundler.program.symbols import Import, Module, Ref, Scope, Symbol, Unit

READ_ONLY: dict[type, Any] = {list: tuple, set: frozenset, dict: MappingProxyType}


def freeze(module: Module) -> None:
    units = list(module.all_units())
    symbols = [symbol for scope in module.scopes.values() for symbol in scope.symbols.values()]
    for part in (*module.scopes.values(), *symbols, *units, *module.imports, module):
        fields = vars(part)
        for name, value in fields.items():
            if type(value) in READ_ONLY:
                fields[name] = READ_ONLY[type(value)](value)
        part.__class__ = FROZEN[type(part)]
    for symbol in symbols:
        for ref in symbol.refs:
            ref.__class__ = FROZEN[Ref]


def _frozen(kind: type) -> Any:
    return type(kind.__name__, (kind,), {"__slots__": (), "__setattr__": _refuse})


def _refuse(part: object, name: str, value: object) -> NoReturn:
    raise AttributeError(f"cannot set `{name}`: the program is frozen")


FROZEN: dict[type, Any] = {kind: _frozen(kind) for kind in (Import, Module, Ref, Scope, Symbol, Unit)}
