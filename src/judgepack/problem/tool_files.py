"""The files that one of the user's commands is made of: those it names, and the modules that they import."""

from __future__ import annotations

import ast
import itertools
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from judgepack.config.target import Command
from judgepack.host import roots
from judgepack.host.python import python_path

PYTHONS = ("python", "python3")
_SHELL_SCRIPTS = (".sh", ".bat", ".cmd")


def import_roots(command: Command, paths: Sequence[Path]) -> list[Path]:
    """What the command's Python searches, after a script's own folder."""
    return [*paths, *map(Path, python_path()), roots.shipped(), *[command.folder] * ("-m" in command.words)]


def named(word: str, folder: Path, first: bool) -> Path | None:
    """The file or folder that a word names. An argument like `10` names none."""
    place = folder / word.replace("\\", "/")
    if first and os.name == "nt" and os.path.isfile(f"{place}.exe"):
        return Path(f"{place}.exe")
    looks_like_path = any(sign in word for sign in "/\\.")
    return place if (looks_like_path and os.path.exists(place)) or (first and os.path.isfile(place)) else None


def of(command: Command, paths: Sequence[Path]) -> list[Path]:
    """In doubt a module is counted. Files that the command opens by itself are not known."""
    found, search = _started(command), import_roots(command, paths)
    search[:0] = [file.resolve().parent for file in found if _is_python(file)]
    for option, value in itertools.pairwise(command.words):
        if option in ("-m", "-c"):
            code = f"import {value}.__main__" if option == "-m" else value
            found += _imported(code.encode(), command.folder, search)
    pending = list(found)
    while pending:
        file, searched = pending.pop(), len(search)
        new = set(_imported(file.read_bytes(), file.resolve().parent, search) if _is_python(file) else ())
        new.difference_update(found)
        found += new
        pending = [*pending, *new] if len(search) == searched else list(found)  # all may find more now
    return sorted(set(found))


def _started(command: Command) -> list[Path]:
    """The files that its words name, and the Python scripts named by a shell script or `sh -c`."""
    words = command.words
    places = [named(word, command.folder, first=not at) for at, word in enumerate(words)]
    if places[0] is None and words[0] not in PYTHONS:
        import shutil

        places[0] = Path(program) if (program := shutil.which(words[0])) else None
    found = [
        file for place in places if place for file in (place, place / "__main__.py") if os.path.isfile(file)
    ]
    texts = [(word, command.folder) for word in words if " " in word]
    for file in found:
        if file.suffix in _SHELL_SCRIPTS or _shebang(file).rstrip().endswith(b"sh"):
            texts.append((file.read_text(errors="replace"), file.parent))
    for text, folder in texts:
        for name in re.findall(r"[\w./:-]+\.py\b", text):  # after `$HERE` it starts with a slash
            found += filter(os.path.isfile, (folder / name, folder / name.partition("/")[2]))
    return found


def _is_python(file: Path) -> bool:
    return file.suffix == ".py" or b"py" in _shebang(file)


def _shebang(file: Path) -> bytes:
    with file.open("rb") as stream:
        first = stream.readline(200)
    return first if first.startswith(b"#!") else b""


def _imported(code: bytes, folder: Path, search: list[Path]) -> list[Path]:
    """The files of the modules that the code may import. Adds the folders that it may put on sys.path."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    strings = {
        node.value
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < 200
    }
    if any(word in code for word in (b"sys.path", b"import path", b"addsitedir")):
        search += [place for place in _folders_near(folder, strings) if place not in search]
    names = set(strings) if b"import_module" in code or b"__import__" in code else set()
    found: list[Path] = []
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                names.update(alias.name for alias in aliases)
            case ast.ImportFrom(module=module, names=aliases, level=0):
                names.update(f"{module}.{alias.name}" for alias in aliases)
            case ast.ImportFrom(module=module, names=aliases, level=level):
                members = [f"{module}.{alias.name}" if module else alias.name for alias in aliases]
                found += _modules(members, [folder, *folder.parents][level - 1 : level])
    return [*found, *_modules(names, search)]


def _folders_near(folder: Path, strings: set[str]) -> list[Path]:
    """Those that going up from the folder, and then down by up to three names from the strings, can reach."""
    places, names = [folder, *folder.parents], {name for text in strings for name in re.split(r"[/\\]", text)}
    places += [Path(text) for text in strings if os.path.isabs(text) and os.path.isdir(text)]
    for _ in range(3):
        below = (place / name for place in places for name in names)
        places = list(dict.fromkeys([*places, *(each.resolve() for each in below if os.path.isdir(each))]))
    return places


def _modules(names: Iterable[str], search: Sequence[Path]) -> Iterator[Path]:
    """Each module, and the packages above it, under every root that has it."""
    for name, place in itertools.product(names, search):
        for part in itertools.takewhile(str.isidentifier, name.split(".")):
            place /= part
            yield from filter(os.path.isfile, (place.with_suffix(".py"), place / "__init__.py"))
        if name.endswith(".*"):  # a package's `__all__` may list its modules
            yield from place.glob("*.py")
