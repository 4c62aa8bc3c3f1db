"""Lowers what has a scope of its own: functions, classes and comprehensions."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator

from judgepack.compiler import core
from judgepack.compiler.lower.context import NONE
from judgepack.compiler.lower.remedies import PYTHON
from judgepack.compiler.lower.scopes import Comprehension
from judgepack.compiler.lower.statements import Statements
from judgepack.compiler.signatures import Kind, Parameter, Signature

_QUIET_DECORATORS = frozenset(
    """builtins.property builtins.staticmethod builtins.classmethod
    functools.cache functools.lru_cache""".split()
)
_IGNORED_DECORATORS = frozenset({"typing.final", "typing.override", "typing.no_type_check"})
# How each comprehension makes its result, and adds to it.
_COLLECTING = {
    ast.ListComp: ("list", "push({0},{1})"),
    ast.SetComp: ("set", "set_add({0},{1})"),
    ast.DictComp: ("dict", "dict_put({0},{1},{2})"),
}


class Definitions(Statements):
    def compound(self, node: ast.expr) -> core.Expression:
        if isinstance(node, ast.Lambda):
            return self.closure(node, "<lambda>", [ast.copy_location(ast.Return(node.body), node.body)])
        if isinstance(node, Comprehension) and not any(each.is_async for each in node.generators):
            return self.comprehension(node)
        return _unsupported(node)

    def definition(self, node: ast.stmt) -> None:
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            name = getattr(node, "name", None)  # of an `async def`, or a `type` statement
            name = name.id if isinstance(name, ast.Name) else None if isinstance(name, ast.AST) else name
            with self.into(self.droppable(name) if name else self.block):
                self.do(_unsupported(node))
            return
        is_generic = bool(getattr(node, "type_params", ()))
        if isinstance(node, ast.FunctionDef):
            if self.is_overload(node):
                others = [
                    each for each in ast.walk(self.scope.node) if getattr(each, "name", "") == node.name
                ]
                if not all(map(self.is_overload, others)):
                    return
            annotations = [
                each.annotation for each in ast.iter_child_nodes(node.args) if isinstance(each, ast.arg)
            ]
            for annotation in [] if is_generic else [*annotations, node.returns]:
                self.annotation(annotation)
        with self.into(self.droppable(node.name) if self.is_quiet(node) else self.block):
            nodes = [
                each for each in node.decorator_list if self.scope.dotted(each) not in _IGNORED_DECORATORS
            ]
            if node.name == "__init_subclass__" and self.scope.is_class and not nodes:
                nodes = [ast.Name(".builtins.classmethod")]
            decorators = [self.kept(self.expression(each)) for each in nodes]
            if isinstance(node, ast.ClassDef):
                value = self.class_object(node)
            else:
                value = self.closure(node, node.name, node.body)
            for decorator in reversed(decorators):
                value = core.Call(decorator, (value,))
            self.write(node.name, value)

    def is_overload(self, node: ast.AST) -> bool:
        return isinstance(node, ast.FunctionDef) and "typing.overload" in map(
            self.scope.dotted, node.decorator_list
        )

    def is_quiet(self, node: ast.stmt) -> bool:
        """Whether running it does no more than to bind its name."""
        if self.function.is_library and not self.scope.parent:
            return True
        match node:
            case ast.FunctionDef(args=arguments, decorator_list=decorators):
                names = [
                    self.scope.dotted(each.func if isinstance(each, ast.Call) else each)
                    for each in decorators
                ]
                defaults = [each for each in (*arguments.defaults, *arguments.kw_defaults) if each]
                are_plain = all(self.is_inert(each) or isinstance(each, ast.Name) for each in defaults)
                return are_plain and _QUIET_DECORATORS.issuperset(names)
            case ast.ClassDef(bases=bases, keywords=[], decorator_list=[], body=body):
                is_watched = bases and any(
                    "__init_subclass__" in text for _, text in self.modules.texts.values()
                )
                return not is_watched and all(map(_is_name, bases)) and all(map(self.is_quiet, body))
            case (
                ast.Assign(targets=[ast.Name()], value=value) | ast.AnnAssign(target=ast.Name(), value=value)
            ):
                return self.is_inert(value) or (
                    isinstance(value, ast.Name | ast.List | ast.Dict)
                    and not any(isinstance(each, ast.Call) for each in ast.walk(value))
                )
        return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and self.is_inert(node.value))

    def inner(self, node: ast.AST, name: str, signature: Signature) -> Definitions:
        """The context of a function that is defined here."""
        scope = self.module.scopes.of[node]
        function = core.Function(name, self.function, self.function.is_library, signature)
        function.is_generator = scope.is_generator or isinstance(node, ast.GeneratorExp)
        function.is_method = self.scope.is_class
        function.label = f"{self.path.split('.')[-2]}_{name.strip('_')}" if function.is_method else ""
        inner = Definitions(self.module, self.modules, function, scope)
        inner.owners |= self.owners
        inner.path = f"{self.path}{name}.<locals>."
        return inner

    def closure(self, node: ast.FunctionDef | ast.Lambda, name: str, body: list[ast.stmt]) -> core.Expression:
        signature = Signature.of(node.args)
        defaults = self.operands([each.default or _REQUIRED for each in signature.optional])
        inner = self.inner(node, name, signature)
        for parameter in signature.parameters:
            variable = inner.variable(inner.scope, parameter.name)
            if parameter.kind is Kind.NAMED:
                pairs = inner.temporary()
                inner.do(
                    core.Store(variable, core.Primitive("keywords_dict({0})", (core.Read(pairs),), "Dict*"))
                )
                variable = pairs
            inner.function.parameters.append(variable)
        inner.statements(body)
        inner.add(core.Return(NONE))
        return core.Closure(inner.function, defaults)

    def comprehension(self, node: Comprehension) -> core.Expression:
        """In line, unless each time that it runs it needs variables of its own."""
        first, scope = node.generators[0], self.module.scopes.of[node]
        if not (isinstance(node, ast.GeneratorExp) or scope.captured):
            loop = self.loop(first.target, first.iter, scope)
            with self.within(scope):
                return self.collect(node, loop)
        iterable = self.iterable(first.iter)
        name = "<genexpr>" if isinstance(node, ast.GeneratorExp) else "<comprehension>"
        inner = self.inner(node, name, Signature((Parameter("source", Kind.POSITIONAL),)))
        inner.function.parameters.append(source := inner.temporary())
        inner.function.is_method = False
        inner.at(node)
        loop = inner.loop_over([first.target], [core.Read(source)], scope)
        if isinstance(node, ast.GeneratorExp):
            iterable = core.Primitive("iterate({0})", (iterable,))
            inner.clauses(node.generators, loop, lambda: inner.add(core.Yield(inner.expression(node.elt))))
            inner.add(core.Return(NONE))
        else:
            inner.add(core.Return(inner.collect(node, loop)))
        return core.Call(core.Closure(inner.function), (iterable,))

    def collect(self, node: Comprehension, loop: core.Loop) -> core.Expression:
        kind, form = _COLLECTING[type(node)]
        result = core.Read(self.temporary(core.Primitive(f"{kind}({{*}})", (), f"{kind.title()}*")))
        parts = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self.clauses(
            node.generators,
            loop,
            lambda: self.do(core.Primitive(form, (result, *self.operands(parts)), "void")),
        )
        return result

    def clauses(self, clauses: list[ast.comprehension], loop: core.Loop, each: Callable[[], None]) -> None:
        """`loop` is that of the first."""
        first, *others = clauses
        self.add(loop)
        block = loop.body
        for test in first.ifs:
            with self.into(block):
                self.add(core.If(self.expression(test), block := []))
        with self.into(block):
            if others:
                self.clauses(others, self.loop(others[0].target, others[0].iter, self.scope), each)
            else:
                each()

    def class_object(self, node: ast.ClassDef) -> core.Expression:
        scope = self.module.scopes.of[node]
        keywords = [each for each in node.keywords if self.scope.dotted(each.value) != "abc.ABCMeta"]
        if keywords:
            return core.Obstacle("a class has a metaclass or keywords", "Use a decorator or a base class.")
        if any(isinstance(each, tuple) for each in self.enclosing):
            return core.Obstacle("a class is defined in a loop", "Define it once, or in a function.")
        nodes = [each.value if isinstance(each, ast.Subscript) else each for each in node.bases]
        nodes = [each for each in nodes if self.scope.dotted(each) != "typing.Generic"]
        is_checked = nodes != node.bases or "__slots__" in scope.bindings
        if is_checked and self.attempts:  # Python checks such a class in ways that are left out here
            return core.Obstacle(
                "a class with types or slots is defined in `try` or `with`", "Define it above."
            )
        nodes += [ast.Name(".abc.ABC")] * len(node.keywords)
        bases = self.operands(nodes)
        declared = _literal_names(node, "__slots__")
        if "__slots__" in scope.bindings and declared is None:
            return core.Obstacle("`__slots__` is computed", "Give it as a tuple of literals.")
        private = f"_{node.name.lstrip('_')}"
        slots = [private + x if x[:2] == "__" != x[-2:] else x for x in declared or () if x != "__weakref__"]
        if is_open := declared is None or "__dict__" in slots:
            slots = [*(each for each in slots if each != "__dict__"), *_assigned_to_self(node)]
        module = (_literal_names(node, "__module__") or [self.module.name])[0]
        lacks = frozenset(_literal_names(node, "_lacks") or ()) if self.function.is_library else frozenset()
        made = core.Class(
            f"{module}.{self.path}{node.name}", bases, tuple(dict.fromkeys(slots)), is_open, lacks
        )
        around, self.path = self.path, f"{self.path}{node.name}."
        with self.within(scope):
            self.do(core.Store(variable := self.variable(scope, "__class__"), made))
            self.statements(node.body)
            if "__eq__" in scope.bindings and "__hash__" not in scope.bindings:
                self.do(self.stored(core.Read(variable), "__hash__", NONE, is_own=True))
        self.path = around
        self.do(core.Primitive("finish_class(as<Type>({0}))", (core.Read(variable),), "void"))
        return core.Read(variable)


_REQUIRED = ast.Constant(core.Special.REQUIRED)  # type: ignore[arg-type]


def _unsupported(node: ast.AST) -> core.Obstacle:
    is_async = isinstance(
        node, ast.AsyncFunctionDef | ast.AsyncFor | ast.AsyncWith | ast.Await | Comprehension
    )
    what = "`async` code" if is_async else "`except*`" if type(node).__name__ == "TryStar" else "this syntax"
    return core.Obstacle(f"{what} cannot be compiled", "Use generators." if is_async else PYTHON)


def _is_name(node: ast.expr) -> bool:
    return (
        _is_name(node.value)
        if isinstance(node, ast.Attribute | ast.Subscript)
        else isinstance(node, ast.Name)
    )


def _literal_names(node: ast.ClassDef, name: str) -> list[str] | None:
    """The words of what the class assigns to `name`, if that is a str or a display of them."""
    for statement in node.body:
        match statement:
            case ast.Assign(targets=[ast.Name(target)], value=value) if target == name:
                items = value.elts if isinstance(value, ast.Tuple | ast.List) else [value]
                texts = [
                    each.value
                    for each in items
                    if isinstance(each, ast.Constant) and isinstance(each.value, str)
                ]
                return " ".join(texts).split() if len(texts) == len(items) else None
    return None


def _assigned_to_self(node: ast.ClassDef) -> Iterator[str]:
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and (
            parameters := [*method.args.posonlyargs, *method.args.args]
        ):
            for part in ast.walk(method):
                match part:
                    case ast.Attribute(ast.Name(owner), name, ast.Store()) if owner == parameters[0].arg:
                        yield name
