"""`test --compare-kernel`: each case runs as machine code and as Python."""

from __future__ import annotations

from itertools import zip_longest

from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.machine.stage import Run
from judgepack.problem.samples import Case
from judgepack.program import Bundled, Limits
from judgepack.verdict.referee import Referee

SECONDS = 600  # Python may be far slower


def compare_kernel(program: Bundled, cases: list[Case]) -> int:
    """The exit status."""
    if not program.is_translated:
        raise Refusal(f"{program.target.name} has no machine code to compare", "Leave out --compare-kernel.")
    native = Referee(program)
    plain = native.submission.in_python()
    python = Referee(program, plain._replace(limits=Limits(SECONDS, plain.limits.mebibytes)))
    status = 0
    with native.stage(must_be_alike=True) as first, python.stage() as second:
        native.begin(first)
        for case in cases:
            ours, theirs = native.rule(first, case).run, python.rule(second, case).run
            fault = "did not run" if native.fallbacks.reason else _difference(ours, theirs)
            console.answer(
                f"{case.name}: the kernel {fault or 'agrees with Python'}", "red" if fault else "green"
            )
            status |= bool(fault)
    if status and not native.fallbacks.reason:
        console.say(
            "A search that reads the clock differs by itself: give it `iterations` or `width`.", "dim"
        )
    return status


def _difference(native: Run, python: Run) -> str:
    lines = zip_longest(*((run.dialogue or run.output).split("\n") for run in (native, python)))
    for number, (ours, theirs) in enumerate(lines, 1):
        if ours != theirs:
            return f"differs from Python in line {number}: {ours!r:.70}, where Python prints {theirs!r:.70}"
    ours, theirs = (run.outcome.stopped_for or run.outcome.status for run in (native, python))
    return f"differs from Python in its end: {ours}, where Python has {theirs}" * (ours != theirs)
