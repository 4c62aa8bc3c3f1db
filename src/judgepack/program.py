"""From a target to its bundle: what every command starts with."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from judgepack.config.judges import Judge, Judges
from judgepack.config.target import Target
from judgepack.errors import Refusal
from judgepack.host import roots
from judgepack.host.console import shown
from judgepack.host.python import Python, python_path
from judgepack.job import Bundle, Job, Runtime


class Limits(NamedTuple):
    seconds: float
    mebibytes: float


class Program(NamedTuple):
    """A bundle, and what is needed to run it."""

    target: Target
    judge: Judge
    python: Python  # the user's
    bundle: Bundle

    @property
    def limits(self) -> Limits:
        """The problem's limits, with what the judge adds for Python."""
        target, judge = self.target, self.judge
        return Limits(
            (target.time_limit or judge.time_limit) * judge.time_factor + judge.time_bonus,
            (target.memory_limit or judge.memory_limit) * judge.memory_factor + judge.memory_bonus,
        )


def bundled(target: Target, judges: Judges, python: Python) -> Program:
    from judgepack.bundler.pipeline import bundle

    if not os.path.lexists(target.entry):
        raise Refusal(f"there is no {shown(target.entry)}", f"It is the `entry` of target `{target.name}`.")
    judge = judges.get(target.judge)
    major, minor = judge.python or python.version[:2]
    judge = judge._replace(
        python=(major, minor), implementation=judge.implementation or python.implementation
    )
    job = Job(
        target.entry,
        Runtime(judge.title, (major, minor), judge.implementation, frozenset(dict(judge.libraries))),
        target.minify,
        paths=(*target.paths, *map(Path, python_path())),
        site=roots.installed(python),
        external=frozenset(target.external),
        solution=target.solution,
        source_url=target.source_url,
        notices=target.notices,
        constants=target.constants,
        judges_with=judges.having,
    )
    return Program(target, judge, python, bundle(job))
