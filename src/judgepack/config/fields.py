"""Reads a TOML file's tables against the keys that they may have, and says which line is wrong."""

from __future__ import annotations

import difflib
import os
import re
import shlex
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_origin, get_type_hints

from judgepack.errors import Location, Refusal
from judgepack.host.console import shown

FORMAT = 1
_SLIPS = {
    "\\": "Write paths with /, or in 'single quotes'.",
    "\N{NO-BREAK SPACE}": "The line has a no-break space; type a plain one.",
    "\N{IDEOGRAPHIC SPACE}": "The line has a full-width space; type a plain one.",
    "\N{LEFT DOUBLE QUOTATION MARK}": "The line has curly quotes; type straight ones.",
}


class Mistyped(Exception):
    """A value is not what its key takes. The argument says what would be."""


# Takes a value and its file's folder; returns the value to use, or raises Mistyped.
Reader = Callable[[Any, Path], Any]


class Document(NamedTuple):
    path: Path
    text: str

    def parse(self) -> dict[str, Any]:
        import tomli

        try:
            return tomli.loads(self.text)
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).partition(" (at ")
            lines = self.text.rstrip().split("\n")
            number = min(int(found[0]), len(lines)) if (found := re.search(r"\d+", place)) else len(lines)
            remedy = next((advice for sign, advice in _SLIPS.items() if sign in lines[number - 1]), "")
            where = Location(shown(self.path), number, lines[number - 1])
            raise Refusal(f"this is not TOML: {cause}", remedy, where) from None

    def read(self, values: Any, readers: Mapping[str, Reader], *keys: str) -> dict[str, Any]:
        """The checked values of the table that `keys` lead to."""
        if not isinstance(values, dict):
            raise Refusal(f"`{keys[-1]}` must be a table", where=self.locate(*keys))
        checked = {}
        for key, value in sorted(values.items(), key=lambda item: item[0] != "version"):
            if key not in readers:
                raise Refusal(f"unknown key `{key}`", suggestion(key, readers), self.locate(*keys, key))
            try:
                checked[key] = readers[key](value, self.path.parent)
            except Mistyped as wanted:
                raise Refusal(f"`{key}` must be {wanted}", where=self.locate(*keys, key)) from None
        return checked

    def locate(self, *keys: str) -> Location:
        """The parser keeps no positions, so look for each key in turn, from where the last one stood."""
        lines, at = self.text.split("\n"), 0
        for key in keys:
            pattern = re.compile(rf"""^[^#]*(?<![\w-]){re.escape(key)}["']?\s*[.=\]]""")
            at = next((index for index in range(at, len(lines)) if pattern.match(lines[index])), at)
        return Location(shown(self.path), at + 1, lines[at])


def readers(record: type) -> dict[str, Reader]:
    """Of its fields that a file may set: those that are `Annotated` with their reader."""
    hints = get_type_hints(record, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items() if get_origin(hint) is Annotated}


def suggestion(word: str, known: Iterable[str]) -> str:
    names = sorted(known)
    if close := difflib.get_close_matches(word.lower(), names, n=1):
        return f"Did you mean `{close[0]}`?"
    return f"Choose from: {', '.join(names)}" if names else ""


def accepting(wanted: str, test: Callable[[Any], object]) -> Reader:
    def read(value: Any, folder: Path) -> Any:
        if not test(value):
            raise Mistyped(wanted)
        return value

    return read


def one_of(*choices: str) -> Reader:
    return accepting(" or ".join(f'"{choice}"' for choice in choices), lambda value: value in choices)


def list_of(item: Reader) -> Reader:
    def read(value: Any, folder: Path) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise Mistyped("a list, in [brackets]")
        try:
            return tuple(item(each, folder) for each in value)
        except Mistyped as wanted:
            raise Mistyped(f"a list, each item {wanted}") from None

    return read


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e18


def path(value: Any, folder: Path) -> Path:
    return Path(os.path.normpath(folder / os.path.expanduser(text(value, folder).replace("\\", "/"))))


def path_pattern(value: Any, folder: Path) -> str:
    pattern: str = text(value, folder).replace("\\", "/").rstrip("/")
    rest = re.sub(r"\{(site|contest|problem|group|title)\}", "x", pattern)
    if re.search("[{}]", rest) or not re.search(r"\{(problem|title)\}", pattern):
        raise Mistyped("a path with {problem} or {title} in it, and perhaps {site}, {contest} or {group}")
    if ":" in rest or rest.startswith("~") or {"", ".."} & set(rest.split("/")):
        raise Mistyped("a path below the folder that `listen` runs in")
    return pattern


def command(value: Any, folder: Path) -> tuple[str, ...]:
    """Words as a shell would split them, but a backslash stays: it may be a Windows path's."""
    words = value
    if isinstance(value, str):
        lexer = shlex.shlex(value, posix=True)
        lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
        try:
            words = list(lexer)
        except ValueError:
            raise Mistyped("a command whose quotes are closed") from None
    if not isinstance(words, list) or not words:
        raise Mistyped('a command, like "python score.py"')
    if {"|", "<", ">", "&&", ";"} & {text(word, folder) for word in words}:
        raise Mistyped("one command: there is no shell for |, <, > or &&")
    return tuple(words)


text = accepting("a string", lambda value: isinstance(value, str) and "\0" not in value)
line = accepting("one line of text", lambda value: isinstance(value, str) and value.isprintable())
dotted = accepting("a name like debug.show", lambda value: re.fullmatch(r"[\w.]+", text(value, Path())))
flag = accepting("true or false", lambda value: isinstance(value, bool))
table = accepting("a table", lambda value: isinstance(value, dict))
positive = accepting("a number above 0", lambda value: is_number(value) and 0 < value <= 1e9)
not_negative = accepting("a number, 0 or more", lambda value: is_number(value) and 0 <= value <= 1e9)
version = accepting(f"{FORMAT}; a later format needs a newer judgepack", lambda value: value == FORMAT)
compare = one_of("lines", "words")
letter_case = one_of("exact", "yes-no", "any")
