"""What became of the judge's compile step, and what is said of it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from judgepack.host import console
from judgepack.machine import endings, kernels, process
from judgepack.machine.submission import Submission
from judgepack.program import Bundled

SECONDS = 60  # no judge's limit is known
_AT_END_OF_INPUT = ("EOFError", "IndexError", "StopIteration", "ValueError")


class Compiled(NamedTuple):
    """One command of the compile step."""

    words: tuple[str, ...]
    outcome: process.Outcome
    log: str  # both streams
    has_left_files: bool

    @property
    def failed(self) -> bool:
        return bool(self.outcome.status or self.outcome.stopped_for)

    def is_trouble(self, text: str) -> bool:
        return self.failed and not self._want_of_input(text)

    @property
    def may_matter(self) -> bool:
        """To a run that has failed. The usual crash for want of input does not."""
        return self.has_left_files or bool(self.log.strip() and not self.failed)

    def _want_of_input(self, text: str) -> str:
        """The exception with which a program that knows of no compile step ends in it, as is usual."""
        error = endings.last_error(self.log).partition(":")[0]
        is_usual = error in _AT_END_OF_INPUT and not (self.outcome.stopped_for or _expects_it(text))
        return error if is_usual else ""

    def account(self, program: Bundled) -> str:
        outcome = self.outcome
        if error := self._want_of_input(program.bundle.text):
            return f"compile step: {error} after {outcome.seconds:.2f} s; it gets no input, and may fail"
        fate = f"failed ({endings.ending(outcome.status)})" if outcome.status else "ended well"
        if outcome.stopped_for:
            fate = f"was cut short for its {outcome.stopped_for}"
        log = program.bundle.source_map.translate(kernels.without_reports(self.log)[-20_000:])
        lead = f"compile step `{' '.join(self.words)}` {fate} after {outcome.seconds:.2f} s"
        return f"{lead}:\n{quoted}" if (quoted := console.quoted(log, 16)) else lead


def seconds_to_compile(submission: Submission) -> float:
    """A program that knows of no compile step may loop on the missing input, so it is given less."""
    is_expected = submission.with_kernel or _expects_it(submission.text)
    return SECONDS if is_expected else min(SECONDS, 10 * submission.limits.seconds)


def show(steps: Iterable[Compiled], program: Bundled) -> None:
    for step in steps:
        console.say(step.account(program), "yellow" if step.is_trouble(program.bundle.text) else "dim")


def _expects_it(text: str) -> bool:
    return "argv" in text and "ONLINE_JUDGE" in text
