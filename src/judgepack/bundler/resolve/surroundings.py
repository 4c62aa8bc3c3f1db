"""What a program that looks for its library folder sees of this machine."""

from __future__ import annotations

import ast
import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from judgepack.bundler.program.constants import Unknown
from judgepack.bundler.program.links import original
from judgepack.bundler.program.meaning import external_name
from judgepack.bundler.program.path_values import PATH_FUNCTIONS, PathValues
from judgepack.bundler.program.symbols import Module, Role, Symbol
from judgepack.bundler.syntax.nodes import string_of

MAX_FOLDERS = 2000  # of an `os.walk`
PROBES: dict[str, Callable[[Path], bool]] = {
    "exists": os.path.exists,
    "isdir": os.path.isdir,
    "isfile": os.path.isfile,
}
STARRED = {
    "sys": ["path", "argv"],
    "os": ["path", "sep", "pardir", "getcwd"],
    "os.path": [*PATH_FUNCTIONS, *PROBES],
}


class Surroundings(PathValues):
    """`search` stands for `sys.path`. The working directory is taken to be the entry's folder."""

    def __init__(self, module: Module, search: list[Path], entry: Path, sees_files: bool) -> None:
        super().__init__(module)
        self.search = search
        self.entry = entry
        self.home = home = entry.parent
        self.sees_files = sees_files  # False when acting as the judge, which has none of them
        self.functions = {
            **self.functions,
            **{f"os.path.{name}": partial(self._probe, test) for name, test in PROBES.items()},
            **{f"builtins.{each.__name__}": each for each in (all, any)},
            "builtins.next": lambda items, *default: [*items, *default][0],
            "os.getcwd": lambda: str(home),
            "pathlib.Path.cwd": lambda: home,
            "os.getenv": os.getenv,
            "os.environ.get": os.getenv,
            "os.listdir": self._listing,
            "os.walk": lambda folder: sorted(islice(os.walk(home / folder), MAX_FOLDERS)),
            "glob.glob": self._glob,
            "inspect.currentframe": lambda: str(module.path),
            "inspect.getfile": str,
        }

    def _probe(self, test: Callable[[Path], bool], path: str | Path) -> bool:
        return self.sees_files and test(self.home / path)

    def _listing(self, folder: str | Path) -> list[str]:
        return sorted(os.listdir(self.home / folder)) if self.sees_files else []

    def _glob(self, pattern: str) -> list[str]:
        import glob

        return sorted(glob.glob(pattern, root_dir=self.home)) if self.sees_files else []

    def name_of(self, node: ast.expr) -> str | None:
        """Also through `__import__("sys")`, `os.sys`, stars and other modules."""
        if isinstance(node, ast.Call) and super().name_of(node.func) == "builtins.__import__":
            return string_of(node.args[0]) if node.args else None
        if isinstance(node, ast.Attribute) and (owner := self.name_of(node.value)):
            return "sys" if node.attr == "sys" else f"{owner}.{node.attr}"
        if symbol := original(self.module.symbol_of(node)):
            return (not symbol.bindings and _starred(symbol)) or external_name(symbol)
        return super().name_of(node)

    def external(self, name: str) -> Any:
        if name == "sys.path":
            return [str(folder) for folder in self.search]
        if name == "os.environ":
            return dict(os.environ)
        facts = {"sys.argv": (str(self.entry),), "os.name": os.name, "sys.platform": sys.platform}
        return facts[name] if name in facts else super().external(name)

    def attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Path) and name == "iterdir":
            return lambda: [self.home / owner / each for each in self._listing(owner)]
        if isinstance(owner, Path) and (test := PROBES.get(name.replace("_", ""))):
            return partial(self._probe, test, owner)
        return super().attribute(owner, name)

    def other(self, node: ast.expr) -> Any:
        if isinstance(node, ast.NamedExpr):
            self.store(node.target, value := self.evaluate(node.value))
            return value
        if not isinstance(node, (ast.ListComp, ast.GeneratorExp)) or len(node.generators) != 1:
            raise Unknown
        loop, results = node.generators[0], []
        for item in self.evaluate(loop.iter):
            self.store(loop.target, item)
            if all(self.evaluate(test) for test in loop.ifs):
                results.append(self.evaluate(node.elt))
        return results

    def store(self, target: ast.expr, value: Any) -> None:
        if symbol := self.module.symbol_of(target):
            self.known[symbol] = value
        elif (
            isinstance(target, ast.Tuple)
            and isinstance(value, (list, tuple))
            and len(value) == len(target.elts)
        ):
            for part, item in zip(target.elts, value, strict=True):
                self.store(part, item)
        else:
            raise Unknown

    def forget(self, statement: ast.AST) -> None:
        """Whatever the statement assigns is no longer known."""
        for node in ast.walk(statement):
            if (ref := self.module.ref_of.get(node)) and ref.role is Role.STORE:
                self.known.pop(ref.symbol, None)


def _starred(symbol: Symbol) -> str | None:
    """What the last star that may bind the name takes it from, if that is `sys` or `os`."""
    for site in reversed(symbol.scope.module.imports):
        if site.keeps_star and symbol.name in STARRED.get(site.name, ()):
            return f"{site.name}.{symbol.name}"
        if site.keeps_star and site.target and symbol.name in site.target.scope.symbols:
            break
    return None
