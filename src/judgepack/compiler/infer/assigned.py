"""Finds the reads whose variable is sure to be set. The others are checked when the program runs."""

from __future__ import annotations

import contextlib

from judgepack.compiler import core
from judgepack.compiler.folding import fold

State = frozenset[core.Variable] | None  # None where no run arrives


def sure_reads(program: core.Program) -> frozenset[core.Read]:
    walk = _Walk()
    walk.queue += [(module, frozenset()) for module in program.modules[:-1]]
    walk.top_level(program.modules[-1].body, frozenset())
    return frozenset(walk.seen - walk.unsure)


class _Walk:
    """A function runs no earlier than the first top-level statement that leads to a read of its name. So what
    is set before that statement is set in the function, even if it is assigned below the `def`."""

    def __init__(self) -> None:
        self.seen: set[core.Read] = set()
        self.unsure: set[core.Read] = set()
        self.used: set[core.Variable] = set()
        self.entered: set[core.Function] = set()
        self.queue: list[tuple[core.Function, frozenset[core.Variable]]] = []
        self.waiting: dict[core.Variable, list[tuple[core.Function, frozenset[core.Variable]]]] = {}
        self.defining: core.Variable | None = None
        self.exits: dict[core.Block | core.Loop, State] = {}

    def top_level(self, block: list[core.Statement], state: State) -> State:
        for statement in block:
            if state is None:
                break
            if isinstance(statement, core.If) and (outcome := _outcome(statement.test)) is not None:
                state = self.top_level(statement.then if outcome else statement.otherwise, state)
                continue
            if isinstance(statement, core.Definition) and isinstance(statement.defines, core.Variable):
                self.defining = None if statement.defines in self.used else statement.defines
            before, state, self.defining = state, self.statement(statement, state), None
            while self.queue:
                function, known = self.queue.pop()
                self.block(function.body, known.union(function.parameters, before if function.outer else ()))
        return state

    def block(self, block: list[core.Statement], state: State) -> State:
        for statement in block:
            if state is not None:
                state = self.statement(statement, state)
        return state

    def statement(self, node: core.Statement, state: frozenset[core.Variable]) -> State:
        match node:
            case core.Evaluate(value):
                return self.expression(value, state)
            case core.Check(read):
                return (
                    self.expression(read, state)
                    if read.variable not in state or read.variable.is_deleted
                    else self.saw(read, state)
                )
            case core.Unpack(targets, value):
                return self.expression(value, state).union(targets)
            case core.Yield(value, sent):
                return self.expression(value, state).union([sent] if sent else [])
            case core.Return(value) | core.Raise(value):
                self.expression(value, state)
                return None
            case core.If(test, then, otherwise):
                state, outcome = self.expression(test, state), _outcome(test)
                first = self.block(then, None if outcome is False else state)
                return _both(first, self.block(otherwise, None if outcome else state))
            case core.Loop(body, targets, iterables):
                for iterable in iterables:
                    state = self.expression(iterable, state)
                self.block(body, state.union(targets))
                return state if iterables else None
            case core.Block(body):
                return _both(self.block(body, state), self.exits.pop(node, None))
            case core.Jump(target):
                self.exits[target] = _both(self.exits.get(target), state)
                return None
            case core.Try(body, error, handler, otherwise):
                return _both(
                    self.block(otherwise, self.block(body, state)), self.block(handler, state | {error})
                )
            case core.Definition(_, body):
                return self.block(body, state)
        return state

    def saw(self, read: core.Read, state: frozenset[core.Variable]) -> frozenset[core.Variable]:
        self.seen.add(read)
        return state

    def expression(self, node: core.Expression, state: frozenset[core.Variable]) -> frozenset[core.Variable]:
        if isinstance(node, core.Store) and isinstance(node.value, core.Closure) and not node.value.defaults:
            state |= {node.variable}  # a function can call itself
        for operand in core.operands(node):
            state = self.expression(operand, state)
        match node:
            case core.Read(variable, fallback):
                self.seen.add(node)
                self.used.add(variable)
                self.queue += self.waiting.pop(variable, [])
                is_made = not variable.name or (variable.is_global and variable.owner.is_library)
                if variable.is_deleted or not (variable in state or (is_made and not fallback)):
                    self.unsure.add(node)
                    return self.expression(fallback, state) if fallback else state | {variable}
            case core.Store(variable):
                return state if variable in state else state | {variable}
            case core.Choice(_, then, otherwise):
                return self.expression(then, state) & self.expression(otherwise, state)
            case core.Logical(right=right):
                self.expression(right, state)
            case core.Closure(function) if function not in self.entered:
                self.entered.add(function)
                pending = self.waiting.setdefault(self.defining, []) if self.defining else self.queue
                pending.append((function, state if function.outer else frozenset()))
        return state


def _both(first: State, second: State) -> State:
    return first if second is None else second if first is None else first & second


def _outcome(test: core.Expression) -> bool | None:
    if isinstance(test, core.Constant) and isinstance(test.value, int):
        return bool(test.value)
    if isinstance(test, core.Operation):
        values = [each.value for each in test.operands if isinstance(each, core.Constant)]
        if len(values) == len(test.operands):
            with contextlib.suppress(ValueError, TypeError, ArithmeticError):
                return bool(fold(test.operator, *values))
    return None
