"""Scores, in the manner of pahcer and AtCoder's official tools."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from judgepack.config.judges import Judge
from judgepack.host.console import clipped
from judgepack.machine.stage import Run
from judgepack.problem.tools import Tool

_LINE = re.compile(r"(?<![^\r\n])(?:[^\r\n]*(?:\b|\dm)Score[ \t]*=|Score:)[^\r\n]*")  # it may be one
_SCORE = re.compile(r"Score\s*=\s*([-+]?(\d{1,90}|\d{1,3}([,_]\d{3}){1,29})(\.\d+)?([eE][-+]?\d\d?)?)", re.A)


class Score(NamedTuple):
    value: float | None
    objection: str = ""  # why the answer is illegal
    unreadable: str = ""  # why there is no value, although there is a line for it


def by_scorer(scorer: Tool, given: str, run: Run) -> Score:
    with scorer.folder(input=given, output=run.output) as (folder, paths):
        said = scorer.call(folder, paths, ["input", "output"])
    if said.failure:
        return Score(None, _LINE.sub("", scorer.objection(said)).strip() or f"the scorer: {said.failure}")
    if (score := _official(f"{said.log}\n{said.output}")).value is None and not score.objection:
        raise scorer.fault(score.unreadable or "printed no line like `Score = 123`", said)
    return score


def by_log(judge: Judge, run: Run, must_score: bool) -> Score:
    """What the tester says on standard error; without one, what the solution says of itself."""
    if not judge.has_tester:
        return last_score(run.log)
    score = _official("\nScore =".join(run.log.rsplit("Score =", 1)))  # the solution may not end its line
    # What starts the solution may also be a mere wrapper, like `taskset`.
    if score == Score(None) and must_score and any("tester" in os.path.basename(word) for word in judge.run):
        return Score(None, "the tester printed no score")
    return Score(None, "the tester scored 0") if score.objection else score


def last_score(text: str) -> Score:
    """An earlier line never stands in for the last."""
    if not (lines := _LINE.findall(text)):
        return Score(None)
    if not (found := _SCORE.fullmatch(last := lines[-1].strip())):
        return Score(None, unreadable=f"printed `{clipped(last, 40)}`, which is not like `Score = 123`")
    number = found[1].replace(",", "")
    return Score(float(number) if re.search("[.eE]", number) else int(number))


def _official(text: str) -> Score:
    """The official tools exit with 0 on an illegal answer: they say why, and score it 0."""
    score, rest = last_score(text), _LINE.sub("", text).strip()
    return Score(None, rest) if score.value == 0 and rest else score
