"""Runs seeds side by side, here or on a cluster."""

from __future__ import annotations

import concurrent.futures
import contextlib
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeVar

import psutil

from judgepack.host import cache
from judgepack.measure.runs import Result
from judgepack.program import Bundled
from judgepack.verify import process
from judgepack.verify.inputs import Inputs
from judgepack.verify.scoring import Scorer
from judgepack.verify.stage import Run, Stage, Submission

T = TypeVar("T")
LONGEST_DETAIL = 2000


class Machines(NamedTuple):
    """Somewhere to run one bundle."""

    run: Callable[[str], Run]
    jobs: int
    description: str


def cores() -> int:
    """Real cores that this process may use: two threads of one core would skew every timing."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(allowed, psutil.cpu_count(logical=False) or allowed)


@contextlib.contextmanager
def machines(program: Bundled, scheduler: str | None, jobs: int | None) -> Iterator[Machines]:
    submission = Submission.of(program)
    if scheduler:
        from judgepack.measure.cluster import connect

        with connect(scheduler, submission) as cluster:
            # A few more than the cluster runs at once, so that it never waits for an input or a score.
            yield Machines(cluster.run, jobs or cluster.slots + cores(), cluster.description)
    else:
        with Stage(submission, submission.interpreter(program.python)) as stage:
            yield Machines(stage.run, jobs or cores(), stage.description)


def each(seeds: Iterable[int], attempt: Callable[[int], T], jobs: int, record: Callable[[T], object]) -> None:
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


def scoring(program: Bundled, inputs: Inputs, run: Callable[[str], Run]) -> Callable[[int], Result]:
    """The function from a seed to its result. Generator and scorer run here, even with a cluster."""
    scorer, here = Scorer(program), threading.Semaphore(cores())

    def attempt(seed: int) -> Result:
        with here:
            given = inputs.get(seed)
        ran = run(given)
        with here:
            verdict, score, detail = scorer.judge(given, ran)
        if verdict == "RE" and ran.log.strip():
            detail = program.bundle.source_map.translate(ran.log[-10 * LONGEST_DETAIL :])
        seconds, mebibytes = round(ran.outcome.seconds, 4), round(ran.outcome.mebibytes, 1)
        return Result(
            seed, cache.short_key(given), verdict, score, seconds, mebibytes, detail[-LONGEST_DETAIL:]
        )

    return attempt
