"""Finds the configuration, and turns a word of the command line into a target."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from judgepack.config import fields
from judgepack.config.judges import Judges
from judgepack.config.target import SETTINGS, Command, Target, command, layered, settings_files
from judgepack.errors import Refusal
from judgepack.host import files
from judgepack.host.console import shown

PROJECT_FILE = "pyproject.toml"
LISTENING = {"template": fields.path, "problem_path": fields.path_pattern, "open": command}
_TOP = {"version": fields.version, "targets": fields.table, "judges": fields.table, **LISTENING}
_TARGET = {"entry": fields.path, "output": fields.path, **SETTINGS}


class Project(NamedTuple):
    """A `[tool.judgepack]` table, or its absence."""

    file: Path | None
    settings: dict[str, Any]
    targets: dict[str, Target]
    judges: Judges
    template: Path | None = None
    problem_path: str = "{group}/{title}"
    open: Command | None = None

    @classmethod
    def absent(cls) -> Project:
        return cls(None, {}, {}, Judges({}))

    def program(self, entry: Path) -> Target:
        """A bare program: the project's settings, and on top those of the files beside it."""
        target = layered(Target(shown(entry), entry, entry.parent), self.settings)
        for file in filter(os.path.lexists, settings_files(target.entry)):
            document = fields.Document(file, files.read_text(file, files.MIB))
            settings = document.read(document.parse(), {"version": fields.version, **SETTINGS})
            settings.pop("version", None)
            _check(settings, self.judges, document)
            target = layered(target, settings)
        return target


def find(start: Path) -> Project:
    """The nearest pyproject.toml with a table of ours, in this folder or above."""
    for folder in (start, *start.parents):
        file = folder / PROJECT_FILE
        if os.path.isfile(file) and _mentions_us(file):
            document = fields.Document(file, files.read_text(file, files.MIB))
            tools = document.parse().get("tool")
            if isinstance(tools, dict) and "judgepack" in tools:
                return _read(document, tools["judgepack"])
    return Project.absent()


def _mentions_us(file: Path) -> bool:
    """Another tool's pyproject.toml is not ours to parse, or to find fault with."""
    try:
        with file.open("rb") as stream:
            return "judgepack" in files.decode(stream.read(files.MIB), "replace")
    except OSError as error:
        raise Refusal(f"cannot read {shown(file)}: {error.strerror}") from None


def _read(document: fields.Document, values: Any) -> Project:
    root = document.path.parent
    top = document.read(values, {**_TOP, **SETTINGS}, "judgepack")
    judges = Judges.configured(document, top.get("judges", {}))
    shared = {key: value for key, value in top.items() if key in SETTINGS}
    _check(shared, judges, document, "judgepack")
    targets: dict[str, Target] = {}
    for name, table in top.get("targets", {}).items():
        keys = ("judgepack", "targets", name)
        where = document.locate(*keys)
        if not name.replace("-", "").replace("_", "").isalnum():
            raise Refusal(f"`{name}` cannot name a target", "Use letters, digits, - and _.", where)
        settings = document.read(table, _TARGET, *keys)
        if "entry" not in settings:
            raise Refusal(f"target `{name}` has no `entry`", 'Add one: entry = "main.py"', where)
        _check(settings, judges, document, *keys)
        blank = Target(name, settings["entry"], root, True, root / "submissions" / f"{name}.py")
        target = layered(layered(blank, shared), settings)._replace(has_siblings=len(top["targets"]) > 1)
        for other in targets.values():
            if other.output == target.output:
                raise Refusal(f"targets `{other.name}` and `{name}` have the same output", where=where)
        targets[name] = target
    return Project(
        document.path, shared, targets, judges, **{key: top[key] for key in LISTENING if key in top}
    )


def _check(settings: dict[str, Any], judges: Judges, document: fields.Document, *keys: str) -> None:
    if (name := settings.get("judge")) is not None and name not in judges.names():
        where = document.locate(*keys, "judge")
        raise Refusal(f"unknown judge `{name}`", fields.suggestion(name, judges.names()), where)
    for key in ("paths", "solution"):
        for path in settings.get(key, ()):
            if not os.path.exists(path):
                raise Refusal(f"there is no {shown(path)}", where=document.locate(*keys, key))
