"""Integers near the edges of 63, 64 and 128 bits and far beyond, and their texts."""

import math

state = 1


def draw(stop):
    global state
    state = state * 48271 % 2147483647
    return state % stop


def ragged(limbs):
    """Limbs of all zeros and all ones make carries run and guesses fail."""
    n = 0
    for _ in range(limbs):
        usual = draw(1 << 22) << 42 | draw(1 << 21) << 21 | draw(1 << 21)
        n = n << 64 | (0, 1, 2**64 - 1, 2**63, 2**63 - 1, usual, usual, usual)[draw(8)]
    return n if draw(3) else -n


def outcome(function, *arguments):
    try:
        return repr(function(*arguments))
    except Exception as error:
        return type(error).__name__


def digest(texts):
    total = 0
    for text in texts:
        for byte in text.encode():
            total = (total * 131 + byte) % 1000000007
    return total


EDGES = [
    s * (2**bits + d) for bits in (0, 53, 62, 63, 64, 127, 128, 192) for d in (-1, 0, 1) for s in (1, -1)
]
HUGE = [10**400, -(10**400)]
NUMBERS = [*EDGES, True, False, 10**20, *[ragged(1 + draw(6)) for _ in range(14)]]
BINARY = [
    lambda a, b: (a + b, a - b, a * b),
    lambda a, b: (a // b, a % b, divmod(a, b)),
    lambda a, b: a / b,
    lambda a, b: (a & b, a | b, a ^ b),
    lambda a, b: (a < b, a == b, a >= b, a < float(b), a == float(b), float(a) <= b),
    lambda a, b: (math.gcd(a, b), math.lcm(a, b)),
    lambda a, b: pow(a, b % 1000 - 300, b),
]
UNARY = [
    lambda a: (a, -a, +a, ~+a, abs(a), bool(a), int(a), hash(a), float(a), int(float(a))),
    lambda a: (bin(a), oct(a), hex(a), int(hex(a), 0), int(bin(a), 2), int(oct(a), 8), int(str(+a))),
    lambda a: (a.bit_length(), a.bit_count(), a.real, a.imag, a.numerator, a.denominator, a.conjugate()),
    lambda a: (a.is_integer(), a.as_integer_ratio(), math.floor(a), math.ceil(a), math.trunc(a)),
    lambda a: [(a << count, a >> count) for count in (0, True, 2, 61, 62, 63, 64, 65, 127, 128, 129, 500)],
    lambda a: (a**0, a**1, a**2, a**3, a**11, pow(3, abs(a), 2**61 - 1), pow(a, 5, -7), pow(a, 0, 1)),
    lambda a: (a**-2, a >> 2**70),
    lambda a: [round(a, digits) for digits in (None, 2, -1, -2, -18, -19, -20, -70)],
    lambda a: (math.isqrt(a), math.isqrt(a * a), math.isqrt(a * a + 2 * a), math.comb(a, 3), math.perm(a, 2)),
    lambda a: [outcome(a.to_bytes, size) for size in (0, 1, 8, 9, 16, 50)],
    lambda a: [outcome(lambda n: a.to_bytes(n, "little", signed=True), size) for size in (1, 8, 9, 16, 17)],
    lambda a: int.from_bytes(a.to_bytes(a.bit_length() // 8 + 1, signed=True), "big", signed=True),
]
for function in BINARY:
    print([digest(outcome(function, a, b) for b in NUMBERS[at % 3 :: 3]) for at, a in enumerate(NUMBERS)])
for function in UNARY:
    print([digest([outcome(function, a)]) for a in NUMBERS])

for _ in range(3000):
    a, b = ragged(2 + draw(7)), ragged(1 + draw(4)) or 1
    assert a // b * b + a % b == a and (0 <= a % b < b or b < a % b <= 0)
for left, right in [(100, 100), (105, 101), (210, 30), (220, 104), (215, 210), (450, 220), (700, 130)]:
    a, b = ragged(left), ragged(right)
    results = [a * b, a // b, a % b, (a * b - 1) // b, math.isqrt(abs(a)), math.gcd(a * 77, b * a % 2**9000)]
    print([hash(n) for n in results], a / (a // 7 + b), math.log(abs(a)), int(f"{b:x}", 16) == b)
    print(hash(int(str(b % 10**4000))), digest([str(a % 10**4000), str(10**left), str(10**right - 1)]))
print([(2**53 + low) / 2 ** (1075 + 52 - up) for low in (-1, 0, 1) for up in (-2, -1, 0, 1, 52, 53)])
print([outcome(lambda n: n / 1, 2**1024 - 2**970 + d) for d in (-1, 0)], 0 / -(10**30), 1 / 10**400)
print([outcome(float, 2**1024 - 2**970 + d) for d in (-1, 0)], [(n < math.inf, n > -math.inf) for n in HUGE])
print(0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF, -9223372036854775808, 4611686018427387904, 0 << 2**70)
print([base ** (2**70 + odd) for base in (0, 1, -1, True) for odd in (0, 1)])
print([(math.factorial(n), math.comb(2 * n, n), math.perm(n + 3, n)) for n in (0, 1, 20, 21, 40)])
print(hash(math.factorial(3000)), hash(math.comb(5000, 2100)), math.comb(3, 4), math.perm(3, 4), math.perm(4))
print(math.gcd(), math.lcm(), math.gcd(-4), math.lcm(4, 6, 0), math.prod([2**40, 2**40, 1.5], start=2))

TEXTS = "|0|-0|+7| 12\n|12\n|\n|-|-\n|--1|- 1|1 2|007|0_0|0_7|1_000|_1|1_|1__0|0x1F"
TEXTS += "|0X_1f|0x|0x__1|0_x1|0b101|0o17"
TEXTS += "|-0b2|zZ|1.0|1e3|1\0|\x1c1|\x851\u3000|\uff11\uff12|\xb2|4611686018427387904|-9999999999999999999|{"
TEXTS += "|123456789|1234567:|123/45678|1234_5678|-1234567890123456\n|12345678901234567890|1234567\xb9"
for text in TEXTS.split("|"):
    print(
        outcome(int, text), outcome(int, text.encode()), [outcome(int, text, b) for b in (0, 2, 10, 16, 36)]
    )


class Index:
    def __index__(self):
        return 12

    def __repr__(self):
        return "Index"


class Everything:
    def __int__(self):
        return 2**64

    def __abs__(self):
        return "abs"

    def __round__(self, digits="none"):
        return digits

    def __divmod__(self, other):
        return "divmod"

    def __rdivmod__(self, other):
        return "rdivmod"

    def __pow__(self, exponent, modulus="none"):
        return modulus


class Wrong:
    def __index__(self):
        return 1.5


ODD = [Index(), Everything(), Wrong(), None, "3", bytearray(b"5"), 2.5, -1, 0, 1, 37, [1]]
for function in (int, abs, round, hex, bool, math.isqrt, math.factorial, math.gcd, int.from_bytes):
    print([outcome(function, a) for a in ODD])
for function in (int, divmod, round, math.comb, math.perm, lambda a, b: pow(a, 2, b), lambda a, b: a << b):
    print([outcome(function, a, b) for a in ODD for b in (Index(), None, -1, 0, 1, 2.0)])
print(divmod(1, Everything()), pow(base=2, exp=-1, mod=9), int("11", base=3), int(), bool())  # noqa: UP018
print(outcome((1).to_bytes, -1), outcome((1).to_bytes, 1, "middle"), bool.from_bytes(b"\2"))
