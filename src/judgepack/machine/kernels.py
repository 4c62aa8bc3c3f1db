"""What a file with a `Kernel` says on standard error when it runs as plain Python."""

from __future__ import annotations

import re
import threading

from judgepack.host import console
from judgepack.kernels import FALLBACK

_REPORT = re.compile(rf"^{re.escape(FALLBACK)}(.*)\n?", re.M)


def without_reports(log: str) -> str:
    return _REPORT.sub("", log)


class Fallbacks:
    """Warns of the first reason: any later one follows from it. Safe to use from several threads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.reason = ""

    def note(self, log: str) -> None:
        with self._lock:
            if not self.reason and (found := _REPORT.search(log)):
                self.reason = found[1]
                console.warn(f"the kernel runs as plain Python: {self.reason}")
