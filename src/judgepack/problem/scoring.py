"""Scores, in the manner of pahcer and AtCoder's official tools."""

from __future__ import annotations

import math
import os
import re
from typing import NamedTuple

from judgepack.config.judges import Judge
from judgepack.machine.stage import Run
from judgepack.problem.tools import Tool

_SCORE = re.compile(
    r"^[ \t]*Score[ \t]*=[ \t]*([-+]?\d{1,300}(?:\.\d+)?(?:[eE][-+]?\d+)?)[ \t]*$", re.M | re.A
)


class Score(NamedTuple):
    value: float | None
    objection: str = ""  # why the answer is illegal


def by_scorer(scorer: Tool, given: str, run: Run) -> Score:
    with scorer.folder(input=given, output=run.output) as (folder, paths):
        said = scorer.call(folder, paths, ["input", "output"])
    if said.failure:
        return Score(None, _SCORE.sub("", scorer.objection(said)).strip() or f"the scorer: {said.failure}")
    if (score := _official(said.text)) == Score(None):
        raise scorer.fault("printed no line like `Score = 123`", said)
    return score


def by_log(judge: Judge, run: Run, must_score: bool) -> Score:
    """What the tester says on standard error; without one, what the solution says of itself."""
    if not judge.has_tester:
        return Score(last_score(run.log))
    score = _official(run.log)
    # What starts the solution may also be a mere wrapper, like `taskset`.
    if score == Score(None) and must_score and any("tester" in os.path.basename(word) for word in judge.run):
        return Score(None, "the tester printed no score")
    return Score(None, "the tester scored 0") if score.objection else score


def last_score(text: str) -> float | None:
    found = _SCORE.findall(text)
    if not found or not abs(float(found[-1])) < math.ldexp(1, 300):
        return None
    return int(found[-1]) if found[-1].lstrip("+-").isdigit() else float(found[-1])


def _official(text: str) -> Score:
    """The official tools exit with 0 on an illegal answer: they say why, and score it 0."""
    value, rest = last_score(text), _SCORE.sub("", text).strip()
    return Score(None, rest) if value == 0 and rest else Score(value)
