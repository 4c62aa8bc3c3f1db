"""The stages, in order. docs/architecture.md says why each is as it is."""

from __future__ import annotations

import gc
import warnings
from collections import Counter
from functools import partial

from judgepack.bundler.emit.assemble import assemble
from judgepack.bundler.emit.lines import Row, text_of
from judgepack.bundler.emit.mapping import source_map
from judgepack.bundler.emit.notices import header
from judgepack.bundler.emit.sections import finish
from judgepack.bundler.layout.plan import lay_out
from judgepack.bundler.link.references import link
from judgepack.bundler.resolve.graph import resolve
from judgepack.bundler.shake.follow import shake
from judgepack.bundler.shake.imports import check_imports
from judgepack.bundler.shake.why import why
from judgepack.bundler.syntax.depth import with_enough_stack
from judgepack.job import Bundle, Job


def _bundle(job: Job) -> Bundle:
    program = link(resolve(job))
    reach = shake(program)
    notes, doubts = check_imports(reach)
    plan = lay_out(reach)
    lines = assemble(plan)
    body = finish(lines, plan)
    rows = header(job, lines, body) + body
    text = text_of(rows)
    compile(text, "bundle", "exec", dont_inherit=True)  # never deliver what does not compile
    return Bundle(
        text=text,
        sources=tuple(dict.fromkeys(module.path for module in program.modules.values() if module.path)),
        sizes=_sizes(rows),
        libraries=job.runtime.libraries & reach.sight.libraries,
        notes=tuple(notes),
        warnings=tuple(dict.fromkeys([*doubts, *reach.sight.warnings])),
        source_map=source_map(rows, plan),
        why=partial(why, reach),
    )


def _sizes(rows: list[Row]) -> dict[str, int]:
    sizes: Counter[str] = Counter()
    for row in rows:
        module = row.origins[0][1].module if row.origins else None
        sizes[module.label if module else "(headings, notices and set-up)"] += len(row.text.encode()) + 1
    return dict(sizes.most_common())


def bundle(job: Job) -> Bundle:
    """Raises Refusal."""
    collecting = gc.isenabled()
    gc.disable()  # nearly everything made here lives to the end, so collecting only costs time
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about the user's code, such as an invalid escape
            return with_enough_stack(partial(_bundle, job))
    finally:
        if collecting:
            gc.enable()
