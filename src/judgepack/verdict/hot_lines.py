"""Where a run's time goes. That is measured in a second run, so it can change no verdict."""

from __future__ import annotations

import contextlib
import importlib.resources
import struct
import threading
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judgepack.builds import rebuild
from judgepack.errors import Location, Refusal
from judgepack.host import console, files
from judgepack.machine import scratch
from judgepack.machine.executables import PORTABLE
from judgepack.machine.stage import Likeness, Stage
from judgepack.machine.submission import Submission
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee

TICK = 0.002  # seconds between samples
FEWEST_SAMPLES = 10
LEAST_SHARE = 0.02
_MARKS = struct.Struct("ii")  # as in marking.py
_LAUNCHER = (
    "exec((lambda own: exec({marking!a}, own) or own['start']({text!a}, __file__, *{rest!a}))({{}}))\n"
)


class Sample(NamedTuple):
    at: Location
    caller: Location | None = None  # the solution's line, if `at` is a library's


def hot_lines(program: Bundled, case: Case, most: int) -> str:
    """The `most` lines of the user's that take the longest, ready to print."""
    try:
        with scratch.folder() as folder, console.held():
            # Unminified, so that each statement keeps a line of its own.
            samples, seconds = _sample(
                rebuild(program, minify="none", is_sampled=True), case, folder / "samples"
            )
    except Refusal as refusal:
        return f"  Where the time goes is not known: {refusal.message.cause}"
    if samples.total() < FEWEST_SAMPLES:
        return f"  A second run of {case.name} spent too little time in your lines to rank them."
    totals: Counter[Location] = Counter()
    callers: dict[Location, Location | None] = {}
    for (at, caller), count in samples.most_common():
        totals[at] += count
        callers.setdefault(at, caller)
    lines = [f"  where the time goes, in {seconds:.1f} s of a second run of {case.name}:"]
    for at, count in totals.most_common(most):
        share, caller = count / samples.total(), callers[at]
        origin = f", called from {caller.file}:{caller.line}" if caller else ""
        if share >= LEAST_SHARE or len(lines) == 1:
            lines += [
                f"    {share:4.0%}  {at.file}:{at.line}{origin}",
                " " * 12 + console.clipped(at.text, 68),
            ]
    return "\n".join(lines)


def _sample(program: Bundled, case: Case, notes: Path) -> tuple[Counter[Sample], float]:
    """Also the seconds that the run took."""
    submission = Submission.of(program)
    likeness = Likeness.closest(submission, program.python)
    if program.is_translated:
        judge = submission.judge._replace(cxx_flags=(*(submission.judge.cxx_flags or PORTABLE), "-pthread"))
        variables = *submission.variables, ("JUDGEPACK_SAMPLES", str(notes))
        submission = submission._replace(judge=judge, variables=variables)
    else:
        submission = submission._replace(text=_launcher(program, notes))
    referee = Referee(program, submission)
    notes.write_bytes(bytes(_MARKS.size))
    with Stage(referee.submission, likeness) as stage:
        notes.write_bytes(bytes(_MARKS.size))  # after the compile step
        with _reading(notes) as marks:
            seconds = referee.run(stage, case)[0].outcome.seconds
    return _of_cpp(program, notes) if program.is_translated else _of_python(program, marks), seconds


def _launcher(program: Bundled, notes: Path) -> str:
    """Numba could not compile a function with marks in it."""
    bundle = program.bundle
    solution = {file for file, label in bundle.labels.items() if label in bundle.solution}
    own = frozenset(
        at for at, row in enumerate(bundle.source_map.places, 1) if row and row[0].file in solution
    )
    marking = importlib.resources.files("judgepack.verdict").joinpath("marking.py").read_text("utf-8")
    rest = str(notes), own, "numba" not in bundle.libraries
    return _LAUNCHER.format(marking=marking, text=bundle.text, rest=rest)


@contextlib.contextmanager
def _reading(notes: Path) -> Iterator[Counter[tuple[int, int]]]:
    marks: Counter[tuple[int, int]] = Counter()
    is_over = threading.Event()

    def read() -> None:
        with notes.open("rb", buffering=0) as stream:
            while not is_over.wait(TICK):
                stream.seek(0)
                marks[_MARKS.unpack(stream.read(_MARKS.size))] += 1

    (reader := threading.Thread(target=read, daemon=True)).start()
    try:
        yield marks
    finally:
        is_over.set()
        reader.join()


def _of_python(program: Bundled, marks: Counter[tuple[int, int]]) -> Counter[Sample]:
    rows = enumerate(program.bundle.source_map.places, 1)
    lines = {number: Location(row[0].file, row[0].line, row[0].text) for number, row in rows if row}
    samples: Counter[Sample] = Counter()
    for (line, caller), count in marks.items():
        if abs(line) in lines:
            samples[Sample(lines[abs(line)], lines.get(caller) if line < 0 else None)] += count
    return samples


def _of_cpp(program: Bundled, notes: Path) -> Counter[Sample]:
    """It has added a line like `12 main.py` for each sample."""
    paths = {label: file for file, label in program.bundle.labels.items()}
    texts = {console.shown(path): data for path, data in program.snapshot.items()}
    samples: Counter[Sample] = Counter()
    for row, count in Counter(
        notes.read_bytes()[_MARKS.size :].decode(errors="replace").split("\n")[:-1]
    ).items():
        number, _, label = row.partition(" ")
        if int(number) and (file := paths.get(label, "")) in texts:
            line = files.decode(texts[file], "replace").split("\n")[int(number) - 1]
            samples[Sample(Location(file, int(number), line.strip()))] += count
    return samples
