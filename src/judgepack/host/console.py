"""Text for people: 80 columns, colour only on a terminal, and nothing in it that a terminal obeys."""

from __future__ import annotations

import contextlib
import os
import sys
import textwrap
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TextIO

from rich.cells import cell_len, chop_cells

from judgepack.errors import Message

WIDTH = 80
END_OF_INPUT = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
CONTROLS = {code: f"\\x{code:02x}" for code in (*range(9), *range(11, 32), *range(127, 160))}
_FOLDER = textwrap.TextWrapper(WIDTH, "", "  ", break_long_words=False, break_on_hyphens=False)

lock = threading.RLock()  # held while writing, and while the streams lead elsewhere


class Piece(NamedTuple):
    """Text that has been held back."""

    stream: TextIO
    text: str
    colour: str
    folds: bool


class _Manner:
    """How the present command speaks."""

    is_verbose = False
    reword: Callable[[str], str] = str  # each line that is no quotation


class _Thread(threading.local):
    pieces: list[Piece] | None = None  # while its text is held back


manner, _thread = _Manner(), _Thread()


def aside(text: str) -> None:
    """What is said only with --verbose."""
    if manner.is_verbose and text:
        say(text, "dim")


@contextlib.contextmanager
def held() -> Iterator[list[Piece]]:
    """Collects what this thread says, for `release` to print in one piece."""
    outer, _thread.pieces = _thread.pieces, []
    try:
        yield _thread.pieces
    finally:
        _thread.pieces = outer


def release(pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        _write(*piece)


def say(text: str = "", colour: str = "") -> None:
    """A message, on standard error. Lines indented by four are quotations, and are never folded."""
    _write(sys.stderr, text, colour)


def answer(text: str = "", colour: str = "", folds: bool = True) -> None:
    """What the command was asked for, on standard output."""
    _write(sys.stdout, text, colour, folds)


def tell(message: Message, label: str) -> None:
    """In a pipe the first line stays whole: editors read `file:line: cause` from it."""
    if where := message.where:
        message = message._replace(where=where._replace(text=clipped(where.text.strip(), WIDTH - 4)))
    first, _, rest = message.format(label).partition("\n")
    colour = {"error": "red", "warning": "yellow"}.get(label, "")
    _write(sys.stderr, first, colour, folds=sys.stderr.isatty())
    if rest:
        say(rest)


def warn(cause: str, remedy: str = "") -> None:
    tell(Message(cause, remedy), "warning")


def note(cause: str, remedy: str = "") -> None:
    tell(Message(cause, remedy), "note")


def emit(text: str) -> None:
    """Exactly this text on standard output, in UTF-8 with LF on every system."""
    with lock:
        sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
        sys.stdout.buffer.flush()


def quoted(text: str, most: int = 20) -> str:
    """The last lines of a program's output, indented and cut to a readable size."""
    text = text.rstrip()
    kept = text.rsplit("\n", most) if text else []
    if len(kept) > most:
        kept[0] = "... " + counted(kept[0].count("\n") + 1, "line") + " before"
    pieces = []
    for line in kept:
        # A frame's place stays on one line, where an editor can follow it.
        line = clipped(line, 3 * WIDTH)
        pieces += [line] if line.startswith('  File "') or not line else chop_cells(line, WIDTH - 4)
    return "\n".join("    " + piece for piece in pieces)


def quoted_start(text: str, most: int) -> str:
    """The first lines of an input, each cut to the width."""
    *kept, rest = text.removesuffix("\n").split("\n", most)
    lines = [*kept, rest if len(kept) < most else f"... {counted(rest.count(chr(10)) + 1, 'more line')}"]
    return "\n".join("    " + clipped(line, WIDTH - 4) for line in lines)


def quoted_in_remedy(text: str, most: int) -> str:
    """As `quoted`, less the indentation that a message gives its remedy."""
    return "\n".join(line[2:] for line in quoted(text, most).splitlines())


def clipped(text: str, width: int) -> str:
    start = text[: 4 * width]  # a line may have millions of characters
    return text if start == text and cell_len(text) <= width else chop_cells(start, width - 3)[0] + "..."


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def shown(path: Path) -> str:
    """A path as short as the user would type it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def _write(stream: TextIO, text: str, colour: str, folds: bool = True) -> None:
    if _thread.pieces is not None:
        _thread.pieces.append(Piece(stream, text, colour, folds))
        return
    lines = text.translate(CONTROLS).split("\n")
    lines = [line if line.startswith("    ") else manner.reword(line) for line in lines]
    text = "\n".join(map(_folded, lines) if folds else lines)
    with lock:
        if colour and stream.isatty() and not os.environ.get("NO_COLOR"):
            from rich.console import Console

            Console(file=stream).out(text, style=colour, highlight=False)
        else:
            print(text, file=stream, flush=True)


def _folded(line: str) -> str:
    """A wide character counts twice, and a path that is longer than a line stays whole."""
    if cell_len(line) <= WIDTH or line.startswith("    "):
        return line
    return _FOLDER.fill("".join(letter.ljust(cell_len(letter), "\0") for letter in line)).replace("\0", "")
