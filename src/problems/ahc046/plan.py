"""The state that is annealed: which blocks to alter on the way to each target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from problems.ahc046.jit import compiled_apart
from problems.ahc046.lengths import Lengths
from problems.ahc046.rink import Rink
from problems.ahc046.route import MOST_BLOCKS, Errand, Route

if TYPE_CHECKING:
    from contestkit.backends import Packed

# The largest saving on one route that is foreseen.
MOST_SAVED = 8
# How far over its allowance a shift may run before its own route, which may win that back, is measured.
SLACK = 2
# A block that just pays for itself comes and goes all the time. Only one such change in this many is tried.
FLICKER = 4


class Block:
    """One alteration: `cell` stands at `position` in the errand of route number `route`."""

    def __init__(self, route: int) -> None:
        self.route = route
        self.position = self.cell = 0

    def set(self, route: int, position: int, cell: int) -> None:
        self.route = route
        self.position = position
        self.cell = cell


class Plan:
    """A legal answer at all times: `routes[i]` leads from `stops[i]` to `stops[i + 1]`.

    Routes affect each other only through the ice, so a change is priced by measuring just those that it
    spoils or shortens. A set of routes is an integer with a bit for each.
    """

    def __init__(self, rink: Rink, stops: list[int]) -> None:
        self.rink = rink
        self.routes = [Route(Errand(*ends), rink.longest, rink.grid.width) for ends in zip(stops, stops[1:])]
        self._all = (1 << len(self.routes)) - 1
        # No route number is this high, so "no block" alters the ice of no route.
        self.no_block = Block(len(self.routes))
        self.blocks = [Block(0) for _ in range(len(self.routes) * MOST_BLOCKS)]
        self.block_count = 0
        # By cell, the routes that rely on it.
        self.users = [0] * rink.grid.full.bit_length()
        self._ice = [rink.empty] * len(self.routes)
        # By route, as `Rink.recover` found them. The ice may have changed since, so they are only a guide.
        self._savings = [[rink.nothing] * MOST_SAVED for _ in self.routes]
        # By route, the cells where a block would save something on that route or a later one.
        self.promising = [rink.nothing] * (len(self.routes) + 1)
        self._lengths = Lengths(len(self.users), len(self.routes))
        self._flickers = 0
        self._draft = Errand(0, 0)
        self._answer = [0] * (len(self.routes) * rink.longest)
        for index in range(len(self.routes)):
            self._recover(index)
        self._gather_promising(self._all)

    def cost(self) -> int:
        """The number of actions."""
        return sum(route.length for route in self.routes)

    def snapshot(self) -> list[int]:
        """A list that starts with the actions. It is the same list each time."""
        written = 0
        for index in range(len(self.routes)):
            route = self.routes[index]
            for action in range(route.length):
                self._answer[written + action] = route.actions[route.length - 1 - action]
            written += route.length
        return self._answer

    @compiled_apart
    def change(self, old: Block, new: Block, allowance: float) -> int | None:
        """Take `old` out and put `new` in, if that costs at most `allowance`; either may be `no_block`.

        Returns the change in cost, or None with the plan as it was.
        """
        if not self._has_room(old, new):
            return None
        edited = 1 << old.route | 1 << new.route
        spoilt = self._spoilt(old, new) & ~edited
        hopeful = hope = 0
        rink, cell, savings = self.rink, new.cell, self._savings
        for index in range(new.route + 1, self._last_affected(old, new) + 1):
            if rink.holds(savings[index][0], cell):
                hopeful |= 1 << index
                hope += self._saving(index, cell)
            elif not (index & 3 or rink.holds(self.promising[index], cell)):
                break
        # Most changes fail on their losses, so the savings are taken on trust until those are known.
        budget = int(allowance) + hope
        is_used_once = spoilt and not spoilt & spoilt - 1
        if (old is self.no_block and budget <= 1) or (new is self.no_block and is_used_once):
            self._flickers += 1
            if self._flickers % FLICKER:
                return None
        change = self._losses(spoilt, old, new, budget)
        if change > budget:
            return None
        redone = edited | spoilt
        hopeful &= ~redone
        while hopeful:
            index = hopeful.bit_length() - 1
            hopeful ^= 1 << index
            difference = self._difference(index, old, new, -1)
            if difference < 0:
                change += difference
                redone |= 1 << index
        if change > allowance:
            return None
        self._commit(redone, old, new)
        return change

    def reroute(self, index: int) -> int | None:
        """Find a route again on today's ice, unless that makes it longer. Returns the change in cost."""
        difference = self._difference(index, self.no_block, self.no_block, 0)
        if difference > 0:
            return None
        self._recover(index)
        self._gather_promising(1 << index)
        return difference

    def _has_room(self, old: Block, new: Block) -> bool:
        return (
            new is self.no_block
            or new.route == old.route
            or self.routes[new.route].errand.count < MOST_BLOCKS
        )

    def _last_affected(self, old: Block, new: Block) -> int:
        """The last route whose ice changes. A block that is only re-timed matters between its two routes."""
        last = len(self.routes) - 1
        return min(max(old.route, new.route), last) if old.cell == new.cell else last

    def _spoilt(self, old: Block, new: Block) -> int:
        """The routes that rely on a cell that would change before they start."""
        after_old, after_new = -2 << old.route, -2 << new.route
        if old.cell == new.cell:
            return self.users[old.cell] & (after_old ^ after_new)
        return self.users[old.cell] & after_old | self.users[new.cell] & after_new

    @compiled_apart
    def _losses(self, spoilt: int, old: Block, new: Block, budget: int) -> int:
        """How much longer the spoilt and the edited routes get; any number above `budget` if it is more."""
        change = entering = 0
        in_place = old.route == new.route
        if not in_place and old is not self.no_block:
            change = self._difference(old.route, old, new, budget)
            if change > budget:
                return change
        if not in_place and new is not self.no_block:
            entering = 1 - self._saving(new.route, new.cell)  # At the least, as altering is an action.
        # The new block's route has several legs. It comes last, unless it is the likeliest to fail.
        is_pending = new is not self.no_block
        if is_pending and not in_place and old is not self.no_block and change + entering <= budget:
            change += self._difference(new.route, old, new, budget - change)
            is_pending, entering = False, 0
        most = budget + SLACK * in_place - entering
        while spoilt and change <= most:
            index = spoilt.bit_length() - 1
            spoilt ^= 1 << index
            change += self._difference(index, old, new, most - change)
        if change > most:
            return budget + 1
        if is_pending:
            change += self._difference(new.route, old, new, budget - change)
        return change

    def _gather_promising(self, changed: int) -> None:
        """Backwards from these routes, for as long as that makes a difference."""
        while changed:
            index = changed.bit_length() - 1
            changed ^= 1 << index
            board = self.rink.union(self.promising[index + 1], self._savings[index][0])
            if board != self.promising[index]:
                self.promising[index] = board
                changed |= 1 << index >> 1

    def _saving(self, index: int, cell: int) -> int:
        """What a block on `cell` would have saved a route when it was last found."""
        saved = 0
        while saved < MOST_SAVED and self.rink.holds(self._savings[index][saved], cell):
            saved += 1
        return saved

    def _code_after(self, index: int, old: Block, new: Block) -> int:
        code = self._lengths.routes[index]
        if index > old.route:
            code ^= self._lengths.cells[old.cell]
        if index > new.route:
            code ^= self._lengths.cells[new.cell]
        return code

    @compiled_apart
    def _ice_after(self, index: int, old: Block, new: Block) -> Packed:
        ice = self._ice[index]
        if index > old.route:
            ice = self.rink.alter(ice, old.cell)
        if index > new.route:
            ice = self.rink.alter(ice, new.cell)
        return ice

    @compiled_apart
    def _difference(self, index: int, old: Block, new: Block, most: int) -> int:
        """How many actions longer a route gets; any number above `most` if it is more."""
        route = self.routes[index]
        errand = route.errand
        if index == old.route or index == new.route:
            errand = self._draft
            errand.copy_from(route.errand)
            if index == old.route:
                errand.remove(old.position)
            if index == new.route:
                errand.insert(new.position, new.cell)
        limit = min(route.length + most, self.rink.longest)
        length = self._length(index, old, new, errand, limit)
        return most + 1 if length > limit else length - route.length

    def _length(self, index: int, old: Block, new: Block, errand: Errand, limit: int) -> int:
        lengths = self._lengths
        key = lengths.key(self._code_after(index, old, new), errand)
        length = lengths.recall(key, limit)
        if not length:
            length = self.rink.length(self._ice_after(index, old, new), errand, limit)
            lengths.note(key, limit, length)
        return length

    @compiled_apart
    def _commit(self, redone: int, old: Block, new: Block) -> None:
        if old is not self.no_block:
            self.routes[old.route].errand.remove(old.position)
        if new is not self.no_block:
            self.routes[new.route].errand.insert(new.position, new.cell)
        for index in range(min(old.route, new.route) + 1, self._last_affected(old, new) + 1):
            is_altered = self.routes[index - 1].errand.count
            self._ice[index] = self._ice_after(index, old, new) if is_altered else self._ice[index - 1]
            self._lengths.routes[index] = self._code_after(index, old, new)
        self.block_count = 0
        for index in range(len(self.routes)):
            if redone >> index & 1:
                self._recover(index)
            errand = self.routes[index].errand
            for position in range(errand.count):
                self.blocks[self.block_count].set(index, position, errand.cells[position])
                self.block_count += 1
        self._gather_promising(redone & self._all)

    @compiled_apart
    def _recover(self, index: int) -> None:
        route = self.routes[index]
        for place in range(route.reliance_count):
            self.users[route.reliance[place]] &= ~(1 << index)
        self.rink.recover(self._ice[index], route, self._savings[index])
        for place in range(route.reliance_count):
            self.users[route.reliance[place]] |= 1 << index
