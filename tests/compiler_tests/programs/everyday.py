# ruff: noqa: F402, F403, F405, F811, I001
"""Habits of contest code that meet the compiler's shortcuts."""

from bisect import *
from math import *
import bisect
import queue
import time
from _heapq import heappush
from abc import ABC, abstractmethod
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")
Number = int | float
Pair = tuple[int, int] | None


def first():
    return queue.popleft() if queue else None


started = time.time()
for time in range(2):
    queue = deque[int]([time])
    print(first(), time.bit_length(), started > 0, bisect.bisect([1, 2], time))
try:
    print(e > 2, 1 // 0)
except ZeroDivisionError as e:
    print(type(e).__name__)


class Shape(ABC):
    @abstractmethod
    def never_called(self): ...


class Stack(Shape, Generic[T]):
    def never_called(self): ...

    def constructor(self): ...

    def __radd__(self, other):
        return "reflected"

    def __ipow__(self, other):
        return other


try:
    Shape()
except TypeError:
    print("abstract")
stack, items = Stack[int](), []
heappush(items, stack.constructor)
print(stack.constructor in items, len({stack.constructor, stack.constructor}), Stack().constructor in items)
items += stack
stack **= 2
print(items, stack, [isinstance(each, int | float | None) for each in (1, "a", None)])
