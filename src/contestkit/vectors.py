"""The back end for a program that is compiled to C++."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._compiled import vector_unit
from ._gates import Circuit
from ._recording import Graph
from .backends import Backend, BigInts
from .grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable

    from .backends import Packed, Rule


class Vectors(Backend):
    """A board is 256-bit vectors, and a search is one call of the runtime. In Python it is `BigInts`."""

    def __new__(cls, grid: Grid) -> Any:
        return BigInts(grid) if vector_unit() is None else super().__new__(cls)

    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        self._unit = unit = vector_unit()(grid.full)
        self.unpack, self.holds, self.toggle = unit.unpack, unit.holds, unit.toggle  # type: ignore[method-assign]

    def pack(self, board: int) -> Packed:
        self.grid.check(board)
        return self._unit.pack(board)

    def compile(self, function: Callable[..., int], arity: int) -> Any:
        return self._unit.function(Circuit(Graph(self.grid.full, function, arity)).parts(), arity)

    def compile_search(self, rule: Rule) -> Any:
        full = self.grid.full
        graph = Graph(full, lambda terrain, board: board | rule(terrain)(board) & full, 2)
        return self._unit.search(Circuit(graph).parts(), self.grid.height * self.grid.width)
