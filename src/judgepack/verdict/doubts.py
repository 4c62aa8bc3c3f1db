"""Tells a crash that the judge would see too from one that may be this machine's."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Callable

from judgepack.config.judges import Judge
from judgepack.errors import Message, Unverified
from judgepack.host.python import Python
from judgepack.machine import endings, interpreters
from judgepack.machine.stage import Likeness, Run, Stage
from judgepack.machine.submission import Submission
from judgepack.program import Bundled

_LACKS = re.compile(
    r"ModuleNotFoundError: No module named '(?P<top>\w+)'"
    r"|AttributeError: module '(?P<owner>[\w.]+)' has no attribute '(?P<attribute>\w+)'"
    r"|ImportError: cannot import name '(?P<member>\w+)' from '(?P<source>[\w.]+)'"
)
# How else a program fails on a Python that lacks a newer one's method or argument.
_TOO_OLD = ("AttributeError", "NameError", "TypeError")


def doubt(
    program: Bundled, submission: Submission, run: Run, again: Callable[[Stage], Run]
) -> Message | None:
    """Why a run that crashed says nothing of the judge. `again` repeats it on another stage."""
    judge, python, system = program.judge, run.likeness.engine, run.likeness.system
    last = endings.last_error(run.log)
    if _ran_out_of_stack(run, submission.text):
        return _of_stack(judge, run)
    if not isinstance(python, Python):
        return None
    if found := _LACKS.match(last):
        name = ".".join(filter(None, found.group("top", "owner", "attribute", "source", "member")))
        offers = program.bundle.offers
        # A member that this version should have on Linux, and has not, is one that PyPy lacks.
        stands = "." in name and offers(name, python.version[1]) and system == "linux"
        if judge.system and offers(name, judge.python[1]) and not stands:
            remedy = interpreters.installing(judge) if system == judge.system else ""
            return Message(f"the judge has `{name}`, and {python.title} here lacks it", remedy)
        return None
    may_be_too_old = python.version[:2] < judge.python and last.startswith(_TOO_OLD)
    if may_be_too_old and _ends_well_on_a_newer(program, submission, python, again):
        cause = f"it crashes on {python.title}, which may be too old: {last}"
        return Message(cause, interpreters.installing(judge))
    return None


def stack_advice(judge: Judge, text: str) -> str:
    """For a stack overflow that stands."""
    known = f"is {_size(judge.stack)}" if judge.stack else "is not known, so this shell's was used"
    threads = "\nA thread's is set by threading.stack_size." if "Thread" in text else ""
    return f"The judge's `stack` {known}.{threads}"


def _ran_out_of_stack(run: Run, text: str) -> bool:
    """PyPy measures recursion by the stack that is left, whatever limit the program sets."""
    is_pypy = isinstance(engine := run.likeness.engine, Python) and engine.implementation == "pypy"
    is_too_deep = "setrecursionlimit" in text and endings.last_error(run.log).startswith("RecursionError")
    return run.remark == endings.OVERFLOW or (is_pypy and is_too_deep)


def _of_stack(judge: Judge, run: Run) -> Message | None:
    system, stack = run.likeness.system, run.likeness.stack
    if stack >= judge.stack or (judge.system == "windows" and not judge.is_cpp):  # no Python has less
        return None
    cause = f"stack overflow, with less stack than the judge's, which is {_size(judge.stack)}"
    if system != "linux":
        return Message(cause, "Only on Linux, or in WSL, can a program be given more.")
    return Message(cause, f"This shell allows {_size(stack)}. Use one where `ulimit -s` has not been set.")


def _size(stack: float) -> str:
    return "unlimited" if stack == math.inf else f"{stack:,g} MiB"


def _ends_well_on_a_newer(
    program: Bundled, submission: Submission, old: Python, again: Callable[[Stage], Run]
) -> bool:
    """A newer CPython shows whether the version can be the cause."""
    judge = submission.judge._replace(implementation="cpython")
    with contextlib.suppress(Unverified):
        likeness = Likeness.closest(submission._replace(judge=judge), program.python)
        if isinstance(likeness.engine, Python) and likeness.engine.version[:2] > old.version[:2]:
            with Stage(submission, likeness) as stage:
                run = again(stage)
                return run.verdict != "RE" and not endings.last_error(run.log)
    return False
