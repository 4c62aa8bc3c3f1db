"""The peer's own search for AHC046, on contestkit. vector_rate.py compiles it, and gives it seconds.

It keeps one list of targets and blocks, and replays it from the changed step.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from random import Random

from contestkit import Grid, Slides, Vectors, anneal, geometric
from problems.ahc046.case import parse_case
from problems.ahc046.moves import below

MOST_STEPS = 100
LONGEST_LEG = 25
SLACK = 6


class Steps:
    """A step is 2 * cell for a target, and one more for a block. The other lists have the state before it."""

    def __init__(self, backend: Vectors, stops: list[int]) -> None:
        self.steps = [2 * stop for stop in stops[1:]]
        self.skaters = [backend.pack(1 << stops[0])] * (MOST_STEPS + 1)
        self.ice = [backend.pack(backend.grid.full)] * (MOST_STEPS + 1)
        self.costs = [10**6 * step for step in range(MOST_STEPS + 1)]


class Replay:
    def __init__(self, text: str) -> None:
        case = parse_case(text)
        grid = Grid(case.size, case.size)
        backend = Vectors(grid)

        def skate(ice: int) -> Callable[[int], int]:
            slides = Slides(grid, ice)
            return lambda skaters: grid.neighbours(skaters) & ice | slides.stops(skaters)

        self.search, self.alter, self.holds = backend.compile_search(skate), backend.toggle, backend.holds
        boards = [1 << cell & grid.full for cell in range(grid.full.bit_length())]
        self.goals = [backend.pack(goal) for board in boards for goal in (board, grid.neighbours(board))]
        self.beside = [[grid.shift(board, way).bit_length() - 1 for way in "UDLR"] for board in boards]
        self.cells = [cell for cell, board in enumerate(boards) if board]
        stops = [grid.index(*stop) for stop in case.stops]
        self.now, self.next = Steps(backend, stops), Steps(backend, stops)
        self.targets = len(self.now.steps)
        self.replay(0, 0, 0)

    def replay(self, first: int, last: int, allowance: float) -> int | None:
        now, draft = self.now, self.next
        skaters, ice, cost = now.skaters[first], now.ice[first], now.costs[first]
        for place in range(first, len(draft.steps)):
            step = draft.steps[place]
            if not step % 2 and not self.holds(ice, step // 2):
                return None
            found = self.search(ice, skaters, self.goals[step], LONGEST_LEG)
            if found is None:
                return None
            moves, skaters = found
            cost += moves + step % 2
            if step % 2:
                ice = self.alter(ice, step // 2)
            draft.skaters[place + 1], draft.ice[place + 1], draft.costs[place + 1] = skaters, ice, cost
            left = len(draft.steps) - 1 - place
            if place >= last and cost - now.costs[len(now.steps) - left] > allowance + min(SLACK, left):
                return None
        change = cost - now.costs[len(now.steps)]
        if change > allowance:
            return None
        now.steps = draft.steps
        for place in range(first + 1, len(draft.steps) + 1):
            now.skaters[place], now.ice[place] = draft.skaters[place], draft.ice[place]
            now.costs[place] = draft.costs[place]
        return change

    def move(self, random: Random, allowance: float) -> int | None:
        draft = self.next
        draft.steps = self.now.steps[:]
        place = below(random, len(draft.steps))
        if random.random() < 0.4 or len(draft.steps) == self.targets:
            if below(random, 2):
                cell = self.cells[below(random, len(self.cells))]
            else:
                cell = self.beside[draft.steps[max(place - below(random, 2), 0)] // 2][below(random, 4)]
            if cell < 0 or len(draft.steps) == MOST_STEPS:
                return None
            draft.steps.insert(place, 2 * cell + 1)
            return self.replay(place, place + 1, allowance)
        while not draft.steps[place] % 2:
            place = below(random, len(draft.steps))
        step, kind = draft.steps[place], random.random()
        if 0.1 <= kind < 0.65:
            cell = self.shifted(random, step // 2)
            draft.steps[place] = 2 * cell + 1
            return self.replay(place, place + 1, allowance) if cell >= 0 else None
        del draft.steps[place]
        if kind < 0.1:
            return self.replay(place, place, allowance)
        to = below(random, len(draft.steps)) if below(random, 2) else place + below(random, 9) - 4
        to = min(max(to, 0), len(draft.steps) - 1)
        draft.steps.insert(to, step)
        return self.replay(min(place, to), max(place, to), allowance) if to != place else None

    def shifted(self, random: Random, cell: int) -> int:
        direction = below(random, 4)
        for _ in range(1 if below(random, 3) else 1 + below(random, 6)):
            cell = self.beside[cell][direction] if cell >= 0 else cell
        return self.beside[cell][below(random, 4)] if cell >= 0 and not below(random, 4) else cell

    def snapshot(self) -> int:
        return self.now.costs[len(self.now.steps)]


def main() -> None:
    state, seconds = Replay(sys.stdin.read()), float(sys.argv[1])
    found = anneal(state.snapshot(), [(1, state.move)], state.snapshot, geometric(0.6, 0.2), duration=seconds)
    print(found.iterations, found.cost)


if __name__ == "__main__":
    main()
