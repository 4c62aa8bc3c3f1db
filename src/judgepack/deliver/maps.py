"""The source maps of recent builds, for `trace`. An entry is a `Build`'s fields with NULs between."""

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
    entry_key: str  # a checksum of its text then
    time: str
    stored_map: str

    def source_map(self) -> SourceMap | None:
        with contextlib.suppress(Refusal):
            return SourceMap.from_json(self.stored_map)
        return None


def keep(program: Bundled) -> None:
    entry, bundle, now = program.target.entry, program.bundle, time.strftime("%Y-%m-%d %H:%M:%S")
    source = files.decode(program.snapshot[entry], "replace")
    cache.store(
        STORE, _key(bundle.text), "\0".join([str(entry), _key(source), now, bundle.source_map.to_json()])
    )


def remembered() -> list[Build]:
    """The newest first."""
    return [build for file in cache.newest_first(STORE) if (build := _stored(file.name))]


def build_of(bundle: Path) -> Build | None:
    """The build whose text this file has."""
    return _stored(_key_of(bundle))


def origin_of(bundle: Path) -> Path | None:
    """The entry file that this one was built from, unless it is a mere copy of that."""
    build = build_of(bundle)
    return build.entry if build and build.entry_key != _key_of(bundle) else None


def _key_of(file: Path) -> str:
    return _key(files.decode(file.read_bytes(), "replace"))


def _key(text: str) -> str:
    return cache.short_key(text.rstrip())


def _stored(key: str) -> Build | None:
    entry, *rest = (cache.load(STORE, key) or "").split("\0")
    return Build(Path(entry), *rest) if len(rest) == len(Build._fields) - 1 else None
