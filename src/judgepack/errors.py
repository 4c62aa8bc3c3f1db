"""What the tool tells the user when it cannot go on, or has a doubt."""

from __future__ import annotations

from typing import NamedTuple

QUOTE_WIDTH = 160


class Location(NamedTuple):
    """A line of one of the user's files."""

    file: str
    line: int
    text: str = ""


class Message(NamedTuple):
    """A cause, the way out, and the line that it is about."""

    cause: str
    remedy: str = ""
    where: Location | None = None

    def format(self, label: str) -> str:
        place = f"{self.where.file}:{self.where.line}: " if self.where else ""
        lines = [f"{label}: {place}{self.cause}"]
        if self.where and (quote := self.where.text.strip()):
            lines.append("    " + (quote if len(quote) <= QUOTE_WIDTH else quote[:QUOTE_WIDTH] + " ..."))
        lines += ["  " + line for line in self.remedy.splitlines()]
        return "\n".join(lines)


class Refusal(Exception):
    """The input cannot be bundled, or failed a check."""

    exit_status = 1
    label = "error"

    def __init__(self, cause: str, remedy: str = "", where: Location | None = None) -> None:
        self.message = Message(cause, remedy, where)
        super().__init__(self.message.format(self.label))


class UsageError(Refusal):
    """The command was called wrongly."""

    exit_status = 2


class Unverified(Refusal):
    """This machine is too unlike the judge to say whether the bundle is right."""

    label = "unverified"


class Cancelled(Refusal):
    """A source was saved while its earlier version was being built."""

    label = "cancelled"
