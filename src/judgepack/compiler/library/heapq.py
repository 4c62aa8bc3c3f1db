"""The functions of heapq that take iterables. They make CPython's comparisons, in its order."""

import heapq
from typing import Any


class _Mirrored:
    """Turns a heap of the smallest into one of the largest."""

    __slots__ = ("entry",)

    def __init__(self, entry: Any) -> None:
        self.entry = entry

    def __lt__(self, other: Any) -> Any:
        return other.entry < self.entry


def _best(n: Any, iterable: Any, key: Any, is_largest: bool) -> list[Any]:
    """`heap` has the best so far, with the worst of them on top. Of equal values the earlier is better."""
    if n == 1:
        return _first_best(iterable, key, is_largest)
    if hasattr(iterable, "__len__") and n >= len(iterable):
        return sorted(iterable, key=key, reverse=is_largest)[:n]
    source = iter(iterable)
    heap: list[Any] = []

    def entry(rank: Any, value: Any) -> Any:
        return (rank, -count, value) if is_largest else _Mirrored((rank, count, value))

    for count in range(n):  # noqa: B007
        for value in source:
            heap.append(entry(value if key is None else key(value), value))
            break
        else:
            break
    if not heap:
        return heap
    heapq.heapify(heap)
    worst = (heap[0] if is_largest else heap[0].entry)[0]
    for value in source:
        rank = value if key is None else key(value)
        if worst < rank if is_largest else rank < worst:
            count += 1
            heapq.heapreplace(heap, entry(rank, value))
            worst = (heap[0] if is_largest else heap[0].entry)[0]
    entries = heap if is_largest else [each.entry for each in heap]
    return [each[2] for each in sorted(entries, reverse=is_largest)]


def _first_best(iterable: Any, key: Any, is_largest: bool) -> list[Any]:
    found: list[Any] = []
    best: Any = None
    for value in iterable:
        rank = value if key is None else key(value)
        if not found or (rank > best if is_largest else rank < best):
            found, best = [value], rank
    return found


def nlargest(n: Any, iterable: Any, key: Any = None) -> list[Any]:
    return _best(n, iterable, key, True)


def nsmallest(n: Any, iterable: Any, key: Any = None) -> list[Any]:
    return _best(n, iterable, key, False)


def merge(*iterables: Any, key: Any = None, reverse: Any = False) -> Any:
    heap: list[Any] = []
    for order, source in enumerate(map(iter, iterables)):
        for value in source:
            entry = [value if key is None else key(value), -order if reverse else order, value, source]
            heap.append(_Mirrored(entry) if reverse else entry)
            break
    heapq.heapify(heap)
    while heap:
        entry = heap[0].entry if reverse else heap[0]
        yield entry[2]
        if len(heap) == 1:
            yield from entry[3]
            return
        for value in entry[3]:
            entry[0], entry[2] = value if key is None else key(value), value
            heapq.heapreplace(heap, heap[0])
            break
        else:
            heapq.heappop(heap)
