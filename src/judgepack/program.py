"""From a target to its bundle: what every command starts with."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from judgepack.bundler.pipeline import bundle
from judgepack.config.judges import Judge, Judges
from judgepack.config.target import Target
from judgepack.errors import Message, Refusal
from judgepack.host import roots
from judgepack.host.console import shown
from judgepack.host.distributions import Distributions
from judgepack.host.python import Python, python_path
from judgepack.job import Bundle, Job, Runtime
from judgepack.permissions import granting
from judgepack.snapshot import Snapshot


class Limits(NamedTuple):
    seconds: float
    mebibytes: float


class Setup(NamedTuple):
    """What a target's tools need to run. They need no bundle."""

    target: Target
    judge: Judge
    python: Python


class Bundled(NamedTuple):
    """A bundle, and what is needed to run it."""

    target: Target
    judge: Judge
    python: Python  # the user's
    bundle: Bundle
    roots: tuple[Path, ...]  # where its imports were looked up, before the standard library
    snapshot: Snapshot
    judges: Judges  # the project's
    cpp: str = ""  # the bundle's translation, for a C++ judge
    with_kernel: str = ""  # the bundle with its translation in it, for a judge that can build that

    @property
    def text(self) -> str:
        """The file to submit."""
        return self.cpp or self.with_kernel or self.bundle.text

    @property
    def is_translated(self) -> bool:
        return bool(self.cpp or self.with_kernel)

    @property
    def plain_instead(self) -> str:
        """The remedy when the translation is at fault."""
        return self.judge.python_instead if self.cpp else "Without its `Kernel`, the file is plain Python."

    @property
    def size(self) -> int:
        """In the unit of the judge's limit."""
        return len(self.text) if self.judge.size_unit == "characters" else len(self.text.encode())

    @property
    def fits(self) -> bool:
        return self.judge.size_limit is None or self.size <= self.judge.size_limit

    @property
    def can_be_packed(self) -> bool:
        """Numba's cache needs each function's text in a file."""
        return self.bundle.keeps_text and "numba" not in self.bundle.libraries

    @property
    def limits(self) -> Limits:
        """The problem's limits, with what the judge adds for Python."""
        target, judge = self.target, self.judge
        return Limits(
            (target.time_limit or judge.time_limit) * judge.time_factor + judge.time_bonus,
            (target.memory_limit or judge.memory_limit) * judge.memory_factor + judge.memory_bonus,
        )


def bundled(
    target: Target, judges: Judges, python: Python, snapshot: Snapshot, in_cpp: bool = False
) -> Bundled:
    """For a C++ judge, or `in_cpp`, it is still to be translated."""
    if not os.path.lexists(target.entry):
        raise Refusal(f"there is no {shown(target.entry)}", f"It is the `entry` of target `{target.name}`.")
    judge = judges.get(target.judge).in_cpp() if in_cpp else judges.get(target.judge)
    major, minor = judge.python or python.version[:2]
    implementation = judge.implementation or python.implementation
    judge = judge._replace(python=(major, minor), implementation=implementation)
    job = Job(
        target.entry,
        Runtime(judge.title, (major, minor), implementation, frozenset(dict(judge.libraries)), judge.system),
        target.minify,
        paths=(*target.paths, *map(Path, python_path())),
        site=roots.installed(python),
        shipped=roots.SHIPPED,
        external=frozenset(target.external),
        solution=target.solution,
        source_url=target.source_url,
        notices=target.notices,
        constants=target.constants,
        read=snapshot.read,
        distribution_of=Distributions(),
        judges_with=judges.having,
        shake=target.shake,
        granted=granting(target.grant if target.shake else ()),
        drop=frozenset(target.drop),
        no_side_effects=frozenset(target.no_side_effects if target.shake else ()),
    )
    if judge.is_cpp:
        job = job._replace(minify="none", is_translated=True)
    program = Bundled(target, judge, python, bundle(job), job.paths, snapshot, judges)
    if program.fits or judge.is_cpp or not target.shake:
        return program
    return _smaller(program, job) or program


def _smaller(program: Bundled, job: Job) -> Bundled | None:
    """The last resorts for a bundle that is over the limit. The report says which was taken."""
    first, over = program.bundle, f"over {program.judge.title}'s limit"
    if not first.keeps_text and job.minify == "library":
        smaller = bundle(job._replace(short_names=True))
        cause = f"with its libraries' own names the bundle is {over}, so they are shortened"
        note = Message(cause, "If you edit the pasted file, mind its new one-letter globals.")
    elif program.can_be_packed and (job.minify == "all" or not program.judge.bans_obfuscation):
        smaller = bundle(job._replace(packed=True))
        cause = f"the libraries must keep their text, which is {over}, so it is compressed"
        note = Message(cause, "The judge's Python needs the standard module bz2.")
    else:
        return None
    result = program._replace(bundle=smaller._replace(notes=(*smaller.notes, note)))
    return result if result.fits or not first.keeps_text else None
