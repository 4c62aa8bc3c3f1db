"""Counter, OrderedDict, collections.abc, copy, queue and array."""

import copy
import operator as op
import queue
import random
from array import array
from collections import Counter, OrderedDict, abc, defaultdict, deque, namedtuple

state = 1


def draw(n):
    global state
    state = state * 48271 % 2147483647
    return state % n


def attempt(action, *arguments):
    try:
        print(repr(action(*arguments)), end=" ")
    except Exception as error:
        print(type(error).__name__, end=" ")


def counts():
    return Counter({"abcd"[draw(4)]: draw(5) - 1 for _ in range(draw(5))})


ORDERS = [op.eq, op.ne, op.lt, op.le, op.gt, op.ge]
ALGEBRA = [op.add, op.sub, op.or_, op.and_, op.iadd, op.isub, op.ior, op.iand]
for _ in range(60):
    a, b = counts(), counts()
    for function in ORDERS + ALGEBRA:
        attempt(
            lambda f, x, y: list(r.items()) if isinstance(r := f(x.copy(), y), dict) else r, function, a, b
        )
    print(a, +a, -a, a.total(), a.most_common(), a.most_common(draw(4) - 1), list(a.elements()), a["z"])
    a.update(b)
    a.subtract("ab", d=2)
    a.update(["z", "z"], a=1)
    a.subtract(b)
    del a["a"], a["missing"]
    print(list(a.items()))
for function in ORDERS + ALGEBRA:
    attempt(function, Counter("aab"), {"a": 2, "b": 1})
    attempt(function, {"a": 2, "b": 1, "c": 0}, Counter("aab"))
for given in (None, 5, [[]], "", {"a": "x", "b": 1}, [1, 1.0, True], {1: 0.5}.items()):
    attempt(Counter, given)
attempt(hash, Counter())
attempt(Counter.fromkeys, "a")


class Tally(Counter):
    def __missing__(self, key):
        return 10


tally = Tally("aab", iterable=3)
tally["c"] += 1
tally.note = 1
print(tally, tally.copy(), tally + tally, dict(tally), isinstance(tally, dict), copy.deepcopy(tally))

ordered = OrderedDict(a=1)
for step in range(1500):
    key = draw(12 if step < 700 else 60)
    match draw(8):
        case 0:
            attempt(ordered.popitem, draw(2))
        case 1 | 2:
            attempt(ordered.move_to_end, key, draw(2))
        case 3:
            attempt(ordered.pop, key)
        case 4:
            attempt(ordered.setdefault, key, step)
        case _:
            ordered[key] = step
    if step % 50 == 0:
        print(ordered, list(reversed(ordered)), list(ordered.values()), dict(ordered) == ordered)
one, other = OrderedDict.fromkeys("ab"), OrderedDict([("b", None), ("a", None)])
print(one == other, one != other, one == dict(other), one == one.copy(), one | {"c": 1}, {"c": 1} | one)
print(OrderedDict(), one.keys(), one.items(), one.values(), one.keys() & {"a"}, one.popitem(last=False))
attempt(lambda: [other.move_to_end(key) for key in other])


class Row(abc.MutableSequence):
    def __init__(self, items):
        self.items = list(items)

    def __len__(self):
        return len(self.items)

    def __getitem__(self, index):
        return self.items[index]

    def __setitem__(self, index, value):
        self.items[index] = value

    def __delitem__(self, index):
        del self.items[index]

    def insert(self, index, value):
        self.items.insert(index, value)


class Bag(abc.MutableSet):
    def __init__(self, items=()):
        self.items = dict.fromkeys(items)

    def __len__(self):
        return len(self.items)

    def __iter__(self):
        return iter(self.items)

    def __contains__(self, value):
        return value in self.items

    def __repr__(self):
        return f"Bag({list(self)})"

    def add(self, value):
        self.items[value] = None

    def discard(self, value):
        self.items.pop(value, None)


class Table(abc.MutableMapping):
    def __init__(self):
        self.data = {}

    def __len__(self):
        return len(self.data)

    def __iter__(self):
        return iter(self.data)

    def __getitem__(self, key):
        return self.data[key]

    def __setitem__(self, key, value):
        self.data[key] = value

    def __delitem__(self, key):
        del self.data[key]

    def __repr__(self):
        return "table"


class Partial(abc.Sequence):
    def __len__(self):
        return 0


row = Row("abca")
row += row
row.reverse()
row.remove("c")
print(list(row), list(reversed(row)), row.pop(), row.index("a", -4), row.count("a"), "z" in row, row.clear())
attempt(Partial)
for function in [*ORDERS, *ALGEBRA, op.xor, op.ixor, Bag.isdisjoint]:
    for operand in (Bag([2, 1]), {1, 2, 3}, [2, 5], 7):
        attempt(function, Bag([1, 2]), operand)
        attempt(function, copy.copy(operand), Bag([1, 2])) if function is not Bag.isdisjoint else 0
    print()
