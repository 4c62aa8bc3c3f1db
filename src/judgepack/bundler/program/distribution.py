"""An installed package, as far as a bundle cares."""

from __future__ import annotations

from typing import NamedTuple


class Distribution(NamedTuple):
    name: str
    notice: str  # one line: licence and address
    requires: frozenset[str]
    compiled: bool
