"""What the user asked to have renewed, and has not been yet."""

from __future__ import annotations

CLIPBOARD = "the clipboard"
UNNAMED = "any earlier bundle"  # until the options and the configuration have been read


class Stale:
    def __init__(self) -> None:
        self.names: list[str] = []
        self._renewed: dict[str, None] = {}

    def add(self, *names: str) -> None:
        self.names = list(dict.fromkeys([*self.names, *names]))

    def remove(self, *names: str) -> None:
        self.names = [name for name in self.names if name not in names]

    def renew(self, name: str) -> None:
        self.remove(name)
        self._renewed[name] = None

    def age(self) -> None:
        """A source has changed, so what was renewed is old again."""
        self.add(*self._renewed)

    def warning(self) -> str:
        names = sorted(self.names, key=lambda name: name == CLIPBOARD)
        return f"NOT UPDATED: {' and '.join(names)} {'are' if names[1:] else 'is'} OLD. Do not submit."
