"""Solves the AHC046 case on standard input with techniques switched off. For ahc046_techniques.py.

Arguments: a variant's number, and seconds. It runs on PyPy 3.9 too, and compiles to C++.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from contestkit import BigInts, Grid, ReachCache, Vectors, Words
from problems.ahc046.case import parse_case
from problems.ahc046.jit import compile_nothing, compile_sooner
from problems.ahc046.plan import Block, Plan
from problems.ahc046.rink import Rink
from problems.ahc046.route import Errand
from problems.ahc046.solver import answer, improve

if TYPE_CHECKING:
    from collections.abc import Callable

    from contestkit.backends import Packed, Rule, Search


class RepeatedShifts(BigInts):
    """Bitboards without slide masks: skaters slide one cell at a time."""

    def compile_search(self, rule: Rule) -> Search:
        stride = self.grid.stride

        def skate(ice: int) -> Callable[[int], int]:
            def step(skaters: int) -> int:
                reached = self.grid.neighbours(skaters) & ice
                for jump in 1, stride:
                    forward = backward = skaters
                    while forward | backward:
                        ahead, behind = forward << jump & ice, backward >> jump & ice
                        reached |= forward & ~(ahead >> jump) | backward & ~(behind << jump)
                        forward, backward = ahead, behind
                return reached

            return step

        return super().compile_search(skate)


class CellByCell(BigInts):
    """No bitboards: each layer is a list of cells, and the ice is a string."""

    def compile_search(self, rule: Rule) -> Search:
        grid = self.grid
        offsets = [grid.offset(way) for way in "UDLR"]

        def search(
            terrain: int, start: int, goal: int, limit: int, trail: list[int] | None = None
        ) -> tuple[int, int] | None:
            ice = bin(terrain)[:1:-1].ljust(grid.stride * (grid.height + 1), "0")
            layer = [grid.index(*cell) for cell in grid.cells(start)]
            goals, seen = {grid.index(*cell) for cell in grid.cells(goal)}, set(layer)
            for moves in range(limit + 1):
                if not goals.isdisjoint(layer):
                    return moves, sum(1 << cell for cell in goals & seen)
                if trail is not None and moves < limit:
                    trail[moves] = sum(1 << cell for cell in seen)
                reached: set[int] = set()
                for cell in layer:
                    for offset in offsets:
                        stop = cell
                        while ice[stop + offset] == "1":
                            stop += offset
                        if stop != cell:
                            reached.update((cell + offset, stop))
                layer = list(reached - seen)
                seen |= reached
            return None

        return search


class BlindRink(Rink):
    """Foresees no savings, so that every cell is promising."""

    def _add_savings(self, ice: Packed, leg: int, savings: list[Packed]) -> None:
        savings[0] = self.empty


class WholePlan(Plan):
    """Prices a change by measuring every route, and remembers no lengths."""

    def _length(self, index: int, old: Block, new: Block, errand: Errand, limit: int) -> int:
        return self.rink.length(self._ice_after(index, old, new), errand, limit)

    def change(self, old: Block, new: Block, allowance: float) -> int | None:
        if not self._has_room(old, new):
            return None
        redone = 1 << old.route | 1 << new.route | self._spoilt(old, new)
        change, most = 0, self.rink.longest
        for index in range(len(self.routes)):
            difference = self._difference(index, old, new, most)
            if difference > most:
                return None
            change += difference
            redone |= (difference != 0) << index
        if change > allowance:
            return None
        self._commit(redone, old, new)
        return change


# The name, and the back end, whether each search is cached, and the plan.
VARIANTS = [
    ("cell-by-cell BFS", CellByCell, False, WholePlan),
    ("bitboards", RepeatedShifts, False, WholePlan),
    ("slide masks", BigInts, False, WholePlan),
    ("cache", BigInts, True, WholePlan),
    ("only the routes touched", BigInts, False, Plan),
    ("machine words", Words, False, Plan),
    ("vectors", Vectors, False, Plan),
]


def main() -> None:
    _, backend, cached, plan_type = VARIANTS[int(sys.argv[1])]
    case = parse_case(sys.stdin.read())
    compile_nothing()
    rink = (Rink if plan_type is Plan else BlindRink)(backend(Grid(case.size, case.size)))
    if cached:
        rink._reach = ReachCache(rink._reach).reach
    compile_sooner()
    plan = plan_type(rink, [rink.grid.index(*stop) for stop in case.stops])
    found = improve(plan, seconds=float(sys.argv[2]))
    print(answer(found))
    print(found.iterations, "iterations", file=sys.stderr)


if __name__ == "__main__":
    main()
