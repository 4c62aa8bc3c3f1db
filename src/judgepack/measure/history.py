"""A target's saved benchmarks, in `.judgepack/runs/TARGET/N/`, and which of them a new one may continue."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import filelock

from judgepack.config.target import Target
from judgepack.errors import UsageError
from judgepack.host import console, files
from judgepack.measure import seeds as seed_lists
from judgepack.measure.runner import Runner
from judgepack.measure.runs import SavedRun, load
from judgepack.measure.shares import Bests


class History:
    """Oldest first."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.folder = target.root / ".judgepack" / "runs" / target.label
        self.runs: list[SavedRun] = []
        self._bests: dict[str, Bests] = {}
        for number in self._numbers():
            with contextlib.suppress(FileNotFoundError):  # a run that was killed before it began
                if run := load(self.folder / str(number)):
                    self.runs.append(run)

    def get(self, number: int) -> SavedRun:
        for run in self.runs:
            if run.number == number:
                return run
        saved = seed_lists.spell(run.number for run in self.runs)
        remedy = f"Its runs are {saved}." if saved else "It has none yet: the `bench` command makes them."
        raise UsageError(f"{self.target.name} has no run {number}", remedy)

    @contextlib.contextmanager
    def begin(self, runner: Runner, seeds: list[int]) -> Iterator[SavedRun]:
        """The latest run that was cut short, has the same basis, and is not live; or else a new one."""
        basis, scorer = runner.basis(seeds), runner.scorer
        with contextlib.ExitStack() as stack:
            run = self._resumed(stack, basis)
            if run is None:
                folder, started = self._new_folder(), time.strftime("%Y-%m-%d %H:%M:%S")
                stack.enter_context(_lock(folder))
                facts = self.target.judge, runner.machine.description, seed_lists.spell(seeds), basis, scorer
                run = SavedRun(folder, started, *facts, {})
                files.write_text(folder / "bundle.py", runner.referee.submission.text)
                if runner.referee.submission.cpp:
                    files.write_text(folder / "bundle.cpp", runner.referee.submission.cpp)
                run.save_header()
                self.runs.append(run)
            yield run

    def bests(self, scorer: str) -> Bests:
        """Over the runs of this scorer. Call it once no run is being added to."""
        if scorer not in self._bests:
            self._bests[scorer] = self._bests_in(run for run in self.runs if run.scorer == scorer)
        return self._bests[scorer]

    def bests_of(self, run: SavedRun, old: SavedRun | None) -> Bests:
        """For a comparison, which the user may ask for although the scorers are not known to be the same."""
        return self._bests_in([old, run]) if old and old.scorer != run.scorer else self.bests(run.scorer)

    def _bests_in(self, runs: Iterable[SavedRun]) -> Bests:
        bests = Bests(self.target)
        for run in runs:
            bests.add(run.results.values(), console.shown(run.folder))
        return bests

    def _resumed(self, stack: contextlib.ExitStack, basis: str) -> SavedRun | None:
        for at, run in reversed(list(enumerate(self.runs))):
            if run.setup == basis and run.unfinished():
                try:
                    stack.enter_context(_lock(run.folder))
                except filelock.Timeout:
                    console.say(f"Run {run.number} is still going on, and shares the cores.", "yellow")
                    continue
                self.runs[at] = run = load(run.folder) or run  # it may have gone on until a moment ago
                if run.unfinished():
                    return run
        if self.runs and (last := self.runs[-1]).setup != basis and last.unfinished():
            console.say(f"Run {last.number} is not resumed: what it depends on has changed.")
        return None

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


def _lock(folder: Path) -> filelock.BaseFileLock:
    """Held while a run is live. The system frees it when its process ends, however that happens."""
    return filelock.FileLock(folder / "lock", blocking=False)
