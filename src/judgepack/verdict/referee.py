"""The one way from an input to a verdict, for every command."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path

from judgepack.errors import Message
from judgepack.host import console
from judgepack.machine import compiling, endings
from judgepack.machine.kernels import Fallbacks
from judgepack.machine.stage import Machine, Run, Stage
from judgepack.machine.submission import Submission
from judgepack.problem.basis import digest
from judgepack.problem.dialogue import Interactor
from judgepack.problem.official import Official
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.program import Bundled
from judgepack.verdict import compare, doubts
from judgepack.verdict.examiner import Examiner
from judgepack.verdict.rulings import UNSURE, Ruling

_TRAILING_SPACE = re.compile(r"[ \t]\n|(\A|\n)\n\Z")


class Referee:
    """Safe to use from several threads."""

    def __init__(self, program: Bundled, submission: Submission | None = None) -> None:
        submission = submission or Submission.of(program)
        if (tester := Official.of(program.target).tester) and not (judge := submission.judge).has_tester:
            submission = submission._replace(judge=judge._replace(run=(*tester.words, *judge.run)))
        self.program, self.submission = program, submission
        self.examiner = Examiner(program, submission.judge)
        command = program.target.interactor
        self.interactor = Interactor(Tool("interactor", command, program)) if command else None
        self.fallbacks = Fallbacks(program.bundle.source_map)
        self._has_tidied = False
        self.here: contextlib.AbstractContextManager[object] = contextlib.nullcontext()  # held for the tools

    def basis(self, identity: object, inputs: object) -> str:
        """A key of all that the verdicts and scores on these inputs depend on. `identity` is a machine's."""
        interactor = self.interactor and self.interactor.tool.contents.key
        return digest(self.submission, identity, self.examiner.rules, interactor, inputs)

    def stage(self) -> Stage:
        """Raises Unverified if this machine cannot stand in for the judge."""
        return Stage(self.submission, self.submission.interpreter(self.program.python))

    def begin(self, machine: Machine) -> None:
        """Says what is amiss before the first run."""
        for caveat in self.submission.caveats():
            console.tell(Message(caveat), "note")
        compiling.show((step for step in machine.compiled if step.failed), self.program)
        for step in machine.compiled:
            self.fallbacks.note(step.log)

    def after_failure(self, machine: Machine) -> None:
        """What the compile step left behind may be the cause, or a tester that was only found."""
        compiling.show((step for step in machine.compiled if not step.failed), self.program)
        if self.submission.judge.run != self.program.judge.run:
            console.say(f"It was started by {console.shown(Path(self.submission.judge.run[0]))}.", "dim")

    def rule(self, machine: Machine, case: Case) -> Ruling:
        """White space at the ends of an input's lines is usually an editor's, but may be the problem's.
        So the input is tried as it is, and only if that fails, without."""
        ruling = self._rule(machine, case)
        if not (ruling.verdict in ("WA", "RE") and case.given and _TRAILING_SPACE.search(case.given)):
            return ruling
        tidy = "".join(line + "\n" for line in compare.lines_of(case.given))
        second = self._rule(machine, case._replace(given=tidy))
        if not second.is_fine or self._rule(machine, case).is_fine:  # the latter: it fails by chance
            return ruling
        if not self._has_tidied:
            self._has_tidied = True
            cause = f"{case.name}: the solution fails on the input's trailing white space, and passes without"
            console.tell(
                Message(cause, "Such an input counts as passed: a judge's seldom has any."), "warning"
            )
        return second._replace(case=case, remark="only without the input's trailing white space")

    def _rule(self, machine: Machine, case: Case) -> Ruling:
        run, objection = self._run(machine, case)
        self.fallbacks.note(run.log)
        if self.examiner.tester:
            self.examiner.tester.check()
        ruling = Ruling(case, "WA", run, detail=objection) if objection else self._of_run(case, run)
        if ruling.verdict in ("WA", "RE"):
            doubt = doubts.doubt(self.program, self.submission, run, lambda stage: self._run(stage, case)[0])
            if doubt:
                return Ruling(case, UNSURE, run, run.remark, doubt=doubt)
        return ruling

    def _run(self, machine: Machine, case: Case) -> tuple[Run, str]:
        if self.interactor:
            assert isinstance(machine, Stage)
            return self.interactor.talk(machine, case)
        return machine.run(case.given or ""), ""

    def _of_run(self, case: Case, run: Run) -> Ruling:
        ruling = Ruling(case, run.verdict, run, run.remark)
        if run.remark == endings.OVERFLOW:
            return ruling._replace(detail=doubts.stack_advice(self.program.judge, self.submission.text))
        if self.interactor and run.outcome.stopped_for == "time":
            return ruling._replace(detail="Is every question flushed, as by print(..., flush=True)?")
        if run.outcome.status or run.outcome.stopped_for:
            return ruling
        with self.here:
            examined = self.examiner.examine(case, run)
        # A wrong answer is wrong on any machine, so that is said before a broken limit.
        return examined if examined.failed or run.verdict == "AC" else ruling
