"""Puts configured values in the place of a module's top-level constants, and a package's own version."""

from __future__ import annotations

import ast
import math

from judgepack.bundler.program.constants import possible_strings
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Module
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.source import Source
from judgepack.errors import Refusal
from judgepack.job import Job, normalized


class BadConstant(Refusal):
    """A fault of the configuration, whether or not the module is ever imported."""


def _module_of(key: str) -> str:
    return key.rpartition(".")[0] or "__main__"


def set_constants(module: Module, job: Job) -> Source:
    wanted = [(key, value) for key, value in job.constants if _module_of(key) == module.name]
    if not wanted:
        return module.source
    editor = Editor(module.source)
    for key, value in wanted:
        name = key.rpartition(".")[2]
        found = [node for statement in module.source.tree.body if (node := _assigned(statement, name))]
        if len(found) != 1:
            cause = f"cannot set `{key}`: {module.source.file} assigns it {len(found)} times at its top level"
            raise BadConstant(cause, f"Give it one line of its own: {name} = {value!r}")
        finite = not isinstance(value, float) or math.isfinite(value)
        editor.replace(found[0], ascii(value) if finite else f"float('{value}')")
    return editor.result()


def set_own_version(module: Module) -> bool:
    """A package may ask for it in pip's records, which the judge lacks. True if the text has changed."""
    if not (own := module.distribution) or "metadata" not in module.source.text:
        return False
    editor, is_changed = Editor(module.source), False
    for node in (node for unit in module.all_units() for node, _ in unit.nodes if isinstance(node, ast.Call)):
        is_asking = qualified(module, node.func) == "importlib.metadata.version" and node.args
        names = possible_strings(module, node.args[0]) if is_asking else None
        if names and {*map(normalized, names)} == {normalized(own.name)}:
            editor.replace(node, ascii(own.version))
            is_changed = True
    module.source = editor.result() if is_changed else module.source
    return is_changed


def check_constants(job: Job, modules: dict[str, Module]) -> None:
    for key, _ in job.constants:
        if _module_of(key) not in modules:
            cause = f"cannot set `{key}`: the program does not import `{_module_of(key)}`"
            raise BadConstant(
                cause, "Write NAME for a constant of the entry file, and package.module.NAME for others."
            )


def _assigned(statement: ast.stmt, name: str) -> ast.expr | None:
    match statement:
        case ast.Assign(targets=[ast.Name() as target]) | ast.AnnAssign(target=ast.Name() as target):
            return statement.value if target.id == name else None
    return None
