"""The draws that may make a generator print a smaller input."""

from __future__ import annotations

from collections.abc import Iterator

# In order: the place in the generator that drew, and what it drew, counted from the least that it could.
Draws = list[tuple[str, int]]

_FEW = 4  # A size may count this many more items than was drawn, as with `randint(2, 9)`.
_SMALL = 256  # A larger draw is not lowered by one: that could go on for all the time there is.


def shorter(draws: Draws) -> Iterator[Draws]:
    """With a size lowered, the boldest first."""
    for positions in by_place(draws).values():
        for at in positions if len(positions) <= _FEW else ():
            yield from (_divided(draws, [at], divisor) for divisor in (0, 16, 2))
    # That drops the end of what the size counts. To drop another part, it must go from the draws too.
    for positions in by_place(draws).values():
        for at, end in zip(positions, [*positions[1:], len(draws)], strict=True):
            yield from _without_items(draws, at, end)
            if len(positions) <= _FEW and draws[at][1] < _SMALL:
                yield _without(draws, at, 1, set())


def lower(draws: Draws) -> Iterator[Draws]:
    """With values lowered: all those of a place, then halves of them, down to single ones."""
    places = by_place(draws).values()
    for positions in places:
        yield from (_divided(draws, positions, divisor) for divisor in (0, 4096, 16, 2))
    for positions in places:
        for start, end in _parts(len(positions)):
            yield from (_divided(draws, positions[start:end], divisor) for divisor in (0, 4096, 10))


def by_place(draws: Draws, start: int = 0, end: int | None = None) -> dict[str, list[int]]:
    """The positions of each place's draws."""
    positions: dict[str, list[int]] = {}
    for at, (place, _) in enumerate(draws[start:end], start):
        positions.setdefault(place, []).append(at)
    return positions


def _without_items(draws: Draws, at: int, end: int) -> Iterator[Draws]:
    """Takes the draw `at` for the number of some items that are drawn before `end`."""
    size, places = draws[at][1], list(by_place(draws, at + 1, end).values())
    counted = {len(each): each for each in reversed(places) if 0 < size <= len(each) <= size + _FEW}
    for count, items in counted.items():
        for first, last in _parts(count):
            # A list of the same length loses the same items. What is drawn for an item goes with it.
            gone = {position for each in places if len(each) == count for position in each[first:last]}
            span = range(items[first], items[last] if last < count else end)
            inner = (each for each in places if len(each) != count and each[0] < items[-1])
            gone.update(position for each in inner for position in each if position in span)
            yield _without(draws, at, last - first, gone)


def _without(draws: Draws, size: int, less: int, gone: set[int]) -> Draws:
    kept = (pair for pair in enumerate(draws) if pair[0] not in gone)
    return [(place, max(value - less, 0) if at == size else value) for at, (place, value) in kept]


def _divided(draws: Draws, positions: list[int], divisor: int) -> Draws:
    """A divisor of 0 stands for an infinite one."""
    result = draws.copy()
    for at in positions:
        result[at] = draws[at][0], divisor and draws[at][1] // divisor
    return result


def _parts(length: int) -> Iterator[tuple[int, int]]:
    """Halves, then quarters, down to single items."""
    size = length
    while size > 1:
        size = (size + 1) // 2
        yield from ((start, min(start + size, length)) for start in range(0, length, size))
