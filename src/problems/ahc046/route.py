"""The way from one target to the next. Its lists have a fixed size."""

from __future__ import annotations

from typing import Any

MOST_BLOCKS = 7

# An action is its kind plus its direction. In this order, `direction ^ 1` is the opposite one.
MOVE, SLIDE, ALTER = 0, 4, 8
ACTIONS = [f"{kind} {direction}" for kind in "MSA" for direction in "UDLR"]


class Errand:
    """What a route has to do: go from `start` to `target`, altering the first `count` of `cells` in turn."""

    def __init__(self, start: int, target: int) -> None:
        self.start = start
        self.target = target
        self.cells = [0] * MOST_BLOCKS
        self.count = 0

    def copy_from(self, other: Errand) -> None:
        self.start = other.start
        self.target = other.target
        self.count = other.count
        for position in range(other.count):
            self.cells[position] = other.cells[position]

    def insert(self, position: int, cell: int) -> None:
        for later in range(self.count, position, -1):
            self.cells[later] = self.cells[later - 1]
        self.cells[position] = cell
        self.count += 1

    def remove(self, position: int) -> None:
        self.count -= 1
        for later in range(position, self.count):
            self.cells[later] = self.cells[later + 1]


class Route:
    """A shortest way to run an errand, last action first."""

    def __init__(self, errand: Errand, longest: int, size: int) -> None:
        self.errand = errand
        self.length = 0
        self.actions = [0] * longest
        # The cell that the skater is on before each action, and how many cells have been altered by then.
        self.stands = [0] * longest
        self.altered = [0] * longest
        # The cells that it crosses or stops against: altering one beforehand would spoil these actions.
        self.reliance = [0] * (longest * size + 1)
        self.reliance_count = 0
        # For each leg, the board of the cells that it passes closely, on this way or on another.
        self.handy: list[Any] = [None] * (MOST_BLOCKS + 1)

    def record(self, action: int, stand: int, altered: int) -> None:
        self.actions[self.length] = action
        self.stands[self.length] = stand
        self.altered[self.length] = altered
        self.length += 1

    def rely_on(self, cell: int) -> None:
        self.reliance[self.reliance_count] = cell
        self.reliance_count += 1
