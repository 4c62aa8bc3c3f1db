"""One module's text as it goes into the bundle: dead code out, imports and names rewritten."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable

from judgepack.bundler.emit.compatibility import needs_new_fstrings
from judgepack.bundler.emit.import_text import ImportRewriter, Step, as_statements, is_unchanged
from judgepack.bundler.emit.names_text import NameWriter
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import (
    Import,
    Module,
    Ref,
    Role,
    Scope,
    Unit,
    UnitKind,
    loaded_together,
)
from judgepack.bundler.syntax import nodes
from judgepack.bundler.syntax.editor import Editor, Gap
from judgepack.bundler.syntax.source import COOKIE
from judgepack.permissions import Permission

EDITED_AS_A_WHOLE = (ast.alias, ast.Global, ast.Nonlocal, ast.NamedExpr)


class ModuleText:
    def __init__(
        self,
        module: Module,
        plan: Plan,
        imports: ImportRewriter,
        lazy_annotations: bool,
        hoist: Callable[[Module], Gap],
    ) -> None:
        """`hoist` is called for each module that goes into this one, in order."""
        self.module = module
        self.plan = plan
        self.shaken = plan.shaken
        self.imports = imports
        self.hoist = hoist
        self.is_real = module in plan.places.real
        self.is_hoisted = not self.is_real and module is not plan.shaken.program.entry
        self.lazy_annotations = lazy_annotations or self.is_real  # its future import still has its effect
        self.editor = Editor(module.source, keep_comments=module.verbatim)
        self.names = NameWriter(self.editor)
        self.assigned: dict[ast.AST, set[str]] = {}  # `module.x = ...` has become `x = ...` in these

    def edit(self) -> Editor:
        if not self.is_real:
            self._strip_file_markers()
        units: dict[ast.stmt, list[Unit]] = {}
        for unit in self.module.units:
            units.setdefault(unit.top, []).append(unit)
        for statement, parts in units.items():
            if isinstance(statement, nodes.ImportStatement):
                self._import(statement, [unit.imports[0] for unit in parts])
            else:
                self._unit(parts[0])
        for definition, names in self.assigned.items():
            assert isinstance(definition, nodes.Definition)
            self._open_with(definition, f"global {', '.join(sorted(names))}")
        for statement in self.module.path_code:
            self.editor.remove(statement)
        self.names.finish(
            self.module, self.shaken.is_minified(self.module), self.shaken.program.job.runtime.version
        )
        return self.editor

    def _open_with(self, definition: nodes.Definition, simple: str) -> None:
        """Puts a statement first in a function or class, but after its docstring."""
        first, *rest = definition.body
        if first is not nodes.docstring_of(definition):
            self.editor.prepend(first, simple)
        elif rest:
            self.editor.prepend(rest[0], simple)
        else:
            end = self.module.source.span(first)[1]
            self.editor.replace_range(end, end, f"; {simple}")

    def _strip_file_markers(self) -> None:
        for number, line in enumerate(self.module.source.lines[:2], 1):
            if COOKIE.match(line) or (number == 1 and line.startswith("#!")):
                self.editor.remove_lines(number, number)
            elif line.strip() and not line.lstrip().startswith("#"):
                break

    def _unit(self, unit: Unit) -> None:
        if unit.kind is UnitKind.ANNOTATION and not self._annotation(unit):
            return
        if unit not in self.shaken.units:
            assert isinstance(unit.node, ast.stmt)
            self.editor.remove(unit.node)
            return
        for node, _ in unit.nodes:
            if isinstance(node, ast.JoinedStr) and node not in self.names.fstring_of:
                self._fstring(node)
        for node, scope in unit.nodes:
            self._node(unit, node, scope)
        for ref in unit.refs:
            if not ref.quoted and not isinstance(ref.node, EDITED_AS_A_WHOLE):
                self._ref(ref)
        statements: dict[ast.AST, list[Import]] = {}
        for site in unit.imports:
            statements.setdefault(site.node, []).append(site)
        for node, sites in statements.items():
            if isinstance(node, nodes.ImportStatement):
                self._import(node, sites)
        for child in unit.children:
            self._unit(child)

    def _fstring(self, node: ast.JoinedStr) -> None:
        self.names.note_fstring(node)
        version = self.shaken.program.job.runtime.version
        if version < (3, 12) and needs_new_fstrings(self.module.source.segment(node)):
            self.names.changed.setdefault(node, {})

    def _annotation(self, unit: Unit) -> bool:
        """False if nothing in it is left to edit."""
        module, owner = self.module, self.module.parents[unit.node]
        if unit not in self.shaken.units:
            if isinstance(owner, ast.AnnAssign) and _only_annotates(module, owner):
                self.editor.remove(owner)
            else:
                self.editor.replace(unit.node, "None")
            return False
        if module.future_annotations and not self.lazy_annotations:
            read = unit in self.shaken.read_annotations
            self.editor.replace(
                unit.node, ascii(ast.unparse(unit.node) if read else module.source.segment(unit.node))
            )
        return not module.future_annotations

    def _node(self, unit: Unit, node: ast.AST, scope: Scope) -> None:
        module = self.module
        match node:
            case ast.Attribute(attr=name) if node not in module.ref_of:
                if short := self.plan.attributes.get(scope.mangled(name)):
                    self.names.rename(node, short)
            case ast.Global() | ast.Nonlocal():
                self._declaration(node, [ref for ref in unit.refs if ref.node is node])
            # A class takes its module's name from the namespace that it is made in.
            case ast.ClassDef() if self.is_hoisted and not self.shaken.may(Permission.RENAME_CLASSES):
                self._open_with(node, f"__module__ = {module.name!r}")
            case ast.Call(func=function) if self.is_hoisted and unit.kind is not UnitKind.ANNOTATION:
                if qualified(module, function) == "collections.namedtuple":
                    self._name_the_module(node)

    def _name_the_module(self, call: ast.Call) -> None:
        """Adds the keyword to a call of `namedtuple`."""
        if call in self.names.fstring_of or any(each.arg in ("module", None) for each in call.keywords):
            return
        source = self.module.source
        last = max(source.span(each)[1] for each in (call.func, *call.args, *call.keywords))
        bracket = source.span(call)[1] - 1
        comma = "" if "," in re.sub("#.*", "", source.text[last:bracket]) else ", "
        self.editor.replace_range(bracket, bracket, f"{comma}module={self.module.name!r}")

    def _declaration(self, node: ast.Global | ast.Nonlocal, refs: list[Ref]) -> None:
        if not refs:  # at the top level it means nothing, but no use of the name may come before it
            if self.shaken.is_minified(self.module) or (self.plan.places.hoisted_at and not self.is_real):
                self.editor.remove(node)
            return
        kept = [self.plan.name_of(ref.symbol) for ref in refs if not self.plan.places.is_virtual(ref.symbol)]
        if kept != [ref.name for ref in refs]:
            keyword = "global" if isinstance(node, ast.Global) else "nonlocal"
            self.editor.replace_statement(
                node, [f"{keyword} {', '.join(dict.fromkeys(kept))}"] if kept else []
            )

    def _ref(self, ref: Ref) -> None:
        plan, symbol = self.plan, ref.symbol
        owner = symbol.scope.module
        if (literal := plan.places.literal(symbol)) is not None:
            alone = isinstance(self.module.parents[ref.node], ast.Expr)  # a string could be a docstring
            self.names.replace(ref.node, "None" if alone else repr(literal))
        elif plan.places.is_virtual(symbol):
            return  # the `module.name` around it is replaced
        elif isinstance(ref.node, ast.Attribute) and owner not in plan.places.real:
            self.names.replace(ref.node, plan.name_of(symbol))
            if ref.role is not Role.LOAD and ref.scope.parent:
                self.assigned.setdefault(ref.scope.node, set()).add(plan.name_of(symbol))
        elif (name := plan.name_of(symbol)) != ref.name:
            self.names.rename(ref.node, name)

    def _import(self, node: nodes.ImportStatement, sites: list[Import]) -> None:
        if nodes.is_future_import(node):
            has_effect = self.module.future_annotations
            if self.is_hoisted or (
                not self.lazy_annotations if has_effect else self.shaken.is_minified(self.module)
            ):
                self.editor.remove(node)
            return
        if all(map(self.imports.stays, sites)):
            return
        steps: list[Step] = []
        written = []
        for together in loaded_together(sites):
            for step in self.imports.steps(together):
                steps.append(step)
                written.append(self.hoist(step) if isinstance(step, Module) else step)
        if any(isinstance(step, Module) for step in steps):
            self.editor.replace_with_lines(node, as_statements(written))
        elif not is_unchanged(node, steps):
            self.editor.replace_statement(node, [str(each) for each in as_statements(written)])


def _only_annotates(module: Module, statement: ast.AnnAssign) -> bool:
    """In a function or a class, `name: int` alone also makes the name local."""
    if statement.value or not isinstance(statement.target, ast.Name):
        return False
    symbol = module.ref_of[statement.target].symbol
    return (
        symbol.is_global or len(symbol.refs) == 1 or any(ref.scope is symbol.scope for ref in symbol.bindings)
    )
