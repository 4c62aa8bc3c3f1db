"""Joins the modules' texts into one program, each hoisted module at the place where it ran."""

from __future__ import annotations

from judgepack.bundler.emit.import_text import ImportRewriter
from judgepack.bundler.emit.lines import Line, RealModule, own_lines
from judgepack.bundler.emit.module_text import ModuleText
from judgepack.bundler.emit.real_modules import FINDER
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module, UnitKind
from judgepack.bundler.syntax.editor import Editor, Gap
from judgepack.bundler.syntax.nodes import docstring_of, is_future_import, last_line
from judgepack.permissions import Permission


def assemble(plan: Plan) -> list[Line | RealModule]:
    return Assembly(plan).parts()


class Assembly:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.entry = plan.shaken.program.entry
        self.imports = ImportRewriter(plan)
        self.lazy_annotations = _annotations_can_be_lazy(plan)
        self.fillings: dict[Gap, list[Line | RealModule]] = {}

    def parts(self) -> list[Line | RealModule]:
        text = self._text(self.entry)
        self._leave_room_for_the_prelude(text.editor)
        return self._filled(self.entry, text.edit())

    def _text(self, module: Module) -> ModuleText:
        return ModuleText(module, self.plan, self.imports, self.lazy_annotations, self._hoist)

    def _leave_room_for_the_prelude(self, editor: Editor) -> None:
        """It follows the entry's docstring and future imports, which must come first."""
        tree = self.entry.source.tree
        opening = [each for each in tree.body if each is docstring_of(tree) or is_future_import(each)]
        following, prelude = tree.body[len(opening) :], self._prelude()
        if following and prelude:
            self.fillings[gap := Gap()] = prelude
            if opening and following[0].lineno == last_line(opening[-1]):
                editor.insert_lines(editor.start_of(following[0]), ["", gap])
            else:
                editor.insert_lines(self.entry.source.starts[last_line(opening[-1]) if opening else 0], [gap])

    def _hoist(self, module: Module) -> Gap:
        self.fillings[gap := Gap()] = self._filled(module, self._text(module).edit())
        return gap

    def _filled(self, module: Module, editor: Editor) -> list[Line | RealModule]:
        parts: list[Line | RealModule] = []
        for line in editor.lines():
            parts += (
                self.fillings.pop(line) if isinstance(line, Gap) else [Line(line.text, module, line.number)]
            )
        return parts

    def _prelude(self) -> list[Line | RealModule]:
        plan, entry, shaken = self.plan, self.entry, self.plan.shaken
        statements = [f"{plan.name_of(symbol)} = {symbol.name}" for symbol in plan.builtin_aliases]
        if self.lazy_annotations and not entry.future_annotations:
            statements.insert(0, "from __future__ import annotations")
        reads_docstring = entry.scope.symbols.get("__doc__") in shaken.symbols
        if reads_docstring and plan.places.hoisted_at and not docstring_of(entry.source.tree):
            statements.append("__doc__ = None")  # a hoisted module's docstring may come first
        real = [
            RealModule(
                module,
                [each for each in self._filled(module, self._text(module).edit()) if isinstance(each, Line)],
            )
            for module in shaken.running
            if module in plan.places.real
        ]
        finder = own_lines(FINDER, is_loader=True) if real else []
        return [*(line for text in statements for line in own_lines(text)), *finder, *real]


def _annotations_can_be_lazy(plan: Plan) -> bool:
    """Whether one future import can serve the entry and the hoisted modules. If not, quotes stand in."""
    shaken, entry = plan.shaken, plan.shaken.program.entry
    units = [
        unit
        for unit in shaken.units
        if unit.kind is UnitKind.ANNOTATION and unit.module not in plan.places.real
    ]
    if any(unit in shaken.read_annotations and not unit.module.future_annotations for unit in units):
        return False
    # `eval` and `exec` inherit it, and withhold HOIST.
    droppable = shaken.is_minified(entry) and shaken.may(Permission.HOIST)
    return any(unit.module.future_annotations for unit in units) or (
        entry.future_annotations and not droppable
    )
