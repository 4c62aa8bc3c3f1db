"""Seeded random programs whose integers lie near 62, 63 and 64 bits."""

import random

EDGES = [0, 1, 2, 3, 7, 2**12, 2**19, 2**24, 2**30, 2**31, 2**32, 2**53, 2**61, 2**62, 2**63, 2**64, 2**127]
FLOATS = [
    "0.0",
    "-0.0",
    "0.1",
    "2.5",
    "1e-40",
    "1e39",
    "2.0**62",
    "-9.007199254740993e15",
    "float('inf')",
    "-1e999",
]
MODULI = [998244353, 2**61 - 1, 2**62 - 1]
SIGNS = ["+", "+", "-", "-", "*", "*", "//", "%", "&", "|", "^"]
RELATIONS = ["<", "<=", "==", "!=", ">", ">="]
NAMES = ["a", "b", "c", "d"]
START = """\
class Box:
    def __init__(self, value):
        self.value = value
    def mix(self, other, by=3):
        self.value = (self.value * by + other) % (2**64 + 13)
        return self.value

calls = 0
def seen(value):
    global calls
    calls = (calls * 31 + hash(value)) % (2**61 - 1)
    return value

def show(*values):
    print(*values, calls)
"""


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.has_floats = False

    def pick(self, *choices):
        return self.random.choice(choices)

    def number(self):
        if self.has_floats and self.random.random() < 0.3:
            return f"({self.pick(*FLOATS)})"
        return f"({self.pick(1, 1, -1) * (self.pick(*EDGES) + self.random.randint(-2, 2))})"

    def test(self, depth):
        chain = self.pick(1, 1, 2)
        return self.value(depth) + "".join(
            f" {self.pick(*RELATIONS)} {self.value(depth)}" for _ in range(chain)
        )

    def value(self, depth=3):
        if depth <= 0 or self.random.random() < 0.15:
            return self.pick(*NAMES, self.number(), self.number(), "box.value", "items[-1]", "calls")
        x, y, z = (self.value(depth - 1) for _ in range(3))
        return self.pick(
            *[f"({x} {self.pick(*SIGNS)} {y})"] * 6,
            f"({x} {self.pick('<<', '>>')} {self.pick(0, 1, 2, 31, 61, 62, 63, 64, 65, f'({y} % 67)')})",
            f"(({x} * {y} {self.pick('+', '-')} {z}) % {self.pick(*MODULI, self.value(0))})",
            f"({self.pick('-', '~', '+', 'not ')}{x})",
            f"{self.pick('abs', 'int', 'seen', 'seen', 'hash', 'round', 'box.mix', 'inner')}({x})",
            f"{self.pick('min', 'max')}({x}, {y})",
            f"divmod({x}, {y})[{self.pick(0, 1)}]",
            f"({x} ** {self.pick(0, 1, 2, 3)})",
            f"({x} / {y})" if self.has_floats else f"pow({x}, 5, {y})",
            f"({x} if {self.test(depth - 2)} else {y})",
            f"({x} {self.pick('and', 'or')} {y})",
            f"({self.test(depth - 1)})",
            f"({x}, {y}, {z})[{self.pick(0, 1, 2, -1)}]",
            f"(({x}, {y}) {self.pick(*RELATIONS)} ({y}, {z}))",
            f"table.get({self.pick(x, f'({x}, {y})')}, {z})",
            f"sum(each ^ 1 if each == each // 1 == 0 else each for each in ({x}, {y}))",
        )

    def statement(self, depth):
        x, y, name = self.value(), self.value(2), self.pick(*NAMES)
        simple = [
            f"{name} = tamed({x})",
            f"{name} {self.pick('+', '-', '//', '%', '^')}= {y}",
            f"{name}, items[0] = tamed({y}), {name}",
            f"items.append(tamed({x}))",
            f"table[{self.pick(y, f'{name}, {y}')}] = tamed({x})",
            f"show({x}, {y})",
            f"show(sorted(items), list({{{y}, {name}, *items}}), f'{{{name}:,}}')",
        ]
        if depth <= 0 or self.random.random() < 0.7:
            caught = "except (ArithmeticError, TypeError, ValueError) as error:"
            return ["try:", f"    {self.pick(*simple)}", caught, "    print(type(error).__name__)"]
        start = self.pick(*EDGES) - 2
        head = self.pick(
            f"if {name} {self.pick(*RELATIONS)} {self.number()}:",
            f"for {name} in range({start}, {start + 4}):",
            f"for {name} in reversed(range({-start}, {-start - 7}, -3)):",
            f"for _, {name} in enumerate(items[:3]):",
        )
        return [head, *(f"    {line}" for _ in range(2) for line in self.statement(depth - 1))]

    def function(self, name):
        self.has_floats = self.random.random() < 0.3
        lines = [
            f"c, d = {self.number()}, {self.number()}",
            f"items, table, box = [a, {self.number()}], {{}}, Box(1)",
            f"inner = lambda x: x {self.pick('+', '-')} {self.pick(*NAMES)}",
            *(line for _ in range(6) for line in self.statement(2)),
            "show(a, b, c, d, items, table)",
        ]
        calls = [f"{name}({self.number()}, {self.number()})" for _ in range(self.pick(1, 3))]
        return "\n".join([f"def {name}(a, b):", *(f"    {line}" for line in lines), *calls])


def program(seed, functions=8):
    generator = Generator(seed)
    # A NaN's hash and identity are not fixed, and a number that kept growing would never end.
    tamed = "def tamed(x):\n    return 0 if x != x else x >> 100 if isinstance(x, int) and x >> 200 else x\n"
    return "\n".join([START, tamed, *(generator.function(f"case{each}") for each in range(functions)), ""])
