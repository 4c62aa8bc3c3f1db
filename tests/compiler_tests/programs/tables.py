"""hash, dict, defaultdict, set, frozenset and the caches of functools."""

# ruff: noqa
from collections import defaultdict
from functools import cache, lru_cache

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


class Residue:
    def __init__(self, n):
        self.n = n

    def __hash__(self):
        return self.n

    def __eq__(self, other):
        return self.n == (other.n if isinstance(other, Residue) else other)

    def __repr__(self):
        return f"R{self.n}"


class Point(tuple):
    pass


class OnlyEqual:
    def __eq__(self, other):
        return True


class Unhashable:
    __hash__ = None


class Bag(set):
    pass


class Frozen(frozenset):
    pass


class Tally(dict):
    def __missing__(self, key):
        return 0


ODD = [
    None,
    True,
    False,
    1.0,
    -0.0,
    2.5,
    1e300,
    -1,
    -2,
    2**61 - 1,
    2**61,
    2**62,
    -(2**70),
    (),
    (1,),
    (1.0, 2),
]
ODD += [
    Point((1, 2)),
    (True, 2, 3),
    (1, (2, 3)),
    (2**40, 1),
    frozenset([1, 2]),
    Residue(1),
    Residue(7),
    range(3),
]
for each in [
    *ODD,
    Residue(-1),
    Residue(2**62 + 5),
    Residue(2**80),
    Residue(0.5),
    [],
    {},
    set(),
    (1, []),
    Bag(),
]:
    print(attempt(hash, each))
print(
    attempt(hash, OnlyEqual()),
    attempt(hash, Unhashable()),
    attempt(hash, {}.keys()),
    hash("ab") == hash("a" + "b"),
)
KINDS = [
    lambda: below(12),
    lambda: below(300) - 20,
    lambda: below(40) << 20,
    lambda: (below(6), below(6) - 1),
    lambda: (below(3), below(3), below(4)),
    lambda: pick(ODD) if below(8) == 0 else pick([below(9), (below(3), below(3))]),
]


def keys():
    return [key() for _ in range(pick([0, 1, 3, 5, 9, 25, 90]))]


def other_set():
    return pick([set(keys()), frozenset(keys()), Bag(keys()), subject, spare])


def other():
    return pick([other_set(), other_set(), keys(), dict.fromkeys(keys()), iter(keys())])


def in_place(target, sign, operand):
    if sign == 0:
        target |= operand
    elif sign == 1:
        target &= operand
    elif sign == 2:
        target -= operand
    else:
        target ^= operand


def relations(a, b):
    return a == b, a != b, a < b, a <= b, a > b, a >= b


OF_SETS = [
    lambda s: [s.add(each) for each in keys()].clear(),
    lambda s: [s.discard(each) for each in keys()].clear(),
    lambda s: s.add(key()),
    lambda s: s.remove(key()),
    lambda s: (s.pop(), s.pop()),
    lambda s: s.clear() if below(4) == 0 else (key() in s, len(s), bool(s)),
    lambda s: s.update(other(), other()),
    lambda s: s.intersection_update(other()),
    lambda s: s.difference_update(other()),
    lambda s: s.symmetric_difference_update(other()),
    lambda s: in_place(s, below(4), other()),
    lambda s: (s.copy(), set(s), frozenset(s), {*s, key()}, hash(frozenset(s))),
    lambda s: (s.union(other(), other()), s.union(), s.intersection(), s.difference()),
    lambda s: (s.intersection(other()), s.intersection(other(), other())),
    lambda s: (s.difference(other()), s.difference(other(), other())),
    lambda s: s.symmetric_difference(other()),
    lambda s: (s | other_set(), other_set() & s, s - other_set(), other_set() ^ s),
    lambda s: (s.isdisjoint(other()), s.issubset(other()), s.issuperset(other()), relations(s, other_set())),
]
for key in KINDS:
    subject, spare = set(), Bag()
    for _ in range(500):
        number = below(len(OF_SETS))
        print(number, attempt(OF_SETS[number], subject), subject)
        if below(9) == 0:
            subject, spare = spare, subject
large = {below(10**9) for _ in range(90000)}
print(hash(tuple(large)), hash(tuple(large - set(list(large)[::3]))), large.pop())


def assign(target, key, value):
    target[key] = value


def delete(target, key):
    del target[key]


def mapping():
    return {each: below(2) for each in keys()}


def operand():
    return pick([mapping().keys(), mapping().items(), set(keys()), frozenset(keys()), keys()])


