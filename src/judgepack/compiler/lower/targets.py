"""Lowers the targets of assignments and loops."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import partial

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeFunction
from judgepack.compiler.lower.context import UNSET
from judgepack.compiler.lower.expressions import Expressions
from judgepack.compiler.lower.remedies import PYTHON
from judgepack.compiler.lower.scopes import Scope


class Targets(Expressions):
    def assign(self, target: ast.expr, value: core.Expression) -> None:
        """The value is evaluated before any part of the target. UNSET deletes."""
        match target:
            case ast.Name(name):
                self.write(name, value)
            case ast.Attribute(owner, name) if self.is_module(owner):
                self.assign_member(f"{self.scope.dotted(owner)}.{name}", value)
            case ast.Attribute(owner, name):
                value, first = self.in_order([lambda: value, partial(self.expression, owner)])
                self.do(self.stored(first, name, value, self.is_self(owner)))
            case ast.Subscript(owner, index) if value is UNSET:
                self.do(core.Primitive("delete_item({0},{1})", self.operands([owner, index]), "void"))
            case ast.Subscript(owner, index):
                parts = [partial(self.expression, owner), partial(self.expression, index)]
                self.do(core.Operation("set_item", self.in_order([lambda: value, *parts])))
            case ast.Tuple(targets) | ast.List(targets):
                self.unpack(targets, value)

    def assign_member(self, dotted: str, value: core.Expression) -> None:
        if variable := self.modules.variable(dotted):
            variable.is_deleted |= value is UNSET
            self.do(core.Store(variable, value))
        elif isinstance(native := self.modules.assignable(dotted), NativeFunction) and value is not UNSET:
            self.do(core.Primitive(f"void({native.declaration.names[0]}={{0}})", (value,), "void"))
        else:
            self.do(core.Obstacle(f"`{dotted}` is assigned", f"Use a variable of your own. {PYTHON}"))

    def unpack(self, targets: list[ast.expr], value: core.Expression) -> None:
        for index, target in enumerate(targets):
            if isinstance(target, ast.Starred):
                value = core.Primitive(
                    f"unpack_around_star({{0}},{index},{len(targets) - index - 1})", (value,)
                )
                targets = [*targets[:index], target.value, *targets[index + 1 :]]
        direct = [found for each in targets if (found := self.own_variable(each))]
        if len(direct) == len(targets):
            self.add(core.Unpack(tuple(direct), value))
            return
        parts = tuple(self.temporary() for _ in targets)
        self.add(core.Unpack(parts, value))
        for target, part in zip(targets, parts, strict=True):
            self.assign(target, core.Read(part))

    def own_variable(self, target: ast.expr) -> core.Variable | None:
        if isinstance(target, ast.Name) and not (scope := self.scope.owner(target.id)).is_class:
            return self.variable(scope, target.id)
        return None

    def loop(self, target: ast.expr, node: ast.expr, scope: Scope) -> core.Loop:
        """A loop whose body so far assigns the target, which stands in `scope`. `enumerate` and `zip` make no
        tuples for it to unpack."""
        match target, node:
            case ast.Tuple(parts), ast.Call(callee, given, []) if not any(
                isinstance(each, ast.Starred) for each in (*parts, *given)
            ):
                if self.scope.dotted(callee) == "builtins.zip" and len(parts) == len(given) > 0:
                    return self.loop_over(parts, [self.kept(each) for each in self.operands(given)], scope)
                if self.scope.dotted(callee) == "builtins.enumerate" and len(parts) == 2 >= len(given) > 0:
                    source = self.kept(self.iterable(given[0]))
                    start = core.Primitive("to_index({0})", self.operands(given[1:]), "Int")
                    count = self.temporary(start if given[1:] else core.Constant(0))
                    loop = core.Loop([], (item := self.temporary(),), (source,))
                    with self.into(loop.body), self.within(scope):
                        self.assign(parts[0], core.Read(count))
                        self.do(
                            core.Store(count, core.Operation("add", (core.Read(count), core.Constant(1))))
                        )
                        self.assign(parts[1], core.Read(item))
                    return loop
        return self.loop_over([target], [self.iterable(node)], scope)

    def loop_over(
        self, targets: Sequence[ast.expr], iterables: Sequence[core.Expression], scope: Scope
    ) -> core.Loop:
        with self.within(scope):
            direct = [found for each in targets if (found := self.own_variable(each))]
        if len(direct) == len(targets):
            return core.Loop([], tuple(direct), tuple(iterables))
        loop = core.Loop([], tuple(self.temporary() for _ in targets), tuple(iterables))
        with self.into(loop.body), self.within(scope):
            for target, item in zip(targets, loop.targets, strict=True):
                self.assign(target, core.Read(item))
        return loop
