"""A run that talks to an interactor."""

from __future__ import annotations

import os
import time
from pathlib import Path

from judgepack.host import files
from judgepack.machine import process
from judgepack.machine.endings import last_words
from judgepack.machine.stage import Run, Stage
from judgepack.problem.samples import Case
from judgepack.problem.tools import Said, Tool
from judgepack.problem.transcript import INTERACTOR, SOLUTION, Transcript

# The usual arguments, then testlib's, with and without the one that it need not have.
_FORMS = (("input",), ("input", "output", "expected"), ("input", "output"))
PROBE_SECONDS = 5
MOST_RELAYED = 500  # messages, whose delay is still small against any time limit


class Interactor:
    def __init__(self, tool: Tool) -> None:
        self.tool = tool
        self._forms: tuple[tuple[str, ...], ...] = _FORMS  # those that it may take

    def talk(self, stage: Stage, case: Case) -> tuple[Run, str]:
        """The run, whose output is what the interactor wrote down for a checker; and its objection."""
        usual, *others = self._forms
        run, said = self._talk(stage, case, usual)
        if said and self._may_want_another(case, said, usual, others):
            was_refused = said.is_broken  # as by testlib, so that any other ending tells more
            for form in others:
                other_run, other = self._talk(stage, case, form)
                if was_refused or not other or _ending(other) != self._alone(case, form):
                    run, said, self._forms = other_run, other, (form,)
                    break
        return run, self.tool.objection(said) if said else ""

    def _may_want_another(
        self, case: Case, said: Said, form: tuple[str, ...], others: list[tuple[str, ...]]
    ) -> bool:
        """Whether it fails just so without any solution, and otherwise with other arguments."""
        if not others or case.given is None:
            return False
        if "argv[2]" in said.log:  # it has crashed on reaching for its OUTPUT
            return True
        return _ending(said) == self._alone(case, form) and any(
            self._alone(case, other) != _ending(said) for other in others
        )

    def _alone(self, case: Case, form: tuple[str, ...]) -> tuple[str, str]:
        with self.tool.folder(input=case.given or "", output="", expected=case.expected or "") as place:
            return _ending(self.tool.call(*place, form, seconds=PROBE_SECONDS))

    def _talk(self, stage: Stage, case: Case, arguments: tuple[str, ...]) -> tuple[Run, Said | None]:
        """Listening in takes time. So a long dialogue that showed no fault is timed in a second run."""
        transcript = Transcript()
        run, said = self._run(stage, case, arguments, transcript.pipe(INTERACTOR), transcript.pipe(SOLUTION))
        if transcript.messages > MOST_RELAYED and run.verdict in ("AC", "TLE") and not said:
            run, said = self._run(stage, case, arguments, os.pipe(), os.pipe())
            if said or run.verdict not in ("AC", "TLE"):
                return run, said  # the dialogue that was heard is not the one that failed
        return run._replace(dialogue=transcript.text()), said

    def _run(
        self,
        stage: Stage,
        case: Case,
        arguments: tuple[str, ...],
        to_solution: tuple[int, int],
        to_judge: tuple[int, int],
    ) -> tuple[Run, Said | None]:
        """The run, and what the interactor said if it failed first. We hold each side's ends of the crossed
        pipes until it has exited, so the other side sees the end of its input only after that."""
        (solution_reads, judge_writes), (judge_reads, solution_writes) = to_solution, to_judge
        texts = {"input": case.given or "", "output": "", "expected": case.expected or ""}

        def judge() -> tuple[Said, float, str]:
            try:
                with self.tool.folder(**texts) as (folder, paths):
                    appended, pipes = arguments if case.given is not None else (), (judge_reads, judge_writes)
                    said = self.tool.call(folder, paths, appended, pipes, stage.patience + 1)
                    ended = time.perf_counter()
                    return said, ended, files.decode(Path(paths["output"]).read_bytes(), "replace")
            finally:
                os.close(judge_reads)
                os.close(judge_writes)

        with process.threads(1) as pool, open(solution_reads, "rb", buffering=0) as unheard:
            judging = pool.submit(judge)
            try:
                run = stage.run_between(solution_reads, solution_writes)
                solution_ended = time.perf_counter()
            finally:
                os.close(solution_writes)
            while unheard.read(1 << 16):  # a last word that the solution did not wait for must not kill it
                pass
            said, judge_ended, written = judging.result()
        is_first = run.verdict == "AC" or judge_ended < solution_ended
        return run._replace(output=written), said if said.failure and is_first else None


def _ending(said: Said) -> tuple[str, str]:
    return said.failure, last_words(said.log)
