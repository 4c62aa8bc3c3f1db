"""The files that one of the user's commands is made of."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from judgepack.bundler.pipeline import read_modules
from judgepack.config.target import Command, Target
from judgepack.errors import Refusal
from judgepack.host.python import python_path
from judgepack.job import Job, Runtime
from judgepack.problem.official import Official
from judgepack.snapshot import Snapshot, read_file

PYTHONS = ("python", "python3")
_SHELL_SCRIPTS = (".sh", ".bat", ".cmd")
_CODE = (".exe", ".py", ".js", ".jar", *_SHELL_SCRIPTS)
_OWN_PLACE = re.compile(r"__file__|argv\[0\]|path\[0\]|\$\{?0|BASH_SOURCE|%~dp0")
_STRING = re.compile(r"""#.*|["']([^"'\n]+)["']""")
_WORD = re.compile(r"(?<!\S)#.*|%~dp0|([\w$~./\\-]+)")


def import_roots(command: Command, paths: Sequence[Path]) -> list[Path]:
    """What the command's Python searches, after a script's own folder and before contestkit."""
    return [*paths, *map(Path, python_path()), *[command.folder] * ("-m" in command.words)]


def named(word: str, folder: Path, first: bool) -> Path | None:
    """The file or folder that a word names. An argument like `10` names none."""
    place = folder / word.replace("\\", "/")
    if first and os.name == "nt" and os.path.isfile(f"{place}.exe"):
        return Path(f"{place}.exe")
    looks_like_path = any(sign in word for sign in "/\\.")
    return place if (looks_like_path and os.path.exists(place)) or (first and os.path.isfile(place)) else None


def of(command: Command, paths: Sequence[Path]) -> list[Path]:
    """Those that it names; and for each script among them, its local modules and the files that it names."""
    words, roots = command.words, import_roots(command, paths)
    places = [named(word.rpartition("=")[2], command.folder, first=not at) for at, word in enumerate(words)]
    pending = [file for place in places if place for file in (place, place / "__main__.py")]
    if places[0] is None and words[0] not in PYTHONS and (program := shutil.which(words[0])):
        pending += [Path(program), *_named_in(list(words[1:]), [])]
    for option, value in itertools.pairwise(words):
        if option in ("-m", "-c"):
            code = f"import {value}.__main__" if option == "-m" else value
            pending += modules(command.folder / "<command>", roots, code)
            pending += _named_in(_WORD.findall(code), [command.folder])
    found: set[Path] = set()
    imported: set[Path] = set()
    for file in pending:  # grows on the way
        if file in found or not os.path.isfile(file):
            continue
        found.add(file)
        data = read_file(file)
        shebang = data[:200].partition(b"\n")[0] if data.startswith(b"#!") else b""
        is_python = file.suffix == ".py" or b"py" in shebang
        if is_python and file not in imported:
            imported.update(more := modules(file, roots))
            pending += more
        if is_python or shebang or file.suffix in _SHELL_SCRIPTS:
            # It runs in an empty folder, so a relative name counts only if it asks where it lies itself.
            text = data.decode(errors="replace")
            folders = [file.resolve().parent, command.folder] if _OWN_PLACE.search(text) else []
            pending += _named_in((_STRING if is_python else _WORD).findall(text), folders)
    return sorted(found)


def of_target(target: Target) -> set[Path]:
    commands = {each for each in (*target, *Official.of(target)) if isinstance(each, Command)}
    return {file for command in commands for file in of(command, target.paths)}


def modules(script: Path, roots: Sequence[Path], code: str = "") -> Snapshot:
    """The script, or the code that stands for it, and the local modules that it may import."""
    snapshot = Snapshot({script: code.encode(errors="replace")} if code else {})
    with contextlib.suppress(Refusal):  # running it will show what is wrong
        read_modules(Job(script, Runtime("", sys.version_info[:2]), paths=tuple(roots), read=snapshot.read))
    return snapshot


def _named_in(words: list[str], folders: list[Path]) -> Iterator[Path]:
    """A path may come in pieces, as in `HERE / "bin" / "vis"`, or after a variable, as in `$HERE/vis`."""
    for word in dict.fromkeys(filter(None, words)):
        name = os.path.expanduser(os.path.expandvars(word)).replace("\\", "/")
        below = re.sub(r"^(\$\w*|\{.*\})?/", "", name)
        program = name if os.path.isabs(name) else name not in PYTHONS and shutil.which(name)
        if program and is_program(Path(program)) and not program.startswith(("/bin/", "/usr/bin/")):
            yield Path(program)
        for place in [folder / below for folder in folders]:
            if os.path.isdir(place):
                folders = [*folders[:2], *folders[2:][-8:], place]
            elif os.path.isfile(place):
                yield place.resolve()


def is_program(file: Path) -> bool:
    """Any other file that a tool names may be one that it writes."""
    return file.suffix in _CODE if file.suffix else os.access(file, os.X_OK)
