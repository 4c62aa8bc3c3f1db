"""Writes new names into a module's text."""

from __future__ import annotations

import ast
import re
from typing import Any

from judgepack.bundler.emit.compatibility import needs_new_fstrings, print_fstring
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.compare import shape
from judgepack.bundler.syntax.editor import Editor

IDENTIFIER = re.compile(r"[^\s:=,()\[\]{}.#;\\*]+")
GAP = r"(?:\s|\\\n|#.*\n)"
BEFORE_DEFINED = re.compile(rf"(?:async{GAP}+)?(?:def|class){GAP}+")
BEFORE_CAUGHT = re.compile(rf"(?:{GAP}|\))*as{GAP}+")
BEFORE_REST = re.compile(rf"\*\*{GAP}*(?=[^\s,}}#]+(?:{GAP}|,)*\}}$)")


class NameWriter:
    """Python gives no usable positions inside f-strings before 3.12, so a changed one is printed anew."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.source = editor.source
        self.fstring_of: dict[ast.AST, ast.JoinedStr] = {}
        self.changed: dict[ast.JoinedStr, dict[ast.AST, str]] = {}
        self._renamed: dict[ast.AST, str] = {}  # attributes and parameters in f-strings

    def note_fstring(self, node: ast.JoinedStr) -> None:
        """Outer ones must be noted first."""
        if node not in self.fstring_of:
            self.fstring_of.update(dict.fromkeys(ast.walk(node), node))

    def replace(self, node: ast.AST, text: str) -> None:
        """Puts an expression in the place of one."""
        if fstring := self.fstring_of.get(node):
            self.changed.setdefault(fstring, {})[node] = text
        else:
            self.editor.replace(node, text)

    def rename(self, node: ast.AST, name: str) -> None:
        """Changes the name that `node` mentions or binds."""
        if isinstance(node, ast.Name):
            self.replace(node, name)
        elif fstring := self.fstring_of.get(node):
            self.changed.setdefault(fstring, {})
            self._renamed[node] = name
        else:
            start = self._name_start(node)
            word = IDENTIFIER.match(self.source.text, start)
            assert word
            last = isinstance(node, (ast.Attribute, ast.MatchAs, ast.MatchStar))
            self.editor.replace_range(start, self.source.span(node)[1] if last else word.end(), name)

    def finish(self, module: Module, minified: bool, version: tuple[int, int]) -> None:
        for fstring, texts in self.changed.items():
            text = self.source.segment(fstring)
            for old, new in texts.items():
                text = re.sub(rf"(?<![\w.]){re.escape(ast.unparse(old))}\b", new.replace("\\", "\\\\"), text)
            tree = self._rebuilt(fstring, texts)
            if minified or not _says(text, tree):
                text = print_fstring(tree, module, version)
            self.editor.replace(fstring, text)

    def _rebuilt(self, node: Any, texts: dict[ast.AST, str]) -> Any:
        """A copy with the changes made. The source's own tree stays as it is."""
        if isinstance(node, list):
            return [self._rebuilt(each, texts) for each in node]
        if not isinstance(node, ast.AST):
            return node
        if node in texts:
            return ast.parse(texts[node], mode="eval").body
        fields = {name: self._rebuilt(value, texts) for name, value in ast.iter_fields(node)}
        if node in self._renamed:
            fields["attr" if isinstance(node, ast.Attribute) else "arg"] = self._renamed[node]
        return ast.copy_location(type(node)(**fields), node)

    def _name_start(self, node: ast.AST) -> int:
        text = self.source.text
        start, end = self.source.span(node)
        if isinstance(node, (ast.Attribute, ast.MatchAs, ast.MatchStar)):
            while end > start and ("a" + text[end - 1]).isidentifier():
                end -= 1
            return end
        if isinstance(node, ast.arg):
            return start
        if isinstance(node, ast.ExceptHandler) and node.type:
            before = BEFORE_CAUGHT.match(text, self.source.span(node.type)[1])
        elif isinstance(node, ast.MatchMapping):
            before = BEFORE_REST.search(text, start, end)
        else:
            before = BEFORE_DEFINED.match(text, start)
        assert before
        return before.end()


def _says(text: str, tree: ast.AST) -> bool:
    """Whether replacing words in an f-string's text happened to be right, so that its spelling can stay."""
    try:
        parsed = ast.parse(f"({text})", mode="eval").body
    except SyntaxError:
        return False
    return shape(parsed) == shape(tree) and not needs_new_fstrings(text)
