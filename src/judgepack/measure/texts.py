"""What each seed of a saved run read and printed."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judgepack.errors import Refusal
from judgepack.host import cache, console, files
from judgepack.measure.runs import Result, SavedRun

LONGEST_LOG = files.MIB  # of standard error, this much of the start and of the end is kept


class Texts(NamedTuple):
    given: str
    output: str
    log: str
    progress: str


def abridged(log: str) -> str:
    if (excess := len(log) - 2 * LONGEST_LOG) <= 0:
        return log
    return f"{log[:LONGEST_LOG]} ... {excess:,} characters left out ... {log[-LONGEST_LOG:]}"


def save(run: SavedRun, result: Result, texts: Texts) -> None:
    """Call it before the result is recorded: a file that a crash cuts short is then written again."""
    given, output, log, progress = _paths(run, result)
    if not given.exists() or given.stat().st_size != len(_encoded(texts.given)):
        _write(given, texts.given)
    _write(output, texts.output)
    _write(log, texts.log)
    if texts.progress:
        _write(progress, texts.progress)


def load(run: SavedRun, result: Result) -> Texts:
    paths = _paths(run, result)
    if missing := [path for path in paths[:-1] if not path.is_file()]:
        cause = f"run {run.number} has not kept the texts of seed {result.seed}"
        reason = f"There is no {console.shown(missing[0])}." if run.format > 1 else "Its format has none."
        raise Refusal(cause, f"{reason} Its program is {console.shown(run.folder / 'bundle.py')}.")
    texts = Texts(*(path.read_bytes().decode(errors="replace") if path.is_file() else "" for path in paths))
    if cache.short_key(texts.given) != result.input:
        raise Refusal(f"{console.shown(paths[0])} is no longer the input of seed {result.seed}")
    return texts


def _write(path: Path, text: str) -> None:
    """Not by `files.write_text`, which lists the folder each time, and a run may have a million seeds."""
    try:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_encoded(text))
    except OSError as error:
        raise Refusal(f"cannot write {console.shown(path)}: {error.strerror}") from None


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _paths(run: SavedRun, result: Result) -> list[Path]:
    """A target's runs share their inputs, which are named by their checksums."""
    own = [run.folder / kind / f"{result.seed:04}.txt" for kind in ("out", "err", "progress")]
    return [run.folder.with_name("inputs") / f"{result.input}.txt", *own]
