"""Judges what a run that ended well has printed: by comparison, checker, scorer or tester."""

from __future__ import annotations

from judgepack.config.judges import Judge
from judgepack.config.target import Command
from judgepack.host.console import shown
from judgepack.machine.stage import Run
from judgepack.problem import scoring
from judgepack.problem.basis import Contents
from judgepack.problem.official import Official
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.program import Bundled
from judgepack.verdict import compare
from judgepack.verdict.rulings import RAN, Ruling


class Examiner:
    def __init__(self, program: Bundled, judge: Judge) -> None:
        """`judge` is the submission's, whose command starts with the tester if there is one."""
        target, official = program.target, Official.of(program.target)
        self.target, self.judge = target, judge
        letter_case = target.letter_case or judge.letter_case
        self.comparing = compare.Rules(target.compare or judge.compare, letter_case, target.tolerance)
        self.checker = Tool("checker", target.checker, program) if target.checker else None
        self.scorer = Tool("scorer", official.scorer, program) if official.scorer else None
        starting = Command(judge.helpers(judge.run), target.root)
        self.tester = Contents.of("tester", starting, ()) if judge.has_tester else None
        # What gives the scores; None if the solution reports its own.
        self.scale = self.scorer.contents if self.scorer else self.tester

    @property
    def rules(self) -> object:
        """Changes whenever the same run could be judged otherwise."""
        tools = [tool and tool.contents.key for tool in (self.checker, self.scorer)]
        settings = self.comparing, self.target.any_answer, self.target.log_must_have
        return tools, self.tester and self.tester.key, settings

    def examine(self, case: Case, run: Run) -> Ruling:
        """Each tool that there is must accept it."""
        if self.target.interactor:
            return self._after_dialogue(case, run)
        ruling = self._checked(self.checker, case, run) if self.checker else self._compared(case, run)
        # The expected output itself needs no `vis` that was only found, which may be another program's.
        is_settled = (ruling.is_fine and not self.target.scorer) or not self.scale
        if (case.expected is not None and is_settled) or (self.checker and ruling.failed):
            return ruling
        return self._scored(case, run) or ruling

    def _scored(self, case: Case, run: Run) -> Ruling | None:
        score = scoring.by_log(self.judge, run, must_score=not self.scorer)
        if self.scorer and not score.objection:
            score = scoring.by_scorer(self.scorer, case.given or "", run)
        if score.objection:
            return Ruling(case, "WA", run, detail=score.objection)
        if score.unreadable:
            return Ruling(case, "WA" if self.tester else RAN, run, f"the run {score.unreadable}")
        if score.value is None:
            return None
        if self.scale or self.checker:
            return Ruling(case, "AC", run, f"score {score.value}", score=score.value)
        return Ruling(case, RAN, run, f"score {score.value}, by its own account", score=score.value)

    def _after_dialogue(self, case: Case, run: Run) -> Ruling:
        """One of testlib's interactors may only write the answers down, and leave them to the checker."""
        if self.checker and run.output:
            return self._checked(self.checker, case, run)._replace(remark="")
        if run.output and case.expected and (compared := self._compared(case, run)).failed:
            remark = "the interactor's OUTPUT differs, and needs a checker"
            return compared._replace(verdict=RAN, remark=remark)
        return Ruling(case, "AC", run)

    def _checked(self, checker: Tool, case: Case, run: Run) -> Ruling:
        with checker.folder(input=case.given or "", output=run.output, expected=case.expected or "") as place:
            said = checker.call(*place, ["input", "output", "expected"])
        remark = "the checker had no expected output" if case.expected is None else ""
        return Ruling(case, "WA" if said.failure else "AC", run, remark, checker.objection(said))

    def _compared(self, case: Case, run: Run) -> Ruling:
        if case.expected is None:
            return Ruling(case, RAN, run, "no expected output to compare with", run.output)
        if not compare.difference(run.output, case.expected, self.comparing._replace(letter_case="exact")):
            return Ruling(case, "AC", run)
        if difference := compare.difference(run.output, case.expected, self.comparing):
            if self.target.any_answer and run.output.strip():
                return Ruling(case, RAN, run, "another answer, unchecked", difference)
            advice = compare.advice(
                run.output, case.expected, self.comparing, shown(self.target.settings_file)
            )
            return Ruling(case, "WA", run, detail=difference, advice=advice)
        return Ruling(case, "AC", run, "in another letter case")
