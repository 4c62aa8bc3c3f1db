"""Writes a function: its statements, its variables, and for a generator the way back to each `yield`."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from judgepack.compiler import core
from judgepack.compiler.catalogue import catalogue
from judgepack.compiler.emit.code import VALUE, Code, Effect, representation
from judgepack.compiler.emit.expressions import Expressions
from judgepack.compiler.emit.natives import braced
from judgepack.compiler.emit.unit import Unit
from judgepack.compiler.infer.types import KnownNative, Literal

_MOST_IN_LINE = 12


class Written(NamedTuple):
    frame: str  # the struct of the variables that live on the heap, if there are any
    definition: str


class Walk(NamedTuple):
    """The parts of a C++ `for` that go through one iterable."""

    cpp: str
    start: str
    test: str
    step: str
    item: Code


def head(unit: Unit, function: core.Function) -> str:
    outer = [f"{unit.frame(function.outer)}* up"] if function in unit.typed.reaching_out else []
    named = [
        (each, "" if each in unit.constants else f" {unit.spelled[each]}") for each in function.parameters
    ]
    parameters = ",".join([*outer, *(unit.storage(each) + name for each, name in named)])
    return f"{representation(unit.typed.results[function])} {unit.spelled[function]}({parameters})"


def declarations(variables: dict[str, str], unset: Collection[str] = ()) -> list[str]:
    """One line for each C++ type."""
    groups: dict[str, list[str]] = {}
    for name, cpp in variables.items():
        groups.setdefault(cpp.rstrip("*"), []).append(
            "*" * cpp.endswith("*") + name + "=UNSET" * (name in unset)
        )
    return [f"{cpp} {','.join(names)};" for cpp, names in groups.items()]


class FunctionWriter(Expressions):
    def __init__(self, unit: Unit, function: core.Function) -> None:
        super().__init__(unit, function)
        self.lines: list[str] = []
        self.depth = 1
        self.line = self.announced = 0  # the line that is being written, and the one that `at` has set
        self.loops: list[tuple[core.Loop, core.Block | None]] = []  # with the block that `break` leaves
        self.labels: dict[object, str] = {}
        self.fields: dict[str, str] = {}  # what a generator's loops keep
        self.ways_back: list[
            tuple[int, str]
        ] = []  # each `yield` of this `try`, and the label that leads to it
        self.yields = self.counters = 0
        self.has_lines = not function.is_library and not function.is_generator

    def text(self) -> Written:
        unit, function = self.unit, self.function
        if self.has_lines:
            self.say("Frame frame;")
        self.block(function.body)
        stored = [each for each in unit.locals[function] if unit.is_stored(each)]
        unset = {unit.spelled[each] for each in stored if each in unit.typed.checked}
        kept = {unit.spelled[each]: unit.storage(each) for each in stored if unit.in_frame(each)}
        own = [each for each in stored if not unit.in_frame(each) and each not in function.parameters]
        variables = {**{unit.spelled[each]: unit.storage(each) for each in own}, **self.scratch}
        start, struct, frame = declarations(variables, unset), "", unit.frame(function)
        copies = [
            f"my->{name}={name};" for each in function.parameters if (name := unit.spelled[each]) in kept
        ]
        if reaches_out := function in unit.typed.reaching_out:
            kept["up"] = f"{unit.frame(function.outer)}*"
            copies.append("my->up=up;")
        if not self.lines or not re.match(r" (at\(\d+\);)?(return|raise)\b", self.lines[-1]):
            self.say("__builtin_unreachable();")
        if unit.has_frame(function):
            fields = "".join(declarations(kept | self.fields, unset))
            struct = f"struct {frame}{':Generator' * function.is_generator}{{{fields}}};"
        if not function.is_generator:
            start += [f"auto my=new(allocate(sizeof({frame}))){frame};{''.join(copies)}"] * bool(struct)
            return Written(
                struct,
                "\n".join([f"{head(unit, function)}{{", *(f" {each}" for each in start), *self.lines, "}"]),
            )
        opening = f" auto my=new_generator<{frame}>([](Generator* self)->Value{{auto my=({frame}*)self;"
        start = [*["auto up=my->up;"] * reaches_out, *start, self.switch()]
        lines = [f"{head(unit, function)}{{", opening, *(f" {each}" for each in start if each), *self.lines]
        return Written(struct, "\n".join([*lines, f" }});{''.join(copies)}return my;", "}"]))

    def switch(self) -> str:
        cases = "".join(f"case {state}:goto {label};" for state, label in self.ways_back)
        return cases and f"switch(my->state){{{cases}}}"

    def say(self, text: str, *codes: Code) -> None:
        """If one of the codes may raise, the line is made known first."""
        if self.line != self.announced and any(each.effect is Effect.ANY for each in codes):
            text, self.announced = f"at({self.unit.place_of(self.line)});{text}", self.line
        self.lines.append(" " * self.depth + text)
        self.in_use.clear()

    def do(self, code: Code) -> None:
        if code.effect is Effect.ANY:
            self.say(f"{_bare(code.text)};", code)

    def label(self, key: object, name: str) -> str:
        return self.labels.setdefault(key, f"{name}{len(self.labels) + 1}")

    def mark(self, key: object) -> None:
        if key in self.labels:
            self.say(f"{self.labels[key]}:;")
        self.announced = 0

    def block(self, block: list[core.Statement], around: core.Block | None = None) -> None:
        for statement in block:
            if statement in self.unit.typed.reached:
                self.statement(statement, around if statement is block[-1] else None)

    def indented(self, block: list[core.Statement], last: object = None) -> None:
        self.depth += 1
        self.block(block)
        self.mark(last)
        self.depth -= 1

    def statement(self, node: core.Statement, around: core.Block | None) -> None:
        match node:
            case core.At(line):
                self.line = line
            case core.Evaluate(core.Store(variable, value)) if self.is_name(
                value
            ) and not self.unit.is_stored(variable):
                pass
            case core.Evaluate(core.Store(variable, value)):
                code = self.value(value)
                if (store := self.stored(variable, code)).effect is Effect.ANY:
                    self.say(f"{_bare(store.text)};", code)
            case core.Evaluate(value):
                self.do(self.write(value))
            case core.Check(read) if read not in self.unit.typed.sure:
                self.do(self.write(read))
            case core.Unpack(targets, value):
                code = self.value(value)
                stores = [self.stored(each, Code(f"parts.at[{index}]")) for index, each in enumerate(targets)]
                texts = "".join(f"{_bare(each.text)};" for each in stores if each.effect)
                self.say(
                    f"{{auto parts=unpack<{len(targets)}>({code.passed()});{texts}}}",
                    code._replace(effect=Effect.ANY),
                )
            case core.If():
                self.branch(node)
            case core.Loop():
                self.loop(node, around)
            case core.Block(body):
                self.block(body, node)
                self.mark(node)
            case core.Jump(target):
                self.say(self.jump(target))
            case core.Return(value):
                self.returning(self.value(value))
            case core.Raise(value):
                code = self.value(value)
                self.say(f"raise({code.passed()});", code._replace(effect=Effect.ANY))
            case core.Yield():
                self.suspension(node)
            case core.Try():
                self.attempt(node)
            case core.Definition(_, body):
                self.block(body)

    def jump(self, target: core.Loop | core.Block) -> str:
        if self.loops and target in self.loops[-1]:
            return "continue;" if isinstance(target, core.Loop) else "break;"
        return f"goto {self.label(target, 'after')};"

    def returning(self, code: Code) -> None:
        if self.function.is_generator:
            self.say(
                "return UNSET;" if code.text == "None" else f"return my->result={code.passed()},UNSET;", code
            )
        else:
            text = code.passed(representation(self.unit.typed.results[self.function]))
            self.say(f"return frame({text});" if self.has_lines else f"return {text};", code)

    def branch(self, node: core.If) -> None:
        test, reached = self.test(node.test), self.unit.typed.reached
        if isinstance(known := self.types[node.test], Literal):
            self.do(test)
            self.block(node.then if known.value else node.otherwise)
            return
        match node:
            case core.If(_, [core.Jump(target) as jump], []) if jump in reached:
                self.say(f"if({_bare(test.text)}){self.jump(target)}", test)
                return
        self.say(f"if({_bare(test.text)}){{", test)
        before = self.line, self.announced
        self.indented(node.then)
        while True:
            match node.otherwise:
                case [core.At(line), core.If() as following] if not isinstance(
                    self.types.get(following.test), Literal | None
                ):
                    node = following
                    self.say(
                        f"}}else if(at({self.unit.place_of(line)}),{_bare(self.test(node.test).text)}){{"
                    )
                    self.line, self.announced = before = line, line
                    self.indented(node.then)
                case otherwise:
                    break
        if otherwise:
            self.say("}else{")
            self.line, self.announced = before
            self.indented(otherwise)
        self.say("}")

    def loop(self, node: core.Loop, around: core.Block | None) -> None:
        walks = [self.walk(each, len(node.iterables) == 1) for each in node.iterables]
        starts, tests = [each.start for each in walks], "&&".join(each.test for each in walks)
        if walks and not self.function.is_generator:
            starts[0] = f"{walks[0].cpp} {starts[0]}"
        steps = ",".join(dict.fromkeys(each.step for each in walks if each.step))
        stores = (self.stored(target, each.item) for target, each in zip(node.targets, walks, strict=True))
        first = "".join(f"{_bare(each.text)};" for each in stores if each.effect)
        self.say(
            f"for({','.join(starts)};{tests};{steps}){{{first}", *[Code("", VALUE, Effect.ANY)] * bool(walks)
        )
        self.announced = 0
        self.loops.append((node, around))
        self.indented(node.body, node)
        self.loops.pop()
        self.say("}")

    def loop_variable(self, cpp: str, name: str) -> str:
        self.counters += 1
        name = f"{name}{self.counters}"
        if self.function.is_generator:
            self.fields[name] = cpp
        return "my->" * self.function.is_generator + name

    def arguments_of(self, node: core.Expression, name: str) -> tuple[core.Expression, ...]:
        """If it calls this native type, and with no keywords."""
        if isinstance(node, core.Call) and not node.keywords and self.is_name(node.callee):
            return node.arguments if self.types[node.callee] == KnownNative(catalogue().named[name]) else ()
        return ()

    def displayed(self, node: core.Expression) -> list[Code]:
        match node:
            case core.Constant(tuple(items)) if len(items) <= _MOST_IN_LINE:
                return [self.unit.constant(each) for each in items]
            case core.Primitive("tuple({*})", operands) if len(operands) <= _MOST_IN_LINE:
                return self.values(operands)
        return []

    def walk(self, iterable: core.Expression, is_alone: bool) -> Walk:
        backward = self.arguments_of(iterable, "reversed")
        bounds = self.arguments_of(backward[0] if backward else iterable, "range")
        if is_alone and (items := self.displayed(iterable)):
            name = self.loop_variable(cpp := f"Few<{len(items)}>", "few")
            return Walk(
                cpp,
                f"{name}={{{braced(items)},0}}",
                f"{name}.at<{len(items)}",
                f"{name}.at++",
                Code(f"{name}.items[{name}.at]"),
            )
        if not (bounds and is_alone):
            name = self.loop_variable("Each", "each")
            again = f"at({self.unit.place_of(self.line)})" if self.line else ""
            return Walk(
                "Each",
                f"{name}=Each({self.value(iterable).passed()})",
                f"{name}.next()",
                again,
                Code(f"{name}.current"),
            )
        codes = (
            [Code("0", "int")] * (len(bounds) == 1)
            + self.values(bounds)
            + [Code("1", "int")] * (len(bounds) < 3)
        )
        if codes[0].cpp == "int" and codes[2].text == "1" and not backward:
            count, end = self.loop_variable("i64", "count"), self.loop_variable("i64", "end")
            start = f"{count}={codes[0].text},{end}=limit({codes[1].passed()})"
            return Walk("i64", start, f"{count}<{end}", f"{count}++", Code(f"small({count})"))
        name, made = self.loop_variable("Count", "range"), braced(codes)
        start = f"{name}=Count::backward({made})" if backward else f"{name}={made}"
        return Walk("Count", start, f"{name}.left", f"{name}.advance()", Code(f"{name}.current"))

    def suspension(self, node: core.Yield) -> None:
        code = self.value(node.value)
        self.yields += 1
        self.ways_back.append((self.yields, label := self.label(node, "resume")))
        self.say(f"my->state={self.yields};return {code.passed()};", code)
        self.say(f"{label}:my->state=0;")
        self.announced = 0
        if node.sent and (store := self.stored(node.sent, Code("my->sent"))).effect:
            self.say(f"{_bare(store.text)};")

    def attempt(self, node: core.Try) -> None:
        """C++ cannot jump into `try` or `catch`: a handler follows it, and a generator returns in steps."""
        outer, self.ways_back, start = self.ways_back, [], len(self.lines)
        self.say("try{")
        self.indented(node.body)
        if self.ways_back:
            self.lines[start] = f"{' ' * self.depth}{self.label(node, 'attempt')}:try{{{self.switch()}"
        self.ways_back = outer + [(state, self.labels[node]) for state, _ in self.ways_back]
        caught = self.stored(node.error, Code("raised")).text
        if not (node.handler or node.otherwise):
            self.say(f"}}catch(Raised){{{_bare(caught)};}}")
            return
        self.say(f"}}catch(Raised){{{_bare(caught)};goto {self.label(node.error, 'except')};}}")
        self.block(node.otherwise)
        self.say(f"if(0){{{self.label(node.error, 'except')}:;")
        self.announced = 0
        self.indented(node.handler)
        self.say("}")


def _bare(text: str) -> str:
    """Without parentheses around the whole. One with a literal in it is left as it is."""
    depth = 0
    for index, token in enumerate(text):
        depth += (token == "(") - (token == ")")
        if not depth:
            return text[1:-1] if index and index == len(text) - 1 else text
    return text
