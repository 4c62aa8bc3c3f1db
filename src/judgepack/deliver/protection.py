"""No work is lost to an output: the project's files are refused, and of any other a copy is kept."""

from __future__ import annotations

import contextlib
import os
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

from judgepack.config.project import Project, find
from judgepack.config.target import PROGRAM_FILE, Command, Target, settings_files
from judgepack.errors import Refusal, UsageError
from judgepack.host import cache, console, files
from judgepack.problem import folders, samples, tool_files
from judgepack.problem.official import Official

STORE = "written-1"  # by a file's path, a checksum of what judgepack wrote there


class Precious(UsageError):
    """The output is a file of the user's."""


def protect(output: Path, target: Target, project: Project) -> None:
    """Refuses if writing `output` would lose a problem, or a file that the settings lead to."""
    if not os.path.isfile(output):
        return
    others = [other for other in project.targets.values() if not _stands_for(target, other)]
    keep(output, [target.entry, project.file, project.template, *(other.output for other in others)])
    if is_ours(output):
        return
    for each in (target, *project.targets.values()):
        keep(output, _named_by(each))
    for entry, paths in {(other.entry, other.paths) for other in others if other.entry != target.entry}:
        keep(output, tool_files.of(Command((str(entry),), entry.parent), paths))
    for judge in map(project.judges.get, project.judges.changes):
        for words in (judge.run, *judge.compile):
            keep(output, tool_files.of(Command(judge.helpers(words), target.root), ()))
    if _is_another_problem(output.resolve(), target):
        cause = f"{console.shown(output)} belongs to another problem, and would be overwritten"
        raise Precious(cause, "Write it somewhere else. If that file is only an old bundle, delete it.")


def write(path: Path, text: str, root: Path) -> None:
    """What judgepack did not write there is first copied into the .judgepack/ of `root`."""
    is_new = not os.path.isfile(path) or not path.stat().st_size
    if not (is_new or is_ours(path) or (key := _key_of(path)) == cache.short_key(text)):
        copy = files.private_folder(root, "replaced") / f"{path.stem}-{key}{path.suffix}"
        shutil.copy2(path, copy)
        console.say(f"The old {console.shown(path)} is kept as {console.shown(copy)}", "yellow")
    files.write_text(path, text)
    cache.store(STORE, cache.short_key(os.path.realpath(path)), cache.short_key(text))


def is_ours(file: Path) -> bool:
    """Whether judgepack made it, and nobody has changed it since."""
    written = cache.load(STORE, cache.short_key(os.path.realpath(file)))
    return os.path.isfile(file) and written is not None and written == _key_of(file)


def keep(output: Path, precious: Iterable[Path | None]) -> None:
    if any(files.same_file(output, file) for file in precious if file):
        cause = f"{console.shown(output)} is one of your project's files, and would be overwritten"
        raise Precious(cause, "Write it somewhere else.")


def _key_of(file: Path) -> str:
    return cache.short_key(file.read_bytes().decode(errors="backslashreplace"))


def _is_another_problem(file: Path, target: Target) -> bool:
    """A name like b.py tells only beside the entry: elsewhere, bundles are often named as their problems."""
    if file.suffix != ".py" or file.name == "main.py":
        return file.name.endswith(("main.py", ".in", ".out", ".ans", PROGRAM_FILE))
    is_beside = files.same_file(file.parent, target.entry.parent) and file.name != "Main.py"
    return (folders.is_problem if is_beside else folders.is_marked)(file, find(file.parent))


def _stands_for(target: Target, other: Target) -> bool:
    return other.name == target.name if target.configured else files.same_file(other.entry, target.entry)


def _named_by(target: Target) -> Iterator[Path]:
    yield from (*settings_files(target.entry), *target.solution)
    yield from (*target.stress_tools("gen"), *target.stress_tools("brute"))
    for folder in target.solution:
        yield from (file for file in folder.glob("*.py") if not is_ours(file))
    yield from inputs.glob("*.txt") if (inputs := Official.of(target).inputs) else ()
    with contextlib.suppress(Refusal):  # of its `samples`, which is for its own build to report
        yield from samples.files_of(target)
    yield from tool_files.of_target(target)
