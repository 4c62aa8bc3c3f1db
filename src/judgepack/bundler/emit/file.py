"""From the plan to the finished file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from judgepack.bundler.emit.assemble import assemble
from judgepack.bundler.emit.lines import Line, Row, text_of
from judgepack.bundler.emit.mapping import source_map
from judgepack.bundler.emit.notices import header
from judgepack.bundler.emit.sections import finish
from judgepack.bundler.layout.plan import Plan
from judgepack.source_map import SourceMap


class File(NamedTuple):
    text: str
    sizes: Mapping[str, int]  # bytes by module, largest first
    source_map: SourceMap


def emit(plan: Plan) -> File:
    parts = assemble(plan)
    body = finish(parts, plan)
    lines = [line for part in parts for line in ([part] if isinstance(part, Line) else part.lines)]
    rows = header(plan.shaken, lines, body) + body
    text = text_of(rows)
    compile(text, "bundle", "exec", dont_inherit=True)  # never deliver what does not compile
    return File(text, _sizes(rows, plan.shaken.program.job.packed), source_map(rows, plan))


def _sizes(rows: list[Row], packed: bool) -> Mapping[str, int]:
    rest = "(compressed libraries and set-up)" if packed else "(headings, notices and set-up)"
    sizes: Counter[str] = Counter()
    for row in rows:
        module = row.origins[0][1].module if row.origins else None
        sizes[module.label if module else rest] += len(row.text.encode()) + 1
    return MappingProxyType(dict(sizes.most_common()))
