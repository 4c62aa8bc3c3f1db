"""From a target to the file to submit, in whichever language its judge takes."""

from __future__ import annotations

import threading
from typing import Any

from judgepack.config.judges import Judges
from judgepack.config.target import Target
from judgepack.host.python import Python
from judgepack.kernels import KERNEL, with_kernel
from judgepack.program import Bundled, bundled
from judgepack.snapshot import Snapshot

_building = threading.Lock()  # the bundler and the compiler change the interpreter's settings


def build(target: Target, judges: Judges, python: Python, snapshot: Snapshot) -> Bundled:
    """Raises Refusal."""
    with _building:
        program = bundled(target, judges, python, snapshot)
        if program.judge.is_cpp:
            from judgepack.translation import translated

            return translated(program)
        return with_kernel(program) if program.bundle.uses(KERNEL) else program


def rebuild(program: Bundled, **settings: Any) -> Bundled:
    """From the same text, whatever has been saved since."""
    return build(program.target._replace(**settings), program.judges, program.python, program.snapshot)
