"""Notes where a program is, 100 times a second, in the format of `faulthandler`.

This file is not imported by the tool. The guard imports a copy, so it must suit any Python 3.

A thread sees a program only where the interpreter lets go of its lock: after a call, or at the end of a
loop. So where there is one, a timer of processor time has `faulthandler` note the very line, and the thread
accounts only for the time spent waiting. PyPy's `faulthandler` knows functions, but not lines.
"""

from __future__ import annotations

import _thread
import faulthandler
import os
import signal
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

TICK = 0.01  # seconds
DEEPEST = 100


def start(path: str) -> None:
    notes = os.open(path, os.O_WRONLY | os.O_APPEND)
    has_timer = False
    if sys.platform != "win32" and sys.implementation.name == "cpython":
        faulthandler.register(signal.SIGPROF, notes, all_threads=False)
        signal.setitimer(signal.ITIMER_PROF, TICK, TICK)
        has_timer = True
    sys.setswitchinterval(TICK / 10)
    _thread.start_new_thread(watch, (notes, _thread.get_ident(), has_timer))


def watch(notes: int, main: int, has_timer: bool) -> None:
    def clock() -> float:
        return time.perf_counter() - has_timer * time.process_time()

    noted = clock()
    while True:
        time.sleep(TICK)
        frames = sys._current_frames()
        del frames[_thread.get_ident()]
        ticks = int((clock() - noted) / TICK)
        if ticks > 0 and frames:
            noted += ticks * TICK
            # A program that starts a thread for its stack only waits in the main one.
            os.write(notes, ticks * stack(frames[min(frames, key=lambda thread: thread == main)]))


def stack(frame: FrameType | None) -> bytes:
    lines = ["Sample\n"]
    while frame and len(lines) <= DEEPEST:
        lines.append(f'  File "{frame.f_code.co_filename}", line {frame.f_lineno}\n')
        frame = frame.f_back
    return "".join(lines).encode(errors="replace")
