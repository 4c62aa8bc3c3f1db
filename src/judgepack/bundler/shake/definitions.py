"""The classes and decorators whose use runs none of the program's own code."""

from __future__ import annotations

import ast

from judgepack.bundler.program.links import definition_of, original
from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Module, Ref, Symbol, Unit
from judgepack.bundler.shake import quiet
from judgepack.bundler.syntax.nodes import Function, base_heads, decorators

MOST_ANCESTORS = 50  # `class A(B)` and `class B(A)` would never end


def decorator_names(module: Module, node: ast.AST) -> list[str | None]:
    """The qualified name of each decorator from outside the bundle, and None for each other one."""
    return [qualified(module, each.func if isinstance(each, ast.Call) else each) for each in decorators(node)]


def is_accessor(module: Module, decorator: ast.expr) -> bool:
    """`@size.setter`, where `size` is a property."""
    match decorator:
        case ast.Attribute(value=ast.Name() as owner, attr="getter" | "setter" | "deleter"):
            first = module.ref_of[owner].symbol.bindings[:1]
            return [decorator_names(module, ref.node) for ref in first] == [["builtins.property"]]
    return False


def is_plain_method(unit: Unit) -> bool:
    """Whether no decorator marks it, and no metaclass looks at it as `NamedTuple`'s and `Enum`'s do."""
    module = unit.module
    bases = filter(None, (qualified(module, head) for head in base_heads(unit.scope.node)))
    marks = (each for each in decorators(unit.node) if qualified(module, each) not in quiet.METHOD_DECORATORS)
    return all(name.startswith(quiet.PLAIN_BASES) for name in bases) and all(
        is_accessor(module, each) for each in marks
    )


def binds_a_function(ref: Ref) -> bool:
    module = ref.scope.module
    node = definition_of(module, ref.value) if ref.value and ref.symbol.is_global else ref.node
    return isinstance(node, Function) and set(decorator_names(module, node)) <= {"functools.wraps"}


def is_plain_class(module: Module, node: ast.ClassDef, depth: int = 0) -> bool:
    """Whether it can be derived from, or subscripted."""
    undecorated = quiet.DECORATORS.issuperset(decorator_names(module, node))
    return undecorated and depth < MOST_ANCESTORS and has_plain_bases(module, node, depth + 1)


def has_plain_bases(module: Module, node: ast.ClassDef, depth: int = 0) -> bool:
    for head in base_heads(node):
        base, symbol = definition_of(module, head), original(module.symbol_of(head))
        if isinstance(base, ast.ClassDef) and symbol:
            if not is_plain_class(symbol.scope.module, base, depth):
                return False
        elif (qualified(module, head) or "").rpartition(".")[0] not in quiet.BASE_MODULES:
            return False
    return all(qualified(module, each.value) == "abc.ABCMeta" for each in node.keywords)


def is_bare_enum(module: Module, node: ast.ClassDef) -> bool:
    """An enumeration makes its members at once, and that calls any method that it has."""
    match node:
        case ast.ClassDef(bases=[base], keywords=[]) if (qualified(module, base) or "").startswith("enum."):
            return all(isinstance(each, ast.Assign | ast.Expr) for each in node.body)
    return False


def is_sentinel(symbol: Symbol, node: ast.ClassDef) -> bool:
    """A class that runs nothing when it is called, and that no code could have changed."""
    module = symbol.scope.module
    if node.keywords or node.decorator_list or symbol.importers:
        return False
    bare = all(qualified(module, each) == "builtins.object" for each in node.bases)
    only_called = all(call_of(ref.scope.module, ref.node) for ref in symbol.refs[1:])
    return bare and only_called and quiet.INSTANCE_HOOKS.isdisjoint(module.scopes[node].symbols)


def is_a_type(module: Module, annotation: ast.AST) -> bool:
    """False if its value may be a string."""
    symbol = original(module.symbol_of(annotation))
    if symbol and (alias := symbol.only_binding) and alias.value:
        module, annotation = alias.scope.module, alias.value
        if isinstance(annotation, ast.Call):
            return qualified(module, annotation.func) == "typing.TypeVar"
    while isinstance(annotation, ast.Subscript | ast.BinOp):
        annotation = annotation.value if isinstance(annotation, ast.Subscript) else annotation.left
    return bool(qualified(module, annotation)) or isinstance(definition_of(module, annotation), ast.ClassDef)
