"""list, tuple, range, slice, deque, and the builtins that take an iterable."""

# ruff: noqa
from collections import deque

state = 1


def below(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


def pick(items):
    return items[below(len(items))]


def attempt(action, *arguments):
    try:
        return action(*arguments)
    except Exception as error:
        return type(error).__name__


def show(*actions):
    for action in actions:
        print(attempt(action))


class Index:
    def __init__(self, n):
        self.n = n

    def __index__(self):
        return self.n


INDEXES = [*range(-9, 10), True, 2**62, -(2**62), 2**70, -(2**70), Index(2), Index(-1), None, 1.0]
BOUNDS = [None, None, None, None, *INDEXES]
VALUES = [0, 1, 2, 3, 1.0, True, "a", None, (1, 2), (1.0, 2), [1], 2**70]


def any_slice():
    return slice(pick(BOUNDS), pick(BOUNDS), pick([None, None, 1, -1, 2, -2, 3, 0, 2**70, -(2**70)]))


def some():
    return [pick(VALUES) for _ in range(below(5))]


def assign(target, index, value):
    target[index] = value


def delete(target, index):
    del target[index]


def extend(target, other):
    target += other


def repeat(target, count):
    target *= count


class Stack(list):
    def top(self):
        return self[-1]


class Point(tuple):
    def __new__(cls, *parts):
        return tuple.__new__(cls, parts)


class Ring(deque):
    pass


READS = [
    lambda s: s[pick(INDEXES)],
    lambda s: s[any_slice()],
    lambda s: s.index(pick(VALUES)),
    lambda s: s.index(pick(VALUES), pick(INDEXES), pick(INDEXES)),
    lambda s: (s.count(pick(VALUES)), pick(VALUES) in s, len(s), bool(s)),
    lambda s: s + pick([some(), tuple(some()), deque(some()), s, 1]),
    lambda s: s * pick([-1, 0, 1, 2, True, Index(2), 1.5, 2**70]),
    lambda s: 2 * s,
    lambda s: (list(reversed(s)), list(iter(s)), tuple(s)),
    lambda s: (s == some(), s != tuple(s), s == deque(s), s == list(s)),
]
CHANGES = [
    lambda s: s.append(pick(VALUES)),
    lambda s: s.extend(pick([some(), tuple(some()), iter(some()), "xy", range(3), s, 5])),
    lambda s: s.insert(pick(INDEXES), pick(VALUES)),
    lambda s: s.pop(),
    lambda s: s.remove(pick(VALUES)),
    lambda s: s.reverse(),
    lambda s: s.copy(),
    lambda s: s.clear() if len(s) > 9 else None,
    lambda s: assign(s, pick(INDEXES), pick(VALUES)),
    lambda s: delete(s, pick(INDEXES)),
    lambda s: extend(s, pick([some(), (1, 2), s, None])),
    lambda s: repeat(s, pick([0, 1, 2, "a"])),
]
OF_LISTS = [
    lambda s: s.pop(pick(INDEXES)),
    lambda s: s.pop(0),
    lambda s: assign(s, any_slice(), pick([some(), s, iter(some()), (7, 8)])),
    lambda s: delete(s, any_slice()),
]
OF_DEQUES = [
    lambda s: s.appendleft(pick(VALUES)),
    lambda s: s.popleft(),
    lambda s: s.extendleft(pick([some(), s])),
    lambda s: s.rotate(pick(INDEXES)),
    lambda s: (s.rotate(), s.maxlen),
]
for subject, actions in [
    ([], OF_LISTS),
    (Stack("abc"), OF_LISTS),
    (deque(), OF_DEQUES),
    (deque("abcdefg", 5), OF_DEQUES),
    (deque(maxlen=0), OF_DEQUES),
    (Ring([1], maxlen=8), OF_DEQUES),
]:
    for _ in range(900):
        number = below(len(READS + CHANGES + actions))
        print(number, attempt((READS + CHANGES + actions)[number], subject), subject)
        while len(subject) > 14:
            subject.pop()
for _ in range(900):
    subject = pick([tuple(some()), (below(3), 2), (1, below(3), 3), Point(*some())])
    print(subject, attempt(pick(READS), subject))

ENDS = [0, 1, -1, 5, -7, 12, True, 2**62, -(2**62) - 1, 2**64, -(2**70)]
for _ in range(400):
    numbers = range(pick(ENDS), pick(ENDS), pick([1, 1, -1, 2, -3, 2**61, -(2**65)]))
    wanted = pick(ENDS)
    print(
        numbers, attempt(len, numbers), bool(numbers), hash(numbers), wanted in numbers, numbers.count(wanted)
    )
    print(
        attempt(numbers.index, wanted),
        attempt(lambda: numbers[pick(INDEXES)]),
        attempt(lambda: numbers[any_slice()]),
    )
    print(
        list(zip(numbers, reversed(numbers), "abc")),
        numbers == range(pick(ENDS)),
        numbers.start,
        numbers.step,
    )
    part = any_slice()
    print(attempt(part.indices, pick(ENDS)))

cycle = [1]
cycle.append((cycle,))
ring = deque([cycle])
ring.append(ring)
print(
    cycle,
    cycle[1],
    ring,
    Stack([1, 2]).top(),
    type(Stack() + []),
    type(Point(1, 2)[:]),
    Point(1, 2) == (1, 2),
)
queue = list(range(1000))
for i in range(20000):
    queue.append(queue.pop(0) + i)
print(sum(queue), queue[:3])


def stop_at_two(x):
    if x == 2:
        raise StopIteration
    return x


def changing(items, change):
    seen = []
    for each in items:
        seen.append(each)
        if len(seen) < 5:
            change(items)
    return seen


class Squares:
    def __len__(self):
        print("len")
        return 3

    def __getitem__(self, i):
        return [0, 1, 4][i]


ended = iter(queue)
list(ended)
queue.append(1)
counter = iter(range(9))
show(
    lambda: (next(ended, "ended"), list(Squares()), [x for x in reversed(Squares())]),
    lambda: (
        slice(3),
        slice(1, 2) == slice(1, 2),
        slice(1, 2) < slice(1, 3),
        hash(slice(1, 2, 3)),
        slice(4).stop,
    ),
    lambda: range(1.0),
    lambda: range(1, 2, 0),
    lambda: (2.0 in range(3), "a" in range(3), range(5).index(2.0), range(3).count(1.0), range(Index(3))),
    lambda: range(3) < range(4),
    lambda: (deque([1, 2]) < deque([1, 3]), deque([1]) >= deque(), list(), tuple(), tuple("a")),
    lambda: deque([], -1),
    lambda: deque([], 1.0),
    lambda: list(5),
    lambda: [0] * 2**61,
    lambda: changing(deque([1, 2]), lambda items: items.append(1)),
    lambda: changing(deque([1]), lambda items: items.pop()),
    lambda: changing([1, 2], lambda items: items.append(1)),
    lambda: changing([1, 2, 3], lambda items: items.pop(0)),
    lambda: (
        list(map(stop_at_two, range(5))),
        list(filter(stop_at_two, range(5))),
        list(filter(None, VALUES)),
    ),
    lambda: list(map(lambda a, b, c: (a, b, c), "abc", range(9), [1, 2])),
    lambda: list(map(int, "1 2 x".split())),
    lambda: map(int, 5),
    lambda: list(map(5, [1])),
    lambda: (
        list(zip()),
        list(zip("ab")),
        list(zip(*[range(2)] * 11)),
        list(zip(counter, "ab")),
        next(counter),
    ),
    lambda: list(zip("ab", "cd", strict=True)),
    lambda: list(zip("ab", "c", strict=True)),
    lambda: list(zip("a", "c", "de", strict=True)),
    lambda: (
        list(enumerate("ab")),
        list(enumerate([1, 2], 2**62 - 1)),
        list(enumerate(start=True, iterable="a")),
    ),
    lambda: enumerate("a", 1.0),
    lambda: (list(reversed("abc")), list(reversed((1, 2))), list(iter([3, 2, 1, 0].pop, 2))),
    lambda: reversed(iter([])),
    lambda: iter(5, 5),
    lambda: (isinstance(zip(), zip), type(map(int, [])).__name__),
    lambda: (
        min(1, 1.0),
        max(1, 1.0, True),
        min("b", "a"),
        max([1, -3], key=abs),
        min([], default=7),
        max([2], key=None),
    ),
    lambda: (
        min(float("nan"), 1, 0),
        max([1, float("nan"), 2]),
        list(map(max, [1, 5], [4, 2])),
        min(3, 2, key=lambda x: -x),
    ),
    lambda: min([]),
    lambda: max(1),
    lambda: max(*[]),
    lambda: min(1, 2, default=0),
    lambda: min(1, "a"),
    lambda: (any([]), all([]), any(VALUES), all(VALUES), any(x > 4 for x in counter), next(counter)),
    lambda: (sum([[1], [2]], []), sum([], start=True), sum([True, True]), sum([-0.0], -0.0), sum([(1,)], ())),
    lambda: sum(["a"], ""),
    lambda: sum([1, "a"]),
    lambda: sum(5),
)
TERMS = [0.1, 0.1, 0.7, 1e16, -1e16, 1e100, -1e100, 1, True, 3, 2**62, -(2**62), 2**63, -(2**63), 1e308]
for _ in range(1500):
    print(sum([pick(TERMS) for _ in range(below(8))], pick([0, 0, 0.0, False, 2**63])))
