"""What the functions of one C++ file share: names, storage, constants and the helpers for method calls."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from judgepack.compiler import core, tables
from judgepack.compiler.catalogue import Native, NativeFunction, NativeType, Sort, catalogue
from judgepack.compiler.emit import natives
from judgepack.compiler.emit.code import VALUE, Code, Effect, immediate, representation
from judgepack.compiler.infer.typed import Typed
from judgepack.compiler.infer.types import KnownFunction, KnownNative, Literal
from judgepack.errors import Location

_LINES_A_FILE = 100_000


def identifier(name: str) -> str:
    return "".join(x if re.match(r"(?a)\w", x) else f"U{ord(x):x}U" for x in name if x not in "<>.")


class Send(NamedTuple):
    """A kind of call of a method, or of a class."""

    name: str
    arguments: int
    keywords: tuple[str, ...]
    made: core.Class | None = None


class Names:
    """The user's names, each with an underscore after it: no keyword, macro or name of the runtime has."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def new(self, wanted: str) -> str:
        stem = identifier(wanted).strip("_") or "unused"
        stem = f"x{stem}" if re.match(r"\d|N_\D", stem) else stem
        names = (f"{stem}_{count}_" if count > 1 else f"{stem}_" for count in itertools.count(1))
        self.taken.add(name := next(each for each in names if each not in self.taken))
        return name


class Unit:
    def __init__(self, typed: Typed, locate: Callable[[int], Location]) -> None:
        self.typed, self.locate = typed, locate
        stored = list(filter(self.is_stored, typed.variables))
        self.constants = {each: code for each in stored if (code := self._constant(each))}
        self.statics = [x for x in stored if x in typed.shared and not (x.owner.outer or x in self.constants)]
        self.spelled: dict[core.Variable | core.Function, str] = {}
        self.frames: dict[core.Function, str] = {}
        self.locals: dict[core.Function, list[core.Variable]] = {function: [] for function in typed.results}
        self._name()
        self.made: dict[str, str] = {}  # values that are made once at the start, and their names
        self.constructors: set[NativeType] = set()  # types that are used as values
        self.identities: dict[core.Function | NativeFunction, int] = {}
        self.macros: dict[str, None] = {}
        self.senders: dict[Send, str] = {}
        self.files: dict[str, int] = {}

    def _name(self) -> None:
        """The user's code has the first choice of names."""
        names = Names()
        for is_library in (False, True):
            for function in (each for each in self.locals if each.is_library == is_library):
                self.spelled[function] = names.new(function.label or function.name)
            for variable in (x for x in (*self.statics, *self.constants) if x.owner.is_library == is_library):
                self.spelled[variable] = names.new(variable.name)
        self.frames = {each: names.new(f"in_{self.spelled[each]}") for each in self.locals}
        for variable in self.typed.variables:
            if variable not in self.spelled and variable.owner in self.locals:
                self.locals[variable.owner].append(variable)
        for function, variables in self.locals.items():
            own, count = Names(names.taken), itertools.count(1)
            for each in filter(lambda each: self.is_stored(each) or each in function.parameters, variables):
                self.spelled[each] = own.new(each.name) if each.name else f"t{next(count)}"

    def place_of(self, line: int) -> int:
        """What the runtime's `at` takes for a line of the bundle."""
        where = self.locate(line)
        return self.files.setdefault(where.file, len(self.files)) * _LINES_A_FILE + where.line % _LINES_A_FILE

    def _constant(self, variable: core.Variable) -> Code | None:
        """A number that other functions read becomes a constant, so that `% MOD` needs no division."""
        known, typed = self.typed.variables[variable], self.typed
        if variable not in typed.shared or variable in typed.checked or not isinstance(known, Literal):
            return None
        return None if isinstance(known.value, str | bytes) else immediate(known.value)

    def has_object(self, function: core.Function) -> bool:
        if function in self.typed.escaped or function in self.typed.reaching_out:
            return True
        defaults = self.typed.closures[function].defaults
        return not all(isinstance(self.typed.types[each], Literal) for each in defaults)

    def is_stored(self, variable: core.Variable) -> bool:
        """Its type alone may tell its value."""
        known = self.typed.variables[variable]
        if variable in self.typed.checked:
            return True
        is_told = isinstance(known, KnownNative) or (
            isinstance(known, KnownFunction) and not self.has_object(known.function)
        )
        return variable in self.typed.read and not is_told

    def storage(self, variable: core.Variable) -> str:
        return VALUE if variable in self.typed.checked else representation(self.typed.variables[variable])

    def in_frame(self, variable: core.Variable) -> bool:
        is_local = variable.owner.outer and variable not in self.constants and self.is_stored(variable)
        return bool(is_local) and (variable.owner.is_generator or variable in self.typed.shared)

    def has_frame(self, function: core.Function) -> bool:
        return function.is_generator or any(each.outer is function for each in self.typed.reaching_out)

    def frame(self, function: core.Function | None) -> str:
        assert function
        return self.frames[function]

    def once(self, text: str, name: str = "constant") -> Code:
        if text not in self.made:
            self.made[text] = f"{name.strip('_')}_value{len(self.made) + 1}"
        return Code(self.made[text])

    def constant(self, value: object) -> Code:
        match value:
            case core.Special():
                return Code(value.value)
            case core.FrozenSet(items):
                # CPython makes the constant twice, the second time in the order of the first.
                make = catalogue().named["frozenset"].constructor
                assert make
                name = make.declaration.names[0]
                return self.once(f"{name}(to_tuple({name}({self.constant(items).text})))")
            case tuple() if tables.cost(value) > tables.LARGE:
                return self.once(f"read_table({self.constant(tables.encoded(value)).text})")
            case tuple():
                text = f"tuple({natives.braced([self.constant(each) for each in value])})"
                is_immediate = len(value) in (2, 3) and all(
                    type(each) is int and abs(each) < 4096 for each in value
                )
                return Code(text) if is_immediate else self.once(text)
            case int() if not immediate(value):
                return self.once(f'int_literal("{value:x}")')
        code = immediate(value)
        assert code, value
        return code

    def native(self, native: Native) -> Code:
        if isinstance(native, NativeType):
            self.constructors.add(native)
            return Code(f"Value(&{native.variable})")
        if native.declaration.sort is Sort.VARIABLE:
            return Code(native.declaration.names[0], VALUE, Effect.READS)
        return self.once(
            natives.function_object(native) if native.spelled else f"{native.declaration.names[0]}()",
            native.name,
        )

    def identity(self, method: core.Function | NativeFunction) -> int:
        return self.identities.setdefault(method, len(self.identities) + 2)

    def sender(self, send: Send) -> str:
        """The name of its macro."""
        if send not in self.senders:
            verb, name = ("make", send.made.path.rpartition(".")[2]) if send.made else ("dot", send.name)
            names = (
                f"{verb}{count}_{identifier(name)}{'X' * name.endswith('_')}" for count in itertools.count(1)
            )
            self.senders[send] = next(each for each in names if each not in self.senders.values())
        return self.senders[send]
