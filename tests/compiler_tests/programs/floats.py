"""Floats, their texts, and the module `math`."""

import math
import time

state = 1


def draw(stop):
    global state
    state = state * 48271 % 2147483647
    return state % stop


def scattered(low, high):
    return math.ldexp((draw(1 << 27) - (1 << 26) << 27) + draw(1 << 27), low + draw(high - low) - 53)


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))
    except Exception as error:
        return type(error).__name__


class Real:
    def __float__(self):
        return 2.5


class Index:
    def __index__(self):
        return 3


class Whole:
    def __floor__(self):
        return "floor"

    def __ceil__(self):
        return "ceil"

    def __trunc__(self):
        return "trunc"


def fabs_power(a, b):
    """A negative base could make it complex."""
    return (a if b in (-3, -1, 0, 1, 2) else abs(a)) ** b


def rough(function):
    """C libraries differ in the last bits."""
    return lambda *arguments: f"{function(*arguments):.11g}"


EDGES = [0.0, -0.0, 0.5, -0.5, 1.0, -1.0, 2.5, -3.5, 5e-324, 1e-300, 1.7976931348623157e308, -1e308]
EDGES += [math.inf, -math.inf, math.nan, 0, 2, -3, True, 10**20, 10**400]
ANY = [*EDGES, 171.5, -170.5, 200.5, -200.5, -201.5, 1e22, -(10**400), Real(), Index(), None]

print([2.0**n for n in range(-1074, 1024)])
print([float(f"{digits}e{n}") for digits in (1, 9.5, 123456789012345678) for n in range(-25, 25)])
print([scattered(-1074, 1024) for _ in range(1500)], [scattered(-20, 60) for _ in range(1500)])
print(math.pi, math.e, math.tau, -math.nan, math.fsum([]), math.hypot(), float())  # noqa: UP018

EXACT = [float, int, abs, round, math.floor, math.ceil, math.trunc, math.fabs, math.frexp]
EXACT += [math.modf, math.ulp, math.isfinite, math.isinf, math.isnan, math.degrees, math.radians]
EXACT += [lambda x: (x.is_integer(), x.real, x.imag, x.conjugate()), lambda x: x.as_integer_ratio()]
for function in EXACT:
    print([outcome(function, x) for x in ANY])
ROUGH = [math.cbrt, math.exp, math.exp2, math.expm1, math.log, math.log1p, math.log2, math.log10, math.atan]
ROUGH += [math.asin, math.acos, math.sinh, math.cosh, math.tanh, math.asinh, math.acosh, math.atanh]
ROUGH += [math.erf, math.erfc, math.gamma, math.lgamma, math.sqrt]
for function in ROUGH:
    print([outcome(rough(function), x) for x in ANY + [scattered(-3, 8) for _ in range(20)]])
for function in (math.sin, math.cos, math.tan):
    print([outcome(rough(function), x) for x in (0, -0.0, 1, -2.5, math.inf, math.nan, "1")])
print([outcome(function, Whole()) for function in (math.floor, math.ceil, math.trunc)])

PAIRS = [math.fmod, math.remainder, math.copysign, math.nextafter, math.hypot, math.ldexp, math.isclose]
PAIRS += [rough(math.pow), rough(math.atan2), rough(math.log), divmod, round]
PAIRS += [lambda a, b: (a + b, a - b, a * b), lambda a, b: (a / b, a // b, a % b)]
PAIRS += [lambda a, b: (a < b, a <= b, a == b, a != b), rough(lambda a, b: fabs_power(a * 1.0, b))]
PAIRS += [lambda a, b: math.fsum([a, b, 1e-100, a]), lambda a, b: math.dist((a, 1), [b, 2])]
for function in PAIRS:
    for a in EDGES:
        if function is not round or type(a) is float:
            print(*[outcome(function, a, b) for b in EDGES])
for a in (0.0, 2.0, 1e308, math.inf, math.nan):
    print([outcome(math.fma, a, b, c) for b in (0, -3, math.inf) for c in (1, -math.inf, math.nan)])

for _ in range(400):
    a, b, c = scattered(-10, 30), scattered(-10, 30), scattered(-1074, 1024)
    print(a // b, a % b, hash(a), hash(c), int(a), math.hypot(a, b), math.hypot(c, c / 3, c / 7), end=" ")
    print(round(a, draw(20) - 8), round(c, draw(640) - 320), math.fsum([a, c, b, -c, a / 2**53]))
print([round(x, n) for x in (0.125, 2.675, 25.0, 35.0, -25.5, 25.000001, -0.4, 1e22) for n in (-1, 0, 2)])
print(outcome(round, 1.7e308, -308), [hash(x) for x in (0.0, -1.0, 2.0**61, 1e300, math.inf, -math.inf)])
print(math.fsum([1e16, 1, 1e-16]), math.fsum([1e16, 1, -1e-16]), outcome(math.dist, [1], [1, 2]))
print(math.isclose(1, 1.1, rel_tol=0.1), math.isclose(0, 1e-5, abs_tol=1e-4), math.log2(2**5000 - 1))

TEXTS = "|1| -1.5\n|+.5|5.|.|1e|1E5|1e+5|1e-400|1e400|1_0.0_1|1_|_1|1_.0|1e1_0|1__0|inf|-Infinity|infin|NaN"
TEXTS += "|nan(1)|0x10|1 2|1\0|- 1|\uff11.\uff15|\u30001|9007199254740993|2.4703282292062328e-324|1f"
print([(outcome(float, text), outcome(float, text.encode())) for text in TEXTS.split("|")])

before = time.perf_counter(), time.monotonic_ns(), time.process_time(), time.time()
time.sleep(0.03)
print(time.perf_counter() - before[0] > 0.01, time.monotonic_ns() - before[1] > 10**7, before[3] > 1e9)
print(time.process_time() >= before[2], [outcome(time.sleep, x) for x in (0, -1, math.nan, "1")])
