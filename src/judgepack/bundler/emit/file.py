"""From the plan to the finished file."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from judgepack.bundler.emit.assemble import assemble
from judgepack.bundler.emit.lines import Line, Row, text_of
from judgepack.bundler.emit.mapping import source_map
from judgepack.bundler.emit.notices import header, notices
from judgepack.bundler.emit.sections import finish
from judgepack.bundler.layout.plan import Plan
from judgepack.source_map import SourceMap


class File(NamedTuple):
    text: str
    sizes: Mapping[str, int]  # bytes by module, largest first
    source_map: SourceMap
    namespaces: Mapping[str, str]
    notices: tuple[str, ...]


def emit(plan: Plan) -> File:
    parts = assemble(plan)
    body = finish(parts, plan)
    lines = [line for part in parts for line in ([part] if isinstance(part, Line) else part.lines)]
    comments = notices(plan.shaken, lines, body)
    rows = header(comments, body) + body
    text = text_of(rows)
    compile(text, "bundle", "exec", dont_inherit=True)  # never deliver what does not compile
    job = plan.shaken.program.job
    namespaces = MappingProxyType(_namespaces(rows) if job.is_translated else {})
    return File(text, _sizes(rows, job.packed), source_map(rows, plan), namespaces, comments)


def _namespaces(rows: list[Row]) -> dict[str, str]:
    codes: dict[str, dict[int, str]] = {"__main__": {}}
    for index, row in enumerate(rows):
        name, code = row.holds or ("__main__", row.text)
        if name:
            codes.setdefault(name, {})[index] = code
    return {
        name: "".join(code.get(index, "") + "\n" for index in range(max(code, default=0) + 1))
        for name, code in codes.items()
    }


def _sizes(rows: list[Row], packed: bool) -> Mapping[str, int]:
    rest = "(compressed libraries and set-up)" if packed else "(headings, notices and set-up)"
    sizes: Counter[str] = Counter()
    for row in rows:
        module = row.origins[0][1].module if row.origins else None
        sizes[module.label if module else rest] += len(row.text.encode()) + 1
    return MappingProxyType(dict(sizes.most_common()))
