"""Runs one process within limits, and leaves none of its children behind."""

from __future__ import annotations

import contextlib
import math
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from judgepack.errors import Refusal
from judgepack.host import signals
from judgepack.host.files import LARGEST_DATA, MIB

MOST_PROCESSES = 64
LONGEST_NAP = 0.02  # seconds between looks at the process
CENSUS_EVERY = 0.1  # seconds between searches for its children, which read the whole process table

# Set to make every run, in whichever thread, stop its process and raise KeyboardInterrupt.
interrupt = threading.Event()
_starting = threading.Lock()


class Streams(NamedTuple):
    stdin: IO[bytes] | int
    stdout: IO[bytes] | int
    stderr: IO[bytes]


class Outcome(NamedTuple):
    status: int
    seconds: float
    mebibytes: float  # at the peak, children included
    stopped_for: str  # "time", "memory", "output", "processes", or "" if it ended by itself


def run(
    command: Sequence[str],
    folder: Path,
    environment: Mapping[str, str],
    streams: Streams,
    seconds: float,
    mebibytes: float = math.inf,
    stack: float = 0,
) -> Outcome:
    """`stack` is in MiB, as far as `largest_stack` allows; 0 is the shell's."""
    with signals.held():
        try:
            with stack_for_children(stack):
                started = time.perf_counter()
                child = subprocess.Popen(
                    command,
                    cwd=folder,
                    env=environment,
                    stdin=streams.stdin,
                    stdout=streams.stdout,
                    stderr=streams.stderr,
                    # Ctrl-C is for us, and must not look like a crash.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
        except OSError as error:
            raise Refusal(f"cannot run `{command[0]}`: {error.strerror}") from None
        return _supervise(child, started, streams, seconds, mebibytes)


def largest_stack() -> float:
    """The MiB that a child can be given. Only on Linux is that not fixed when a program is built."""
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        return math.inf if hard == resource.RLIM_INFINITY else hard / MIB
    return 0


@contextlib.contextmanager
def stack_for_children(mebibytes: float) -> Iterator[None]:
    """The kernel lays out a program's memory as it starts, so the limit must be inherited from us."""
    mebibytes = min(mebibytes, largest_stack())
    with _starting, contextlib.ExitStack() as restore:
        if mebibytes and sys.platform == "linux":
            import resource

            ours = resource.getrlimit(resource.RLIMIT_STACK)
            wanted = resource.RLIM_INFINITY if mebibytes == math.inf else int(mebibytes * MIB)
            resource.setrlimit(resource.RLIMIT_STACK, (wanted, ours[1]))
            restore.callback(resource.setrlimit, resource.RLIMIT_STACK, ours)
        yield


def _supervise(
    child: subprocess.Popen[bytes], started: float, streams: Streams, seconds: float, mebibytes: float
) -> Outcome:
    family = _Family(child)
    stopped_for, nap = "", 0.004
    try:
        _limit_orphan(child.pid, seconds)
        while not stopped_for and not family.ended.wait(nap):
            check_interrupt()
            nap = min(1.5 * nap, LONGEST_NAP)
            family.look()
            breaches = {
                "time": time.perf_counter() - started > seconds,
                "memory": family.peak > mebibytes * MIB,
                "output": _flooded(streams),
                "processes": len(family.members) > MOST_PROCESSES,
            }
            stopped_for = next((reason for reason, breached in breaches.items() if breached), "")
    finally:
        family.kill()
    stopped_for = stopped_for or "output" * _flooded(streams)
    return Outcome(child.returncode, family.ended_at - started, family.peak / MIB, stopped_for)


def check_interrupt() -> None:
    signals.check()
    if interrupt.is_set():
        raise KeyboardInterrupt


@contextlib.contextmanager
def threads(count: int) -> Iterator[ThreadPoolExecutor]:
    """Threads that run processes. If the block fails or is interrupted, their processes are stopped."""
    pool = ThreadPoolExecutor(count)
    try:
        yield pool
    except BaseException:
        interrupt.set()
        raise
    finally:
        with signals.held():
            pool.shutdown()
            interrupt.clear()


@contextlib.contextmanager
def stopped_after(wait: Callable[[threading.Event], object]) -> Iterator[None]:
    """Ends the block, and the processes that it runs, when `wait` returns. It gets the block's end."""
    is_over = threading.Event()

    def ring() -> None:
        wait(is_over)
        while not is_over.wait(0.001):  # again and again, as each pool that ends clears it
            interrupt.set()

    (alarm := threading.Thread(target=ring, daemon=True)).start()
    try:
        yield
    except KeyboardInterrupt:
        signals.check()
    finally:
        is_over.set()
        alarm.join()
        interrupt.clear()


def kill_strays(since: float, is_ours: Callable[[psutil.Process], bool]) -> None:
    """Ends what has left its family, as by daemonizing."""
    with signals.held():
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                if process.create_time() > since - 2 and is_ours(process):
                    process.kill()


class _Family:
    """A process and its descendants. A thread waits for it, so that its end is timed exactly."""

    def __init__(self, child: subprocess.Popen[bytes]) -> None:
        self.child = child
        self.members: set[psutil.Process] = set()
        with contextlib.suppress(psutil.Error):  # it may have ended already
            self.members.add(psutil.Process(child.pid))
        self.peak = 0
        self.ended = threading.Event()
        self.ended_at = self.counted_at = time.perf_counter()
        threading.Thread(target=self._wait, daemon=True).start()

    def _wait(self) -> None:
        if sys.platform == "win32":
            self.child.wait()
            self.ended_at = time.perf_counter()
        else:
            import resource

            _, status, usage = os.wait4(self.child.pid, 0)
            self.ended_at = time.perf_counter()
            self.child.returncode = os.waitstatus_to_exitcode(status)
            # A child inherits its parent's peak, so the kernel's figure is the child's only above ours.
            if usage.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss:
                self.peak = max(self.peak, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
        self.ended.set()

    def look(self) -> None:
        if time.perf_counter() - self.counted_at > CENSUS_EVERY:
            self._count()
        total = 0
        for process in self.members:
            with contextlib.suppress(psutil.Error):
                memory = process.memory_info()
                total += getattr(memory, "peak_wset", memory.rss)
        self.peak = max(self.peak, total)

    def _count(self) -> None:
        self.members = {member for member in self.members if member.is_running()}
        for head in [member for member in self.members if member.pid == self.child.pid]:
            with contextlib.suppress(psutil.Error):
                self.members.update(head.children(recursive=True))
        self.counted_at = time.perf_counter()

    def kill(self) -> None:
        if not self.ended.is_set():
            self._count()
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.killpg(self.child.pid, signal.SIGKILL)
        for process in self.members:
            with contextlib.suppress(psutil.Error):
                process.kill()
        self.ended.wait()


def _limit_orphan(pid: int, seconds: float) -> None:
    """Should the tool itself be killed, the kernel still ends a loop or a flood."""
    if sys.platform == "linux":
        import resource

        cpu_seconds = math.ceil(seconds * (os.cpu_count() or 1)) + 1
        for kind, limit in ((resource.RLIMIT_CPU, cpu_seconds), (resource.RLIMIT_FSIZE, 16 * LARGEST_DATA)):
            with contextlib.suppress(OSError, ValueError):
                resource.prlimit(pid, kind, (limit, limit))


def _flooded(streams: Streams) -> bool:
    written = (stream for stream in (streams.stdout, streams.stderr) if not isinstance(stream, int))
    return any(os.fstat(stream.fileno()).st_size > LARGEST_DATA for stream in written)
