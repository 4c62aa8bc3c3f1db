"""Saves a case that `stress` has found, or that the user pastes."""

from __future__ import annotations

import itertools
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from judgepack.config.target import Target
from judgepack.deliver.protection import is_ours
from judgepack.errors import Refusal
from judgepack.host import console, files
from judgepack.problem import samples, tool_files

LONGEST_TYPED_LINE = 4095  # bytes; Linux's terminals drop the rest without a word


def folder(target: Target, tools: Iterable[Path] = ()) -> Path:
    """test/ itself is every program's there, so only a main.py that has no other beside it may use it."""
    known = [*tool_files.modules(target.entry, target.paths), *tool_files.of_target(target), *tools]
    known += [*target.stress_tools("gen"), *target.stress_tools("brute")]
    others = {file.resolve() for file in target.entry.parent.glob("[!.]*.py")} - set(map(Path.resolve, known))
    return samples.folder(target, target.entry.name == "main.py" and all(map(is_ours, others)))


def save(place: Path, names: Iterable[str], given: str, expected: str | None) -> Path:
    """Under the first of the names that no other case has."""
    texts = {".out": expected, ".in": given}
    for name in names:
        path = place / f"{name}.in"
        there = filter(os.path.lexists, map(path.with_suffix, [*texts, ".ans"]))
        if all(texts.get(file.suffix, "") in (None, files.read_text(file)) for file in there):
            break
    for suffix, text in texts.items():
        if text is not None:
            files.write_text(path.with_suffix(suffix), text)
    return path


def add_pasted(target: Target) -> None:
    """A pipe has only one end, so it gives only the input."""
    if not (given := _pasted("the input")):
        raise Refusal("the input is empty, so no sample is added")
    expected = _pasted("the expected output, if you know it") if sys.stdin.isatty() else ""
    path = save(folder(target), (f"added-{number}" for number in itertools.count(1)), given, expected or None)
    missing = f" Its expected output goes in {console.shown(path.with_suffix('.out'))}." * (not expected)
    console.say(f"Saved as {console.shown(path)}.{missing}")


def _pasted(what: str) -> str:
    if sys.stdin.isatty():
        console.say(f"Paste {what}. End it with {console.END_OF_INPUT} on an empty line.")
    data = sys.stdin.buffer.read(files.LARGEST_DATA + 1)
    if len(data) > files.LARGEST_DATA:
        raise Refusal(f"a sample may have {files.LARGEST_DATA // files.MIB} MiB")
    if sys.stdin.isatty() and max(map(len, data.split(b"\n"))) >= LONGEST_TYPED_LINE:
        raise Refusal(
            "a line is too long for a terminal, and may have been cut", "Pipe it in, or save the file."
        )
    text = files.decode(data, "replace").strip("\n")
    return f"{text}\n" if text.strip() else ""
