"""Temporary folders. A full disk there is named, lest a solution or a tool be blamed for it."""

from __future__ import annotations

import contextlib
import errno
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from judgepack.errors import Refusal
from judgepack.host import signals
from judgepack.machine.endings import last_words

_FULL = (errno.ENOSPC, errno.EDQUOT)
_PROBE = bytes(1 << 14)


@contextlib.contextmanager
def folder(parent: str | None = None) -> Iterator[Path]:
    with contextlib.ExitStack() as stack:
        with naming_a_full_disk(parent), signals.held():
            made = tempfile.TemporaryDirectory(prefix="judgepack-", dir=parent, ignore_cleanup_errors=True)
            stack.callback(_remove, made)
        yield Path(made.name).resolve()


@contextlib.contextmanager
def naming_a_full_disk(place: Path | str | None = None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _FULL:
            raise
        cause = f"the disk of the temporary folder {place or tempfile.gettempdir()} is full"
        raise Refusal(f"{cause}: {error.strerror}", "Free some space there, or set TMPDIR.") from None


def check_room(place: Path, log: str) -> None:
    """Call it after a process has ended, while what it wrote is still there."""
    if shutil.disk_usage(place).free < len(_PROBE):  # root may still write then, so it is tried
        with naming_a_full_disk(place.parent), tempfile.TemporaryFile(dir=place) as probe:
            probe.write(_PROBE)
    for reason in map(os.strerror, _FULL):  # a quota, another disk, or a run that has made room since
        if reason in last_words(log):
            raise Refusal(f"a disk is full: {last_words(log)}", f"The temporary folder is {place.parent}.")


def _remove(made: tempfile.TemporaryDirectory[str]) -> None:
    with signals.held():
        made.cleanup()
