"""Lists of seeds, as typed: `0-149`, `3,7,20-29`."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable

from judgepack.errors import UsageError

MOST = 1_000_000


def parse(text: str) -> list[int]:
    seeds: dict[int, None] = {}
    for part in text.split(","):
        found = re.fullmatch(r"\s*(\d{1,19})\s*(?:-\s*(\d{1,19})\s*)?", part, re.ASCII)
        if not found:
            raise UsageError(f"`{part}` is not a seed or a range of seeds", "Write them like 3,7,20-29.")
        first, last = int(found[1]), int(found[2] or found[1])
        if first > last:
            raise UsageError(f"the seeds `{part}` run backwards", f"Write {last}-{first}.")
        if len(seeds) + last - first >= MOST:
            raise UsageError(f"more than {MOST:,} seeds", "Split them over several runs.")
        seeds.update(dict.fromkeys(range(first, last + 1)))
    return list(seeds)


def spell(seeds: Iterable[int]) -> str:
    parts = []
    for _, stretch in itertools.groupby(enumerate(sorted(seeds)), lambda pair: pair[1] - pair[0]):
        first, *rest = (seed for _, seed in stretch)
        parts.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ",".join(parts)
