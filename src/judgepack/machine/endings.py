"""What the way in which a process ended says of it."""

from __future__ import annotations

import contextlib
import itertools
import re
import signal

from judgepack.host.files import LARGEST_DATA, MIB
from judgepack.machine import process
from judgepack.program import Limits

OVERFLOW = "stack overflow"
_MOST_FRAMES = 100
_WINDOWS_OVERFLOW = 0xC00000FD
# What faulthandler prints of the thread that crashed: up to _MOST_FRAMES, innermost first.
_DUMP = re.compile(
    r"^(?:Fatal Python error|Windows fatal exception): .*\n(?:.*\n){0,999}?"
    r"(?:Current thread|Stack).*most recent call first.*\n"
    r"(?P<frames>(?:  File .*\n)*)",
    re.M,
)


def ending(status: int) -> str:
    with contextlib.suppress(ValueError):
        return f"killed by {signal.Signals(-status).name}"
    return f"exit status {status}"


def verdict(outcome: process.Outcome, limits: Limits, log: str) -> tuple[str, str]:
    """AC unless it broke a limit or crashed, and a few words on that."""
    if outcome.stopped_for == "output":
        return "OLE", f"stopped after printing {LARGEST_DATA // MIB} MiB"
    if outcome.stopped_for == "processes":
        return "RE", f"stopped after starting more than {process.MOST_PROCESSES} processes"
    if outcome.status and not outcome.stopped_for and _overflowed(outcome.status, log):
        return "RE", OVERFLOW
    if outcome.mebibytes > limits.mebibytes:
        return "MLE", f"over the limit of {limits.mebibytes:g} MiB"
    if outcome.stopped_for == "time":
        return "TLE", f"stopped; the limit is {limits.seconds:g} s"
    if outcome.status:
        return "RE", ending(outcome.status)
    if outcome.seconds > limits.seconds:
        return "TLE", f"over the limit of {limits.seconds:g} s"
    return "AC", ""


def last_words(log: str) -> str:
    return log.rstrip().rpartition("\n")[2]


def last_error(log: str) -> str:
    """The last exception's line. No exit status tells of a crash in a thread, or under a tester."""
    found = re.findall(r"^(?:[\w.]*Error|StopIteration)\b.*", log[-20_000:], re.M)
    return found[-1] if found else ""


def with_traceback(log: str) -> str:
    """The log, with faulthandler's dump in the form of a usual traceback."""
    dump = _DUMP.search(log)
    if dump is None:
        return log
    frames = re.sub(r", line (\d+) in ", r", line \1, in ", dump["frames"]).splitlines()[::-1]
    lines = ["Traceback (most recent call last):"]
    if len(frames) >= _MOST_FRAMES:
        lines.append("  ...")
    for frame, alike in itertools.groupby(frames):
        lines.append(frame)
        if repeats := len(list(alike)) - 1:
            lines.append(f"  [Previous line repeated {repeats} more times]")
    return log[: dump.start()] + "\n".join([*lines, dump[0].partition("\n")[0]]) + "\n"


def _overflowed(status: int, log: str) -> bool:
    """A segmentation fault 100 calls deep is taken for one, and so is one without a dump: a thread has no
    spare stack to write it on. CPython 3.14 and Windows notice by themselves."""
    dump = _DUMP.search(log)
    is_deep = status == -signal.SIGSEGV and (dump is None or dump["frames"].count("\n") >= _MOST_FRAMES)
    is_named = last_words(log).startswith("RecursionError: Stack overflow")
    return is_deep or is_named or status == _WINDOWS_OVERFLOW
