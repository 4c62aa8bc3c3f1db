"""Code that runs only on its author's machine, and paths that matter only there."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.flow import Flow, statement_of
from judgepack.bundler.program.links import is_tried, original
from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.search_names import PROBES, search_name
from judgepack.bundler.program.symbols import Module, Role, Symbol
from judgepack.bundler.syntax.nodes import statements

_THIS_MACHINE = ("os.environ", "os.getenv", "sys.argv")
_JUDGES_VARIABLES: tuple[dict[str, str], ...] = ({}, {"ONLINE_JUDGE": "1", "ATCODER": "1"})
# They make another path of one, and never fail.
_PATH_STEPS = (
    "abspath absolute dirname join joinpath normpath parent Path realpath resolve str with_name".split()
)


def conditions(module: Module, node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """The tests of the branches around a node and of the early returns before it, and what leads to it."""
    while parent := module.parents.get(node):
        if isinstance(parent, (ast.If, ast.IfExp)) and node is not parent.test:
            yield parent.test, node in parent.body if isinstance(parent, ast.If) else node is parent.body
        for sibling in parent.body if isinstance(parent, ast.FunctionDef) else ():
            match sibling:
                case _ if sibling is node:
                    break
                case ast.If(test=test, body=[*_, ast.Return()]):
                    yield test, False
        node = parent


def is_for_this_machine(module: Module, node: ast.AST) -> bool:
    """Whether a constant, or a test of the machine, may keep a judge from running it."""
    for test, leads_to_it in conditions(module, node):
        try:
            if any(bool(_Judge(module, each).evaluate(test)) != leads_to_it for each in _JUDGES_VARIABLES):
                return True
        except Unknown:
            if _asks_the_machine(module, test, set()):
                return True
    return False


class _Judge(Evaluator):
    """A machine that gives no arguments, and has none of the program's files."""

    def __init__(self, module: Module, variables: dict[str, str]) -> None:
        super().__init__(module)
        self.facts = {"sys.argv": ("Main.py",), "os.environ": variables}
        self.functions = {**self.functions, "os.getenv": variables.get, "os.environ.get": variables.get}

    def external(self, name: str) -> Any:
        return self.facts[name]

    def _evaluate(self, node: ast.expr) -> Any:
        return False if is_probe(self.module, node) else super()._evaluate(node)


def is_only_logged(module: Module, node: ast.AST) -> bool:
    """Whether it is part of a `print` to standard error, which is not preserved."""
    match statement_of(module, node):
        case ast.Expr(ast.Call(func=function, keywords=keywords)):
            to_log = any(qualified(module, each.value) == "sys.stderr" for each in keywords)
            return to_log and qualified(module, function) == "builtins.print"
    return False


def is_probe(module: Module, node: ast.AST) -> bool:
    """Whether it is a call that only asks if a file is there."""
    return isinstance(node, ast.Call) and last_name(module, node.func).replace("_", "") in PROBES


def last_name(module: Module, function: ast.expr) -> str:
    """Of a standard function, or of any method."""
    method = function.attr if isinstance(function, ast.Attribute) else ""
    return (search_name(module, function) or method).rpartition(".")[2]


def only_matters_here(module: Module, node: ast.AST, seen: frozenset[ast.AST] = frozenset()) -> bool:
    """Whether the path that `node` gives goes only to a probe, or to code for this machine."""
    parent = module.parents[node]
    step = call_of(module, parent) or parent if isinstance(parent, ast.Attribute) else parent
    if node in seen or is_probe(module, step) or is_for_this_machine(module, node):
        return True
    match step:
        case ast.Call(func=name) if last_name(module, name) == "open":  # `try: sys.stdin = open(path)`
            return module.name == "__main__" and is_tried(module, step)
        case ast.Call(func=name) if last_name(module, name) == "print":
            return is_only_logged(module, step)
        case ast.Call(func=name) | (ast.Attribute() as name) if last_name(module, name) in _PATH_STEPS:
            return only_matters_here(module, step, seen)
        case ast.BinOp(op=ast.Add() | ast.Div()) | ast.FormattedValue() | ast.JoinedStr():
            return only_matters_here(module, step, seen)
        case ast.Assign(targets=[ast.Name() as target]) | ast.AnnAssign(target=ast.Name() as target):
            store, gone = module.ref_of[target], set(statements(list(module.path_code)))
            flow, symbol = Flow(store.symbol), store.symbol
            reads = (ref for each in symbol.with_copies() for ref in each.refs if ref.role is Role.LOAD)
            return not symbol.is_a_fallback and all(
                statement_of(ref.scope.module, ref.node) in gone
                or only_matters_here(ref.scope.module, ref.node, seen | {node})
                for ref in reads
                if store in flow.reaching(ref)
            )
    return False


def _asks_the_machine(module: Module, test: ast.expr, seen: set[Symbol]) -> bool:
    for node in ast.walk(test):
        symbol = original(module.symbol_of(node))
        if (qualified(module, node) or "").startswith(_THIS_MACHINE) or is_probe(module, node):
            return True
        if symbol and symbol.name in ("__file__", "__debug__"):
            return True
        if symbol and symbol not in seen:
            seen.add(symbol)
            if any(
                ref.value and _asks_the_machine(ref.scope.module, ref.value, seen) for ref in symbol.bindings
            ):
                return True
    return False
