"""A stand-in for the judge's machine: an empty folder with the bundle in it, after the compile step."""

from __future__ import annotations

import contextlib
import os
import pkgutil
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple, Protocol

import psutil

from judgepack.config.judges import EXECUTABLE
from judgepack.errors import Message, Unverified
from judgepack.host import shell
from judgepack.host.files import LARGEST_DATA, MIB
from judgepack.host.python import Python
from judgepack.machine import compilers, endings, interpreters, process, programs, progress, scratch
from judgepack.machine.compilers import Compiler
from judgepack.machine.compiling import Compiled, seconds_to_compile
from judgepack.machine.submission import SYSTEM, Submission


class Likeness(NamedTuple):
    """What stands in for the judge."""

    engine: Python | Compiler
    system: str
    stack: float  # MiB; 0 if it was left as it is
    installed: tuple[float | None, ...]  # when each of the bundle's libraries was
    doubt: Message | None  # why nothing but a wrong answer counts here

    @classmethod
    def closest(cls, submission: Submission, users: Python | None) -> Likeness:
        """Raises Unverified if no interpreter here can parse the bundle."""
        if submission.cpp:
            return cls._for_cpp(submission, users)
        python, doubt = interpreters.choose(submission.judge, submission.libraries, submission.text, users)
        if doubt is None and (missing := [name for name in submission.programs if not shutil.which(name)]):
            remedy = f"On Debian and Ubuntu:\n  {shell.line('sudo', 'apt', 'install', *missing)}"
            cause = f"the bundle uses {', '.join(missing)}, which the judge has and this machine lacks"
            doubt = Message(cause, remedy if SYSTEM == "linux" else "")
        stack = min(submission.judge.stack, process.largest_stack())
        return cls(python, SYSTEM, stack, tuple(map(python.stamp, submission.libraries)), doubt)

    @classmethod
    def _for_cpp(cls, submission: Submission, users: Python | None) -> Likeness:
        """Without a compiler the Python stands in, which can still show a wrong answer."""
        if compiler := compilers.find(users):
            return cls(compiler, SYSTEM, min(submission.judge.stack, compilers.largest_stack()), (), None)
        lack = compilers.lack(users)
        try:
            return cls.closest(submission.in_python(), users)._replace(doubt=lack)
        except Unverified:
            raise Unverified(*lack) from None

    def require(self) -> None:
        if self.doubt:
            raise Unverified(*self.doubt)

    @property
    def identity(self) -> object:
        """The same by whichever of its names the interpreter was found."""
        if isinstance(python := self.engine, Compiler):
            return self
        return self._replace(engine=python._replace(executable=os.path.realpath(python.executable)))


class Run(NamedTuple):
    """One run of the bundle. Its verdict is AC unless it broke a limit or crashed."""

    verdict: str
    remark: str
    outcome: process.Outcome
    output: str
    log: str  # standard error
    likeness: Likeness
    progress: str = ""  # the reports of contestkit's searches, which are not in the log
    dialogue: str | None = None  # its end, if there was an interactor


class Machine(Protocol):
    """Somewhere to run one bundle: a stage, or a cluster of them."""

    description: str
    identity: object  # changes with what stands in for the judge
    compiled: list[Compiled]

    def run(self, given: str) -> Run: ...


class _Setting(NamedTuple):
    run: tuple[str, ...]
    programs: dict[str, str]  # the words of a judge's command that stand for a program of this machine
    environment: dict[str, str]


class Stage:
    """Safe to run from several threads. Close it, or use it in a `with`."""

    def __init__(self, submission: Submission, likeness: Likeness, parent: str | None = None) -> None:
        self.submission, self.likeness, self.identity = submission, likeness, likeness.identity
        engine, judge = likeness.engine, submission.judge
        self.is_exact = isinstance(engine, Compiler) or interpreters.is_exact(engine, judge)
        self.description = (
            interpreters.describe(engine, judge) if isinstance(engine, Python) else engine.title
        )
        with contextlib.ExitStack() as stack:
            self._root = stack.enter_context(scratch.folder(parent))
            stack.callback(process.kill_strays, time.time(), self._has_started)
            with scratch.naming_a_full_disk(self._root.parent):
                (self._root / "judge").mkdir()
                self._setting = (
                    self._for_python(engine) if isinstance(engine, Python) else self._for_cpp(engine)
                )
                self.compiled = [self._compile(command) for command in judge.compile]
            self.close = stack.pop_all().close

    def __enter__(self) -> Stage:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def run(self, given: str) -> Run:
        """Standard input is a real file, as on the judges: fast readers ask for its size."""
        with scratch.naming_a_full_disk(self._root.parent), self._file() as stdin, self._file() as stdout:
            stdin.write(given.encode())
            stdin.seek(0)
            run = self.run_between(stdin, stdout)
            return run if run.outcome.stopped_for == "output" else run._replace(output=tail(stdout))

    def run_between(self, stdin: IO[bytes] | int, stdout: IO[bytes] | int) -> Run:
        with self._file() as stderr:
            streams = process.Streams(stdin, stdout, stderr)
            outcome, log = self._start(self._setting.run, streams, self.patience)
        log, reports = progress.split(log)
        verdict, remark = endings.verdict(outcome, self.submission.limits, log)
        return Run(verdict, remark, outcome, "", endings.with_traceback(log), self.likeness, reports)

    @property
    def patience(self) -> float:
        """A run may go on past the limit, so that the report can say by how much it missed."""
        return 1.5 * self.submission.limits.seconds + 0.5

    def _has_started(self, stray: psutil.Process) -> bool:
        return Path(stray.cwd()).is_relative_to(self._root)

    def _for_python(self, python: Python) -> _Setting:
        submission, judge = self.submission, self.submission.judge.in_python()
        guard = pkgutil.get_data("judgepack.machine", "guard.py")  # on a cluster, it is in a zip file
        assert guard
        (self._root / "guard").mkdir()
        (self._root / "guard" / "sitecustomize.py").write_bytes(guard)
        (self._root / "judge" / judge.file).write_bytes((submission.with_kernel or submission.text).encode())
        path = programs.search_path(judge, python, self._root / "bin")
        environment = _environment(submission, {**_guarding(submission, python), "JUDGEPACK_PATH": path})
        return _Setting(judge.run, {"python": python.executable}, environment)

    def _for_cpp(self, compiler: Compiler) -> _Setting:
        from judgepack.machine.executables import provide

        submission, judge = self.submission, self.submission.judge
        executable = provide(submission.cpp, judge, compiler, self._root / "judge")
        words = {EXECUTABLE: str(executable), "python": sys.executable}  # which may start a tester
        return _Setting(judge.run, words, _environment(submission, {}))

    def _compile(self, words: tuple[str, ...]) -> Compiled:
        """Whatever becomes of it, the runs follow, as on AtCoder."""
        before = set(os.listdir(self._root / "judge"))
        with self._file() as nothing, self._file() as printed:
            streams = process.Streams(nothing, printed, printed)
            outcome, log = self._start(words, streams, seconds_to_compile(self.submission))
        left = set(os.listdir(self._root / "judge")) - before - {"__pycache__"}
        return Compiled(words, outcome, endings.with_traceback(log[-MIB:]), bool(left))

    def _start(
        self, words: Sequence[str], streams: process.Streams, seconds: float
    ) -> tuple[process.Outcome, str]:
        command = [self._setting.programs.get(word, word) for word in words]
        limits = seconds, self.submission.limits.mebibytes, self.likeness.stack
        outcome = process.run(command, self._root / "judge", self._setting.environment, streams, *limits)
        log = tail(streams.stderr)
        scratch.check_room(self._root, log)
        return outcome, log

    def _file(self) -> IO[bytes]:
        return tempfile.TemporaryFile(dir=self._root)


def tail(file: IO[bytes]) -> str:
    """The end of what a process wrote."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - LARGEST_DATA))
    return file.read(LARGEST_DATA).decode(errors="replace").replace("\r\n", "\n")


def _environment(submission: Submission, ours: dict[str, str]) -> dict[str, str]:
    """This shell's, which the interpreter may need, less what Python or the program would act on."""
    kept = (name for name in os.environ if not name.startswith("PYTHON") and name not in submission.readable)
    return {**{name: os.environ[name] for name in kept}, **ours, **dict(submission.variables)}


def _guarding(submission: Submission, python: Python) -> dict[str, str]:
    """The variables that make an interpreter like the judge's."""
    lent = () if interpreters.is_exact(python, submission.judge) else submission.of_other_versions
    return {
        "PYTHONPATH": os.path.join(os.pardir, "guard"),  # relative, as a folder's name may have a colon
        "PYTHONUTF8": "1",
        "PYTHONFAULTHANDLER": "1",
        "JUDGEPACK_SITE": "\n".join(python.site),
        "JUDGEPACK_LIBRARIES": " ".join(dict(submission.judge.libraries)),
        "JUDGEPACK_SYSTEM": submission.judge.system,
        "JUDGEPACK_ABSENT": " ".join((*submission.absent, *lent)),
        # Or setuptools would ask for the compiler by the name that this Python was built with.
        **({"CC": "gcc", "CXX": "g++"} if "gcc" in submission.judge.programs else {}),
    }
