"""Gives one run of a bundle its verdict: by comparison, checker, scorer or interactor."""

from __future__ import annotations

import os
import re
import time
from typing import NamedTuple

from judgepack.host import console, files
from judgepack.program import Bundled
from judgepack.verify import compare, process, samples
from judgepack.verify.scoring import Scorer
from judgepack.verify.stage import Run, Stage
from judgepack.verify.tools import Said, Tool

_TRAILING_SPACE = re.compile(r"[ \t]\n|(\A|\n)\n\Z")


class Case(NamedTuple):
    name: str
    given: str | None  # None only for an interactor that makes up its own
    expected: str | None = None

    @classmethod
    def of(cls, sample: samples.Sample) -> Case:
        expected = files.read_text(sample.output) if sample.output else None
        return cls(sample.name, samples.read_input(sample.input), expected)


class Ruling(NamedTuple):
    name: str
    verdict: str
    run: Run
    remark: str = ""  # a few words
    detail: str = ""  # a difference, what a tool said, or an output that nothing judged

    def headline(self, width: int = 0) -> str:
        outcome = self.run.outcome
        figures = f"{outcome.seconds:6.2f} s {outcome.mebibytes:5.0f} MiB"
        return f"{self.verdict:3} {self.name:{width}} {figures}  {self.remark}".rstrip()

    def explanation(self, program: Bundled) -> str:
        """The detail, and the end of standard error with its traceback in the user's terms."""
        parts = [console.quoted(self.detail, 12)]
        if self.verdict != "AC" and self.run.log.strip():
            log = program.bundle.source_map.translate(self.run.log[-20_000:])
            parts += ["  standard error:" * bool(self.detail), console.quoted(log, 24)]
        return "\n".join(filter(None, parts))


class Referee:
    def __init__(self, program: Bundled) -> None:
        target = program.target
        self.tolerance = target.tolerance
        self.log_must_have = target.log_must_have
        self.checker = Tool("checker", target.checker, program) if target.checker else None
        self.interactor = Tool("interactor", target.interactor, program) if target.interactor else None
        self.scorer = Scorer(program) if target.scorer and not target.interactor else None

    def rule(self, stage: Stage, case: Case) -> Ruling:
        if self.interactor:
            return _interact(stage, self.interactor, case)
        given = case.given or ""
        run = stage.run(given)
        finished = not (run.outcome.status or run.outcome.stopped_for)
        ruling = Ruling(case.name, run.verdict, run, run.remark)
        if not finished:
            return ruling
        wrong, remark = self._examine(case, given, run)
        if wrong:
            return ruling._replace(verdict="WA", remark="", detail=wrong)
        unjudged = case.expected is None and not (self.checker or self.scorer)
        return ruling._replace(remark=run.remark or remark, detail=run.output if unjudged else "")

    def rule_sample(self, stage: Stage, case: Case) -> Ruling:
        """White space at the ends of an input's lines is usually an editor's, but may be the problem's.
        So the input is tried as it was saved, and only if that fails, without."""
        ruling = self.rule(stage, case)
        if ruling.verdict in ("WA", "RE") and case.given and _TRAILING_SPACE.search(case.given):
            tidy = "".join(line + "\n" for line in compare.lines_of(case.given))
            second = self.rule(stage, case._replace(given=tidy))
            if second.verdict == "AC":
                return second._replace(remark="only without the input's trailing white space")
        return ruling

    def _examine(self, case: Case, given: str, run: Run) -> tuple[str, str]:
        """What is wrong with the output, and a remark if nothing is."""
        if self.log_must_have not in run.log:
            return f"standard error lacks {self.log_must_have!r}, which `log_must_have` asks for", ""
        if self.checker:
            with self.checker.folder(input=given, output=run.output, expected=case.expected or "") as place:
                said = self.checker.call(*place, ["input", "output", "expected"])
            return _objection(self.checker, said), ""
        if self.scorer:
            score = self.scorer.score(given, run)
            return score.remark, f"score {score.value}"
        if case.expected is None:
            return "", "no expected output to compare with"
        return compare.difference(run.output, case.expected, self.tolerance), ""


def _objection(tool: Tool, said: Said) -> str:
    return said.failure and (
        said.text if said.text and not said.crashed else f"the {tool.role}: {said.failure}"
    )


def _interact(stage: Stage, interactor: Tool, case: Case) -> Ruling:
    """Crosses the pipes. We hold each side's ends until it has exited, so the other side sees the end of
    its input only after that: whichever failed first is to blame."""
    solution_reads, judge_writes = os.pipe()
    judge_reads, solution_writes = os.pipe()

    def judge() -> tuple[Said, float]:
        try:
            with interactor.folder(input=case.given or "", output="", expected=case.expected or "") as place:
                appended = ["input"] * (case.given is not None)
                said = interactor.call(*place, appended, (judge_reads, judge_writes), stage.patience + 1)
            return said, time.perf_counter()
        finally:
            os.close(judge_reads)
            os.close(judge_writes)

    with process.threads(1) as pool:
        judging = pool.submit(judge)
        try:
            run = stage.run_between(solution_reads, solution_writes)
            solution_ended = time.perf_counter()
        finally:
            os.close(solution_reads)
            os.close(solution_writes)
        said, judge_ended = judging.result()
    if said.failure and (run.verdict == "AC" or judge_ended < solution_ended):
        return Ruling(case.name, "WA", run, detail=_objection(interactor, said))
    hint = "Is every question flushed, as by print(..., flush=True)?" * (run.outcome.stopped_for == "time")
    return Ruling(case.name, run.verdict, run, run.remark, hint)
