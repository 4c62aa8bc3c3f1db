"""Writes a function: its statements, its variables, and for a generator the way back to each `yield`."""

from __future__ import annotations

from collections.abc import Callable

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeType
from judgepack.compiler.emit.code import VALUE, Code, Effect, representation
from judgepack.compiler.emit.expressions import Expressions
from judgepack.compiler.emit.unit import Unit
from judgepack.compiler.infer.types import KnownNative, Literal


def head(unit: Unit, function: core.Function) -> str:
    outer = [f"{unit.frame(function.outer)}* up"] if function in unit.typed.reaching_out else []
    named = [(each, "" if each in unit.constants else f" {unit.spelled[each]}") for each in function.parameters]
    parameters = ",".join([*outer, *(unit.storage(each) + name for each, name in named)])
    return f"{representation(unit.typed.results[function])} {unit.spelled[function]}({parameters})"


def declarations(variables: dict[str, str], initial: dict[str, str] | None = None) -> list[str]:
    """One line for each C++ type."""
    groups: dict[str, list[str]] = {}
    for name, cpp in variables.items():
        groups.setdefault(cpp.rstrip("*"), []).append("*" * cpp.endswith("*") + name + (initial or {}).get(name, ""))
    return [f"{cpp} {','.join(names)};" for cpp, names in groups.items()]


