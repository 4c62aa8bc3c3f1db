"""Records operations on machine words.

Each word knows which of its bits can be set, so work on guard bits and empty words is left out.
"""

from __future__ import annotations

# How far into an operand `&` looks for work that it makes needless.
_SIMPLIFY_DEPTH = 5


class Word:
    """An input, a constant, or `operator` applied to two words. `possible` has the bits it may hold."""

    def __init__(self, possible: int, text: str, operator: str = "", operands: tuple[Word, ...] = ()) -> None:
        self.possible = possible
        self.text = text
        self.operator = operator
        self.operands = operands


class Recording:
    """The operations done so far, each distinct one once."""

    def __init__(self) -> None:
        self._constants: dict[int, Word] = {}
        self._operations: dict[tuple[Word, str, Word], Word] = {}
        self.zero = self.constant(0)

    def constant(self, value: int) -> Word:
        return self._constants.setdefault(value, Word(value, str(value)))

    def both(self, left: Word, right: Word) -> Word:
        """`&`."""
        left = self._within(left, right.possible, _SIMPLIFY_DEPTH)
        right = self._within(right, left.possible, _SIMPLIFY_DEPTH)
        for word, mask in (left, right), (right, left):
            if self._is_constant(mask) and not word.possible & ~mask.possible:
                return word
        return self._record(left, "&", right, left.possible & right.possible)

    def either(self, left: Word, right: Word) -> Word:
        """`|`."""
        if left is self.zero or left is right:
            return right
        return left if right is self.zero else self._record(left, "|", right, left.possible | right.possible)

    def differ(self, left: Word, right: Word) -> Word:
        """`^`."""
        if left is self.zero or right is self.zero:
            return self.either(left, right)
        return self.zero if left is right else self._record(left, "^", right, left.possible | right.possible)

    def add(self, left: Word, right: Word) -> Word:
        """`+`."""
        if left is self.zero or right is self.zero:
            return self.either(left, right)
        return self._record(left, "+", right, (1 << (left.possible + right.possible).bit_length()) - 1)

    def move(self, word: Word, mask: int, count: int) -> Word:
        """The bits of `word` under `mask`, moved `count` places up, or down if that is negative."""
        mask &= word.possible
        if self._is_constant(word):
            return self.constant(mask << count if count > 0 else mask >> -count)
        if count > 0:
            # Even a mask that removes nothing lets the JIT drop the shift's overflow check.
            masked = self._record(word, "&", self.constant(mask), mask)
            return self._record(masked, "<<", self.constant(count), mask << count)
        if count < 0:
            word = self._record(word, ">>", self.constant(-count), word.possible >> -count)
        return self.both(word, self.constant(mask >> -count))

    def _is_constant(self, word: Word) -> bool:
        return word is self._constants.get(word.possible)

    def _record(self, left: Word, operator: str, right: Word, possible: int) -> Word:
        if not possible:
            return self.zero
        word = Word(possible, "", operator, (left, right))
        return self._operations.setdefault((left, operator, right), word)

    def _within(self, word: Word, mask: int, depth: int) -> Word:
        """A word that equals `word` under `mask`, and takes no more work."""
        if not word.possible & mask:
            return self.zero
        if depth and word.operands:
            left, right = word.operands
            if word.operator == "|":
                return self.either(self._within(left, mask, depth - 1), self._within(right, mask, depth - 1))
            if (
                word.operator == "&"
                and self._is_constant(right)
                and not left.possible & mask & ~right.possible
            ):
                return left
        return word
