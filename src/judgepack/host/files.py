"""Reading text as people save it, and writing files whole or not at all."""

from __future__ import annotations

import codecs
import contextlib
import os
import stat
import time
from pathlib import Path

from judgepack.errors import Location, Refusal
from judgepack.host.console import shown

MIB = 1 << 20
LARGEST_DATA = 64 * MIB  # a sample, an input, or what one run prints
DRAFT_PREFIX = ".judgepack-"
DRAFT_SECONDS = 60  # a younger draft may be another process's


def read_bytes(path: Path, limit: int = LARGEST_DATA) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Refusal(f"{shown(path)} is not a file")
        if status.st_size > limit:
            raise Refusal(f"{shown(path)} is larger than {limit // MIB} MiB, the most that is read")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"cannot read {shown(path)}: {error.strerror}") from None


def read_text(path: Path, limit: int = LARGEST_DATA) -> str:
    """UTF-8, or UTF-16 with a byte order mark; every line ending becomes LF."""
    data = read_bytes(path, limit)
    try:
        text = decode(data)
    except UnicodeDecodeError as error:
        where = Location(shown(path), data.count(b"\n", 0, error.start) + 1)
        raise Refusal(f"this is not {error.encoding.upper()} text", "Save it as UTF-8.", where) from None
    if "\0" in text:
        cause = f"{shown(path)} has NUL bytes: it is binary, or UTF-16 without a byte order mark"
        raise Refusal(cause, "Save it as UTF-8.")
    return text


def decode(data: bytes, errors: str = "strict") -> str:
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    return data.decode(encoding, errors).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="backslashreplace"))


def write_bytes(path: Path, data: bytes) -> None:
    """Replaces the file in one step, keeping its permissions and any link to it."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # /dev/null, a pipe
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Refusal(f"cannot write {shown(path)}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _sweep(path.parent)
    draft = path.with_name(f"{DRAFT_PREFIX}{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        with contextlib.suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    except BaseException:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def _sweep(folder: Path) -> None:
    """Deletes the drafts of processes that were killed."""
    with contextlib.suppress(OSError):
        for name in os.listdir(folder):
            is_draft = name.startswith(DRAFT_PREFIX) and name.endswith(".tmp")
            if is_draft and time.time() - os.path.getmtime(folder / name) > DRAFT_SECONDS:
                os.unlink(folder / name)


def private_folder(root: Path, *parts: str) -> Path:
    """A folder under the project's .judgepack/, which keeps itself out of git."""
    if not os.path.exists(ignore := root / ".judgepack" / ".gitignore"):
        write_text(ignore, "*\n")
    folder = root.joinpath(".judgepack", *parts)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def same_file(one: Path, other: Path) -> bool:
    try:
        return os.path.samefile(one, other)
    except OSError:
        return False
