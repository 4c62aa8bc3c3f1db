"""Knows contestkit and the parts of its Kernel, as this judgepack ships them."""

from __future__ import annotations

from judgepack.bundler.program.symbols import Module
from judgepack.job import Job

_PARTS = "kernel _native _compiler _runtime _boards.instructions _boards.vectorising"
_PREFIXES = tuple(f"contestkit.{part}." for part in _PARTS.split())


def is_of_the_kernel(name: str, asker: Module, job: Job) -> bool:
    """Whether `name` is such a part, and `asker` is a file of contestkit's that nobody has changed."""
    return asker.name != "contestkit" and f"{name}.".startswith(_PREFIXES) and _is_as_shipped(asker, job)


def writes_arithmetic(module: Module, job: Job) -> bool:
    """Whether it is contestkit's writer of functions on machine words, and nobody has changed it."""
    return module.name == "contestkit._words.emitting" and _is_as_shipped(module, job)


def _is_as_shipped(module: Module, job: Job) -> bool:
    if not (job.shipped and module.path and module.name.partition(".")[0] == "contestkit"):
        return False
    original = job.shipped.parent / module.label
    return original.is_file() and original.read_bytes() == module.path.read_bytes()
