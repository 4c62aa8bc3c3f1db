"""AHC021, Pyramid Sorting: make each ball smaller than the two beneath it, in few swaps.

The balls are settled from the smallest up. Each turn swaps the smallest unsettled one with a larger ball
above or beside it. The beam prefers to push large balls down, as they must go there anyway.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from random import Random

from contestkit import tree_beam_search

SECONDS = 1.85
EXPECTED_SWAPS = 1850
POWER = 1.3  # Of a ball's number, in what it is worth to push it down.
FADING = 0.33  # The share of that worth which is lost in the lowest row.
LIFT = 1.15  # What raising a ball costs, against what pushing it down would be worth.
SIDESTEP = 0.1  # What a swap within a row costs.
FIRST_REWARD = 2.0  # For settling the smallest ball.
LAST_REWARD = 0.38
REWARD_POWER = 0.8

ROWS = 30
BALLS = ROWS * (ROWS + 1) // 2
MOST_SWAPS = 10_000
STRIDE = ROWS + 2  # Ball (x, y) is in cell (x + 1) * STRIDE + y + 1, with a border of -1 around.
UNIT = 1000  # Costs are whole numbers.

Swap = tuple[int, int]


class Pyramid:
    def __init__(self, numbers: list[int]) -> None:
        cells = [(x + 1) * STRIDE + y + 1 for x in range(ROWS) for y in range(x + 1)]
        self.balls = [-1] * STRIDE * STRIDE
        self.cells = [0] * (BALLS + 1)  # Of each ball.
        for cell, ball in zip(cells, numbers, strict=True):
            self.balls[cell], self.cells[ball] = ball, cell

        shares = [ball / BALLS for ball in range(BALLS)]
        worths: list[float] = [share**POWER for share in shares]
        self.worths = [round(UNIT * worth) for worth in worths]
        self.lifts = [round(UNIT * LIFT * worth) for worth in worths]
        self.weights = [round(UNIT * (1 - FADING * (cell // STRIDE) / ROWS)) for cell in range(STRIDE**2)]
        self.sidestep = round(UNIT**2 * SIDESTEP)
        drop = FIRST_REWARD - LAST_REWARD
        self.rewards = [round(UNIT**2 * (FIRST_REWARD - drop * share**REWARD_POWER)) for share in shares]
        random = Random(0)
        self.codes = [random.getrandbits(60) for _ in self.balls]

        self.target = 0  # The smallest ball that is not settled.
        self.cost = 0
        self.shape = 0  # A hash of the settled cells.
        self.earlier: list[int] = []  # The target, the cost and the shape before each swap.
        self.settle()

    def is_supported(self, ball: int, cell: int) -> bool:
        balls = self.balls
        return balls[cell - STRIDE - 1] < ball and balls[cell - STRIDE] < ball

    def settle(self) -> None:
        while self.target < BALLS and self.is_supported(self.target, self.cells[self.target]):
            self.shape ^= self.codes[self.cells[self.target]]
            self.cost -= self.rewards[self.target]
            self.target += 1

    def price(self, cell: int, other: int) -> int:
        if cell - other <= 1:
            return self.sidestep
        return (self.lifts[self.target] - self.worths[self.balls[other]]) * self.weights[other]

    def expand(self, offer: Callable[..., None]) -> None:
        """States with the same settled cells and the target in the same cell count as duplicates."""
        target = self.target
        cell = self.cells[target]
        for other in cell - STRIDE - 1, cell - STRIDE, cell - 1, cell + 1:
            if self.balls[other] < target:
                continue
            swap = cell, other
            if self.is_supported(target, other):
                self.apply(swap)
                offer(swap, self.cost, self.shape + self.cells[self.target], self.target == BALLS)
                self.undo(swap)
            else:
                offer(swap, self.cost + self.price(cell, other), self.shape + other)

    def apply(self, swap: Swap) -> None:
        earlier = self.earlier
        earlier.append(self.target)
        earlier.append(self.cost)
        earlier.append(self.shape)
        cell, other = swap
        self.cost += self.price(cell, other)
        self.exchange(cell, other)
        self.settle()

    def undo(self, swap: Swap) -> None:
        earlier = self.earlier
        self.shape, self.cost, self.target = earlier.pop(), earlier.pop(), earlier.pop()
        cell, other = swap
        self.exchange(cell, other)

    def exchange(self, cell: int, other: int) -> None:
        balls, cells = self.balls, self.cells
        one, two = balls[cell], balls[other]
        balls[cell], balls[other] = two, one
        cells[one], cells[two] = other, cell


def main() -> None:
    pyramid = Pyramid([int(word) for word in sys.stdin.read().split()])
    turns = 0 if pyramid.target == BALLS else MOST_SWAPS
    found = tree_beam_search(pyramid, turns, seconds=SECONDS, expected_turns=EXPECTED_SWAPS)
    print(f"states = {found.states}", file=sys.stderr)
    print(len(found.actions))
    for swap in found.actions:
        print(*(place - 1 for cell in swap for place in divmod(cell, STRIDE)))


if __name__ == "__main__":
    main()
