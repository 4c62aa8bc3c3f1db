"""Lowers the statements that define nothing."""

from __future__ import annotations

import ast
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from judgepack.compiler import core
from judgepack.compiler.lower.context import NONE, UNSET, Cleanup, negated
from judgepack.compiler.lower.expressions import OPERATORS
from judgepack.compiler.lower.imports import Imports


class Statements(Imports):
    def statements(self, nodes: Sequence[ast.stmt]) -> None:
        for node in nodes:
            self.at(node)
            self.statement(node)

    def nested(self, nodes: Sequence[ast.stmt]) -> list[core.Statement]:
        with self.into([]) as block:
            self.statements(nodes)
        return block

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.Expr(ast.Constant()):
                pass
            case ast.Expr(ast.Tuple(values)) if not any(isinstance(each, ast.Starred) for each in values):
                for value in values:
                    self.do(self.expression(value))
            case ast.Expr(value):
                self.do(self.expression(value))
            case ast.Assign(targets, value):
                self.assignment(targets, value)
            case ast.AnnAssign(target, annotation, value):
                if value:
                    self.assignment([target], value)
                if self.scope.is_class or not self.scope.parent:
                    self.annotation(annotation)
            case ast.AugAssign():
                self.update(node)
            case ast.Delete(targets):
                self.delete(targets)
            case ast.If(test, body, otherwise):
                self.add(core.If(self.expression(test), self.nested(body), self.nested(otherwise)))
            case ast.While() | ast.For():
                self.repetition(node)
            case ast.Break() | ast.Continue():
                depth, around = [pair for pair in enumerate(self.enclosing) if isinstance(pair[1], tuple)][-1]
                assert isinstance(around, tuple)
                self.leave(depth, lambda: self.add(core.Jump(around[isinstance(node, ast.Break)])))
            case ast.Return(value):
                result = self.expression(value) if value else NONE
                if any(isinstance(each, Cleanup) for each in self.enclosing):
                    result = core.Read(self.temporary(result))
                self.leave(0, lambda: self.add(core.Return(result)))
            case ast.Raise():
                self.raising(node)
            case ast.Assert(test, message):
                failed = core.If(negated(self.expression(test)), [])
                with self.into(failed.then):
                    arguments = self.operands([message] if message else [])
                    self.add(core.Raise(core.Call(self.member("builtins.AssertionError"), arguments)))
                self.add(failed)
            case ast.Try(finalbody=[]):
                self.handlers(node)
            case ast.Try(finalbody=final):
                self.with_cleanup(partial(self.handlers, node), lambda error: self.statements(final))
            case ast.With(items, body):
                self.managed(items, body)
            case ast.Import() | ast.ImportFrom():
                self.importing(node)
            case _:
                self.definition(node)

    @abstractmethod
    def definition(self, node: ast.stmt) -> None:
        """A statement with a scope of its own."""

    def annotation(self, node: ast.expr | None) -> None:
        """Nothing can read an annotation, so only a name that it lacks, or a call in it, has an effect."""
        if not node or self.function.is_library or "annotations" in self.scope.module.bindings:
            return
        for part in ast.walk(node):
            if isinstance(part, ast.Call | ast.NamedExpr):
                self.do(self.expression(part))
            elif isinstance(part, ast.Name) and isinstance(read := self.read(part.id), core.Read):
                self.block += [] if read.fallback else [core.Check(read)]

    def assignment(self, targets: list[ast.expr], node: ast.expr) -> None:
        match targets, node:
            case [ast.Tuple(parts)], ast.Tuple(values) if len(parts) == len(values) and not any(
                isinstance(each, ast.Starred) for each in (*parts, *values)
            ):
                kept = [self.temporary(self.expression(each)) for each in values]
                for part, variable in zip(parts, kept, strict=True):
                    self.assign(part, core.Read(variable))
            case [ast.Name(name) as target], _ if self.is_inert(node):
                with self.into(self.droppable(name)):
                    self.assign(target, value := self.expression(node))
                if isinstance(value, core.Closure):
                    value.function.label = name
            case [target], _:
                self.assign(target, self.expression(node))
            case _:
                variable = self.temporary(self.expression(node))
                for target in targets:
                    self.assign(target, core.Read(variable))

    def is_inert(self, node: ast.expr | None) -> bool:
        """Whether leaving it out changes nothing, if nobody uses its value."""
        match node:
            case None | ast.Constant():
                return True
            case _ if self.function.is_library and not self.scope.parent:
                return True
            case ast.Lambda(arguments):
                return all(map(self.is_inert, [*arguments.defaults, *arguments.kw_defaults]))
            case ast.Subscript(owner):
                return self.is_type(owner)
            case ast.BinOp(left, ast.BitOr(), right) if self.is_inert(left) and self.is_inert(right):
                return True
            case ast.Call(callee) if self.scope.dotted(callee) in ("typing.TypeVar", "typing.NewType"):
                return True
        is_builtin = self.scope.dotted(node) in (
            "builtins.int",
            "builtins.float",
            "builtins.str",
            "builtins.bool",
        )
        return self.constants([node]) is not None or self.is_type(node) or is_builtin

    def update(self, node: ast.AugAssign) -> None:
        target = node.target

        def updated(old: core.Expression) -> core.Expression:
            operands = self.in_order([lambda: old, partial(self.expression, node.value)])
            return core.Operation(OPERATORS[type(node.op)], operands, is_in_place=True)

        if isinstance(target, ast.Subscript):
            place = tuple(self.kept(self.expression(each)) for each in (target.value, target.slice))
            self.do(core.Operation("set_item", (updated(core.Operation("item", place)), *place)))
        elif isinstance(target, ast.Attribute) and not self.is_module(target.value):
            owner, is_own = self.kept(self.expression(target.value)), self.is_self(target.value)
            old = core.Attribute("attribute", target.attr, owner, is_own=is_own)
            self.do(self.stored(owner, target.attr, updated(old), is_own))
        else:
            self.assign(target, updated(self.expression(target)))

    def delete(self, targets: list[ast.expr]) -> None:
        for target in targets:
            if isinstance(target, ast.Tuple | ast.List):
                self.delete(target.elts)
                continue
            if variable := self.own_variable(target):
                self.add(core.Check(core.Read(variable)))
            self.assign(target, UNSET)

    def repetition(self, node: ast.While | ast.For) -> None:
        whole = core.Block([])
        if isinstance(node, ast.For):
            repeated: core.Statement
            repeated = loop = self.loop(node.target, node.iter, self.scope)
        else:
            loop = core.Loop([])
            repeated = core.Block([loop]) if node.orelse else loop
            with self.into(loop.body):
                self.at(node)
                end = repeated if isinstance(repeated, core.Block) else whole
                self.add(core.If(negated(self.expression(node.test)), [core.Jump(end)]))
        self.enclosing.append((loop, whole))
        loop.body += self.nested(node.body)
        self.enclosing.pop()
        whole.body += [repeated, *self.nested(node.orelse)]
        self.add(whole)

    def raising(self, node: ast.Raise) -> None:
        if node.exc and node.cause:
            error = self.kept(self.expression(node.exc))
            self.do(self.expression(node.cause))
            self.add(core.Raise(error))
        elif node.exc:
            self.add(core.Raise(self.expression(node.exc)))
        elif self.handling:
            self.add(core.Raise(core.Read(self.handling[-1])))
        else:
            self.do(core.Obstacle("a bare `raise` is outside any `except`", "Name the exception."))

    def handlers(self, node: ast.Try) -> None:
        if not node.handlers or all(self.cannot_fail(each) for each in node.body):
            self.statements([*node.body, *node.orelse])
            return
        kinds = [each.type or ast.Name("BaseException") for each in node.handlers]
        is_guard = any(
            isinstance(x, ast.Name) and x.id == "BaseException" for y in kinds for x in ast.walk(y)
        )
        with self.attempting(is_guard):
            attempt = core.Try(self.nested(node.body), self.temporary(), [])
        attempt.otherwise = self.nested(node.orelse)
        self.handling.append(attempt.error)
        rest = attempt.handler
        for handler in node.handlers:
            with self.into(rest):
                self.at(handler)
                test: core.Expression = core.Constant(True)
                if handler.type:
                    given = core.Read(attempt.error), self.expression(handler.type)
                    test = core.Primitive("matches({0},{1})", given, "bool")
                self.add(branch := core.If(test, []))
            with self.into(branch.then):
                self.handler(handler, attempt.error)
            rest = branch.otherwise
        rest.append(core.Raise(core.Read(self.handling.pop())))
        self.add(attempt)

    def handler(self, node: ast.ExceptHandler, error: core.Variable) -> None:
        if name := node.name:
            self.write(name, core.Read(error))
            body = partial(self.statements, node.body)
            self.with_cleanup(body, lambda error: self.write(name, UNSET), is_guard=False)
        else:
            self.statements(node.body)

    def with_cleanup(
        self, body: Callable[[], None], cleanup: Callable[[core.Variable], None], is_guard: bool = True
    ) -> None:
        """`cleanup` gets the exception or None, and may set that to None."""
        error, around = self.temporary(NONE), Cleanup(core.Block([]), self.temporary(core.Constant(0)))
        self.enclosing.append(around)
        with self.into([]) as block, self.attempting(is_guard):
            body()
        self.enclosing.pop()
        around.block.body.append(core.Try(block, error, []))
        self.add(around.block)
        handling, self.handling = self.handling, []
        cleanup(error)
        self.handling = handling
        has_failed = negated(core.Operation("is", (core.Read(error), NONE)))
        self.add(core.If(has_failed, [core.Raise(core.Read(error))]))
        for number, finish in enumerate(around.exits, 1):
            with self.into([]) as block:
                finish()
            self.add(core.If(core.Operation("eq", (core.Read(around.reason), core.Constant(number))), block))

    def managed(self, items: list[ast.withitem], body: list[ast.stmt]) -> None:
        if not items:
            self.statements(body)
            return
        manager = core.Read(self.temporary(self.expression(items[0].context_expr)))
        entered = core.Read(self.temporary(core.Primitive("enter_context({0})", (manager,))))

        def inside() -> None:
            if items[0].optional_vars:
                self.assign(items[0].optional_vars, entered)
            self.managed(items[1:], body)

        def leave(error: core.Variable) -> None:
            self.do(core.Store(error, core.Primitive("exit_context({0},{1})", (manager, core.Read(error)))))

        self.with_cleanup(inside, leave)
