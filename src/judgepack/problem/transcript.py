"""What a solution and its interactor say to each other."""

from __future__ import annotations

import contextlib
import itertools
import os
import threading
from collections import deque

SOLUTION, INTERACTOR = ">", "<"
_KEPT_MESSAGES = 400


class Transcript:
    """Stands in the middle of each pipe, which delays every message a little."""

    def __init__(self) -> None:
        self.messages = 0
        self._kept: deque[tuple[str, bytes]] = deque(maxlen=_KEPT_MESSAGES)
        self._relays: list[threading.Thread] = []

    def pipe(self, speaker: str) -> tuple[int, int]:
        """As `os.pipe`."""
        (source, writing), (reading, sink) = os.pipe(), os.pipe()
        self._relays.append(threading.Thread(target=self._relay, args=(speaker, source, sink), daemon=True))
        self._relays[-1].start()
        return reading, writing

    def text(self) -> str:
        """Its end, with the speaker before each line. Call it when the pipes are closed."""
        for relay in self._relays:
            relay.join(1)  # a stray child of either side may keep its pipe open
        lines = ["..."] * (self.messages > _KEPT_MESSAGES)
        for speaker, turn in itertools.groupby(list(self._kept), lambda message: message[0]):
            said = b"".join(data for _, data in turn).decode(errors="replace")
            lines += [f"{speaker} {line}" for line in said.splitlines()[-_KEPT_MESSAGES:]]
        return "\n".join(lines)

    def _relay(self, speaker: str, source: int, sink: int) -> None:
        with contextlib.suppress(OSError), open(source, "rb", 0) as heard, open(sink, "wb") as passed:
            while data := heard.read(1 << 16):
                self.messages += 1
                self._kept.append((speaker, data))
                passed.write(data)
                passed.flush()
