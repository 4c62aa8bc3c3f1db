"""Where each bit of a board lies among machine words."""

from __future__ import annotations

from ..grid import Grid

# The bits of a signed machine word. PyPy turns anything wider into a big integer.
WORD_BITS = 63


class Layout:
    """Cuts a board into lanes, one a row where rows fit, and deals them out to `size` words like cards.

    The next row is then at the same place in the next word, so most of a vertical shift is no more
    than renaming words. Lanes beyond the grid, which shifts pass through, go to further words.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.lane_bits = min(grid.stride, WORD_BITS - 1)  # Leaves room for a lane's carry.
        self.lane_mask = (1 << self.lane_bits) - 1
        self._slots = WORD_BITS // self.lane_bits
        self.word_mask = (1 << self._slots * self.lane_bits) - 1
        self.size = (grid.full.bit_length() - 1) // self.lane_bits // self._slots + 1

    def lanes(self, word_count: int) -> int:
        """How many lanes it takes to cover the first `word_count` words."""
        return -(-word_count // self.size) * self.size * self._slots

    def place(self, lane: int) -> tuple[int, int]:
        """The index of a lane's word, and of its lowest bit there."""
        page, rest = divmod(lane, self.size * self._slots)
        slot, word = divmod(rest, self.size)
        return page * self.size + word, slot * self.lane_bits

    def locate(self, bit: int) -> tuple[int, int]:
        """The index of the word that has a board's `bit`, and the mask for it there."""
        index, start = self.place(bit // self.lane_bits)
        return index, 1 << start + bit % self.lane_bits

    def split(self, value: int) -> list[int]:
        """The words of a number that is not negative; at least `size` of them."""
        words = [0] * self.size
        while value:
            lane = (value.bit_length() - 1) // self.lane_bits
            bits = value >> lane * self.lane_bits
            value ^= bits << lane * self.lane_bits
            index, start = self.place(lane)
            words += [0] * (index + 1 - len(words))
            # Going through text gives a machine word where PyPy would keep a small big integer.
            words[index] |= int(str(bits)) << start
        return words

    def join(self, words: tuple[int, ...]) -> int:
        """The reverse of `split`."""
        value = 0
        for lane in range(self.lanes(len(words))):
            index, start = self.place(lane)
            value |= (words[index] >> start & self.lane_mask) << lane * self.lane_bits
        return value
