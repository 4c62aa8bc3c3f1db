"""Between the bundler and the compiler. Only a build for a C++ judge imports this."""

from __future__ import annotations

import sys
from bisect import bisect_right
from functools import partial
from pathlib import Path

from judgepack.bundler.pipeline import bundle
from judgepack.bundler.stdlib.tables import may_have, star_exports
from judgepack.compiler.source import Source
from judgepack.config.judges import Judges
from judgepack.config.target import Target
from judgepack.errors import Location
from judgepack.heading import heading
from judgepack.host.python import running
from judgepack.job import Bundle, Runtime
from judgepack.program import job_for
from judgepack.snapshot import Snapshot


def translated(bundled: Bundle, runtime: Runtime) -> str:
    """The C++ file. Raises Refusal."""
    from judgepack.compiler.pipeline import translate

    return heading(bundled.notices, bundled.solution) + translate(_source(bundled, runtime))


def source_of(entry: Path, judge: str = "atcoder-cpp", paths: tuple[Path, ...] = ()) -> Source:
    """What the compiler gets for a file, with this Python's packages and no configuration."""
    target = Target(entry.name, entry.absolute(), entry.parent, judge=judge, paths=paths)
    _, job = job_for(target, Judges({}), running(sys.path), Snapshot())
    return _source(bundle(job), job.runtime)


def _source(bundled: Bundle, runtime: Runtime) -> Source:
    places = bundled.source_map.places
    mapped = [number for number, row in enumerate(places, 1) if row]

    def locate(number: int) -> Location:
        """A line that the bundler wrote counts as the last of the user's above it, or else the first."""
        if not mapped:
            return Location(next(iter(bundled.solution)), 1)
        place = places[mapped[max(bisect_right(mapped, number) - 1, 0)] - 1][0]
        return Location(place.file, place.line, place.text)

    return Source(
        bundled.namespaces, locate, partial(may_have, runtime), partial(star_exports, runtime=runtime)
    )
