"""The program's modules and the library's, and what a dotted name stands for."""

from __future__ import annotations

import ast
from collections.abc import Callable
from pathlib import Path

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeFunction, Sort, catalogue
from judgepack.compiler.lower.patterns import without_match
from judgepack.compiler.lower.records import without_records
from judgepack.compiler.lower.remedies import lacking
from judgepack.compiler.lower.scopes import Scope, Scopes
from judgepack.compiler.lower.threads import with_lone_threads
from judgepack.compiler.source import Source

LIBRARY = Path(__file__).parents[1] / "library"
_IN_C = ("_bisect", "_collections", "_functools", "_heapq", "_operator")  # what editors import by mistake
_CONSTANTS = {
    "typing.TYPE_CHECKING": False,
    "builtins.__debug__": True,
    "builtins.NotImplemented": core.Special.NOT_IMPLEMENTED,
    "math.inf": float("inf"),
    "sys.maxsize": 2**63 - 1,
}


class _Imports(ast.NodeTransformer):
    """The bundler's `__import__("a.b")` and `name = __import__("a.b")`, as import statements."""

    def visit_Expr(self, node: ast.Expr | ast.Assign) -> list[ast.stmt]:
        match node.value, node.targets if isinstance(node, ast.Assign) else []:
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(name))], []), (
                [] | [ast.Name()]
            ) as targets:
                names = [ast.alias(name, f".{name.replace('.', '_')}")]
                names += [ast.alias(name.partition(".")[0], ast.unparse(each)) for each in targets]
                return [ast.copy_location(ast.Import(names), node)]
        return [node]

    visit_Assign = visit_Expr


class Module:
    def __init__(self, name: str, package: str, text: str, modules: Modules, is_library: bool) -> None:
        self.name = name
        self.function = core.Function(name, None, is_library)
        tree = without_match(_Imports().visit(ast.parse(text)))
        resolve = Scopes(tree, package, modules.star).dotted
        with_lone_threads(tree, resolve, name == "__main__")
        self.tree = without_records(tree, resolve)
        self.scopes = Scopes(self.tree, package, modules.star)
        self.variables: dict[tuple[Scope, str], core.Variable] = {}
        self.imported: set[str] = set()  # the names whose first import has been lowered
        # What a name stands for until the program assigns it: the import that binds it first.
        self.preset: dict[str, str] = {}
        for node in self.tree.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                for bound, source in self.scopes.imported(node):
                    if bound in self.scopes.module.deleted:
                        continue
                    if self.scopes.module.bindings[bound][0] == source and modules.is_constant(source, bound):
                        self.preset.setdefault(bound, source)

    def variable(self, scope: Scope, name: str, owner: core.Function) -> core.Variable:
        if (scope, name) not in self.variables:
            is_global = scope is self.scopes.module
            is_exposed = is_global and self.name != "__main__" and not self.function.is_library
            is_stable = not (name in scope.unstable or is_exposed)
            self.variables[scope, name] = core.Variable(
                name, owner, is_global, is_stable, name in scope.deleted
            )
        return self.variables[scope, name]


class Modules:
    def __init__(self, source: Source, lower: Callable[[Module, Modules], None]) -> None:
        self.source, self.lower = source, lower
        self.texts = {name.removesuffix(".__init__"): (name, text) for name, text in source.modules.items()}
        self.loaded: dict[str, Module] = {}
        self.finished: list[Module] = []  # each after those that it uses
        self.special_methods: set[str] = set()
        self.constant_sets: dict[frozenset[object], core.FrozenSet] = {}

    def is_module(self, name: str) -> bool:
        package, _, last = name.rpartition(".")
        if name in self.texts and package in self.texts:  # `from .tree import tree` hides the module
            return set(self.load(package).scopes.module.bindings.get(last, [name])) == {name}
        if name in self.texts or name in catalogue().modules or _file(name).exists():
            return True
        return name == "os.path" if "." in name else self.source.has(name)

    def is_constant(self, source: str, bound: str) -> bool:
        """Whether importing it as `bound` has no effect, and gives the same whenever it is done."""
        if source.partition(".")[0] in self.texts or self.assignable(source):
            return False
        exists = self.is_module(source) or self.is_module(source.rpartition(".")[0])
        return exists and not self.source.has(f"builtins.{bound}")

    def assignable(self, dotted: str) -> NativeFunction | None:
        module, _, name = dotted.rpartition(".")
        found = catalogue().modules.get(module, {}).get(name)
        return (
            found if isinstance(found, NativeFunction) and found.declaration.sort is Sort.VARIABLE else None
        )

    def star(self, name: str) -> frozenset[str]:
        if name not in self.texts:
            return self.source.star(name) or frozenset()
        module = self.load(name)
        for node in module.tree.body:
            match node:
                case ast.Assign(targets=[ast.Name("__all__")], value=ast.List(items) | ast.Tuple(items)):
                    return frozenset(str(each.value) for each in items if isinstance(each, ast.Constant))
        return frozenset(each for each in module.scopes.module.bindings if not each.startswith(("_", ".")))

    def load(self, name: str) -> Module:
        if name not in self.loaded:
            is_library = name not in self.texts
            full, text = self.texts.get(name) or (name, _file(name).read_text(encoding="utf-8"))
            module = self.loaded[name] = Module(name, full.rpartition(".")[0], text, self, is_library)
            self.lower(module, self)
            self.finished.append(module)
        return self.loaded[name]

    def variable(self, dotted: str) -> core.Variable | None:
        """A global of one of the program's own modules."""
        path, _, name = dotted.rpartition(".")
        if path not in self.texts:
            return None
        module = self.load(path)
        return module.variable(module.scopes.module, name, module.function)

    def member(self, dotted: str, asker: Module) -> core.Expression:
        """The value of `module.name`."""
        path, _, name = dotted.rpartition(".")
        if path in _IN_C and path not in self.texts:
            return self.member(dotted[1:], asker)
        if dotted in _CONSTANTS:
            return core.Constant(_CONSTANTS[dotted])
        if path in self.texts or (path and _file(path).exists()):
            module = self.load(path)
            scope = module.scopes.module
            # A library module reaches its own natives by its name.
            if name in scope.bindings and not (module is asker and name in catalogue().modules.get(path, {})):
                if scope.bindings[name] == [source := module.preset.get(name, dotted)] and source != dotted:
                    return self.member(source, module)
                if dotted in self.texts and set(scope.bindings[name]) - {dotted, f"{dotted}.{name}"}:
                    return core.Obstacle(f"`{dotted}` is both a module and a variable", "Rename one of them.")
                if not self.is_module(dotted):
                    return core.Read(module.variable(scope, name, module.function))
        if native := catalogue().modules.get(path, {}).get(name):
            return core.Builtin(native)
        if self.is_module(dotted):
            return core.Obstacle(f"the module `{dotted}` is used as a value", f"Use its members: {name}.NAME")
        return lacking(dotted)


def _file(name: str) -> Path:
    return LIBRARY / f"{name.replace('.', '_')}.py"
