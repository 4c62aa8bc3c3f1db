"""Decides the test of an `if` from what is known of the judge, and from the module's constants."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.symbols import Module, Symbol
from judgepack.bundler.syntax.nodes import line_of
from judgepack.job import Runtime


class Decision(NamedTuple):
    taken: bool
    names: set[str]  # the variables and attributes that it rests on
    reads_a_flag: bool  # one of them is assigned by the module itself
    reads_a_fact: bool  # one of them is set by the interpreter


def decide(module: Module, statement: ast.If, runtime: Runtime) -> Decision | None:
    test = Test(module, runtime, statement.lineno)
    try:
        return Decision(bool(test.evaluate(statement.test)), test.names, test.reads_a_flag, test.reads_a_fact)
    except Unknown:
        return None


class Undecided:
    """The micro version: a profile does not fix it."""

    def _refuse(self, *other: object) -> Any:
        raise Unknown

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __str__ = __repr__ = _refuse


class HexVersion:
    """`sys.hexversion` of any release of one minor version."""

    def __init__(self, major: int, minor: int) -> None:
        self.ends = (major << 24 | minor << 16, major << 24 | minor << 16 | 0xFFFF)

    def __lt__(self, other: int) -> bool:
        if self.ends[0] <= other <= self.ends[1] and other != self.ends[0]:
            raise Unknown
        return self.ends[1] < other

    def __ge__(self, other: int) -> bool:
        return not self < other

    __eq__ = __ne__ = __bool__ = __str__ = __repr__ = Undecided._refuse


class Test(Evaluator):
    reads_lists = False

    def __init__(self, module: Module, runtime: Runtime, line: int) -> None:
        super().__init__(module)
        self.runtime = runtime
        self.line = line
        self.names: set[str] = set()
        self.reads_a_flag = self.reads_a_fact = False

    def name_of(self, node: ast.expr) -> str | None:
        if name := super().name_of(node):
            while isinstance(node, ast.Attribute):
                self.names.add(node.attr)
                node = node.value
            self.names.add(ast.unparse(node))
        return name

    def external(self, name: str) -> Any:
        self.reads_a_fact = True
        version = (*self.runtime.version, Undecided(), Undecided(), Undecided())
        return {
            "typing.TYPE_CHECKING": False,
            "typing_extensions.TYPE_CHECKING": False,
            "sys.hexversion": HexVersion(*self.runtime.version),
            "sys.version_info": version,
            "sys.version_info.major": version[0],
            "sys.version_info.minor": version[1],
        }[name]

    def variable(self, symbol: Symbol) -> Any:
        if binding := symbol.only_binding:
            if not symbol.is_global or not line_of(binding.node) < self.line <= binding.holds_until:
                raise Unknown
            if binding.scope.parent:
                raise Unknown  # set by a function, through `global`
            self.reads_a_flag = True
        elif self.module.name == "__main__":
            raise Unknown  # multiprocessing runs the entry again under another `__name__`
        else:
            self.reads_a_fact = True
        self.names.add(symbol.name)
        return super().variable(symbol)