table = Table()
table.update({1: 2}, a=3)
table.update([(4, 5)])
print(
    table.get(9),
    table.setdefault(6),
    table.pop(1),
    table.pop(1, 0),
    table.popitem(),
    table == {4: 5, 6: None},
)
print(
    table.keys(),
    list(table.items()),
    (4, 5) in table.items(),
    5 in table.values(),
    table.keys() & [4],
    {**table},
)
print(Counter(Table()), Counter(table), OrderedDict(table))
KINDS = [abc.Sized, abc.Iterable, abc.Container, abc.Collection, abc.Iterator, abc.Reversible, abc.Callable]
KINDS += [
    abc.Hashable,
    abc.Generator,
    abc.Sequence,
    abc.MutableSequence,
    abc.Set,
    abc.MutableSet,
    abc.Mapping,
]
KINDS += [abc.MutableMapping, abc.KeysView, abc.ItemsView, abc.ValuesView, abc.MappingView, Row]
VALUES = [1, None, "", b"", bytearray(), (), (1, 2), [], {}, set(), frozenset(), range(1), deque(), iter([])]
VALUES += [(x for x in ()), draw, int, row.insert, {}.keys(), {}.items(), {}.values(), tally, one, row]
for value in [*VALUES, Bag(), table, table.keys(), array("i"), one.keys(), object()]:
    print("".join("01"[isinstance(value, kind)] for kind in KINDS), type(value).__name__)


class Node:
    def __init__(self, *links):
        self.links = list(links)


class Slotted:
    __slots__ = ("links", "unset")


class Custom:
    def __copy__(self):
        return "shallow"

    def __deepcopy__(self, memo):
        memo[id(self)] = made = Node()
        made.links = copy.deepcopy([self, shared], memo)
        return made


class Stack(list):
    pass


shared = [1]
stack = Stack([shared])
stack.links = shared
Pair = namedtuple("Pair", "a b")
VALUES = [
    1,
    2**70,
    1e300,
    "a",
    (1, "a"),
    (shared, shared),
    [shared, shared],
    {1: shared},
    {8, 0, 16},
    range(2),
]
VALUES += [
    frozenset([1]),
    deque([shared], 3),
    defaultdict(list, a=shared),
    Counter("aab"),
    stack,
    bytearray(b"a"),
]
VALUES += [OrderedDict(a=shared), Pair(shared, 1), array("i", [1]), KeyError(shared), slice(shared), int]
for duplicate in (copy.copy, copy.deepcopy):
    copies = [duplicate(value) for value in VALUES]
    shared.append(2)
    print(
        copies, [made is value for made, value in zip(copies, VALUES, strict=True) if type(made) is not range]
    )
    print([type(made).__name__ for made in copies], duplicate(stack).links is shared)
    attempt(duplicate, (x for x in ()))
    generator = random.Random(1)
    print(duplicate(generator).random() == generator.random())
node, slotted = Node(shared), Slotted()
slotted.links = node
node.links += [node, (node.links,), slotted, Custom(), node.__init__]
made = copy.deepcopy(node)
inner, itself, (links,), slots, custom, _ = made.links
print(inner is shared, itself is made, links is made.links, slots.links is made, hasattr(slots, "unset"))
print(
    custom.links[0] is custom,
    custom.links[1] is inner,
    copy.copy(Custom()),
    copy.copy(node).links is node.links,
)
print(copy.deepcopy([shared], {id(shared): "given"}))

for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
    line = kind(3)
    for value in (2, 3, 1, 4):
        attempt(line.put_nowait, value)
    print(line.full(), line.qsize(), line.get(), line.get(), line.get(), line.empty())
    attempt(line.get_nowait)

for code in "bBhHiIqQfd":
    numbers = array(code, [1, 2, 3])
    for value in (
        -1,
        127,
        128,
        255,
        256,
        -(2**15),
        2**16,
        2**31,
        2**32 - 1,
        2**63,
        -(2**63),
        2**64,
        0.1,
        True,
        "",
    ):
        attempt(numbers.append, value)
    numbers[-1] = 7
    numbers[0] += 1
    print(
        numbers,
        numbers.itemsize,
        numbers.typecode,
        len(numbers),
        numbers[1:3] * 2,
        numbers[::-2],
        2 in numbers,
    )
    numbers[1:3] = array(code, [9])
    del numbers[3:]
    numbers.extend(range(3))
    numbers.insert(1, 5)
    numbers += numbers
    numbers.reverse()
    numbers.remove(9)
    print(numbers.pop(), numbers.pop(0), numbers.index(5), numbers.count(1), numbers.tolist(), sum(numbers))
    print(numbers + numbers[:1], list(reversed(numbers)), numbers == array("b", [1]), numbers > numbers[:2])
    print(array(code, bytes(16)), array(code), numbers.tobytes(), bool(array(code)), 2 * array(code, [0]))
    for action in (op.getitem, op.add, op.iadd, op.delitem, array.index, array.extend):
        attempt(action, numbers, 99)
        attempt(action, numbers, array("l"))
for given in (("x",), ("ii",), (1,), ("i", "ab"), ("i", b"a"), ("i", None), ("i", [1.0])):
    attempt(array, *given)
