"""Finds samples where the usual tools put them: in test/ or tests/, or beside the solution."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judgepack.config.target import Target, settings_files
from judgepack.errors import Refusal
from judgepack.host import files
from judgepack.host.console import shown

# An input's name, and those that its expected output may have. Beside a `.ans`, a `.out` is one's own.
_NAMINGS = (
    (re.compile(r"([^.].*)\.in"), ("{}.ans", "{}.out")),  # oj, atcoder-cli, Kattis
    (re.compile(r"in_(\d+)\.txt"), ("out_{}.txt",)),  # atcoder-tools
)


class Sample(NamedTuple):
    name: str
    input: Path
    output: Path | None


class Case(NamedTuple):
    name: str
    given: str | None  # None only for an interactor that makes up its own
    expected: str | None = None

    @classmethod
    def of(cls, sample: Sample) -> Case:
        expected = files.read_text(sample.output) if sample.output else None
        return cls(sample.name, read_input(sample.input), expected)


def folder(target: Target) -> Path:
    """Where a new sample goes."""
    usual = _folders(target)
    first = usual[0] if target.samples or _is_one_of_several(target) else target.entry.with_name("test")
    return next((each for each in usual if any(_in(each))), first)


def find(target: Target) -> list[Sample]:
    places = {each: list(_in(each)) for each in _folders(target)}
    if target.samples is None:
        places[target.entry.parent] = _beside(target.entry)
    elif not places[target.samples]:
        raise Refusal(f"there is no NAME.in in {shown(target.samples)}", "Check the `samples` setting.")
    several = sum(map(bool, places.values())) > 1
    return [
        sample._replace(name=f"{place.name}/{sample.name}") if several else sample
        for place, found in places.items()
        for sample in found
    ]


def files_of(target: Target) -> list[Path]:
    return [file for sample in find(target) for file in (sample.input, sample.output) if file]


def read_input(path: Path) -> str:
    return as_input(files.read_text(path))


def as_input(text: str) -> str:
    """As a judge would give it: the last line ends too."""
    return text if text.endswith("\n") or not text else text + "\n"


def _folders(target: Target) -> list[Path]:
    """First those for this one of a folder's several programs."""
    shared = [target.entry.with_name(name) for name in ("test", "tests")]
    own = [place / target.entry.stem.removesuffix(".test") for place in shared]
    return [target.samples] if target.samples else [*own, *shared]


def _is_one_of_several(target: Target) -> bool:
    """Whether there is a sign that other problems share its folder."""
    others = (file.with_name("test") / file.stem for file in target.entry.parent.glob("*.py"))
    return any(
        map(os.path.lexists, (settings_files(target.entry)[1], target.stress_tools("gen")[0], *others))
    )


def _in(place: Path) -> Iterator[Sample]:
    for name in sorted(os.listdir(place) if os.path.isdir(place) else (), key=_natural):
        for pattern, outputs in _NAMINGS:
            if found := pattern.fullmatch(name):
                there = filter(os.path.lexists, (place / output.format(found[1]) for output in outputs))
                yield Sample(Path(name).stem, place / name, next(there, None))


def _beside(entry: Path) -> list[Sample]:
    """Numbered ones, if some have an `out_1.txt` or a `1.ans`. A `b.in` here may be another program's."""
    numbered = [sample for sample in _in(entry.parent) if sample.name.removeprefix("in_").isdecimal()]
    return numbered if any(sample.output and sample.output.suffix != ".out" for sample in numbered) else []


def _natural(name: str) -> list[str]:
    """sample-2 before sample-10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
