# ruff: noqa: B006, B007, B012, B023, B905, C415, C416, F405, F821, RUF012, RUF015
"""Scopes, calls, order of evaluation, control flow, generators and classes."""

import sys
from math import *  # noqa: F403


def attempt(function, *arguments, **named):
    try:
        print(function(*arguments, **named))
    except Exception as error:
        print(type(error).__name__)


def noted(value):
    print("noted", value)
    return value


# Order of evaluation.
table = [[1, 2], [3, 4]]
noted(table)[noted(0)][noted(1)] = noted(5) + noted(6) * noted(7)
table[noted(1)][noted(0)] += noted(10)
print(table, noted(1) < noted(2) < noted(0) < noted(9), {noted("k"): noted("v")}, (noted(1), [noted(2)]))
print(noted(0) or noted("") or noted([]), noted(1) and noted(2.5), noted(1) if noted(0) else noted(2))
print(min(noted(3), noted(1), noted(2)), max(noted(1), noted(1.0)), noted(7) * noted(8) % noted(5))
print(
    noted(1.5) * noted(2) - noted(0.25),
    noted(9) - [noted(each) for each in (1, 2)][0],
    f"{noted(1)}{noted(2)!r:>3}",
)
counter = 0


def bump():
    global counter
    counter += 1
    return counter


print(counter + bump(), bump() + counter, [counter, bump(), counter], counter - (counter := 50), counter)
counter += bump()
row = [0, 1, 2]
index = 0
index, row[index] = 2, 7
row[0], row[row[0]] = 1, 9
first = second = row[:]
print(counter, row, first is second, [*row, *"ab"], (*row,), {**{1: 2}, 3: 4, **{1: 5}})
attempt(lambda: undefined(noted(1)))
attempt(lambda: None.append(noted(2)))
attempt(lambda: [][0] + noted(3))


# Parameters.
def every(a, b=2, /, c=3, *rest, d, e=5, **named):
    return a, b, c, rest, d, e, named


def shared(item, into=[]):
    into.append(item)
    return into


print(
    every(1, d=4),
    every(1, 2, 3, 4, 5, d=6, a=7),
    every(*[1, 2], **{"c": 0, "d": 9}),
    every(1, e=noted(1), d=noted(2)),
)
for arguments, named in [((), {}), ((1,), {}), ((1, 2, 3), {"c": 1, "d": 1}), ((1,), {"d": 1, "z": 2})]:
    attempt(every, *arguments, **named)
attempt(lambda: shared())
attempt(lambda: every(1, d=1, **{"d": 2}))
print(shared(1), shared(2), shared(3, []), (lambda *a, k=1: (a, k))(1, 2, k=3), every.__name__)


# Closures and unset variables.
def counters():
    count = 0

    def step(by=1):
        def inner():
            nonlocal count
            count += by
            return count

        return inner()

    return step, lambda: count


one, two = counters(), counters()
print(one[0](), one[0](5), two[0](), one[1](), two[1]())
late = [[lambda: (i, j) for j in range(2)] for i in range(2)]
print([f() for fs in late for f in fs], [f() for f in [lambda k=k: k for k in range(3)]])


def unset(flag):
    if flag:
        value = 1.5
    for item in range(flag):
        pass
    attempt(lambda: value)
    del value
    return item


attempt(unset, 0)
attempt(unset, 2)
attempt(lambda: defined_later)
defined_later = 5
attempt(lambda: defined_later)
print(sum([1, 2]), e > 2, pow(2, 3))
sum, e = 7, "mine"
print(sum, e, [y for x in range(5) if (y := x * x) > 3], y)
del sum
print(sum([4]))


# Loops.
for i in range(3):
    for j in range(3):
        if j == 2:
            break
        if i == 1:
            continue
    else:
        print("never")
    while i:
        i -= 1
    else:
        print("else", i, j)
else:
    print("done")
for bounds in [
    (5, 0, -2),
    (2**62 - 2, 2**62 + 2),
    (-(2**63), 2**63, 2**62),
    (3, 3),
    (True, 3),
    (0, 9, 4),
    (0, 1, 0),
    (1.5,),
]:
    if len(bounds) == 3:
        attempt(lambda a, b, c: ([x for x in range(a, b, c)], [x for x in reversed(range(a, b, c))]), *bounds)
    elif len(bounds) == 2:
        attempt(lambda a, b: ([x for x in range(a, b)], [x for x in reversed(range(a, b))]), *bounds)
    else:
        attempt(lambda a: [x for x in range(a)], *bounds)
for i in range(10**30):
    if i == 2:
        break
growing = [1]
for i, item in enumerate(growing, 2**62 - 2):
    growing += [i] * (len(growing) < 4)
source = iter("abcde")
print(growing, [(a, b) for a, b in zip(source, range(2))], list(source), [c for c in (noted(1), "x")])
for first, (second, *others), last in [(1, "abc", 2), [3, [4], 5]]:
    print(first, second, others, last)
for given in [(1,), [1, 2, 3], 5, "ab", {1: 2, 3: 4}, None]:
    attempt(lambda: [b for a, b in [given]])


