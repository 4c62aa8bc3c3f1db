"""Edits a file's text by syntax node, leaving all else, comments included, as it was."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judgepack.bundler.syntax.nodes import (
    blocks,
    decorators,
    first_line,
    is_bare_string,
    statements,
)
from judgepack.bundler.syntax.source import Source

QUOTE = re.compile("['\"]")
SEMICOLON = re.compile(r"(?:[ \t\f]|\\\n)*;(?:[ \t\f]|\\\n)*")


class Line(NamedTuple):
    text: str
    number: int  # the line of the edited source that it starts on


class Gap:
    """A place between two lines, for the caller to fill."""


def indentation(line: str) -> str:
    """A form feed resets the column, so what comes before one does not count."""
    return line[: len(line) - len(line.lstrip(" \t\f"))].rpartition("\f")[2]


class Editor:
    """Collects edits in any order. One that lies inside a replaced range is ignored."""

    def __init__(self, source: Source, keep_comments: bool = False) -> None:
        self.source = source
        self.keep_comments = keep_comments  # those of removed statements too
        self._edits: list[tuple[int, int, str | Gap]] = []
        self._removed: set[ast.stmt] = set()

    def replace_range(self, start: int, end: int, text: str) -> None:
        self._edits.append((start, end, text))

    def replace(self, node: ast.AST, text: str) -> None:
        start, end = self.source.span(node)
        before, after = self.source.text[start - 1 : start], self.source.text[end]  # as in `return(a).b`
        self.replace_range(start, end, " " * before.isalnum() + text + " " * after.isalnum())

    def remove(self, statement: ast.stmt) -> None:
        """A block that loses all its statements gets a `pass`."""
        self._removed.add(statement)

    def remove_lines(self, first: int, last: int) -> None:
        self.replace_range(self.source.starts[first - 1], self.source.starts[last], "")

    def indent_of(self, line: int) -> str:
        return indentation(self.source.lines[line - 1])

    def starts_its_line(self, statement: ast.stmt) -> bool:
        start = self.source.starts[statement.lineno - 1]
        continued = self.source.is_continued(statement.lineno - 1)
        return not (self.source.text[start : self.source.span(statement)[0]].strip() or continued)

    def start_of(self, statement: ast.stmt) -> int:
        """Where a statement begins: at the `@` of its first decorator, if it has one."""
        if not decorators(statement):
            return self.source.span(statement)[0]
        line = first_line(statement)
        while not self.source.lines[line - 1].lstrip().startswith("@"):
            line -= 1
        return self.source.text.index("@", self.source.starts[line - 1])

    def end_of(self, statement: ast.stmt) -> int:
        """Where a statement ends, after its semicolon if it has one."""
        end = self.source.span(statement)[1]
        semicolon = SEMICOLON.match(self.source.text, end)
        return semicolon.end() if semicolon else end

    def replace_statement(self, statement: ast.stmt, simple: list[str]) -> None:
        """Puts simple statements in the place of one."""
        if not simple:
            self.remove(statement)
            return
        own_line = self.starts_its_line(statement)
        self.replace(statement, ("\n" + self.indent_of(statement.lineno) if own_line else "; ").join(simple))

    def replace_with_lines(self, statement: ast.stmt, lines: Sequence[str | Gap]) -> None:
        """Puts whole lines in the place of a top-level statement, even one between semicolons."""
        start, end = self.start_of(statement), self.end_of(statement)
        lines = lines if self.starts_its_line(statement) else ["", *lines]
        if comment := self._comment_after(end):
            lines = [comment, *lines] if self.keep_comments else lines
            end = self.source.text.index("\n", end)
        self.insert_lines(start, lines)
        self.replace_range(start, end, "")

    def _comment_after(self, end: int) -> str:
        rest = self.source.text[end : self.source.text.index("\n", end)].strip()
        return rest if rest.startswith("#") else ""

    def prepend(self, statement: ast.stmt, simple: str) -> None:
        """Puts a simple statement ahead of another in its block."""
        if self.starts_its_line(statement):
            start = self.source.starts[self._comment_top(statement) - 1]
            self.replace_range(start, start, f"{self.indent_of(statement.lineno)}{simple}\n")
        else:
            self.replace_range(self.start_of(statement), self.start_of(statement), simple + "; ")

    def insert_lines(self, offset: int, lines: Sequence[str | Gap]) -> None:
        self._edits += [(offset, offset, line if isinstance(line, Gap) else line + "\n") for line in lines]

    def _comment_top(self, statement: ast.stmt) -> int:
        """The first line of the comment directly above, unless that opens the file."""
        first = top = self.source.line_at(self.start_of(statement))
        while top > 1 and self.source.lines[top - 2].lstrip().startswith("#"):
            # Only a line with a quote can be the end of a string.
            if QUOTE.search(self.source.lines[top - 2]) and top - 1 in self.source.lines_inside_strings:
                break
            top -= 1
        return top if top > 1 else first

    def dedent(self, first: int, last: int, old: str, new: str) -> None:
        inside = self.source.lines_inside_strings
        for line in range(first, last + 1):
            if line not in inside and self.source.lines[line - 1].startswith(old):
                start = self.source.starts[line - 1]
                self.replace_range(start, start + len(old), new)

    def lines(self) -> list[Line | Gap]:
        self._apply_removals()
        lines: list[Line | Gap] = []
        parts: list[str] = []
        number = 0
        for text, line, copied in self._pieces():
            if isinstance(text, Gap):
                lines.append(text)
                continue
            for index, part in enumerate(text.split("\n")):
                if index:
                    lines.append(Line("".join(parts), number or line))
                    parts, number, line = [], 0, line + copied
                parts.append(part)
                if part.strip():
                    number = number or line
        if any(parts):
            lines.append(Line("".join(parts), number or 1))
        return lines

    def result(self) -> Source:
        """The edited file, which still knows the original's line numbers."""
        lines = [line for line in self.lines() if isinstance(line, Line)]
        origins = [self.source.original_line(line.number) for line in lines]
        text = "".join(line.text + "\n" for line in lines)
        return Source(self.source.file, text, self.source.original, origins or None)

    def _pieces(self) -> Iterator[tuple[str | Gap, int, bool]]:
        source, position = self.source, 0
        # At one offset: insertions first, then the widest range, which hides those inside it.
        for start, end, text in sorted(self._edits, key=lambda edit: (edit[0], edit[1] > edit[0], -edit[1])):
            if start >= position:
                yield source.text[position:start], source.line_at(position), True
                yield text, source.line_at(start), False
                position = end
            else:
                assert end <= position and not isinstance(text, Gap), "two edits overlap"
        yield source.text[position:], source.line_at(position), True

    def _apply_removals(self) -> None:
        if not self._removed:
            return
        tree = self.source.tree
        every = [block for statement in statements(tree.body) for block in blocks(statement)]
        for block in (tree.body, *every):
            gone = [statement for statement in block if statement in self._removed]
            first = next((statement for statement in block if statement not in self._removed), None)
            # Also ahead of a string that would become the docstring.
            empty = first is None and block is not tree.body
            if gone and (empty or (first and first is not block[0] and is_bare_string(first))):
                gone = gone[::-1] if first else gone
                last = gone.pop()
                self.replace_range(self.start_of(last), self.source.span(last)[1], "pass")
            self._cut(gone)
        self._removed = set()

    def _cut(self, gone: list[ast.stmt]) -> None:
        source = self.source
        for statement in gone:
            start, end = self.start_of(statement), self.end_of(statement)
            last = source.line_at(end)
            rest = source.text[end : source.starts[last]].strip()
            if not self.starts_its_line(statement) or (rest and (self.keep_comments or rest[0] != "#")):
                self.replace_range(start, source.text.index(rest, end) if rest else end, "")
            elif self.keep_comments:
                self.remove_lines(source.line_at(start), last)
            else:
                self.remove_lines(self._comment_top(statement), last)
