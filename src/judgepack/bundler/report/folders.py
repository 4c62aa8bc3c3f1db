"""Refuses a program that needs more of its search for a library than the imports that came of it."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath

from judgepack.bundler.program.constants import Unknown, possible_strings
from judgepack.bundler.program.flow import statement_of
from judgepack.bundler.program.path_values import PathValues
from judgepack.bundler.program.search_names import search_name
from judgepack.bundler.program.symbols import Import, Module, Role, Unit, UnitKind
from judgepack.bundler.report.this_machine import (
    is_for_this_machine,
    is_only_logged,
    is_probe,
    last_name,
    only_matters_here,
)
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.tables import PYPY_MODULES, was_ever_standard
from judgepack.bundler.syntax.nodes import is_for_writing
from judgepack.errors import Refusal

_LISTING = ("glob", "iglob", "iterdir", "listdir", "rglob", "scandir", "walk")
_READING = "access chdir getmtime getsize open read_bytes read_text stat".split()
_PLACES = ("absolute", "abspath", "cwd", "getcwd", "realpath", "resolve")
_ONLY_THE_EDIT = (
    "Use what finds the folder for the edit of sys.path alone, or name the folder with --path DIR."
)
_NO_TEST = """Leave only the edit of sys.path under such a test, and import after it.
For a module that is meant for this machine only: --external NAME"""


def check_folders(shaken: Shaken) -> None:
    users = [module for module in shaken.running if not module.distribution]
    for module in users:
        for site in shaken.live_imports(module):
            _check_import(shaken, site, users)
    checker, own = _Checker(shaken), set(users)
    for unit in shaken.units:
        if unit.module in own and unit not in shaken.in_doubt and unit.kind is not UnitKind.ANNOTATION:
            for node, cause, remedy in checker.faults(unit):
                if not is_for_this_machine(unit.module, node):
                    raise Refusal(cause, remedy, unit.module.location(node))


def _check_import(shaken: Shaken, site: Import, users: list[Module]) -> None:
    module, job, top = site.module, shaken.program.job, site.name.partition(".")[0]
    if site.has_a_rival:
        cause = f"which `{top}` this imports depends on when sys.path is edited"
        raise Refusal(
            cause, "Rename one of the two, or edit sys.path once, at the top.", module.location(site.node)
        )
    if site.is_in_an_unsure_folder and site.guarded and site not in module.rescued:
        cause = f"whether `{top}` is found depends on an edit of sys.path that may not have run"
        raise Refusal(cause, "Edit sys.path before the `try`, at the top level.", module.location(site.node))
    is_missing = site.absent and site.unit in shaken.units
    is_missing = is_missing and not (was_ever_standard(top) or top in PYPY_MODULES or job.judges_with(top))
    is_left = top in job.external and not site.left_out
    for editor in users if is_missing or is_left else ():
        for edit in sorted(editor.path_edits, key=lambda each: each.lineno):
            if edit not in editor.acted or (is_left and not editor.acted[edit]):
                cause = f"`{top}` may be in the folder that this adds, which is not known yet"
                remedy = "Name the folder with --path DIR. A module that the program builds goes beside it."
                raise Refusal(cause, remedy, editor.location(edit))


class _Checker:
    def __init__(self, shaken: Shaken) -> None:
        entry = shaken.program.entry
        assert entry.path
        self.home = entry.path.parent
        self.files = {module.path for module in shaken.running if module.path and module is not entry}
        self.folders = {folder for file in self.files for folder in file.parents}
        self.has_edits = any(module.path_edits for module in shaken.running)

    def faults(self, unit: Unit) -> Iterator[tuple[ast.AST, str, str]]:
        module = unit.module
        nodes = [*(ref.node for ref in unit.refs if ref.role is Role.LOAD), *(node for node, _ in unit.nodes)]
        for node in sorted(nodes, key=lambda each: getattr(each, "lineno", 0)):
            searches = bool(module.search_leftovers) and statement_of(module, node) in module.search_leftovers
            if module.path_edits and statement_of(module, node) in module.path_edits:
                yield node, "this edit of sys.path also does other work", "Give the edit a line of its own."
            elif self.has_edits and search_name(module, node) == "sys.path":
                if not is_only_logged(module, node):
                    yield node, "this reads sys.path, whose edits are not in the bundle", _ONLY_THE_EDIT
            elif isinstance(node, ast.Call) and self._looks_at_a_library(module, node, searches):
                yield node, "this looks at a library's file or folder, which the judge lacks", _NO_TEST
            elif searches and _tells_the_place(module, node) and not only_matters_here(module, node):
                cause = "this looks for a folder that the judge lacks, and other code needs its result"
                yield node, cause, _ONLY_THE_EDIT

    def _looks_at_a_library(self, module: Module, call: ast.Call, searches: bool) -> bool:
        name, argument = last_name(module, call.func), [*call.args, ast.Constant(".")][0]
        if name not in (*_LISTING, *_READING) and not is_probe(module, call):
            return False
        if name == "open" and is_for_writing(call):
            return False
        if isinstance(call.func, ast.Attribute) and not search_name(module, call.func):
            argument = call.func.value  # a Path's method
        values = None if isinstance(argument, ast.Starred) else possible_strings(module, argument)
        with suppress(Unknown):
            values = [PathValues(module, self.home).evaluate(argument)]
        if values is None or (searches and name in _LISTING):
            return searches and name not in _READING
        named = (each for each in values if isinstance(each, str | PurePath))
        paths = {Path(os.path.abspath(self.home / str(each).partition("*")[0])) for each in named}
        folders = self.folders if searches else self.folders - {self.home, *self.home.parents}
        beside = [module.path.parent] if module.path in self.files and module.path else []
        data = (
            path for path in paths for home in beside if path.is_relative_to(home) and os.path.isfile(path)
        )
        is_own = any(os.path.isabs(each) for each in values if isinstance(each, str | PurePath))
        return bool(paths & self.files or paths & folders) or (is_own and any(data))


def _tells_the_place(module: Module, node: ast.AST) -> bool:
    match node:
        case ast.Call(func=function):
            return last_name(module, function) in _PLACES
        case ast.Name("__file__"):
            return True
    parent = module.parents[node]
    return (
        search_name(module, node) == "sys.argv"
        and isinstance(parent, ast.Subscript)
        and ast.unparse(parent.slice) == "0"
    )
