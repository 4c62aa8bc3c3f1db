"""Lowers expressions."""

from __future__ import annotations

import ast
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from judgepack.compiler import core, tables
from judgepack.compiler.folding import fold
from judgepack.compiler.lower.context import NONE, UNSET, Context, negated
from judgepack.compiler.lower.remedies import lacking
from judgepack.compiler.lower.scopes import Def

OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv",
    ast.Mod: "mod", ast.Pow: "power", ast.MatMult: "matmul", ast.LShift: "lshift", ast.RShift: "rshift",
    ast.BitAnd: "bit_and", ast.BitOr: "bit_or", ast.BitXor: "bit_xor",
    ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert", ast.Not: "not",
    ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Eq: "eq", ast.NotEq: "ne",
    ast.Is: "is", ast.IsNot: "is", ast.In: "is_in", ast.NotIn: "is_in",
}  # fmt: skip
_DEEPEST = 16
_CONVERSIONS = {ord("s"): "to_str", ord("r"): "to_repr", ord("a"): "to_ascii"}


class Expressions(Context, ABC):
    def expression(self, node: ast.expr) -> core.Expression:
        """A deep one is cut into statements, as C++ compilers limit how far brackets nest."""
        self.depth += 1
        value = self.uncut(node)
        self.depth -= 1
        return self.kept(value) if self.depth % _DEEPEST == _DEEPEST - 1 else value

    def uncut(self, node: ast.expr) -> core.Expression:
        match node:
            case ast.Constant(complex()):
                return lacking("builtins.complex")
            case ast.Constant(value):
                return (
                    core.Obstacle("`...` is used as a value", "Use None.")
                    if value is ...
                    else core.Constant(value)
                )
            case ast.Name(name):
                if (dotted := self.scope.dotted(node)) and self.is_module(node):
                    return self.member(dotted)
                return self.read(name)
            case ast.Attribute():
                return self.attribute(node)
            case ast.Subscript(owner, index):
                if self.is_type(owner):
                    return core.Obstacle("a generic type is used as a value", "Use it only in annotations.")
                if isinstance(index, ast.Slice):
                    return core.Operation("slice_of", self.operands([owner, *_bounds(index)]))
                return core.Operation("item", self.operands([owner, index]))
            case ast.Slice():
                return core.Primitive("new_slice({0},{1},{2})", self.operands(_bounds(node)), "Slice*")
            case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
                return core.Constant(-number)
            case ast.UnaryOp(operator, operand):
                return core.Operation(OPERATORS[type(operator)], (self.expression(operand),))
            case ast.BinOp(left, operator, right):
                return core.Operation(OPERATORS[type(operator)], self.operands([left, right]))
            case ast.BoolOp(operator, values):
                return self.logical(
                    isinstance(operator, ast.And), [partial(self.expression, x) for x in values]
                )
            case ast.Compare():
                return self.comparison(node)
            case ast.IfExp():
                return self.choice(node)
            case ast.NamedExpr(ast.Name(name), value):
                if self.scope.owner(name).is_class:
                    self.write(name, result := self.kept(self.expression(value)))
                    return result
                return core.Store(self.variable(self.scope.owner(name), name), self.expression(value))
            case ast.Call():
                return self.call(node)
            case ast.Tuple() | ast.List() | ast.Set() | ast.Dict():
                return self.display(node)
            case ast.JoinedStr(values):
                pieces = self.operands(values)
                return pieces[0] if len(pieces) == 1 else core.Primitive("concatenate({*})", pieces, "Str*")
            case ast.FormattedValue():
                return self.field(node)
            case ast.Yield() | ast.YieldFrom():
                return self.suspension(node)
        return self.compound(node)

    @abstractmethod
    def compound(self, node: ast.expr) -> core.Expression:
        """An expression with a scope of its own."""

    def operands(self, nodes: Sequence[ast.expr]) -> tuple[core.Expression, ...]:
        return self.in_order([partial(self.expression, node) for node in nodes])

    def is_module(self, node: ast.expr) -> bool:
        dotted = self.scope.dotted(node)
        return bool(dotted and not dotted.startswith("builtins.") and self.modules.is_module(dotted))

    def is_type(self, node: ast.expr) -> bool:
        """Whether a subscript of it is one for type checkers."""
        if isinstance(node, ast.Name) and node.id in (scope := self.scope.owner(node.id)).generic:
            return len(scope.bindings[node.id]) == 1
        dotted = self.scope.dotted(node) or ""
        generic = r"typing\..*|collections\.(abc\..*|deque|defaultdict|Counter|OrderedDict)"
        return bool(re.fullmatch(rf"{generic}|builtins\.(list|tuple|dict|set|frozenset|type)", dotted))

    def is_self(self, node: ast.expr) -> bool:
        if not isinstance(node, ast.Name):
            return False
        scope = self.scope.owner(node.id)
        if not (isinstance(scope.node, Def) and scope.parent and scope.parent.is_class):
            return False
        return node.id == "self" and next(iter(scope.bindings)) == "self" and len(scope.bindings["self"]) == 1

    def attribute(self, node: ast.Attribute) -> core.Expression:
        owner, name = node.value, node.attr
        if self.is_module(owner):
            self.check_imported(owner)
            return self.member(f"{self.scope.dotted(owner)}.{name}")
        if isinstance(owner, ast.Name) and (member := self.rebound_member(owner.id, name)):
            read = core.Read(self.variable(self.scope.module, owner.id), UNSET)
            is_set = core.Primitive("is_set({0})", (read,), "bool")
            return core.Choice(is_set, core.Attribute("attribute", name, read), member)
        if isinstance(owner, ast.Call) and self.scope.dotted(owner.func) == "builtins.super":
            if len(owner.args) == 2:
                given = self.operands(owner.args)
            elif (
                self.scope.owner("__class__").is_class
                and self.function.parameters
                and self.function.is_method
            ):
                given = self.read("__class__"), core.Read(self.function.parameters[0])
            else:
                return core.Obstacle("`super()` is outside a method's own code", "Write super(Class, self).")
            return core.Attribute("super_attribute", name, given[0], given[1:])
        return core.Attribute("attribute", name, self.expression(owner), is_own=self.is_self(owner))

    def rebound_member(self, variable: str, name: str) -> core.Expression | None:
        """What `time.time` is until the program assigns `time`."""
        source = self.module.preset.get(variable)
        if not source or self.scope.owner(variable).parent or not self.modules.is_module(source):
            return None
        return None if isinstance(member := self.member(f"{source}.{name}"), core.Obstacle) else member

    def check_imported(self, node: ast.expr) -> None:
        if isinstance(node, ast.Name) and not node.id.startswith("."):
            scope = self.scope.owner(node.id)
            if not scope.is_class and (scope.parent or node.id not in self.module.preset):
                self.add(core.Check(core.Read(self.variable(scope, node.id))))

    def logical(self, is_and: bool, parts: Sequence[Callable[[], core.Expression]]) -> core.Expression:
        left = parts[0]()
        for count, part in enumerate(parts[1:], 1):
            with self.into([]) as statements:
                right = part()
            if statements or count % _DEEPEST == 0:
                result = self.temporary(left)
                left = core.Read(result)
                statements.append(core.Evaluate(core.Store(result, right)))
                self.add(core.If(core.Read(result) if is_and else negated(core.Read(result)), statements))
            else:
                left = core.Logical(is_and, left, right)
        return left

    def comparison(self, node: ast.Compare) -> core.Expression:
        previous: list[core.Expression] = []

        def link(operator: ast.cmpop, other: ast.expr) -> core.Expression:
            lower = self.iterable if isinstance(operator, ast.In | ast.NotIn) else self.expression
            first = previous.pop if previous else partial(self.expression, node.left)
            left, right = self.in_order([first, partial(lower, other)])
            if other is not node.comparators[-1]:
                if isinstance(right, core.Constant | core.Read) and self.is_fixed(right):
                    previous.append(right)
                else:
                    right = core.Store(middle := self.temporary(), right)
                    previous.append(core.Read(middle))
            result = core.Operation(OPERATORS[type(operator)], (left, right))
            return negated(result) if isinstance(operator, ast.IsNot | ast.NotIn) else result

        return self.logical(
            True, [partial(link, *pair) for pair in zip(node.ops, node.comparators, strict=True)]
        )

    def choice(self, node: ast.IfExp) -> core.Expression:
        test = self.expression(node.test)
        with self.into([]) as first:
            then = self.expression(node.body)
        with self.into([]) as second:
            otherwise = self.expression(node.orelse)
        if not (first or second):
            return core.Choice(test, then, otherwise)
        result = self.temporary()
        first.append(core.Evaluate(core.Store(result, then)))
        second.append(core.Evaluate(core.Store(result, otherwise)))
        self.add(core.If(test, first, second))
        return core.Read(result)

    def call(self, node: ast.Call) -> core.Expression:
        if special := self.special_call(node):
            return special
        named = [each for each in node.keywords if each.arg]
        if len(named) == len(node.keywords) and not any(isinstance(each, ast.Starred) for each in node.args):
            callee, *arguments = self.operands([node.func, *node.args, *(each.value for each in named)])
            return core.Call(callee, tuple(arguments), tuple(str(each.arg) for each in named))
        match node.args, node.keywords:
            case [ast.Starred(items)], []:
                return core.Primitive("call_with_all({0},{1})", self.operands([node.func, items]))
        callee = self.kept(self.expression(node.func))
        positional = self.kept(self.spread(node.args, "list", "push", "push_all"))
        pairs = core.Read(self.temporary(core.Primitive("list({*})", (), "List*")))
        for each in node.keywords:
            key = (core.Constant(each.arg),) if each.arg else ()
            form = "push_keyword({0},{1},{2})" if each.arg else "push_keywords({0},{1})"
            self.do(core.Primitive(form, (pairs, *key, self.expression(each.value)), "void"))
        return core.Primitive("call_spread({0},{1},{2})", (callee, positional, pairs))

    def special_call(self, node: ast.Call) -> core.Expression | None:
        """Calls that name an attribute or a type."""
        match node.func, node.args:
            case ast.Subscript(kind), given if self.is_type(kind):
                return self.call(ast.Call(kind, given, node.keywords))
            case ast.Name(".refuse"), [ast.Constant(str(cause)), ast.Constant(str(remedy))]:
                return core.Obstacle(cause, remedy)
        match None if node.keywords else self.scope.dotted(node.func), node.args:
            case "builtins.isinstance" | "builtins.issubclass", [value, ast.BinOp(op=ast.BitOr()) as union]:
                kinds = [
                    ast.Name(".types.NoneType") if isinstance(x, ast.Constant) else x for x in _choices(union)
                ]
                return self.call(ast.Call(node.func, [value, ast.Tuple(kinds)], []))
            case "typing.cast", [_, value]:
                return self.expression(value)
            case "builtins.getattr", [owner, ast.Constant(str(name))]:
                return core.Attribute("attribute", name, self.expression(owner))
            case "builtins.getattr", [owner, ast.Constant(str(name)), otherwise]:
                first, second = self.operands([owner, otherwise])
                return core.Attribute("attribute_or", name, first, (second,))
            case "builtins.hasattr", [owner, ast.Constant(str(name))]:
                return core.Attribute("has_attribute", name, self.expression(owner))
            case "builtins.setattr", [owner, ast.Constant(str(name)), value]:
                first = self.kept(self.expression(owner))
                return self.stored(first, name, self.expression(value), is_own=False)
            case "builtins.delattr", [owner, ast.Constant(str(name))]:
                return self.stored(self.expression(owner), name, UNSET, is_own=False)
        return None

    def iterable(self, node: ast.expr) -> core.Expression:
        """What is only iterated over or searched. Like CPython, it makes a constant of a display."""
        value = self.expression(node)
        if isinstance(node, ast.List | ast.Set) and (items := self.constants(node.elts)) is not None:
            return core.Constant(items if isinstance(node, ast.List) else self.constant_set(items))
        if isinstance(value, core.Primitive) and value.form == "list({*})":
            return core.Primitive("tuple({*})", value.operands)
        return value

    def constants(self, nodes: Sequence[ast.expr]) -> tuple[object, ...] | None:
        """Their values, if CPython's compiler would fold them."""
        try:
            return tuple(map(_folded, nodes))
        except (ValueError, TypeError, ArithmeticError):
            return None

    def constant_set(self, items: tuple[object, ...]) -> core.FrozenSet:
        """Equal sets in a program are one constant, and so have the order of the first."""
        key = frozenset((item, repr(item)) for item in items)
        return self.modules.constant_sets.setdefault(key, core.FrozenSet(items))

    def display(self, node: ast.Tuple | ast.List | ast.Set | ast.Dict) -> core.Expression:
        if table := self.table(node):
            return table
        if isinstance(node, ast.Dict):
            return self.dictionary(node)
        items = self.constants(node.elts)
        if isinstance(node, ast.Tuple):
            if items is not None:
                return core.Constant(items)
            if not any(isinstance(each, ast.Starred) for each in node.elts):
                return core.Primitive("tuple({*})", self.operands(node.elts))
            return core.Primitive("tuple_of_list({0})", (self.spread(node.elts, "list", "push", "push_all"),))
        if isinstance(node, ast.List):
            return self.spread(node.elts, "list", "push", "push_all")
        if items is None or len(items) <= 2:
            return self.spread(node.elts, "set", "set_add", "set_merge")
        return core.Call(self.member("builtins.set"), (core.Constant(self.constant_set(items)),))

    def table(self, node: ast.Tuple | ast.List | ast.Set | ast.Dict) -> core.Expression | None:
        """A large list or dict of constants, which is made anew each time."""
        pairs = zip(node.keys, node.values, strict=True) if isinstance(node, ast.Dict) else ()
        flat = ast.List([each or node for pair in pairs for each in pair]) if pairs else node
        try:
            value = _folded(flat, with_lists=True)
        except (ValueError, TypeError, ArithmeticError):
            return None
        if isinstance(node, ast.Tuple) or tables.cost(value) <= tables.LARGE:
            return None
        form, result = ("dict_of(view({}))", "Dict*") if pairs else ("{}", "List*")
        text = core.Constant(tables.encoded(value))
        return core.Primitive(form.format("as<List>(read_table({0}))"), (text,), result)

    def spread(self, nodes: Sequence[ast.expr], kind: str, add: str, add_all: str) -> core.Expression:
        count = next((i for i, each in enumerate(nodes) if isinstance(each, ast.Starred)), len(nodes))
        made: core.Expression = core.Primitive(
            f"{kind}({{*}})", self.operands(nodes[:count]), f"{kind.title()}*"
        )
        for node in nodes[count:]:
            made = self.kept(made)
            action, node = (add_all, node.value) if isinstance(node, ast.Starred) else (add, node)
            self.do(core.Primitive(f"{action}({{0}},{{1}})", (made, self.expression(node)), "void"))
        return made

    def dictionary(self, node: ast.Dict) -> core.Expression:
        pairs = list(zip(node.keys, node.values, strict=True))
        count = next((i for i, key in enumerate(node.keys) if not key), len(pairs))
        first = self.operands([each for pair in pairs[:count] for each in pair if each])
        made: core.Expression = core.Primitive("dict({*})", first, "Dict*")
        for key, value in pairs[count:]:
            made = self.kept(made)
            form = "dict_put({0},{1},{2})" if key else "dict_merge({0},{1})"
            self.do(core.Primitive(form, (made, *self.operands([key, value] if key else [value])), "void"))
        return made

    def field(self, node: ast.FormattedValue) -> core.Expression:
        def converted() -> core.Expression:
            value = self.expression(node.value)
            conversion = _CONVERSIONS.get(node.conversion)
            return core.Primitive(f"{conversion}({{0}})", (value,), "Str*") if conversion else value

        if not node.format_spec:
            return core.Primitive("format_plain({0})", (converted(),), "Str*")
        parts = self.in_order([converted, partial(self.expression, node.format_spec)])
        return core.Primitive("format_value({0},as<Str>({1}))", parts, "Str*")

    def suspension(self, node: ast.Yield | ast.YieldFrom) -> core.Expression:
        if self.guards:
            cause = "a `yield` has clean-up around it, which Python runs when it frees the generator"
            return core.Obstacle(
                cause, "Move the `yield` out of the `try` or `with`, or catch `Exception` only."
            )
        value = self.expression(node.value) if node.value else NONE
        if isinstance(node, ast.Yield):
            self.add(core.Yield(value, sent := self.temporary()))
            return core.Read(sent)
        source = core.Read(self.temporary(core.Primitive("iterate({0})", (value,))))
        sent, item, block = self.temporary(NONE), self.temporary(), core.Block([])
        step = core.Store(item, core.Primitive("delegate({0},{1})", (source, core.Read(sent))))
        has_ended = negated(core.Primitive("is_set({0})", (step,), "bool"))
        block.body.append(
            core.Loop([core.If(has_ended, [core.Jump(block)]), core.Yield(core.Read(item), sent)])
        )
        self.add(block)
        return core.Read(self.temporary(core.Primitive("generator_result({0})", (source,))))


def _choices(node: ast.expr) -> list[ast.expr]:
    """The types in `int | str`."""
    match node:
        case ast.BinOp(left, ast.BitOr(), right):
            return [*_choices(left), *_choices(right)]
    return [node]


def _bounds(node: ast.Slice) -> list[ast.expr]:
    return [each or ast.Constant(None) for each in (node.lower, node.upper, node.step)]


def _folded(node: ast.expr, with_lists: bool = False) -> object:
    match node:
        case ast.Constant(None | int() | float() | str() | bytes() as value):
            return value
        case ast.Tuple(items):
            return tuple(_folded(each, with_lists) for each in items)
        case ast.List(items) if with_lists:
            return [_folded(each, with_lists) for each in items]
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.UnaryOp(operator, operand):
            return fold(OPERATORS[type(operator)], _folded(operand))
        case ast.BinOp(left, operator, right):
            return fold(OPERATORS[type(operator)], _folded(left), _folded(right))
    raise ValueError("not a constant")
