"""Takes out every edit of the search path, and whatever is computed only for one."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import cache

from judgepack.bundler.link.search_steps import LIST_EDITS, gives_up, is_edit, is_path, is_step, own_nodes
from judgepack.bundler.program.flow import Flow, statement_of
from judgepack.bundler.program.meaning import imported_name
from judgepack.bundler.program.symbols import Import, Module, Ref, Role
from judgepack.bundler.syntax.nodes import ImportStatement, statements

_NEW_LIST = ast.List | ast.ListComp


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
            for ref in symbol.refs if stores else ():
                if ref.role in (Role.LOAD, Role.DELETE) and ref.scope.module is module:
                    reaching = stores if len(stores) == 1 else flow(symbol).reaching(ref)
                    reader = statement_of(module, ref.node)
                    for store in (each for each in stores if each in reaching):
                        self.sources[reader].add(store)
                        self.readers[statement_of(module, store.node)].add(reader)

    def self_contained(self, keeps_variables: bool) -> set[ast.stmt]:
        """The steps whose assignments reach only other steps."""
        steps = {each for each in self.every if is_step(self.module, each) and not _jumps_out(each)}
        needed = self.exported | set(filter(self._changes_a_shared_list, self.every))
        needed.update(filter(self._assigns_a_global, self.every if keeps_variables else ()))
        while True:
            inside = set(statements(list(steps)))
            needed |= {each for each in inside if not self._partners(each) <= inside}
            if steps == (steps := {each for each in steps if needed.isdisjoint(statements([each]))}):
                return steps

    def _assigns_a_global(self, statement: ast.stmt) -> bool:
        refs = filter(None, map(self.module.ref_of.get, [statement, *own_nodes(statement)]))
        return any(ref.role is Role.STORE and ref.symbol.is_global and ref.name != "__path__" for ref in refs)

    def _changed(self, statement: ast.stmt) -> list[ast.AST]:
        """The lists, other than the path, that it changes in place."""
        nodes = (each for each in own_nodes(statement) if isinstance(each, ast.Attribute))
        lists: list[ast.AST] = [each.value for each in nodes if each.attr in LIST_EDITS]
        if isinstance(statement, ast.AugAssign) and isinstance(statement.value, _NEW_LIST | ast.Tuple):
            lists.append(statement.target)
        return [each for each in lists if not is_path(self.module, each)]

    def _changes_a_shared_list(self, statement: ast.stmt) -> bool:
        changed = list(map(self.module.symbol_of, self._changed(statement)))
        stores = (ref for ref in self.sources[statement] if ref.symbol in changed)
        return None in changed or not all(_makes_a_list(ref) for ref in stores)

    def _partners(self, statement: ast.stmt) -> set[ast.stmt]:
        """It can go only with its readers, and with the makers of what it checks, deletes or changes."""
        exits = not isinstance(statement, ast.FunctionDef) and any(
            gives_up(self.module, each) for each in statements([statement])
        )
        acts = exits or isinstance(statement, ast.Assert | ast.Delete | ast.While) or self._changed(statement)
        stores = (ref for ref in self.sources[statement] if acts and not imported_name(ref))
        return self.readers[statement] | {statement_of(self.module, ref.node) for ref in stores}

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
                inlining = {each.node for each in self.module.imports if each.loads}
                imports = {each for each in handler.body if isinstance(each, ImportStatement)} - inlining
                needed = (each for each in handler.body if each not in gone)
                rest = [each for each in needed if not (each in imports and self.readers[each] <= gone)]
                is_plain = all(isinstance(each, ImportStatement) for each in body)
                return is_plain and list(map(ast.dump, body)) == list(map(ast.dump, rest))
        return False


def _makes_a_list(store: Ref) -> bool:
    match store.value:
        case ast.Call(func=function):
            return ast.unparse(function).rpartition(".")[2] in ("list", "sorted", "split")
    return isinstance(store.value, _NEW_LIST) or isinstance(
        store.scope.module.parents[store.node], ast.AugAssign
    )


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
