"""Plain cell-by-cell versions of what contestkit does with bits, and strategies to compare them on.

A twin works on sets of (row, column).
"""

import operator
from collections import deque
from itertools import product

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from contestkit import BigInts, Grid, Words

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

# Single cells and lines; then three, two and one row to a word; and rows that just fit or do not.
SHAPES = [(1, 1), (1, 9), (9, 1), (2, 2), (3, 7), (20, 20), (17, 30), (5, 33), (3, 61), (2, 62), (2, 130)]

each_shape = pytest.mark.parametrize("grid", [Grid(*shape) for shape in SHAPES], ids=map(str, SHAPES))
each_backend = pytest.mark.parametrize("backend_type", [BigInts, Words])
randoms = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def all_cells(grid):
    return set(product(range(grid.height), range(grid.width)))


def sample(random, cells, densities=(0, 0.02, 0.1, 0.5, 0.9, 1)):
    density = random.choice(densities)
    return {cell for cell in sorted(cells) if random.random() < density}


def sample_ice(random, grid):
    return sample(random, all_cells(grid), (0.5, 0.8, 0.95, 1))


def few(random, cells):
    return set(random.sample(sorted(cells), min(len(cells), random.randint(1, 3))))


def board_of(grid, cells):
    return sum(1 << row * (grid.width + 1) + column for row, column in cells)


def ahead(cell, direction):
    return cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]


def walk(cells, ice, directions="UDLR"):
    return {ahead(cell, direction) for cell in cells for direction in directions} & ice


def slide(cells, ice, directions="UDLR"):
    stops = set()
    for cell, direction in product(cells, directions):
        while ahead(cell, direction) in ice:
            cell = ahead(cell, direction)
        stops.add(cell)
    return stops


def passed(cells, ice, directions):
    crossed = set()
    for cell, direction in product(cells, directions):
        while cell in ice:
            crossed.add(cell)
            cell = ahead(cell, direction)
    return crossed


def slide_by_repeated_shifts(grid, skaters, ice, direction):
    """The formula of thunder's talk: a skater has stopped if moving on and back loses it."""
    back = {"U": "D", "D": "U", "L": "R", "R": "L"}[direction]
    stops = 0
    while skaters:
        moved = grid.shift(skaters, direction) & ice
        stops |= skaters & ~grid.shift(moved, back)
        skaters = moved
    return stops


def distances(starts, successors):
    found = dict.fromkeys(starts, 0)
    queue = deque(found)
    while queue:
        node = queue.popleft()
        for successor in successors(node):
            if successor not in found:
                found[successor] = found[node] + 1
                queue.append(successor)
    return found


def random_function(random, grid):
    """A program of random operations, each on earlier results, which may be negative or leave the grid."""
    program = [
        (random.choice("&&||^~+<<>>c"), random.random(), random.random(), random.getrandbits(32))
        for _ in range(random.randint(0, 25))
    ]
    size = grid.full.bit_length()
    counts = [0, 1, 2, grid.width, grid.stride, 3 * grid.stride, 63, size // 2, size + 5]

    def function(*boards):
        values = list(boards)
        for kind, first, second, number in program:
            left, right = values[int(first**0.3 * len(values))], values[int(second * len(values))]
            if kind in "<>":
                shift = operator.lshift if kind == "<" else operator.rshift
                values.append(shift(left, counts[number % len(counts)]))
            elif kind == "+":
                mask = grid.full if number % 2 else (1 << size + 9) - 1
                values.append((left & mask) + (mask & right))
            elif kind == "c":
                values.append((number - 2**31) ** 7 ^ left)
            else:
                values.append({"&": left & right, "|": left | right, "^": left ^ right, "~": ~left}[kind])
        return values[-1] ^ values[len(values) // 2] >> 1

    return function
