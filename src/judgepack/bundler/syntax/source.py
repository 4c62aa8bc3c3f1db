"""A Python file as text and tree, with the way back to the lines that the user wrote."""

from __future__ import annotations

import ast
import re
import sys
import tokenize
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property
from io import BytesIO, StringIO, TextIOWrapper
from itertools import accumulate
from pathlib import Path
from typing import Any

from judgepack.bundler.syntax.nodes import last_line, line_of
from judgepack.errors import Location, Refusal
from judgepack.snapshot import LARGEST_SOURCE

COOKIE = re.compile(r"[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)", re.ASCII)
MAYBE_NEWER = ("invalid syntax", "expected '('", "f-string", "multiple exception types")


class BadSource(Refusal):
    """A file that Python itself could not import."""


class Source:
    """`origins[i]` is the line of the file on disk that line `i + 1` of `text` came from."""

    def __init__(
        self, file: str, text: str, original: Source | None = None, origins: list[int] | None = None
    ) -> None:
        self.file = file
        self.text = text
        self.lines = text.split("\n")
        self.original: Source = original or self
        self.origins = origins

    @cached_property
    def tree(self) -> ast.Module:
        try:
            return ast.parse(self.text, self.file)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self._unparsable(error) from None

    def check(self) -> None:
        """Refuses what parses but does not compile, such as a `return` outside a function."""
        try:
            compile(self.text, self.file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise self._unparsable(error) from None

    def _unparsable(self, error: Exception) -> Exception:
        if isinstance(error, RecursionError):
            return RecursionError(Location(self.file, 1))  # a larger stack may do
        if not isinstance(error, SyntaxError):
            cause = str(error) if isinstance(error, ValueError) else "nested too deeply for Python to compile"
            return BadSource(cause, "Python cannot run this file either.", Location(self.file, 1))
        host = "{}.{}".format(*sys.version_info)
        remedy = "Python cannot run this file either."
        if error.msg.startswith(MAYBE_NEWER):
            remedy = f"If this is syntax newer than Python {host}, run judgepack on a newer Python."
        return BadSource(f"syntax error: {error.msg}", remedy, self.location(error.lineno or 1))

    @cached_property
    def starts(self) -> list[int]:
        """The offset of each line's first character."""
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    @cached_property
    def lines_inside_strings(self) -> set[int]:
        """Lines that start within a string literal, so that their indentation must not change."""
        inside: set[int] = set()
        if not any(mark in self.text for mark in ('"""', "'''", "\\\n")):
            return inside
        for node in ast.walk(self.tree):
            if isinstance(node, (ast.Constant, ast.JoinedStr)) or type(node).__name__ == "TemplateStr":
                inside.update(range(line_of(node) + 1, last_line(node) + 1))
        return inside

    def is_continued(self, line: int) -> bool:
        """Whether a backslash joins it to the next line. One that ends a comment does not."""
        return line > 0 and self.lines[line - 1].endswith("\\") and line not in self._lines_with_comments

    @cached_property
    def _lines_with_comments(self) -> set[int]:
        tokens = tokenize.generate_tokens(StringIO(self.text).readline)
        return {token.start[0] for token in tokens if token.type == tokenize.COMMENT}

    def offset(self, line: int, byte_column: int) -> int:
        text = self.lines[line - 1]
        column = byte_column if text.isascii() else len(text.encode()[:byte_column].decode())
        return self.starts[line - 1] + column

    def span(self, node: Any) -> tuple[int, int]:
        return self.offset(node.lineno, node.col_offset), self.offset(node.end_lineno, node.end_col_offset)

    def segment(self, node: ast.AST) -> str:
        start, end = self.span(node)
        return self.text[start:end]

    def line_at(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.lines))

    def original_line(self, line: int) -> int:
        return self.origins[min(line, len(self.origins)) - 1] if self.origins else line

    def location(self, line: int) -> Location:
        line, lines = self.original_line(line), self.original.lines
        return Location(self.file, line, lines[line - 1] if line <= len(lines) else "")


def read_source(path: Path, file: str, read: Callable[[Path], bytes]) -> Source:
    """Decodes a file as Python does: byte order mark, coding line, universal newlines."""
    try:
        data = read(path)
    except OSError as error:
        raise BadSource(f"cannot read {file}: {error.strerror}", "Check its path and permissions.") from None
    if len(data) > LARGEST_SOURCE:
        cause = f"the file is larger than {LARGEST_SOURCE >> 20} MiB, the most that is read"
        raise BadSource(cause, "No judge takes that much; generate the data at run time.", Location(file, 1))
    # A comment may be in any encoding.
    lines = (line.decode(errors="replace").encode() for line in data.splitlines())
    try:
        text = TextIOWrapper(BytesIO(data), tokenize.detect_encoding(lines.__next__)[0]).read()
    except (SyntaxError, UnicodeError, LookupError) as error:
        line = data.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else 1
        remedy = "Save it as UTF-8, or name its encoding on the first line: # coding: cp949"
        raise BadSource(f"Python cannot decode this file: {error}", remedy, Location(file, line)) from None
    return Source(file, text if text.endswith("\n") else text + "\n")
