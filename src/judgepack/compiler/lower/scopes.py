"""Python's scopes: where each name is bound, and which names stand for something that is imported."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Def = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
# The names of `typing` that construct what they stand for.
_SAME = {f"typing.{name}": f"collections.{name}" for name in ("Counter", "OrderedDict", "ChainMap")}
_SAME |= {"typing.Deque": "collections.deque", "typing.DefaultDict": "collections.defaultdict"}


@dataclass(eq=False)
class Scope:
    node: ast.AST
    parent: Scope | None
    # For each binding of a name, the dotted name that it imports, or None.
    bindings: dict[str, list[str | None]] = field(default_factory=dict)
    declared: dict[str, type[ast.stmt]] = field(default_factory=dict)  # `global` or `nonlocal`
    unstable: set[str] = field(default_factory=set)  # assigned inside an expression, or by another scope
    deleted: set[str] = field(default_factory=set)
    generic: set[str] = field(default_factory=set)  # classes that take a subscript for type checkers
    captured: bool = False  # a function inside uses one of its variables
    is_generator: bool = False

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    def owner(self, name: str) -> Scope:
        """The scope whose variable the name is here. The module's, if it is a builtin."""
        scope = self
        while scope.parent:
            if scope is self or not scope.is_class:
                if scope.declared.get(name) is ast.Global:
                    return self.module
                if name in scope.bindings:
                    break
            elif name == "__class__":
                break
            scope = scope.parent
        return scope

    @property
    def module(self) -> Scope:
        return self.parent.module if self.parent else self

    def dotted(self, node: ast.expr) -> str | None:
        """What an expression like `os.path.join` or `len` is sure to stand for."""
        if isinstance(node, ast.Attribute):
            found = (start := self.dotted(node.value)) and f"{start}.{node.attr}"
        elif not isinstance(node, ast.Name):
            return None
        elif node.id.startswith(".") and node.id.count(".") > 1:
            return node.id[1:]
        else:
            sources = set(self.owner(node.id).bindings.get(node.id, [f"builtins.{node.id}"]))
            found = sources.pop() if len(sources) == 1 else None
        return found and _SAME.get(found, found)


class Scopes(ast.NodeVisitor):
    """Also mangles private names, in place."""

    def __init__(self, tree: ast.Module, package: str, star: Callable[[str], Iterable[str]]) -> None:
        self.package, self.star = package, star
        self.module = self.scope = Scope(tree, None)
        self.of: dict[ast.AST, Scope] = {}  # the scope that a node opens, or that a name stands in
        self.private = ""
        self.top_level, self.mentioned = set(tree.body), set[str]()
        self.outside: list[tuple[Scope, str, str | None]] = []  # bindings of another scope's variables
        self.deletions: list[tuple[Scope, str]] = []
        self.generic_visit(tree)
        for scope, name, source in self.outside:
            owner = scope.owner(name)
            owner.bindings.setdefault(name, []).append(source)
            owner.unstable.add(name)
        for scope, name in self.deletions:
            scope.owner(name).deleted.add(name)
        for node, scope in self.of.items():
            if isinstance(node, ast.Name):
                owner, inner = scope.owner(node.id), scope
                while inner is not owner and inner.parent:
                    owner.captured |= isinstance(inner.node, Def | ast.GeneratorExp)
                    inner = inner.parent

    def dotted(self, node: ast.expr) -> str | None:
        start = node
        while isinstance(start, ast.Attribute):
            start = start.value
        return self.of.get(start, self.module).dotted(node)

    def origin(self, node: ast.ImportFrom) -> str:
        """The absolute name of the module."""
        around = self.package.split(".")
        return ".".join(
            filter(None, [*(around[: len(around) + 1 - node.level] if node.level else ()), node.module])
        )

    def imported(self, node: ast.Import | ast.ImportFrom) -> list[tuple[str, str]]:
        """Each name that it binds, and the dotted name of its value."""
        if isinstance(node, ast.Import):
            tops = [each.name.partition(".")[0] for each in node.names]
            return [
                (a.asname, a.name) if a.asname else (top, top)
                for a, top in zip(node.names, tops, strict=True)
            ]
        module = self.origin(node)
        pairs = [(each.asname or each.name, each.name) for each in node.names]
        if node.names[0].name == "*":
            pairs = [(name, name) for name in sorted(self.star(module))]
        return [(name, _SAME.get(f"{module}.{member}", f"{module}.{member}")) for name, member in pairs]

    def mangled(self, name: str) -> str:
        is_private = self.private and name.startswith("__") and not name.endswith("__")
        return f"_{self.private}{name}" if is_private else name

    def bind(self, name: str, source: str | None = None) -> str:
        name = self.mangled(name)
        if name in self.scope.declared:
            self.outside.append((self.scope, name, source))
        else:
            self.scope.bindings.setdefault(name, []).append(source)
        return name

    def inside(self, node: ast.AST, parts: Iterable[ast.AST | None]) -> None:
        around = self.scope
        self.scope = self.of[node] = Scope(node, around)
        self.visit_all(parts)
        self.scope = around

    def visit_all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def visit_Name(self, node: ast.Name) -> None:
        node.id = self.mangled(node.id) if isinstance(node.ctx, ast.Load) else self.bind(node.id)
        self.of[node] = self.scope
        self.mentioned.add(node.id)
        if isinstance(node.ctx, ast.Del):
            self.deletions.append((self.scope, node.id))

    def visit_Attribute(self, node: ast.Attribute) -> None:
        node.attr = self.mangled(node.attr)
        self.visit(node.value)

    def visit_arg(self, node: ast.arg) -> None:
        node.arg = self.bind(node.arg)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        here = self.scope
        while isinstance(self.scope.node, Comprehension) and self.scope.parent:
            self.scope = self.scope.parent
        self.visit(node.target)
        self.scope.unstable.add(node.target.id)
        self.scope = here

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        if self.scope.parent:
            self.scope.declared.update((self.mangled(name), type(node)) for name in node.names)

    visit_Nonlocal = visit_Global

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        for name, source in self.imported(node):
            # `import bisect` after `from bisect import *` hides a function that nothing has used.
            if (
                node in self.top_level
                and name not in self.mentioned
                and all(self.module.bindings.get(name, ()))
            ):
                self.module.bindings.pop(name, None)
            self.bind(name, source)

    visit_ImportFrom = visit_Import

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        if node.name:
            node.name = self.bind(node.name)
            self.deletions.append((self.scope, node.name))
        self.generic_visit(node)

    def visit_Yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        self.scope.is_generator = True
        self.generic_visit(node)

    visit_YieldFrom = visit_Yield

    def visit_FunctionDef(self, node: Def) -> None:
        given = node.args
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        self.visit_all(
            [*given.defaults, *given.kw_defaults, *(each and each.annotation for each in parameters)]
        )
        if isinstance(node, ast.Lambda):
            self.inside(node, [*parameters, node.body])
        else:
            self.visit_all([*node.decorator_list, node.returns])
            node.name = self.bind(node.name)
            self.inside(node, [*parameters, *node.body])

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.visit_all([*node.decorator_list, *node.bases, *node.keywords])
        around, name = self.private, node.name
        node.name = self.bind(name)
        if getattr(node, "type_params", None) or any(isinstance(each, ast.Subscript) for each in node.bases):
            self.scope.generic.add(node.name)
        self.private = name.lstrip("_")
        self.inside(node, node.body)
        self.private = around

    def visit_ListComp(self, node: Comprehension) -> None:
        first, *others = node.generators
        self.visit(first.iter)
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self.inside(node, [first.target, *first.ifs, *others, *results])

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp
