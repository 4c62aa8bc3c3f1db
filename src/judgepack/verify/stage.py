"""A stand-in for the judge's machine: an empty folder with the bundle in it, after the compile step."""

from __future__ import annotations

import contextlib
import importlib.resources
import os
import signal
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

from judgepack.config.judges import Judge
from judgepack.errors import Refusal
from judgepack.host.files import LARGEST_DATA, MIB
from judgepack.host.python import Python, title
from judgepack.program import Bundled, Limits
from judgepack.verify import interpreters, process

COMPILE_SECONDS = 60
LONGEST_LOG = MIB  # of standard error, the end is kept


class Submission(NamedTuple):
    """All that a machine needs to run a bundle."""

    text: str
    libraries: frozenset[str]
    judge: Judge
    limits: Limits

    @classmethod
    def of(cls, program: Bundled) -> Submission:
        return cls(program.bundle.text, program.bundle.libraries, program.judge, program.limits)

    def interpreter(self, users: Python | None) -> interpreters.Choice:
        if choice := interpreters.choose(self.judge, self.libraries, self.text, users):
            return choice
        wanted = title(self.judge.implementation, self.judge.python)
        remedy = f"To get that:\n  {interpreters.installer(self.judge)}"
        raise Refusal(f"no Python here can run this bundle, which is for {wanted}", remedy)


class Run(NamedTuple):
    """One run of the bundle. Its verdict is AC unless it broke a limit or crashed."""

    verdict: str
    remark: str
    outcome: process.Outcome
    output: str
    log: str  # standard error


class Stage:
    """Safe to run from several threads. Close it, or use it in a `with`."""

    def __init__(
        self, submission: Submission, choice: interpreters.Choice, parent: str | None = None
    ) -> None:
        process.exit_on_termination()
        self.submission = submission
        self.python = choice.python
        self.description = choice.describe(submission.judge).partition("\n")[0]
        self._since = time.time()
        self._scratch = tempfile.TemporaryDirectory(
            prefix="judgepack-", dir=parent, ignore_cleanup_errors=True
        )
        self._root = Path(self._scratch.name).resolve()
        self._folder = self._root / "judge"
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
        }
        self.environment.update(
            PYTHONPATH=str(self._root / "guard"),
            PYTHONUTF8="1",
            JUDGEPACK_SITE=os.pathsep.join(self.python.site),
            JUDGEPACK_LIBRARIES=" ".join(dict(submission.judge.libraries)),
        )
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        judge = self.submission.judge
        guard = importlib.resources.files("judgepack.verify").joinpath("guard.py").read_bytes()
        for path, data in (
            (self._root / "guard" / "sitecustomize.py", guard),
            (self._folder / judge.file, self.submission.text.encode()),
        ):
            path.parent.mkdir()
            path.write_bytes(data)
        for command in judge.compile:  # its exit status is ignored, as on AtCoder
            with self._file() as nothing, self._file() as ignored:
                seconds = min(COMPILE_SECONDS, 10 * self.submission.limits.seconds)
                self._start(command, process.Streams(nothing, ignored, ignored), seconds)

    def __enter__(self) -> Stage:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        process.kill_strays(self._root, self._since)
        self._scratch.cleanup()

    def run(self, given: str) -> Run:
        """Standard input is a real file, as on the judges: fast readers ask for its size."""
        with self._file() as stdin, self._file() as stdout:
            stdin.write(given.encode())
            stdin.seek(0)
            run = self.run_between(stdin, stdout)
            return run if run.outcome.stopped_for == "output" else run._replace(output=tail(stdout))

    def run_between(self, stdin: IO[bytes] | int, stdout: IO[bytes] | int) -> Run:
        with self._file() as stderr:
            outcome = self._start(
                self.submission.judge.run, process.Streams(stdin, stdout, stderr), self.patience
            )
            return Run(*_verdict(outcome, self.submission.limits), outcome, "", tail(stderr, LONGEST_LOG))

    @property
    def patience(self) -> float:
        """A run may go on past the limit, so that the report can say by how much it missed."""
        return 1.5 * self.submission.limits.seconds + 0.5

    def _start(self, words: Sequence[str], streams: process.Streams, seconds: float) -> process.Outcome:
        command = [self.python.executable if word == "python" else word for word in words]
        mebibytes = self.submission.limits.mebibytes
        return process.run(command, self._folder, self.environment, streams, seconds, mebibytes)

    def _file(self) -> IO[bytes]:
        return tempfile.TemporaryFile(dir=self._root)


def tail(file: IO[bytes], most: int = LARGEST_DATA) -> str:
    """The end of what a process wrote."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - most))
    return file.read(most).decode(errors="replace").replace("\r\n", "\n")


def ending(status: int) -> str:
    with contextlib.suppress(ValueError):
        return f"killed by {signal.Signals(-status).name}"
    return f"exit status {status}"


def _verdict(outcome: process.Outcome, limits: Limits) -> tuple[str, str]:
    if outcome.stopped_for == "output":
        return "OLE", f"stopped after printing {LARGEST_DATA // MIB} MiB"
    if outcome.stopped_for == "processes":
        return "RE", f"stopped after starting more than {process.MOST_PROCESSES} processes"
    if outcome.mebibytes > limits.mebibytes:
        return "MLE", f"over the limit of {limits.mebibytes:g} MiB"
    if outcome.stopped_for == "time":
        return "TLE", f"stopped; the limit is {limits.seconds:g} s"
    if outcome.status:
        return "RE", ending(outcome.status)
    if outcome.seconds > limits.seconds:
        return "TLE", f"over the limit of {limits.seconds:g} s"
    return "AC", ""
