"""One generated input after another, judged against the brute force if there is one."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import NamedTuple

from judgepack.errors import Refusal
from judgepack.machine import endings
from judgepack.machine.stage import Stage
from judgepack.measure import runner
from judgepack.problem.inputs import Inputs
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import RAN, Ruling


class Find(NamedTuple):
    seed: int
    given: str
    ruling: Ruling
    is_steered: bool = False  # the seed alone gives another input


class Hunt:
    def __init__(
        self, referee: Referee, stage: Stage, inputs: Inputs, brute: Tool | None, python: Stage | None = None
    ) -> None:
        """`python` runs what a C++ file was translated from, in place of a brute force."""
        self.referee, self.stage, self.inputs, self.brute, self.python = referee, stage, inputs, brute, python
        self.uncompared: set[int] = set()  # the seeds on which that ran out of time, memory or stack
        self.distinct: set[int] = set()
        self.slowest, self.largest = (-1.0, Case("", "")), (-1.0, "")  # seconds, and MiB
        self._finds: list[Find] = []

    @property
    def find(self) -> Find | None:
        """The failure with the lowest seed so far."""
        return min(self._finds, key=lambda find: find.seed, default=None)

    def run(self, count: int, advance: Callable[[str], object]) -> None:
        def attempt(seed: int) -> Ruling:
            given = self.inputs.get(seed)
            self.distinct.add(hash(given))
            if (ruling := self.rule(seed, given)).failed:
                self._finds.append(Find(seed, given, ruling))
            return ruling

        def record(ruling: Ruling) -> None:
            cost = ruling.run.outcome
            self.slowest = max(self.slowest, (cost.seconds, ruling.case), key=lambda pair: pair[0])
            self.largest = max(self.largest, (cost.mebibytes, ruling.case.name), key=lambda pair: pair[0])
            advance(f"slowest {self.slowest[0]:.2f} s")

        seeds = itertools.takewhile(lambda _: not self._finds, range(count))
        try:
            runner.each(seeds, attempt, runner.cores(), record)
        except Refusal:
            if not self._finds:
                raise

    def rule(self, seed: int, given: str) -> Ruling:
        """Raises Refusal if the brute force fails."""
        expected = None
        if self.brute:
            with self.brute.folder(stdin=given) as (folder, paths):
                said = self.brute.call(folder, paths, [])
            if said.failure:
                raise self.brute.fault(f"failed on seed {seed}: {said.failure}", said)
            expected = said.output
        crash = ""
        if self.python:
            expected, crash = self._by_python(self.python, seed, given)
        ruling = self.referee.rule(self.stage, Case(f"seed {seed}", given, expected))
        if crash and ruling.is_fine:
            detail = f"{crash}\nThe C++ should end so too: that it does not is judgepack's fault."
            return ruling._replace(verdict="WA", remark="the Python crashes", detail=detail)
        if not ruling.run.likeness.doubt:  # or a later seed may yet show a wrong answer
            ruling.certain()
        if ruling.verdict == RAN and self.brute:
            raise Refusal(f"nothing judges seed {seed}: {ruling.remark}", "Add --checker CMD.")
        return ruling

    def _by_python(self, python: Stage, seed: int, given: str) -> tuple[str | None, str]:
        """Its output if it ends well; and how it crashed, if the C++ must crash too."""
        run = python.run(given)
        if run.verdict == "AC":
            return run.output, ""
        error = endings.last_error(run.log)
        is_exhausted = run.remark == endings.OVERFLOW or error.startswith(("RecursionError", "MemoryError"))
        if run.verdict != "RE" or is_exhausted:
            self.uncompared.add(seed)
            return None, ""
        return None, error or run.remark
