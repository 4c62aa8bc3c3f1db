"""Finds the configuration, and turns a word of the command line into a target."""

from __future__ import annotations

import contextlib
import difflib
import functools
import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from judgepack.config import comments, fields
from judgepack.config.judges import Judges
from judgepack.config.target import PROJECT_FILE, SETTINGS, Command, Target, command, layered, settings_files
from judgepack.errors import Refusal
from judgepack.host import files
from judgepack.host.console import shown

_NAMES = "judgepack", "tool.judgepack"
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
        beside = []
        for file in filter(os.path.lexists, settings_files(entry)):
            document = fields.Document(file, files.read_text(file, files.MIB))
            settings = document.read(document.parse(), {"version": fields.version, **SETTINGS})
            settings.pop("version", None)
            _check(settings, self.judges, document)
            beside.append(settings)
        blank = Target(shown(entry), entry, entry.parent)
        return _settled(blank, (self.file or entry).parent, self.settings, *beside)


def find(start: Path) -> Project:
    """The nearest pyproject.toml with a table of ours, in this folder or above."""
    for folder in (start, *start.parents):
        if os.path.isfile(file := folder / PROJECT_FILE) and (project := _project_in(file)):
            return project
    return Project.absent()


def in_its_language(target: Target, judges: Judges) -> Target:
    """Its output ends in .cpp or .py as its judge wants, so that neither file replaces the other."""
    if not (target.output and target.output.suffix in (".py", ".cpp") and target.judge in judges.names()):
        return target
    return target._replace(output=target.output.with_suffix(Path(judges.get(target.judge).file).suffix))


def _settled(blank: Target, root: Path, shared: dict[str, Any], *own: dict[str, Any]) -> Target:
    """What the problem itself says ranks above the project's settings, and below the program's own."""
    archives = functools.reduce(layered, (shared, *own), blank).problems
    said = _of_atcoder_tools(blank.entry) | comments.settings_of(blank.entry, archives, root)
    last_roots = {"paths": said.pop("paths", ())}
    return functools.reduce(layered, (last_roots, shared, said, *own), blank)


def _project_in(file: Path) -> Project | None:
    try:
        document = fields.Document(file, files.read_text(file, files.MIB))
        tables = document.parse()
    except Refusal:
        with file.open("rb") as stream:
            if "judgepack" in files.decode(stream.read(files.MIB), "replace").lower():
                raise
        return None  # another tool's file is not ours to find fault with
    outer = {(name,): table for name, table in tables.items() if isinstance(table, dict)}
    inner = {(*keys, name): each for keys, table in outer.items() for name, each in table.items()}
    for keys, table in (outer | inner).items():
        is_like_ours = isinstance(table, dict) and difflib.get_close_matches(keys[-1].lower(), _NAMES, 1, 0.8)
        if is_like_ours and keys != ("tool", "judgepack"):
            cause = f"settings under [{'.'.join(keys)}] are not read"
            raise Refusal(cause, "Name the table [tool.judgepack].", document.locate(*keys))
    return _read(document, inner["tool", "judgepack"]) if ("tool", "judgepack") in inner else None


def _of_atcoder_tools(entry: Path) -> dict[str, Any]:
    """The time limit and the tolerance that it saves beside a solution."""
    settings = {}
    with contextlib.suppress(Refusal, ValueError, LookupError, TypeError, AttributeError, fields.Mistyped):
        saved = json.loads(files.read_text(entry.with_name("metadata.json"), files.MIB))
        if saved.get("timeout_ms"):
            settings["time_limit"] = fields.positive(saved["timeout_ms"] / 1000, entry)
        if saved["judge"]["error_type"] == "absolute_or_relative":  # the other kinds are stricter than ours
            settings["tolerance"] = fields.not_negative(saved["judge"]["diff"], entry)
    return settings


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
        target = in_its_language(_settled(blank, root, shared, settings), judges)
        for other in targets.values():
            if other.output == target.output:
                raise Refusal(f"targets `{other.name}` and `{name}` have the same output", where=where)
        targets[name] = target
    listening = {key: top[key] for key in LISTENING if key in top}
    return Project(document.path, shared, targets, judges, **listening)


def _check(settings: dict[str, Any], judges: Judges, document: fields.Document, *keys: str) -> None:
    if (name := settings.get("judge")) is not None and name not in judges.names():
        where = document.locate(*keys, "judge")
        raise Refusal(f"unknown judge `{name}`", fields.suggestion(name, judges.names()), where)
    for key in ("paths", "solution", "tools"):
        for path in [named] if isinstance(named := settings.get(key, ()), Path) else named:
            if not os.path.exists(path):
                raise Refusal(f"there is no {shown(path)}", where=document.locate(*keys, key))
