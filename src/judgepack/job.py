"""What goes into the bundler, and what comes out."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from judgepack.errors import Message
from judgepack.permissions import NOTHING, Permission
from judgepack.snapshot import read_file
from judgepack.source_map import SourceMap

Minify = Literal["none", "library", "all"]
COMPILED_SUFFIXES = (".so", ".pyd")


class Runtime(NamedTuple):
    """The part of a judge's profile that decides a bundle's bytes."""

    title: str  # as messages call it: "BOJ"
    version: tuple[int, int]
    implementation: str = "cpython"  # or "pypy"
    libraries: frozenset[str] = frozenset()  # importable names beyond the standard library
    system: str = ""  # "linux" or "windows"; empty if it may be any


class Distribution(NamedTuple):
    """An installed package."""

    name: str
    version: str
    notice: str  # one line: licence and address
    requires: tuple[str, ...]  # normalized names
    compiled: bool


def normalized(name: str) -> str:
    """A distribution's name, in the spelling that compares equal."""
    return re.sub(r"[-_.]+", "_", name).lower()


class Job(NamedTuple):
    """One program to bundle."""

    entry: Path
    runtime: Runtime
    minify: Minify = "library"
    paths: tuple[Path, ...] = ()  # import roots between the entry's folder and the standard library
    site: tuple[Path, ...] = ()  # roots after it: the user's packages, then the shipped libraries
    external: frozenset[str] = frozenset()  # imports to leave as they are
    solution: tuple[Path, ...] = ()  # files and folders that are solution, beside the entry
    source_url: str = ""
    notices: bool = True
    # New values for top-level constants, by "NAME" (in the entry) or "package.module.NAME".
    constants: tuple[tuple[str, bool | int | float | str], ...] = ()
    shake: bool = True  # False: every module stays real and whole
    short_names: bool = False  # `library` mode takes the renames of `all` too, in its libraries
    packed: bool = False  # libraries are compressed; only for a bundle that `keeps_text`
    is_translated: bool = False  # the compiler reads the text, not a judge; needs `minify` to be "none"
    granted: Permission = NOTHING  # by the user, whatever the table says
    drop: frozenset[str] = frozenset()  # debugging functions whose calls and imports go
    no_side_effects: frozenset[str] = frozenset()  # modules and packages that may go if nothing uses them
    shipped: Path | None = None  # the folder of the contestkit that this judgepack knows
    read: Callable[[Path], bytes] = read_file  # a source file
    # What installed a top-level module into an import root.
    distribution_of: Callable[[str, Path], Distribution | None] = lambda package, root: None
    # The judges that have a library, for the remedy when this one lacks it.
    judges_with: Callable[[str], list[str]] = lambda library: []


class Bundle(NamedTuple):
    """A finished file, and what the report says about it."""

    text: str
    sizes: Mapping[str, int]  # bytes by module, largest first
    libraries: frozenset[str]  # the judge's non-standard libraries that the text imports
    notes: tuple[Message, ...]  # worth knowing: a guarded import was inlined
    local_imports: tuple[Message, ...]  # the notes on imports that the judge may not need
    warnings: tuple[Message, ...]  # may fail on the judge
    absent: frozenset[str]  # modules and `module.member`s that the program names, and the judge lacks
    not_on_system: frozenset[str]  # standard modules, and `module.member`s, that the judge's system lacks
    offers: Callable[[str, int], bool]  # whether the judge would have such a name, were its Python 3.N
    has: Callable[[str], bool]  # whether the judge has a standard `module` or `module.member`
    star: Callable[[str], frozenset[str] | None]  # what `import *` takes from a standard module, if known
    keeps_text: bool  # the permission to reprint is withheld, so each module is a string
    source_map: SourceMap
    labels: Mapping[str, str]  # by a file as messages name it, its name in the bundle: the same everywhere
    notices: tuple[str, ...]  # the header's lines: `source_url`, licences and addresses
    solution: Mapping[str, str]  # by file, the text of the entry and of the solution's other modules
    # If it `is_translated`: the code of `__main__` and of each real module, without the loader, on the lines
    # that it has in `text`. A package's name ends in `.__init__`.
    namespaces: Mapping[str, str]
    uses: Callable[[str], bool]  # whether live code names the definition `module.name`
    why: Callable[[str], str]  # the chain that keeps a definition; raises Refusal for an unknown name
    costliest: Callable[[], Message | None]  # the withheld permission that costs the most bytes
