"""Acts out a module's statements, to learn which folders it puts on `sys.path` and on its `__path__`."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from judgepack.bundler.program.constants import FAILURES, Unknown
from judgepack.bundler.program.symbols import Module, Role, Symbol
from judgepack.bundler.resolve.surroundings import MAX_TURNS, Surroundings
from judgepack.bundler.syntax.nodes import blocks, statements

STANDARD_LIBRARY = Path(os.path.abspath("/<standard library>"))  # its place in the search path
MAX_STEPS = 50_000  # statements acted out, for one module


class SearchPath:
    def __init__(self, home: Path, given: list[Path]) -> None:
        self.home, self.given = home, given
        self.entries: list[Any] = list(map(str, given))  # as the program sees them
        self.folders = list(given)  # those, and then all that have been there: a function may import late
        self.unsure: set[Path] = set()  # they may or may not be there when an import runs
        self.spare: list[Path] = []  # the program adds them only on some other machine
        self.edited_at = -1

    def folders_of(self, entries: Iterable[object]) -> list[Path]:
        """A relative one counts from the program."""
        named = (each for each in entries if isinstance(each, str | PurePath))
        return [Path(os.path.abspath(self.home / each)) for each in named]


class LibrarySearch(Surroundings):
    def __init__(self, module: Module, search: SearchPath, entry: Path) -> None:
        super().__init__(module, search.entries, entry)
        self.search = search
        self._jump: ast.stmt | None = None  # the `break`, `continue`, `return` or `raise` under way
        self._returned: Any = None
        self._calling: set[ast.AST] = set()
        self._steps = self._failures = 0
        self._is_sure = True  # that the statement under way runs on this machine

    def follow(self, statement: ast.stmt) -> bool:
        """For a top-level statement. True if it has changed the search path."""
        search, before = self.search, self.search.folders
        self._jump = None
        self._step(statement)
        current = search.folders_of(self.path)
        search.unsure.update(removed := [each for each in search.folders if each not in current])
        search.folders = list(dict.fromkeys(current + removed))
        if self.module.folders is not None:
            self.module.folders = search.folders_of(self.own_path)
        return search.folders != before

    def _step(self, statement: ast.stmt) -> None:
        self._steps += 1
        before = list(self.path)
        try:
            self._act(statement)
        except (Unknown, *FAILURES):
            self._failures += 1
            for ref in filter(None, map(self.module.ref_of.get, ast.walk(statement))):
                if ref.role is Role.STORE:
                    self.known.pop(ref.symbol, None)
            for block in blocks(statement):
                self._perhaps(block)
        else:
            added = self.search.folders_of(each for each in self.path if each not in before)
            self.search.folders = [*self.search.folders, *added]
            self.module.acted[statement] = all(map(os.path.isdir, added))

    def _act(self, statement: ast.stmt) -> None:
        match statement:
            case _ if self._steps > MAX_STEPS:
                raise Unknown
            case ast.Assign(targets=targets, value=value):
                result = self.evaluate(value)
                for target in targets:
                    self.store(target, result)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self.store(target, self.evaluate(value))
            case ast.AugAssign(target, ast.Add(), value) if isinstance(items := self.evaluate(target), list):
                self.attribute(items, "extend")(self.evaluate(value))
            case ast.AugAssign(target, operator, value):
                self.store(target, self.evaluate(ast.BinOp(target, operator, value)))
            case ast.Delete(targets=[ast.Subscript(value=owner, slice=index)]):
                del self.evaluate(owner)[self.evaluate(index)]
            case ast.Expr(value=value):
                self.evaluate(value)
            case ast.Return(value=value):
                self._returned, self._jump = value and self.evaluate(value), statement
            case ast.Break() | ast.Continue() | ast.Raise():
                self._jump = statement
            case ast.If(test=test, body=body, orelse=orelse):
                taken, other = (body, orelse) if self.evaluate(test) else (orelse, body)
                self._elsewhere(other)
                self._block(taken)
            case ast.Try(body=body, handlers=handlers, orelse=orelse, finalbody=last):
                known, failures = dict(self.known), self._failures
                self._perhaps(rescues := [each for handler in handlers for each in handler.body])
                self.known, self._failures = known, failures
                self._block(body + orelse + last)
                self._skip(rescues if self._failures == failures else [])
            case ast.For() | ast.While():
                self._loop(statement)
            case ast.Assert(test=test) if self.evaluate(test):
                pass
            case _ if not isinstance(statement, ast.Pass | ast.Import | ast.ImportFrom):
                raise Unknown

    def _block(self, body: list[ast.stmt]) -> None:
        for statement in body:
            if self._jump:
                self._skip([statement])
                continue
            if self._is_sure:
                self.module.skipped[statement] = False
            self._step(statement)

    def _skip(self, body: list[ast.stmt]) -> None:
        for statement in statements(body):
            self.module.skipped.setdefault(statement, True)

    def _perhaps(self, body: list[ast.stmt]) -> None:
        """A block that may or may not run, such as a function's."""
        before, was_sure, self._is_sure = list(self.path), self._is_sure, False
        self._block(body)
        self._jump, self._is_sure = None, was_sure
        self.search.unsure.update(self.search.folders_of(each for each in self.path if each not in before))

    def _elsewhere(self, body: list[ast.stmt]) -> None:
        """A block that does not run on this machine. It is acted out, and undone."""
        values = self.path, self.own_path, *self.known.values()
        lists = [(each, list(each)) for each in values if isinstance(each, list)]
        search, state = self.search, (dict(self.known), self._failures, self.search.folders)
        search.unsure, unsure = set(), search.unsure
        self._skip(body)
        self._perhaps(body)
        search.spare += sorted(search.unsure)
        for edited, old in lists:
            edited[:] = old
        (self.known, self._failures, search.folders), search.unsure = state, unsure

    def _loop(self, loop: ast.For | ast.While) -> None:
        for item in list(self.evaluate(loop.iter)) if isinstance(loop, ast.For) else range(MAX_TURNS):
            failures = self._failures
            if isinstance(loop, ast.For):
                self.store(loop.target, item)
            elif not self.evaluate(loop.test):
                break
            self._block(loop.body)
            if self._steps > MAX_STEPS or (isinstance(loop, ast.While) and self._failures > failures):
                raise Unknown
            jump, self._jump = self._jump, None
            if jump and not isinstance(jump, ast.Continue):
                self._jump = None if isinstance(jump, ast.Break) else jump
                self._skip(loop.orelse)
                return
        else:
            if isinstance(loop, ast.While):
                raise Unknown
        self._block(loop.orelse)

    def variable(self, symbol: Symbol) -> Any:
        match symbol.only_binding and symbol.only_binding.node:
            case ast.FunctionDef(decorator_list=[]) as function if symbol.scope.module is self.module:
                return partial(self._call_helper, function)
        return super().variable(symbol)

    def _call_helper(self, function: ast.FunctionDef, *values: Any) -> Any:
        parameters, defaults, failures = function.args.args, function.args.defaults, self._failures
        missing = len(parameters) - len(values)
        if function in self._calling or not 0 <= missing <= len(defaults):
            raise Unknown
        values += tuple(self.evaluate(each) for each in defaults[len(defaults) - missing :])
        self.known.update(zip((self.module.ref_of[each].symbol for each in parameters), values, strict=True))
        self._calling.add(function)
        self._block(function.body)
        self._calling.remove(function)
        jump, self._jump = self._jump, None
        if self._failures > failures:
            raise Unknown
        return self._returned if jump else None
