"""A target's inputs by seed and its scorer: those that are set, or else AtCoder's unpacked `tools/`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from judgepack.config.target import Command, Target
from judgepack.problem import samples


class Official(NamedTuple):
    inputs: Path | None
    generator: Command | None
    scorer: Command | None
    tester: Command | None  # starts the solution of an interactive problem, and prints its score
    is_stray: bool  # the target sets none of these, and the `tools/` is at a root that others share

    @classmethod
    def of(cls, target: Target) -> Official:
        inputs, generator, scorer, tester = target.inputs, target.generator, target.scorer, None
        is_own = any((inputs, generator, scorer, target.interactor, target.parameters))
        is_stray = target.has_siblings and not is_own and find(target, "tools") == target.root / "tools"
        if inputs is None and generator is None:
            ready = find(target, "tools/in")
            inputs = ready if ready and any(ready.glob("[0-9]*.txt")) else None
            generator = _built(target, "gen", "{seeds}")
        if not (scorer or target.interactor):
            scorer, tester = _built(target, "vis"), _built(target, "tester")
        if is_stray and any(sample.output for sample in samples.find(target)):
            tester = None  # an interactive problem has no expected outputs
        return cls(inputs, generator, None if target.interactor else scorer, tester, is_stray)

    @property
    def has_seeds(self) -> bool:
        return bool(self.inputs or self.generator)


def _built(target: Target, name: str, *arguments: str) -> Command | None:
    program = find(target, f"tools/target/release/{name}")
    return Command((str(program), *arguments), program.parent) if program else None


def find(target: Target, relative: str) -> Path | None:
    """Beside the entry, or at the project's root."""
    for folder in (target.entry.parent, target.root):
        for place in (folder / relative, folder / f"{relative}.exe"):
            if os.path.exists(place):
                return place
    return None
