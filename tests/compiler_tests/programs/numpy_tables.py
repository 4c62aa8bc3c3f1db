import copy
import math
import operator
import random

import numpy as np

TYPES = [
    np.bool_,
    np.int8,
    np.int16,
    np.int32,
    np.int64,
    np.uint8,
    np.uint32,
    np.uint64,
    np.float32,
    np.float64,
]


def shown(value):
    if isinstance(value, np.ndarray):
        return f"{value.dtype} {value.shape} {value.tolist()}"
    return " ".join(map(shown, value)) if isinstance(value, tuple) else repr(value)


def show(label, function, *given):
    try:
        print(label, shown(function(*given)))
    except (OverflowError, IndexError, ValueError, TypeError) as error:
        print(label, [isinstance(error, each) for each in (OverflowError, IndexError, TypeError)].count(True))


def assigned(target, key, value, whole):
    target[key] = value
    return whole


def some(cls):
    if cls in (np.float32, np.float64):
        return cls(random.choice([0.0, 1.0, -2.5, 0.1, 3.0, 1e20, math.inf, math.nan, 7.25]))
    if cls is np.bool_:
        return cls(random.randrange(2))
    limits = np.iinfo(cls)
    return cls(random.choice([0, 1, 2, 7, 70, limits.min, limits.max, limits.min // 50]))


def any_operand():
    return random.choice([some(random.choice(TYPES))] * 8 + [0, 3, -1, 300, 2**40, 0.5, -2.0, True])


random.seed(1)
BINARY = [operator.add, operator.sub, operator.mul, operator.truediv, operator.floordiv, operator.mod]
BINARY += [operator.lshift, operator.rshift, operator.and_, operator.or_, operator.xor, operator.pow]
BINARY += [
    operator.lt,
    operator.le,
    operator.eq,
    operator.ne,
    operator.gt,
    operator.ge,
    np.minimum,
    np.maximum,
]
for turn in range(4000):
    number, left, right = random.randrange(len(BINARY)), some(random.choice(TYPES)), any_operand()
    if number in (4, 11) and np.float32 in (type(left), type(right)):
        continue
    left, right = (left, right) if turn % 2 else (right, left)
    show(f"{left!r} {number} {right!r}", BINARY[number], left, right)
    if turn % 4 == 1 and number != 11:
        show("as an array", BINARY[number], np.array([left, left]), right)
for cls in TYPES:
    for _ in range(12):
        item = some(cls)
        for function in (
            operator.neg,
            operator.pos,
            operator.invert,
            abs,
            int,
            float,
            bool,
            str,
            round,
            math.floor,
        ):
            show(repr(item), function, item)
        print(
            f"{item} {item:.2f} {item!s:>9}", item in {0, 1, 7}, isinstance(item, (int, float)), item == "a"
        )
        show("index", lambda: "abcdefgh"[item] if cls is not np.bool_ else "")  # noqa: B023
        row = np.zeros(3, cls)
        for key in 0, slice(1, None), [0, 2]:
            if abs(float(value := any_operand())) < 1e15 and (value >= 0 or type(value) is int):
                show(f"{cls is np.uint8} {value!r}", assigned, row, key, value, row)

for make in (
    lambda: np.zeros((2, 3)),
    lambda: np.ones(2, int),
    lambda: np.full((2, 2), np.inf),
    lambda: np.full(2, 1e9, dtype="int32"),
    lambda: np.full(2, 300, np.int8),
    lambda: np.full([2, 2], [1, 2.5]),
    lambda: np.zeros(-1),
    lambda: np.empty(0, "i8"),
    lambda: np.array([[1, 2], [3, 4.5]]),
    lambda: np.array([[1, 2], [3]]),
    lambda: np.array([True, 2, np.int8(3)]),
    lambda: np.array("10 -2".split(), dtype=np.int64),
    lambda: np.array([np.arange(2), range(2)]),
    lambda: np.array([[], []]),
    lambda: np.array([2**63]),
    lambda: np.fromiter((x * x for x in range(4)), np.uint8),
    lambda: np.zeros_like([[1], [2]]),
    lambda: np.ones_like(np.zeros(2, bool)),
    lambda: np.full_like(np.arange(2), 2.7),
    lambda: np.eye(2, dtype=int),
    lambda: np.arange(5, -3, -3),
    lambda: np.arange(0.1, 1, 0.13),
    lambda: np.arange(np.int32(3)),
    lambda: np.arange(4, dtype=np.float32) / 3,
    lambda: np.linspace(0, 1, 7, dtype=np.float32),
    lambda: np.linspace(-3, 9, 5, False, dtype=int),
    lambda: np.arange(6).reshape(-1, 2).T,
    lambda: np.arange(6).reshape((4, -1)),
    lambda: np.sqrt(np.abs(np.arange(3)[:, np.newaxis] - np.arange(3)) ** 2 * 2),
    lambda: np.where(np.arange(4) % 2, -1, np.arange(4, dtype=np.int16)),
    lambda: np.sort([[3, 1, 2], [0, 5, -1]]),
    lambda: np.arange(3) + np.arange(4),
    lambda: (round(np.float64(2.675), 2), round(np.int64(25), -1), divmod(np.int32(-7), 2), [0] * np.int8(2)),
    lambda: (2 in np.arange(3), bool(np.ones(1)), np.zeros(1).dtype == np.float64, sum(np.arange(4))),
    lambda: bool(np.ones(2)),
):
    show("made", make)

KEYS = [
    0,
    -1,
    2,
    5,
    np.int8(1),
    None,
    slice(None),
    slice(1, None),
    slice(None, None, -2),
    [1, 0, 1],
    [[0], [1]],
]
KEYS += [np.array([True, False, True]), [], 1.0]
for turn in range(700):
    cube = np.arange(36).reshape(3, 4, 3)
    view = cube[tuple(random.choices(KEYS[6:9], k=2))] if turn % 2 else cube[turn % 3]
    key = tuple(random.choices(KEYS, k=random.randrange(4)))
    key = key[0] if len(key) == 1 else key
    show("item", view.__getitem__, key)
    value = random.choice([-1, 2.9, [7, 8, 9], cube[0, 0]])
    show("set", assigned, view, key, value, cube.ravel())
    for flat in view.ravel(), view.reshape(-1), view.flatten(), copy.deepcopy(view):
        flat += 1
        print(cube.sum(), end=" ")

for shape in (5,), (300,), (3, 40), (20, 2, 9), (0,):
    for cls in np.float64, np.float32, np.int8, np.bool_:
        data = np.array([random.uniform(-99, 99) for _ in range(math.prod(shape))]).astype(cls).reshape(shape)
        for function in np.sum, np.min, np.max, np.argmin, np.argmax, np.any, np.all:
            for axis in None, 0, -1:
                show("reduced", function, data, axis)
        show("running", np.cumsum, data[:2], 0)
        for function in operator.iadd, operator.itruediv, operator.iand:
            show("in place", function, data[:1].copy(), 3)
print(np.array([1, np.nan, 0]).min(), np.array([np.nan, 0]).argmax())

# Among Python's own values.
ROW, ONE, HALF = np.array([1, 2]), np.int64(1), np.float64(0.5)
for function in operator.add, operator.iadd, operator.mul, operator.imul, operator.eq, operator.lt:
    for other in [3, 4], (3, 4), 1.5:
        show("mixed", function, copy.copy(other), ROW)
    for other in "ab", 1.5, True:
        if function is not operator.lt or other != "ab":
            show("mixed", function, other, ONE)
print({1: "a", (1, 2): "b"}[ONE], {(1, 2): "b"}[ONE, 2], {0.5: 1}[HALF], [5, 6, 7][ONE:], list(range(ONE, 3)))
print("%d %.2f %s" % (ONE, HALF, HALF), math.sqrt(HALF), math.gcd(ONE, 4), chr(ONE + 64), bin(ONE))  # noqa: UP031
print(
    sorted([2, ONE, HALF, 0.7]),
    max(HALF, 0.1),
    sum([HALF, 0.1, 0.2]),
    list(reversed(ROW)),
    *ROW,
    [1, 2].index(ONE),
)
