"""Waits for files to be saved. Only a change of content is a save.

Editors save by renaming, so folders are watched. But the files themselves decide: they also show a save that
was made during a build, and one on a mount that sends no events, like WSL's view of a Windows drive.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import threading
import time
from collections.abc import Callable
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

import watchfiles

from judgepack.host import console
from judgepack.host.files import LARGEST_DATA

COARSEST_CLOCK = 3 * 10**9  # nanoseconds; two saves may get the same times if they are closer


class _State(NamedTuple):
    times: tuple[int, ...] = (0,)  # of modification and of change
    digest: bytes | None = None  # None if it is not there


class Saves:
    def __init__(self, watched: Callable[[], set[Path]]) -> None:
        self._watched, self._since = watched, time.time_ns()
        self._known: dict[Path, _State] = {}  # as of the last save that `wait` reported
        self._seen: dict[Path, _State] = {}
        self._known = self._look()

    def wait(self, notice: str, patient: bool) -> list[Path]:
        """The files that were saved since the last call, the latest last.

        If there are none and it is `patient`, it says `notice`, and waits for some.
        """
        if not (saved := self._saved(is_idle=False)) and patient:
            if notice:
                console.say(notice, "dim")
            saved = self.peek()
        old = {state.digest for state in self._known.values()}
        new = (file for file in saved if self._known[file].digest is None)
        self.copies = {file for file in new if self._seen[file].digest in old}  # or renamed
        self._known, self._since = dict(self._seen), time.time_ns()
        return sorted(saved, key=lambda file: max(self._seen[file].times))

    def peek(self, stop: threading.Event | None = None) -> list[Path]:
        """Waits for a save, and leaves it for `wait` to report. During a build, `stop` is that one's end."""
        places = (os.path.dirname(os.path.realpath(file)) for file in self._known)
        events = watchfiles.watch(
            *set(filter(os.path.isdir, places)) or ".",
            watch_filter=None,
            recursive=False,
            step=30,
            stop_event=stop,
            rust_timeout=500,
            yield_on_timeout=True,
        )
        with contextlib.closing(events):
            return next(filter(None, (self._saved(is_idle=stop is None) for _ in events)), [])

    def _saved(self, is_idle: bool) -> list[Path]:
        """A build brings files to light. Those count if they are newer than it, and not from the future."""
        began, saved = time.time_ns(), []
        for file, state in self._look().items():
            is_recent = is_idle or any(self._since < each <= began + COARSEST_CLOCK for each in state.times)
            if self._known.setdefault(file, _State() if is_recent else state).digest != state.digest:
                saved.append(file)
        return saved

    def _look(self) -> dict[Path, _State]:
        """The watched files, and those that have been deleted."""
        before, watched = self._seen, self._watched()
        self._seen = {file: _State() for file in {*watched, *filterfalse(os.path.exists, self._known)}}
        for file in watched:
            with contextlib.suppress(OSError):
                status = file.stat()
                times, old = (status.st_mtime_ns, status.st_ctime_ns), before.get(file, _State())
                if times == old.times and time.time_ns() - max(times) > COARSEST_CLOCK:
                    self._seen[file] = old
                elif os.path.isfile(file):
                    with file.open("rb") as stream:
                        self._seen[file] = _State(times, hashlib.sha256(stream.read(LARGEST_DATA)).digest())
        return self._seen
