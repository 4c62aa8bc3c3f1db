"""Remembers the lengths of routes by a hash of their ice and errand, as the same ones come up again."""

from __future__ import annotations

from random import Random

from problems.ahc046.route import Errand

# A prime. Two routes that share a slot push each other out; that two share a key has odds of 1 in 2 ** 60.
SLOTS = 32749


class Lengths:
    """`cells` and `routes` have random codes. The code of a route's ice is its own, xor each block's."""

    def __init__(self, cell_count: int, route_count: int) -> None:
        random = Random(0)
        self.cells = [random.getrandbits(60) for _ in range(cell_count)]
        self.routes = [random.getrandbits(60) for _ in range(route_count)]
        self._table = [0] * (2 * SLOTS)  # A key, then a length, or minus a number that it is at least.

    def key(self, ice_code: int, errand: Errand) -> int:
        key = 0
        for position in range(errand.count):
            key = key * (len(self.cells) + 1) + errand.cells[position] + 1
        return key ^ ice_code

    def recall(self, key: int, limit: int) -> int:
        """The length, or a number above `limit` if it is known to be longer. 0 if it has to be measured."""
        slot = key % SLOTS * 2
        known = self._table[slot + 1]
        return 0 if self._table[slot] != key or -limit <= known < 0 else abs(known)

    def note(self, key: int, limit: int, length: int) -> None:
        slot = key % SLOTS * 2
        self._table[slot], self._table[slot + 1] = key, length if length <= limit else -max(length, 1)
