"""One module's text as it goes into the bundle: dead code out, imports and names rewritten."""

from __future__ import annotations

import ast
from collections.abc import Callable

from judgepack.bundler.bind.lookup import lookup
from judgepack.bundler.emit.annotation_text import AnnotationWriter
from judgepack.bundler.emit.compatibility import needs_new_fstrings
from judgepack.bundler.emit.import_text import Binding, ImportRewriter, Step, as_statements, is_unchanged
from judgepack.bundler.emit.names_text import NameWriter
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Import, Module, Ref, Role, Scope, Unit, UnitKind
from judgepack.bundler.syntax import nodes
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.source import COOKIE

SPLICE = "\0"  # starts a line that stands for a hoisted module; no source contains it
EDITED_AS_A_WHOLE = (ast.alias, ast.Global, ast.Nonlocal, ast.NamedExpr)


class ModuleText:
    def __init__(self, module: Module, plan: Plan, imports: ImportRewriter, lazy_annotations: bool) -> None:
        self.module = module
        self.plan = plan
        self.reach = plan.reach
        self.imports = imports
        self.lazy_annotations = lazy_annotations  # the bundle as a whole has the future import
        self.is_real = module in plan.placement.real
        self.editor = Editor(module.source, keep_comments=module.verbatim)
        self.names = NameWriter(self.editor)
        self.annotations = AnnotationWriter(module, plan, self.editor, lazy_annotations)
        self.assigned: dict[ast.AST, set[str]] = {}  # `module.x = ...` has become `x = ...` in these

    def edit(self, hoist: Callable[[Module], None]) -> Editor:
        """Calls `hoist` for each module that goes into this one, in order, and leaves it a SPLICE line."""
        self._strip_file_markers()
        units: dict[ast.stmt, list[Unit]] = {}
        for unit in self.module.units:
            units.setdefault(unit.top, []).append(unit)
        for statement, parts in units.items():
            if early := self.plan.placement.before.get(statement):
                for module in early:
                    hoist(module)
                self.editor.insert_before(statement, [SPLICE + module.name for module in early])
            if isinstance(statement, nodes.ImportStatement):
                self._import(statement, [unit.imports[0] for unit in parts], hoist)
            else:
                self._unit(parts[0])
        for definition, names in self.assigned.items():
            assert isinstance(definition, nodes.Definition)
            first = definition.body[nodes.docstring_of(definition) is not None]
            self.editor.prepend(first, f"global {', '.join(sorted(names))}")
        for statement in self.module.path_code:
            self.editor.remove(statement)
        self.names.finish(self.module, self.reach.program.job.runtime.version)
        return self.editor

    def _strip_file_markers(self) -> None:
        for number, line in enumerate(self.module.source.lines[:2], 1):
            if COOKIE.match(line) or (number == 1 and line.startswith("#!")):
                self.editor.remove_lines(number, number)
            elif line.strip() and not line.lstrip().startswith("#"):
                break

    def _unit(self, unit: Unit) -> None:
        if unit.kind is UnitKind.ANNOTATION and not self.annotations.edit(unit):
            return
        if unit not in self.reach.units:
            assert isinstance(unit.node, ast.stmt)
            self.editor.remove(unit.node)
            return
        for node, _ in unit.notable:
            if isinstance(node, ast.JoinedStr) and node not in self.names.fstring_of:
                self._fstring(node)
        for node, scope in unit.notable:
            self._notable(node, scope)
        for ref in unit.refs:
            if not ref.quoted and not isinstance(ref.node, EDITED_AS_A_WHOLE):
                self._ref(ref)
        statements: dict[ast.AST, list[Import]] = {}
        for site in unit.imports:
            statements.setdefault(site.node, []).append(site)
        for node, sites in statements.items():
            if isinstance(node, nodes.ImportStatement):
                self._import(node, sites, None)
        for child in unit.children:
            self._unit(child)

    def _fstring(self, node: ast.JoinedStr) -> None:
        self.names.note_fstring(node)
        version = self.reach.program.job.runtime.version
        if version < (3, 12) and needs_new_fstrings(self.module.source.segment(node)):
            self.names.changed.setdefault(node, {})

    def _notable(self, node: ast.AST, scope: Scope) -> None:
        module, attributes = self.module, self.plan.attributes
        if isinstance(node, ast.Attribute):
            if node in self.reach.sight.sites and (name := attributes.get(scope.mangled(node.attr))):
                self.names.rename(node, name)
        elif isinstance(node, ast.Constant):
            if node in self.reach.sight.sites and (name := attributes.get(scope.mangled(str(node.value)))):
                self.names.replace(node, repr(name))
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            self._declaration(node, scope)
        elif isinstance(node, ast.ClassDef):
            hoisted = not self.is_real and module is not self.reach.program.entry
            if hoisted and node in self.plan.visibility.labelled:
                self.editor.insert_after(node, f"{node.name}.__module__ = {module.name!r}")
        elif self.is_real and isinstance(node, ast.Call) and not scope.parent:
            self._module_level_call(node)

    def _declaration(self, node: ast.Global | ast.Nonlocal, scope: Scope) -> None:
        if not scope.parent:
            self.editor.remove(node)
            return
        symbols = [lookup(scope.mangled(name), scope) for name in node.names]
        kept = [self.plan.name_of(symbol) for symbol in symbols if not self.plan.variables.is_virtual(symbol)]
        if kept != [symbol.name for symbol in symbols]:
            keyword = "global" if isinstance(node, ast.Global) else "nonlocal"
            self.editor.replace_statement(
                node, [f"{keyword} {', '.join(dict.fromkeys(kept))}"] if kept else []
            )

    def _module_level_call(self, node: ast.Call) -> None:
        """A real module's body is a function, whose locals are not the module's variables."""
        function = qualified(self.module, node.func)
        if function in ("builtins.locals", "builtins.vars", "builtins.dir") and not node.args:
            self.names.replace(
                node, "__import__('builtins').sorted(globals())" if "dir" in function else "globals()"
            )
        elif function in ("builtins.eval", "builtins.exec") and len(node.args) == 1 and not node.keywords:
            name = function.partition(".")[2]
            self.names.replace(node.func, f"(lambda source: {name}(source, globals()))")

    def _ref(self, ref: Ref) -> None:
        plan, symbol = self.plan, ref.symbol
        owner = symbol.scope.module
        if (literal := plan.variables.literal(symbol)) is not None:
            self.names.replace(ref.node, repr(literal))
        elif plan.variables.is_virtual(symbol):
            return  # the `module.name` around it is replaced
        elif isinstance(ref.node, ast.Attribute) and owner not in plan.placement.real:
            self.names.replace(ref.node, self.imports.spell(symbol, self.module))
            if ref.role is not Role.LOAD and ref.scope.parent and not self.is_real:
                self.assigned.setdefault(ref.scope.node, set()).add(plan.name_of(symbol))
        elif (name := plan.name_of(symbol)) != ref.name:
            self.names.rename(ref.node, name)

    def _import(
        self, node: nodes.ImportStatement, sites: list[Import], hoist: Callable[[Module], None] | None
    ) -> None:
        if nodes.is_future_import(node):
            stays = self.module is self.reach.program.entry and self.module.verbatim
            if not stays or (self.module.future_annotations and not self.lazy_annotations):
                self.editor.remove(node)
            return
        steps: list[Step] = []
        for site in sites:
            for step in self.imports.steps(site):
                steps.append(step)
                if isinstance(step, Module) and hoist:
                    hoist(step)
        if is_unchanged(node, steps):
            return
        plain: list[Binding | str] = [SPLICE + s.name if isinstance(s, Module) else s for s in steps]
        if any(isinstance(step, Module) for step in steps):
            self.editor.replace_with_lines(node, as_statements(plain))
        else:
            self.editor.replace_statement(node, as_statements(plain))
