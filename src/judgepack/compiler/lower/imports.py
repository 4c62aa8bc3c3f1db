"""Lowers imports. One of a standard module only names what the library has."""

from __future__ import annotations

import ast

from judgepack.compiler import core
from judgepack.compiler.lower.context import failure
from judgepack.compiler.lower.remedies import PYTHON
from judgepack.compiler.lower.targets import Targets

_LOUD_MODULES = frozenset({"this", "antigravity", "__hello__", "__phello__"})


class Imports(Targets):
    def wanted_modules(self, node: ast.Import | ast.ImportFrom) -> list[str]:
        """Those that it runs, in order."""
        if isinstance(node, ast.Import):
            names = [each.name for each in node.names]
        else:
            inner = [
                source for _, source in self.module.scopes.imported(node) if source in self.modules.texts
            ]
            names = [self.module.scopes.origin(node), *inner]
        return [name.rsplit(".", cut)[0] for name in names for cut in range(name.count("."), -1, -1)]

    def is_missing(self, name: str) -> bool:
        """A module inside a standard package is taken to be there. Using it is an obstacle anyway."""
        top = name.partition(".")[0]
        return name not in self.modules.texts and (
            top in self.modules.texts or not self.modules.is_module(top)
        )

    def missing_member(self, node: ast.Import | ast.ImportFrom) -> str | None:
        """A member of a standard module that CPython 3.13 lacks too."""
        if isinstance(node, ast.Import) or self.function.is_library:
            return None
        module, has = self.module.scopes.origin(node), self.modules.source.has
        if module in self.modules.texts or self.modules.source.star(module) is None:
            return None
        names = [each.name for each in node.names if each.name[0] not in "*_"]
        return next(
            (x for x in names if not (has(f"{module}.{x}") or self.modules.is_module(f"{module}.{x}"))), None
        )

    def cannot_fail(self, node: ast.stmt) -> bool:
        if not isinstance(node, ast.Import | ast.ImportFrom) or self.missing_member(node):
            return False
        return not any(
            name in self.modules.texts or self.is_missing(name) for name in self.wanted_modules(node)
        )

    def importing(self, node: ast.Import | ast.ImportFrom) -> None:
        for name in self.wanted_modules(node):
            if name in self.modules.texts and name != "__main__":
                self.do(core.Call(core.Closure(self.modules.load(name).function), ()))
            elif self.is_missing(name) and node in self.module.tree.body:
                self.do(core.Obstacle(f"`{name}` is not part of the program", "Leave it out of `external`."))
            elif self.is_missing(name):
                self.add(failure(self, "ModuleNotFoundError", f"No module named '{name}'"))
            elif name in _LOUD_MODULES:
                self.do(core.Obstacle(f"importing `{name}` prints", PYTHON))
        match node:
            case ast.ImportFrom(str(name), [ast.alias("*")], 0) if (
                name not in self.modules.texts and self.modules.source.star(name) is None
            ):
                self.do(core.Obstacle(f"the names of `{name}` are not known", "Import each one by its name."))
        if member := self.missing_member(node):
            self.add(failure(self, "ImportError", f"cannot import name '{member}'"))
        for name, source in self.module.scopes.imported(node):
            scope = self.scope.owner(name)
            is_only_import = len(set(scope.bindings[name])) == 1
            if not scope.parent and name in self.module.preset:
                is_first = name not in self.module.imported
                self.module.imported.add(name)
                if is_first or is_only_import:
                    continue
            with self.into(self.droppable(name, is_import=True)):
                is_alias = is_only_import and self.modules.is_module(source)
                self.write(name, core.Constant(True) if is_alias else self.member(source))
