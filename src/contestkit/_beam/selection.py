"""Keeps the cheapest candidates of a turn, one for each key."""

from __future__ import annotations

from math import inf
from typing import Any

_SAMPLE = 16


class Selection:
    """A candidate is (cost, its parent's place in the beam, action). Of equal costs, the earlier one wins.

    Candidates stay in the order of their offers, so siblings stand together, as in a walk of the tree.
    """

    def __init__(self, width: int) -> None:
        self.candidates: dict[Any, tuple[Any, int, Any]] = {}
        self.width = width
        self.limit = inf  # `width` candidates cost this much or less.
        self.parent = 0
        self.has_goal = False

    def offer(self, action: Any, cost: Any, key: Any, goal: bool = False) -> None:
        if goal and not self.has_goal and cost < inf:
            self.candidates.clear()
            self.has_goal, self.limit = True, inf
        if cost < self.limit and (goal or not self.has_goal):
            candidates = self.candidates
            twin = candidates.get(key)
            if twin is not None:
                if twin[0] <= cost:
                    return
                del candidates[key]
            candidates[key] = cost, self.parent, action
            if len(candidates) > 2 * self.width:
                self._prune(self.width)

    def take(self, width: int) -> list[tuple[Any, int, Any]]:
        """The `width` cheapest. The next turn begins, with room for as many."""
        if len(self.candidates) > width:
            self._prune(width)
        chosen = list(self.candidates.values())
        self.candidates.clear()
        self.width, self.limit = width, inf
        return chosen

    def _prune(self, width: int) -> None:
        limit, ties = _last_of(width, [candidate[0] for candidate in self.candidates.values()])
        kept = {}
        for key, candidate in self.candidates.items():
            cost = candidate[0]
            if cost < limit or (cost == limit and (ties := ties - 1) >= 0):
                kept[key] = candidate
        self.candidates, self.limit = kept, limit


def _last_of(count: int, costs: list[Any]) -> tuple[Any, int]:
    """The highest of the `count` lowest costs, and how many of them equal it. A quickselect."""
    while True:
        sample = sorted(costs[:: len(costs) // _SAMPLE + 1])
        pivot = sample[(count - 1) * len(sample) // len(costs)]
        lower = [cost for cost in costs if cost < pivot]
        if count <= len(lower):
            costs = lower
            continue
        higher = [cost for cost in costs if cost > pivot]
        if count <= len(costs) - len(higher):
            return pivot, count - len(lower)
        count -= len(costs) - len(higher)
        costs = higher
