"""The format mini-language, `%` and `str.format`, on seeded random formats."""

# ruff: noqa: B023

state = 2


def pick(items):
    global state
    state = (state * 6364136223846793005 + 1442695040888963407) % 2**64
    return items[(state >> 33) % len(items)]


def maybe(items):
    return pick(items) if pick([0, 1]) else ""


def attempt(action):
    try:
        return action()
    except Exception as error:
        return type(error).__name__


class Money:
    def __format__(self, spec):
        return "$" + spec

    def __repr__(self):
        return "Money(é)"


class Count:
    def __index__(self):
        return 66

    def __str__(self):
        return "count"

    def __repr__(self):
        return "Count()"


INTS = [0, 1, -1, 65, 255, -1234, 123456, 1234567, 2**62, -(2**63), 10**25, True, False]
FLOATS = [
    0.0,
    -0.0,
    0.5,
    1.5,
    2.5,
    -0.004,
    1e-5,
    0.0001,
    9.9999995,
    100.0,
    123456.789,
    -1234567.0,
    1e15,
    1e16,
    1e22,
]
FLOATS += [1.5e300, 5e-324, 999999.5, float("inf"), float("-inf"), float("nan")]
OTHERS = ["", "a", "hello", "\xe9あ", None, [1], Money(), Count(), b"ab"]

for _ in range(9000):
    value = pick(pick([INTS, INTS, FLOATS, FLOATS, FLOATS, OTHERS]))
    spec = maybe(["<", ">", "^", "=", "*<", "0=", "0>", "あ^", "x="]) + maybe(["+", "-", " ", ""])
    spec += maybe(["z", "", "", ""]) + maybe(["#", ""]) + maybe("0") + maybe(["1", "5", "8", "9", "12", "30"])
    spec += maybe([",", "_", "", ""]) + maybe([".0", ".1", ".2", ".6", ".17", ".40", "", "", ""])
    spec += pick([*"bcdeEfFgGnosxX%dfgr", "", "", "", "", "", ""])
    print(repr(spec), repr(value), attempt(lambda: format(value, spec)))

for _ in range(5000):
    value = pick(pick([INTS, FLOATS, OTHERS]))
    spec = "%" + maybe("-+ #0") + maybe("-+ #0") + maybe(["1", "5", "12"]) + maybe([".", ".0", ".2", ".9"])
    spec += maybe(["l", "", ""]) + pick("diuoxXeEfFgGcsrab%")
    print(spec, repr(value), attempt(lambda: spec % value), attempt(lambda: spec.encode() % (value,)))

for _ in range(3000):
    text = "".join(
        [
            pick(["%", "%s", "%d", "%%", "%(a)s", "%*d", "%.*f", "%(", "é", " "])
            for _ in range(pick([1, 2, 3]))
        ]
    )
    values = pick([(), 1, (1,), (-3, 2), (1, 2, 3), {"a": 1}, [], "x", ("a", 1)])
    print(text, values, attempt(lambda: text % values))

PIECES = [
    "{}",
    "{0}",
    "{1}",
    "{a}",
    "{",
    "}",
    "{{",
    "}}",
    "{:",
    "{!r",
    "{0!a:",
    "{b[0]}",
    "{b[",
    "]",
    "{c[k]}",
    "{2[1]}",
]
PIECES += [">", "4", "x", "!", ":", "{9}", "{[0]}", "{:{}}", "{0:>{1}}", "{a:{a}d}", "{:{:{}}}"]
for _ in range(5000):
    text = "".join([pick(PIECES) for _ in range(pick([1, 2, 3, 4]))])
    print(text, attempt(lambda: text.format("é", 3, [4, 5], a=6, b=(7,), c={"k": 8})))
    print(attempt(lambda: text.format_map({"a": 6, "b": "z"})))

for _ in range(3000):
    value = (pick(range(2**31)) - 2**30) * pick([1, 3**13, 0.1]) / pick([2, 10]) ** pick(range(30))
    print(f"{value:.{pick(range(22))}f}")

x, n, width = 3.14159, 255, 7
print(
    f"{x:.3f}|{n:#06x}|{n!r:>{width}}|{x=}|{Money()}|{Money():>3}|{Count()}|{'é'!a}|{None}|{True}|{True:d}|{n:{''}}"
)
