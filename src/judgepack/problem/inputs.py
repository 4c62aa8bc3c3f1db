"""Inputs by seed, in the manner of pahcer and AtCoder's official tools."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path

from judgepack.errors import Refusal
from judgepack.host.console import say, shown
from judgepack.problem import samples
from judgepack.problem.basis import digest
from judgepack.problem.official import Official
from judgepack.problem.tools import Tool
from judgepack.program import Bundled


class Inputs:
    """A ready file where there is one, or else what the generator makes."""

    def __init__(self, program: Bundled) -> None:
        official = Official.of(program.target)
        self.folder = official.inputs
        self.generator = Tool("generator", official.generator, program) if official.generator else None
        if not official.has_seeds:
            remedy = f"Add {shown(official.tools / 'in/0000.txt')} and on, or set `tools` or `generator`."
            raise Refusal(f"{program.target.name} has no inputs by seed", remedy)
        if self.folder and not self.generator and not self.ready():
            raise Refusal(f"{shown(self.folder)} has no inputs named like 0000.txt")
        if self.folder and self.folder.name != "in" and not program.target.inputs:
            say(f"Using {shown(self.folder)}; `inputs` sets another folder.", "dim")

    def key(self, seeds: list[int]) -> str:
        """Changes whenever the input of one of these seeds may have."""
        names = [f"{seed:04}.txt" for seed in sorted(set(seeds) & set(self.ready()))]
        ready = [(name, digest(samples.read_input(self.folder / name))) for name in names if self.folder]
        return digest(sorted(seeds), ready, self.generator and self.generator.contents.key)

    def ready(self) -> list[int]:
        names = os.listdir(self.folder) if self.folder and os.path.isdir(self.folder) else []
        return sorted(int(name[:-4]) for name in names if re.fullmatch(r"(\d{4}|[1-9]\d{4,})\.txt", name))

    def usual_seeds(self) -> list[int]:
        return self.ready() or list(range(50))

    def checked(self, seeds: list[int]) -> list[int]:
        if self.folder and not self.generator and (absent := set(seeds) - set(self.ready())):
            cause = f"there is no {shown(self.folder / f'{min(absent):04}.txt')}"
            raise Refusal(cause, "Choose other seeds, or set `generator`.")
        return seeds

    def get(self, seed: int) -> str:
        file = self.folder / f"{seed:04}.txt" if self.folder else None
        if file and (self.generator is None or os.path.exists(file)):
            return samples.read_input(file)
        return self.generate(seed)

    def generate(self, seed: int, roots: Sequence[Path] = ()) -> str:
        """`roots` are searched for modules before all others."""
        assert self.generator
        by_file = self.generator.mentions("seeds")  # `gen seeds.txt` writes in/0000.txt
        with self.generator.folder(**({"seeds": f"{seed}\n"} if by_file else {})) as (folder, paths):
            said = self.generator.call(folder, {"seed": str(seed), **paths}, ["seed"], first=roots)
            if said.failure:
                raise self.generator.fault(f"failed on seed {seed}: {said.failure}", said)
            if by_file and os.path.isfile(written := folder / "in" / "0000.txt"):
                return samples.read_input(written)
            if not said.output.strip():
                raise self.generator.fault(f"printed nothing for seed {seed}", said)
            return samples.as_input(said.output)
