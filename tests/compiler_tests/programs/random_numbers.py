"""The module `random` draws CPython's numbers."""

import copy
import random


def outcome(function, *arguments, **named):
    try:
        return repr(function(*arguments, **named))
    except Exception as error:
        return type(error).__name__


class OwnFractions(random.Random):
    def random(self):
        return 1 - super().random()


class OwnBits(OwnFractions):
    def getrandbits(self, k):
        return super().getrandbits(k) ^ 1


def exercise(source):
    print(source.random(), [source.getrandbits(bits) for bits in (0, 1, 31, 32, 33, 62, 63, 64, 65, 200)])
    print([source.randrange(stop) for stop in (1, 2, 1000, 2**32 - 1, 2**32, 2**52 + 1)])
    print(
        source.randrange(5, 9), source.randrange(9, -90, -7), source.randint(-3, 3), source.choice("abcdef")
    )
    items = list(range(30))
    source.shuffle(items)
    print(items, source.sample(items, 5), source.sample(items, 9), source.sample(range(10**9), 7))
    print(source.sample("abc", 4, counts=[2, 0, 5]), source.choices(items, k=3), source.randbytes(5))
    print(source.choices("abc", [1, 2.5, 3], k=9), source.choices("ab", cum_weights=[1, 5], k=9))
    print(source.uniform(1, 5), source.triangular(), source.triangular(1, 9, 2), source.triangular(1, 1, 1))
    shaped = [source.gauss(), source.gauss(3, 2), source.gauss(), source.normalvariate(1, 2)]
    shaped += [source.expovariate(2), source.lognormvariate(0, 1), source.paretovariate(2)]
    print([round(x, 10) for x in [*shaped, source.weibullvariate(1, 2)]])


for seed in (0, 1, -5, True, 2**32, 2**64 - 1, 3**20000, 1.5, -2.5):
    exercise(random.Random(seed))
exercise(OwnFractions(7))
exercise(OwnBits(7))

print(0 <= random.random() < 1, random.Random().getrandbits(99) != random.Random().getrandbits(99))
random.seed(42)
print(sum(random.randint(1, 6) for _ in range(5000)), random.random(), random.getrandbits(70))
print(random.randrange(2**62), random.randrange(-(10**30), 10**30, 10**20), random.choice([1, 2, 3]))
deck = list("abcdefgh")
random.shuffle(deck)
print(deck, random.sample(deck, k=3), random.choices(deck, k=2), random.uniform(-1, 1))
random.gauss()
saved = random.getstate()
first = random.gauss(), random.random()
random.setstate(saved)
print(first == (random.gauss(), random.random()), saved[0], saved[1][-3:])
original = random.Random(3)
print(copy.deepcopy(original).random(), copy.copy(original).random(), original.random())

for arguments in [(0,), (1.0,), (3, 3), (1, 5, 0), (1, 5, -1), (5, None, 2), (True,), (1, "2"), (1, 9, 2.0)]:
    print(outcome(random.randrange, *arguments))
print(outcome(random.randint, 2, 1), outcome(random.choice, []), outcome(random.choice, {1}))
print(outcome(random.shuffle, (1, 2)), outcome(random.getrandbits, -1), outcome(random.seed, (1, 2)))
print(outcome(random.sample, {1, 2}, 1), outcome(random.sample, [1], 2), outcome(random.sample, [1], 0.5))
print(outcome(random.choices, []), outcome(random.choices, [1], [0]), outcome(random.choices, [1], 3))
print(outcome(random.setstate, (3, (1, 2), None)), outcome(random.setstate, (9,)), random.random())
