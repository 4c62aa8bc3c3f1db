"""A target's inputs by seed and its scorer: those that are set, or else AtCoder's unpacked `tools/`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from judgepack.config.target import Command, Target


class Official(NamedTuple):
    tools: Path
    inputs: Path | None
    generator: Command | None
    scorer: Command | None
    tester: Command | None  # starts the solution of an interactive problem, and prints its score

    @classmethod
    def of(cls, target: Target) -> Official:
        tools = target.tools or target.entry.parent / "tools"
        inputs, generator, scorer, tester = target.inputs, target.generator, target.scorer, None
        if inputs is None and generator is None:
            # A contest of several problems has inA, inB and so on, and its `gen` must be told which.
            own = [tools / f"in{name.upper()}" for name in (target.entry.stem, target.entry.parent.name)]
            ready = [*own, tools / "in", *sorted(tools.glob("in[A-Z]"))]
            inputs = next((folder for folder in ready if any(folder.glob("[0-9]*.txt"))), None)
            generator = _built(tools, "gen", "{seeds}") if inputs in (None, tools / "in") else None
        if not (scorer or target.interactor):
            scorer, tester = _built(tools, "vis") or _built(tools, "score"), _built(tools, "tester")
        return cls(tools, inputs, generator, None if target.interactor else scorer, tester)

    @property
    def has_seeds(self) -> bool:
        return bool(self.inputs or self.generator)


def _built(tools: Path, name: str, *arguments: str) -> Command | None:
    built = filter(os.path.exists, (tools / "target/release" / file for file in (name, f"{name}.exe")))
    return next((Command((str(program), *arguments), program.parent) for program in built), None)
