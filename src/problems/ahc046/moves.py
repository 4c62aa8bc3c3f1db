"""The ways to change a plan: add, delete, shift and re-time a block, and find a route again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from problems.ahc046.jit import compiled_apart
from problems.ahc046.plan import Block, Plan
from problems.ahc046.rink import NOWHERE

if TYPE_CHECKING:
    from random import Random

    from contestkit import Grid

# How often a block is tried at a distance of 0, 1, 2, ... from a cell that the skater stops on.
DISTANCE_WEIGHTS = (4, 16, 7, 3, 1)
# How many cells `add` looks at for a promising one, and `retime` for a handy one.
LOOKS = 12
# The share of re-timings that take any leg, handy or not: the block's old leg may have made a long detour.
BLIND = 0.3


def below(random: Random, bound: int) -> int:
    """`random.randrange(bound)`, several times faster."""
    return random.getrandbits(30) * bound >> 30


class Moves:
    """Each public method is a move for contestkit's `anneal`."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._rink = plan.rink
        self._new = Block(0)
        self._nearby = _nearby_offsets(plan.rink.grid)

    @compiled_apart
    def add(self, random: Random, allowance: float) -> int | None:
        """Alter a promising cell beside the current path, at the time the skater passes it."""
        plan = self._plan
        routes, nearby, promising, rink = plan.routes, self._nearby, plan.promising, self._rink
        for _ in range(LOOKS):
            draw = random.getrandbits(31)  # Ten, eight and thirteen bits, for three choices.
            index = (draw >> 21) * len(routes) >> 10
            route = routes[index]
            action = (draw >> 13 & 0xFF) * route.length >> 8
            cell = route.stands[action] + nearby[(draw & 0x1FFF) * len(nearby) >> 13]
            if rink.holds(promising[index], cell):
                self._new.set(index, route.altered[action], cell)
                return plan.change(plan.no_block, self._new, allowance)
        return None

    @compiled_apart
    def delete(self, random: Random, allowance: float) -> int | None:
        """Drop a block."""
        plan = self._plan
        if not plan.block_count:
            return None
        return plan.change(self._any_block(random), plan.no_block, allowance)

    @compiled_apart
    def shift(self, random: Random, allowance: float) -> int | None:
        """Move a block: mostly by one cell, sometimes further along a line or round a corner."""
        plan = self._plan
        if not plan.block_count:
            return None
        old = self._any_block(random)
        cell = old.cell
        direction = below(random, 4)
        for _ in range(1 if below(random, 3) else 1 + below(random, 6)):
            if cell != NOWHERE:
                cell = self._rink.beside(cell, direction)
        if cell != NOWHERE and not below(random, 4):
            cell = self._rink.beside(cell, below(random, 4))
        if cell == NOWHERE or cell == old.cell:
            return None
        self._new.set(old.route, old.position, cell)
        return plan.change(old, self._new, allowance)

    @compiled_apart
    def retime(self, random: Random, allowance: float) -> int | None:
        """Alter the same cell on another route, or at another point of the same one."""
        plan = self._plan
        if not plan.block_count:
            return None
        old = self._any_block(random)
        # Mostly no later than the first route that relies on the block.
        users = plan.users[old.cell] & -2 << old.route
        end = (users & -users).bit_length() if users and below(random, 10) else len(plan.routes)
        is_blind = random.random() < BLIND
        for _ in range(LOOKS):
            index = below(random, end)
            route = plan.routes[index]
            position = below(random, route.errand.count + 1)
            if is_blind or self._rink.holds(route.handy[position], old.cell):
                position -= index == old.route and position > old.position
                if index != old.route or position != old.position:
                    self._new.set(index, position, old.cell)
                    return plan.change(old, self._new, allowance)
        return None

    def reroute(self, random: Random, allowance: float) -> int | None:
        """Find a route again: the ice may have changed in its favour."""
        return self._plan.reroute(below(random, len(self._plan.routes)))

    def _any_block(self, random: Random) -> Block:
        return self._plan.blocks[below(random, self._plan.block_count)]


def _nearby_offsets(grid: Grid) -> list[int]:
    """What leads from a cell to those around it, each as often as it is to be tried."""
    far = len(DISTANCE_WEIGHTS) - 1
    return [
        down * grid.stride + right
        for down in range(-far, far + 1)
        for right in range(abs(down) - far, far - abs(down) + 1)
        for _ in range(DISTANCE_WEIGHTS[abs(down) + abs(right)])
    ]
