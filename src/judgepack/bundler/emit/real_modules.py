"""Modules that need a namespace of their own. Each is a function that Python's import system runs."""

from __future__ import annotations

from judgepack.bundler.emit.import_text import HOISTED
from judgepack.bundler.emit.lines import Line, own_lines
from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.editor import Editor, indentation
from judgepack.bundler.syntax.nodes import docstring_of
from judgepack.bundler.syntax.source import Source

# Its names are dunders or local, so that they collide with nothing, and listings skip them.
# It imports only built-in modules, as the program may have files named like any other.
FINDER = f"""\
class __bundle__:
    bodies = {{}}

    def find_spec(name, path, target=None):
        if name in __bundle__.bodies:
            from _frozen_importlib import ModuleSpec
            return ModuleSpec(name, __bundle__, is_package=__bundle__.bodies[name][1])

    def create_module(spec):
        pass

    def exec_module(module):
        import builtins, sys
        module.{HOISTED} = sys.modules[__name__]
        body = __bundle__.bodies[module.__spec__.name][0]
        module.__doc__ = body.__doc__
        builtins.exec(body.__code__, module.__dict__)


__import__("sys").meta_path.insert(0, __bundle__)
"""


def finder_lines(uses_hoisted: bool) -> list[Line]:
    lines = [line for line in FINDER.split("\n") if uses_hoisted or HOISTED not in line]
    return own_lines("\n".join(lines))


def wrap(module: Module, editor: Editor, plan: Plan) -> list[Line]:
    """The module as a function body in which every top-level name is declared global."""
    symbols = module.scope.symbols
    names = [plan.name_of(each) for each in symbols.values() if each.bindings and each in plan.variables.of]
    docstring = docstring_of(module.source.tree)
    if docstring:
        editor.remove(docstring)
    edited = editor.lines()
    source = Source(module.source.file, "".join(line.text + "\n" for line in edited))
    inside = source.lines_inside_strings
    unit = "\t" if any(line.text.startswith("\t") for line in edited) else "    "
    head = ["def __body__():"]
    if docstring and module.units[0] in plan.reach.units:
        head.append(unit + module.source.segment(docstring))
    if names:
        head.append(f"{unit}global {', '.join(dict.fromkeys(names))}")
    lines = own_lines("\n".join(head), module)
    for number, (text, origin) in enumerate(edited, 1):
        if number not in inside and text.strip():
            text = unit + indentation(text) + text.lstrip(" \t\f")
        lines.append(Line(text, module, origin))
    tail = [f"{unit}pass"] if not names and not source.tree.body else []
    register = f"__bundle__.bodies[{module.name!r}] = __body__, {module.folders is not None}"
    return lines + own_lines("\n".join([*tail, "", "", register, ""]), module)
