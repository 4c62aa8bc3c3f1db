"""Walks the functions that can run, again and again, until no type grows.

A variable's type is the join of all that is assigned to it. What a container or an object holds has the
type ANY, so nothing here can be wrong about the heap. A function that is only ever called by name gets the
types of its arguments; any other use lets it escape, and its parameters are ANY.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeFunction, NativeType, catalogue
from judgepack.compiler.infer import rules
from judgepack.compiler.infer.assigned import sure_reads
from judgepack.compiler.infer.typed import Found, Typed
from judgepack.compiler.infer.types import (
    ANY,
    INT,
    NEVER,
    STR,
    Exact,
    KnownClass,
    KnownFunction,
    KnownNative,
    Literal,
    Type,
    general,
    join,
    literal,
    native_type,
    of_cpp,
)
from judgepack.compiler.signatures import Kind

_Branch = TypeVar("_Branch")


class Inference:
    def __init__(self, program: core.Program) -> None:
        self.typed = Typed(program, sure_reads(program))
        self.names: set[str] = set()  # of the attributes that can be asked for
        self.watchers: dict[object, dict[core.Function, None]] = {}  # who to walk again when a fact changes
        self.pending: dict[core.Function, None] = {}
        self.function, self.line = program.modules[-1], 0
        self.left: set[core.Loop | core.Block] = set()
        for module in program.modules:
            self.enter(module)

    def wakes(self, names: Iterable[str]) -> bool:
        """Notes attributes that the runtime asks for. If a class has one, `run` has more to do."""
        for name in sorted(names):
            self.ask_for(name)
        return bool(self.pending)

    def run(self) -> Typed:
        while self.pending:
            self.function, self.line = next(iter(self.pending)), 0
            del self.pending[self.function]
            self.block(self.function.body)
        return self.typed

    def watch(self, fact: object) -> None:
        self.watchers.setdefault(fact, {})[self.function] = None

    def announce(self, fact: object) -> None:
        self.pending |= self.watchers.pop(fact, {})

    def ask_for(self, name: str) -> None:
        self.names.add(name)
        self.announce(name)

    def enter(self, function: core.Function) -> None:
        if function not in self.typed.results:
            self.typed.results[function] = Exact("generator") if function.is_generator else NEVER
            self.pending[function] = None

    def escape(self, known: Type) -> Type:
        if isinstance(known, KnownFunction) and known.function not in self.typed.escaped:
            self.typed.escaped.add(function := known.function)
            self.enter(function)
            self.escape(self.typed.results[function])
            for parameter in function.parameters:
                self.assign(parameter, ANY)
        return known

    def merged(self, first: Type, second: Type) -> Type:
        """A function that is no longer known may be called with anything."""
        both = join(first, second)
        for each in (first, second):
            if each != both:
                self.escape(each)
        return both

    def assign(self, variable: core.Variable, known: Type) -> None:
        both = self.merged(self.typed.variables.get(variable, NEVER), known)
        old = self.typed.variables.get(variable, NEVER)  # an escape may have changed it
        self.typed.variables[variable] = both = join(old, both)
        if both != old:
            self.announce(variable)

    def access(self, variable: core.Variable) -> None:
        self.typed.variables.setdefault(variable, NEVER)
        function = self.function
        if variable.owner is not function or (variable.is_global and not variable.name):
            self.typed.shared.add(variable)
        while variable.owner.outer and function is not variable.owner and function.outer:
            self.typed.reaching_out.add(function)
            function = function.outer

    def store(self, variable: core.Variable, known: Type) -> None:
        self.access(variable)
        self.assign(variable, known)

    def block(self, block: list[core.Statement]) -> bool:
        """Whether a run can get to its end."""
        return all(map(self.statement, block))

    def statement(self, node: core.Statement) -> bool:
        if (
            isinstance(node, core.Definition)
            and node.defines not in self.names
            and node.defines not in self.typed.read
        ):
            self.watch(node.defines if isinstance(node.defines, str) else ("read", node.defines))
            return True
        self.typed.reached.add(node)
        match node:
            case core.At(line):
                self.line = line
            case core.Evaluate(value):
                self.expression(value)
            case core.Check(read) if read not in self.typed.sure:
                self.expression(read)
            case core.Unpack(targets, value):
                self.value(value)
                for target in targets:
                    self.store(target, ANY)
            case core.If(test, then, otherwise):
                return True in [self.block(each) for each in self.branches(self.value(test), then, otherwise)]
            case core.Loop(body, targets, iterables):
                for target, iterable in zip(targets, iterables, strict=True):
                    self.store(target, self.item_of(iterable))
                self.block(body)
                return bool(iterables)
            case core.Block(body):
                return self.block(body) or node in self.left
            case core.Jump(target):
                self.left.add(target)
            case core.Return(value):
                self.give(self.expression(value))
            case core.Raise(value):
                self.value(value)
            case core.Yield(value, sent):
                self.value(value)
                if sent:
                    self.store(sent, ANY)
            case core.Try(body, error, handler, otherwise):
                self.store(error, ANY)
                return (self.block(body) and self.block(otherwise)) | self.block(handler)
            case core.Definition(_, body):
                return self.block(body)
        return not isinstance(node, core.Jump | core.Return | core.Raise)

    def branches(self, test: Type, then: _Branch, otherwise: _Branch) -> list[_Branch]:
        if isinstance(test, Literal):
            return [then if test.value else otherwise]
        return [] if test is NEVER else [then, otherwise]

    def give(self, known: Type) -> None:
        function, results = self.function, self.typed.results
        if function.is_generator or function in self.typed.escaped:
            self.escape(known)
        if not function.is_generator and (both := self.merged(results[function], known)) != results[function]:
            results[function] = both
            self.announce(function)

    def item_of(self, iterable: core.Expression) -> Type:
        kind = general(self.value(iterable))
        if kind is ANY and isinstance(iterable, core.Call) and iterable.arguments:
            callee, first = self.typed.types[iterable.callee], self.typed.types[iterable.arguments[0]]
            kind = general(first) if callee == KnownNative(catalogue().named["reversed"]) else kind
        return INT if kind == Exact("range") else kind if kind in (STR, NEVER) else ANY

    def value(self, node: core.Expression) -> Type:
        """Of an expression that is handed to code which is not followed."""
        return self.escape(self.expression(node))

    def expression(self, node: core.Expression) -> Type:
        self.typed.obstacles.pop(node, None)
        known = self.typed.types[node] = self.evaluate(node)
        native = known.native if isinstance(known, KnownNative) else native_type(known)
        if isinstance(native, NativeType):
            self.typed.natives.update(catalogue().ancestors(native))
        return known

    def evaluate(self, node: core.Expression) -> Type:
        match node:
            case core.Constant(value):
                return literal(value)
            case core.Read():
                return self.read(node)
            case core.Store(variable, value):
                known = self.expression(value)
                is_deleting = isinstance(value, core.Constant) and value.value is core.Special.UNSET
                self.store(variable, NEVER if is_deleting else known)
                return known
            case core.Builtin(NativeFunction(spelled=None) as native):
                return ANY if "(" not in native.declaration.head else of_cpp(native.declaration.result)
            case core.Builtin(native):
                return KnownNative(native)
            case core.Operation(operator, operands):
                given = [self.value(each) for each in operands]
                if operator == "bit_or" and any(isinstance(each, KnownNative | KnownClass) for each in given):
                    self.refuse(
                        node, core.Obstacle("a union of types is used as a value", "Use a tuple of them.")
                    )
                return (
                    NEVER
                    if NEVER in given
                    else rules.operation(operator, given, self.typed.program.special_methods)
                )
            case core.Primitive(form, operands, result):
                for operand in operands:
                    self.value(operand)
                return Exact("tuple") if form.startswith("tuple") else of_cpp(result)
            case core.Attribute():
                return self.attribute(node)
            case core.Call():
                return self.call(node)
            case core.Choice(test, then, otherwise):
                taken = [self.expression(each) for each in self.branches(self.value(test), then, otherwise)]
                return self.merged(taken[0], taken[-1]) if taken else NEVER
            case core.Logical(is_and, left, right):
                first = self.value(left)
                goes_on = self.branches(first, is_and, not is_and)
                second = self.expression(right) if True in goes_on else NEVER
                return self.merged(first if False in goes_on else NEVER, second)
            case core.Closure(function, defaults):
                self.typed.closures[function] = node
                parameters = dict(zip(function.signature.parameters, function.parameters, strict=True))
                for parameter, default in zip(function.signature.optional, defaults, strict=True):
                    self.assign(parameters[parameter], self.value(default))
                return KnownFunction(function)
            case core.Class(bases=bases):
                for base in bases:
                    self.check_base(node, self.value(base))
                return KnownClass(node)
        self.refuse(node, node)
        return ANY

    def refuse(self, node: core.Expression, obstacle: core.Obstacle) -> None:
        self.typed.obstacles[node] = Found(self.line, obstacle)

    def refuse_arguments(self, node: core.Call, name: str, parameters: str) -> None:
        """CPython's function may have parameters that this one lacks."""
        self.refuse(
            node,
            core.Obstacle(
                f"`{name}` cannot be compiled with these arguments", f"It takes {name}{parameters}."
            ),
        )

    def read(self, node: core.Read) -> Type:
        variable = node.variable
        self.access(variable)
        self.watch(variable)
        if variable not in self.typed.read:
            self.typed.read.add(variable)
            self.announce(("read", variable))
        if node in self.typed.sure:
            return self.typed.variables[variable]
        self.typed.checked.add(variable)
        return self.merged(
            self.typed.variables[variable], self.expression(node.fallback) if node.fallback else NEVER
        )

    def attribute(self, node: core.Attribute) -> Type:
        given = [self.value(each) for each in core.operands(node)]
        if NEVER in given:
            return NEVER
        self.typed.attributes[node] = self.line
        if node.action == "set_attribute" and node.is_own and isinstance(given[1], KnownClass):
            if isinstance(given[0], KnownFunction):
                self.typed.methods.setdefault(node.name, {})[given[0].function] = given[1].made
        elif not native_type(given[0]) or node.action != "attribute":
            self.ask_for(node.name)
        return (
            literal(None)
            if node.action in ("set_attribute", "delete_attribute")
            else Exact("bool")
            if node.action == "has_attribute"
            else ANY
        )

    def call(self, node: core.Call) -> Type:
        callee = self.expression(node.callee)
        given = [self.expression(each) for each in node.arguments]
        if callee is NEVER:
            return NEVER
        if (
            isinstance(callee, KnownFunction)
            and (bound := callee.function.signature.bind(len(given), node.keywords)) is not None
        ):
            function = callee.function
            for parameter, variable, binding in zip(
                function.signature.parameters, function.parameters, bound, strict=True
            ):
                if isinstance(binding, tuple):
                    self.assign(variable, Exact("tuple") if parameter.kind is Kind.REST else ANY)
                    for index in binding:
                        self.escape(given[index])
                elif binding is not None:
                    self.assign(variable, given[binding])
            self.enter(function)
            self.watch(function)
            return self.typed.results[function]
        if isinstance(callee, KnownFunction) and callee.function.is_library:
            self.refuse_arguments(
                node, callee.function.name, f"({callee.function.signature})".replace(" ", ", ")
            )
        for each in (callee, *given):
            self.escape(each)
        native = rules.function_of(callee.native) if isinstance(callee, KnownNative) else None
        if isinstance(node.callee, core.Attribute) and node.callee.action == "attribute":
            owner = self.typed.types[node.callee.owner]
            if native := rules.method_of(owner, node.callee.name):
                given = [owner, *given]
        if NEVER in given or not native:
            return NEVER if NEVER in given else ANY
        if (
            native.signature.bind(len(given), node.keywords) is None
            and "Arguments" not in native.declaration.parameters
        ):
            self.refuse_arguments(node, native.name, str(native.spelled))
        match native.name, given:
            case "isinstance" | "issubclass", [_, KnownNative(NativeFunction(name))]:
                self.refuse(
                    node, core.Obstacle(f"`{name}` is no class in compiled code", "Test for another.")
                )
        return rules.call(native, [ANY] * len(given) if node.keywords and not native.owner else given)

    def check_base(self, node: core.Class, base: Type) -> None:
        native = base.native if isinstance(base, KnownNative) else None
        if not (
            base is NEVER
            or isinstance(base, KnownClass)
            or (isinstance(native, NativeType) and native.can_be_subclassed)
        ):
            what = f"`{native.name}`" if native else "a class that is computed"
            self.refuse(
                node, core.Obstacle(f"{what} cannot be a base class", "Keep the value in an attribute.")
            )
