"""The values of expressions that build a folder's name from `__file__`."""

from __future__ import annotations

import os
from pathlib import Path, PurePath
from typing import Any

from judgepack.bundler.program.constants import FUNCTIONS, Evaluator
from judgepack.bundler.program.symbols import Module, Symbol

PATH_FUNCTIONS = "abspath basename dirname expanduser join normpath realpath split splitext".split()
PATH_MEMBERS = frozenset(
    "absolute as_posix expanduser joinpath name parent parents resolve with_name".split()
)
PATH_CONSTANTS = {"pardir": os.pardir, "curdir": os.curdir, "sep": os.sep}


class PathValues(Evaluator):
    """The working directory is taken to be `home`, the entry's folder."""

    def __init__(self, module: Module, home: Path) -> None:
        super().__init__(module)
        self.home = home
        self.functions = {
            **FUNCTIONS,
            **{f"os.path.{name}": getattr(os.path, name) for name in PATH_FUNCTIONS},
            "os.path.abspath": lambda path: os.path.abspath(home / path),
            "os.path.realpath": lambda path: os.path.realpath(home / path),
            "os.getcwd": lambda: str(home),
            "pathlib.Path.cwd": lambda: home,
            "os.fspath": os.fspath,
            "pathlib.Path": Path,
            "pathlib.PurePath": Path,
            "pathlib.Path.home": Path.home,
        }

    def external(self, name: str) -> Any:
        return PATH_CONSTANTS[name.removeprefix("os.").removeprefix("path.")]

    def variable(self, symbol: Symbol) -> Any:
        owner = symbol.scope.module
        if symbol.name == "__file__" and not symbol.bindings and owner.path:
            return str(owner.path)
        if symbol.name == "__path__" and owner.folders is not None:
            return [str(folder) for folder in owner.folders]
        return super().variable(symbol)

    def attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, PurePath) and name in PATH_MEMBERS:
            return getattr(self.home / owner if name in ("absolute", "resolve") else owner, name)
        return super().attribute(owner, name)
