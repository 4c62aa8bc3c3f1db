"""Slide masks: where skaters stop, with no loop over cells."""

from __future__ import annotations

from ._checks import trusting
from .grid import Grid


class Slides:
    """The slide masks of one sheet of `ice`, the board of the cells that are not blocked.

    A skater slides until a block or the edge is next, and so stays put if one already is.
    Skaters must stand on ice, and do not stop each other.
    """

    def __init__(self, grid: Grid, ice: int) -> None:
        self._grid = grid
        self._ice = ice = ice & grid.full
        self._across = _runs(ice, 1, grid.width)
        self._along = _runs(ice, grid.stride, grid.height)

    def stops(self, skaters: int) -> int:
        """Where the skaters stop, sliding in all four directions at once."""
        self._check(skaters)
        return (
            self._rightward(skaters)
            | _backward(skaters, self._across)
            | _backward(skaters, self._along)
            | _forward(skaters, self._along)
        )

    def toward(self, skaters: int, direction: str) -> int:
        """Where the skaters stop, sliding towards "U", "D", "L" or "R"."""
        self._check(skaters)
        offset = self._grid.offset(direction)
        if offset == 1:
            return self._rightward(skaters)
        if offset > 0:
            return _forward(skaters, self._along)
        return _backward(skaters, self._across if offset == -1 else self._along)

    def passed(self, skaters: int, directions: str = "UDLR") -> int:
        """The cells that slides towards any of `directions` pass over, starts and stops included."""
        self._check(skaters)
        board = 0
        for direction in directions:
            fill = _fill_forward if self._grid.offset(direction) > 0 else _fill_backward
            board |= fill(skaters, self._across if direction in "LR" else self._along)
        return board

    def starts(self, stops: int) -> int:
        """The cells from which a slide ends on one of `stops`: `stops` in reverse, for a backward BFS."""
        self._check(stops)
        board = 0
        for runs in self._across, self._along:
            jump, clear = runs[0]
            board |= _fill_backward(stops & ~clear, runs) | _fill_forward(stops & ~(clear << jump), runs)
        return board

    def stoppers(self, skaters: int, stops: int) -> int:
        """The cells of ice where one more block would end some skater's slide on one of `stops`."""
        self._check(skaters)
        self._check(stops)
        board = 0
        for runs in self._across, self._along:
            jump = runs[0][0]
            board |= (_fill_forward(skaters, runs) & stops) << jump
            board |= (_fill_backward(skaters, runs) & stops) >> jump
        return board & self._ice

    def _check(self, cells: int) -> None:
        if not trusting and cells | self._ice != self._ice:
            raise ValueError("a skater is off the ice: `ice` must hold every cell that is not blocked")

    def _rightward(self, skaters: int) -> int:
        # A skater's bit, added to the ice, carries through its run into the block or guard bit that
        # ends it. The cell before that bit is the stop.
        return ((skaters + self._ice) & ~self._ice) >> 1


def _runs(ice: int, offset: int, length: int) -> list[tuple[int, int]]:
    """For jumps of 1, 2, 4, ... cells: the jump in bits, and the cells with that much ice ahead."""
    clear = ice & ice >> offset
    runs = [(offset, clear)]
    for _ in range((length - 1).bit_length() - 1):
        clear &= clear >> offset
        offset *= 2
        runs.append((offset, clear))
    return runs


def _fill_forward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """The cells crossed on the way towards higher bits. Any length is a sum of the jumps."""
    for jump, clear in runs:
        skaters |= (skaters & clear) << jump
    return skaters


def _fill_backward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """The same towards lower bits, on the same masks: a jump is clear if the jump back is."""
    for jump, clear in runs:
        skaters |= skaters >> jump & clear
    return skaters


def _forward(skaters: int, runs: list[tuple[int, int]]) -> int:
    """A stop is a crossed cell with no ice ahead."""
    return _fill_forward(skaters, runs) & ~runs[0][1]


def _backward(skaters: int, runs: list[tuple[int, int]]) -> int:
    jump, clear = runs[0]
    return _fill_backward(skaters, runs) & ~(clear << jump)
