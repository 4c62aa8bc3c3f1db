"""Where a run's time goes. That is measured in a second run, so it can change no verdict."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from judgepack.builds import rebuild
from judgepack.errors import Location, Refusal
from judgepack.host import console, files
from judgepack.machine import scratch
from judgepack.machine.submission import SAMPLES, Submission
from judgepack.problem.samples import Case
from judgepack.program import Bundled
from judgepack.verdict.referee import Referee

FEWEST_SAMPLES = 5
LEAST_SHARE = 0.02
_STACK = re.compile(r"(?:^  File .*\n)+", re.M)
_FRAME = re.compile(r'^  File "(.*)", line (\d+)', re.M)


def hot_lines(program: Bundled, case: Case, most: int) -> str:
    """The `most` lines of the user's that take the longest, ready to print."""
    try:
        sampled = rebuild(program, minify="none", is_sampled=True)  # so that each line stays a line
        notes, seconds = _sample(sampled, case)
    except Refusal as refusal:
        return f"  Where the time goes is not known: {refusal.message.cause}"
    stacks = list(filter(None, _stacks(sampled, notes)))
    if len(stacks) < FEWEST_SAMPLES:
        return (
            f"  In a second run of {case.name} ({seconds:.2f} s), too little time went to your lines to tell."
        )
    own = {file for file, label in sampled.bundle.labels.items() if label in sampled.bundle.solution}
    callers: defaultdict[Location, Counter[Location | None]] = defaultdict(Counter)
    for stack in stacks:
        callers[stack[0]][next((each for each in stack if each.file in own), None)] += 1
    lines = [f"  where the time goes, in {seconds:.1f} s of a second run of {case.name}:"]
    for at in sorted(callers, key=lambda at: -callers[at].total())[:most]:
        share, caller = callers[at].total() / len(stacks), callers[at].most_common(1)[0][0]
        origin = f", called from {caller.file}:{caller.line}" if caller and caller != at else ""
        if share >= LEAST_SHARE or len(lines) == 1:
            lines += [
                f"    {share:4.0%}  {at.file}:{at.line}{origin}",
                " " * 12 + console.clipped(at.text, 68),
            ]
    return "\n".join(lines)


def _sample(program: Bundled, case: Case) -> tuple[str, float]:
    """The sampler's notes, and the seconds that the run took."""
    with scratch.folder() as folder, console.held():
        (notes := folder / "samples").touch()
        submission = Submission.of(program)
        referee = Referee(
            program, submission._replace(variables=(*submission.variables, (SAMPLES, str(notes))))
        )
        with referee.stage() as stage:
            notes.write_bytes(b"")  # of the compile step
            seconds = referee.run(stage, case)[0].outcome.seconds
        return files.decode(notes.read_bytes(), "replace"), seconds


def _stacks(program: Bundled, notes: str) -> Iterator[list[Location]]:
    """The user's lines in each sample, innermost first. Python notes the bundle's, and C++ the user's."""
    places, bundle_name = program.bundle.source_map.places, program.judge.in_python().file
    paths = {label: file for file, label in program.bundle.labels.items()}
    texts = {console.shown(path): data for path, data in program.snapshot.items()}
    lines = {file: files.decode(texts.get(file, b""), "replace").split("\n") for file in paths.values()}

    def located(file: str, number: int) -> Iterator[Location]:
        if os.path.basename(file) == bundle_name and Path(file).parent.name == "judge":
            row = places[number - 1] if 0 < number <= len(places) else []
            yield from (Location(place.file, place.line, place.text) for place in row[-1:])
        elif file in paths and 0 < number <= len(lines[paths[file]]):
            yield Location(paths[file], number, lines[paths[file]][number - 1].strip())

    for stack in _STACK.findall(notes):
        yield [at for file, number in _FRAME.findall(stack) for at in located(file, int(number))]
