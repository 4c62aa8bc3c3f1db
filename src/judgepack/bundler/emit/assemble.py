"""Joins the modules' texts into one program, each hoisted module at the place where it ran."""

from __future__ import annotations

import ast

from judgepack.bundler.emit import real_modules
from judgepack.bundler.emit.import_text import ImportRewriter
from judgepack.bundler.emit.lines import Line, own_lines
from judgepack.bundler.emit.module_text import SPLICE, ModuleText
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module, UnitKind
from judgepack.bundler.shake.effects import has_effects
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.nodes import docstring_of, is_future_import, last_line

PRELUDE = SPLICE + "."  # no module has this name


def assemble(plan: Plan) -> list[Line]:
    return Assembly(plan).lines()


class Assembly:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.entry = plan.reach.program.entry
        self.imports = ImportRewriter(plan)
        self.lazy_annotations = _annotations_can_be_lazy(plan)
        self.spliced: dict[str, list[Line]] = {}
        self.future_in_entry = self.entry.verbatim and self.entry.future_annotations and self.lazy_annotations

    def lines(self) -> list[Line]:
        text = ModuleText(self.entry, self.plan, self.imports, self.lazy_annotations)
        self._mark_prelude(text)
        editor = text.edit(self._hoist)
        self.spliced[PRELUDE] = self._prelude()
        return self._expand(self.entry, editor)

    def _mark_prelude(self, text: ModuleText) -> None:
        """It follows the entry's docstring and future imports, which must come first."""
        tree = self.entry.source.tree
        opening = [each for each in tree.body if each is docstring_of(tree) or is_future_import(each)]
        following = tree.body[len(opening) :]
        if opening and following and following[0].lineno == last_line(opening[-1]):
            text.editor.insert_before(following[0], [PRELUDE])
        elif following:
            start = self.entry.source.starts[last_line(opening[-1]) if opening else 0]
            text.editor.replace_range(start, start, PRELUDE + "\n")

    def _hoist(self, module: Module) -> None:
        editor = ModuleText(module, self.plan, self.imports, self.lazy_annotations).edit(self._hoist)
        self.spliced[SPLICE + module.name] = self._expand(module, editor)

    def _expand(self, module: Module, editor: Editor) -> list[Line]:
        lines: list[Line] = []
        for text, number in editor.lines():
            lines += self.spliced.pop(text) if text.startswith(SPLICE) else [Line(text, module, number)]
        return lines

    def _prelude(self) -> list[Line]:
        plan = self.plan
        statements = (
            ["from __future__ import annotations"]
            if self.lazy_annotations and not self.future_in_entry
            else []
        )
        statements += [f"{each.name} = {each.symbol.name}" for each in plan.renamed_builtins]
        if self.entry.scope.symbols.get("__doc__") in plan.reach.symbols and not docstring_of(
            self.entry.source.tree
        ):
            statements.append("__doc__ = None")  # a hoisted module's docstring may come first
        bodies = []
        for module in plan.reach.running:
            if module in plan.placement.real:
                editor = ModuleText(module, plan, self.imports, self.lazy_annotations).edit(self._hoist)
                bodies += real_modules.wrap(module, editor, plan)
        finder = real_modules.finder_lines(self.imports.uses_hoisted) if bodies else []
        return [*(own_lines("\n".join(statements)) if statements else []), *finder, *bodies]


def _annotations_can_be_lazy(plan: Plan) -> bool:
    """Whether one future import can serve the whole bundle. If not, those who had it get quotes."""
    reach = plan.reach
    units = [unit for unit in reach.units if unit.kind is UnitKind.ANNOTATION]
    for unit in units:
        assert isinstance(unit.node, ast.expr)
        if not unit.module.future_annotations and (unit in reach.read_annotations or has_effects(unit.node)):
            return False
    entry = reach.program.entry
    return any(unit.module.future_annotations for unit in units) or (
        entry.verbatim and entry.future_annotations
    )
