"""Named tuples, dataclasses, descriptors, abstract classes and the `match` statement."""

# ruff: noqa: UP014
import collections
import typing
from abc import ABC, abstractmethod
from collections import deque, namedtuple
from dataclasses import FrozenInstanceError, dataclass, field
from operator import attrgetter, methodcaller
from typing import ClassVar, NamedTuple


def attempt(action, *arguments):
    try:
        print(action(*arguments))
    except Exception as error:
        print(type(error).__name__)


def set_x(target):
    target.x = 9
    return target


def set_other(target):
    target.other = 9
    return target.other


Point = namedtuple("Point", "x, y")
Renamed = collections.namedtuple("Edge", ["start", "end", "count"], defaults=[len("ab"), 1])
Typed = typing.NamedTuple("Typed", [("x", int)])


class Graph:
    class Arc(NamedTuple):
        """A nested one."""

        x: int
        cost: float = 1.5

        def doubled(self):
            return self._replace(cost=2 * self.cost)

    by_x = attrgetter("x")

    def __init__(self):
        self.row = namedtuple("Row", ("a", "b"))


class Vector(namedtuple("Vector", "x y")):
    __slots__ = ()

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)


p = Point(1, y=2)
x, y = p
print(p, p.x, p[1], p[::-1], x, y, len(p), p == (1, 2), p < (1, 3), hash(p) == hash((1, 2)), {(1, 2): 3}[p])
print(p._asdict(), p._replace(y=[]), Point._make("ab"), Point._fields, (*p, 3), isinstance(p, tuple))
print(Renamed(0), Renamed(0, count=4).count, Renamed._field_defaults, Typed(1), Vector(1, 2) + p)
print(Graph.Arc(1).doubled(), Graph().row(1, 2), Graph().by_x(p), sorted([Point(2, 1), (1, 5), p]))
for action in (Point, lambda: Point(1, 2, 3), lambda: Point._make([1]), lambda: p._replace(z=1)):
    attempt(action)
attempt(set_x, p)
attempt(set_other, p)
print(attrgetter("x", "y.real")(p), attrgetter("y")(p), methodcaller("split", ",", maxsplit=1)("a,b,c"))


@dataclass
class Plain:
    x: int
    y: list = field(default_factory=list)
    hidden: int = field(default=3, repr=False, compare=False)
    total: int = field(init=False)
    made: ClassVar[int] = 0

    def __post_init__(self):
        self.total = self.x + self.hidden
        Plain.made += 1


@dataclass
class Wider(Plain):
    z: str = "z"
    hidden: int = 10


@dataclass(order=True, frozen=True)
class Cell:
    x: int
    y: int = 0

    def move(self):
        self.y += 1


class Marked(Cell):
    pass


@dataclass(slots=True, unsafe_hash=True)
class Slim:
    x: int = 4
    note: str = field(default="", kw_only=True, hash=False)


@dataclass(eq=False)
class Link:
    other: object = None

    @dataclass
    class Inner:
        pass


print(
    Plain(1), Plain(1, [2], 5), Plain(1).y is Plain(1).y, Plain.hidden, Plain.made, Wider(1), Wider(2, z="")
)
print(Plain(1) == Plain(1), Plain(1) != Plain(2), Plain(1) == Wider(1), Plain(1) == 1, Link() == Link())
print(sorted([Cell(2), Cell(1, 5), Cell(1)]), Cell(1) >= Cell(1), hash(Cell(1, 2)) == hash((1, 2)), Marked(1))
print(Slim(), Slim(1, note="n"), hash(Slim(1, note="n")) == hash((1,)), Link.Inner(), len({Link(), Link()}))
loop = Link()
loop.other = [loop]
print(loop)
for record in (Plain(1), Cell(1), Marked(1), Slim()):
    attempt(set_x, record)
    attempt(set_other, record)
for action in (Plain, lambda: hash(Plain(1)), lambda: Cell(1) < Marked(2), lambda: Slim(1, ""), Cell(1).move):
    attempt(action)
try:
    del Cell(1).x
except FrozenInstanceError:
    print("frozen")


class Shape(ABC):
    sides = 0

    @abstractmethod
    def never_called(self):
        pass

    @property
    @abstractmethod
    def x(self):
        return "base"

    @classmethod
    def named(cls, suffix=""):
        return cls.__name__ + suffix

    @staticmethod
    def twice(n):
        return 2 * n


class Half(Shape):
    def never_called(self):
        pass


class Square(Half):
    __match_args__ = ("sides", "x", "absent")

    @property
    def x(self):
        return super().x, self.sides

    @x.setter
    def x(self, value):
        self.sides = value

    @x.deleter
    def x(self):
        print("deleted")

    other = property(lambda self: 1)


attempt(Shape)
attempt(Half)
square = set_x(Square())
attempt(set_other, square)
del square.x
print(square.x, square.named("!"), Half.named(), square.twice(2), Shape.twice(3), Square.x.fget(square))


class Limits:
    TOP = 100


def classify(subject):
    a = b = rest = "unset"
    match subject:
        case None | True:
            return "singleton"
        case 0 | -1 | 2.5 | "word" | Limits.TOP as a:
            return "value", a
        case int(a) if a > 5:
            return "large", a
        case Point(x=0, y=a) | Point(a, 0):
            return "axis", a
        case Cell(a, y=b) | Plain(a, [b]) if a:
            return "record", a, b
        case Square(a, (_, b)) if a == b:
            return "square", a
        case Square(_, _, a):
            return "never"
        case []:
            return "empty"
        case [a, 7]:
            return "seven", a
        case [(a, b), *_, [*rest]]:
            return "nested", a, b, rest
        case [a, *rest, b] if len(rest) > 1:
            return "long", a, rest, b
        case {"k": [a, _], 1: b, **rest}:
            return "mapping", a, b, rest
        case {} | str():
            return "any mapping or str"
        case Slim(a, b):
            return "too many"
        case _:
            return "other", a, b, rest


SUBJECTS = [None, True, False, 1, 0.0, 100, 9, "word", "ab", b"ab", Point(0, 1), Point(2, 0), Point(3, 7), p]
SUBJECTS += [Cell(1, 2), Cell(0), Marked(3), Plain(1, [2]), Wider(1), square, Slim(), (), [1, 7], [1, 8], {1}]
SUBJECTS += [[(1, 2), 3, "ab"], [(1, 2), (3,)], range(5), deque([1, 7]), (1, 2, 3), iter([]), 2.5]
SUBJECTS += [{"k": (1, 2), 1: 3, 4: 5}, {"k": 1, 1: 2}, collections.defaultdict(list, a=1, b=2)]
for subject in SUBJECTS:
    attempt(classify, subject)
for command in ("go north", "go", "stop", "never"):
    match command.split():
        case ["go", where]:
            match where:
                case "north" as way:
                    print(way)
        case ["go"]:
            continue
        case everything:
            print(everything)
            break
