"""When a bundle fails a case, runs the modular program on it, to tell whose fault that is."""

from __future__ import annotations

from judgepack.builds import rebuild
from judgepack.errors import Refusal
from judgepack.host import console, roots
from judgepack.machine import endings, size
from judgepack.machine.submission import Submission
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee
from judgepack.verdict.rulings import Ruling
from judgepack.verdict.verification import Failure, Manner, verify

# Stands where the bundle would, so the interpreter, limits, folder and compile step are the same.
# It imports the snapshot's modules, whatever has been saved since.
LAUNCHER = """\
import sys
sys.dont_write_bytecode = True
sys.path[:1] = {first!a}
sys.path += {last!a}
sys.modules.update(dict.fromkeys({external!a}))
__file__ = {entry!a}
def start(saved):
    from importlib.machinery import SourceFileLoader
    from os.path import realpath
    def get_code(self, name, usual=SourceFileLoader.get_code):
        source = saved.get(realpath(self.path))
        return usual(self, name) if source is None else compile(source, self.path, "exec")
    SourceFileLoader.get_code = get_code
    return compile(saved[__file__], __file__, "exec")
del sys
exec(globals().pop("start")({saved!a}))
"""


def second_opinion(program: Bundled, case: Case) -> str:
    """Says so if the file to submit fails a case that the modular program passes."""
    target, submission = program.target, Submission.of(program)
    # Constants are set only in a bundle, so the source is then another program.
    if target.constants and not program.is_translated:
        return ""
    source = submission.in_python()._replace(text=submission.text if target.constants else _launcher(program))
    # A program that depends on chance or on the clock may fail once and pass once, with nobody to blame.
    rulings = []
    for attempt, must_pass in [(source, True), (submission, False)] * 2:
        rulings.append(ruling := _ruling(program, attempt, case))
        if (not ruling.failed and ruling.run.verdict == "AC") != must_pass:
            return ""
    cause = f"your modular program passes `{case.name}` and its bundle does not"
    if program.is_translated:
        cause = f"your Python passes `{case.name}` and its C++ does not"
        is_over = endings.verdict(rulings[0].run.outcome, program.limits, "")[0] != "AC"
        if is_over and ruling.verdict in ("TLE", "MLE"):
            return ""  # the Python passed only by its larger limits
        if ruling.remark == endings.OVERFLOW:
            return (
                f"{cause}: either it recurses too deeply for the judge's stack, or the fault is judgepack's"
            )
    if target.drop:
        return f"{cause}: either an argument of a call in `drop` has an effect, or the fault is judgepack's"
    if claims := [key for key in ("grant", "no_side_effects") if getattr(target, key) and target.shake]:
        return f"{cause}: either your `{'` or `'.join(claims)}` is untrue, or the fault is judgepack's"
    if program.bundle.warnings:
        return f"{cause}: unless a warning above explains that, the fault is judgepack's, not yours"
    return f"{cause}: the fault is judgepack's, not yours"


def verified_or_whole(program: Bundled, manner: Manner) -> tuple[Bundled, str]:
    """The program if it passes; if bundling broke it, its `--no-shake` form. Else raises Refusal."""
    try:
        return program, verify(program, manner)
    except Failure as failure:
        if not (blame := second_opinion(program, failure.case)):
            raise
        console.tell(failure.message._replace(remedy=""), "warning")
    if program.is_translated:
        raise Refusal(blame, program.plain_instead)
    if not program.target.shake:
        raise Refusal(blame)
    try:
        whole = rebuild(program, shake=False)
        size.check(whole)
        verified = verify(whole, manner)
    except Refusal as refusal:
        raise Refusal(blame, f"The form without shaking is no way out: {refusal.message.cause}") from None
    console.warn(blame, "This is the --no-shake form instead. To build that at once, set: shake = false")
    return whole, verified


def _launcher(program: Bundled) -> str:
    entry = program.target.entry.resolve()
    return LAUNCHER.format(
        first=[str(folder) for folder in (entry.parent, *program.roots)],
        last=[str(folder) for folder in roots.installed(program.python)],
        external=program.target.external,  # which the bundle does not get either
        entry=str(entry),
        saved={str(path.resolve()): source for path, source in program.snapshot.items()},
    )


def _ruling(program: Bundled, submission: Submission, case: Case) -> Ruling:
    referee = Referee(program, submission)
    with referee.stage() as stage:
        return referee.rule(stage, case)
