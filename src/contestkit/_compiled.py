"""What contestkit gets from judgepack's C++ runtime."""

from __future__ import annotations

from typing import Any


def vector_unit() -> Any:
    """The runtime's class for boards as vectors. None unless the program runs as C++."""
    try:
        from _judgepack import VectorUnit
    except ImportError:
        return None
    return VectorUnit