OF_DICTS = [
    lambda d: [assign(d, each, below(2)) for each in keys()].clear(),
    lambda d: [d.pop(each, None) for each in keys()],
    lambda d: d[key()],
    lambda d: (d.get(key()), d.get(key(), 5), key() in d, len(d), bool(d)),
    lambda d: d.pop(key()),
    lambda d: delete(d, key()),
    lambda d: (d.setdefault(key()), d.setdefault(key(), 1)),
    lambda d: (d.popitem(), d.popitem()),
    lambda d: delete(d, next(iter(d))),
    lambda d: d.clear() if below(4) == 0 else None,
    lambda d: d.update(
        pick([mapping(), mapping().items(), Tally(mapping()), d, [[1, 0]], [(1, 2, 3)], [1], 1])
    ),
    lambda d: in_place(d, 0, pick([mapping(), [(key(), 0)]])),
    lambda d: (d.copy(), dict(d), {**d, key(): 1}, d | mapping(), mapping() | d),
    lambda d: (d == d.copy(), d != mapping(), d == dict(reversed(d.items())), d == {**d, key(): 0}),
    lambda d: (
        d.keys(),
        d.values(),
        d.items(),
        list(reversed(d)),
        list(reversed(d.values())),
        len(d.items()),
    ),
    lambda d: (key() in d.keys(), (key(), 1) in d.items(), 1 in d.items(), 1 in d.values()),
    lambda d: (d.keys() & operand(), operand() & d.keys(), d.keys() | operand(), operand() | d.keys()),
    lambda d: (d.keys() - operand(), operand() - d.keys(), d.keys() ^ operand(), operand() ^ d.keys()),
    lambda d: (d.items() & operand(), d.items() | operand(), d.items() - operand(), d.items() ^ operand()),
    lambda d: (
        d.keys().isdisjoint(operand()),
        relations(d.keys(), operand()),
        relations(operand(), d.items()),
    ),
]
for key in KINDS:
    for subject in ({}, pick([defaultdict(int), Tally()])):
        for _ in range(200):
            number = below(len(OF_DICTS))
            print(number, attempt(OF_DICTS[number], subject), subject)
large = {i << 20: i for i in range(100000)}
for i in range(100000):
    large[-1] = large.pop(i << 20)
    del large[-1]
print(large)


def changing(items, change):
    seen = []
    for each in items:
        seen.append(each)
        change(items, each)
    return seen


def rename(items, each):
    if each < 20:
        items[each + 10] = items.pop(each)


class Clearing:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        victim.clear()
        return False


class Lookup:
    def keys(self):
        return "ab"

    def __getitem__(self, key):
        return key * 2


for victim in ({Clearing(): 1}, {Clearing()}):
    print(Clearing() in victim, len(victim))
for size in range(1, 12):
    print(attempt(changing, {i: i for i in range(size)}, rename))
cycle = {}
cycle[1], cycle[2] = cycle, cycle.values()
numbering = defaultdict()
numbering.default_factory = numbering.__len__
nan = float("nan")
show(
    lambda: (cycle, [numbering[each] for each in "abca"], dict(Lookup(), c=1), {**Lookup()}, dict(a=1, b=2)),
    lambda: (
        {1: "a", 1.0: "b", True: "c"},
        {(1, 2): 1, (1.0, 2): 2, Point((1, 2)): 3},
        nan in {nan: 1},
        nan in {nan},
    ),
    lambda: (dict.fromkeys("ab"), Tally.fromkeys([1], 2), type(Tally.fromkeys([])).__name__, Tally(a=1)["b"]),
    lambda: (defaultdict(list, {1: [2]}, a=[]), defaultdict(None), defaultdict(set).default_factory),
    lambda: defaultdict()[1],
    lambda: defaultdict(1),
    lambda: {}[[]],
    lambda: [] in set(),
    lambda: {}.pop([], 1),
    lambda: {} < {},
    lambda: {**[]},
    lambda: dict([], []),
    lambda: {1} | [1],
    lambda: (
        {1} in {frozenset([1])},
        Bag([1]) in {1},
        Frozen([1]),
        Frozen(),
        Frozen([1]) | {2},
        frozenset().copy(),
    ),
    lambda: (set.union({1}, [2]), set.intersection(*[{1, 2}, {2}]), {1: []}.items() ^ {1: []}.items()),
    lambda: changing({1: 1}, lambda items, each: assign(items, 2, 2)),
    lambda: changing({1: 1, 2: 2}, lambda items, each: items.clear()),
    lambda: changing({1, 2}, lambda items, each: items.add(9)),
    lambda: changing(
        {1, 2}, lambda items, each: (items.remove(each), items.add(min(each + 2, 7) + each % 2 * 8))
    ),
)


def echo(*arguments, **named):
    print("called", arguments, named)
    return len(arguments)


ARGUMENTS = [1, 1.0, True, 2, "a", (1, 2), 2**70, []]
for decorate in (
    cache,
    lru_cache,
    lru_cache(3),
    lru_cache(maxsize=4, typed=True),
    lru_cache(0),
    lru_cache(None, True),
    lru_cache(-1),
):
    wrapper = decorate(echo)
    for _ in range(250):
        given = [pick(ARGUMENTS) for _ in range(pick([0, 1, 1, 1, 2, 3]))]
        named = pick([{}, {}, {}, {"a": 1}, {"a": 1.0}, {"a": 1, "b": 2}, {"b": 2, "a": 1}])
        print(attempt(lambda: wrapper(*given, **named)))
    info = wrapper.cache_info()
    print(info, info.hits, info.misses, info.maxsize, info.currsize, info[0], wrapper.cache_parameters())
    print(wrapper.cache_clear(), wrapper.cache_info(), wrapper.__wrapped__ is echo, wrapper.__name__)


class Stairs:
    @lru_cache(maxsize=5)
    def ways(self, n):
        return 1 if n < 2 else self.ways(n - 1) + self.ways(n - 3)


stairs = Stairs()
print(stairs.ways(90), stairs.ways.cache_info(), attempt(lru_cache, "a"), hasattr(echo, "cache_info"))
