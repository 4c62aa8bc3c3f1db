"""Acts out a module's search for its libraries twice: here, and on the judge, which has none of the files."""

from __future__ import annotations

import ast
import re

from judgepack.bundler.program.symbols import Fork, Module
from judgepack.bundler.resolve.loader import Loader
from judgepack.bundler.resolve.search_path import PathEditor
from judgepack.bundler.syntax.nodes import statements

EDIT = re.compile(r"\.path *(?:\+?=|\[)|path\.(?:append|insert|extend)|sys import .*path")


class LibrarySearch:
    """Edits the loader's search path, and records in the module which statements served that."""

    def __init__(self, module: Module, loader: Loader) -> None:
        self.module = module
        self.loader = loader
        self.here = PathEditor(module, loader.search, module.folders, loader.entry_path, sees_files=True)
        folders = module.folders and list(module.folders)
        self.judge = PathEditor(module, [], folders, loader.entry_path, sees_files=False)
        module.path_edits, module.search_steps = self.here.edits, self.here.steps

    def follow(self, statement: ast.stmt) -> None:
        """For a statement of the module's own block, or of a function's."""
        module, loader, before = self.module, self.loader, list(self.loader.search)
        if isinstance(statement, ast.FunctionDef):
            for child in statement.body:
                self.follow(child)
            loader.search_is_exact &= loader.search == before  # it is not known when the function runs
            return
        self.judge.search = before
        here, judge = self.here.run(statement), self.judge.run(statement)
        loader.spare += here.spare
        loader.search_is_exact &= here.is_exact
        if here.only_searches and not here.gives_up and not judge.only_searches:
            module.needs_files.add(statement)
        # An import that fails here until its handler has edited the path succeeds at once in the bundle.
        handlers = (node for node in ast.walk(statement) if isinstance(node, ast.ExceptHandler))
        rescues = [each.body for each in handlers if not module.path_edits.isdisjoint(ast.walk(each))]
        skipped = (here.ran - judge.ran).union(*map(statements, rescues))
        if skipped or judge.ran - here.ran:
            gives_up = judge.gives_up and not here.gives_up
            module.forks[statement] = Fork(frozenset(skipped), frozenset(judge.ran - here.ran), gives_up)


def may_edit_search_path(module: Module) -> bool:
    """A quick look at the text: whether `LibrarySearch` can find anything."""
    text = module.source.text
    return "__path__" in text or "addsitedir" in text or ("sys" in text and bool(EDIT.search(text)))
