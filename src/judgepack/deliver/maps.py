"""The source maps of recent builds, for `trace`. An entry has fields with NULs between: a `Build`'s
entry first, and its time and map last."""

from __future__ import annotations

import contextlib
import time
from pathlib import Path
from typing import NamedTuple

from judgepack.errors import Refusal
from judgepack.host import cache, files
from judgepack.program import Bundled
from judgepack.source_map import SourceMap

STORE = "maps-2"


class Build(NamedTuple):
    entry: Path
    time: str
    stored_map: str

    def source_map(self) -> SourceMap | None:
        with contextlib.suppress(Refusal):
            return SourceMap.from_json(self.stored_map)
        return None


def keep(program: Bundled) -> None:
    entry, bundle = program.target.entry, program.bundle
    fields = str(entry), time.strftime("%Y-%m-%d %H:%M:%S"), bundle.source_map.to_json()
    cache.store(STORE, _key(program.text), "\0".join(fields))


def remembered() -> list[Build]:
    """The newest first."""
    return [build for file in cache.newest_first(STORE) if (build := _stored(file.name))]


def build_of(bundle: Path) -> Build | None:
    """The build whose text this file has."""
    return _stored(_key(files.decode(bundle.read_bytes(), "replace")))


def _key(text: str) -> str:
    return cache.short_key(text.rstrip())


def _stored(key: str) -> Build | None:
    entry, *rest = (cache.load(STORE, key) or "").split("\0")
    return Build(Path(entry), *rest[-2:]) if len(rest) > 1 else None
