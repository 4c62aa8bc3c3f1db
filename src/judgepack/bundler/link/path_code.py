"""Takes out every edit of the search path, and whatever is computed only for one."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import cache

from judgepack.bundler.link.search_steps import LIST_EDITS, gives_up, is_edit, is_path, is_step, own_nodes
from judgepack.bundler.program.flow import Flow, statement_of
from judgepack.bundler.program.meaning import imported_name
from judgepack.bundler.program.symbols import Import, Module, Ref, Role
from judgepack.bundler.syntax.nodes import statements


def set_path_code_aside(module: Module, keeps_variables: bool) -> None:
    """Fills `module.path_code`, and takes what that code mentions out of the units."""
    every = [each for each in statements(module.source.tree.body) if each in module.parents]
    module.path_edits = {each for each in every if is_edit(module, each)}
    if not module.path_edits:
        return
    search = _Search(module, every)
    module.path_code = search.joined_to_edits(search.self_contained(keeps_variables))
    gone = set(statements(list(module.path_code)))
    module.search_leftovers = search.leading_to(gone) - gone
    module.rescued = {site for site in module.imports if site.guarded and search.is_rescued(site, gone)}
    nodes = {node for statement in module.path_code for node in ast.walk(statement)}
    for unit in module.all_units():
        unit.refs = [ref for ref in unit.refs if ref.node not in nodes]
        unit.nodes = [each for each in unit.nodes if each[0] not in nodes]
        unit.children = [child for child in unit.children if child.node not in nodes]


class _Search:
    """Links each statement to those whose assignments reach it."""

    def __init__(self, module: Module, every: list[ast.stmt]) -> None:
        self.module, self.every, flow = module, every, cache(Flow)
        self.sources: dict[ast.stmt, set[Ref]] = {each: set() for each in every}
        self.readers: dict[ast.stmt, set[ast.stmt]] = {each: set() for each in every}
        self.exported: set[ast.stmt] = set()  # another module, or a class body, may read what they assign
        for symbol in (each for scope in module.scopes.values() for each in scope.symbols.values()):
            stores = [ref for ref in symbol.bindings if ref.scope.module is module]
            if symbol.is_a_fallback or any(map(_is_used_elsewhere, stores[:1])):
                self.exported.update(statement_of(module, ref.node) for ref in stores)
            for ref in (ref for ref in symbol.refs if stores and ref.role in (Role.LOAD, Role.DELETE)):
                reaching = stores if len(stores) == 1 else flow(symbol).reaching(ref)
                for store in (
                    each for each in reaching if each and each.scope.module is ref.scope.module is module
                ):
                    self.sources[reader := statement_of(module, ref.node)].add(store)
                    self.readers[statement_of(module, store.node)].add(reader)

    def self_contained(self, keeps_variables: bool) -> set[ast.stmt]:
        """The steps whose assignments reach only other steps."""
        steps = {each for each in self.every if is_step(self.module, each) and not _jumps_out(each)}
        needed = self.exported | {each for each in steps if keeps_variables and self._assigns_a_global(each)}
        while True:
            inside = set(statements(list(steps)))
            needed |= {
                each
                for each in inside
                if not self.readers[each] <= inside or self._needs_others(each, inside)
            }
            if steps == (steps := {each for each in steps if needed.isdisjoint(statements([each]))}):
                return steps

    def _assigns_a_global(self, statement: ast.stmt) -> bool:
        refs = filter(None, map(self.module.ref_of.get, [statement, *own_nodes(statement)]))
        return any(ref.role is Role.STORE and ref.symbol.is_global and ref.name != "__path__" for ref in refs)

    def _needs_others(self, statement: ast.stmt, inside: set[ast.stmt]) -> bool:
        """Whether it checks, deletes or changes a value that other code has made."""
        checks = isinstance(statement, ast.Assert | ast.Delete | ast.While) or (
            not isinstance(statement, ast.FunctionDef)
            and any(gives_up(self.module, each) for each in statements([statement]))
        )
        changes = any(
            isinstance(node, ast.Attribute)
            and node.attr in LIST_EDITS
            and not is_path(self.module, node.value)
            for node in own_nodes(statement)
        ) or (isinstance(statement, ast.AugAssign) and statement not in self.module.path_edits)
        stores = (ref for ref in self.sources[statement] if not imported_name(ref))
        return (checks or changes) and any(
            statement_of(self.module, ref.node) not in inside for ref in stores
        )

    def joined_to_edits(self, steps: set[ast.stmt]) -> set[ast.stmt]:
        """The steps that name the path, and those that assignments link to one of these."""
        holders: dict[ast.stmt, list[ast.stmt]] = {}
        for step in steps:
            for inner in statements([step]):
                holders.setdefault(inner, []).append(step)
        found: set[ast.stmt] = set()
        pending = [each for each in self.every if any(is_path(self.module, node) for node in own_nodes(each))]
        pending += self.module.path_edits
        for statement in pending:
            for step in set(holders.get(statement, ())) - found:
                found.add(step)
                for inner in statements([step]):
                    pending += [*self.readers[inner], *self._feeding(inner)]
        return found

    def _feeding(self, statement: ast.stmt) -> Iterable[ast.stmt]:
        return (statement_of(self.module, ref.node) for ref in self.sources[statement] if not ref.site)

    def leading_to(self, gone: set[ast.stmt]) -> set[ast.stmt]:
        """The statements whose values reach these, or that decide whether they run."""
        found, pending = set(gone), list(gone)
        for statement in pending:
            parent = self.module.parents[statement]
            around = [] if isinstance(parent, ast.Module) else [statement_of(self.module, parent)]
            pending += (more := {*self._feeding(statement), *around} - found)
            found |= more
        return found

    def is_rescued(self, site: Import, gone: set[ast.stmt]) -> bool:
        """Whether the handler of its `try` only edits the path, and then makes the same imports."""
        match self.module.parents[site.node]:
            case ast.Try(body=body, handlers=[handler], orelse=[]):
                tried = [ast.dump(each) for each in body if isinstance(each, ast.Import | ast.ImportFrom)]
                rest = [each for each in handler.body if each not in gone]
                spare = (
                    each
                    for each in rest
                    if isinstance(each, ast.Import | ast.ImportFrom) and self.readers[each] <= gone
                )
                unneeded = {each for each in spare if ast.dump(each) not in tried and not self._loads(each)}
                return len(tried) == len(body) and tried == [
                    ast.dump(each) for each in rest if each not in unneeded
                ]
        return False

    def _loads(self, statement: ast.stmt) -> bool:
        return any(site.loads for site in self.module.imports if site.node is statement)


def _is_used_elsewhere(store: Ref) -> bool:
    """A star needs a variable only if its copy is used."""
    copies = store.symbol.with_copies()
    refs = (ref for each in copies for ref in each.refs if ref.scope.module is not store.scope.module)
    importers = (ref for each in copies for ref in each.importers if not (ref.site and ref.site.is_star))
    return any(ref.role is not Role.STORE for ref in refs) or any(importers)


def _jumps_out(statement: ast.AST, in_loop: bool = False) -> bool:
    """Whether it may skip the code that follows it."""
    if isinstance(statement, ast.FunctionDef):
        return False
    if isinstance(statement, ast.Return) or (isinstance(statement, ast.Break | ast.Continue) and not in_loop):
        return True
    in_loop = in_loop or isinstance(statement, ast.For | ast.While)
    return any(_jumps_out(child, in_loop) for child in ast.iter_child_nodes(statement))
