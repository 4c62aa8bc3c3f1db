"""Bitboards: a set of cells of a grid, held in one integer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


class Grid:
    """The shape that boards share. A board is a plain `int`; combine boards with `&`, `|`, `^`, `& ~`.

    Cell (row, column) is bit `row * stride + column`. Each row ends in a guard bit that no board
    holds, so a cell that steps off the side vanishes instead of landing in the next row.
    """

    def __init__(self, height: int, width: int) -> None:
        if height < 1 or width < 1:
            raise ValueError("height and width must be positive")
        self.height = height
        self.width = width
        self.stride = width + 1
        self.full = int(("0" + "1" * width) * height, 2)

    def parse(self, rows: Sequence[str], symbols: str) -> int:
        """The board of the cells whose character is one of `symbols`."""
        if list(map(len, rows)) != [self.width] * self.height:
            raise ValueError(f"expected {self.height} rows of {self.width} characters")
        text = " ".join(rows)[::-1]
        digits = {ord(symbol): "01"[symbol in symbols] for symbol in set(text)}
        return int(text.translate(digits), 2) & self.full

    def format(self, board: int, on: str = "#", off: str = ".") -> str:
        """`board` as text, one line a row."""
        rows = [[off] * self.width for _ in range(self.height)]
        for row, column in self.cells(board):
            rows[row][column] = on
        return "\n".join(map("".join, rows))

    def index(self, row: int, column: int) -> int:
        """The number of a cell's bit."""
        if not (0 <= row < self.height and 0 <= column < self.width):
            raise IndexError(f"cell ({row}, {column}) is outside the {self.height}x{self.width} grid")
        return row * self.stride + column

    def cell(self, row: int, column: int) -> int:
        """The board that holds just this cell."""
        return 1 << self.index(row, column)

    def cells(self, board: int) -> list[tuple[int, int]]:
        """The (row, column) of each cell of `board`, in reading order."""
        self.check(board)
        bits = bin(board)[::-1]
        found = []
        index = bits.find("1")
        while index >= 0:
            found.append(divmod(index, self.stride))
            index = bits.find("1", index + 1)
        return found

    def count(self, board: int) -> int:
        """How many cells `board` holds."""
        self.check(board)
        return bin(board).count("1")

    def check(self, board: int) -> None:
        """Raise ValueError unless `board` is a board of this grid."""
        if board & ~self.full:
            raise ValueError(f"board has bits outside the {self.height}x{self.width} grid: use `& grid.full`")

    def offset(self, direction: str) -> int:
        """What one move towards "U", "D", "L" or "R" adds to a cell's index."""
        offsets = {"U": -self.stride, "D": self.stride, "L": -1, "R": 1}
        if direction not in offsets:
            raise ValueError(f"direction must be 'U', 'D', 'L' or 'R', not {direction!r}")
        return offsets[direction]

    def shift(self, board: int, direction: str) -> int:
        """Every cell moved once towards `direction`. Those that leave the grid are lost."""
        offset = self.offset(direction)
        board &= self.full
        return (board << offset if offset > 0 else board >> -offset) & self.full

    def edge(self, direction: str) -> int:
        """The outermost row or column: the cells that `shift` towards `direction` loses."""
        offset = self.offset(direction)
        return self.full & ~(self.full >> offset if offset > 0 else self.full << -offset)

    def neighbours(self, board: int) -> int:
        """The cells one move up, down, left or right of a cell of `board`."""
        board &= self.full  # So that `~walls` is a board too. A back end leaves this out where it can.
        return (board << 1 | board >> 1 | board << self.stride | board >> self.stride) & self.full
