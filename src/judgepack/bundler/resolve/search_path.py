"""Acts out edits of `sys.path` and `__path__`, and the code that looks for their folders."""

from __future__ import annotations

import ast
import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from judgepack.bundler.program.constants import Unknown
from judgepack.bundler.program.symbols import Module, Symbol
from judgepack.bundler.resolve.surroundings import Surroundings
from judgepack.bundler.syntax.nodes import blocks

STANDARD_LIBRARY = Path("<standard library>")  # its place in the search path
EDIT = re.compile(r"\.path *(?:\+?=|\[)|path\.(?:append|insert|extend)|sys import .*path")
EXITS = ("sys.exit", "builtins.exit", "builtins.quit")
MAX_TURNS = 100  # of a `while` that walks up to some folder
MAX_STEPS = 200_000  # statements acted out in loops and calls, for one module


class PathEditor(Surroundings):
    """Acts out one module's edits on `search`, and records in the module which statements served them."""

    def __init__(self, module: Module, search: list[Path], entry: Path) -> None:
        super().__init__(module, search, entry)
        self._calling: set[ast.AST] = set()
        self._jump: ast.stmt | None = None  # the `break`, `continue`, `return` or `raise` under way
        self._returned: Any = None
        self._steps = 0

    def follow(self, statement: ast.stmt) -> None:
        """For a statement of the module's own block, or of a function's."""
        if isinstance(statement, ast.FunctionDef):
            for child in statement.body:
                self.follow(child)
            return
        self.sees_files = False
        works_without_files = self._rehearse([statement])[1]
        self.sees_files = True
        if self._step(statement) and not self._jump and not works_without_files:
            self.module.needs_files.add(statement)
        self._jump = None

    def _step(self, statement: ast.stmt) -> bool:
        """True if the statement does nothing but set variables and edit the path."""
        try:
            only_searches = self._act(statement)
        except Unknown:
            self.forget(statement)
            # Whatever the condition, looking in one more folder is what the author wanted on this machine.
            for block in blocks(statement):
                self._block(block)
                self._jump = None
            only_searches = False
        if self.sees_files:
            steps = self.module.search_steps
            steps[statement] = steps.get(statement, True) and only_searches
        return only_searches

    def _act(self, statement: ast.stmt) -> bool:
        if self._edit(statement):
            if self.sees_files:
                self.module.path_edits.add(statement)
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
            case ast.Expr(value=ast.Call(func=function)) if self.name_of(function) in EXITS:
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
                return self._branch(body + orelse + last, [each for one in handlers for each in one.body])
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
        """Acts a block out and undoes it. Returns the folders that it added, and whether it only searched."""
        lists = [each for each in (self.search, self.module.folders) if each is not None]
        before, known = [list(each) for each in lists], dict(self.known)
        only_searches = self._block(body)
        added = [folder for folder in self.search if folder not in before[0]]
        for edited, old in zip(lists, before, strict=True):
            edited[:] = old
        self.known, self._jump = known, None
        return added, only_searches

    def _branch(self, taken: list[ast.stmt], other: list[ast.stmt]) -> bool:
        """The other branch may give up with an error. Its folders are searched too, but last."""
        spare, only_searches = self._rehearse([each for each in other if not self._gives_up(each)])
        only_searches &= self._block(taken)
        self.search += spare
        return only_searches

    def _gives_up(self, statement: ast.stmt) -> bool:
        match statement:
            case ast.Expr(value=ast.Call(func=function)):
                return self.name_of(function) in EXITS
        return isinstance(statement, ast.Raise)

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
        self._steps += 1
        if self._steps > MAX_STEPS:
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
        if self.sees_files:
            self.module.search_steps[function] = True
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
            edited += [each for each in before if each not in edited]  # a statement's imports come after it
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
            return call.func.attr in ("pop", "remove") and bool(self.module.path_edits)
        return True

    def _list(self, node: ast.expr) -> list[Path] | None:
        if self.name_of(node) == "sys.path":
            return self.search
        return self.module.folders if isinstance(node, ast.Name) and node.id == "__path__" else None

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


def may_edit_search_path(module: Module) -> bool:
    """A quick look at the text: whether `PathEditor.follow` can find anything."""
    text = module.source.text
    return "__path__" in text or "addsitedir" in text or ("sys" in text and bool(EDIT.search(text)))
