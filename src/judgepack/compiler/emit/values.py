"""What every expression is written with: variables, and Python's order of evaluation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence

from judgepack.compiler import core
from judgepack.compiler.emit.code import NOTHING, VALUE, Code, Effect, after, most, quoted, representation
from judgepack.compiler.emit.unit import Unit
from judgepack.compiler.infer.types import KnownNative, Literal


class Values(ABC):
    def __init__(self, unit: Unit, function: core.Function) -> None:
        self.unit, self.function, self.typed, self.types = unit, function, unit.typed, unit.typed.types
        self.in_use: Counter[str] = Counter()  # scratch variables of this statement, by C++ type
        self.scratch: dict[str, str] = {}

    @abstractmethod
    def write(self, node: core.Expression) -> Code:
        """In whichever representation is at hand."""

    @abstractmethod
    def test(self, node: core.Expression) -> Code:
        """Its truth."""

    def value(self, node: core.Expression) -> Code:
        """In the representation of its type, or as a machine integer, or void for None."""
        code, known = self.write(node), self.types[node]
        if isinstance(known, Literal) and not isinstance(node, core.Read) and code.effect is not Effect.ANY:
            return self.unit.constant(known.value)
        wanted = representation(known)
        return code if wanted == VALUE and code.cpp in ("int", "void") else code.to(wanted)

    def values(self, nodes: Sequence[core.Expression]) -> list[Code]:
        return [self.value(each) for each in nodes]

    def is_name(self, node: core.Expression) -> bool:
        """Whether it only names a native, whose object is then not needed."""
        is_plain = isinstance(node, core.Builtin) or node in self.typed.sure
        return is_plain and isinstance(self.types[node], KnownNative)

    def place(self, variable: core.Variable) -> Code:
        path, function = "", self.function
        if self.unit.in_frame(variable):
            path = "my->" if variable.owner is function else ""
            while function is not variable.owner and function.outer:
                path, function = path + "up->", function.outer
        may_be_resumed = variable.owner.is_generator and variable.owner is not self.function
        is_fixed = variable in self.unit.constants or (variable.is_stable and not may_be_resumed)
        effect = Effect.NONE if is_fixed else Effect.READS
        return Code(path + self.unit.spelled[variable], self.unit.storage(variable), effect)

    def stored(self, variable: core.Variable, value: Code) -> Code:
        if not self.unit.is_stored(variable) or variable in self.unit.constants:
            return value
        place = self.place(variable)
        return Code(f"({place.text}={value.passed(place.cpp)})", place.cpp, Effect.ANY)

    def read(self, node: core.Read) -> Code:
        variable, known = node.variable, self.typed.variables[node.variable]
        if not self.unit.is_stored(variable):
            return self.unit.native(known.native) if isinstance(known, KnownNative) else NOTHING
        place = self.place(variable)
        if node not in self.typed.sure:
            if node.fallback:
                other = self.value(node.fallback).to(VALUE)
                return Code(f"(is_set({place.text})?{place.text}:{other.text})", VALUE, most([place, other]))
            error = ",UnboundLocalError" * (variable.owner is self.function and not variable.is_global)
            place = Code(f"if_set({place.text},{quoted(variable.name)}{error})", VALUE, Effect.ANY)
        if variable in self.typed.checked and isinstance(known, Literal):
            return after([place], self.unit.constant(known.value))
        return place

    def sequenced(
        self, codes: list[Code], use: Callable[[list[Code]], Code], are_all_kept: bool = False
    ) -> Code:
        """C++ evaluates arguments in any order, so all but the last that matter go to scratch variables."""
        lively = [index for index, code in enumerate(codes) if code.effect]
        steps, effect = [], most(codes)
        for index in (lively if are_all_kept else lively[:-1]) if effect is Effect.ANY else ():
            code = codes[index] if codes[index].cpp != "void" else codes[index].to(VALUE)
            self.in_use[code.cpp] += 1
            name = f"{code.cpp.rstrip('*').lower()}_{self.in_use[code.cpp]}"
            self.scratch[name] = code.cpp
            steps.append(Code(f"{name}={code.text}", effect=Effect.ANY))
            codes[index] = Code(name, code.cpp)
        result = after(steps, use(codes))
        return result._replace(effect=max(effect, result.effect))

    def formed(self, form: str, codes: list[Code], cpp: str = VALUE) -> Code:
        """A call in the runtime. `form` has `{0}` for the first of the codes."""
        return self.sequenced(
            codes, lambda codes: Code(form.format(*(x.passed() for x in codes)), cpp, Effect.ANY)
        )

    def binary(self, name: str, left: Code, right: Code, cpp: str = VALUE) -> Code:
        """A macro of the function's own name keeps the order, and the text readable."""
        if left.effect and right.effect:
            self.unit.macros[f"#define {name}(a,b) ({{auto first=a;{name}(first,b);}})"] = None
        return Code(f"{name}({left.passed()},{right.passed()})", cpp, Effect.ANY)
