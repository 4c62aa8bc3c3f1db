"""What goes into the compiler."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import Enum
from typing import NamedTuple

from judgepack.errors import Location


class Shortening(Enum):
    """How much of the C++ is minified, by the value of the setting `minify`."""

    NOTHING = "none"
    RUNTIME = "library"
    EVERYTHING = "all"


class Source(NamedTuple):
    """A bundled program. The compiler never looks for a module of the user's."""

    # Texts by module name: `__main__`, and each module that kept a namespace of its own. A package's name
    # ends in `.__init__`. No two of them have code on the same line number.
    modules: Mapping[str, str]
    locate: Callable[[int], Location]  # the user's line that a line of those texts came from
    has: Callable[[str], bool]  # whether CPython 3.13 has a standard `module` or `module.member`
    star: Callable[[str], frozenset[str] | None]  # what `import *` takes from a standard module, if known
