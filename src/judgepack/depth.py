"""Room to recurse as deeply as anything that CPython compiles."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TypeVar

from judgepack.errors import Location, Refusal

RECURSION_LIMIT = 40_000
STACK_BYTES = 250 << 20

Result = TypeVar("Result")


def with_enough_stack(work: Callable[[], Result]) -> Result:
    """Runs `work`, and if the usual stack is too short, runs it again on a large one."""
    try:
        return work()
    except RecursionError:
        pass
    try:
        return _on_a_large_stack(work)
    except RecursionError as error:
        where = next((each for each in error.args if isinstance(each, Location)), None)
        cause = "the program's expressions or imports are nested too deeply"
        raise Refusal(cause, "Split the longest expression into several statements.", where) from None


def _on_a_large_stack(work: Callable[[], Result]) -> Result:
    """Only a new thread can be given one."""
    import threading

    outcome: list[Result | BaseException] = []

    def attempt() -> None:
        try:
            outcome.append(work())
        except BaseException as error:
            outcome.append(error)

    limit, stack = sys.getrecursionlimit(), threading.stack_size(STACK_BYTES)
    sys.setrecursionlimit(max(limit, RECURSION_LIMIT))
    try:
        thread = threading.Thread(target=attempt, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(0.1)  # without a timeout, Windows would not deliver Ctrl-C
    except RuntimeError:
        raise MemoryError from None
    finally:
        threading.stack_size(stack)
        sys.setrecursionlimit(limit)
    if isinstance(outcome[0], BaseException):
        raise outcome[0]
    return outcome[0]
