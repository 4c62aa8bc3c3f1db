"""Finds samples where the usual tools put them: in test/ or tests/, or beside the solution."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judgepack.config.fields import suggestion
from judgepack.config.target import Target
from judgepack.errors import Refusal, UsageError
from judgepack.host import files
from judgepack.host.console import shown

# An input's name, and those that its expected output may have. Beside a `.ans`, a `.out` is one's own.
_NAMINGS = (
    (re.compile(r"(.+)\.in"), ("{}.ans", "{}.out")),  # oj, atcoder-cli, Kattis
    (re.compile(r"in_(.+)\.txt"), ("out_{}.txt",)),  # atcoder-tools
)
SHRUNK = ".shrunk"  # ends the names of what `stress` keeps beside a sample
# A web page gives an empty line as a no-break space, and may have characters of no width anywhere.
_NOTHING = re.compile("^\xa0$|[\u200b\u2060\ufeff]", re.M)
_LOOKALIKE = re.compile("[\xad\u2000-\u201f\u2028-\u202f\u2212\u3000\uff0d-\uff19\x1a]")
_SPACE_AT_AN_END = re.compile(r"[ \t]\n|\A\n|(?<=\n)\n\Z")


class Sample(NamedTuple):
    name: str
    input: Path
    output: Path | None


class Case(NamedTuple):
    name: str
    given: str | None  # None only for an interactor that makes up its own
    expected: str | None = None
    is_saved: bool = False  # so that --sample can name it

    @classmethod
    def of(cls, sample: Sample | Case) -> Case:
        if isinstance(sample, Case):
            return sample
        expected = _read(sample.output) if sample.output else None
        return cls(sample.name, read_input(sample.input), expected, is_saved=True)

    def oddity(self) -> str:
        """What may make a right solution fail it, and is hard to see."""
        given = self.given or ""
        for what, text in (("input", given), ("expected output", self.expected or "")):
            if found := _LOOKALIKE.search(text):
                letter = f"U+{ord(found[0]):04X} {unicodedata.name(found[0], '')}".rstrip()
                return f"Line {_line_of(found)} of the {what} has {letter}. Is it meant?"
        if given.strip() and (found := _SPACE_AT_AN_END.search(given)):
            how = "is empty" if found[0] == "\n" else "has trailing white space"
            return f"Line {_line_of(found)} of the input {how}. Is that so on the judge?"
        return ""


def folder(target: Target, is_alone: bool = True) -> Path:
    """Where a new sample goes. Unless the program is alone in its folder, that is a place for it only."""
    own, common = (usual := folders(target))[: len(usual) // 2], usual[len(usual) // 2 :]
    in_use = (each for each in (usual if is_alone else own) if any(listed(each)))
    return next(in_use, common[0] if is_alone else own[0])


def own_folders(entry: Path) -> list[Path]:
    """Those for just this one of a folder's programs."""
    return [entry.with_name(name) / entry.stem.removesuffix(".test") for name in ("test", "tests")]


def shared(place: Path) -> bool:
    """Whether a folder has samples for whichever program is in it."""
    return bool(_beside(place) or [*listed(place / "test"), *listed(place / "tests")])


def find(target: Target) -> list[Sample]:
    places = {each: list(listed(each)) for each in folders(target)}
    if target.samples is None:
        places[target.entry.parent] = _beside(target.entry.parent)
    elif not any(places.values()):
        raise Refusal(f"there is no NAME.in in {shown(target.samples)}", "Check the `samples` setting.")
    if target.problem and target.problem.cases:
        places[target.problem.cases] = list(listed(target.problem.cases))
    several = sum(map(bool, places.values())) > 1
    return [
        sample._replace(name=f"{place.name}/{sample.name}") if several else sample
        for place, found in places.items()
        for sample in found
    ]


def named(target: Target, name: str) -> Sample:
    """By its name, by the end of that, as `2` for `sample-2`, or by the path of any input."""
    found = {sample.name: sample for sample in find(target)}
    ending_so = [each for each in found if each.replace("_", "-").replace("/", "-").endswith(f"-{name}")]
    ending_so += [each for each in found if each.endswith(f"/{name}") and each not in ending_so]
    if name not in found and len(ending_so) > 1:
        raise UsageError(f"several samples end in {name}", f"Name one of: {', '.join(ending_so)}")
    if name in found or ending_so:
        return found.get(name) or found[ending_so[0]]
    if not os.path.isfile(file := Path(name).absolute()):
        raise UsageError(f"{target.name} has no sample `{name}`", suggestion(name, found))
    output = next((each.output for each in listed(file.parent) if each.input == file), None)
    return Sample(name, file, output)


def files_of(target: Target) -> list[Path]:
    return [file for sample in find(target) for file in (sample.input, sample.output) if file]


def read_input(path: Path) -> str:
    return as_input(_read(path))


def as_input(text: str) -> str:
    """As a judge would give it: the last line ends too."""
    return text if text.endswith("\n") or not text else text + "\n"


def listed(place: Path) -> Iterator[Sample]:
    """Library Checker keeps the inputs in in/, and the outputs in out/."""
    for file in [*entries(place), *entries(place / "in")]:
        homes = [file.parent, *[file.parent.parent / "out"] * (file.parent.name == "in")]
        for pattern, outputs in _NAMINGS:
            if found := pattern.fullmatch(file.name):
                names = (home / output.format(found[1]) for home in homes for output in outputs)
                there = filter(os.path.lexists, names)
                yield Sample(file.stem, file, next(there, None))


def _read(path: Path) -> str:
    text = files.read_text(path)
    return text if text.isascii() else _NOTHING.sub("", text).replace("\xa0", " ")


def _line_of(found: re.Match[str]) -> int:
    return found.string.count("\n", 0, found.start()) + 1


def folders(target: Target) -> list[Path]:
    own = own_folders(target.entry)
    if target.samples:
        own = [target.samples / own[0].name]
    return [*own, *(place.parent for place in own)]


def entries(place: Path) -> list[Path]:
    names = os.listdir(place) if os.path.isdir(place) else []
    return [place / name for name in sorted(names, key=_natural) if not name.startswith(".")]


def _beside(place: Path) -> list[Sample]:
    """If some numbered ones have an `out_1.txt` or a `1.ans`. A `b.in` here may be another program's."""
    numbered = [each for each in listed(place) if each.name.removeprefix("in_").isdecimal()]
    named = [each for each in listed(place) if each.output and each.input.suffix == ".txt"]
    is_used = any(sample.output and sample.output.suffix != ".out" for sample in numbered)
    return list(dict.fromkeys(numbered + named)) if is_used else []


def _natural(name: str) -> list[str]:
    """sample-2 before sample-10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name)]
