"""fractions and statistics, and the small modules of templates."""

import gc
import math
import operator as op
import statistics
import threading
import types
from fractions import Fraction
from textwrap import dedent


def attempt(action, *arguments):
    try:
        print(repr(action(*arguments)), end=" ")
    except Exception as error:
        print(type(error).__name__, end=" ")


TEXTS = "3|-3/6| +1_0/4 |1 / 2|1/-2|1/0|.5|5.|.|1.2_5e-2|1E3|1e|1e+|e3|--1||_1|1_|1.5/2|nan|1. 5|- 1|1e 3"
for given in [*TEXTS.split("|"), 0.1, -2.5, math.inf, math.nan, True, None, Fraction(2, 4)]:
    attempt(Fraction, given)
for pair in [(4, -6), (0, -5), (1, 0), (Fraction(1, 2), Fraction(3, 4)), (1.0, 2), ("1", 2), (True, 2)]:
    attempt(Fraction, *pair)
print()
FRACTIONS = [Fraction(), Fraction(3), Fraction(-2), Fraction(1, 2), Fraction(5, 2), Fraction(22, 7)]
OTHERS = [0, 3, -2, True, 0.5, 0.0, math.inf, math.nan, None]
OPERATORS = [op.add, op.sub, op.mul, op.truediv, op.floordiv, op.mod, divmod, op.eq, op.ne, op.lt, op.ge]
LARGE = [Fraction(-7, 2), Fraction(2**70, 3**40), Fraction(-1, 2**61 - 1)]
for a in FRACTIONS + LARGE:
    for b in FRACTIONS + LARGE + OTHERS:
        for operator in OPERATORS:
            attempt(operator, a, b)
            attempt(operator, b, a)
        print()
    print(a, -a, +a, abs(a), bool(a), int(a), float(a), math.floor(a), math.ceil(a), math.trunc(a), hash(a))
    print(round(a), round(a, 1), round(a, -1), a.numerator, a.denominator, a.as_integer_ratio(), f"{a}")
    print([a.limit_denominator(most) for most in (1, 2, 5, 1000)])
    print([f"{a:{spec}}" for spec in (">9", "+", ".3f", ".0f", "012.4f", "*<+14,.2f", ".1%", ".30f", "f")])
for a in FRACTIONS:
    for b in (0, 3, -2, Fraction(2), Fraction(-1)):
        attempt(pow, a, b)
    for b in (0, 4, 2.0, Fraction(9, 4)):
        attempt(pow, b, a)
print(sum(Fraction(1, n) for n in range(1, 60)), {Fraction(1, 2), 0.5, Fraction(2), 2}, sorted(LARGE))

for data in (
    [],
    [1, 2],
    [1, 3],
    [True],
    [0.1] * 10,
    [1e100, 1, -1e100],
    [2**70, 1],
    FRACTIONS,
    [1, math.inf],
    "a",
):
    for middle in (statistics.mean, statistics.median, statistics.median_low, statistics.median_high):
        attempt(middle, iter(data))
    print()

for text in ("", "a", "  a\n   b\n \n  c\n", "\ta\n  b", " \ta\n \t b\n  c"):
    attempt(dedent, text)
gc.disable()
print(
    gc.isenabled(), isinstance(iter(x for x in ()), types.GeneratorType), type(attempt) is types.FunctionType
)
threading.stack_size(1 << 26)
thread = threading.Thread(target=print, args=(1, 2), kwargs={"sep": "-"})
thread.start()
thread.join()
attempt(thread.start)
print(thread.is_alive())
