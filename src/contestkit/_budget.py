"""When a search has to end."""

from __future__ import annotations

import sys

from .clock import elapsed

_told: list[str] = []


def deadline(search: str, seconds: float | None, duration: float | None) -> float | None:
    """By the clock of `elapsed`: the earlier of `seconds`, and `duration` from now. None without either."""
    if not ((seconds or 0) >= 0 and (duration or 0) >= 0):
        raise ValueError("a budget cannot be negative")
    if seconds is None and duration is None:
        return None
    now = elapsed()
    if seconds and seconds <= now and search not in _told:  # An exception would cost the answer.
        _told.append(search)
        print(
            f"warning: {search} has no time: seconds={seconds} counts from the start of the process, "
            "and has passed. duration= counts from the call.",
            file=sys.stderr,
        )
    if duration is None or (seconds is not None and seconds < now + duration):
        return seconds
    return now + duration