# Exceptions.
def cleanup(case):
    for turn in range(2):
        try:
            try:
                if case == 0:
                    return noted("returned")
                if case == 1:
                    continue
                if case == 2:
                    break
                if case < 5:
                    raise (KeyError("key") if case == 3 else ValueError)
            except (IndexError, KeyError) as error:
                print("caught", error, error.args)
                raise
            else:
                print("else")
            finally:
                print("inner", turn)
        finally:
            print("outer")
            if case == 4:
                return "swallowed"
    return "end"


class Manager:
    def __init__(self, swallows):
        self.swallows = swallows

    def __enter__(self):
        return noted(self.swallows)

    def __exit__(self, kind, error, trace):
        print("exit", kind and kind.__name__, trace is None)
        return self.swallows


def managed(swallows):
    with Manager(swallows) as given, Manager(False):
        return 1 // given
    return "after"


class Mine(ValueError):
    def __init__(self, code):
        super().__init__(code, "two")
        self.code = code


for case in range(6):
    attempt(cleanup, case)
for swallows in (0, 1, [0]):
    attempt(managed, swallows)
try:
    raise Mine(3) from None
except ValueError as error:
    print(error, repr(error), error.code, isinstance(error, Mine))
attempt(lambda: error)
try:
    assert table == [], noted("message")
except AssertionError as failure:
    print(failure)


# Generators.
def echo():
    total = 0.5
    while True:
        try:
            for _ in range(2):
                total += 1 / (yield total)
        except ZeroDivisionError:
            total = yield "zero"
        if total > 5:
            return total


def outer():
    result = yield from echo()
    yield from (result, (yield "last"))


running = outer()
print([running.send(each) for each in (None, 2, 0, 1, 0.25, 0.5, "sent", None)], next(running, "over"))
attempt(next, running)
attempt(list, (next(iter([])) for _ in "a"))
attempt(lambda: (x for x in 5))
attempt(echo().send, 1)
lazy = (noted(x) * factor for x in noted([1, 2]))
factor = 3
print(list(lazy), list(lazy), any(noted(x) for x in (0, 1, 2)))


# Classes.
class Base:
    made = 0
    __hidden = "hidden"
    squares = [n * n for n in range(3)]

    def __init__(self, value=0):
        self.value = value
        Base.made += 1

    def name(self):
        return "base " + self.__hidden

    def __eq__(self, other):
        return noted("base eq") and NotImplemented

    def __add__(self, other):
        return NotImplemented if isinstance(other, str) else "add"

    def __radd__(self, other):
        return "radd"


class Left(Base):
    def __init__(self, value=0):
        Base.__init__(self, value)

    def name(self):
        return "left " + super().name()

    def __radd__(self, other):
        return "left radd"

    def __bool__(self):
        return noted(False)


class Right(Base):
    def name(self):
        return "right " + super(Right, self).name()  # noqa: UP008

    def __iadd__(self, other):
        return other

    def __getitem__(self, index):
        return [10, 20][index] if isinstance(index, int) else index


class Both(Left, Right):
    @property
    def double(self):
        return self.value * 2

    @double.setter
    def double(self, value):
        self.value = value // 2

    @classmethod
    def make(cls):
        return cls(value=4)

    @staticmethod
    def twice(x):
        return 2 * x


class Slim:
    __slots__ = ("x",)


both = Both.make()
both.double += 4
both.extra = [1]
print(
    both.name(),
    both.value,
    both.extra,
    Both.twice(2),
    both.twice(3),
    Base.made,
    Both.squares,
    type(both),
    not both,
)
print(
    Base() + 1, 1.5 + Base(), Base() + Left(), Base() == Left(), list(Right()), 20 in Right(), Right()[1:2, 3]
)
both += 5
patched = Left()
print(both, patched.name(), getattr(patched, "missing", 1), hasattr(patched, "value"))
patched.name = lambda: "own"
Base.name = lambda self: "new"
print(patched.name(), Left().name())
del patched.name, patched.value
print(patched.name())
for fault in [
    lambda: patched.value,
    lambda: {Base()},
    lambda: Base() + "a",
    lambda: Base() < Base(),
    lambda: Base(1, 2),
]:
    attempt(fault)
for fault in [lambda: Slim().x, lambda: setattr(Slim(), "y", 1), lambda: Slim(1), lambda: Slim()()]:
    attempt(fault)


def local_class(base):
    class Local:
        def get(self):
            return base

    return Local


print(local_class(1)().get(), local_class(2)().get(), local_class(1) is local_class(1), local_class(1))

# Tuples at the edges of their immediate forms, and floats at the edges of theirs.
edges = [-(2**24) - 1, -(2**24), -4097, -4096, 0, 520191, 520192, 2**30 - 2**24 - 1, 2**30 - 2**24, True, 0.0]
pairs = [(a, b) for a in edges for b in edges]
triples = [(a, 1, b) for a, b in pairs]
print(
    sorted(pairs[::-1]),
    sorted(triples[::-1]),
    len(set(pairs)),
    [t[2] for t in triples] == [b for _, b in pairs],
)
print([x * 1 + 0 for x in (5e-324, 1e-300, 5.8e-39, 5.9e-39, 6.8e38, 6.9e38, 1e300, 1.7e308, -0.0, inf)])
sys.exit(3)
