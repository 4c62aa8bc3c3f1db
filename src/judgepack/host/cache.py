"""The per-user cache. Everything in it may be deleted, and nothing fails because it cannot be written."""

from __future__ import annotations

import contextlib
import os
import zlib
from pathlib import Path

from platformdirs import user_cache_path

from judgepack.errors import Refusal
from judgepack.host.files import MIB, write_bytes

MOST_ENTRIES = 100
MOST_FOR_TESTS = 5000  # of a store in which each test of a library needs an entry
MOST_BYTES = 32 * MIB


def folder(name: str) -> Path:
    """`name` ends in its format's version, so that releases do not read each other's entries."""
    return (user_cache_path("judgepack", appauthor=False, opinion=False) / name).absolute()


def short_key(text: str) -> str:
    """A checksum for file names. Saved runs hold them, so it must not change."""
    data = text.encode(errors="backslashreplace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def store(name: str, key: str, content: str | bytes, most: int = MOST_ENTRIES) -> None:
    """Adds an entry, and drops the oldest ones beyond the bounds."""
    with contextlib.suppress(OSError, Refusal):
        data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
        write_bytes(folder(name) / key, data)
        total = 0
        for position, entry in enumerate(newest_first(name)):
            total += entry.stat().st_size
            if position and (position >= most or total > MOST_BYTES):
                os.unlink(entry)


def load(name: str, key: str) -> str | None:
    try:
        return (folder(name) / key).read_bytes().decode()
    except (OSError, UnicodeDecodeError):
        return None


def reuse(name: str, key: str) -> bytes | None:
    """An entry, which then counts as new: one that is costly to make stays for as long as it is used."""
    data = None
    with contextlib.suppress(OSError):
        data = (folder(name) / key).read_bytes()
        os.utime(folder(name) / key)
    return data


def newest_first(name: str) -> list[os.DirEntry[str]]:
    dated = []
    with contextlib.suppress(OSError), os.scandir(folder(name)) as entries:
        for entry in entries:
            with contextlib.suppress(FileNotFoundError):
                dated.append((entry.stat().st_mtime_ns, entry.name, entry))
    return [entry for _, _, entry in sorted(dated, reverse=True)]
