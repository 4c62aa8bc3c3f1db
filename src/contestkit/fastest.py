"""Chooses a back end."""

from __future__ import annotations

import sys

from ._compiled import vector_unit
from ._words.layout import Layout
from .backends import Backend, BigInts
from .grid import Grid
from .vectors import Vectors
from .words import Words

# Beyond this, a step with slides soon outgrows what PyPy compiles in one piece.
_MOST_WORDS = 8


def fastest_backend(grid: Grid) -> Backend:
    """The back end that suits this grid, and what runs the program."""
    if vector_unit() is not None:
        return Vectors(grid)
    if sys.implementation.name == "pypy" and Layout(grid).size <= _MOST_WORDS:
        return Words(grid)
    return BigInts(grid)
