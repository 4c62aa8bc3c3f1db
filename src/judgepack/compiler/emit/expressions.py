"""Writes any expression, and those with branches."""

from __future__ import annotations

from judgepack.compiler import core
from judgepack.compiler.emit.calls import Calls
from judgepack.compiler.emit.code import NOTHING, VALUE, Code, Effect, after, most, quoted, representation
from judgepack.compiler.emit.natives import braced
from judgepack.compiler.emit.unit import identifier
from judgepack.compiler.infer.rules import RELATIONS
from judgepack.compiler.infer.types import BOOL, Literal, general

_HARMLESS = ("tuple({*})", "list({*})")
_RESULTS = {"set_attribute": "void", "delete_attribute": "void", "has_attribute": "bool"}


class Expressions(Calls):
    def write(self, node: core.Expression) -> Code:
        match node:
            case core.Constant(value):
                return self.unit.constant(value)
            case core.Read():
                return self.read(node)
            case core.Store(variable, value):
                return self.stored(variable, self.value(value))
            case core.Builtin(native):
                return self.unit.native(native)
            case core.Operation():
                return self.operation(node)
            case core.Primitive(form, operands, result) if "{*}" in form:
                codes = self.values(operands)
                return Code(
                    form.replace("{*}", braced(codes)),
                    result,
                    most(codes) if form in _HARMLESS else Effect.ANY,
                )
            case core.Primitive(form, operands, result):
                return self.formed(form, self.values(operands), result)
            case core.Attribute(action, name):
                codes = self.values(core.operands(node))
                parts = [f"{{{index}}}" for index in range(len(codes))][
                    :: -1 if action == "set_attribute" else 1
                ]
                parts.insert(2 if action == "super_attribute" else 1, f"N_{identifier(name)}")
                return self.formed(f"{action}({','.join(parts)})", codes, _RESULTS.get(action, VALUE))
            case core.Call():
                return self.call(node)
            case core.Choice():
                return self.choice(node)
            case core.Logical():
                return self.logical(node)
            case core.Closure():
                return self.closure(node)
            case core.Class(path, bases, slots, is_open):
                names = ",".join(f"N_{identifier(each)}" for each in slots)
                given = f"{quoted(path)},{braced(self.values(bases))},{{{names}}},{int(is_open)}"
                return Code(f"new_class({given})", "Type*", Effect.ANY)
        return NOTHING  # an obstacle: this text is never delivered

    def test(self, node: core.Expression) -> Code:
        match node:
            case _ if isinstance(known := self.types[node], Literal):
                return after([self.value(node)], self.unit.constant(bool(known.value)))
            case core.Operation(operator, operands) if operator in RELATIONS:
                return self.relation(operator, *operands)
            case core.Logical(is_and, left, right) if right in self.types:
                first, second = self.test(left), self.test(right)
                return Code(
                    f"({first.text}{'&&' if is_and else '||'}{second.text})", "bool", most([first, second])
                )
        code = self.value(node)
        if code.cpp in ("bool", "double"):
            return code if code.cpp == "bool" else Code(f"({code.text}!=0)", "bool", code.effect)
        if code.cpp in ("List*", "Str*"):
            return Code(f"({code.text}->size!=0)", "bool", max(code.effect, Effect.READS))
        return Code(f"truth({code.passed()})", "bool", Effect.ANY)

    def choice(self, node: core.Choice) -> Code:
        test, cpp, arms = self.test(node.test), representation(self.types[node]), [node.then, node.otherwise]
        if isinstance(known := self.types[node.test], Literal):
            arms = [node.then if known.value else node.otherwise]
        codes = [self.value(each).to(cpp) for each in arms if each in self.types]
        if len(codes) == 2:
            return Code(f"({test.text}?{codes[0].text}:{codes[1].text})", cpp, most([test, *codes]))
        return after([test], codes[0] if codes else NOTHING.to(cpp))

    def logical(self, node: core.Logical) -> Code:
        known, cpp = self.types[node.left], representation(self.types[node])
        if node.right not in self.types or (isinstance(known, Literal) and bool(known.value) != node.is_and):
            return self.value(node.left)
        if isinstance(known, Literal):
            return after([self.value(node.left)], self.value(node.right))
        if general(known) == general(self.types[node.right]) == BOOL:
            return self.test(node)
        left, right = self.value(node.left), self.value(node.right).to(cpp)

        def use(codes: list[Code]) -> Code:
            arms = [right.text, codes[0].to(cpp).text][:: 1 if node.is_and else -1]
            return Code(f"(truth({codes[0].text})?{arms[0]}:{arms[1]})", cpp, Effect.ANY)

        is_variable = isinstance(node.left, core.Read) and not left.effect
        return self.sequenced(
            [left if is_variable else left._replace(effect=Effect.ANY)], use, are_all_kept=True
        )
