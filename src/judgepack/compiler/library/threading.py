"""What the idiom for deep recursion needs. lower/threads.py says which threads are allowed."""

import sys
from typing import Any

_stack_size = [0]


def stack_size(size: int = 0, /) -> int:
    if size and size < 32768:
        raise ValueError("size not valid")
    old, _stack_size[0] = _stack_size[0], size
    return old


class _LoneThread:
    """It runs to its end when it is started."""

    _lacks = "daemon getName ident isDaemon name native_id setDaemon setName"

    def __init__(self, target: Any = None, args: Any = (), kwargs: Any = None) -> None:
        self._target, self._args, self._kwargs = target, args, kwargs or {}
        self._is_started = self._is_running = False

    def run(self) -> None:
        if self._target is not None:
            self._target(*self._args, **self._kwargs)

    def start(self) -> None:
        if self._is_started:
            raise RuntimeError("threads can only be started once")
        self._is_started = self._is_running = True
        try:
            self.run()
        except SystemExit:
            pass
        except BaseException as error:
            print(f"Exception in thread: {error!r}", file=sys.stderr)
        self._is_running = False

    def join(self, timeout: Any = None) -> None:
        if not self._is_started or self._is_running:
            raise RuntimeError("cannot join this thread")

    def is_alive(self) -> bool:
        return self._is_running
