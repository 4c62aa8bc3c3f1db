"""Standard input, for both entry files."""

from __future__ import annotations

import sys

from problems.ahc046.case import Case, parse_case


def read_case() -> Case | None:
    """None if there is no input, as in AtCoder's compile step."""
    text = sys.stdin.buffer.read().decode(errors="replace")
    try:
        return parse_case(text) if text.strip() else None
    except ValueError as error:
        sys.exit(f"error: standard input: {error}")
