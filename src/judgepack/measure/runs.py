"""Saved benchmarks: `.judgepack/runs/TARGET/N/` has the bundle, `run.json`, and `results.jsonl`.

A result is appended as its seed finishes, so a crash loses at most the line that was being written.
"""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from judgepack.config.fields import is_number
from judgepack.config.target import Target
from judgepack.errors import Refusal, UsageError
from judgepack.host import console, files
from judgepack.measure import seeds as seed_lists
from judgepack.program import Bundled

FORMAT = 1


class Result(NamedTuple):
    seed: int
    input: str  # a checksum: two results compare only if their inputs were the same
    verdict: str
    score: float | None  # None unless the verdict is AC
    seconds: float
    mebibytes: float
    detail: str = ""


class SavedRun(NamedTuple):
    folder: Path
    started: str
    judge: str
    interpreter: str
    seeds: str
    setup: str  # all else that a result depends on
    results: dict[int, Result]

    @property
    def number(self) -> int:
        return int(self.folder.name)

    def unfinished(self) -> list[int]:
        return [seed for seed in seed_lists.parse(self.seeds) if seed not in self.results]

    @contextlib.contextmanager
    def recorder(self) -> Iterator[Callable[[Result], None]]:
        with open(self.folder / "results.jsonl", "a+b", buffering=0) as file:
            if file.tell() and (file.seek(-1, os.SEEK_END), file.read(1))[1] != b"\n":
                file.write(b"\n")  # after a line that a crash cut short

            def record(result: Result) -> None:
                file.write(json.dumps(result._asdict()).encode() + b"\n")
                self.results[result.seed] = result

            yield record


class History:
    """Every saved run of one target, oldest first."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.folder = target.root / ".judgepack" / "runs" / target.label
        self.runs: list[SavedRun] = []
        for number in self._numbers():
            with contextlib.suppress(FileNotFoundError):  # a run that was killed before it began
                if run := _load(self.folder / str(number)):
                    self.runs.append(run)

    def get(self, number: int) -> SavedRun:
        for run in self.runs:
            if run.number == number:
                return run
        saved = seed_lists.spell(run.number for run in self.runs)
        remedy = f"Its runs are {saved}." if saved else "It has none yet: the `bench` command makes them."
        raise UsageError(f"{self.target.name} has no run {number}", remedy)

    def begin(self, program: Bundled, seeds: list[int], interpreter: str) -> SavedRun:
        """A new run; or the latest, if it was cut short and nothing has changed since."""
        target = program.target
        tools = [command and command.words for command in (target.generator, target.scorer)]
        setup = ascii((tools, target.inputs and target.inputs.name, *program.limits))
        facts = (target.judge, interpreter, seed_lists.spell(seeds), setup)
        if self.runs and (last := self.runs[-1])[2:6] == facts and last.unfinished():
            with contextlib.suppress(OSError):
                if (last.folder / "bundle.py").read_bytes() == program.bundle.text.encode():
                    return last
        run = SavedRun(self._new_folder(), time.strftime("%Y-%m-%d %H:%M:%S"), *facts, {})
        files.write_text(run.folder / "bundle.py", program.bundle.text)
        header = {"format": FORMAT, **{key: getattr(run, key) for key in _HEADER}}
        files.write_text(run.folder / "run.json", json.dumps(header, indent=2) + "\n")
        self.runs.append(run)
        return run

    def best_scores(self) -> dict[tuple[int, str], float]:
        """By seed and input."""
        better = max if self.target.objective == "max" else min
        best: dict[tuple[int, str], float] = {}
        for run in self.runs:
            for result in run.results.values():
                if result.score is not None:
                    key = (result.seed, result.input)
                    best[key] = better(best.get(key, result.score), result.score)
        return best

    def _numbers(self) -> list[int]:
        names = os.listdir(self.folder) if os.path.isdir(self.folder) else []
        return sorted(int(name) for name in names if name.isdecimal())

    def _new_folder(self) -> Path:
        files.private_folder(self.target.root, "runs", self.target.label)
        while True:
            folder = self.folder / str(max(self._numbers(), default=0) + 1)
            with contextlib.suppress(FileExistsError):  # another benchmark took the number
                folder.mkdir()
                return folder


_HEADER = SavedRun._fields[1:-1]


def _load(folder: Path) -> SavedRun | None:
    try:
        header = json.loads((folder / "run.json").read_bytes())
        if header["format"] != FORMAT:
            raise ValueError
        started, judge, interpreter, seeds, setup = (str(header[key]) for key in _HEADER)
        seed_lists.parse(seeds)
    except (ValueError, KeyError, TypeError, Refusal):
        console.say(f"Skipping {console.shown(folder)}: damaged, or saved by a newer judgepack.", "yellow")
        return None
    results = {}
    with contextlib.suppress(FileNotFoundError), open(folder / "results.jsonl", "rb") as lines:
        for line in lines:
            with contextlib.suppress(ValueError, TypeError):
                result = Result(**json.loads(line))
                if is_number(result.seconds) and isinstance(result.score, int | float | None):
                    results[int(result.seed)] = result
    return SavedRun(folder, started, judge, interpreter, seeds, setup, results)
