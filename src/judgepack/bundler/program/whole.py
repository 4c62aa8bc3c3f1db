"""All the modules of a program, before and after linking."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from judgepack.bundler.program.symbols import Module
from judgepack.job import Job

STAR = "*"  # among a module's assumptions: the names that a star takes from it
SEARCH_PATH = "sys.path"  # likewise: that nothing reads the variables of its search for a folder by name


class Distrust(NamedTuple):
    """What resolving must not assume, because an earlier round has shown that the program could tell."""

    keep_text: bool = False  # dead branches stay in the text
    globals: frozenset[tuple[str, str]] = frozenset()  # (module, name) pairs that may change


class ImportGraph(NamedTuple):
    """Bound modules whose imports are followed. Only link may change them."""

    job: Job
    modules: dict[str, Module]
    distrust: Distrust


class Program(NamedTuple):
    """Linked and frozen."""

    job: Job
    entry: Module
    modules: Mapping[str, Module]  # in the order in which they start
