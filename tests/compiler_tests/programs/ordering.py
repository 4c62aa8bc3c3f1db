"""Sorts, heaps and bisection make the comparisons that CPython makes, in its order."""

# ruff: noqa
from bisect import bisect, bisect_left, bisect_right, insort, insort_left
from heapq import heapify, heappop, heappush, heappushpop, heapreplace

state = 1
trace = calls = 0
fails_at = lies_every = -1


def below(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


def pick(items):
    return items[below(len(items))]


def attempt(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__


def note(a, b):
    global trace, calls
    trace, calls = (trace * 1000003 + a * 8191 + b) % 1000000007, calls + 1
    if calls == fails_at:
        raise KeyError


class Logged:
    def __init__(self, value, number):
        self.value, self.number = value, number

    def __lt__(self, other):
        note(self.number, other.number)
        return (self.value < other.value) != (lies_every > 0 and calls % lies_every == 0)

    def __eq__(self, other):
        note(other.number, -self.number)
        return self.value == other.value


def numbers(size):
    """Runs that rise, fall or wander, and overlap by more or less."""
    made, longest, spread = [], pick([1, 5, 70, 400]), pick([2, 10, 1000, 10**6])
    while len(made) < size:
        value, stride = below(spread), pick([1, 1, -1, 0])
        for _ in range(1 + below(longest)):
            made.append(value if stride else below(spread))
            value += stride * pick([0, 1, 1, 1, 2, 40])
    return made[:size]


def logged(size):
    return [Logged(value, number) for number, value in enumerate(numbers(size))]


def digest(items):
    return hash(tuple([each.number for each in items])), trace, calls


for turn in range(360):
    size = pick([0, 1, 2, 3, 5, 9, 17, 63, 64, 65, 130, 300, 700, 2100])
    items, calls = logged(size), 0
    lies_every, fails_at = pick([-1, -1, 3, 50]), pick([-1, -1, 1 + below(size * 5 + 1)])
    key = pick([None, None, lambda each: each, lambda each: (each, 1), lambda each: (each.number % 2, each)])
    print(size, attempt(lambda: items.sort(key=key, reverse=below(3) == 0)), digest(items))
lies_every = fails_at = -1

KEYS = [
    lambda n: n,
    lambda n: (n - 500) * 2**40,
    lambda n: (n % 7 - 3, n),
    lambda n: (n % 3, -(n % 5), n % 1000),
    lambda n: (n % 3, n << 20),
    lambda n: (n % 3, 1, n % 2, n)[: n % 5],
    lambda n: pick([n, n + 0.0, n << 60, n % 2 == 0]),
    lambda n: pick([n / 7, n / 7, n / 7, float("nan")]),
    lambda n: pick([n / 7, -n / 3, 0.0, -0.0, float("inf")]),
    lambda n: str(n),
    lambda n: [n % 4, n],
    lambda n: frozenset([n % 3, n % 4]),
]
for key in KEYS:
    for size in (7, 250, 5000):
        values = [key(each) for each in numbers(size)]
        order = sorted(range(size), key=values.__getitem__)
        falling = sorted(range(size), key=lambda i: values[i], reverse=True)
        print(
            hash(tuple(order)),
            hash(tuple(falling)),
            sorted(values) == [values[i] for i in order],
            sorted(values)[:3],
        )
        heap = values[: size // 2]
        heapify(heap)
        for each in values[size // 2 :]:
            heappush(heap, each)
        print([heappop(heap) for _ in range(size)][:: size // 5])

items = [3, 1, 2]
print(attempt(lambda: items.sort(key=lambda x: items.append(x) or x)), items)
print(attempt(lambda: items.sort(key=lambda x: print(items) or -x)), items)
print(attempt(lambda: items.sort(key=lambda x: 1 // (x - 1), reverse=True)), items)
print(
    attempt(lambda: sorted([1, "a"])),
    attempt(lambda: sorted(5)),
    attempt(lambda: sorted([1], key=5)),
    sorted([], key=5),
)

for size in (0, 1, 2, 7, 100, 2500, 2501, 4095, 5000):
    heap = logged(size)
    heapify(heap)
    print(digest(heap))
    for each in logged(150):
        action = pick([heappush, heappush, heapreplace, heappushpop, lambda heap, _: heappop(heap)])
        fails_at = calls + below(60)
        got = attempt(lambda: action(heap, each))
        print(got.number if isinstance(got, Logged) else got, end=" ")
    fails_at = -1
    print(digest(heap))


class Shrinking:
    def __lt__(self, other):
        heap.clear()
        return True


class Stack(list):
    def insert(self, index, value):
        print("insert", index, value)


heap = [Shrinking(), Shrinking()]
print(
    attempt(lambda: heappush(heap, Shrinking())),
    attempt(lambda: heappush((), 1)),
    attempt(lambda: heapify(None)),
)
for _ in range(400):
    items = sorted(logged(below(12)), key=lambda each: each.value)
    wanted, low, high = (
        pick(items + logged(1)),
        pick([0, 0, 2, 20, -1]),
        pick([None, None, -1, 0, 5, 30, 1.5]),
    )
    search, key = (
        pick([bisect, bisect_left, bisect_right, insort, insort_left]),
        pick([None, lambda each: each]),
    )
    print(attempt(lambda: search(items, wanted, low, high, key=key)), digest(items))
print(bisect_left(range(10**18), 10**30, key=lambda x: x * x), bisect("abd", "c"), bisect((1, 2), 2, hi=1))
print(insort(Stack([1, 3]), 2), attempt(lambda: bisect(5, 1)), attempt(lambda: insort((1,), 1)))
