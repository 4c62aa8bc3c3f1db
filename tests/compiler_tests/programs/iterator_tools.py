"""itertools, operator, functools and the functions of heapq that take iterables."""

import functools
import heapq
import itertools as it
import operator as op
from functools import cmp_to_key, partial, reduce, total_ordering, wraps

state = 1
log = []


def draw(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


def watched(name, items):
    for item in items:
        log.append((name, item))
        yield item


def show(make, *arguments):
    """What is read and raised when it is made, and at each step, also past its end."""
    log.clear()
    try:
        made = make(*arguments)
    except Exception as error:
        print("made:", type(error).__name__, log)
        return
    log.append(type(made).__name__)
    for _ in range(9):
        try:
            log.append(next(made, "end"))
        except Exception as error:
            log.append(type(error).__name__)
    print(log)


def stop(*_):
    raise StopIteration


for size in range(6):
    pool = ["abcde", [3, 1, 3, 2**70, -1]][size % 2][:size]
    print(list(it.permutations(pool)))
    for r in range(-1, 7):
        for tool in (it.permutations, it.combinations, it.combinations_with_replacement):
            try:
                rows = list(tool(pool, r))
                print(len(rows), rows[:4], rows[len(rows) // 2 :][:30])
            except ValueError:
                print("negative")
    print(list(it.product(pool, range(2), repeat=size % 3)), list(it.product(pool)))

SOURCES = [lambda: watched("a", [1, 0, 2, 5, "x", 3]), lambda: watched("a", []), lambda: 5, lambda: [1, 1, 2]]
for source in SOURCES:
    for tool in (it.accumulate, it.cycle, it.pairwise, it.chain, it.chain.from_iterable, it.zip_longest):
        show(tool, source())
    for count in (-1, 0, 2, True, None, 1.0, "1"):
        for tool in (it.permutations, it.combinations, it.batched, it.islice):
            show(tool, source(), count)
        show(lambda a, n: it.product(a, repeat=n), source(), count)
        show(lambda a, n: iter([[list(each) for each in it.tee(a, n)]]), source(), count)
    for test in (None, bool, lambda x: x < 3, stop):
        for tool in (it.takewhile, it.dropwhile, it.filterfalse, it.starmap):
            show(tool, test, source())
    for func in (max, op.mul, stop):
        show(lambda a, f: it.accumulate(a, f, initial=7), source(), func)
    show(it.chain, [8], source(), watched("b", "yz"))
    show(it.compress, source(), watched("b", [1, 0, 1]))
    show(lambda a: it.zip_longest(watched("b", "yz"), a, fillvalue=9), source())
    show(lambda a: it.batched(a, 4, strict=True), source())
    show(lambda a: ((key, list(group)) for key, group in it.groupby(a)), source())
for start in (None, 0, 2, 9, -1, 2**63):
    for end in (None, 0, 3, 5, 2**63 - 1):
        for stride in (None, 0, 2, 2**62):
            show(it.islice, watched("a", range(7)), start, end, stride)
for start, stride in [
    (0, 1),
    (True, 1),
    (True, 2),
    (2**62 - 3, 1),
    (0.5, 0.1),
    (1, 1.0),
    ("a", 1),
    (1, None),
]:
    show(it.count, start, stride)
for times in (-1, 0, 2, None):
    show(it.repeat, "r", times)
print(it.count(), it.count(2, step=3), it.repeat([1]), it.repeat(1, times=2), list(it.product()))
show(it.starmap, pow, [(2, 3), [2, 4], (2, 5, 7)])
groups = list(it.groupby("aabccc"))
print([(key, list(group)) for key, group in groups])
for key, group in it.groupby([draw(9) for _ in range(40)], key=lambda x: x // 4):
    print(key, list(it.islice(group, draw(3))), end=" ")
first, second = it.tee(watched("t", range(5)))
print(next(first), next(first), next(second), [list(each) for each in it.tee(second)], list(first))

BINARY = [op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, op.pow, op.lshift, op.rshift, op.and_]
BINARY += [op.or_, op.xor, op.lt, op.le, op.eq, op.ne, op.gt, op.ge, op.contains, op.getitem, op.is_]
BINARY += [op.iadd, op.isub, op.imul, op.ior, op.iand, op.ixor, op.ipow, op.imod, op.ifloordiv, op.is_not]
for function in BINARY:
    print(function.__name__, end=": ")
    for a, b in [(7, 2), (True, True), (2.5, 0), ([1, 2], 1), ([1], [2]), ("ab", "b"), (None, None)]:
        try:
            print(function(a, b), a, end="; ")
        except Exception as error:
            print(type(error).__name__, end="; ")
    print()
print([function(True) for function in (op.neg, op.pos, op.not_, op.truth, op.abs)], op.index(3), op.inv(3))
rows = [(draw(3), draw(3), draw(9)) for _ in range(12)]
print(
    sorted(rows, key=op.itemgetter(1)), sorted(rows, key=op.itemgetter(-1, 0)), op.itemgetter("a")({"a": 1})
)
print(sorted(rows, key=cmp_to_key(lambda a, b: a[0] - b[0] or (b[2] - a[2]) / 2)), cmp_to_key(op.sub)(4).obj)
print(reduce(op.xor, range(9)), reduce(op.add, [], None), reduce(lambda a, b: (a, b), "abc", 0))
show(reduce, op.add, [])
show(partial, 1)
twice = partial(partial(print, 1, sep="-"), 2, end="!\n")
twice(3)
twice(4, sep="+")
print(twice.args, twice.keywords, twice.func is print)


def counted(function):
    @wraps(function)
    def wrapper(*arguments):
        wrapper.calls += 1
        return function(*arguments)

    function.mark = "late"
    wrapper.calls = 0
    return wrapper


@counted
@counted
def double(x):
    return 2 * x


print(double(2), double.__name__, double.calls, double.__wrapped__.__wrapped__(5), hasattr(double, "mark"))


class Ranked:
    def __init__(self, rank):
        self.rank = rank

    def __eq__(self, other):
        log.append(("==", self.rank, other.rank))
        return self.rank == other.rank

    @functools.cached_property
    def square(self):
        log.append("squared")
        return self.rank**2


@total_ordering
class Below(Ranked):
    def __lt__(self, other):
        log.append(("<", self.rank, other.rank))
        return self.rank < other.rank


@total_ordering
class AtMost(Ranked):
    def __le__(self, other):
        return self.rank <= other.rank


@total_ordering
class Above(Ranked):
    def __gt__(self, other):
        return self.rank > other.rank


@total_ordering
class AtLeast(Ranked):
    def __ge__(self, other):
        return self.rank >= other.rank if isinstance(other, Ranked) else NotImplemented


for kind in (Below, AtMost, Above, AtLeast):
    log.clear()
    print([order(kind(1), kind(n)) for n in range(3) for order in (op.lt, op.le, op.gt, op.ge)], log)
show(op.lt, AtLeast(1), 1)
show(total_ordering, Ranked)
ranked = Ranked(3)
log.clear()
print(ranked.square, ranked.square, log)
del ranked.square
print(ranked.square, log)

for size in (0, 1, 4, 11):
    values = [(draw(4), i) for i in range(size)]
    for n in (-1, 0, 1, 2, 5, 20):
        for best in (heapq.nlargest, heapq.nsmallest):
            log.clear()
            print(best(n, values), best(n, watched("v", values), key=lambda x: Below(x[0])), log)
            print(best(n, values, lambda x: x[0]), best(n, iter([1, 1.0, True, 0, 0.0, 2])))
    for reverse in (False, True):
        parts = [sorted(values[i::3], reverse=reverse) for i in range(3)]
        sources = [watched(i, part) for i, part in enumerate(parts)]
        log.clear()
        for value in heapq.merge(*sources, key=lambda x: Below(x[0]), reverse=reverse):
            log.append(value)
        print(log, list(heapq.merge(*parts, reverse=reverse)))
