"""Mends tracebacks that lost something on their way through a judge's page or a chat."""

from __future__ import annotations

import re

from judgepack.source_map import CARETS, FRAME

_EXCEPTION = re.compile(r"[\w.]*(Error|Exception|Exit|Interrupt|Iteration)(:|$)")


def indented(text: str) -> str:
    """Gives back the indentation that tells a frame's source line from the message."""
    lines = text.rstrip().split("\n")
    if not any(line.startswith('File "') for line in lines) or any(line[:1].isspace() for line in lines):
        return text
    result: list[str] = []
    for number, line in enumerate(lines, 1):
        after_frame = bool(result) and re.fullmatch(FRAME, result[-1])
        if re.fullmatch(FRAME, line):
            result.append("  " + line)
        elif after_frame and line and number < len(lines) and not _EXCEPTION.match(line):
            result.append("    " + line)
        elif not re.fullmatch(CARETS, line):  # they no longer point at anything
            result.append(line)
    return "\n".join(result) + "\n"


def quotes_source(text: str) -> bool:
    return bool(re.search(r'^([ |]*)File ".*\n\1[ \xa0]+\S', text, re.M))


def by_numbers_alone(text: str) -> str:
    """Takes the outermost frame's file for the bundle, whatever it is called and whatever it quotes."""
    result, bundle, depth = [], None, None
    for line in text.split("\n"):
        indent = len(line) - len(line.lstrip(" |\xa0"))
        if frame := re.fullmatch(FRAME, line):
            bundle = bundle or frame["file"]
            depth = indent if frame["file"] == bundle else None
            result.append(line.replace(f'File "{bundle}"', 'File "Main.py"'))
        elif depth is None or indent <= depth:
            depth = None
            result.append(line)
    return "\n".join(result)
