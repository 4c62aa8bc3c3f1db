"""From a bundle to the C++ file. Only a build for a C++ judge, or with a `Kernel`, imports this."""

from __future__ import annotations

import hashlib
import re
import sys
from bisect import bisect_right
from functools import partial
from pathlib import Path

from judgepack.compiler.source import Shortening, Source
from judgepack.config.judges import Judges
from judgepack.config.target import Target
from judgepack.depth import with_enough_stack
from judgepack.errors import Location, Message, Refusal
from judgepack.heading import heading
from judgepack.host import cache
from judgepack.host.python import running
from judgepack.job import Bundle
from judgepack.program import Bundled, bundled
from judgepack.snapshot import Snapshot
from judgepack.source_map import SourceMap

STORE = "translations-1"


def translated(program: Bundled) -> Bundled:
    """Raises Refusal."""
    bundle, judge = program.bundle, program.judge
    try:
        code = code_of(program)
    except Refusal as refusal:
        cause, remedy, where = refusal.message
        raise Refusal(cause, f"{remedy}\n{judge.python_instead}".strip("\n"), where) from None
    # Its tracebacks name the user's lines already.
    program = program._replace(bundle=bundle._replace(source_map=SourceMap([], [], {})))
    constants = [f"Built with {name} = {value!r}" for name, value in program.target.constants]
    whole = program._replace(cpp=heading([*bundle.notices, *constants], bundle.solution) + code)
    bare = program._replace(cpp=heading(bundle.notices, {}) + code)
    if whole.fits or not bare.fits:
        return whole
    cause = f"with your Python as a comment, the file is over the limit of {judge.title}, so that is left out"
    warning = Message(cause, "Generated C++ without its source may count as obfuscated: read the rules.")
    return bare._replace(bundle=bare.bundle._replace(warnings=(*bundle.warnings, warning)))


def source_of(entry: Path, judge: str = "atcoder-cpp", paths: tuple[Path, ...] = ()) -> Source:
    """What the compiler gets for a file, with this Python's packages and no configuration."""
    target = Target(entry.name, entry.absolute(), entry.parent, judge=judge, paths=paths)
    return _source(bundled(target, Judges({}), running(sys.path), Snapshot()).bundle)


def code_of(program: Bundled) -> str:
    """Runtime and program. They are reused until the bundle, or a file of the tool, changes."""
    bundle, judge = program.bundle, program.judge
    shortens, is_sampled = Shortening(program.target.minify), program.target.is_sampled
    tool = [(str(file), file.stat().st_mtime_ns, file.stat().st_size) for file in _own_files()]
    facts = bundle.namespaces, _locations(bundle), judge.system, shortens, is_sampled, tool
    key = hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
    if code := cache.load(STORE, key):
        return code
    from judgepack.compiler.pipeline import translate

    try:
        code = with_enough_stack(partial(translate, _source(bundle), shortens, is_sampled))
    except Refusal as refusal:
        raise Refusal(*_with_paths(refusal.message, bundle)) from None
    cache.store(STORE, key, code, cache.MOST_FOR_TESTS)
    return code


def _own_files() -> list[Path]:
    return sorted(file for file in Path(__file__).parent.rglob("*.*") if file.suffix in (".py", ".h", ".txt"))


def _source(bundle: Bundle) -> Source:
    locations = _locations(bundle)
    mapped = list(locations)

    def locate(number: int) -> Location:
        """A line that the bundler wrote counts as the last of the user's above it, or else the first."""
        return locations[mapped[max(bisect_right(mapped, number) - 1, 0)]]

    return Source(bundle.namespaces, locate, bundle.has, bundle.star)


def _locations(bundle: Bundle) -> dict[int, Location]:
    """By the bundle's line. They go into the C++, so a file has its label, and no path of this machine."""
    places = {number: row[0] for number, row in enumerate(bundle.source_map.places, 1) if row}
    found = {number: Location(bundle.labels[at.file], at.line, at.text) for number, at in places.items()}
    return found or {1: Location(next(iter(bundle.solution)), 1)}


def _with_paths(message: Message, bundle: Bundle) -> Message:
    """With each `label:line` as a path from here, which an editor can open."""
    paths = {label: file for file, label in bundle.labels.items()}
    labelled = re.compile(rf"(?<![\w/.])({'|'.join(map(re.escape, paths))})(?=:\d)")
    cause, remedy = (labelled.sub(lambda found: paths[found[1]], text) for text in message[:2])
    where = message.where
    return Message(cause, remedy, where and where._replace(file=paths.get(where.file, where.file)))
