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
    _lacks = "all_tasks_done is_shutdown join mutex not_empty not_full shutdown task_done unfinished_tasks"

    def __init__(self, maxsize: int = 0) -> None:
        self.maxsize = maxsize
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

    def get(self, block: Any = True, timeout: Any = None) -> Any:
        if not self._qsize():
            raise _refusal(Empty, block, timeout)
        return self._get()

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
