"""Back ends: how a board is held while a hot loop works on it.

Board code is written once, for `int`. A back end packs boards into its own form, and compiles that
code to work on packed boards.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._checks import trusted
from .grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    # Opaque, immutable and hashable; equal when the boards are.
    Packed = Any
    Rule = Callable[[int], Callable[[int], int]]

    class Search(Protocol):
        def __call__(
            self, terrain: Packed, start: Packed, goal: Packed, limit: int, trail: list[Packed] | None = None
        ) -> tuple[int, Packed] | None: ...


class Backend:
    """What every back end offers. An `index` is the number of a cell's bit, as `Grid.index` gives it."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def pack(self, board: int) -> Packed:
        """`board` in this back end's form."""
        raise NotImplementedError

    def unpack(self, packed: Packed) -> int:
        """The board that `packed` holds."""
        raise NotImplementedError

    def holds(self, packed: Packed, index: int) -> bool:
        """Whether a cell is on the board. An index outside the grid is on none."""
        raise NotImplementedError

    def toggle(self, packed: Packed, index: int) -> Packed:
        """The board with a cell added or taken away. Raises IndexError outside the grid."""
        raise NotImplementedError

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., Packed]:
        """`function` of `arity` boards, for packed boards. Bits outside the grid are cut from its result.

        It may use `&`, `|`, `^`, `~`, `+` and shifts by a fixed count, and must not branch on a board.
        """
        raise NotImplementedError

    def compile_search(self, rule: Rule) -> Search:
        """A BFS for the inner loop, where the terrain keeps changing. `rule(terrain)` gives the step.

        `search(terrain, start, goal, limit)` returns the fewest moves and the goal cells that near,
        or None if it takes more than `limit`. If a list is passed as `trail`, `trail[k]` becomes the
        board of all cells reached before move k. `rule` is bound by the same terms as in `compile`.
        """
        raise NotImplementedError

    def _no_cell(self, index: int) -> IndexError:
        return IndexError(f"index {index} is no cell of the {self.grid.height}x{self.grid.width} grid")


class BigInts(Backend):
    """A board stays one integer. The fastest form on CPython."""

    def pack(self, board: int) -> int:
        self.grid.check(board)
        return board

    def unpack(self, packed: int) -> int:
        return packed

    def holds(self, packed: int, index: int) -> bool:
        return index >= 0 and packed >> index & 1 == 1

    def toggle(self, packed: int, index: int) -> int:
        if not (index >= 0 and self.grid.full >> index & 1):
            raise self._no_cell(index)
        return packed ^ 1 << index

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., int]:
        return trusted(lambda *boards: function(*boards) & self.grid.full)

    def compile_search(self, rule: Rule) -> Search:
        full = self.grid.full
        cell_count = self.grid.count(full)

        def search(
            terrain: int, start: int, goal: int, limit: int, trail: list[int] | None = None
        ) -> tuple[int, int] | None:
            if start & goal and limit >= 0:
                return 0, start & goal
            if limit < 1:  # Spares `rule` its work on the terrain.
                return None
            step = rule(terrain)
            for moves in range(1, min(limit, cell_count) + 1):
                if trail is not None:
                    trail[moves - 1] = start
                start |= step(start) & full
                if start & goal:
                    return moves, start & goal
            return None

        return trusted(search)
