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
from judgepack.host import console, files, roots
from judgepack.machine import scratch
from judgepack.machine.executables import PORTABLE
from judgepack.machine.stage import Likeness, Run, Stage
from judgepack.machine.submission import Submission
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee

TICK = 0.002  # seconds between samples
FEWEST_SAMPLES = 10
SLOWER_ON_CPYTHON = 2  # its marks take time, in which it must still get as far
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
            sampled = rebuild(program, minify="none", is_sampled=True)  # each statement keeps its line
            samples, run = _sample(sampled, case, folder / "samples")
    except Refusal as refusal:
        return f"  Where the time goes is not known: {refusal.message.cause}"
    ending = "stopped after " if run.outcome.stopped_for else "crashed after " if run.outcome.status else ""
    second = f"a second run of {case.name} ({ending}{run.outcome.seconds:.1f} s)"
    if samples.total() < FEWEST_SAMPLES:
        return f"  Your lines took too little time to rank them, in {second}."
    totals: Counter[Location] = Counter()
    callers: dict[Location, Location | None] = {}
    for (at, caller), count in samples.most_common():
        totals[at] += count
        callers.setdefault(at, caller)
    lines, installed = [f"  where the time goes, in {second}:"], roots.installed(program.python)
    for at, count in totals.most_common(most):
        share, caller = count / samples.total(), callers[at]
        file = (
            sampled.bundle.labels[at.file] if any(map(Path(at.file).is_relative_to, installed)) else at.file
        )
        origin = f", called from {caller.file}:{caller.line}" if caller else ""
        if share >= LEAST_SHARE or len(lines) == 1:
            lines += [f"    {share:4.0%}  {file}:{at.line}{origin}", " " * 12 + console.clipped(at.text, 68)]
    return "\n".join(lines)


def _sample(program: Bundled, case: Case, notes: Path) -> tuple[Counter[Sample], Run]:
    submission = Submission.of(program)
    likeness, judge = Likeness.closest(submission, program.python), submission.judge
    if not (submission.with_kernel or submission.libraries or "ONLINE_JUDGE" in submission.text):
        judge = judge._replace(compile=())  # in which a slow program may loop for long
    if program.is_translated:
        judge = judge._replace(cxx_flags=(*(judge.cxx_flags or PORTABLE), "-pthread"))
        submission = submission._replace(variables=(*submission.variables, ("JUDGEPACK_SAMPLES", str(notes))))
    else:
        slower = SLOWER_ON_CPYTHON if judge.implementation == "cpython" else 1
        limits = submission.limits._replace(seconds=slower * submission.limits.seconds)
        submission = submission._replace(text=_launcher(program, notes), limits=limits)
    referee = Referee(program, submission._replace(judge=judge))
    notes.write_bytes(bytes(_MARKS.size))
    with Stage(referee.submission, likeness) as stage:
        notes.write_bytes(bytes(_MARKS.size))  # after the compile step
        with _reading(notes) as marks:
            run = referee.run(stage, case)[0]
    return _of_cpp(program, notes) if program.is_translated else _of_python(program, marks), run


def _launcher(program: Bundled, notes: Path) -> str:
    """Numba could not compile a function with marks in it."""
    bundle = program.bundle
    solution = {file for file, label in bundle.labels.items() if label in bundle.solution}
    rows = enumerate(bundle.source_map.places, 1)
    own = frozenset(number for number, row in rows if row and row[0].file in solution)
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
    rows = notes.read_bytes()[_MARKS.size :].decode(errors="replace").split("\n")[:-1]
    for row, count in Counter(rows).items():
        number, _, label = row.partition(" ")
        if int(number) and (file := paths.get(label, "")) in texts:
            line = files.decode(texts[file], "replace").split("\n")[int(number) - 1]
            samples[Sample(Location(file, int(number), line.strip()))] += count
    return samples
