"""The core language: what `lower` returns. It has no sugar, no scopes and no imports.

Operands are evaluated from left to right. `dump` prints a program.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, is_dataclass
from enum import Enum

from judgepack.compiler.catalogue import Native
from judgepack.compiler.signatures import Signature


class Special(Enum):
    """Constants that are no Python literals, by their C++ names."""

    UNSET = "UNSET"
    REQUIRED = "REQUIRED"
    NOT_IMPLEMENTED = "NotImplemented"


@dataclass(frozen=True)
class FrozenSet:
    """A constant set. Its order follows from that of its items in the source."""

    items: tuple[object, ...]


@dataclass(eq=False)
class Variable:
    name: str  # empty for a temporary
    owner: Function
    is_global: bool = False
    is_stable: bool = True  # evaluating an expression cannot assign it
    is_deleted: bool = False


@dataclass(eq=False)
class Function:
    """A def, a lambda, a generator expression, or the body of a module."""

    name: str
    outer: Function | None  # None for a module
    is_library: bool
    signature: Signature = field(default_factory=Signature)
    parameters: list[Variable] = field(default_factory=list)
    body: list[Statement] = field(default_factory=list)
    is_generator: bool = False
    is_method: bool = False  # it stands in a class's body
    label: str = ""  # what to call it in C++, if not by its name


@dataclass(eq=False)
class Constant:
    value: object  # a Special, a literal, a tuple of literals, or a FrozenSet


@dataclass(eq=False)
class Read:
    variable: Variable
    fallback: Expression | None = None  # its value while the variable is not set


@dataclass(eq=False)
class Store:
    """Its value is the one that it assigns."""

    variable: Variable
    value: Expression


@dataclass(eq=False)
class Builtin:
    native: Native


@dataclass(eq=False)
class Operation:
    """An operator, by the name of its function in the runtime. Its types decide how it is done."""

    operator: str
    operands: tuple[Expression, ...]
    is_in_place: bool = False


@dataclass(eq=False)
class Primitive:
    """A call in the runtime. `form` has `{0}` for an operand, and `{*}` for them all between braces."""

    form: str
    operands: tuple[Expression, ...] = ()
    result: str = "Value"  # its C++ type


@dataclass(eq=False)
class Attribute:
    """A use of an attribute. `action` is the runtime's function of the object, the name and the others."""

    action: str
    name: str
    owner: Expression
    others: tuple[Expression, ...] = ()
    is_own: bool = False  # the object is `self` or a class that is being defined, so it is not a native one


@dataclass(eq=False)
class Call:
    callee: Expression
    arguments: tuple[Expression, ...]
    keywords: tuple[str, ...] = ()  # of the last arguments


@dataclass(eq=False)
class Choice:
    test: Expression
    then: Expression
    otherwise: Expression


@dataclass(eq=False)
class Logical:
    is_and: bool
    left: Expression
    right: Expression


@dataclass(eq=False)
class Closure:
    function: Function
    defaults: tuple[Expression, ...] = ()  # for `function.signature.optional`


@dataclass(eq=False)
class Class:
    path: str
    bases: tuple[Expression, ...]
    slots: tuple[str, ...]
    is_open: bool
    lacks: frozenset[str] = frozenset()  # attributes that CPython's class has, and the library's does not


@dataclass(eq=False)
class Obstacle:
    """What cannot be compiled. It matters only if it can be reached."""

    cause: str
    remedy: str


Expression = (
    Constant | Read | Store | Builtin | Operation | Primitive | Attribute | Call
    | Choice | Logical | Closure | Class | Obstacle
)  # fmt: skip


@dataclass(eq=False)
class At:
    """The line of the statements that follow."""

    line: int


@dataclass(eq=False)
class Evaluate:
    value: Expression


@dataclass(eq=False)
class Check:
    """Raises if the variable is not set, and does not use it."""

    read: Read


@dataclass(eq=False)
class Unpack:
    targets: tuple[Variable, ...]
    value: Expression


@dataclass(eq=False)
class If:
    test: Expression
    then: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


@dataclass(eq=False)
class Loop:
    """Over its iterables in step until one ends, or for ever. A jump to it starts its next turn."""

    body: list[Statement]
    targets: tuple[Variable, ...] = ()
    iterables: tuple[Expression, ...] = ()


@dataclass(eq=False)
class Block:
    """A jump to it leaves it."""

    body: list[Statement]


@dataclass(eq=False)
class Jump:
    target: Loop | Block


@dataclass(eq=False)
class Return:
    value: Expression


@dataclass(eq=False)
class Raise:
    value: Expression


@dataclass(eq=False)
class Yield:
    value: Expression
    sent: Variable | None = None


@dataclass(eq=False)
class Try:
    body: list[Statement]
    error: Variable
    handler: list[Statement]
    otherwise: list[Statement] = field(default_factory=list)


@dataclass(eq=False)
class Definition:
    """Statements whose one effect is to define a variable, or a class's member of this name."""

    defines: Variable | str
    body: list[Statement]


Statement = (
    At | Evaluate | Check | Unpack | If | Loop | Block | Jump | Return | Raise | Yield | Try | Definition
)


@dataclass
class Program:
    modules: list[Function]  # those of the library in the order that they run, then `__main__`
    special_methods: frozenset[str]  # all that any class may have


def operands(node: Expression) -> tuple[Expression, ...]:
    """Those that are always evaluated, in order."""
    match node:
        case (
            Operation(operands=found)
            | Primitive(operands=found)
            | Closure(defaults=found)
            | Class(bases=found)
        ):
            return found
        case Attribute(action="set_attribute", owner=owner, others=others):
            return *others, owner
        case Attribute(owner=first, others=others) | Call(callee=first, arguments=others):
            return first, *others
        case Store(value=first) | Choice(test=first) | Logical(left=first):
            return (first,)
    return ()


def dump(function: Function) -> str:
    """A function and those inside it, one statement a line."""
    temporaries: dict[Variable, str] = {}
    inner: list[Function] = []

    def shown(part: object) -> str:
        match part:
            case Variable(name=name):
                return name or temporaries.setdefault(part, f"t{len(temporaries) + 1}")
            case Read(variable=variable):
                return shown(variable)
            case Constant(value=value):
                return repr(value)
            case Builtin(native=native):
                return native.name
            case Function(name=name):
                inner.append(part)
                return name
            case Jump(target=target):
                return f"Jump({type(target).__name__})"
            case tuple():
                return ", ".join(map(shown, part))
        if not is_dataclass(part):
            return str(part)
        values = (getattr(part, each.name) for each in fields(part))
        return (
            f"{type(part).__name__}({', '.join(shown(x) for x in values if x and not isinstance(x, list))})"
        )

    def lines(block: list[Statement], indent: str) -> Iterator[str]:
        for statement in block:
            yield indent + shown(statement)
            for name, body in vars(statement).items():
                if isinstance(body, list) and body:
                    yield from [] if name in ("body", "then") else [f"{indent}{name}"]
                    yield from lines(body, indent + "  ")

    text = "\n".join([f"{function.name}({function.signature})", *lines(function.body, "  ")])
    return "\n".join([text, *map(dump, inner)])
