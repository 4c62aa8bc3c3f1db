"""Annotations in a module's text: marked as unread, quoted, or recorded where Python would not."""

from __future__ import annotations

import ast

from judgepack.bundler.emit.shrink.annotations import UNREAD
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module, Scope, ScopeKind, Unit
from judgepack.bundler.syntax.editor import Editor


class AnnotationWriter:
    def __init__(self, module: Module, plan: Plan, editor: Editor, lazy_annotations: bool) -> None:
        self.module = module
        self.reach = plan.reach
        self.editor = editor
        self.is_real = module in plan.placement.real
        self.lazy_annotations = lazy_annotations

    def edit(self, unit: Unit) -> bool:
        """False if nothing in it is left to edit."""
        module, read = self.module, unit in self.reach.read_annotations
        owner = module.parents[unit.node]
        if self.is_real and isinstance(owner, ast.AnnAssign) and owner.simple and not unit.scope.parent:
            start, end = module.source.span(owner.target)  # a name that is declared global takes none bare
            self.editor.replace_range(start, start, "(")
            self.editor.replace_range(end, end, ")")
            if read:
                self._record_annotation(owner)
        if unit not in self.reach.units:
            self.editor.replace(unit.node, "None" if self._declares(owner, unit.scope) else UNREAD)
            return False
        if module.future_annotations:
            if not self.lazy_annotations:
                text = ast.unparse(unit.node) if read else module.source.segment(unit.node)
                self.editor.replace(unit.node, ascii(text))
            return False
        return True

    def _declares(self, owner: ast.AST, scope: Scope) -> bool:
        """Whether the mere presence of an annotation makes a field, or a local variable."""
        if not isinstance(owner, ast.AnnAssign):
            return False
        if scope.kind is ScopeKind.CLASS:
            return self.reach.classes.family_of[scope.node].record
        symbol = self.module.symbol_of(owner.target)
        if symbol is None or symbol.is_global:
            return False
        return not any(ref.scope is scope for ref in symbol.bindings)

    def _record_annotation(self, node: ast.AnnAssign) -> None:
        """A function's body does not fill `__annotations__` by itself."""
        text = ast.unparse(node.annotation)
        value = ascii(text) if self.module.future_annotations else text
        end = self.module.source.span(node)[1]
        record = f"globals().setdefault('__annotations__', {{}})[{ast.unparse(node.target)!r}] = {value}"
        self.editor.replace_range(end, end, "; " + record)
