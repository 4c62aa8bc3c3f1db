"""The source files of one build. Each is read once, so a save in the middle cannot mix two versions."""

from __future__ import annotations

from pathlib import Path

LARGEST_SOURCE = 16 << 20


def read_file(path: Path) -> bytes:
    """Of one that is too large, just enough to tell."""
    with open(path, "rb") as stream:
        return stream.read(LARGEST_SOURCE + 1)


class Snapshot(dict[Path, bytes]):
    def read(self, path: Path) -> bytes:
        if path not in self:
            self[path] = read_file(path)
        return self[path]

    def outdated(self) -> Path | None:
        """A file that has changed since, if there is one."""
        return next((path for path in self if not path.is_file() or read_file(path) != self[path]), None)
