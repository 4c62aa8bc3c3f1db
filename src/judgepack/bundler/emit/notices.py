"""The header: where the source is published, and the addresses and licences of the inlined code."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from judgepack.bundler.emit.lines import Line, Row, text_of
from judgepack.bundler.emit.sections import one_line
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.syntax.nodes import Definition, first_line
from judgepack.bundler.syntax.source import COOKIE

URL = re.compile(r"https?://[^\s<>\"'`]+(?<![.,;:)\]])")
LEGAL = re.compile(r"(?i)copyright|licen[cs]e|\(c\) *\d|©")
LEGAL_NAMES = ("__license__", "__copyright__", "__url__")


def notices(shaken: Shaken, lines: list[Line], body: list[Row]) -> tuple[str, ...]:
    job = shaken.program.job
    comments = [f"Source: {job.source_url}"] if job.source_url else []
    if job.notices:
        if job.is_translated:  # only the solution's comments stay
            lines, body = [line for line in lines if line.module and not line.module.solution], []
        comments += _notices(shaken, lines, "\n".join([*comments, text_of(body)]))
    return tuple(map(one_line, comments))


def header(comments: tuple[str, ...], body: list[Row]) -> list[Row]:
    rows = [Row(f"# {comment}") for comment in comments]
    if any(COOKIE.match(row.text) for row in [*rows, *body[:2]][:2]):
        rows.insert(0, Row("# coding: utf-8"))  # or a comment there would be taken to name the encoding
    return rows


def _notices(shaken: Shaken, lines: list[Line], present: str) -> Iterator[str]:
    """One line for each package that has code in the bundle."""
    kept: dict[Module, list[Line]] = {}
    is_translated = shaken.program.job.is_translated
    for line in lines:
        if line.module and (is_translated or not line.module.verbatim) and line.text.strip():
            kept.setdefault(line.module, []).append(line)
    packages: dict[str, list[str]] = {}
    for module, own in kept.items():
        if all(line.text.lstrip().startswith("#") for line in own):
            continue
        found = packages.setdefault(module.name.partition(".")[0], [])
        if module.distribution:
            found.append(module.distribution.notice)
        for each in reversed(list(module.lineage())):
            found += _opening_notices(each, is_translated or shaken.is_minified(each))
        if not module.distribution:
            found += [
                url for line in own if "#" in line.text for url in URL.findall(line.text.partition("#")[2])
            ]
            found += _docstring_addresses(module, {line.number for line in own})
    for package, found in packages.items():
        new: list[str] = []
        for notice in dict.fromkeys(found):
            if notice and not any(notice in text for text in (present, *new)):
                new.append(notice)
        if new:
            named = any(module.distribution and module.distribution.notice == new[0] for module in kept)
            comment = "; ".join(new) if named or package == "__main__" else f"{package}: {'; '.join(new)}"
            present += "\n" + comment
            yield comment


def _docstring_addresses(module: Module, kept_lines: set[int]) -> Iterator[str]:
    for node in module.scopes:
        if isinstance(node, Definition) and node.lineno in kept_lines:
            yield from URL.findall(ast.get_docstring(node, clean=False) or "")


def _opening_notices(module: Module, minified: bool) -> Iterator[str]:
    """From the comments above a module's first statement, its docstring, and `__license__`."""
    source = module.source.original
    body = source.tree.body
    comments = "\n".join(source.lines[: first_line(body[0]) - 1] if body else source.lines)
    paragraphs = [re.sub(r"(?m)^\s*#+!?", "", block) for block in re.split(r"\n\s*\n", comments)]
    for paragraph in paragraphs:
        if LEGAL.search(paragraph):
            # In readable code the comment is still there, line by line.
            yield one_line(paragraph) if minified else ""
        elif not module.distribution:
            yield from URL.findall(paragraph)
    if module.distribution and module.distribution.notice:
        return
    for text in (ast.get_docstring(source.tree, clean=False) or "").split("\n"):
        yield from [one_line(text)] if LEGAL.search(text) else URL.findall(text)
    for statement in body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=value)) if (
                name in LEGAL_NAMES
            ):
                yield one_line(str(value))
