"""Anneals a plan."""

from __future__ import annotations

from contestkit import Annealed, anneal, geometric
from problems.ahc046.case import Case
from problems.ahc046.moves import Moves
from problems.ahc046.plan import Plan
from problems.ahc046.rink import Rink
from problems.ahc046.route import ACTIONS

HOT = 0.5
COLD = 0.23
ADD = 30
DELETE = 12
SHIFT = 20
RETIME = 15
REROUTE = 1.5


def solve(
    case: Case,
    rink: Rink,
    seconds: float | None = None,
    iterations: int | None = None,
    temperatures: tuple[float, float] = (HOT, COLD),
) -> Annealed[list[int]]:
    """The best actions found within the budget."""
    plan = Plan(rink, [rink.grid.index(*stop) for stop in case.stops])
    return improve(plan, seconds, iterations, temperatures)


def improve(
    plan: Plan,
    seconds: float | None = None,
    iterations: int | None = None,
    temperatures: tuple[float, float] = (HOT, COLD),
) -> Annealed[list[int]]:
    """Anneal `plan`."""
    moves = Moves(plan)
    return anneal(
        plan.cost(),
        [
            (ADD, moves.add),
            (DELETE, moves.delete),
            (SHIFT, moves.shift),
            (RETIME, moves.retime),
            (REROUTE, moves.reroute),
        ],
        plan.snapshot,
        geometric(*temperatures),
        seconds=seconds,
        iterations=iterations,
    )


def answer(found: Annealed[list[int]]) -> str:
    """The text to print."""
    return "\n".join(ACTIONS[action] for action in found.best[: int(found.cost)])
