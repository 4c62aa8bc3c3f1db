"""The one way from an input to a verdict, for every command."""

from __future__ import annotations

import contextlib
import itertools
import re
from pathlib import Path

from judgepack.host import console
from judgepack.machine import compiling, endings, interpreters
from judgepack.machine.kernels import Fallbacks
from judgepack.machine.stage import Likeness, Machine, Run, Stage
from judgepack.machine.submission import Submission
from judgepack.problem.basis import digest
from judgepack.problem.dialogue import Interactor
from judgepack.problem.official import Official
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.program import Bundled
from judgepack.verdict import doubts
from judgepack.verdict.examiner import Examiner
from judgepack.verdict.rulings import UNSURE, Ruling

# No exit status tells of a crash in a thread, in a shell's command, or under a tester.
_QUIET_CRASH = re.compile(r"^Exception in thread|sh: .* not found$|' is not recognized as", re.M)
_ENDINGS = {"AC": "right", "WA": "crashed", "RE": "crashed"}  # on a machine that gives no verdict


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
        self.is_noisy = False
        self.fallbacks = Fallbacks()
        self.here: contextlib.AbstractContextManager[object] = contextlib.nullcontext()  # held for the tools

    def basis(self, identity: object, inputs: object) -> str:
        """A key of all that the verdicts and scores on these inputs depend on. `identity` is a machine's."""
        interactor = self.interactor and self.interactor.tool.contents.key
        return digest(self.submission, identity, self.examiner.rules, interactor, inputs)

    def stage(self, must_be_alike: bool = False) -> Stage:
        likeness = Likeness.closest(self.submission, self.program.python)
        if must_be_alike:
            likeness.require()
        return Stage(self.submission, likeness)

    def begin(self, machine: Machine) -> None:
        """Says what is amiss before the first run."""
        for caveat in self.submission.caveats():
            console.note(caveat)
        compiling.show(filter(self._is_shown_at_once, machine.compiled), self.program)
        for step in machine.compiled:
            self.fallbacks.note(step.log)

    def after_failure(self, machine: Machine) -> None:
        """What the compile step left behind may be the cause, or a tester that was only found."""
        rest = itertools.filterfalse(self._is_shown_at_once, machine.compiled)
        compiling.show((step for step in rest if step.may_matter), self.program)
        if self.submission.judge.run != self.program.judge.run:
            console.say(f"It was started by {console.shown(Path(self.submission.judge.run[0]))}.", "dim")

    def advise(self, stage: Stage, has_failed: bool) -> None:
        """How to get the judge's interpreter, when its lack may explain a failure."""
        if not stage.is_exact:
            (console.say if has_failed else console.aside)(interpreters.installing(stage.submission.judge))

    def is_untroubled(self, machine: Machine) -> bool:
        """Whether nothing was said that must be said again, so that a pass may be reused."""
        troubles = [step.is_trouble(self.submission.text) for step in machine.compiled]
        return not (self.is_noisy or any(troubles) or self.fallbacks.reason or self.submission.caveats())

    def mind_the_log(self, ruling: Ruling) -> None:
        """A sample is small, so what is a lot for it may cost the time limit on a real input."""
        log = ruling.run.log
        if ruling.is_fine and not self.is_noisy and (log.count("\n") >= 100 or len(log) >= 10_000):
            self.is_noisy = True
            cause = f"{ruling.case.name} passes, but writes {len(log):,} characters to standard error"
            console.warn(cause, 'That takes time on the judge too. To leave such calls out: drop = ["dbg"]')

    def rule(self, machine: Machine, case: Case) -> Ruling:
        """A wrong answer is wrong on any machine. Every other verdict needs one that is like the judge's."""
        run, objection = self.run(machine, case)
        self.fallbacks.note(run.log)
        if self.examiner.tester:
            self.examiner.tester.check()
        ruling = Ruling(case, "WA", run, detail=objection) if objection else self._of_run(case, run)
        has_crashed = _QUIET_CRASH.search(run.log) or (self.examiner.tester and endings.last_error(run.log))
        if ruling.verdict == "WA" and not has_crashed:
            return ruling
        if doubt := run.likeness.doubt:
            how = _ENDINGS.get(ruling.verdict, ruling.verdict)
            return Ruling(case, UNSURE, run, f"{how} on {run.likeness.engine.title}", doubt=doubt)
        if ruling.is_fine and (wanted := self.program.target.log_must_have) not in run.log:
            detail = f"standard error lacks {wanted!r}, which `log_must_have` asks for"
            return Ruling(case, "WA", run, detail=detail)
        if ruling.verdict in ("WA", "RE"):
            doubt = doubts.doubt(self.program, self.submission, run, lambda stage: self.run(stage, case)[0])
        return Ruling(case, UNSURE, run, run.remark, doubt=doubt) if doubt else ruling

    def run(self, machine: Machine, case: Case) -> tuple[Run, str]:
        """The run, and its interactor's objection."""
        if self.interactor:
            assert isinstance(machine, Stage)
            return self.interactor.talk(machine, case)
        return machine.run(case.given or ""), ""

    def _is_shown_at_once(self, step: compiling.Compiled) -> bool:
        return console.manner.is_verbose or step.is_trouble(self.submission.text)

    def _of_run(self, case: Case, run: Run) -> Ruling:
        ruling = Ruling(case, run.verdict, run, run.remark)
        if run.remark == endings.OVERFLOW:
            return ruling._replace(detail=doubts.stack_advice(self.program.judge, self.submission.text))
        if endings.last_error(run.log).startswith("FileNotFoundError") and "subprocess.py" in run.log:
            ruling = ruling._replace(detail="A run can start only the judge's `programs`.")
        if self.interactor and run.outcome.stopped_for == "time":
            return ruling._replace(detail="Is every question flushed, as by print(..., flush=True)?")
        if run.outcome.status or run.outcome.stopped_for:
            return ruling
        with self.here:
            examined = self.examiner.examine(case, run)
        # A wrong answer is wrong on any machine, so that is said before a broken limit.
        return examined if examined.failed or run.verdict == "AC" else ruling
