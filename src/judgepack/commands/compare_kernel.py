"""`test --compare-kernel`: each call runs as machine code and as Python, from the same data."""

from __future__ import annotations

from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.machine import kernels
from judgepack.machine.submission import Submission
from judgepack.problem.samples import Case
from judgepack.program import Bundled, Limits
from judgepack.verdict.referee import Referee

SECONDS, TIMES_THE_MEMORY = 600, 4  # Python is far slower, and the data is there several times


def compare_kernel(program: Bundled, cases: list[Case]) -> int:
    """The exit status."""
    if kernels.VARIABLE not in program.bundle.text:
        raise Refusal(f"{program.target.name} uses no `Kernel`", "Leave out --compare-kernel.")
    usual = Submission.of(program)
    limits = Limits(SECONDS, TIMES_THE_MEMORY * usual.limits.mebibytes)
    referee = Referee(
        program,
        usual._replace(limits=limits, variables=(*usual.variables, (kernels.VARIABLE, "report,compare"))),
    )
    agreeing = 0
    with referee.stage() as stage:
        referee.begin(stage)
        for case in cases:
            ruling = referee.rule(stage, case)
            reports = [each.partition("\n")[0] for each in kernels.reports(ruling.run.log)]
            agrees = bool(reports) and all(each.startswith(kernels.AGREES) for each in reports)
            agreeing += agrees and ruling.is_fine
            for report in reports or ["was not called"]:
                console.answer(f"{case.name}: the kernel {report}", "green" if agrees else "red")
            if not ruling.is_fine:
                console.answer(f"{ruling.headline()}\n{ruling.explanation(program)}".rstrip())
    return int(agreeing < len(cases))
