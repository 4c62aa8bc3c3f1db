"""Turns a graph of operations on boards into operations on machine words."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .._recording import Graph
from .layout import Layout
from .operations import Recording, Word

if TYPE_CHECKING:
    from collections.abc import Callable


class _Number(NamedTuple):
    """An integer of any size: `words`, and then all zeros or, if `negative`, all ones."""

    words: list[Word]
    negative: bool = False


def split(graph: Graph, layout: Layout, names: list[str]) -> list[Word]:
    """The words of the graph's result, given boards whose words are NAME_0, NAME_1, ..."""
    splitter, masks = _Splitter(layout), layout.split(layout.grid.full)
    numbers = [_Number([Word(mask, f"{name}_{index}") for index, mask in enumerate(masks)]) for name in names]
    for node in graph.nodes[len(names) :]:
        if node.operator == "constant":
            numbers.append(splitter.constant(node.possible))
        elif node.operator == "shift":
            numbers.append(splitter.shifted(numbers[node.operands[0].number], node.count))
        else:
            numbers.append(
                splitter.combined(node.operator, *(numbers[each.number] for each in node.operands))
            )
    return [splitter.word(numbers[graph.result.number], index) for index in range(layout.size)]


class _Splitter:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._recording = layout, Recording()

    def word(self, number: _Number, index: int) -> Word:
        if index < len(number.words):
            return number.words[index]
        return self._recording.constant(self._layout.word_mask if number.negative else 0)

    def constant(self, value: int) -> _Number:
        flip = self._layout.word_mask if value < 0 else 0
        words = self._layout.split(~value if value < 0 else value)
        return _Number([self._recording.constant(word ^ flip) for word in words], value < 0)

    def combined(self, operator: str, left: _Number, right: _Number) -> _Number:
        recording = self._recording
        if operator == "+":
            return self._sum(left, right)
        return self._wordwise(
            left, right, {"&": recording.both, "|": recording.either, "^": recording.differ}[operator]
        )

    def shifted(self, number: _Number, count: int) -> _Number:
        """Up, or down if `count` is negative."""
        layout = self._layout
        skipped, bits = divmod(-count, layout.lane_bits)
        pages = -(min(skipped, 0) // layout.lanes(1))
        lanes = layout.lanes(max(len(number.words), 1) + pages * layout.size)
        # A lane is made of the top of one lane and the bottom of the next. Pieces that go the same
        # distance between the same two words move together.
        masks: dict[tuple[int, int, int], int] = {}
        top = layout.lane_mask >> bits << bits
        pieces = (skipped, top, -bits), (skipped + 1, layout.lane_mask ^ top, layout.lane_bits - bits)
        for lane in range(lanes):
            index, start = layout.place(lane)
            for ahead, mask, distance in pieces:
                if mask and lane + ahead >= 0:
                    source, source_start = layout.place(lane + ahead)
                    key = index, source, start + distance - source_start
                    masks[key] = masks.get(key, 0) | mask << source_start
        parts = [
            (index, self._recording.move(self.word(number, source), mask, distance))
            for (index, source, distance), mask in masks.items()
        ]
        return self._assemble(parts, lanes, number.negative)

    def _wordwise(self, left: _Number, right: _Number, operation: Callable[[Word, Word], Word]) -> _Number:
        length = max(len(left.words), len(right.words))
        *words, sign = [
            operation(self.word(left, index), self.word(right, index)) for index in range(length + 1)
        ]
        return _Number(words, sign.possible != 0)

    def _sum(self, left: _Number, right: _Number) -> _Number:
        layout, recording = self._layout, self._recording
        if left.negative or right.negative:
            raise TypeError("a compiled function cannot add a negative board: mask it with `& grid.full`")
        lane_tops = layout.word_mask // layout.lane_mask << layout.lane_bits - 1
        if not any(word.possible & lane_tops for word in left.words + right.words):
            return self._wordwise(left, right, recording.add)  # The guard bits catch every carry.
        lanes = layout.lanes(max(len(left.words), len(right.words)) + layout.size)
        parts = []
        carry = recording.zero
        for lane in range(lanes):
            index, start = layout.place(lane)
            total = carry
            for number in left, right:
                total = recording.add(
                    total, recording.move(self.word(number, index), layout.lane_mask << start, -start)
                )
            parts.append((index, recording.move(total, layout.lane_mask, start)))
            carry = recording.move(total, ~layout.lane_mask, -layout.lane_bits)
        return self._assemble(parts, lanes)

    def _assemble(self, parts: list[tuple[int, Word]], lanes: int, negative: bool = False) -> _Number:
        """The number of `lanes` lanes that has these (word index, bits) parts."""
        words = [self._recording.zero] * (self._layout.place(lanes - 1)[0] + 1)
        for index, part in parts:
            words[index] = self._recording.either(words[index], part)
        while words and words[-1] is self._recording.zero and not negative:
            words.pop()
        return _Number(words, negative)
