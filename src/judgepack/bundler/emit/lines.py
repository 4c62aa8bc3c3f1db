"""Lines of the bundle that know where they came from."""

from __future__ import annotations

from typing import NamedTuple

from judgepack.bundler.program.symbols import Module

NO_CODE = "", ""


class Line(NamedTuple):
    """A line of the linked program."""

    text: str
    module: Module | None  # None for the prelude
    number: int = 0  # in `module.source`; 0 if the bundler wrote it
    is_loader: bool = False


class RealModule(NamedTuple):
    module: Module
    lines: list[Line]


class Row(NamedTuple):
    """A line of the finished file. Minifying joins statements, so it may stand for several."""

    text: str
    origins: tuple[tuple[int, Line], ...] = ()  # each with the column where it starts
    # In the loader's code and strings: the namespace that the row is code of, if any, and that code.
    holds: tuple[str, str] | None = None


def own_lines(text: str, is_loader: bool = False) -> list[Line]:
    return [Line(line, None, 0, is_loader) for line in text.split("\n")]


def text_of(lines: list[Line] | list[Row]) -> str:
    return "".join(line.text + "\n" for line in lines)
