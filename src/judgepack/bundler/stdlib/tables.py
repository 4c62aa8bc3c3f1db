"""Names in the standard library by Python version, read from tables.txt."""

from __future__ import annotations

import os
from collections.abc import Collection
from functools import cache

from judgepack.bundler.stdlib.systems import UNEVEN, lacking
from judgepack.job import Runtime

PYPY_MODULES = frozenset({"__pypy__", "pypyjit", "cffi", "_cffi_backend", "greenlet", "_continuation"})
# These win over a file of the same name: they are built in, or imported before the program starts.
PRELOADED = frozenset(
    """__main__ _abc _codecs _collections _collections_abc _functools _io _operator _signal _sre
    _stat _string _thread _weakref abc atexit builtins codecs encodings errno faulthandler gc
    genericpath io itertools marshal os posix posixpath site stat sys time zipimport""".split()
)
# Methods that the builtins and the surveyed modules look up on objects of any class.
PROTOCOL_METHODS = frozenset(
    """aclose acquire add append as_integer_ratio asend athrow bit_length buffer clear close closed conjugate
    copy decode denominator detach encode encoding errors extend fileno flush get imag insert isatty items
    keys locked mode move_to_end name numerator peek pop popitem read read1 readable readall readinto
    readline readlines real release seek seekable send setdefault tell throw truncate update values writable
    write writelines""".split()
)


@cache
def _sections() -> dict[str, str]:
    with open(os.path.join(os.path.dirname(__file__), "tables.txt"), encoding="utf-8") as file:
        parts = (part.partition("]") for part in file.read().split("\n[")[1:])
        return {key: words for key, _, words in parts}


def _known_minors() -> list[int]:
    return [int(word) for word in _sections()["versions"].split()]


@cache
def _names(section: str, minor: int | None) -> frozenset[str]:
    """The section's names in Python 3.`minor`, or the nearest known version; in any version for None."""
    known = _known_minors()
    names = set()
    for word in _sections()[section].split():
        name, _, span = word.partition("@")
        if span and minor is not None:
            first, last = span.split("-")
            if not int(first) <= min(max(minor, known[0]), known[-1]) <= int(last):
                continue
        names.add(name)
    return frozenset(names)


@cache
def standard_modules(runtime: Runtime) -> frozenset[str]:
    """Top-level modules that come with the judge's Python."""
    modules = _names("modules", runtime.version[1]) - lacking(runtime)
    return modules | PYPY_MODULES if runtime.implementation == "pypy" else modules


def offers(runtime: Runtime, name: str, minor: int) -> bool:
    """Whether the judge would have this module or `module.member`, if its Python were 3.`minor`."""
    runtime = runtime._replace(version=(3, minor))
    module, _, member = name.rpartition(".")
    known = members(module, runtime) if module else standard_modules(runtime) | runtime.libraries
    return member in known and name not in lacking(runtime)


def may_have(runtime: Runtime, name: str) -> bool:
    """Whether the judge has this standard module or `module.member`. One that is not surveyed has any."""
    module, _, member = name.rpartition(".")
    if module == "builtins":
        return member in _names("builtins", runtime.version[1])
    is_lacked = bool(members(module)) and not members(name) and member not in members(module, runtime)
    return name.partition(".")[0] in standard_modules(runtime) and not (is_lacked or name in lacking(runtime))


def was_ever_standard(module: str) -> bool:
    return module in _names("modules", None)


def builtin_names() -> frozenset[str]:
    return _names("builtins", None)


def known_dunders() -> frozenset[str]:
    """Those that any Python's objects have, or its standard library names."""
    return _names("dunders", None)


def is_always_builtin(name: str) -> bool:
    """On every known version, and without the `site` module."""
    from_site = ("copyright", "credits", "exit", "help", "license", "quit")
    return name in _sections()["builtins"].split() and name not in from_site and not name.startswith("__")


def star_exports(module: str, runtime: Runtime) -> frozenset[str] | None:
    """What `from module import *` binds on the judge, if that is known for sure. It may add UNEVEN names."""
    if runtime.version[1] not in _known_minors():
        return None
    if module in UNEVEN:
        return frozenset(name for name in members(module, runtime) - UNEVEN[module] if name[0] != "_")
    return _names(f"exports {module}", runtime.version[1]) if f"exports {module}" in _sections() else None


def is_there(module: str, name: str | None, runtime: Runtime) -> bool:
    """Whether `from module import name`, or `import module`, is sure to succeed on the judge."""
    if name is None:
        return bool(members(module)) and module.partition(".")[0] in standard_modules(runtime)
    return name in (star_exports(module, runtime) or ())


def is_missing_member(module: str, name: str, runtime: Runtime) -> bool:
    """Whether some Python has `module.name` and the judge's does not."""
    if f"{module}.{name}" in lacking(runtime):
        return True
    exports = star_exports(module, runtime)
    if exports is None or name in exports or module in UNEVEN:
        return False
    newest = _known_minors()[-1]
    return name in _names(f"exports {module}", newest)


def members(module: str, runtime: Runtime | None = None) -> frozenset[str]:
    """The names in a surveyed module: on the judge's Python, or on any."""
    section = f"members {module}"
    return _names(section, runtime.version[1] if runtime else None) if section in _sections() else frozenset()


def outside_attributes(imported: Collection[str]) -> set[str]:
    """The attribute names of these modules' packages, of their objects, and of the builtins."""
    return _of_packages(imported, "members", "attributes") | outside_calls(imported)


def outside_calls(imported: Collection[str]) -> set[str]:
    """The attributes that the builtins, or the code of these modules' packages, may read from any object."""
    return _of_packages(imported, "reads") | PROTOCOL_METHODS


def _of_packages(imported: Collection[str], *kinds: str) -> set[str]:
    packages = {"builtins", *(name.partition(".")[0] for name in imported)}
    sections = [
        key for key in _sections() if key.startswith(kinds) and key.split()[-1].partition(".")[0] in packages
    ]
    return {name for section in sections for name in _names(section, None)}


def outside_keywords() -> frozenset[str]:
    """Those with which a surveyed module calls one of the PROTOCOL_METHODS, or any other."""
    return _names("keywords", None)
