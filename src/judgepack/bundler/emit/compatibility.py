"""Whether the judge's Python parses what the host's did."""

from __future__ import annotations

import ast
import io
import re
import sys
import tokenize

from judgepack.bundler.emit.lines import Line, text_of
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.nodes import blocks, last_line, line_of, statements
from judgepack.errors import Refusal
from judgepack.job import Runtime

OLDER = "Write it the older way, or pick a judge with a newer Python: --judge NAME"


def needs_new_fstrings(text: str) -> bool:
    """Whether an f-string's text uses a freedom of Python 3.12, which `feature_version` does not notice."""
    if sys.version_info < (3, 12):
        return False
    if re.search(r"![rsa]\s|:[^{}]*\{[^{}]*:[^{}]*\{", text):  # a space after `!r`, or specs three deep
        return True
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(f"({text})").readline):
        kind = tokenize.tok_name[token.type]
        # The literal parts of the innermost f-string are bound only by those around it.
        around = quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes
        breaks_line = "\n" in token.string and any(len(quote) == 1 for quote in around)
        if around and (
            breaks_line or kind == "COMMENT" or any(each in token.string for each in (*around, "\\"))
        ):
            return True
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()
    return False


def print_fstring(node: ast.AST, module: Module, version: tuple[int, int]) -> str:
    from judgepack.bundler.emit.printer import NeedsNewFStrings, Printer

    assert isinstance(node, ast.JoinedStr)
    try:
        return Printer(version >= (3, 12)).expression(node)
    except NeedsNewFStrings:
        cause = "this f-string needs Python 3.12, and the judge runs {}.{}".format(*version)
        remedy = "Compute the part in braces into a variable first."
        raise Refusal(cause, remedy, module.location(node)) from None


def parse_for_judge(lines: list[Line], runtime: Runtime) -> ast.Module:
    """Raises a Refusal that names the user's line."""
    text = text_of(lines)
    try:
        tree = ast.parse(text, feature_version=runtime.version)
        if runtime.version < (3, 11) and ("*" in text or ":=" in text):
            _check_subscripts(tree, text, runtime.version)
    except SyntaxError as error:
        # If the host's own grammar rejects it too, the fault is the bundler's, and this raises.
        _, module, number, _ = lines[_line_at_fault(text, error, runtime.version) - 1]
        cause = "{} runs Python {}.{}: ".format(runtime.title, *runtime.version) + error.msg
        raise Refusal(cause, OLDER, module.source.location(number or 1) if module else None) from None
    return tree


def _line_at_fault(text: str, error: SyntaxError, version: tuple[int, int]) -> int:
    """Python reports a compound statement that is too new where it ends, so each is tried by itself."""
    tree, rows = ast.parse(text), text.split("\n")
    line = min(error.lineno or 1, last_line(tree.body[-1]))
    ended = [node for node in statements(tree.body) if any(blocks(node)) and last_line(node) <= line]
    for node in sorted(ended, key=lambda node: (last_line(node), -node.lineno)):  # inner ones first
        alone = "if 1:\n" * bool(node.col_offset) + "\n".join(rows[node.lineno - 1 : last_line(node)])
        try:
            ast.parse(alone, feature_version=version)
        except SyntaxError as own:
            if own.msg == error.msg:  # an `elif` fails by itself too
                return node.lineno
    return line


def _check_subscripts(tree: ast.Module, text: str, version: tuple[int, int]) -> None:
    """`feature_version` lets these through: `a[i := 1]`, `a[*b]` and `*args: *Ts`."""
    lines = text.encode().split(b"\n")
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(slice=ast.NamedExpr(lineno=line, col_offset=column)) if version < (3, 10):
                if lines[line - 1][:column].rstrip().endswith(b"["):
                    raise SyntaxError("a bare `:=` in a subscript needs Python 3.10", ("", line, 1, ""))
            case ast.Subscript(slice=inner) | ast.arg(annotation=ast.expr() as inner) if _has_a_bare_star(
                inner
            ):
                cause = "a star in a subscript or annotation needs Python 3.11"
                raise SyntaxError(cause, ("", line_of(node), 1, ""))


def _has_a_bare_star(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple) and any(isinstance(each, ast.Starred) for each in node.elts):
        first, last = node.elts[0], node.elts[-1]
        starts = (node.lineno, node.col_offset) == (first.lineno, first.col_offset)
        return starts or (node.end_lineno, node.end_col_offset) == (last.end_lineno, last.end_col_offset)
    return isinstance(node, ast.Starred)
