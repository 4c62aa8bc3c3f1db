"""Beam search for any problem: each turn keeps the cheapest states, and only those are built."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ._beam.pacing import Pace
from ._beam.turns import Copying, Turns, Undoing
from ._budget import deadline
from ._progress import report

Action = TypeVar("Action")

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from .kernel import Kernel

    Taken = TypeVar("Taken", contravariant=True)

    class Copyable(Protocol[Taken]):
        def expand(self, offer: Callable[..., None], /) -> None: ...
        def apply(self, action: Taken, /) -> None: ...
        def copy(self) -> Copyable[Taken]: ...

    class Undoable(Protocol[Taken]):
        def expand(self, offer: Callable[..., None], /) -> None: ...
        def apply(self, action: Taken, /) -> None: ...
        def undo(self, action: Taken, /) -> None: ...


_WIDEST = 100_000  # Without `width`, this bounds the memory.
_CHART_POINTS = 150


class Searched(Generic[Action]):
    """What a beam search found. `goal` says whether the last of the `actions` was offered as a goal."""

    def __init__(
        self, actions: list[Action], cost: float, goal: bool, history: list[tuple[int, float]]
    ) -> None:
        self.actions = actions
        self.cost = cost
        self.goal = goal
        self.states = sum(states for states, _ in history)
        self.history = history  # (states expanded, lowest cost), for each turn


def beam_search(
    state: Copyable[Action],
    turns: int,
    *,
    width: int | None = None,
    seconds: float | None = None,
    duration: float | None = None,
    expected_turns: int | None = None,
    kernel: Kernel | None = None,
) -> Searched[Action]:
    """The cheapest `turns` actions that the beam finds from `state`, or fewer that end in a goal.

    `state.expand(offer)` calls `offer(action, cost, key, goal=False)` for each action that it allows.
    `cost` and `key` are those of the state after it; of equal keys in a turn, the cheapest is kept.
    `state.apply(action)` takes an action, and `state.copy()` returns an independent state.

    Each turn keeps at most `width` states, or as many as let the search end `seconds` after the process
    started, or `duration` seconds after this call. With `width` alone it repeats exactly. If a goal is
    likely well before `turns`, the time is spread over `expected_turns`.
    """
    return _search(Copying, state, turns, width, deadline("beam_search", seconds, duration), expected_turns)


def tree_beam_search(
    state: Undoable[Action],
    turns: int,
    *,
    width: int | None = None,
    seconds: float | None = None,
    duration: float | None = None,
    expected_turns: int | None = None,
    kernel: Kernel | None = None,
) -> Searched[Action]:
    """`beam_search` for a state that is dear to copy. `state.undo(action)` takes back the last action.

    For a fixed width, both give the same answer. The state ends as it began.
    """
    return _search(
        Undoing, state, turns, width, deadline("tree_beam_search", seconds, duration), expected_turns
    )


def _search(
    kind: Callable[[Any, int], Turns],
    state: Any,
    turns: int,
    width: int | None,
    end: float | None,
    expected_turns: int | None,
) -> Searched[Any]:
    if width is None and end is None:
        raise ValueError("give a budget: width=, seconds= or duration=")
    for name, count, least in ("turns", turns, 0), ("width", width, 1), ("expected_turns", expected_turns, 0):
        if count is not None and not (count >= least and count % 1 == 0):
            raise ValueError(f"{name} must be a whole number of at least {least}, not {count!r}")
    if not turns:
        return Searched([], inf, False, [])
    widest = int(width or _WIDEST)
    beam = kind(state, widest)
    pace = None if end is None else Pace(end, turns, expected_turns or turns)
    history = [(1, beam.cost)]
    while len(history) < turns and not beam.is_over:
        fitting = pace.width(len(history), history[-1][0]) if pace else widest
        states = beam.play(min(fitting, widest), inf if end is None else end)
        history.append((states, beam.cost))
    found = Searched(beam.finish(), beam.cost, beam.has_goal, history)
    shown = range(len(history) - 1, -1, -(len(history) // _CHART_POINTS + 1))[::-1]
    report("beam", [[found.states]], ((turn + 1, *history[turn][::-1]) for turn in shown))
    return found
