"""Queues for one thread: waiting could never end, so it raises."""

from collections import deque
from heapq import heappop, heappush
from typing import Any


class Empty(Exception):
    pass


class Full(Exception):
    pass


def _refusal(error: Any, block: Any, timeout: Any) -> Any:
    return RuntimeError("this would wait for ever") if block and timeout is None else error


class Queue:
    _lacks = "all_tasks_done is_shutdown mutex not_empty not_full shutdown"

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize, self.unfinished_tasks = maxsize, 0
        self._init(maxsize)

    def _init(self, maxsize: int) -> None:
        self.queue: Any = deque()

    def _put(self, item: Any) -> None:
        self.queue.append(item)

    def _get(self) -> Any:
        return self.queue.popleft()

    def _qsize(self) -> int:
        return len(self.queue)

    def qsize(self) -> int:
        return self._qsize()

    def empty(self) -> bool:
        return not self._qsize()

    def full(self) -> bool:
        return 0 < self.maxsize <= self._qsize()

    def put(self, item: Any, block: Any = True, timeout: Any = None) -> None:
        if 0 < self.maxsize <= self._qsize():
            raise _refusal(Full, block, timeout)
        self._put(item)
        self.unfinished_tasks += 1

    def get(self, block: Any = True, timeout: Any = None) -> Any:
        if not self._qsize():
            raise _refusal(Empty, block, timeout)
        return self._get()

    def task_done(self) -> None:
        if not self.unfinished_tasks:
            raise ValueError("task_done() called too many times")
        self.unfinished_tasks -= 1

    def join(self) -> None:
        if self.unfinished_tasks:
            raise _refusal(None, True, None)

    def put_nowait(self, item: Any) -> None:
        self.put(item, False)

    def get_nowait(self) -> Any:
        return self.get(False)


class LifoQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue):
    def _init(self, maxsize: int) -> None:
        self.queue = []

    def _put(self, item: Any) -> None:
        heappush(self.queue, item)

    def _get(self) -> Any:
        return heappop(self.queue)
