"""From a bundle's lines and names back to the source's. Stored as JSON; the format has a version."""

from __future__ import annotations

import json
import re
from itertools import takewhile
from typing import Any, NamedTuple

from judgepack.errors import Refusal

VERSION = 1
HOISTED_NAMES = "*"
FRAME = r'(?P<lead>.*?)File "(?P<file>[^"]*)", line (?P<line>\d{1,9})(?:, in (?P<name>\S+))?\s*'
CARETS = r"[\s|]*[~^]+\s*"
RENAMING_ERRORS = r"\s*(?:Name|UnboundLocal|Attribute|Type|Import)Error: "
NAME_IN_MESSAGE = r"(attribute |variable |name )?'(\w+)'|([\w.<>]+)(?=\(\))"
SUGGESTION = r"\. Did you mean:? '\w+'\?"
JUDGE_FILES = frozenset({"main.py", "program.py", "answer.py", "<string>", "<stdin>"})


class Place(NamedTuple):
    column: int  # where it starts in the bundle's line
    file: str
    line: int
    function: str  # the qualified name of the definition around it; "" at the top level
    text: str


class SourceMap(NamedTuple):
    rows: list[str]  # the bundle's lines
    places: list[list[Place]]  # for each of them
    # New name to old: attributes under "", the bundle's globals under "*", a real module's under its file,
    # and locals under "file:function".
    names: dict[str, dict[str, str]]

    def to_json(self) -> str:
        return json.dumps({"version": VERSION, **self._asdict()}, separators=(",", ":"))

    @staticmethod
    def from_json(text: str) -> SourceMap:
        try:
            data: Any = json.loads(text)
            if data["version"] != VERSION:
                cause = f"the source map has format version {data['version']}, not {VERSION}"
                raise Refusal(cause, "Upgrade judgepack, or build the program again.")
            places = [[Place(*place) for place in row] for row in data["places"]]
            return SourceMap(list(data["rows"]), places, dict(data["names"]))
        except (ValueError, KeyError, TypeError, RecursionError):
            raise Refusal("the source map is damaged", "Build the program again.") from None

    def matches(self, text: str) -> bool:
        """Whether a traceback has frames of this bundle."""
        return bool(self._own_files(_split(text)))

    def translate(self, text: str) -> str:
        lines = _split(text)
        own = self._own_files(lines)
        result: list[str] = []
        last: Place | None = None
        index = 0
        while index < len(lines):
            frame = re.fullmatch(FRAME, lines[index])
            if frame is None or frame["file"] not in own or not 0 < int(frame["line"]) <= len(self.rows):
                result.append(self._message(lines[index], last))
                index += 1
                continue
            quoted = _quoted(lines, index)
            index += 1 + len(quoted)
            places = self._candidates(int(frame["line"]), frame["name"] or "", quoted)
            result += _frame_lines(frame, places)
            last = places[-1] if places else last
        return "\n".join(result)

    def _own_files(self, lines: list[str]) -> set[str]:
        """A judge renames the file, so it is known by the lines that the traceback quotes from it."""
        agree: dict[str, bool] = {}
        unquoted = set()
        for index, line in enumerate(lines):
            if frame := re.fullmatch(FRAME, line):
                file, number = frame["file"], int(frame["line"])
                row = self.rows[number - 1] if 0 < number <= len(self.rows) else None
                if quoted := _quoted(lines, index):
                    shown = "".join(quoted[0].lstrip(" |").split()).removesuffix("...")
                    is_same = row is not None and "".join(row.split()).startswith(shown)
                    agree[file] = agree.get(file, True) and is_same
                # Compiled code names no function, and its lines are the user's already.
                elif (
                    row is not None and frame["name"] and re.split(r"[/\\]", file)[-1].lower() in JUDGE_FILES
                ):
                    unquoted.add(file)
        guessed = {file for file in unquoted - agree.keys() if not (agree and file.startswith("<"))}
        return guessed | {file for file in agree if agree[file]}

    def _candidates(self, number: int, name: str, quoted: list[str]) -> list[Place]:
        places = self.places[number - 1]
        if len(places) > 1 and len(quoted) > 1 and re.fullmatch(CARETS, quoted[1]):
            row, shown, marks = self.rows[number - 1], quoted[0], quoted[1]
            column = len(marks) - len(marks.lstrip(" |")) - (len(shown) - len(shown.lstrip(" |")))
            column += len(row) - len(row.lstrip())
            return [place for place in places if place.column <= column][-1:] or places[:1]
        # `def f():return g()` is one line of two frames: the definition's, and the function's.
        if len(places) > 1 and places[0].text.startswith(("def ", "async def ")):
            return places[:1] if name == "<module>" else places[1:]
        return places

    def _message(self, line: str, last: Place | None) -> str:
        if last is None or not re.match(RENAMING_ERRORS, line):
            return line
        attributes = self.names.get("", {})
        globals_ = self.names.get(last.file, self.names.get(HOISTED_NAMES, {}))
        locals_ = self.names.get(f"{last.file}:{last.function}", {})

        def original(match: re.Match[str]) -> str:
            nonlocal locals_
            if match[3]:  # `Class.method()`; the names that follow are its parameters
                first, *rest = match[3].split(".")
                name = ".".join([globals_.get(first, first), *(attributes.get(each, each) for each in rest)])
                locals_ = next((found for key, found in self.names.items() if key.endswith(":" + name)), {})
                return name
            is_local = match[1] == "variable " or "argument" in line
            table = attributes if match[1] == "attribute " else locals_ if is_local else globals_
            return f"{match[1] or ''}'{table.get(match[2], match[2])}'"

        return re.sub(NAME_IN_MESSAGE, original, re.sub(SUGGESTION, "", line) if self.names else line)


def _split(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\xa0", " ").split("\n")


def _quoted(lines: list[str], index: int) -> list[str]:
    """The source and caret lines under a frame: those indented further."""

    def depth(line: str) -> int:
        return len(line) - len(line.lstrip(" \t|"))

    def is_quoted(line: str) -> bool:
        return bool(line.strip()) and depth(line) > depth(lines[index]) and not re.fullmatch(FRAME, line)

    return list(takewhile(is_quoted, map(lines.__getitem__, range(index + 1, len(lines)))))


def _frame_lines(frame: re.Match[str], places: list[Place]) -> list[str]:
    """Nothing for the bundler's own code. A joined line without carets gives all its statements."""
    lead, name = frame["lead"], frame["name"]
    lines = []
    for index, place in enumerate(dict.fromkeys(each._replace(column=0) for each in places)):
        anonymous = name and name.startswith("<") and name != "<module>"
        function = name if anonymous else place.function.rpartition(".")[2] or "<module>"
        where = f'File "{place.file}", line {place.line}' + (f", in {function}" if name else "")
        lines += [f"{lead}{'or ' if index else ''}{where}", f"{lead}  {place.text}"]
    return lines
