"""Scores, in the manner of pahcer and AtCoder's official tools."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from judgepack.config.target import Command
from judgepack.errors import Refusal
from judgepack.program import Bundled
from judgepack.verify.stage import Run
from judgepack.verify.tools import Tool, official

_SCORE = re.compile(
    r"^[ \t]*Score[ \t]*=[ \t]*([-+]?\d{1,300}(?:\.\d+)?(?:[eE][-+]?\d+)?)[ \t]*$", re.M | re.A
)


class Score(NamedTuple):
    value: float | None  # None if the answer is illegal
    remark: str = ""


class Scorer:
    """The configured scorer, or else the official `vis`, or else the solution's own `Score = N`."""

    def __init__(self, program: Bundled) -> None:
        if program.target.interactor:
            remedy = (
                'Start a tester from the judge\'s command instead:\n  run = "tools/tester python Main.py"'
            )
            raise Refusal("an `interactor` gives verdicts, not scores", remedy)
        command = program.target.scorer
        if command is None and (vis := official(program, "tools/target/release/vis")):
            command = Command((str(vis),), vis.parent)
        self.tool = Tool("scorer", command, program) if command else None

    def judge(self, given: str, run: Run) -> tuple[str, float | None, str]:
        """The verdict, the score if that is AC, and what went wrong if not."""
        if run.verdict != "AC":
            return run.verdict, None, run.remark
        score = self.score(given, run)
        return "WA" if score.value is None else "AC", score.value, score.remark

    def score(self, given: str, run: Run) -> Score:
        if self.tool is None:
            if (value := last_score(run.log)) is None:
                remedy = "Set `scorer`, or print `Score = N` on standard error."
                raise Refusal("there is no scorer, and the solution printed no score", remedy)
            return Score(value)
        with self.tool.folder(input=given, output=run.output) as (folder, paths):
            said = self.tool.call(folder, paths, ["input", "output"])
        value = last_score(said.text)
        complaint = _SCORE.sub("", said.text).strip()
        # The official tools exit with 0 on an illegal answer: they say why, and score it 0.
        if said.failure or (value == 0 and complaint):
            return Score(None, complaint or f"the scorer: {said.failure}")
        if value is None:
            raise self.tool.fault("printed no line like `Score = 123`", said)
        return Score(value)


def last_score(text: str) -> float | None:
    found = _SCORE.findall(text)
    if not found or not abs(float(found[-1])) < math.ldexp(1, 300):
        return None
    return int(found[-1]) if found[-1].lstrip("+-").isdigit() else float(found[-1])
