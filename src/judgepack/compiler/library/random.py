"""The module `random`, which draws the same numbers as CPython's. What loops call most is in random.h."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
from math import ceil, cos, exp, floor, isfinite, log, sin, sqrt, tau
from typing import TYPE_CHECKING, Any

import _runtime

if TYPE_CHECKING:
    Twister = Any
else:
    from _random import Random as Twister

# Asking `collections.abc.Sequence` would link all the abstract classes.
_SEQUENCES = " list tuple str bytes bytearray range deque array "


class Random(Twister):  # type: ignore[misc]
    gauss_next: float | None = None

    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        """`version` matters only to a str or bytes, which is not supported."""
        super().seed(a)
        self.gauss_next = None

    def getstate(self) -> tuple[Any, ...]:
        return 3, super().getstate(), self.gauss_next

    def setstate(self, state: Any) -> None:
        if state[0] not in (2, 3):
            raise ValueError("the state is of an unknown version")
        _, words, self.gauss_next = state
        super().setstate(words)

    def __deepcopy__(self, memo: Any = None) -> Random:
        twin = type(self)()
        twin.setstate(self.getstate())
        return twin

    def __copy__(self) -> Random:
        return self.__deepcopy__()

    def randint(self, a: Any, b: Any) -> Any:
        return self.randrange(a, b + 1)

    def randbytes(self, n: int) -> Any:
        return self.getrandbits(8 * n).to_bytes(n, "little")

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> Any:
        size = len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            cum_weights = list(accumulate(weights))
        if cum_weights is None:
            return [population[floor(self.random() * size)] for _ in range(k)]
        if len(cum_weights) != size:
            raise ValueError("The number of weights does not match the population")
        total = cum_weights[-1] + 0.0
        if total <= 0 or not isfinite(total):
            raise ValueError("Total of weights must be finite and greater than zero")
        return [population[bisect(cum_weights, self.random() * total, 0, size - 1)] for _ in range(k)]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        """A large share is taken out of a copy. For a small one, a place that comes twice is drawn again."""
        kind = type(population)
        if not _runtime.is_one_of(kind, _SEQUENCES) and not hasattr(kind, "_is_sequence"):
            raise TypeError("Population must be a sequence")
        size = len(population)
        if counts is not None:
            ends = list(accumulate(counts))
            if len(ends) != size or ends[-1] <= 0:
                raise ValueError("The counts do not match the population")
            return [population[bisect(ends, at, 0, size - 1)] for at in self.sample(range(ends[-1]), k)]
        if not 0 <= k <= size:
            raise ValueError("Sample larger than population or is negative")
        taken = [None] * k
        if size <= 21 + (k > 5 and 1 << 2 * ceil(log(3 * k, 4))):
            left = list(population)
            for count in range(k):
                at = self._randbelow(size - count)
                taken[count], left[at] = left[at], left[size - count - 1]
            return taken
        seen: dict[int, None] = {}
        while len(seen) < k:
            if (at := self._randbelow(size)) not in seen:
                taken[len(seen)], seen[at] = population[at], None
        return taken

    def uniform(self, a: Any, b: Any) -> Any:
        return a + (b - a) * self.random()

    def triangular(self, low: Any = 0.0, high: Any = 1.0, mode: Any = None) -> Any:
        share = self.random()
        if mode is not None and low == high:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if share > peak:
            return high + (low - high) * sqrt((1 - share) * (1 - peak))
        return low + (high - low) * sqrt(share * peak)

    def gauss(self, mu: Any = 0.0, sigma: Any = 1.0) -> Any:
        """Box and Muller's transform, which gives two numbers a turn."""
        deviation, self.gauss_next = self.gauss_next, None
        if deviation is None:
            angle = self.random() * tau
            radius = sqrt(-2 * log(1 - self.random()))
            deviation, self.gauss_next = cos(angle) * radius, sin(angle) * radius
        return mu + deviation * sigma

    def normalvariate(self, mu: Any = 0.0, sigma: Any = 1.0) -> Any:
        """Kinderman and Monahan's ratio of two uniform numbers."""
        while True:
            top, bottom = self.random(), 1 - self.random()
            ratio = 1.7155277699214135 * (top - 0.5) / bottom
            if ratio * ratio / 4 <= -log(bottom):
                return mu + ratio * sigma

    def lognormvariate(self, mu: Any, sigma: Any) -> float:
        return exp(self.normalvariate(mu, sigma))

    def expovariate(self, lambd: Any = 1.0) -> Any:
        return -log(1 - self.random()) / lambd

    def paretovariate(self, alpha: Any) -> Any:
        return (1 - self.random()) ** (-1.0 / alpha)

    def weibullvariate(self, alpha: Any, beta: Any) -> Any:
        return alpha * (-log(1 - self.random())) ** (1.0 / beta)


_shared = _runtime.module_random(Random)
seed = _shared.seed
getstate = _shared.getstate
setstate = _shared.setstate
randbytes = _shared.randbytes
choices = _shared.choices
sample = _shared.sample
triangular = _shared.triangular
gauss = _shared.gauss
normalvariate = _shared.normalvariate
lognormvariate = _shared.lognormvariate
expovariate = _shared.expovariate
paretovariate = _shared.paretovariate
weibullvariate = _shared.weibullvariate
