"""Waits for files to be saved.

Editors save by renaming, so folders are watched. But the files' stamps decide: they also show a save that was
made during a build, and one on a mount that sends no events, like WSL's view of a Windows drive.
"""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path

import watchfiles

from judgepack.host import console

Stamps = dict[Path, tuple[int, int, int] | None]  # the times of change and of modification, and the size


class Saves:
    def __init__(self) -> None:
        self._known: Stamps = {}
        self._since = time.time_ns()

    def wait(self, watched: Callable[[], set[Path]], notice: str) -> list[Path]:
        """The files that have changed since the last call, the latest last. Says `notice` if it waits."""
        after = before = _stamps(watched())
        saved = [file for file in before if self._has_changed(file, before)]
        if not saved:
            if notice:
                console.say(notice, "dim")
            folders = set(filter(os.path.isdir, (os.path.dirname(os.path.realpath(file)) for file in before)))
            events = watchfiles.watch(
                *folders or ".",
                watch_filter=None,
                recursive=False,
                step=30,
                rust_timeout=500,
                yield_on_timeout=True,
            )
            for _ in events:
                after = _stamps(watched())
                if saved := [file for file in {*before, *after} if before.get(file) != after.get(file)]:
                    break
        self._known, self._since = after, time.time_ns()
        return sorted(saved, key=lambda file: max((after.get(file) or (0, 0))[:2]))

    def _has_changed(self, file: Path, stamps: Stamps) -> bool:
        """A file that was not watched before goes by its times. One in the future is another clock's."""
        if file in self._known:
            return self._known[file] != stamps[file]
        return any(self._since < moment <= time.time_ns() for moment in (stamps[file] or ())[:2])


def _stamps(paths: set[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(paths)
    for path in paths:
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_ctime_ns, status.st_mtime_ns, status.st_size)
    return stamps
