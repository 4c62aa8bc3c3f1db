"""Lowers `__main__`, and each module that it names."""

from __future__ import annotations

from judgepack.compiler import core
from judgepack.compiler.lower.context import NONE
from judgepack.compiler.lower.definitions import Definitions
from judgepack.compiler.lower.modules import Module, Modules
from judgepack.compiler.source import Source


def lower(source: Source) -> core.Program:
    modules = Modules(source, _lower_module)
    main = modules.load("__main__").function
    library = [each.function for each in modules.finished if each.function.is_library]
    return core.Program([*library, main], frozenset(modules.special_methods))


def _lower_module(module: Module, modules: Modules) -> None:
    context = Definitions(module, modules, module.function, module.scopes.module)
    if module.name != "__main__" and not module.function.is_library:  # each import of it calls it
        has_started = core.Variable("", module.function, is_global=True, is_stable=False)
        context.add(core.If(core.Read(has_started, core.Constant(False)), [core.Return(NONE)]))
        context.do(core.Store(has_started, core.Constant(True)))
    context.statements(module.tree.body)
    context.add(core.Return(NONE))
