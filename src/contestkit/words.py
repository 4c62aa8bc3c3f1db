"""The back end for PyPy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._compiled import vector_unit
from ._words.emitting import emit_function, emit_search
from ._words.layout import Layout
from .backends import Backend
from .grid import Grid
from .vectors import Vectors

if TYPE_CHECKING:
    from collections.abc import Callable

    from .backends import Packed, Rule, Search


class Words(Backend):
    """A board is a tuple of machine words, and compiled code is straight-line. In C++ it is `Vectors`."""

    def __new__(cls, grid: Grid) -> Any:
        return super().__new__(cls) if vector_unit() is None else Vectors(grid)

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._layout = layout = Layout(grid)
        self._places = [
            layout.locate(index) if index % grid.stride < grid.width else (0, 0)
            for index in range(grid.full.bit_length())
        ]

    def pack(self, board: int) -> tuple[int, ...]:
        self.grid.check(board)
        return tuple(self._layout.split(board))

    def unpack(self, packed: tuple[int, ...]) -> int:
        return self._layout.join(packed)

    def holds(self, packed: tuple[int, ...], index: int) -> bool:
        if not 0 <= index < len(self._places):
            return False
        word, bit = self._places[index]
        return packed[word] & bit != 0

    def toggle(self, packed: tuple[int, ...], index: int) -> tuple[int, ...]:
        if not (0 <= index < len(self._places) and self._places[index][1]):
            raise self._no_cell(index)
        word, bit = self._places[index]
        words = list(packed)
        words[word] ^= bit
        return tuple(words)

    def compile(self, function: Callable[..., int], arity: int) -> Callable[..., Packed]:
        return emit_function(function, arity, self._layout)

    def compile_search(self, rule: Rule) -> Search:
        return emit_search(lambda terrain, board: board | rule(terrain)(board), self._layout)
