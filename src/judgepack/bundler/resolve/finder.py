"""Finds a module's file as Python's path finder does."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judgepack.job import COMPILED_SUFFIXES


class Found(NamedTuple):
    root: Path  # the search folder that has it
    file: Path | None  # None for a namespace package
    folders: list[Path] | None  # None unless it is a package

    @property
    def compiled(self) -> bool:
        return self.file is not None and self.file.suffix != ".py"


class Finder:
    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def find(self, name: str, search: Sequence[Path]) -> Found | None:
        """`name` is one component. A namespace package counts only if nothing else has the name."""
        portions = []
        for root in search:
            if name in self._entries(root, name) and os.path.isdir(root / name):
                if init := self._file(root / name, "__init__"):
                    return Found(root, init, [root / name])
                portions.append(root / name)
            if file := self._file(root, name):
                return Found(root, file, None)
        return Found(portions[0].parent, None, portions) if portions else None

    def names_in(self, search: Sequence[Path]) -> list[str]:
        return sorted({name for root in search for name in self._listing(root) if name.isidentifier()})

    def _file(self, folder: Path, stem: str) -> Path | None:
        """Source wins over a compiled twin, which can only be a faster build of it."""
        entries = self._entries(folder, stem)
        for suffixes in ((".py",), (*COMPILED_SUFFIXES, ".pyc")):
            for entry in entries:
                exact = entry == stem + ".py" or suffixes != (".py",)
                if exact and entry.endswith(suffixes) and os.path.isfile(folder / entry):
                    return folder / entry
        return None

    def _entries(self, folder: Path, stem: str) -> list[str]:
        return self._listing(folder).get(stem, [])

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        """Entries by the part before their first dot. Listing keeps case significant on every system."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                for entry in sorted(os.listdir(folder)):
                    listing.setdefault(entry.partition(".")[0], []).append(entry)
            except (OSError, ValueError):
                pass  # Python skips such folders too
        return self._listings[folder]
