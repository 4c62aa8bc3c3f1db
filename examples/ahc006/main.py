"""AHC006, Food Delivery: choose 50 of 1,000 orders, and the shortest round that delivers them.

The annealing adds and drops single orders, which changes a route more freely than swapping them would. A
reward for each order keeps their number near 50, and the shortest route with exactly 50 is the answer.
"""

from __future__ import annotations

import sys
from itertools import pairwise
from random import Random

from contestkit import anneal, linear

SECONDS = 1.85
HOT = 37.0
COLD = 2.0
STIFFNESS = 1.6  # Times the square of the number of orders over or under 50, this is part of the cost.
FEEDBACK = 0.0007  # How fast the reward follows that number.
DOUBT = 14.0  # An order that was too dear by ten times this is tried again one time in ten.
DROP_WEIGHT = 0.2
SHIFT_WEIGHT = 0.07

ORDERS = 1000
CHOSEN = 50
OFFICE = 2 * ORDERS  # Stop 2i fetches order i, and stop 2i + 1 delivers it.
FAR = 10**9


class Route:
    def __init__(self, numbers: list[int]) -> None:
        self.xs, self.ys = [*numbers[::2], 400], [*numbers[1::2], 400]
        orders = sorted(range(ORDERS), key=self.remoteness)
        self.stops = [OFFICE, *(2 * order + end for end in (0, 1) for order in orders[:CHOSEN]), OFFICE]
        self.unused = orders[CHOSEN:]
        self.legs = self.measure()
        self.length = self.best_length = sum(self.legs)
        self.best = self.stops[:]
        self.reward = 50.0
        self.detours = [0] * ORDERS  # What each order added to the length, or would have, when last tried.

    def apart(self, one: int, other: int) -> int:
        return abs(self.xs[one] - self.xs[other]) + abs(self.ys[one] - self.ys[other])

    def remoteness(self, order: int) -> int:
        return max(self.apart(2 * order, OFFICE), self.apart(2 * order + 1, OFFICE))

    def measure(self) -> list[int]:
        return [self.apart(one, other) for one, other in pairwise(self.stops)]

    def excess(self) -> int:
        return len(self.stops) // 2 - 1 - CHOSEN

    def penalty(self, more: int) -> float:
        """What one order more (1) or less (-1) costs, apart from its detour."""
        return STIFFNESS * (2 * self.excess() * more + 1) - self.reward * more

    def lengthen(self, change: int) -> None:
        self.length += change
        if self.length < self.best_length and self.excess() == 0:
            self.best, self.best_length = self.stops[:], self.length

    def best_insertion(self, order: int) -> tuple[int, int, int]:
        """The least detour, and the legs in which to fetch and to deliver."""
        source, target = 2 * order, 2 * order + 1
        direct = self.apart(source, target)
        best, best_fetch, best_delivery = FAR, 0, 0
        fetching, fetch = FAR, 0  # The cheapest of the legs so far to fetch in.
        to_source, to_target = self.apart(source, OFFICE), self.apart(target, OFFICE)
        xs, ys, stops = self.xs, self.ys, self.stops
        source_x, source_y, target_x, target_y = xs[source], ys[source], xs[target], ys[target]
        legs = self.legs
        for at in range(len(legs)):  # Most of the time goes here, so `apart` is written out.
            leg, end = legs[at], stops[at + 1]
            x, y = xs[end], ys[end]
            from_source, from_target = (
                abs(x - source_x) + abs(y - source_y),
                abs(x - target_x) + abs(y - target_y),
            )
            if (delivering := to_target + from_target - leg) < best:
                if fetching + delivering < best:
                    best, best_fetch, best_delivery = fetching + delivering, fetch, at
                if (detour := to_source + direct + from_target - leg) < best:
                    best, best_fetch, best_delivery = detour, at, at
            if (detour := to_source + from_source - leg) < fetching:
                fetching, fetch = detour, at
            to_source, to_target = from_source, from_target
        return best, best_fetch, best_delivery

    def insert(self, leg: int, stop: int) -> None:
        self.legs[leg] = self.apart(stop, self.stops[leg + 1])
        self.legs.insert(leg, self.apart(stop, self.stops[leg]))
        self.stops.insert(leg + 1, stop)

    def remove(self, at: int) -> None:
        del self.stops[at], self.legs[at]
        self.legs[at - 1] = self.apart(self.stops[at - 1], self.stops[at])

    def saving(self, first: int, last: int) -> int:
        """Of leaving out one stop, or two in a row."""
        way = self.legs[first - 1] + self.legs[last] + (self.legs[first] if first < last else 0)
        return way - self.apart(self.stops[first - 1], self.stops[last + 1])

    def add(self, random: Random, allowance: float) -> float | None:
        penalty = self.penalty(1)
        place = int(random.random() * len(self.unused))
        order = self.unused[place]
        if (self.detours[order] + penalty - allowance) * random.random() > DOUBT:
            return None
        detour, fetch, delivery = self.best_insertion(order)
        self.detours[order] = detour
        if detour + penalty > allowance:
            return None
        self.insert(delivery, 2 * order + 1)
        self.insert(fetch, 2 * order)
        self.unused[place] = self.unused[-1]
        self.unused.pop()
        self.lengthen(detour)
        return detour + penalty

    def drop(self, random: Random, allowance: float) -> float | None:
        self.reward -= FEEDBACK * self.excess()
        order = self.stops[1 + int(random.random() * (len(self.stops) - 2))] // 2
        fetch = self.stops.index(2 * order)
        delivery = self.stops.index(2 * order + 1, fetch)
        if delivery == fetch + 1:
            detour = self.saving(fetch, delivery)
        else:
            detour = self.saving(fetch, fetch) + self.saving(delivery, delivery)
        change = self.penalty(-1) - detour
        if change > allowance or len(self.stops) == 4:
            return None
        self.remove(delivery)
        self.remove(fetch)
        self.unused.append(order)
        self.detours[order] = detour
        self.lengthen(-detour)
        return change

    def shift(self, random: Random, allowance: float) -> float | None:
        """Turns a stretch of the route round, or lets its two parts change places."""
        stops, apart = self.stops, self.apart
        first = 1 + int(random.random() * (len(stops) - 3))
        end = first + 2 + int(random.random() * random.random() * (len(stops) - 2 - first))
        middle = first + int(random.random() * (end - first))
        before, head, tail, after = stops[first - 1], stops[first], stops[end - 1], stops[end]
        change = -apart(before, head) - apart(tail, after)
        if middle == first:
            change += apart(before, tail) + apart(head, after)
        else:
            left, right = stops[middle - 1], stops[middle]
            change += apart(before, right) + apart(tail, head) + apart(left, after) - apart(left, right)
        if change > allowance:
            return None
        stretch = stops[first:end][::-1] if middle == first else stops[middle:end] + stops[first:middle]
        if any(stop % 2 and stop - 1 in stretch[at:] for at, stop in enumerate(stretch)):
            return None  # An order would be delivered before it is fetched.
        stops[first:end] = stretch
        self.legs = self.measure()
        self.lengthen(change)
        return change


def main() -> None:
    route = Route([int(word) for word in sys.stdin.read().split()])
    moves = [(1.0, route.add), (DROP_WEIGHT, route.drop), (SHIFT_WEIGHT, route.shift)]
    # The route keeps its own best, so there is nothing to snapshot.
    found = anneal(0.0, moves, lambda: None, linear(HOT, COLD), seconds=SECONDS)
    print(f"iterations = {found.iterations}", file=sys.stderr)
    print(CHOSEN, *(stop // 2 + 1 for stop in route.best[1:-1] if stop % 2 == 0))
    print(len(route.best), *(f"{route.xs[stop]} {route.ys[stop]}" for stop in route.best))


if __name__ == "__main__":
    main()
