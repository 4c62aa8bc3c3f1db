"""What contestkit's `Kernel` says of itself on standard error, when a variable asks it to."""

from __future__ import annotations

import re
import threading

from judgepack.errors import Message
from judgepack.host import console
from judgepack.source_map import SourceMap

VARIABLE = "CONTESTKIT_KERNEL"
FELL_BACK, DIFFERS, AGREES = "runs as plain Python: ", "differs from Python ", "agrees with Python "
_LINE = re.compile(r"\[kernel\] (.*)\n?")
_START = re.compile(f"^(?={FELL_BACK}|{DIFFERS}|{AGREES})", re.M)


def reports(log: str) -> list[str]:
    return [each.strip() for each in _START.split("\n".join(_LINE.findall(log)))[1:]]


def without_reports(log: str) -> str:
    return _LINE.sub("", log)


class Fallbacks:
    """Warns once of each reason for which a kernel did not run. Safe to use from several threads."""

    def __init__(self, source_map: SourceMap) -> None:
        self._source_map, self._lock = source_map, threading.Lock()
        self.reasons: set[str] = set()

    def note(self, log: str) -> None:
        for reason in (each.removeprefix(FELL_BACK) for each in reports(log) if each.startswith(FELL_BACK)):
            with self._lock:
                if reason not in self.reasons:
                    self.reasons.add(reason)
                    console.tell(self._warning(reason), "warning")

    def _warning(self, reason: str) -> Message:
        first, _, rest = self._source_map.translate(reason).partition("\n")
        if re.match(r"\d+ obstacle", first):
            first = re.split("[,:]", first)[0]
        return Message(f"the kernel runs as plain Python: {first}", rest)