class FunctionWriter(Expressions):
    def __init__(self, unit: Unit, function: core.Function, place_of: Callable[[int], int]) -> None:
        super().__init__(unit, function)
        self.place_of = place_of
        self.lines: list[str] = []
        self.depth = 1
        self.line = self.announced = 0  # the line that is being written, and the one that `at` has set
        self.loops: list[tuple[core.Loop, core.Block | None]] = []  # with the block that `break` leaves
        self.labels: dict[object, str] = {}
        self.fields: dict[str, str] = {}  # what a generator's loops keep
        self.ways_back: list[tuple[int, str]] = []  # each `yield` of this `try`, and the label that leads to it
        self.yields = 0

    def text(self) -> tuple[str, str]:
        """The struct of its variables that live on the heap, and its definition."""
        unit, function = self.unit, self.function
        if has_lines := not function.is_library and not function.is_generator:
            self.say("Frame frame;")
        self.has_lines = has_lines
        self.block(function.body)
        stored = [each for each in unit.locals[function] if unit.is_stored(each)]
        unset = {unit.spelled[each]: "=UNSET" for each in stored if each in unit.typed.checked}
        kept = {unit.spelled[each]: unit.storage(each) for each in stored if unit.in_frame(each)}
        own = [each for each in stored if not unit.in_frame(each) and each not in function.parameters]
        variables = {**{unit.spelled[each]: unit.storage(each) for each in own}, **self.scratch}
        start, struct, frame = declarations(variables, unset), "", unit.frame(function)
        copies = [f"my->{name}={name};" for each in function.parameters if (name := unit.spelled[each]) in kept]
        if reaches_out := function in unit.typed.reaching_out:
            kept["up"] = f"{unit.frame(function.outer)}*"
            copies.append("my->up=up;")
        if not self.lines or not self.lines[-1].startswith(" return"):
            self.say("__builtin_unreachable();")
        if unit.has_frame(function):
            fields = "".join(declarations(kept | self.fields, unset))
            struct = f"struct {frame}{':Generator' * function.is_generator}{{{fields}}};"
        if not function.is_generator:
            start += [f"auto my=new(allocate(sizeof({frame}))){frame};{''.join(copies)}"] * bool(struct)
            return struct, "\n".join([f"{head(unit, function)}{{", *(f" {each}" for each in start), *self.lines, "}"])
        opening = f" auto my=new_generator<{frame}>([](Generator* self)->Value{{auto my=({frame}*)self;"
        start = [*["auto up=my->up;"] * reaches_out, *start, self.switch()]
        lines = [f"{head(unit, function)}{{", opening, *(f" {each}" for each in start if each), *self.lines]
        return struct, "\n".join([*lines, f" }});{''.join(copies)}return my;", "}"])

    def switch(self) -> str:
        cases = "".join(f"case {state}:goto {label};" for state, label in self.ways_back)
        return cases and f"switch(my->state){{{cases}}}"

    def say(self, text: str, *codes: Code) -> None:
        """If one of the codes may raise, the line is made known first."""
        if self.line != self.announced and any(each.effect is Effect.ANY for each in codes):
            text, self.announced = f"at({self.place_of(self.line)});{text}", self.line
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

    def indented(self, block: list[core.Statement], first: Code | None = None, last: object = None) -> None:
        self.depth += 1
        if first and first.effect is Effect.ANY:
            self.say(f"{_bare(first.text)};")
        self.block(block)
        self.mark(last)
        self.depth -= 1

    def statement(self, node: core.Statement, around: core.Block | None) -> None:
        match node:
            case core.At(line):
                self.line = line
            case core.Evaluate(core.Store(variable, value)) if not self.is_name(value):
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
                self.say(f"{{auto parts=unpack<{len(targets)}>({code.passed()});{texts}}}", code._replace(effect=Effect.ANY))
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
            self.say("return UNSET;" if code.text == "None" else f"return my->result={code.passed()},UNSET;", code)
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
        line, announced = self.line, self.announced
        self.indented(node.then)
        if node.otherwise:
            self.say("}else{")
            self.line, self.announced = line, announced
            self.indented(node.otherwise)
        self.say("}")

    def loop(self, node: core.Loop, around: core.Block | None) -> None:
        header, item = self.header(node.iterable) if node.iterable else (";;", None)
        self.say(f"for({header}){{", *([Code("", VALUE, Effect.ANY)] if item else []))
        self.announced = 0
        self.loops.append((node, around))
        self.indented(node.body, self.stored(node.target, item) if node.target and item else None, node)
        self.loops.pop()
        self.say("}")

    def loop_variable(self, cpp: str, name: str) -> tuple[str, str]:
        """How it is declared, and how it is used."""
        name = f"{name}{len(self.loops) + 1}"
        if self.function.is_generator:
            self.fields[name] = cpp
            return f"my->{name}", f"my->{name}"
        return f"{cpp} {name}", name

    def header(self, iterable: core.Expression) -> tuple[str, Code]:
        """What stands between the parentheses of `for`, and the item of each turn."""
        is_range = isinstance(iterable, core.Call) and not iterable.keywords and 0 < len(iterable.arguments) < 4
        known = self.types[iterable.callee] if isinstance(iterable, core.Call) and self.is_name(iterable.callee) else None
        if is_range and isinstance(known, KnownNative) and isinstance(known.native, NativeType) and known.native.name == "range":
            assert isinstance(iterable, core.Call)
            codes = self.values(iterable.arguments)
            start, stop, step = [Code("0", "int")] * (len(codes) == 1) + codes + [Code("1", "int")] * (len(codes) < 3)
            if start.cpp == "int" and step.text == "1":
                (declared, count), (_, end) = self.loop_variable("i64", "count"), self.loop_variable("i64", "end")
                return f"{declared}={start.text},{end}=limit({stop.passed()});{count}<{end};{count}++", Code(f"small({count})")
            declared, name = self.loop_variable("Count", "range")
            bounds = ",".join(each.passed() for each in (start, stop, step))
            return f"{declared}={{{bounds}}};{name}.left;{name}.advance()", Code(f"{name}.current")
        declared, name = self.loop_variable("Each", "each")
        again = f"at({self.place_of(self.line)})" if self.line else ""
        return f"{declared}=Each({self.value(iterable).passed()});{name}.next();{again}", Code(f"{name}.current")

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
        """C++ cannot jump into `try` or `catch`. So a handler follows it, and a generator comes back in steps."""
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
