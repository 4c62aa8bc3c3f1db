"""The value of an expression, where it follows from the text alone. None of the user's code runs."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Mapping
from typing import Any

from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Module, Ref, Role, Symbol
from judgepack.bundler.syntax.nodes import string_of

MAX_SIZE = 1 << 16  # of a result, in items or bits
FAILURES = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, OSError)

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.Pow: operator.pow,
    ast.LShift: operator.lshift, ast.RShift: operator.rshift, ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_, ast.BitXor: operator.xor, ast.USub: operator.neg, ast.UAdd: operator.pos,
    ast.Invert: operator.invert, ast.Not: operator.not_, ast.Eq: operator.eq, ast.NotEq: operator.ne,
    ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge,
    ast.Is: lambda one, other: _is(one, other), ast.IsNot: lambda one, other: not _is(one, other),
    ast.In: lambda item, items: item in items, ast.NotIn: lambda item, items: item not in items,
}  # fmt: skip
FUNCTIONS: dict[str, Callable[..., Any]] = {
    f"builtins.{function.__name__}": function
    for function in (abs, bool, chr, float, int, len, list, max, min, ord, sorted, str, tuple)
}
STRING_METHODS = frozenset(
    """endswith find index join lower lstrip partition removeprefix removesuffix replace rfind rindex
    rpartition rsplit rstrip split startswith strip upper""".split()
)


class Unknown(Exception):
    """The value is not known before the program runs, or computing it raises."""


class Evaluator:
    """Literals, operators, a few builtins, and names that are assigned once. Subclasses know more."""

    functions: Mapping[str, Callable[..., Any]] = FUNCTIONS
    reads_lists = True  # False where the result is used before other modules' mentions of a list are known

    def __init__(self, module: Module) -> None:
        self.module = module
        self.known: dict[Symbol, Any] = {}
        self._tried: set[Symbol] = set()

    def evaluate(self, node: ast.expr) -> Any:
        try:
            return self._evaluate(node)
        except FAILURES:
            raise Unknown from None

    def variable(self, symbol: Symbol) -> Any:
        if symbol in self.known:
            return self.known[symbol]
        owner = symbol.scope.module
        if not symbol.bindings and symbol.name in ("__name__", "__package__"):
            return owner.name if symbol.name == "__name__" else owner.package
        binding = symbol.only_binding
        if binding is None or symbol in self._tried:
            raise Unknown
        self._tried.add(symbol)
        if binding.origin:
            value = self.variable(binding.origin)
        elif binding.value:
            outer, self.module = self.module, binding.scope.module
            try:
                value = self._evaluate(binding.value)
            finally:
                self.module = outer
        else:
            raise Unknown
        # A list may have changed since, unless this is the only place that reads it.
        shared = len(symbol.refs) + len(symbol.importers) > 2 or _has_a_second_name(binding)
        if _is_mutable(value) and (shared or symbol.is_a_fallback or not self.reads_lists):
            raise Unknown
        self.known[symbol] = value
        return value

    def name_of(self, node: ast.expr) -> str | None:
        return qualified(self.module, node)

    def other(self, node: ast.expr) -> Any:
        """A kind of expression that is not known here."""
        raise Unknown

    def external(self, name: str) -> Any:
        raise Unknown

    def attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, str) and name in STRING_METHODS:
            return getattr(owner, name)
        if isinstance(owner, str) and name == "format" and ":" not in owner:
            return owner.format
        raise Unknown

    def member(self, node: ast.Attribute) -> Any:
        return self.attribute(self._evaluate(node.value), node.attr)

    def _evaluate(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Constant):
            return node.value
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self._reference(node)
        if isinstance(node, (ast.Tuple, ast.List)):
            items = self._items(node.elts)
            return tuple(items) if isinstance(node, ast.Tuple) else items
        if isinstance(node, ast.UnaryOp):
            return OPERATORS[type(node.op)](self._evaluate(node.operand))
        if isinstance(node, ast.BinOp):
            left, right = self._evaluate(node.left), self._evaluate(node.right)
            if _is_too_large(left, node.op, right):
                raise Unknown
            return OPERATORS[type(node.op)](left, right)
        if isinstance(node, ast.BoolOp):
            for operand in node.values:
                value = self._evaluate(operand)
                if bool(value) == isinstance(node.op, ast.Or):
                    break
            return value
        if isinstance(node, ast.Compare):
            values = [self._evaluate(operand) for operand in (node.left, *node.comparators)]
            return all(OPERATORS[type(op)](*values[i : i + 2]) for i, op in enumerate(node.ops))
        if isinstance(node, ast.Subscript):
            return self._evaluate(node.value)[self._evaluate(node.slice)]
        if isinstance(node, ast.Slice):
            return slice(*(part and self._evaluate(part) for part in (node.lower, node.upper, node.step)))
        if isinstance(node, ast.JoinedStr):
            return "".join(self._evaluate(part) for part in node.values)
        if isinstance(node, ast.FormattedValue) and node.conversion == -1 and not node.format_spec:
            return format(self._evaluate(node.value))
        if isinstance(node, ast.Call) and not node.keywords:
            function = self.functions.get(self.name_of(node.func) or "") or self._evaluate(node.func)
            return function(*self._items(node.args))
        if isinstance(node, ast.IfExp):
            return self._evaluate(node.body if self._evaluate(node.test) else node.orelse)
        return self.other(node)

    def _reference(self, node: ast.Name | ast.Attribute) -> Any:
        ref = self.module.ref_of.get(node)
        if ref and ref.fallback:
            raise Unknown
        if ref and ref.name in ("__name__", "__package__"):
            return self.variable(ref.symbol)
        if name := self.name_of(node):
            return self.external(name)
        if ref:
            return self.variable(ref.symbol)
        if isinstance(node, ast.Attribute):
            return self.member(node)
        raise Unknown

    def _items(self, nodes: list[ast.expr]) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            items += self._evaluate(node.value) if isinstance(node, ast.Starred) else [self._evaluate(node)]
        return items


def short_range(*bounds: int, most: int = MAX_SIZE) -> range:
    if len(result := range(*bounds)) > most:
        raise Unknown
    return result


def _is(one: Any, other: Any) -> bool:
    if other is not None and not isinstance(other, bool):
        raise Unknown  # whether equal values are one object is up to the interpreter
    return one is other


def _has_a_second_name(binding: Ref) -> bool:
    statement = binding.scope.module.parents[binding.node]
    return isinstance(statement, ast.Assign) and len(statement.targets) > 1


def _is_mutable(value: Any) -> bool:
    return isinstance(value, (list, set)) or (isinstance(value, tuple) and any(map(_is_mutable, value)))


def _size(value: Any) -> int:
    if isinstance(value, int):
        return value.bit_length()
    return len(value) if isinstance(value, (str, bytes, tuple, list)) else 0


def _is_too_large(left: Any, op: ast.operator, right: Any) -> bool:
    if isinstance(op, (ast.Pow, ast.LShift)) and isinstance(right, int):
        return (right * _size(left) if isinstance(op, ast.Pow) else right) > MAX_SIZE
    if isinstance(op, ast.Mod) and isinstance(left, (str, bytes)):
        return not isinstance(left, str) or "%" in left.replace("%s", "")  # a width could be anything
    if isinstance(op, ast.Mult) and isinstance(left, int) != isinstance(right, int):
        count, repeated = (left, right) if isinstance(left, int) else (right, left)
        return bool(count * _size(repeated) > 32 * MAX_SIZE)
    return _size(left) + _size(right) > 32 * MAX_SIZE


def possible_strings(module: Module, node: ast.expr) -> list[str] | None:
    """Every string that `node` can be: a constant, the values of a table, or one for each turn of a loop."""
    table = module.symbol_of(node.value) if isinstance(node, ast.Subscript) else None
    if table and table.only_binding and isinstance(entries := table.only_binding.value, ast.Dict):
        reads = (ref for each in table.with_copies() for ref in each.refs if ref.role is Role.LOAD)
        uses = (ref.scope.module.parents[ref.node] for ref in reads)
        if all(_only_reads(use) for use in uses):
            texts = [string_of(value) for value in entries.values]
            return None if None in texts else [text for text in texts if text]
    symbols = (module.symbol_of(each) for each in ast.walk(node) if isinstance(each, ast.Name))
    loops = {symbol: items for symbol in symbols if symbol and (items := _looped_over(symbol))}
    try:
        if len(loops) != 1:
            values = [Evaluator(module).evaluate(node)]
        else:
            ((symbol, items),) = loops.items()
            values = []
            for item in Evaluator(module).evaluate(items):
                evaluator = Evaluator(module)
                evaluator.known[symbol] = item
                values.append(evaluator.evaluate(node))
    except (Unknown, TypeError):
        return None
    return values if all(isinstance(value, str) for value in values) else None


def _looped_over(symbol: Symbol) -> ast.expr | None:
    binding = symbol.only_binding
    loop = binding.scope.module.parents.get(binding.node) if binding else None
    return loop.iter if isinstance(loop, (ast.For, ast.comprehension)) else None


def _only_reads(use: ast.AST) -> bool:
    return isinstance(use, ast.Compare) or (isinstance(use, ast.Subscript) and isinstance(use.ctx, ast.Load))
