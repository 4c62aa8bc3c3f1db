"""Acts out edits of `sys.path` and `__path__`, and the code that looks for their folders."""

from __future__ import annotations

import ast
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from judgepack.bundler.program.constants import Unknown
from judgepack.bundler.program.symbols import Module, Symbol
from judgepack.bundler.resolve.surroundings import Surroundings
from judgepack.bundler.syntax.nodes import blocks

STANDARD_LIBRARY = Path("<standard library>")  # its place in the search path
EXITS = ("sys.exit", "builtins.exit", "builtins.quit")
MAX_TURNS = 100  # of a `while` that walks up to some folder
MAX_STEPS = 200_000  # statements acted out in loops and calls, for one module


class Outcome(NamedTuple):
    """Of acting out one statement."""

    only_searches: bool  # it did nothing but set variables and edit the path
    gives_up: bool
    ran: set[ast.stmt]  # the statements within it
    spare: list[Path]  # the folders that a branch would have added, had it been taken
    is_exact: bool  # False if Python's own path may now differ from the one acted out


class PathEditor(Surroundings):
    """Acts out one module's edits on `search` and on `folders`, its `__path__`."""

    def __init__(
        self, module: Module, search: list[Path], folders: list[Path] | None, entry: Path, sees_files: bool
    ) -> None:
        super().__init__(module, search, entry, sees_files)
        self.folders = folders
        self.edits: set[ast.stmt] = set()
        self.steps: dict[ast.stmt, bool] = {}  # True if it only searched, each time that it was acted out
        self._ran: set[ast.stmt] = set()
        self._spare: list[Path] = []
        self._is_exact = True
        self._calling: set[ast.AST] = set()
        self._jump: ast.stmt | None = None  # the `break`, `continue`, `return` or `raise` under way
        self._returned: Any = None
        self._spent = 0

    def run(self, statement: ast.stmt) -> Outcome:
        self._ran, self._spare, self._jump = set(), [], None
        only_searches = self._step(statement)
        return Outcome(only_searches, bool(self._jump), self._ran, self._spare, self._is_exact)

    def _step(self, statement: ast.stmt) -> bool:
        """True if the statement does nothing but set variables and edit the path."""
        self._ran.add(statement)
        try:
            only_searches = self._act(statement)
        except Unknown:
            self.forget(statement)
            before = list(self.search)
            # Whatever the condition, looking in one more folder is what the author wanted on this machine.
            for block in blocks(statement):
                self._block(block)
                self._jump = None
            self._is_exact &= self.search == before
            only_searches = False
        self.steps[statement] = self.steps.get(statement, True) and only_searches
        return only_searches

    def _act(self, statement: ast.stmt) -> bool:
        if self._edit(statement):
            self.edits.add(statement)
            return True
        match statement:
            case ast.Assign(targets=targets, value=value):
                result = self.evaluate(value)
                for target in targets:
                    self.store(target, result)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self.store(target, self.evaluate(value))
            case ast.AugAssign(target=target, op=op, value=value):
                self.store(target, self.evaluate(ast.BinOp(target, op, value)))
            case ast.Delete(targets=targets):
                return all(self.module.symbol_of(target) in self.known for target in targets)
            case ast.Expr() if self._callee(statement) in EXITS:
                self._jump = ast.Raise()
            case ast.Expr(value=value):
                self.evaluate(value)
            case ast.Assert(test=test):
                self._jump = None if self.evaluate(test) else ast.Raise()
            case ast.Return(value=value):
                self._returned, self._jump = value and self.evaluate(value), statement
            case ast.Break() | ast.Continue() | ast.Raise():
                self._jump = statement
            case ast.If(test=test, body=body, orelse=orelse):
                return self._branch(body, orelse) if self.evaluate(test) else self._branch(orelse, body)
            case ast.Try(body=body, handlers=handlers, orelse=orelse, finalbody=last):
                spare, only_searches = self._rehearse([each for one in handlers for each in one.body])
                only_searches &= self._block(body + orelse + last)
                self.search += spare  # a handler may well run
                self._is_exact &= not spare
                return only_searches
            case ast.For() | ast.While():
                return self._loop(statement)
            case ast.Pass():
                pass
            case _:
                raise Unknown
        return not isinstance(self._jump, ast.Raise)

    def _block(self, body: list[ast.stmt]) -> bool:
        only_searches = True
        for statement in body:
            only_searches &= self._step(statement)
            if self._jump:
                break
        return only_searches

    def _rehearse(self, body: list[ast.stmt]) -> tuple[list[Path], bool]:
        """Acts a block out and undoes it. Returns the folders that it added, and whether it only searched.

        It may also give up, with a message.
        """
        if any(isinstance(each, ast.Raise) or self._callee(each) in EXITS for each in body):
            body = [each for each in body if not isinstance(each, ast.Raise)]
            body = [each for each in body if self._callee(each) not in (*EXITS, "builtins.print")]
        lists = [each for each in (self.search, self.folders) if each is not None]
        before, known, ran = [list(each) for each in lists], dict(self.known), set(self._ran)
        only_searches = self._block(body)
        added = [folder for folder in self.search if folder not in before[0]]
        for edited, old in zip(lists, before, strict=True):
            edited[:] = old
        self.known, self._ran, self._jump = known, ran, None
        return added, only_searches

    def _branch(self, taken: list[ast.stmt], other: list[ast.stmt]) -> bool:
        spare, only_searches = self._rehearse(other)
        self._spare += spare
        return self._block(taken) and only_searches

    def _callee(self, statement: ast.stmt) -> str | None:
        match statement:
            case ast.Expr(value=ast.Call(func=function)):
                return self.name_of(function)
        return None

    def _loop(self, loop: ast.For | ast.While) -> bool:
        items = self.evaluate(loop.iter) if isinstance(loop, ast.For) else range(MAX_TURNS)
        if not isinstance(items, Sequence) or (self.sees_files and not items):
            raise Unknown
        only_searches = True
        for item in items:
            self._spend()
            if isinstance(loop, ast.For):
                self.store(loop.target, item)
            elif not self.evaluate(loop.test):
                break
            only_searches &= self._block(loop.body)
            jump, self._jump = self._jump, None
            if isinstance(jump, ast.Break):
                return self._branch([], loop.orelse) and only_searches
            if isinstance(jump, ast.Return | ast.Raise):
                self._jump = jump
                return only_searches
            if isinstance(loop, ast.While) and not only_searches:
                raise Unknown
        else:
            if isinstance(loop, ast.While):
                raise Unknown
        return self._block(loop.orelse) and only_searches

    def _spend(self) -> None:
        self._spent += 1
        if self._spent > MAX_STEPS:
            raise Unknown

    def variable(self, symbol: Symbol) -> Any:
        match symbol.only_binding and symbol.only_binding.node:
            case ast.FunctionDef(decorator_list=[]) as function if symbol.scope.module is self.module:
                return partial(self._call_helper, function)
        return super().variable(symbol)

    def _call_helper(self, function: ast.FunctionDef, *values: Any) -> Any:
        self._spend()
        parameters, defaults = function.args.args, function.args.defaults
        missing = len(parameters) - len(values)
        if function in self._calling or not 0 <= missing <= len(defaults):
            raise Unknown
        values += tuple(self.evaluate(each) for each in defaults[len(defaults) - missing :])
        self.known.update(zip((self.module.ref_of[each].symbol for each in parameters), values, strict=True))
        self._calling.add(function)
        only_searches = self._block(function.body)
        self._calling.remove(function)
        jump, self._jump = self._jump, None
        if not only_searches:
            raise Unknown
        self.steps[function] = True
        return self._returned if jump else None

    def _edit(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            return self._edit_by_call(statement.value)
        if isinstance(statement, ast.AugAssign) and (edited := self._list(statement.target)) is not None:
            edited += self._folders(statement.value)
            return True
        if not isinstance(statement, ast.Assign) or len(statement.targets) != 1:
            return False
        target, part = statement.targets[0], slice(None)
        if isinstance(target, ast.Subscript) and isinstance(target.slice, ast.Slice):
            part = self.evaluate(target.slice)
            target = target.value
        edited = self._list(target)
        if edited is None:
            return False
        if (
            isinstance(statement.value, ast.Call)
            and self.name_of(statement.value.func) == "pkgutil.extend_path"
        ):
            edited += [root.joinpath(*self.module.name.split(".")) for root in self.search]
        else:
            before, edited[part] = list(edited), self._folders(statement.value)
            removed = [each for each in before if each not in edited]
            edited += removed  # a statement's imports come after it
            self._is_exact &= not removed
        return True

    def _edit_by_call(self, call: ast.Call) -> bool:
        if self.name_of(call.func) == "site.addsitedir" and call.args:
            self.search.append(self._folder(self.evaluate(call.args[0])))
            return True
        if not isinstance(call.func, ast.Attribute):
            return False
        if (edited := self._list(call.func.value)) is None:
            return False
        method = call.func.attr, len(call.args)
        if method == ("append", 1):
            edited.append(self._folder(self.evaluate(call.args[0])))
        elif method == ("extend", 1):
            edited += self._folders(call.args[0])
        elif method == ("insert", 2) and isinstance(index := self.evaluate(call.args[0]), int):
            edited.insert(index, self._folder(self.evaluate(call.args[1])))
        else:
            # Imports in functions are looked up last, so a folder that is taken out again stays in.
            self._is_exact = False
            return call.func.attr in ("pop", "remove") and bool(self.edits)
        return True

    def _list(self, node: ast.expr) -> list[Path] | None:
        if self.name_of(node) == "sys.path":
            return self.search
        return self.folders if isinstance(node, ast.Name) and node.id == "__path__" else None

    def _folders(self, node: ast.expr) -> list[Path]:
        values = self.evaluate(node)
        if not isinstance(values, (list, tuple)):
            raise Unknown
        return [self._folder(value) for value in values]

    def _folder(self, value: object) -> Path:
        if not isinstance(value, (str, PurePath)):
            raise Unknown
        if Path(value) == STANDARD_LIBRARY:
            return STANDARD_LIBRARY
        folder = self.home / value  # if it is not there, it may be meant from the working directory
        return Path(os.path.abspath(folder if os.path.isdir(folder) else value))
