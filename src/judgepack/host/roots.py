"""The import roots that come after the standard library."""

from __future__ import annotations

import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

from judgepack.host import cache, files
from judgepack.host.python import Python

SHIPPED = Path(__file__).parents[2] / "contestkit"


def installed(python: Python) -> tuple[Path, ...]:
    """The user's packages, then the library that ships with the tool."""
    editable = [_alone(name, Path(place)) for name, place in python.editable if "." not in name]
    return (*map(Path, python.site), *editable, shipped())


def shipped() -> Path:
    return _alone(SHIPPED.name, SHIPPED)


def _alone(name: str, place: Path) -> Path:
    """A root with only this package in it: its neighbours (the tool's dependencies) are not the user's."""
    if not os.path.isdir(place):
        name, place = name + ".py", place.with_suffix(".py")
    home = cache.folder("roots-1") / cache.short_key(f"{name} {place}")
    with contextlib.suppress(OSError):
        if not os.path.lexists(home / name):
            link(home / name, place)
    if files.same_file(home / name, place):
        return home
    with contextlib.suppress(OSError):
        return _copied(name, place, home)
    return place.parent  # the cache cannot be written


def _copied(name: str, place: Path, home: Path) -> Path:
    """For a file system without links. A copy is named by its files' stamps, so it is never out of date."""
    sources = sorted(place.rglob("*.py")) if os.path.isdir(place) else [place]
    root = home / cache.short_key(ascii([(file, file.stat().st_mtime_ns) for file in sources]))
    if not os.path.exists(root):
        with tempfile.TemporaryDirectory(dir=home) as draft, contextlib.suppress(FileExistsError):
            os.mkdir(whole := Path(draft, "root"))
            (shutil.copytree if os.path.isdir(place) else shutil.copy)(place, whole / name)
            whole.rename(root)
    return root


def link(alias: Path, place: Path) -> None:
    """On Windows a junction, which needs no privilege. One that fails leaves an empty folder behind."""
    alias.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(place), str(alias))
    else:
        alias.symlink_to(place)
