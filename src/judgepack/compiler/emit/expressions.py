"""Writes expressions. Types choose the operation, and Python's order of evaluation is kept."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence

from judgepack.compiler import core
from judgepack.compiler.catalogue import catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.code import VALUE, Code, Effect, most, quoted, representation
from judgepack.compiler.emit.unit import Send, Unit, identifier
from judgepack.compiler.infer import rules
from judgepack.compiler.infer.types import ANY, BOOL, FLOAT, INT, KnownClass, KnownFunction, KnownNative, Literal, general, native_type
from judgepack.compiler.signatures import Kind

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_ON_DOUBLES = {"power": "float_power", "truediv": "float_div", "floordiv": "float_floordiv", "mod": "float_mod"}
_UNTEMPLATED = ("truediv", "power", "matmul")
_HARMLESS = ("tuple({*})", "list({*})", "is_set({0})")
# The method that an operator calls, and where its arguments are among the operands.
_BY_METHOD = {"item": ("__getitem__", (0, 1)), "set_item": ("__setitem__", (1, 2, 0)), "is_in": ("__contains__", (1, 0))}
_NO_OBJECT = Code("None")


def direct_call(unit: Unit, function: core.Function, callee: Code, given: Sequence[Code], keywords: Sequence[str]) -> Code | None:
    """None if the arguments do not fit. `callee` may be evaluated any number of times."""
    if (bound := function.signature.bind(len(given), keywords)) is None:
        return None
    texts = []
    if function in unit.typed.reaching_out:
        texts.append("my" if callee.text == "my" else f"({unit.frame(function.outer)}*)as<Function>({callee.text})->outer")
    for parameter, variable, binding in zip(function.signature.parameters, function.parameters, bound, strict=True):
        if binding is None:
            index = function.signature.optional.index(parameter)
            known = unit.typed.types[unit.typed.closures[function].defaults[index]]
            value = unit.constant(known.value) if isinstance(known, Literal) else Code(f"as<Function>({callee.text})->defaults->items[{index}]")
        elif isinstance(binding, int):
            value = given[binding]
        elif parameter.kind is Kind.REST:
            value = Code(f"tuple({natives.braced([given[index] for index in binding])})")
        else:
            named = natives.pairs([keywords[index - len(given)] for index in binding], [given[index] for index in binding])
            value = Code(f"list({natives.braced(named)})", "List*")
        texts.append(value.passed(unit.storage(variable)))
    return Code(f"{unit.spelled[function]}({','.join(texts)})", representation(unit.typed.results[function]), Effect.ANY)


class Expressions:
    def __init__(self, unit: Unit, function: core.Function) -> None:
        self.unit, self.function, self.types = unit, function, unit.typed.types
        self.in_use: Counter[str] = Counter()  # scratch variables of this statement, by C++ type
        self.scratch: dict[str, str] = {}

    def place(self, variable: core.Variable) -> Code:
        path, function = "", self.function
        if self.unit.in_frame(variable):
            path = "my->" if variable.owner is function else ""
            while function is not variable.owner and function.outer:
                path, function = path + "up->", function.outer
        is_fixed = variable.is_stable or variable in self.unit.constants
        may_be_resumed = variable.owner.is_generator and variable.owner is not self.function
        effect = Effect.NONE if is_fixed and not may_be_resumed else Effect.READS
        return Code(path + self.unit.spelled[variable], self.unit.storage(variable), effect)

    def stored(self, variable: core.Variable, value: Code) -> Code:
        if not self.unit.is_stored(variable) or variable in self.unit.constants:
            return value
        place = self.place(variable)
        return Code(f"({place.text}={value.passed(place.cpp)})", place.cpp, Effect.ANY)

    def sequenced(self, codes: list[Code], use: Callable[[list[Code]], Code], spills_all: bool = False) -> Code:
        """C++ evaluates arguments in any order, so all but the last that matter go to scratch variables."""
        lively = [index for index, code in enumerate(codes) if code.effect]
        steps, effect = [], most(codes)
        for index in (lively if spills_all else lively[:-1]) if effect is Effect.ANY else ():
            code = codes[index] if codes[index].cpp != "void" else codes[index].to(VALUE)
            self.in_use[code.cpp] += 1
            name = f"{code.cpp.rstrip('*').lower()}{self.in_use[code.cpp]}".replace("i64", "word")
            self.scratch[name] = code.cpp
            steps.append(f"{name}={code.text}")
            codes[index] = Code(name, code.cpp)
        result = use(codes)
        return Code(f"({','.join([*steps, result.text])})" if steps else result.text, result.cpp, max(effect, result.effect))

    def binary(self, name: str, left: Code, right: Code, cpp: str = VALUE) -> Code:
        """A macro of the function's own name keeps the order, and the text readable."""
        if left.effect and right.effect:
            self.unit.macros[f"#define {name}(a,b) ({{auto first=a;{name}(first,b);}})"] = None
        return Code(f"{name}({left.passed()},{right.passed()})", cpp, Effect.ANY)

    def value(self, node: core.Expression) -> Code:
        """In the representation of its type, or as a machine integer, or void for None."""
        code, known = self.write(node), self.types[node]
        if isinstance(known, Literal) and not isinstance(node, core.Read) and code.effect is not Effect.ANY:
            return self.unit.constant(known.value)
        wanted = representation(known)
        return code if wanted == VALUE and code.cpp in ("int", "void") else code.to(wanted)

    def values(self, nodes: Sequence[core.Expression]) -> list[Code]:
        return [self.value(each) for each in nodes]

    def test(self, node: core.Expression) -> Code:
        """Its truth."""
        match node:
            case _ if isinstance(self.types[node], Literal):
                pass
            case core.Operation(operator, operands) if operator in rules.RELATIONS:
                return self.relation(operator, *operands)
            case core.Logical(is_and, left, right) if right in self.types:
                first, second = self.test(left), self.test(right)
                return Code(f"({first.text}{'&&' if is_and else '||'}{second.text})", "bool", most([first, second]))
        code = self.value(node)
        if code.cpp in ("bool", "int", "double"):
            return code if code.cpp == "bool" else Code(f"({code.text}!=0)", "bool", code.effect)
        if code.cpp in ("List*", "Str*"):
            return Code(f"({code.text}->size!=0)", "bool", max(code.effect, Effect.READS))
        return Code(f"truth({code.passed()})", "bool", code.effect if isinstance(self.types[node], Literal) else Effect.ANY)

    def write(self, node: core.Expression) -> Code:
        match node:
            case core.Constant(value):
                return self.unit.constant(value)
            case core.Read():
                return self.read(node)
            case core.Store(variable, value):
                if self.unit.is_stored(variable) or not self.is_name(value):
                    return self.stored(variable, self.value(value))
                return _NO_OBJECT if variable.is_stable else self.value(value)
            case core.Builtin(native):
                return self.unit.native(native)
            case core.Operation():
                return self.operation(node)
            case core.Primitive(form, operands, result):
                codes = self.values(operands)
                effect = most(codes) if form in _HARMLESS else Effect.ANY
                if "{*}" in form:
                    return Code(form.replace("{*}", natives.braced(codes)), result, effect)
                return self.sequenced(codes, lambda codes: Code(form.format(*(each.passed() for each in codes)), result, effect))
            case core.Attribute():
                return self.sequenced(self.values(core.operands(node)), lambda codes: self.attribute(node, codes))
            case core.Call():
                return self.call(node)
            case core.Choice(test, then, otherwise):
                return self.choice(node, self.test(test), then, otherwise)
            case core.Logical():
                return self.logical(node)
            case core.Closure():
                return self.closure(node)
            case core.Class(path, bases, slots, is_open):
                codes, names = self.values(bases), ",".join(f"N_{identifier(each)}" for each in slots)
                return Code(f"new_class({quoted(path)},{natives.braced(codes)},{{{names}}},{int(is_open)})", "Type*", Effect.ANY)
        return _NO_OBJECT

    def is_name(self, node: core.Expression) -> bool:
        """Whether it only names a native, whose object is then not needed."""
        is_plain = isinstance(node, core.Builtin) or node in self.unit.typed.sure
        return is_plain and isinstance(self.types[node], KnownNative)

    def read(self, node: core.Read) -> Code:
        variable, known = node.variable, self.unit.typed.variables[node.variable]
        if not self.unit.is_stored(variable):
            return self.unit.native(known.native) if isinstance(known, KnownNative) else _NO_OBJECT
        place = self.place(variable)
        if node.fallback and node not in self.unit.typed.sure:
            other = self.value(node.fallback).to(VALUE)
            return Code(f"(is_set({place.text})?{place.text}:{other.text})", VALUE, most([place, other]))
        if node not in self.unit.typed.sure:
            is_local = variable.owner is self.function and not variable.is_global
            place = Code(f"defined({place.text},{quoted(variable.name)}{',UnboundLocalError' * is_local})", VALUE, Effect.ANY)
        if variable in self.unit.typed.checked and isinstance(known, Literal):
            constant = self.unit.constant(known.value)
            return Code(f"({place.text},{constant.text})", constant.cpp, place.effect) if place.effect is Effect.ANY else constant
        return place

    def attribute(self, node: core.Attribute, codes: list[Code]) -> Code:
        texts, name = [each.passed() for each in codes], f"N_{identifier(node.name)}"
        if node.action == "set_attribute":
            texts.reverse()
        texts.insert(2 if node.action == "super_attribute" else 1, name)
        cpp = {"set_attribute": "void", "delete_attribute": "void", "has_attribute": "bool"}.get(node.action, VALUE)
        return Code(f"{node.action}({','.join(texts)})", cpp, Effect.ANY)

    def choice(self, node: core.Expression, test: Code, then: core.Expression, otherwise: core.Expression) -> Code:
        cpp = representation(self.types[node])
        arms = [self.value(each).to(cpp) for each in (then, otherwise) if each in self.types]
        if isinstance(node, core.Choice) and isinstance(known := self.types[node.test], Literal):
            arms = [self.value(then if known.value else otherwise).to(cpp)]
        if len(arms) == 2:
            return Code(f"({test.text}?{arms[0].text}:{arms[1].text})", cpp, most([test, *arms]))
        arm = arms[0] if arms else _NO_OBJECT.to(cpp)
        return Code(f"({test.text},{arm.text})", cpp, Effect.ANY) if test.effect is Effect.ANY else arm

    def logical(self, node: core.Logical) -> Code:
        known, cpp = self.types[node.left], representation(self.types[node])
        if node.right not in self.types or (isinstance(known, Literal) and bool(known.value) != node.is_and):
            return self.value(node.left)
        if general(known) == general(self.types[node.right]) == BOOL and not isinstance(self.types[node], Literal):
            return self.test(node)
        left, right = self.value(node.left), self.value(node.right).to(cpp)
        if isinstance(known, Literal):
            return Code(f"({left.text},{right.text})", cpp, Effect.ANY) if left.effect is Effect.ANY else right

        def use(codes: list[Code]) -> Code:
            arms = [right.text, codes[0].to(cpp).text][:: 1 if node.is_and else -1]
            return Code(f"(truth({codes[0].text})?{arms[0]}:{arms[1]})", cpp, Effect.ANY)

        return self.sequenced([left._replace(effect=Effect.ANY) if "(" in left.text else left], use, spills_all=True)

    def double(self, node: core.Expression, code: Code) -> Code:
        if general(self.types[node]) == FLOAT or code.cpp == "int":
            return code
        return Code(f"operand({code.passed()})", "double", Effect.ANY)

    def relation(self, operator: str, left: core.Expression, right: core.Expression) -> Code:
        codes = self.values([left, right])
        kinds = {each.cpp for each in codes}
        if kinds <= {"double", "int"} or kinds == {"bool"}:
            return self.sequenced(codes, lambda codes: Code(f"({codes[0].text}{_SIGNS[operator]}{codes[1].text})", "bool"))
        if operator in ("eq", "ne") and codes[1].cpp == "Str*":
            if codes[0].cpp == "Str*" or {"__eq__", "__ne__"}.isdisjoint(self.unit.typed.program.special_methods):
                code = self.binary("equal_strs" if codes[0].cpp == "Str*" else "eq_str", *codes, cpp="bool")
                return code if operator == "eq" else code._replace(text=f"(!{code.text})")
        return self.binary(operator, codes[0], codes[1], "bool")

    def operation(self, node: core.Operation) -> Code:
        operator, operands, known = node.operator, node.operands, self.types[node]
        if isinstance(known, Literal) and operator != "set_item":
            constant, codes = self.unit.constant(known.value), self.values(operands)
            steps = [each.text for each in codes if each.effect is Effect.ANY]
            return Code(f"({','.join([*steps, constant.text])})", constant.cpp, Effect.ANY) if steps else constant
        if operator == "not":
            code = self.test(operands[0])
            return code._replace(text=f"(!{code.text})")
        if operator in rules.RELATIONS and known == BOOL:
            return self.relation(operator, *operands)
        if operator == "mod" and not node.is_in_place and 0 < self.products(operands[0]) <= 4 and known != FLOAT:
            return self.binary("wide_mod", self.wide(operands[0]), self.value(operands[1]))
        codes = self.values(operands)
        if operator in rules.RELATIONS:
            return self.sequenced(codes, lambda codes: Code(f"compare({codes[0].passed()},{codes[1].passed()},{operator.upper()})", VALUE, Effect.ANY))
        if operator == "slice_of":
            return self.sequenced(codes, lambda codes: Code(f"slice_of({','.join(each.passed() for each in codes)})", VALUE, Effect.ANY))
        if operator in _BY_METHOD:
            name, order = _BY_METHOD[operator]
            is_inlined = operator != "is_in" and codes[order[0]].cpp in ("List*", "Str*")
            if not is_inlined and (method := rules.method_of(self.types[operands[order[0]]], name)) and method.owner.name != "tuple":
                return self.sequenced(codes, lambda codes: natives.call(method, [codes[index] for index in order]) or _NO_OBJECT)
        if operator == "set_item":
            if sum(bool(each.effect) for each in codes) > 1:
                self.unit.macros["#define set_item(a,i,v) ({auto value=v;auto owner=a;set_item(owner,i,value);})"] = None
            return Code(f"set_item({codes[1].passed()},{codes[2].passed()},{codes[0].passed()})", "void", Effect.ANY)
        if len(codes) == 1:
            is_double = operator == "neg" and codes[0].cpp == "double"
            return codes[0]._replace(text=f"(-{codes[0].text})") if is_double else Code(f"{operator}({codes[0].passed()})", VALUE, Effect.ANY)
        left, right = codes
        if operator == "is" and right.text in ("None", "true", "false"):
            return Code(f"{left.to(VALUE).text}.is({right.text})", "bool", left.effect)
        if operator in ("is", "is_in"):
            return self.binary("is_identical" if operator == "is" else operator, left, right, "bool")
        if operator == "item" and left.cpp == "Str*":
            return self.binary("str_item", left, right, "Str*")
        kinds = [general(self.types[each]) for each in operands]
        if operator in rules.ON_FLOATS and FLOAT in kinds and known == FLOAT:
            return self.sequenced(codes, lambda codes: self.on_doubles(operator, *map(self.double, operands, codes)))
        if operator == "power" and right.text == "2" and "__pow__" not in self.unit.typed.program.special_methods:
            return Code(f"square({left.passed()})", VALUE, Effect.ANY)
        name = rules.method_name(operator, "i")
        is_defined = name in self.unit.typed.program.special_methods or any(name in each.members for each in catalogue().types.values())
        if not (node.is_in_place and is_defined) or kinds[0] in (INT, BOOL, FLOAT) or left.cpp == "Str*":
            return self.binary(operator, left, right)
        form = f"in_place({{}},{{}},N_{name},{operator})" if operator in _UNTEMPLATED else f"{operator}<N_{name}>({{}},{{}})"
        return self.sequenced(codes, lambda codes: Code(form.format(*(each.passed() for each in codes)), VALUE, Effect.ANY))

    def products(self, node: core.Expression) -> int:
        """How many terms of a sum are products of what may be ints."""
        if not isinstance(node, core.Operation) or self.types[node] not in (INT, ANY):
            return 0
        return sum(map(self.products, node.operands)) if node.operator in ("add", "sub") else node.operator == "mul"

    def wide(self, node: core.Expression) -> Code:
        if not self.products(node):
            return self.value(node).to(VALUE)
        assert isinstance(node, core.Operation)
        left, right = map(self.value if node.operator == "mul" else self.wide, node.operands)
        return self.binary(f"wide_{node.operator}", left, right, "Wide")

    def on_doubles(self, operator: str, left: Code, right: Code) -> Code:
        if operator in _ON_DOUBLES:
            return Code(f"{_ON_DOUBLES[operator]}({left.text},{right.text})", "double", Effect.ANY)
        return Code(f"({left.text}{_SIGNS[operator]}{right.text})", "double", most([left, right]))

    def call(self, node: core.Call) -> Code:
        callee, known, keywords = node.callee, self.types[node.callee], node.keywords
        given = self.values(node.arguments)
        if isinstance(callee, core.Attribute) and callee.action == "attribute":
            owner = self.value(callee.owner)
            if method := rules.method_of(self.types[callee.owner], callee.name):
                return self.sequenced([owner, *given], lambda codes: natives.call(method, codes, keywords) or _NO_OBJECT)
            if not native_type(self.types[callee.owner]):
                texts = ",".join(each.passed() for each in (owner, *given))
                return Code(f"{self.unit.sender(Send(callee.name, len(given), keywords))}({texts})", VALUE, Effect.ANY)
        if isinstance(known, KnownNative) and (native := rules.function_of(known.native)):
            first = _NO_OBJECT if self.is_name(callee) else self.value(callee)
            if native.name in ("min", "max") and len(given) > 1 and not keywords and not first.effect:
                return self.extreme(native.name, given)
            return self.after(first, given, lambda codes: natives.call(native, codes[1:], keywords) or _NO_OBJECT)
        if isinstance(known, KnownFunction) and known.function.signature.bind(len(given), keywords) is not None:
            function = known.function
            is_at_once = isinstance(callee, core.Closure) and not callee.defaults
            first = Code("my") if is_at_once else self.value(callee)
            return self.after(first, given, lambda codes: direct_call(self.unit, function, codes[0], codes[1:], keywords) or _NO_OBJECT)
        if isinstance(known, KnownClass):
            texts = ",".join(each.passed() for each in (self.value(callee), *given))
            return Code(f"{self.unit.sender(Send('__init__', len(given), keywords, known.made))}({texts})", VALUE, Effect.ANY)
        group = Code(natives.arguments(given, keywords), "Arguments", most(given))
        return self.sequenced([self.value(callee), group], lambda codes: Code(f"call({codes[0].passed()},{codes[1].text})", VALUE, Effect.ANY))

    def after(self, callee: Code, given: list[Code], use: Callable[[list[Code]], Code]) -> Code:
        """The callee is evaluated once, though its text may be used twice or not at all."""
        is_complex = callee.effect is Effect.ANY or callee.text.startswith("function(")
        return self.sequenced([callee._replace(effect=Effect.ANY) if is_complex else callee, *given], use, is_complex)

    def extreme(self, name: str, given: list[Code]) -> Code:
        name = "lesser" if name == "min" else "greater"
        if len(given) == 2 and given[0].cpp == given[1].cpp == "double":
            return self.binary(f"{name}_float", given[0], given[1], "double")
        if len(given) == 2:
            return self.binary(name, given[0], given[1])

        def use(codes: list[Code]) -> Code:
            best = codes[0]
            for code in codes[1:]:
                best = self.binary(name, best, code)
            return best

        return self.sequenced(given, use, spills_all=True)

    def closure(self, node: core.Closure) -> Code:
        function, unit, defaults = node.function, self.unit, self.values(node.defaults)
        if not unit.has_object(function):
            steps = [each.text for each in defaults if each.effect is Effect.ANY]
            return Code(f"({','.join([*steps, 'None'])})", VALUE, Effect.ANY) if steps else _NO_OBJECT
        entry = "0"
        if function in unit.typed.escaped:
            texts = [f"({unit.frame(function.outer)}*)f->outer"] if function in unit.typed.reaching_out else []
            texts += [f"a[{index}]" for index in range(len(function.parameters))]
            entry = f"ENTRY({unit.spelled[function]}({','.join(texts)}))"
        is_plain = function.is_library and not function.is_method and not (function.outer and function.outer.outer)
        identity = unit.identity(function) if function.is_method else "PLAIN" if is_plain else "METHOD"
        outer = "my" if function in unit.typed.reaching_out else "0"
        rest = f",{outer},{natives.braced(defaults)}" if defaults else f",{outer}" * (outer != "0")
        return Code(f"function({natives.described(function.name, function.signature)},{identity},{entry}{rest})", "Function*", most(defaults))
