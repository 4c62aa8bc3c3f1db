"""What a program that looks for its library folder sees of this machine."""

from __future__ import annotations

import ast
import glob
import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from judgepack.bundler.program.constants import Unknown, short_range
from judgepack.bundler.program.path_values import PathValues
from judgepack.bundler.program.search_names import PROBES, search_name
from judgepack.bundler.program.symbols import Module, Symbol

MAX_FOLDERS = 2000  # of an `os.walk`, or that a list grows by at once
MAX_TURNS = 100  # of a loop that walks up to some folder
LIST_METHODS = ("append", "clear", "copy", "index", "insert", "pop", "remove", "reverse", "sort")


class Surroundings(PathValues):
    """`path` stands for `sys.path`, and `own_path` for the module's `__path__`."""

    def __init__(self, module: Module, path: list[Any], entry: Path) -> None:
        super().__init__(module, home := entry.parent)
        self.entry, self.path, self.own_path = entry, path, list(map(str, module.folders or ()))
        inner = module.name.replace(".", os.sep)
        self.functions = {
            **self.functions,
            **{f"os.path.{name}": self._probe(name) for name in PROBES},
            **{f"builtins.{each.__name__}": each for each in (all, any)},
            "builtins.next": lambda items, *default: [*items, *default][0],
            "builtins.range": partial(short_range, most=MAX_TURNS),
            "os.getenv": os.getenv,
            "os.environ.get": os.getenv,
            "os.listdir": lambda folder=".": sorted(os.listdir(home / folder)),
            "os.walk": lambda folder: sorted(islice(os.walk(home / folder), MAX_FOLDERS)),
            "glob.glob": lambda pattern: sorted(glob.glob(pattern, root_dir=home)),
            "inspect.currentframe": lambda: str(module.path),
            "inspect.getfile": str,
            "pkgutil.extend_path": lambda own, _: [*own, *(os.path.join(root, inner) for root in path)],
            "site.addsitedir": path.append,
        }

    def _probe(self, name: str) -> Callable[[str | Path], bool]:
        return lambda path: bool(getattr(os.path, name)(self.home / path))

    def name_of(self, node: ast.expr) -> str | None:
        return search_name(self.module, node)

    def variable(self, symbol: Symbol) -> Any:
        is_own_path = symbol.name == "__path__" and symbol.scope.module is self.module
        return self.own_path if is_own_path else super().variable(symbol)

    def external(self, name: str) -> Any:
        if name.startswith("sys.path."):
            return self.attribute(self.path, name.removeprefix("sys.path."))
        facts = {"sys.argv": (str(self.entry),), "os.name": os.name, "sys.platform": sys.platform}
        lists = {"sys.path": self.path, "os.environ": dict(os.environ)}
        return facts.get(name) or (lists[name] if name in lists else super().external(name))

    def attribute(self, owner: Any, name: str) -> Any:
        match owner:
            case list() if name in LIST_METHODS:
                return getattr(owner, name)
            case list() if name == "extend":
                return lambda items: owner.extend(items[:MAX_FOLDERS])
            case Path() if name in ("iterdir", "glob"):
                return lambda pattern="*": sorted((self.home / owner).glob(pattern))
            case Path() if name.replace("_", "") in PROBES:
                return partial(self._probe(name.replace("_", "")), owner)
        return super().attribute(owner, name)

    def other(self, node: ast.expr) -> Any:
        match node:
            case ast.NamedExpr(target, value):
                self.store(target, result := self.evaluate(value))
                return result
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                turns = map(partial(self.store, loop.target), islice(self.evaluate(loop.iter), MAX_FOLDERS))
                return [self.evaluate(item) for _ in turns if all(map(self.evaluate, loop.ifs))]
        raise Unknown

    def store(self, target: ast.expr, value: Any) -> None:
        symbol = self.module.symbol_of(target)
        if isinstance(target, ast.Attribute) and self.name_of(target) == "sys.path":
            self.path[:] = value
        elif symbol and symbol.name == "__path__":
            self.own_path[:] = value
        elif symbol:
            self.known[symbol] = value
        elif isinstance(target, ast.Subscript):
            self.evaluate(target.value)[self.evaluate(target.slice)] = value
        elif isinstance(target, ast.Tuple):
            for part, item in zip(target.elts, value, strict=True):
                self.store(part, item)
        else:
            raise Unknown
