"""Simulated annealing for any problem, with the acceptance threshold drawn before the move."""

from __future__ import annotations

from bisect import bisect
from itertools import accumulate
from math import log
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ._budget import deadline
from ._progress import report
from .clock import elapsed

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .kernel import Kernel

    Move = Callable[[Random, float], "float | None"]
    Schedule = Callable[[float], float]

Snapshot = TypeVar("Snapshot")

# Clock and temperature are read once a batch. Batches are sized to last about this long.
_BATCH_SECONDS = 0.0005
_LARGEST_BATCH = 4096
_UNTIMED_BATCH = 256
_HISTORY_POINTS = 50


class Annealed(Generic[Snapshot]):
    """What `anneal` found. `tried` and `accepted` have a count for each move, in the order given."""

    def __init__(
        self,
        best: Snapshot,
        cost: float,
        tried: list[int],
        accepted: list[int],
        history: list[tuple[int, float, float]],
    ) -> None:
        self.best = best
        self.cost = cost
        self.iterations = sum(tried)
        self.tried = tried
        self.accepted = accepted
        self.history = history  # (iterations, cost, best cost), evenly over the budget


def geometric(hot: float, cold: float) -> Schedule:
    """The usual schedule: the temperature goes from `hot` to `cold` by a constant ratio."""
    if not (hot > 0 and cold > 0):
        raise ValueError("a geometric schedule needs temperatures above 0")
    return lambda progress: hot * (cold / hot) ** progress


def linear(hot: float, cold: float) -> Schedule:
    """The temperature goes from `hot` to `cold` in a straight line. `linear(0, 0)` is hill climbing."""
    if not (hot >= 0 and cold >= 0):
        raise ValueError("temperatures cannot be negative")
    return lambda progress: hot + (cold - hot) * progress


def anneal(
    cost: float,
    moves: Sequence[tuple[float, Move]],
    snapshot: Callable[[], Snapshot],
    schedule: Schedule,
    *,
    seconds: float | None = None,
    duration: float | None = None,
    iterations: int | None = None,
    seed: int = 0,
    kernel: Kernel | None = None,
) -> Annealed[Snapshot]:
    """Minimise the cost of a state that the moves change in place. `cost` is its cost now.

    `moves` are (weight, move) pairs. `move(random, allowance)` thinks of a change. If that raises
    the cost by at most `allowance`, it makes the change and returns the difference; otherwise it
    leaves the state alone and returns None. Knowing the allowance, it can give up early.

    `snapshot()` copies the state, at the start and at each new best. `schedule` maps progress, from
    0 to 1, to a temperature. The run ends `seconds` after the process started, `duration` seconds after
    this call, or after `iterations`, whichever comes first; with `iterations` alone it repeats exactly.
    """
    end = deadline("anneal", seconds, duration)
    if end is None and iterations is None:
        raise ValueError("give a budget: seconds=, duration= or iterations=")
    if not (iterations or 0) >= 0:
        raise ValueError("a budget cannot be negative")
    weights = [float(weight) for weight, _ in moves]
    if not (sum(weights) > 0 and min(weights) >= 0):
        raise ValueError("moves need weights of 0 or more, and one above 0")
    chain = _Chain(cost, weights, [move for _, move in moves], snapshot, seed)
    done = 0
    history = [(0, cost, cost)]
    budget = _Budget(end, iterations)
    while budget.next_batch(done):
        if budget.progress * _HISTORY_POINTS >= len(history):
            history.append((done, chain.cost, chain.best_cost))
        chain.run(budget.batch, schedule(budget.progress))
        done += budget.batch
    history.append((done, chain.cost, chain.best_cost))
    names = (getattr(move, "__name__", "") for _, move in moves)
    report("anneal", [[done]], history, zip(chain.tried, chain.accepted, names))
    return Annealed(chain.best, chain.best_cost, chain.tried, chain.accepted, history)


class _Chain:
    """The inner loop."""

    def __init__(
        self, cost: float, weights: list[float], moves: list[Move], snapshot: Callable[[], Any], seed: int
    ) -> None:
        self._bounds = list(accumulate(weights))
        self._moves = moves
        self._snapshot = snapshot
        self._random = Random(seed)
        self.cost = self.best_cost = cost
        self.best = snapshot()
        self.tried = [0] * len(moves)
        self.accepted = [0] * len(moves)

    def run(self, iterations: int, temperature: float) -> None:
        random, bounds = self._random, self._bounds
        total = bounds[-1]
        for _ in range(iterations):
            choice = bisect(bounds, random.random() * total)
            allowance = -temperature * log(1 - random.random())
            change = self._moves[choice](random, allowance)
            self.tried[choice] += 1
            if change is None:
                continue
            if change > allowance:
                raise ValueError(f"move {choice} went above its allowance: return None instead")
            self.accepted[choice] += 1
            self.cost += change
            if self.cost < self.best_cost:
                self.best = self._snapshot()
                self.best_cost = self.cost


class _Budget:
    """Cuts a run into batches, and says how far through it is."""

    def __init__(self, seconds: float | None, iterations: int | None) -> None:
        self._seconds = seconds
        self._iterations = iterations
        self._began = self._checked = elapsed()
        self.batch = 0
        self.progress = 0.0

    def next_batch(self, done: int) -> bool:
        """Set `batch` and `progress` for what follows `done` iterations. False when the budget is spent."""
        self.progress = 0.0
        if self._seconds is None:
            self.batch = _UNTIMED_BATCH
        else:
            now = elapsed()
            if now >= self._seconds:
                return False
            quick = now - self._checked < _BATCH_SECONDS
            self.batch = min(self.batch * 9 // 8 + 1, _LARGEST_BATCH) if quick else self.batch // 2 + 1
            self._checked = now
            self.progress = (now - self._began) / (self._seconds - self._began)
        if self._iterations is not None:
            if done >= self._iterations:
                return False
            # A short run still cools in a hundred steps.
            self.batch = min(self.batch, self._iterations - done, self._iterations // 100 + 1)
            self.progress = max(self.progress, done / self._iterations)
        return True
