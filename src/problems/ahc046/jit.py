"""Hints that shorten the warm-up of PyPy's JIT, which is paid for out of the two seconds."""

from __future__ import annotations

import gc
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Function = TypeVar("Function", bound=Callable[..., object])

try:
    import pypyjit  # type: ignore[import-not-found]
except ImportError:
    pypyjit = None


def compiled_apart(function: Function) -> Function:
    """Have a function with many branches compiled once, instead of again in each path that calls it."""
    if pypyjit is not None:
        # PyPy does not promise to keep this hook, and the search is right without it.
        with suppress(AttributeError, TypeError):
            pypyjit.dont_trace_here(0, False, function.__code__)
    return function


def compile_nothing() -> None:
    """For setting up, which is over before compiled code would pay. `compile_sooner` must follow."""
    if pypyjit is not None:
        pypyjit.set_param("off")


def compile_sooner() -> None:
    """Make the JIT hastier. Call it after setting up, or code that runs once gets compiled too."""
    if pypyjit is not None:
        pypyjit.set_param("default")
        gc.disable()  # On PyPy this stops only major collections, and the search keeps next to nothing.
        with suppress(Exception):  # Another release may not take these.
            pypyjit.set_param(threshold=300, function_threshold=300, trace_eagerness=80)
            # All but "unroll", which compiles each loop twice. These loops are too short to repay it.
            pypyjit.set_param("enable_opts=intbounds:rewrite:virtualize:string:pure:earlyforce:heap")
            # A step of BFS nearly fills the usual limit, and a trace that outgrows it is thrown away.
            # PyPy 7.3.11 refuses a limit this high, and writes a traceback to standard error.
            if sys.implementation.version >= (7, 3, 19):
                pypyjit.set_param(trace_limit=30_000)
