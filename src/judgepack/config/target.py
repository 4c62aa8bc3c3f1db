"""One program and everything that is set for it."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any, NamedTuple

from judgepack.config import fields
from judgepack.job import Minify
from judgepack.permissions import BY_LABEL

PROJECT_FILE, PROGRAM_FILE = "pyproject.toml", "judgepack.toml"
Constant = bool | int | float | str


class Command(NamedTuple):
    """One of the user's tools: a generator, scorer, checker, interactor or picture."""

    words: tuple[str, ...]
    folder: Path  # what its relative paths start from


class Problem(NamedTuple):
    """The one that a library's test names in a comment."""

    url: str  # empty if the comment has none
    cases: Path | None = None  # their folder in an archive
    making: tuple[tuple[str, ...], ...] = ()  # the commands that make the cases or the checker, if missing


class Target(NamedTuple):
    """docs/configuration.md describes each field under its name."""

    name: str
    entry: Path
    root: Path  # the folder whose .judgepack/ keeps its benchmarks
    configured: bool = False  # a table of pyproject.toml, not a bare program
    output: Path | None = None
    problem: Problem | None = None
    is_ignored: bool = False  # by a comment, when a library is tested
    is_sampled: bool = False  # its runs note which line is running
    judge: Annotated[str, fields.text] = "plain"
    minify: Annotated[Minify, fields.one_of("none", "library", "all")] = "library"
    shake: Annotated[bool, fields.flag] = True
    grant: Annotated[tuple[str, ...], fields.list_of(fields.one_of(*BY_LABEL))] = ()
    drop: Annotated[tuple[str, ...], fields.list_of(fields.dotted)] = ()
    no_side_effects: Annotated[tuple[str, ...], fields.list_of(fields.text)] = ()
    paths: Annotated[tuple[Path, ...], fields.list_of(fields.path)] = ()
    external: Annotated[tuple[str, ...], fields.list_of(fields.text)] = ()
    solution: Annotated[tuple[Path, ...], fields.list_of(fields.path)] = ()
    source_url: Annotated[str, fields.line] = ""
    notices: Annotated[bool, fields.flag] = True
    constants: Annotated[tuple[tuple[str, Constant], ...], _constants] = ()
    time_limit: Annotated[float | None, fields.positive] = None
    memory_limit: Annotated[float | None, fields.positive] = None
    samples: Annotated[Path | None, fields.path] = None
    problems: Annotated[tuple[Path, ...], fields.list_of(fields.path)] = ()
    tolerance: Annotated[float | None, fields.not_negative] = None
    any_answer: Annotated[bool, fields.flag] = False
    compare: Annotated[str, fields.compare] = ""  # these two are the judge's when empty
    letter_case: Annotated[str, fields.letter_case] = ""
    log_must_have: Annotated[str, fields.text] = ""
    checker: Annotated[Command | None, command] = None
    interactor: Annotated[Command | None, command] = None
    tools: Annotated[Path | None, fields.path] = None
    generator: Annotated[Command | None, command] = None
    inputs: Annotated[Path | None, fields.path] = None
    scorer: Annotated[Command | None, command] = None
    objective: Annotated[str, fields.one_of("max", "min", "relative-max", "relative-min")] = "max"
    picture: Annotated[Command | None, command] = None
    parameters: Annotated[tuple[tuple[str, dict[str, Any]], ...], _parameters] = ()

    @property
    def label(self) -> str:
        """Its name in .judgepack/."""
        return self.name if self.configured else self.entry.name

    @property
    def settings_file(self) -> Path:
        """Where a setting for this program alone goes."""
        shared, own = settings_files(self.entry)
        is_main = self.entry.name == "main.py" and not own.exists()
        return self.root / PROJECT_FILE if self.configured else shared if is_main else own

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
SETTINGS = fields.readers(Target)


def layered(target: Target, settings: dict[str, Any]) -> Target:
    """The target with more specific settings on top. Lists and constants add up."""
    lists: dict[str, Any] = {
        key: (*settings[key], *getattr(target, key))
        for key in ("paths", "external", "solution", "grant", "no_side_effects", "problems")
        if key in settings
    }
    lists["constants"] = tuple(dict((*target.constants, *settings.get("constants", ()))).items())
    return target._replace(**{**settings, **lists})
