"""Shortest routes on the rink. A cell is its bit's index in the grid; boards are packed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from contestkit import Backend, Slides
from problems.ahc046.jit import compiled_apart
from problems.ahc046.route import ALTER, MOST_BLOCKS, MOVE, SLIDE, Errand, Route

if TYPE_CHECKING:
    from collections.abc import Callable

    from contestkit.backends import Packed

NOWHERE = -1
# The cells that a leg can alter with this many more moves are handy for it.
DETOUR = 1


class Rink:
    """Measures and recovers routes. `ice` is the board of the cells without a block."""

    def __init__(self, backend: Backend) -> None:
        self.grid = grid = backend.grid

        def skate(ice: int) -> Callable[[int], int]:
            slides = Slides(grid, ice)
            return lambda skaters: grid.neighbours(skaters) & ice | slides.stops(skaters)

        def skate_back(ice: int) -> Callable[[int], int]:
            slides = Slides(grid, ice)
            return lambda stops: grid.neighbours(stops) & ice | slides.starts(stops)

        def with_stoppers(board: int, ice: int, skaters: int, stops: int) -> int:
            return board | Slides(grid, ice).stoppers(skaters, stops)

        self._search = backend.compile_search(skate)
        self._search_back = backend.compile_search(skate_back)
        self._with_stoppers = compiled_apart(backend.compile(with_stoppers, 4))
        self._with_meetings = backend.compile(
            lambda board, one, other: board | grid.neighbours(one & other), 3
        )
        self._reach: Callable[..., tuple[int, Packed] | None] = self._search  # Without a trail.
        self.holds = backend.holds
        # The ice after a block is put on a cell, or taken off it.
        self.alter = backend.toggle
        self.union = backend.compile(lambda first, second: first | second, 2)
        self.empty = backend.pack(grid.full)
        self.nothing = backend.pack(0)

        boards = [1 << cell & grid.full for cell in range(grid.full.bit_length())]
        self._only = [backend.pack(board) for board in boards]
        # An empty board's highest bit is NOWHERE.
        self._beside = [grid.shift(board, way).bit_length() - 1 for board in boards for way in "UDLR"]
        self._around = [backend.pack(grid.neighbours(board)) for board in boards]

        # No route may be longer. Without blocks, none is.
        self.longest = 2 * grid.width + MOST_BLOCKS
        self._trails = [[self.nothing] * self.longest for _ in range(MOST_BLOCKS + 1)]
        self._trail_back = [self.nothing] * (self.longest + DETOUR + 1)
        self._leg_moves = [0] * (MOST_BLOCKS + 1)
        self._first_direction = 0

    def beside(self, cell: int, direction: int) -> int:
        """The next cell that way, or NOWHERE."""
        return self._beside[4 * cell + direction]

    @compiled_apart
    def length(self, ice: Packed, errand: Errand, limit: int) -> int:
        """The number of actions in the shortest route; any number above `limit` if it is longer.

        A cell to alter is a virtual target. Its leg ends on all the neighbours that BFS reaches first,
        and the next leg starts from all of them at once.
        """
        skaters = self._only[errand.start]
        length = errand.count
        for leg in range(length):
            cell = errand.cells[leg]
            found = self._reach(ice, skaters, self._around[cell], limit - length)
            if found is None:
                return limit + 1
            moves, skaters = found
            length += moves
            ice = self.alter(ice, cell)
        found = self._reach(ice, skaters, self._only[errand.target], limit - length)
        return limit + 1 if found is None else length + found[0]

    @compiled_apart
    def recover(self, ice: Packed, route: Route, savings: list[Packed]) -> None:
        """Fill in the route that `length` measures, which must exist.

        `savings[k]` becomes the board of the cells where a block would save it more than k actions.
        """
        errand = route.errand
        skaters = self._only[errand.start]
        for leg in range(errand.count + 1):
            found = self._search(ice, skaters, self._goal(errand, leg), self.longest, self._trails[leg])
            assert found is not None
            self._leg_moves[leg], skaters = found
            if leg < errand.count:
                ice = self.alter(ice, errand.cells[leg])

        for saved in range(len(savings)):
            savings[saved] = self.nothing
        # Only the way back shows from which side each cell was altered.
        route.length = route.reliance_count = 0
        cell = errand.target
        route.rely_on(cell)
        for leg in range(errand.count, -1, -1):
            moves = self._leg_moves[leg]
            self._search_back(ice, self._only[cell], self.nothing, moves + DETOUR + 1, self._trail_back)
            self._add_savings(ice, leg, savings)
            route.handy[leg] = self._handy(leg, cell)
            for move in range(moves - 1, -1, -1):
                cell = self._undo_move(route, leg, ice, self._trails[leg][move], cell)
            if leg:
                block = errand.cells[leg - 1]
                ice = self.alter(ice, block)
                for direction in range(4):
                    if self.beside(cell, direction) == block:
                        route.record(ALTER + direction, cell, leg - 1)

    def _goal(self, errand: Errand, leg: int) -> Packed:
        return self._around[errand.cells[leg]] if leg < errand.count else self._only[errand.target]

    @compiled_apart
    def _add_savings(self, ice: Packed, leg: int, savings: list[Packed]) -> None:
        """Meet in the middle: some moves from the leg's start, a slide into a new block, some to its end."""
        moves = self._leg_moves[leg]
        ahead, behind = self._trails[leg], self._trail_back
        for saved in range(min(moves - 1, len(savings))):
            others = moves - saved - 2
            for before in range(others + 1):
                savings[saved] = self._with_stoppers(
                    savings[saved], ice, ahead[before], behind[others - before]
                )

    def _handy(self, leg: int, end: int) -> Packed:
        """The neighbours of the cells where the searches from both ends of the leg meet."""
        moves, board = self._leg_moves[leg], self._around[end]
        for before in range(moves):
            board = self._with_meetings(
                board, self._trails[leg][before], self._trail_back[moves + DETOUR - before]
            )
        return board

    @compiled_apart
    def _undo_move(self, route: Route, leg: int, ice: Packed, sources: Packed, stop: int) -> int:
        """Add to `route` a move or slide from one of `sources` to `stop`, and return that source."""
        # Equally short routes take turns, so that blocks get tried beside them all.
        self._first_direction = (self._first_direction * 5 + 1) % 1021
        beside, first = self._beside, self._first_direction
        for turn in range(4):
            direction = (first + turn) & 3
            back = direction ^ 1
            ahead = beside[4 * stop + direction]
            source = beside[4 * stop + back]
            kind = MOVE
            if not self.holds(sources, source):
                if self.holds(ice, ahead):
                    continue
                kind = SLIDE
                while self.holds(ice, source) and not self.holds(sources, source):
                    source = beside[4 * source + back]
            if self.holds(ice, source):
                route.record(kind + direction, source, leg)
                if kind == SLIDE and ahead != NOWHERE:
                    route.rely_on(ahead)
                while stop != source:
                    stop = beside[4 * stop + back]
                    route.rely_on(stop)
                return source
        raise AssertionError("BFS reached a cell that no action leads to")
