"""Turns rows, moves and places, as a solution has them, into bytes, offsets and indexes."""

from __future__ import annotations

from operator import index as integer
from typing import Any

_MOVES = {
    4: [(-1, 0), (0, -1), (0, 1), (1, 0)],
    8: [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)],
    "knight": [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
}


class Maze:
    """Cell (row, column) has the index `row * stride + column`, and `floor` is 1 there unless it is a wall.

    Walls pad each row and follow the last, so no move needs a test of bounds. A move above the first row
    gives a negative index, which reads the same walls from the end.
    """

    def __init__(self, rows: Any, walls: Any, moves: Any) -> None:
        if isinstance(rows, str):
            raise TypeError("the grid is one string: split it into rows")
        rows = list(rows)
        self._are_lists = not all(isinstance(row, (str, bytes, bytearray)) for row in rows)
        self._rows = rows = [_plain(row) for row in rows]
        if not (rows and rows[0]):
            raise ValueError("the grid has no cells")
        self.height, self.width = height, width = len(rows), len(rows[0])
        for number, row in enumerate(rows):
            if len(row) != width:
                raise ValueError(f"row {number} has {len(row)} cells, but row 0 has {width}")
        if isinstance(moves, (int, str)):
            if moves not in _MOVES:
                raise ValueError(f"moves must be 4, 8, 'knight' or (down, right) pairs, not {moves!r}")
            moves = _MOVES[moves]
        moves = [
            (integer(down), integer(right))
            for down, right in moves
            if abs(down) < height and abs(right) < width
        ]
        self.stride = width + max([abs(right) for _, right in moves], default=0)
        self.offsets = [down * self.stride + right for down, right in moves]
        self.reach = max(map(abs, self.offsets), default=0)
        self.floor = self._flags(walls, "walls", 0)

    def indexes(self, place: Any, name: str) -> list[int]:
        """Of a cell, of several, or of all that hold a symbol."""
        if isinstance(place, (str, bytes)) or not hasattr(place, "__iter__"):
            return ones(self._flags(place, name, 1))
        cells = list(place)
        if len(cells) == 2 and not hasattr(cells[0], "__iter__") and not isinstance(place, (set, frozenset)):
            cells = [cells]
        return [self._index(cell, name) for cell in cells]

    def _index(self, cell: Any, name: str) -> int:
        try:
            row, column = map(integer, cell)
        except (TypeError, ValueError):
            raise TypeError(f"{name} takes a symbol, or (row, column) cells, but has {cell!r}") from None
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise IndexError(f"{name} ({row}, {column}) is outside the {self.height}x{self.width} grid")
        return row * self.stride + column

    def _may_be_a_word(self, text: str) -> bool:
        """A number always may, so that the mistake shows even on a sample that lacks it."""
        is_a_cell = any(text in row for row in self._rows if not isinstance(row, str))
        return self._are_lists and (is_a_cell or text.lstrip("+-").isdigit())

    def _flags(self, given: Any, name: str, flag: int) -> bytes:
        """A byte for each index: `flag` where the cell holds a `given` symbol, and 0 in the padding."""
        given = given.decode("latin-1") if isinstance(given, bytes) else given
        if isinstance(given, str) and len(given) > 1 and self._may_be_a_word(given):
            raise TypeError(f"{name}={given!r} may be a word or letters: write [{given!r}] or {list(given)}")
        symbols = set(given) if hasattr(given, "__iter__") else {given}
        example = self._rows[0][0]
        for symbol in symbols:
            if isinstance(symbol, str) != isinstance(example, str):
                raise TypeError(
                    f"{name}={given!r} matches no cell of a grid that holds {example!r} and the like"
                )
        padding = self.stride - self.width
        if all(isinstance(row, str) for row in self._rows):
            text = ("\n" * padding).join([*self._rows, "\n" * self.reach])
            if text.isascii():
                table = bytearray([1 - flag]) * 256
                for symbol in symbols:
                    if len(symbol) == 1 and symbol.isascii():
                        table[ord(symbol)] = flag
                table[ord("\n")] = 0
                return text.encode().translate(bytes(table))
        lines = [bytes([(cell in symbols) == flag for cell in row]) for row in self._rows]
        return bytes(padding).join([*lines, bytes(self.reach)])


def ones(flags: bytes) -> list[int]:
    """The indexes of the bytes that are 1."""
    found = []
    index = flags.find(1)
    while index >= 0:
        found.append(index)
        index = flags.find(1, index + 1)
    return found


def _plain(row: Any) -> Any:
    """Text without its line end, or else a list of values."""
    if isinstance(row, (bytes, bytearray)):
        row = row.decode("latin-1")
    if not isinstance(row, str):
        row = row.tolist() if hasattr(row, "tolist") else row
        if not (row and isinstance(row[0], str) and len(text := "".join(row)) == len(row)):
            return row
        row = text
    return row.rstrip("\r\n")
