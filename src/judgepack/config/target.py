"""One program and everything that is set for it."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from judgepack.config import fields
from judgepack.job import Minify
from judgepack.permissions import BY_LABEL

PROGRAM_FILE = "judgepack.toml"
Constant = bool | int | float | str


class Command(NamedTuple):
    """One of the user's tools: a generator, scorer, checker, interactor or picture."""

    words: tuple[str, ...]
    folder: Path  # what its relative paths start from


class Target(NamedTuple):
    """docs/configuration.md describes each field under its name."""

    name: str
    entry: Path
    root: Path  # the folder whose .judgepack/ keeps its benchmarks
    configured: bool = False  # a table of pyproject.toml, not a bare program
    output: Path | None = None
    judge: str = "plain"
    minify: Minify = "library"
    shake: bool = True
    grant: tuple[str, ...] = ()
    no_side_effects: tuple[str, ...] = ()
    paths: tuple[Path, ...] = ()
    external: tuple[str, ...] = ()
    solution: tuple[Path, ...] = ()
    source_url: str = ""
    notices: bool = True
    constants: tuple[tuple[str, Constant], ...] = ()
    time_limit: float | None = None
    memory_limit: float | None = None
    samples: Path | None = None
    tolerance: float | None = None
    any_answer: bool = False
    compare: str = ""  # these two are the judge's when empty
    letter_case: str = ""
    log_must_have: str = ""
    checker: Command | None = None
    interactor: Command | None = None
    tools: Path | None = None
    generator: Command | None = None
    inputs: Path | None = None
    scorer: Command | None = None
    objective: str = "max"
    picture: Command | None = None
    parameters: tuple[tuple[str, dict[str, Any]], ...] = ()

    @property
    def label(self) -> str:
        """Its name in .judgepack/."""
        return self.name if self.configured else self.entry.name

    def stress_tools(self, role: str) -> tuple[Path, Path]:
        """Where `stress` looks for "gen" or "brute". One of several problems, d.py, has d_gen.py."""
        return self.entry.with_name(f"{self.entry.stem}_{role}.py"), self.entry.with_name(f"{role}.py")


def settings_files(entry: Path) -> tuple[Path, Path]:
    """Those that a bare program reads: its folder's, and on top its own."""
    return entry.with_name(PROGRAM_FILE), entry.with_suffix(f".{PROGRAM_FILE}")


def command(value: Any, folder: Path) -> Command:
    return Command(fields.command(value, folder), folder)


def _is_constant(value: Any) -> bool:
    return isinstance(value, str | int) or fields.is_number(value)


def _by_name(value: Any, folder: Path) -> dict[str, Any]:
    for name in fields.table(value, folder):
        if not all(part.isidentifier() for part in name.split(".")):
            raise fields.Mistyped(f'keyed by NAME or "module.NAME", which `{name}` is not')
    return dict(value)


def _constants(value: Any, folder: Path) -> tuple[tuple[str, Constant], ...]:
    for name, constant in _by_name(value, folder).items():
        if not _is_constant(constant):
            raise fields.Mistyped(f'numbers, strings or booleans, unlike `{name}` (quote a "dotted.NAME")')
    return tuple(value.items())


def _parameters(value: Any, folder: Path) -> tuple[tuple[str, dict[str, Any]], ...]:
    for name, space in _by_name(value, folder).items():
        match space:
            case {"choices": [_, *_] as choices, **rest} if not rest and all(map(_is_constant, choices)):
                continue
            case {"low": low, "high": high, **rest} if fields.is_number(low) and fields.is_number(high):
                if low < high and (rest in ({}, {"log": False}) or (rest == {"log": True} and low > 0)):
                    continue
        raise fields.Mistyped(
            "like { low = 1, high = 9 }, with log = true if low is above 0, or like { choices = [1, 2] }; "
            f'`{name}` is not (quote a "dotted.NAME")'
        )
    return tuple(value.items())


# The keys that a target, judgepack.toml and the top of [tool.judgepack] share.
SETTINGS: dict[str, fields.Reader] = {
    "judge": fields.text,
    "minify": fields.one_of("none", "library", "all"),
    "shake": fields.flag,
    "grant": fields.list_of(fields.one_of(*BY_LABEL)),
    "no_side_effects": fields.list_of(fields.text),
    "paths": fields.list_of(fields.path),
    "external": fields.list_of(fields.text),
    "solution": fields.list_of(fields.path),
    "source_url": fields.accepting(
        "one line of text", lambda value: isinstance(value, str) and value.isprintable()
    ),
    "notices": fields.flag,
    "constants": _constants,
    "time_limit": fields.positive,
    "memory_limit": fields.positive,
    "samples": fields.path,
    "tolerance": fields.not_negative,
    "any_answer": fields.flag,
    "compare": fields.compare,
    "letter_case": fields.letter_case,
    "log_must_have": fields.text,
    "checker": command,
    "interactor": command,
    "tools": fields.path,
    "generator": command,
    "inputs": fields.path,
    "scorer": command,
    "objective": fields.one_of("max", "min"),
    "picture": command,
    "parameters": _parameters,
}


def layered(target: Target, settings: dict[str, Any]) -> Target:
    """The target with more specific settings on top. Lists and constants add up."""
    lists: dict[str, Any] = {
        key: (*settings[key], *getattr(target, key))
        for key in ("paths", "external", "solution", "grant", "no_side_effects")
        if key in settings
    }
    lists["constants"] = tuple(dict((*target.constants, *settings.get("constants", ()))).items())
    return target._replace(**{**settings, **lists})
