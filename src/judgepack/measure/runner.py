"""Runs seeds side by side, here or on a cluster."""

from __future__ import annotations

import concurrent.futures
import contextlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

import psutil

from judgepack.config.judges import EXECUTABLE
from judgepack.errors import Refusal
from judgepack.host import cache
from judgepack.machine import process, progress
from judgepack.machine.stage import Machine
from judgepack.machine.submission import Submission
from judgepack.measure import columns
from judgepack.measure.runs import Result
from judgepack.measure.texts import Texts, abridged
from judgepack.problem.inputs import Inputs
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee

Seed = TypeVar("Seed")
T = TypeVar("T")
LONGEST_DETAIL = 2000
OWN_SCORE = "the solution"


class Runner:
    """Scores one bundle. Generator and scorer run here, even with a cluster."""

    def __init__(self, referee: Referee, inputs: Inputs, machine: Machine, jobs: int) -> None:
        self.referee, self.inputs, self.machine, self.jobs = referee, inputs, machine, jobs
        self._has_failed = False

    @property
    def scorer(self) -> str:
        """A key of what gives the scores."""
        return scale.key if (scale := self.referee.examiner.scale) else OWN_SCORE

    def basis(self, seeds: list[int]) -> str:
        return self.referee.basis(self.machine.identity, self.inputs.key(seeds))

    def score(
        self,
        seeds: Iterable[int],
        record: Callable[[Result], object],
        keep: Callable[[Result, Texts], object] = lambda result, texts: None,
    ) -> None:
        def finish(attempt: tuple[Result, Texts]) -> None:
            keep(*attempt)
            record(attempt[0])

        each(seeds, self._attempt, self.jobs, finish)
        if self._has_failed:
            self.referee.after_failure(self.machine)

    def _attempt(self, seed: int) -> tuple[Result, Texts]:
        with self.referee.here:
            given = self.inputs.get(seed)
        ruling = self.referee.rule(self.machine, Case(f"seed {seed}", given)).certain()
        run, verdict, detail = ruling.run, "AC", ""
        log = self.referee.program.bundle.source_map.translate(abridged(run.log))
        if ruling.failed:
            self._has_failed, verdict = True, ruling.verdict
            last = log.rstrip() if verdict == "RE" or self.referee.examiner.tester else ""
            detail = f"{last}\n{ruling.reasons}".strip("\n")[-LONGEST_DETAIL:]
        elif ruling.score is None:
            remedy = "Set `scorer`, or print `Score = N` on standard error."
            cause = ruling.remark if "Score =" in ruling.remark else "the solution printed no score"
            raise Refusal(f"there is no scorer, and {cause}", remedy)
        values = {**progress.totals(run.progress), **columns.read(run.log)}
        figures = ruling.score, round(run.outcome.seconds, 4), round(run.outcome.mebibytes, 1)
        result = Result(seed, cache.short_key(given), verdict, *figures, detail, values)
        return result, Texts(given, run.output, log, run.progress)


def cores() -> int:
    """Real cores that this process may use: two threads of one core would skew every timing."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


@contextlib.contextmanager
def start(program: Bundled, inputs: Inputs, scheduler: str | None, jobs: int | None) -> Iterator[Runner]:
    if program.target.interactor:
        solution = EXECUTABLE if program.cpp else "python Main.py"
        remedy = f'Start a tester from the judge\'s command instead:\n  run = "tools/tester {solution}"'
        raise Refusal("an `interactor` gives verdicts, not scores", remedy)
    referee = Referee(program, Submission.of(program, experiment=True))
    if scheduler:
        from judgepack.measure.cluster import connect

        referee.here = threading.Semaphore(cores())
        with connect(scheduler, referee.submission) as cluster:
            # A few more than the cluster runs at once, so that it never waits for an input or a score.
            yield Runner(referee, inputs, cluster, jobs or cluster.slots + cores())
    else:
        with referee.stage(must_be_alike=True) as stage:
            yield Runner(referee, inputs, stage, jobs or cores())


def each(
    seeds: Iterable[Seed], attempt: Callable[[Seed], T], jobs: int, record: Callable[[T], object]
) -> None:
    """Calls `record`, never twice at once, as each seed finishes. Seeds are drawn only as needed, so the
    cost of one does not grow with their number, and `seeds` may end early on what was recorded."""
    pending, lock = iter(seeds), threading.Lock()

    def work() -> None:
        while not process.interrupt.is_set():
            with lock:
                seed = next(pending, None)
            if seed is None:
                return
            result = attempt(seed)
            with lock:
                record(result)

    with process.threads(jobs) as pool:
        busy = {pool.submit(work) for _ in range(jobs)}
        while busy:  # waking now and then lets Ctrl-C through on Windows
            done, busy = concurrent.futures.wait(busy, 0.25, concurrent.futures.FIRST_EXCEPTION)
            for future in done:
                future.result()
