"""An input, and the verdict that a run on it got."""

from __future__ import annotations

from typing import NamedTuple

from judgepack.config.target import Command
from judgepack.errors import Message, Unverified
from judgepack.host import console
from judgepack.machine import kernels
from judgepack.machine.stage import Run
from judgepack.problem.samples import Case
from judgepack.problem.tools import Tool
from judgepack.problem.transcript import INTERACTOR, SOLUTION
from judgepack.program import Bundled

RAN = "ran"  # it ended well, and there was nothing to judge its output by
UNSURE = "??"  # no wrong answer, on a machine that is too unlike the judge to say more
MOST_LINES = 400  # of a text that was asked for


class Ruling(NamedTuple):
    case: Case
    verdict: str
    run: Run
    remark: str = ""  # a few words
    detail: str = ""  # a difference, what a tool said, or an output that nothing judged
    score: float | None = None
    doubt: Message | None = None  # why it is UNSURE
    advice: str = ""  # the setting under which it would pass

    @property
    def is_fine(self) -> bool:
        return self.verdict in ("AC", RAN)

    @property
    def failed(self) -> bool:
        return not self.is_fine and self.verdict != UNSURE

    @property
    def hint(self) -> str:
        hints = [self.case.oddity(), self.advice] if self.verdict in ("WA", "RE") else []
        return " ".join(filter(None, hints))

    @property
    def reasons(self) -> str:
        return "\n".join(filter(None, [self.remark, self.detail, self.hint])) if self.failed else ""

    def certain(self) -> Ruling:
        """Raises Unverified if it is UNSURE."""
        self.run.likeness.require()
        if self.doubt:
            raise Unverified(f"{self.case.name}: {self.doubt.cause}", self.doubt.remedy)
        return self

    def headline(self, width: int = 0) -> str:
        outcome = self.run.outcome
        figures = f"{outcome.seconds:6.2f} s {outcome.mebibytes:5.0f} MiB"
        return f"{self.verdict:3} {self.case.name:{width}} {figures}  {self.remark}".rstrip()

    def explanation(self, program: Bundled, stderr: bool = False, dialogue: bool = False) -> str:
        """The detail, and the end of what a failed run printed, with its traceback in the user's terms.

        `stderr` and `dialogue` ask for more of those, and also of a run that went well.
        """
        run, parts = self.run, []
        if self.failed and self.case.given:
            parts += ["  input:", console.quoted_start(self.case.given, 3 if self.verdict == "TLE" else 12)]
            parts += ["  why it fails:"] * bool(self.detail)
        parts.append(console.quoted(self.detail, 12))
        if run.dialogue is not None and (dialogue or not self.is_fine):
            heading = f"  dialogue ({SOLUTION} solution, {INTERACTOR} interactor):"
            parts += [heading, console.quoted(run.dialogue or "(nothing)", MOST_LINES if dialogue else 12)]
        elif (run.outcome.status or run.outcome.stopped_for) and run.output.strip():
            parts += ["  output so far:", console.quoted(run.output, 8)]
        if (stderr or not self.is_fine) and (log := kernels.without_reports(run.log)).strip():
            log = program.bundle.source_map.translate(log[-200_000 if stderr else -20_000 :])
            heading = "  standard error:" * (stderr or any(parts))
            parts += [heading, console.quoted(log, MOST_LINES if stderr else 24)]
        if self.failed and program.target.drop and not program.target.interactor:
            unset = " and without `constants`" * bool(program.target.constants)
            parts += [f"  your source, with the calls in `drop`{unset}, prints:", self._debugging(program)]
        return "\n".join(filter(None, [*parts, self.hint and f"  {self.hint}"]))

    def _debugging(self, program: Bundled) -> str:
        """In its own folder and with this shell's variables, as those often switch the calls on."""
        entry = program.target.entry
        source = Tool("source", Command(("python", str(entry)), entry.parent), program)
        with source.folder(stdin=self.case.given or "") as (_, paths):
            said = source.call(entry.parent, paths, [], seconds=program.limits.seconds + 1)
        return console.quoted(said.log + said.output * (said.output != self.run.output), 40)
