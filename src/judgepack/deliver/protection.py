"""The files that `-o` never replaces: the sources, and all that the configuration names."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from judgepack.config.project import Project
from judgepack.config.target import Command, Target, settings_files
from judgepack.deliver import maps
from judgepack.errors import Refusal, UsageError
from judgepack.host import console, files
from judgepack.problem import samples, tool_files
from judgepack.problem.official import Official


class Precious(UsageError):
    """The output is a file of the user's."""


def protect(output: Path, target: Target, project: Project) -> None:
    """Refuses if writing `output` for this target would lose a file that the configuration leads to."""
    if not os.path.isfile(output):
        return
    others = [other for other in project.targets.values() if not _stands_for(target, other)]
    keep(output, [target.entry, project.file, project.template, *(other.output for other in others)])
    if maps.origin_of(output):
        return  # an earlier bundle, as it mostly is: that spares reading every tool and target
    for each in (target, *project.targets.values()):
        keep(output, _named_by(each))
    for entry, paths in {(other.entry, other.paths) for other in others if other.entry != target.entry}:
        keep(output, tool_files.of(Command((str(entry),), entry.parent), paths))
    for judge in map(project.judges.get, project.judges.changes):
        for words in (judge.run, *judge.compile):
            keep(output, tool_files.of(Command(judge.helpers(words), target.root), ()))


def keep(output: Path, precious: Iterable[Path | None]) -> None:
    if any(files.same_file(output, file) for file in precious if file):
        cause = f"{console.shown(output)} is one of your project's files, and would be overwritten"
        raise Precious(cause, "Write it somewhere else.")


def _stands_for(target: Target, other: Target) -> bool:
    return other.name == target.name if target.configured else files.same_file(other.entry, target.entry)


def _named_by(target: Target) -> Iterator[Path]:
    yield from (*settings_files(target.entry), *target.solution)
    yield from (*target.stress_tools("gen"), *target.stress_tools("brute"))
    for folder in target.solution:
        yield from (file for file in folder.glob("*.py") if not maps.build_of(file))
    commands = [target.checker, target.interactor, target.picture, target.scorer, target.generator]
    with contextlib.suppress(Refusal):  # of its `samples`, which is for its own build to report
        official = Official.of(target)
        commands += [official.generator, official.scorer, official.tester]
        yield from official.inputs.glob("*.txt") if official.inputs else ()
        yield from samples.files_of(target)
    for command in filter(None, dict.fromkeys(commands)):
        yield from tool_files.of(command, target.paths)
