"""Tells judgepack how a search went, if it asks. Its `view` draws that, and its `bench` counts the work."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

_reported: list[str] = []
_MOST = 12  # A program that searches thousands of times must not be slowed down.


def report(kind: str, *tables: Iterable[Iterable[object]]) -> None:
    if len(_reported) < _MOST and "CONTESTKIT_PROGRESS" in os.environ:
        _reported.append(kind)
        texts = [";".join(" ".join(map(str, row)) for row in table) for table in tables]
        print("|".join(["[progress]", kind, *texts]), file=sys.stderr)
