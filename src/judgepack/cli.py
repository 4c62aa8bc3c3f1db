"""The start of the tool. It uses only the standard library, as the dependencies may not be installed yet."""

from __future__ import annotations

import gc
import io
import os
import sys
from pathlib import Path

from judgepack.errors import Refusal
from judgepack.host import signals
from judgepack.host.python import python_path

_OLD = "Any earlier bundle is as OLD as it was."


def main(folder: str | None = None, users_path: list[str] | None = None) -> int:
    """bundle.py passes its folder, and the import path of the Python that started it."""
    checkout = Path(folder) if folder else None
    try:
        signals.catch()
        _prepare_streams()
        # A library of the user's may be named like a standard module; the tool must not import that one.
        users = set(python_path())
        sys.path[1:] = sorted(sys.path[1:], key=lambda root: root in users)
        if checkout:
            from judgepack.host import self_install

            self_install.activate(checkout)
        from judgepack.commands.dispatch import call
    except KeyboardInterrupt:
        print(f"interrupted before it began. {_OLD}", file=sys.stderr)
        return 130
    except Refusal as refusal:
        print(f"{refusal}\n{_OLD}", file=sys.stderr)
        return 1
    try:
        status = call(sys.argv[1:], checkout, users_path)
        sys.stdout.flush()
    except OSError:  # nobody is listening any more; keep the interpreter's own last flush quiet too
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, sys.stdout.fileno())
        os.dup2(nowhere, sys.stderr.fileno())
        return 1
    gc.freeze()  # spares the interpreter a last collection of everything
    return status


def _prepare_streams() -> None:
    """A name that the locale cannot spell is escaped, not fatal; a closed stream is like the null device."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
