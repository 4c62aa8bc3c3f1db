"""Time as a judge counts it: from the start of the process, interpreter start-up included."""

from __future__ import annotations

import time

# Seconds that a process may have waited before this import. A start longer ago is a sandbox's offset clock.
_LONGEST_WAIT = 1
_TICKS = 100  # In a second. Linux fixes this for what it tells programs.

_imported = time.perf_counter()
_started: list[float] = []  # By the same clock, once it is known.


def elapsed() -> float:
    """Seconds since this process started."""
    if not _started:
        _started.append(time.perf_counter() - _age())
    return time.perf_counter() - _started[0]


def _age() -> float:
    """The age that Linux recorded, if it can be right; else the CPU time, which misses only waiting."""
    busy, running = time.process_time(), time.perf_counter() - _imported
    try:
        least = max(time.thread_time(), running)  # Several threads together may be busy for longer.
        with open("/proc/self/stat", "rb") as stat:
            # Field 22 is the start in ticks since boot. Field 2, the name, may hold spaces.
            ticks = int(stat.read().rpartition(b")")[2].split()[19])
        age = time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / _TICKS
        if least <= age <= running + busy + _LONGEST_WAIT:
            return age
    except (OSError, ValueError, IndexError, AttributeError):
        pass
    return max(busy, running)
