"""Takes the beam from one turn to the next, by copying states or by undoing actions."""

from __future__ import annotations

from math import inf
from typing import Any

from ..clock import elapsed
from .selection import Selection

_STATES_BETWEEN_CLOCKS = 16


class Step:
    """An action, after those of `before`. Steps that lead to no state of the beam are garbage."""

    __slots__ = "action", "before"

    def __init__(self, before: Any, action: Any) -> None:
        self.before = before
        self.action = action


class Turns:
    """The first turn is played at once. `best` is the cheapest candidate of the last turn that had any."""

    def __init__(self, state: Any, width: int) -> None:
        self.selection = Selection(width)
        self.steps: list[Any] = [None]
        self.best: Any = None
        self.cost = inf
        self.is_over = self.has_goal = False
        state.expand(self.selection.offer)
        self._close_turn()

    def play(self, width: int, deadline: float) -> int:
        """Plays a turn, and returns how many states it expanded."""
        selection, parents = self.selection, self.steps
        chosen = selection.take(width)
        self.steps = steps = []
        self._open_turn()
        for place, (_, parent, action) in enumerate(chosen):
            step = Step(parents[parent], action)
            has_sibling = place + 1 < len(chosen) and chosen[place + 1][1] == parent
            selection.parent = place
            self._reach(step, parent, has_sibling).expand(selection.offer)
            steps.append(step)
            if place % _STATES_BETWEEN_CLOCKS == 0 and selection.candidates and elapsed() > deadline:
                break
        self._close_turn()
        return len(steps)

    def _close_turn(self) -> None:
        candidates = self.selection.candidates
        if candidates:
            self.cost, parent, action = min(candidates.values(), key=lambda candidate: candidate[0])
            self.best = Step(self.steps[parent], action)
        self.has_goal = self.selection.has_goal
        self.is_over = self.has_goal or not candidates

    def finish(self) -> list[Any]:
        """The actions that lead to `best`."""
        actions, step = [], self.best
        while step is not None:
            actions.append(step.action)
            step = step.before
        return actions[::-1]

    def _open_turn(self) -> None:
        raise NotImplementedError

    def _reach(self, step: Step, parent: int, has_sibling: bool) -> Any:
        """The state after `step`. `has_sibling` if the next step has the same parent."""
        raise NotImplementedError


class Copying(Turns):
    """Holds the states of two turns. The last child of a state takes it over without a copy."""

    def __init__(self, state: Any, width: int) -> None:
        self._parents: list[Any] = []
        self._states = [state.copy()]
        super().__init__(self._states[0], width)

    def _open_turn(self) -> None:
        self._parents, self._states = self._states, []

    def _reach(self, step: Step, parent: int, has_sibling: bool) -> Any:
        state = self._parents[parent]
        if has_sibling:
            state = state.copy()
        state.apply(step.action)
        self._states.append(state)
        return state


class Undoing(Turns):
    """Walks one state through the tree: up to a common ancestor, and down again."""

    def __init__(self, state: Any, width: int) -> None:
        self._state = state
        self._here: Any = None
        self._is_deeper = False  # Whether `_here` is of this turn, and not of the last.
        self._way_down: list[Any] = []
        super().__init__(state, width)

    def _open_turn(self) -> None:
        self._is_deeper = False

    def _reach(self, step: Step, parent: int, has_sibling: bool) -> Any:
        state, way_down, here, there = self._state, self._way_down, self._here, step.before
        if self._is_deeper:
            state.undo(here.action)
            here = here.before
        while here is not there:
            state.undo(here.action)
            way_down.append(there.action)
            here, there = here.before, there.before
        while way_down:
            state.apply(way_down.pop())
        state.apply(step.action)
        self._here, self._is_deeper = step, True
        return state

    def finish(self) -> list[Any]:
        while self._here is not None:
            self._state.undo(self._here.action)
            self._here = self._here.before
        return super().finish()
