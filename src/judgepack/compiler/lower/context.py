"""The place where code is being lowered: its function, its scope, and the block that it is added to."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from judgepack.compiler import core
from judgepack.compiler.lower.modules import Module, Modules
from judgepack.compiler.lower.remedies import PYTHON
from judgepack.compiler.lower.scopes import Scope

NONE, UNSET = core.Constant(None), core.Constant(core.Special.UNSET)
# Python calls these at times that compiled code does not have.
HOOKS = frozenset(
    """__getattr__ __getattribute__ __setattr__ __delattr__ __del__ __class_getitem__ __class__ __dict__
    __bases__ __code__ __defaults__ __kwdefaults__ __mro_entries__ __buffer__""".split()
)
_COPYING_HOOKS = ("__getstate__", "__reduce_ex__", "__getnewargs_ex__")  # they matter only if `copy` asks
_IMPLICIT = frozenset(
    "__file__ __cached__ __builtins__ __annotations__ __path__ __module__ __qualname__".split()
)


@dataclass
class Cleanup:
    """A `finally` or a `with`. A jump out of it is noted, and made after the clean-up."""

    block: core.Block
    reason: core.Variable
    exits: list[Callable[[], None]] = field(default_factory=list)


class Context:
    def __init__(self, module: Module, modules: Modules, function: core.Function, scope: Scope) -> None:
        self.module, self.modules, self.function, self.scope = module, modules, function, scope
        self.block = function.body
        self.owners = {scope: function}  # of the variables of each scope around
        self.enclosing: list[tuple[core.Loop, core.Block] | Cleanup] = []
        self.handling: list[core.Variable] = []  # the exceptions that a bare `raise` would raise
        self.guards = 0  # how many blocks around would run code if their generator were closed
        self.depth = 0  # of the expression that is being lowered
        self.attempts = 0  # how many `try` and `with` blocks are around
        self.path = ""  # the qualified name of what is being defined

    def add(self, statement: core.Statement) -> None:
        self.block.append(statement)

    def do(self, value: core.Expression) -> None:
        self.add(core.Evaluate(value))

    def at(self, node: ast.stmt | ast.expr | ast.ExceptHandler) -> None:
        if not self.function.is_library:
            self.add(core.At(node.lineno))

    @contextmanager
    def into(self, block: list[core.Statement]) -> Iterator[list[core.Statement]]:
        around, self.block = self.block, block
        yield block
        self.block = around

    @contextmanager
    def within(self, scope: Scope) -> Iterator[None]:
        """A class or a comprehension, whose code is part of this function."""
        around, self.scope = self.scope, scope
        self.owners[self.scope] = self.function
        yield
        self.scope = around

    @contextmanager
    def attempting(self, is_guard: bool) -> Iterator[None]:
        self.attempts, self.guards = self.attempts + 1, self.guards + is_guard
        yield
        self.attempts, self.guards = self.attempts - 1, self.guards - is_guard

    def temporary(self, value: core.Expression | None = None) -> core.Variable:
        variable = core.Variable("", self.function)
        if value:
            self.do(core.Store(variable, value))
        return variable

    def is_fixed(self, value: core.Expression) -> bool:
        """Whether it gives the same when it is evaluated again, later in the statement."""
        if not isinstance(value, core.Read):
            return isinstance(value, core.Constant)
        owner = value.variable.owner
        may_pause = owner is not self.function and (owner.is_generator or self.function.is_generator)
        return value.variable.is_stable and not may_pause

    def kept(self, value: core.Expression) -> core.Expression:
        """Evaluates it now, for use any number of times."""
        if not self.is_fixed(value):
            return core.Read(self.temporary(value))
        if isinstance(value, core.Read) and not value.fallback:
            self.add(core.Check(core.Read(value.variable)))
        return value

    def in_order(self, parts: Sequence[Callable[[], core.Expression]]) -> tuple[core.Expression, ...]:
        """Lowers operands. If one needs statements, those before it are evaluated first."""
        values: list[core.Expression] = []
        settled = 0
        for part in parts:
            with self.into([]) as statements:
                value = part()
            if statements:
                values[settled:] = map(self.kept, values[settled:])
                settled = len(values)
                self.block += statements
            values.append(value)
        return tuple(values)

    def variable(self, scope: Scope, name: str) -> core.Variable:
        return self.module.variable(scope, name, self.owners[scope])

    def member(self, dotted: str) -> core.Expression:
        return self.modules.member(dotted, self.module)

    def read(self, name: str) -> core.Expression:
        scope = self.scope.owner(name)
        if scope.is_class and name != "__class__":
            found = self.temporary()
            own = core.Attribute(
                "class_variable", name, core.Read(self.variable(scope, "__class__")), is_own=True
            )
            is_set = core.Primitive("is_set({0})", (core.Store(found, own),), "bool")
            otherwise = self._read_global(name)
            if isinstance(otherwise, core.Obstacle):  # like `__copy__ = copy` in a program that imports copy
                otherwise = core.Primitive(f'if_set(UNSET,"{name}")', ())
            return core.Choice(is_set, core.Read(found), otherwise)
        return core.Read(self.variable(scope, name)) if scope.parent else self._read_global(name)

    def _read_global(self, name: str) -> core.Expression:
        scope, source = self.scope.module, self.module.preset.get(name)
        fallback: core.Expression | None = None
        if name.startswith(".") and name.count(".") > 1:
            return self.member(name[1:])
        if name == "__name__":
            fallback = core.Constant(self.module.name)
        elif source or name in _IMPLICIT or (name[0] != "." and self.modules.source.has(f"builtins.{name}")):
            fallback = self.member(source or f"builtins.{name}")
        if fallback and all(source and each == source for each in scope.bindings.get(name, ())):
            return fallback
        if source and self.modules.is_module(source):
            fallback = core.Primitive('(give_up("a module as a value"),None)')
        return core.Read(self.variable(scope, name), fallback)

    def write(self, name: str, value: core.Expression) -> None:
        scope = self.scope.owner(name)
        if scope.is_class:
            self.do(self.stored(core.Read(self.variable(scope, "__class__")), name, value, is_own=True))
        else:
            self.do(core.Store(self.variable(scope, name), value))

    def stored(
        self, owner: core.Expression, name: str, value: core.Expression, is_own: bool
    ) -> core.Expression:
        if name in HOOKS or name in _COPYING_HOOKS:
            return core.Obstacle(f"`{name}` cannot be defined in compiled code", PYTHON)
        if name.endswith("__"):
            self.modules.special_methods.add(name)
        if value is UNSET:
            return core.Attribute("delete_attribute", name, owner, is_own=is_own)
        return core.Attribute("set_attribute", name, owner, (value,), is_own)

    def droppable(self, name: str, is_import: bool = False) -> list[core.Statement]:
        """A block that is left out unless the name is used, or a handler could tell that it was."""
        scope = self.scope.owner(name)
        if (scope.is_class and name in HOOKS) or (self.attempts and not is_import):
            return self.block
        self.add(made := core.Definition(name if scope.is_class else self.variable(scope, name), []))
        return made.body

    def leave(self, depth: int, finish: Callable[[], None]) -> None:
        """Runs the clean-ups of all but the outermost `depth` constructs, and then `finish`."""
        inner = [each for each in self.enclosing[depth:] if isinstance(each, Cleanup)]
        if not inner:
            finish()
            return
        inner[-1].exits.append(lambda: self.leave(depth, finish))
        self.do(core.Store(inner[-1].reason, core.Constant(len(inner[-1].exits))))
        self.add(core.Jump(inner[-1].block))


def failure(context: Context, error: str, text: str) -> core.Raise:
    return core.Raise(core.Call(context.member(f"builtins.{error}"), (core.Constant(text),)))


def negated(test: core.Expression) -> core.Expression:
    return core.Operation("not", (test,))
