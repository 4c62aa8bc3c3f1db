"""A judge's profile: a TOML file of ../judges, with the user's changes on top."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from judgepack.config import fields
from judgepack.errors import Refusal, UsageError

FOLDER = Path(__file__).parents[1] / "judges"
PLAIN = "plain"
EXECUTABLE = "a.out"  # in a C++ judge's `run`, the compiled program
REFERENCE = 3, 13  # the CPython whose meaning the C++ has


class Judge(NamedTuple):
    """docs/judges.md describes each field. The defaults are the `plain` judge."""

    name: str = PLAIN
    title: Annotated[str, fields.text] = "plain Python"
    language: Annotated[str, fields.text] = ""
    implementation: Annotated[str, fields.one_of("cpython", "pypy")] = ""  # or the user's
    python: Annotated[tuple[int, ...], _python] = ()
    libraries: Annotated[tuple[tuple[str, str], ...], _libraries] = ()  # to import, and to install
    programs: Annotated[tuple[str, ...], fields.list_of(fields.text)] = ()
    system: Annotated[str, fields.one_of("linux", "windows")] = ""  # or this machine as it is
    stack: Annotated[float, _stack] = 0  # MiB; 0 if it is not known
    environment: Annotated[tuple[tuple[str, str], ...], _environment] = ()
    size_limit: Annotated[int | None, _size] = None
    size_unit: Annotated[str, fields.one_of("bytes", "characters")] = "bytes"
    file: Annotated[str, _file] = "Main.py"
    compile: Annotated[tuple[tuple[str, ...], ...], fields.list_of(_command)] = ()
    cxx_flags: Annotated[tuple[str, ...], fields.list_of(fields.text)] = ()
    run: Annotated[tuple[str, ...], _command] = ("python", "Main.py")
    time_limit: Annotated[float, fields.positive] = 10
    time_factor: Annotated[float, fields.positive] = 1
    time_bonus: Annotated[float, fields.not_negative] = 0
    memory_limit: Annotated[float, fields.positive] = 1024
    memory_factor: Annotated[float, fields.positive] = 1
    memory_bonus: Annotated[float, fields.not_negative] = 0
    compare: Annotated[str, fields.compare] = "lines"
    letter_case: Annotated[str, fields.letter_case] = "exact"
    bans_obfuscation: Annotated[bool, fields.flag] = False
    wants_source_url: Annotated[bool, fields.flag] = False
    python_judge: Annotated[str, fields.text] = ""
    notice: Annotated[str, fields.text] = ""
    hosts: Annotated[tuple[str, ...], fields.list_of(fields.text)] = ()
    date: Annotated[str, fields.text] = ""
    source: Annotated[str, fields.text] = ""

    @property
    def is_cpp(self) -> bool:
        return self.file.endswith(".cpp")

    @property
    def has_tester(self) -> bool:
        """Whether something else starts the solution."""
        return (EXECUTABLE if self.is_cpp else "python") in self.run[1:]

    def helpers(self, command: tuple[str, ...]) -> tuple[str, ...]:
        """One of its commands without the bundle's name, which is no file of the user's."""
        ours = (self.file, EXECUTABLE) if self.is_cpp else (self.file,)
        return tuple(word for word in command if word not in ours)

    @property
    def python_instead(self) -> str:
        """The remedy when there is no C++ file to be had."""
        how = f"--judge {self.python_judge}" if self.python_judge else "pick a Python judge."
        return f"You can still paste the Python: {how}"

    @property
    def builds_cpp(self) -> bool:
        """Whether a Python file is run in a compile step, with g++ at hand."""
        return "g++" in self.programs and any(words[-1] == "ONLINE_JUDGE" for words in self.compile)

    def in_cpp(self) -> Judge:
        """With the Python that the compiler knows, whatever this judge or its base has."""
        is_older = not self.is_cpp and dict(self.libraries).get("numpy", "").startswith("numpy==1.")
        libraries = () if is_older else (("numpy", "numpy"),)  # the compiler's own has the meaning of NumPy 2
        judge = self._replace(implementation="cpython", python=REFERENCE, libraries=libraries, compile=())
        return judge if self.is_cpp else judge._replace(title="compiled code", file="Main.cpp")

    def in_python(self) -> Judge:
        """A C++ judge as it would be if it ran the Python."""
        python = "python", "-X", "int_max_str_digits=0", "Main.py"
        run = (each for word in self.run for each in (python if word == EXECUTABLE else (word,)))
        return self._replace(file="Main.py", run=tuple(run)) if self.is_cpp else self


def _python(value: Any, folder: Path) -> tuple[int, ...]:
    found = re.fullmatch(r"3\.(\d\d?)(\.\d+)?", value) if isinstance(value, str) else None
    if not found or int(found[1]) < 9:
        raise fields.Mistyped('a version from "3.9" on, in quotes')
    return 3, int(found[1])


def _libraries(value: Any, folder: Path) -> tuple[tuple[str, str], ...]:
    pairs = []
    for item in fields.list_of(fields.text)(value, folder):
        name, _, package = (part.strip() for part in item.partition(":"))
        if not name.isidentifier():
            raise fields.Mistyped('a list of names to import, like "numpy" or "sklearn: scikit-learn"')
        pairs.append((name, package or name))
    return tuple(pairs)


def _environment(value: Any, folder: Path) -> tuple[tuple[str, str], ...]:
    pairs = tuple(fields.table(value, folder).items())
    if not all(name.isidentifier() and isinstance(text, str) and "\0" not in text for name, text in pairs):
        raise fields.Mistyped('names with strings, like { ONLINE_JUDGE = "1" }')
    return pairs


def _command(value: Any, folder: Path) -> tuple[str, ...]:
    program, *arguments = fields.command(value, folder)
    is_path = "/" in program or "\\" in program
    return (str(fields.path(program, folder)) if is_path else program, *arguments)


_stack = fields.accepting(
    "a number of MiB from 1 on, or inf",
    lambda value: value == float("inf") or (fields.is_number(value) and 1 <= value <= 1e9),
)
_size = fields.accepting("a whole number above 0", lambda value: type(value) is int and value > 0)
_file = fields.accepting(
    'a name like "Main.py" or "Main.cpp"', lambda value: re.fullmatch(r"\w+\.(py|cpp)", str(value))
)
_FIELDS = {"base": fields.text, **fields.readers(Judge)}


class Judges:
    """The shipped judges and the user's."""

    def __init__(self, changes: dict[str, dict[str, Any]]) -> None:
        self.changes = changes

    @classmethod
    def configured(cls, document: fields.Document, tables: dict[str, Any]) -> Judges:
        judges, shipped = cls({}), _shipped()
        for name, table in tables.items():
            changes = document.read(table, _FIELDS, "judges", name)
            if changes.get("base", PLAIN) not in shipped:
                remedy = fields.suggestion(changes["base"], shipped)
                where = document.locate("judges", name, "base")
                raise Refusal("`base` must be a shipped judge", remedy, where)
            if name not in shipped and not {"base", "python"} & changes.keys():
                remedy = f"A new judge needs `python` or `base`. {fields.suggestion(name, shipped)}"
                raise Refusal(f"unknown judge `{name}`", remedy, document.locate("judges", name))
            judges.changes[name] = changes
            if (judge := judges.get(name)).is_cpp and EXECUTABLE not in judge.run:
                remedy = 'Give it a C++ judge as its `base`, like "atcoder-cpp".' * ("run" not in changes)
                cause = f"the `run` of a C++ judge must have the word {EXECUTABLE}"
                raise Refusal(cause, remedy, document.locate("judges", name, "run"))
        return judges

    def names(self) -> list[str]:
        return sorted({*_shipped(), *self.changes})

    def get(self, name: str) -> Judge:
        if name != PLAIN and name not in self.names():
            raise UsageError(f"unknown judge `{name}`", fields.suggestion(name, self.names()))
        changes = dict(self.changes.get(name, {}))
        if name != PLAIN and name not in _shipped():
            changes = {"base": PLAIN, "title": name, "language": "", "notice": "", "hosts": (), **changes}
        judge = _load(changes.pop("base", name))._replace(name=name, **changes)
        if judge.is_cpp:
            return judge.in_cpp()
        if judge.python and not judge.implementation:
            judge = judge._replace(implementation="cpython")
        if "file" in changes and "run" not in changes:
            judge = judge._replace(run=(*judge.run[:-1], judge.file))
        return judge

    def languages(self, name: str) -> list[str]:
        """The judges of one site are named alike. `plain` has no site, and gets AtCoder's."""
        site = "atcoder" if name == PLAIN else re.sub("-(pypy|cpp)$", "", self.get(name).name)
        return [each for each in (site, f"{site}-pypy", f"{site}-cpp") if each in self.names()]

    def having(self, library: str) -> list[str]:
        return [name for name in self.names() if library in dict(self.get(name).libraries)]


def _shipped() -> list[str]:
    return [PLAIN, *(name.removesuffix(".toml") for name in os.listdir(FOLDER) if name.endswith(".toml"))]


def _load(name: str) -> Judge:
    if name == PLAIN:
        return Judge()
    file = FOLDER / f"{name}.toml"
    document = fields.Document(file, file.read_text(encoding="utf-8"))
    values = document.read(document.parse(), _FIELDS)
    return _load(values.pop("base", PLAIN))._replace(**values)
