"""The draws that may make a generator print a smaller input."""

from __future__ import annotations

from collections.abc import Iterator

# By the place in the generator, in the order of their first use: what was drawn there, each from 0 up.
Draws = dict[str, list[int]]

_FEW = 4  # A place with no more draws than this may give a size.


def shorter(draws: Draws) -> Iterator[Draws]:
    """With a size lowered, the boldest first."""
    sizes = [
        (place, at) for place, values in draws.items() for at in range(len(values) * (len(values) <= _FEW))
    ]
    for place, at in sizes:
        yield from (_divided(draws, place, at, at + 1, divisor) for divisor in (0, 16, 2))
    # That drops the end of what the size counts. To drop another part, it must go from the draws too.
    for place, at in sizes:
        size = draws[place][at]
        for length in sorted(
            {len(values) for values in draws.values() if size <= len(values) <= size + _FEW}
        ):
            for start, end in _parts(length):
                kept = {
                    name: each[:start] + each[end:] for name, each in draws.items() if len(each) == length
                }
                yield {**draws, **kept, place: _less(draws[place], at, end - start)}
        yield {**draws, place: _less(draws[place], at, 1)}


def lower(draws: Draws) -> Iterator[Draws]:
    """With values lowered: all those of a place, then halves of them, down to single ones."""
    for place, values in draws.items():
        yield from (_divided(draws, place, 0, len(values), divisor) for divisor in (0, 4096, 16, 2))
    for place, values in draws.items():
        for start, end in _parts(len(values)):
            yield from (_divided(draws, place, start, end, divisor) for divisor in (0, 4096, 10))


def _divided(draws: Draws, place: str, start: int, end: int, divisor: int) -> Draws:
    """A divisor of 0 stands for an infinite one."""
    values = draws[place]
    part = [divisor and value // divisor for value in values[start:end]]
    return {**draws, place: values[:start] + part + values[end:]}


def _less(values: list[int], at: int, amount: int) -> list[int]:
    return [*values[:at], max(values[at] - amount, 0), *values[at + 1 :]]


def _parts(length: int) -> Iterator[tuple[int, int]]:
    """Halves, then quarters, down to single items."""
    size = length
    while size > 1:
        size = (size + 1) // 2
        yield from ((start, min(start + size, length)) for start in range(0, length, size))
