"""Prints a program's rulings as they come."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from judgepack.program import Bundled
from judgepack.verdict.rulings import RAN, UNSURE, Ruling

MOST_EXPLAINED = 8  # failures; more than a problem has samples
COLOURS = {"AC": "green", RAN: "yellow", UNSURE: "yellow"}


class Showing:
    def __init__(
        self, program: Bundled, write: Callable[[str, str], None], on_slow: Callable[[Ruling], None]
    ) -> None:
        """`on_slow` gets the first TLE."""
        self.program, self.write, self.on_slow = program, write, on_slow
        self.verdicts: Counter[str] = Counter()

    def show(self, ruling: Ruling, width: int = 0, stderr: bool = False, dialogue: bool = False) -> None:
        self.verdicts[ruling.verdict] += 1
        self.write(ruling.headline(width), COLOURS.get(ruling.verdict, "red"))
        is_wanted = ruling.is_fine or stderr or dialogue or self.verdicts[ruling.verdict] <= MOST_EXPLAINED
        if is_wanted and (explanation := ruling.explanation(self.program, stderr, dialogue)):
            self.write(explanation, "")
        if ruling.verdict == "TLE" and self.verdicts["TLE"] == 1:
            self.on_slow(ruling)
