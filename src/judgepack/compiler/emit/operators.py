"""Writes operators. The operands' types choose between machine arithmetic and the runtime's."""

from __future__ import annotations

from judgepack.compiler import core
from judgepack.compiler.catalogue import catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.code import NOTHING, VALUE, Code, Effect, after, most
from judgepack.compiler.emit.values import Values
from judgepack.compiler.infer import rules
from judgepack.compiler.infer.types import ANY, BOOL, FLOAT, INT, LIST, STR, TUPLE, Literal, general

_SIGNS = dict(zip(("add", "sub", "mul", *rules.RELATIONS), "+ - * < <= > >= == !=".split(), strict=True))
_UNTEMPLATED = ("truediv", "power", "matmul")
# The method that an operator calls, and where its arguments are among the operands.
_BY_METHOD = {
    "item": ("__getitem__", (0, 1)),
    "set_item": ("__setitem__", (1, 2, 0)),
    "is_in": ("__contains__", (1, 0)),
}
_SET_ITEM = "#define set_item(a,i,v) ({auto value=v;auto owner=a;set_item(owner,i,value);})"
_MOST_PRODUCTS = 4  # their sum fits 128 bits


class Operators(Values):
    def operation(self, node: core.Operation) -> Code:
        operator, operands, known = node.operator, node.operands, self.types[node]
        if isinstance(known, Literal) and operator != "set_item":
            return after(self.values(operands), self.unit.constant(known.value))
        if operator == "not":
            code = self.test(operands[0])
            return code._replace(text=f"(!{code.text})")
        if operator in rules.RELATIONS:
            if known == BOOL:
                return self.relation(operator, *operands)
            return self.formed(f"compare({{0}},{{1}},{operator.upper()})", self.values(operands))
        if operator == "mod" and known != FLOAT and 0 < self.products(operands[0]) <= _MOST_PRODUCTS:
            return self.binary("wide_mod", self.wide(operands[0]), self.value(operands[1]))
        if operator in _BY_METHOD:
            return self.access(operator, operands)
        match operator, self.values(operands):
            case "slice_of", codes:
                return self.formed("slice_of({0},{1},{2},{3})", codes)
            case "neg", [Code(cpp="double") as code]:
                return code._replace(text=f"(-{code.text})")
            case _, [code]:
                return self.formed(f"{operator}({{0}})", [code])
            case "is", [left, Code("None" | "true" | "false" as text)]:
                return Code(f"{left.to(VALUE).text}.is({text})", "bool", left.effect)
            case "is", [left, right]:
                return self.binary("is_identical", left, right, "bool")
            case _, codes:
                return self.arithmetic(node, *codes)
        raise AssertionError(operator)

    def relation(self, operator: str, first: core.Expression, second: core.Expression) -> Code:
        left, right = codes = self.values([first, second])
        if {left.cpp, right.cpp} <= {"double", "int"} or left.cpp == right.cpp == "bool":
            return self.sequenced(
                codes, lambda x: Code(f"({x[0].text}{_SIGNS[operator]}{x[1].text})", "bool")
            )
        is_plain = (
            left.cpp == "Str*" or operator == "eq" or "__ne__" not in self.typed.program.special_methods
        )
        if operator in ("eq", "ne") and right.cpp == "Str*" and is_plain:
            code = self.binary("equal_strs" if left.cpp == "Str*" else "eq_str", left, right, "bool")
            return code if operator == "eq" else code._replace(text=f"(!{code.text})")
        return self.binary(operator, left, right, "bool")

    def access(self, operator: str, operands: tuple[core.Expression, ...]) -> Code:
        """An item of a container, or a search of it."""
        codes, (name, order) = self.values(operands), _BY_METHOD[operator]
        container = general(self.types[operands[order[0]]])
        is_in_line = operator != "is_in" and container in (STR, LIST, TUPLE)
        if not is_in_line and (method := rules.method_of(container, name)):
            return self.sequenced(
                codes, lambda codes: natives.call(method, [codes[i] for i in order]) or NOTHING
            )
        if operator == "set_item":
            if sum(bool(each.effect) for each in codes) > 1:
                self.unit.macros[_SET_ITEM] = None
            return Code(f"set_item({','.join(codes[i].passed() for i in order)})", "void", Effect.ANY)
        if operator == "item" and container == STR:
            return self.binary("str_item", codes[0], codes[1], "Str*")
        return self.binary(operator, codes[0], codes[1], "bool" if operator == "is_in" else VALUE)

    def arithmetic(self, node: core.Operation, left: Code, right: Code) -> Code:
        operator, methods = node.operator, self.typed.program.special_methods
        kinds = [general(self.types[each]) for each in node.operands]
        if operator in rules.ON_FLOATS and FLOAT in kinds and self.types[node] == FLOAT:
            return self.sequenced([left, right], lambda codes: _on_doubles(operator, *codes))
        name = rules.method_name(operator, "i")
        is_defined = name in methods or any(name in each.members for each in catalogue().types.values())
        if node.is_in_place and is_defined and kinds[0] not in (*rules.NUMBERS, STR):
            if operator in _UNTEMPLATED:
                return self.formed(f"in_place({{0}},{{1}},N_{name},{operator})", [left, right])
            return self.formed(f"{operator}<N_{name}>({{0}},{{1}})", [left, right])
        if operator == "power" and right.text == "2":
            return self.formed("square({0})", [left])
        return self.binary(operator, left, right)

    def products(self, node: core.Expression) -> int:
        """How many terms of a sum are products of what may be ints."""
        if not isinstance(node, core.Operation) or self.types[node] not in (INT, ANY):
            return 0
        return (
            sum(map(self.products, node.operands))
            if node.operator in ("add", "sub")
            else node.operator == "mul"
        )

    def wide(self, node: core.Expression) -> Code:
        if not (isinstance(node, core.Operation) and self.products(node)):
            return self.value(node).to(VALUE)
        left, right = map(self.value if node.operator == "mul" else self.wide, node.operands)
        return self.binary(f"wide_{node.operator}", left, right, "Wide")


def _on_doubles(operator: str, *codes: Code) -> Code:
    """One of them is a float, and the other must be a number."""
    left, right = (
        each if each.cpp in ("double", "int") else Code(f"operand({each.passed()})", "double", Effect.ANY)
        for each in codes
    )
    if operator in _SIGNS:
        return Code(f"({left.text}{_SIGNS[operator]}{right.text})", "double", most([left, right]))
    return Code(f"float_{operator.removeprefix('true')}({left.text},{right.text})", "double", Effect.ANY)
