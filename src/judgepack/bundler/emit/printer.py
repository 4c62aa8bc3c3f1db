"""python-minifier's printer, made to give the same text on every host, and text that the judge parses."""

# python-minifier has no annotations.
# mypy: allow-untyped-calls

from __future__ import annotations

import ast
import re
from collections.abc import Callable

from python_minifier.module_printer import ModulePrinter
from python_minifier.token_printer import TokenPrinter, TokenTypes

QUOTES = ("'", '"', "'''", '"""')
# A fixed set: what `repr` escapes depends on the host's Unicode tables.
INVISIBLE = "[\0-\x1f\x7f-\xa0\xad\u200b-\u200f\u2028-\u202f\u2060-\u206f\ud800-\udfff\ufeff-\uffff]"
UNSPELLABLE = "[\\\\\0\r\ud800-\udfff]"  # seldom needed, and slow to compile
MAX_DECIMAL_BITS = 2000  # an interpreter may refuse decimal literals of more than 640 digits


class NeedsNewFStrings(Exception):
    """Only Python 3.12's f-strings can say this."""


class Tokens(TokenPrinter):
    """The base class copies all its text for each token. This one sets finished text aside."""

    _code: str
    TAIL = 256  # the base class edits only its trailing separators and indentation

    def __init__(self) -> None:
        super().__init__()
        self.finished: list[str] = []

    def delimiter(self, text: str) -> None:
        if len(self._code) > 4 * self.TAIL:
            self.finished.append(self._code[: -self.TAIL])
            self._code = self._code[-self.TAIL :]
        super().delimiter(text)

    def __str__(self) -> str:
        return "".join(self.finished) + self._code


class Printer(ModulePrinter):
    """`enclosing`: the quotes of the f-strings around. Before 3.12 they may not recur, nor a backslash."""

    def __init__(self, new_fstrings: bool, enclosing: tuple[str, ...] = ()) -> None:
        super().__init__()
        self.printer = Tokens()
        self.new_fstrings = new_fstrings
        self.enclosing = enclosing

    def expression(self, node: ast.expr) -> str:
        self._expression(node)
        return str(self.printer)

    def _literal(self, text: str) -> None:
        after_word = self.printer.previous_token in (
            TokenTypes.Identifier,
            TokenTypes.Keyword,
            TokenTypes.SoftKeyword,
        )
        self.printer.append(" " * (after_word and text[0].isalpha()) + text, TokenTypes.NonNumberLiteral)

    def visit_Constant(self, node: ast.Constant) -> None:
        value = node.value
        if isinstance(value, str):
            self._literal(self._shortest(lambda quote: quote + self._text(value, quote) + quote))
        elif isinstance(value, bytes):
            text = value.decode("latin-1")
            self._literal(self._shortest(lambda quote: f"b{quote}{self._text(text, quote, True)}{quote}"))
        elif isinstance(value, int) and value.bit_length() > MAX_DECIMAL_BITS:
            self.printer.identifier(hex(value))
        else:
            super().visit_Constant(node)

    def visit_Subscript(self, node: ast.Subscript) -> None:
        kinds = {type(each) for each in node.slice.elts} if isinstance(node.slice, ast.Tuple) else set()
        if ast.Starred in kinds and ast.Slice not in kinds:
            # `a[*b,]` needs Python 3.11. As a name, the tuple keeps its parentheses.
            inner = Printer(self.new_fstrings, self.enclosing).expression(node.slice)
            node = ast.Subscript(node.value, ast.Name(inner, ast.Load()), node.ctx)
        super().visit_Subscript(node)

    def visit_withitem(self, node: ast.withitem) -> None:
        if isinstance(node.context_expr, ast.Tuple):  # `with (a, b):` would be two managers
            inner = Printer(self.new_fstrings, self.enclosing).expression(node.context_expr)
            node = ast.withitem(ast.Name(f"({inner})", ast.Load()), node.optional_vars)
        super().visit_withitem(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> None:
        try:
            self._literal(self._shortest(lambda quote: f"f{quote}{self._parts(node, quote)}{quote}"))
        except NeedsNewFStrings:
            if self.enclosing or not self.new_fstrings:
                raise
            self._literal(f"f'{self._parts(node, QUOTES[0], free=True)}'")

    def _shortest(self, spell: Callable[[str], str]) -> str:
        texts: list[str] = []
        for quote in QUOTES:
            if len(quote) == 3 and texts:
                break
            try:
                text = spell(quote)
            except NeedsNewFStrings:
                continue
            if not any(outer in text for outer in self.enclosing):
                texts.append(text)
        if not texts:
            raise NeedsNewFStrings
        return min(texts, key=len)

    def _text(self, text: str, quote: str, only_ascii: bool = False) -> str:
        if self.enclosing:
            one_line = any(len(each) == 1 for each in (quote, *self.enclosing))
            unfit = quote in text or text.endswith(quote[0]) or ("\n" in text and one_line)
            if unfit or re.search(UNSPELLABLE, text) or (only_ascii and not text.isascii()):
                raise NeedsNewFStrings
            return text
        text = text.replace("\\", "\\\\").replace(quote[0], "\\" + quote[0])
        invisible = "[^ -~]" if text.isascii() else INVISIBLE  # which is slow to compile
        text = re.sub(invisible, lambda match: ascii(match[0])[1:-1], text)
        return text.encode("ascii", "backslashreplace").decode() if only_ascii else text

    def _parts(self, node: ast.JoinedStr, quote: str, free: bool = False, in_spec: bool = False) -> str:
        parts = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                if in_spec and not free and part.format_spec and "{" in ast.unparse(part.format_spec):
                    raise NeedsNewFStrings
                parts.append(self._field(part, quote, free))
                continue
            assert isinstance(part, ast.Constant)
            text = self._text(str(part.value), quote)
            opening, closing = ("\\x7b", "\\x7d") if in_spec else ("{{", "}}")
            parts.append(text.replace("{", opening).replace("}", closing))
        return "".join(parts)

    def _field(self, node: ast.FormattedValue, quote: str, free: bool) -> str:
        text = Printer(free, () if free else (*self.enclosing, quote)).expression(node.value)
        if any(isinstance(each, ast.Lambda) for each in ast.walk(node.value)):
            text = f"({text})"  # its colon would start the format
        if node.conversion != -1:
            text += "!" + chr(node.conversion)
        if isinstance(node.format_spec, ast.JoinedStr):
            text += ":" + self._parts(node.format_spec, quote, free, in_spec=True)
        return "{" + " " * text.startswith("{") + text + "}"
