"""Modules that need a namespace of their own. Each is a string that Python's import system runs."""

from __future__ import annotations

from itertools import count

from judgepack.bundler.emit.lines import NO_CODE, Row
from judgepack.bundler.program.symbols import Module

# Its one global is a dunder, so that it collides with nothing and listings skip it. It imports only
# built-in modules, as the program may have files named like any other. A module is compiled as the lines
# of the bundle's own file that it stands on, so tracebacks, `inspect` and Numba's cache find its source.
# It goes into a new list: CPython 3.11 holds on to the first one, and `__del__` would run too late to print.
FINDER = """\
class __bundle__:
    texts = {}

    def add(name, file, text):
        import sys
        frame = sys._getframe(1)
        __bundle__.texts[name] = file, frame.f_code.co_filename, frame.f_lineno - 1, text

    def find_spec(name, path, target=None):
        if name in __bundle__.texts:
            from _frozen_importlib import ModuleSpec
            file = __bundle__.texts[name][0]
            return ModuleSpec(name, __bundle__, is_package=not file or file.endswith("/__init__.py"))

    def get_source(name):
        lines, text = __bundle__.texts[name][2:]
        return "\\n" * lines + text

    def create_module(spec):
        pass

    def exec_module(module):
        from builtins import compile, exec
        name = module.__spec__.name
        module.__file__, file = __bundle__.texts[name][:2]
        exec(compile(__bundle__.get_source(name), file, "exec", 0, 1), module.__dict__)


__import__("sys").meta_path = [__bundle__, *__import__("sys").meta_path]
"""


def embedded(module: Module, rows: list[Row]) -> list[Row]:
    """The rows inside a raw string, where they need no escapes."""
    is_package = not module.path or module.label.endswith("/__init__.py")
    namespace = module.name + ".__init__" * is_package
    rows = [row._replace(holds=(namespace, row.text)) for row in rows]
    text = "\n".join(row.text for row in rows)
    quote = min(('"""', "'''"), key=text.count)
    end = quote
    if quote in text:
        stand_in = next(word for number in count() if (word := f"<quotes {number}>") not in text)
        rows = [row._replace(text=row.text.replace(quote, stand_in)) for row in rows]
        end += f".replace({stand_in!r}, {quote!r})"
    start = f"__bundle__.add({module.name!a}, {module.label if module.path else None!a}, r{quote}"
    first = Row(start if rows else f"{start}{end})", holds=(namespace, ""))
    return [first, *rows, Row(end + ")", holds=NO_CODE)] if rows else [first]
