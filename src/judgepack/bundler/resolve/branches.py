"""Removes the branches that cannot run on the judge: TYPE_CHECKING, `__main__` blocks, version checks."""

from __future__ import annotations

import ast
import re
from typing import Any

from judgepack.bundler.bind.definite import surely_bound
from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.symbols import Module, Role, ScopeKind, Symbol
from judgepack.bundler.stdlib.tables import is_always_there, standard_modules
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.nodes import ImportStatement, blocks, last_line, statements
from judgepack.bundler.syntax.source import Source
from judgepack.job import Runtime

HINT = re.compile(r"TYPE_CHECKING|__main__|version_info|hexversion|ImportError|\bif (?:False|0|True|1):")
FACT_NAME = re.compile(r"(?i)py|version|TYPE_CHECKING")
SCOPING = (ast.Yield, ast.YieldFrom, ast.Await, ast.Global, ast.Nonlocal)


class Undecided:
    """The micro version: a profile does not fix it."""

    def _refuse(self, *other: object) -> Any:
        raise Unknown

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __bool__ = __str__ = __repr__ = _refuse


class HexVersion:
    """`sys.hexversion` of any release of one minor version."""

    def __init__(self, major: int, minor: int) -> None:
        self.ends = (major << 24 | minor << 16, major << 24 | minor << 16 | 0xFFFF)

    def __lt__(self, other: int) -> bool:
        if self.ends[0] <= other <= self.ends[1] and other != self.ends[0]:
            raise Unknown
        return self.ends[1] < other

    def __ge__(self, other: int) -> bool:
        return not self < other

    __eq__ = __ne__ = __bool__ = __str__ = __repr__ = Undecided._refuse


class Tests(Evaluator):
    def __init__(self, module: Module, runtime: Runtime) -> None:
        super().__init__(module)
        self.version = (*runtime.version, Undecided(), Undecided(), Undecided())
        self.runtime = runtime
        self.facts_used = 0

    def external(self, name: str) -> Any:
        self.facts_used += 1
        return {
            "typing.TYPE_CHECKING": False,
            "typing_extensions.TYPE_CHECKING": False,
            "sys.hexversion": HexVersion(*self.runtime.version),
            "sys.version_info": self.version,
            "sys.version_info.major": self.version[0],
            "sys.version_info.minor": self.version[1],
        }[name]

    def variable(self, symbol: Symbol) -> Any:
        if symbol.name == "__name__" and self.module.name == "__main__":
            raise Unknown  # multiprocessing runs the entry again under another name
        if symbol.name == "__name__":
            return super().variable(symbol)
        if not FACT_NAME.search(symbol.name):
            raise Unknown
        before = self.facts_used
        value = super().variable(symbol)
        # Another module may set a flag such as DEBUG; nobody sets one that names the version.
        if symbol.name == "TYPE_CHECKING" or symbol.name in self.module.decided:
            self.facts_used += 1
        if self.facts_used == before:
            raise Unknown
        return value


def prune(module: Module, runtime: Runtime) -> Source | None:
    """The module without its outermost dead branches, or None if it has none."""
    if not module.decided and not HINT.search(module.source.text):
        return None
    editor, changed = Editor(module.source, keep_comments=module.verbatim), False
    pending = list(module.source.tree.body)
    while pending:
        statement = pending.pop()
        taken = _decision(module, statement, runtime) if isinstance(statement, ast.If) else None
        if isinstance(statement, ast.If) and taken is not None:
            if module.verbatim:
                changed |= _drop_imports(editor, statement.orelse if taken else statement.body, runtime)
            elif _keeps_scoping(module, statement, taken):
                _keep_branch(editor, statement, taken)
                if statement.orelse and "version" in module.source.segment(statement.test):
                    module.decided |= surely_bound(statement)
                changed = True
                continue
        if isinstance(statement, ast.Try) and not module.verbatim and _cannot_fail(module, statement):
            _keep_block(editor, statement, statement.body)
            changed = True
            continue
        pending += [child for block in blocks(statement) for child in block]
    return editor.result() if changed else None


def _cannot_fail(module: Module, node: ast.Try) -> bool:
    """`try: from collections.abc import Set`, with a fallback for Python 2."""
    if node.orelse or node.finalbody or module.parents[node] is not module.source.tree:
        return False
    return all(
        isinstance(each, ast.ImportFrom)
        and not each.level
        and all(is_always_there(each.module or "", alias.name) for alias in each.names)
        for each in node.body
    )


def _decision(module: Module, statement: ast.If, runtime: Runtime) -> bool | None:
    try:
        return bool(Tests(module, runtime).evaluate(statement.test))
    except Unknown:
        return None


def _drop_imports(editor: Editor, dead: list[ast.stmt], runtime: Runtime) -> bool:
    """The solution's text stays, apart from imports that would be inlined for nothing."""
    at_hand = standard_modules(runtime) | runtime.libraries
    dropped = False
    for node in statements(dead):
        if isinstance(node, ImportStatement):
            names = [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            if any(name.partition(".")[0] not in at_hand for name in names):
                editor.remove(node)
                dropped = True
    return dropped


def _keeps_scoping(module: Module, statement: ast.If, taken: bool) -> bool:
    """Dead code still makes a name local, or a function a generator."""
    owner: ast.AST = statement
    while owner not in module.scopes:
        owner = module.parents[owner]
    scope = module.scopes[owner]
    if scope.kind is ScopeKind.MODULE:
        return True
    dead = {node for each in (statement.orelse if taken else statement.body) for node in ast.walk(each)}
    if any(isinstance(node, SCOPING) for node in dead):
        return False
    for symbol in scope.symbols.values():
        outside = [ref for ref in symbol.refs if ref.node not in dead]
        if outside and all(ref.role is Role.LOAD or ref.scope is not scope for ref in outside):
            return False
    return True


def _keep_branch(editor: Editor, node: ast.If, taken: bool) -> None:
    """Edits an `if` down to the branch that runs."""
    source = editor.source
    start = source.span(node)[0]
    is_elif = source.text.startswith("elif", start)
    kept = node.body if taken else node.orelse
    if not kept:
        if is_elif:
            editor.remove_lines(node.lineno, last_line(node))
        else:
            editor.remove(node)
        return
    first = editor.start_of(kept[0])
    if not taken and source.text.startswith("elif", first):
        editor.replace_range(start, first + len("elif"), "elif" if is_elif else "if")
        return
    _keep_block(editor, node, kept)


def _keep_block(editor: Editor, node: ast.stmt, kept: list[ast.stmt]) -> None:
    """Puts one block of a compound statement in its place."""
    source = editor.source
    start, first = source.span(node)[0], editor.start_of(kept[0])
    if last_line(kept[-1]) < last_line(node):
        editor.remove_lines(last_line(kept[-1]) + 1, last_line(node))
    own_line = editor.starts_its_line(kept[0])
    inner, outer = editor.indent_of(source.line_at(first)), editor.indent_of(node.lineno)
    if source.text.startswith("elif", start):
        editor.replace_range(start, first, f"else:\n{inner}" if own_line else "else: ")
    else:
        editor.replace_range(start, first, "")
        if own_line:
            editor.dedent(source.line_at(first) + 1, last_line(kept[-1]), inner, outer)
