"""Linked lines to finished rows: each stretch minified or left readable, under a heading."""

from __future__ import annotations

from itertools import groupby

from judgepack.bundler.emit.compatibility import parse_for_judge
from judgepack.bundler.emit.lines import NO_CODE, Line, RealModule, Row, text_of
from judgepack.bundler.emit.real_modules import embedded
from judgepack.bundler.emit.shrink.passes import shrink
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.source import Source
from judgepack.permissions import Permission

HEADING_WIDTH = 72
LIBRARY = "library, minified"
PACKED = "libraries, compressed"
PRELUDE = "set-up"


def finish(parts: list[Line | RealModule], plan: Plan) -> list[Row]:
    shaken = plan.shaken

    def owner_of(part: Line | RealModule) -> Module | str:
        if shaken.is_minified(part.module) if part.module else shaken.program.job.minify != "none":
            return LIBRARY
        return part.module or PRELUDE

    sections: list[tuple[Module | str, list[Row]]] = []
    to_pack: dict[Module, str] = {}
    packed_at = 0
    for (owner, _), stretch in groupby(parts, lambda part: (owner_of(part), isinstance(part, Line))):
        write, lines, rows = _minified if owner == LIBRARY else _readable, [], []
        for part in stretch:
            if isinstance(part, Line):
                lines.append(part)
            else:
                inner = write(part.lines, plan) if part.lines else []
                compile(text_of(inner), "bundle", "exec", dont_inherit=True)  # as the finder will
                if shaken.program.job.packed and part.module.path and not part.module.solution:
                    to_pack[part.module], packed_at = text_of(inner), len(sections)
                else:
                    rows += embedded(part.module, inner)
        rows += write(lines, plan) if lines else []
        if rows and sections and sections[-1][0] == owner:
            sections[-1][1].extend(rows if owner == LIBRARY else [Row(""), *rows])
        elif rows:
            sections.append((owner, rows))
    if to_pack:
        from judgepack.bundler.emit.packing import packed

        sections.insert(packed_at, (PACKED, packed(to_pack)))
    return sections[0][1] if len(sections) == 1 else _under_headings(sections, shaken.program.entry)


def _under_headings(sections: list[tuple[Module | str, list[Row]]], entry: Module) -> list[Row]:
    result: list[Row] = []
    for owner, rows in sections:
        if result or owner is not entry:
            title = owner if isinstance(owner, str) else owner.label
            result += [Row("")] * (2 if result else 0) + [
                Row(f"# ---- {one_line(title)} ".ljust(HEADING_WIDTH, "-"))
            ]
        result += rows
    return result


def one_line(text: str) -> str:
    """Text that cannot end the comment that it stands in."""
    return " ".join(
        "".join(" " if ord(each) < 32 or "\ud800" <= each <= "\udfff" else each for each in text).split()
    )


def _minified(lines: list[Line], plan: Plan) -> list[Row]:
    from judgepack.bundler.emit.minified import minified_rows  # python-minifier takes a while to import

    shaken, module = plan.shaken, lines[0].module
    entry, runtime = shaken.program.entry, shaken.program.job.runtime
    own_name = entry.scope.symbols.get("__name__")
    always_main = (
        shaken.may(Permission.HOIST) and entry not in shaken.open and not (own_name and own_name.bindings)
    )
    tree = parse_for_judge(lines, runtime)
    shrink(tree, always_main and module not in plan.places.real, shaken.may(Permission.DROP_ANNOTATIONS))
    return minified_rows(tree, lines, runtime.version)


def _readable(lines: list[Line], plan: Plan) -> list[Row]:
    tree = parse_for_judge(lines, plan.shaken.program.job.runtime)
    module = lines[0].module
    as_written = module is not None and (module.verbatim or not plan.shaken.may(Permission.REPRINT))
    if not tree.body and not as_written:
        return []
    if module and not as_written:
        lines = _without_gaps(lines)
    written = [index for index, line in enumerate(lines) if line.text.strip()]
    lines = lines[written[0] : written[-1] + 1] if written else []
    rows = [Row(line.text, ((0, line),), NO_CODE if line.is_loader else None) for line in lines]
    return [*rows, Row("")] if rows and rows[-1].text.endswith("\\") else rows


def _without_gaps(lines: list[Line]) -> list[Line]:
    """Dropped definitions leave their blank lines behind."""
    inside = Source("", text_of(lines)).lines_inside_strings
    kept: list[Line] = []
    blanks: list[Line] = []
    for number, line in enumerate(lines, 1):
        if not line.text.strip() and number not in inside:
            blanks.append(line)
            continue
        opens_block = bool(kept) and kept[-1].text.endswith(":")
        kept += [*blanks[: 0 if opens_block else 1 if line.text[:1].isspace() else 2], line]
        blanks = []
    return kept
