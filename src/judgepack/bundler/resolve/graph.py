"""Walks the imports in the order in which Python would run them."""

from __future__ import annotations

import ast
from contextlib import nullcontext, suppress
from itertools import count

from judgepack.bundler.bind.definite import surely_bound
from judgepack.bundler.program.search_names import may_edit_search_path
from judgepack.bundler.program.symbols import NEVER, Import, Module, Symbol, loaded_together
from judgepack.bundler.program.whole import STAR, Distrust, ImportGraph
from judgepack.bundler.resolve import problems
from judgepack.bundler.resolve.dynamic_imports import add_dynamic_imports
from judgepack.bundler.resolve.loader import Loader
from judgepack.bundler.resolve.overrides import BadConstant, check_constants
from judgepack.bundler.resolve.search_path import LibrarySearch
from judgepack.bundler.resolve.stars import Exports, bind_star, star_names
from judgepack.bundler.stdlib.tables import star_exports
from judgepack.bundler.syntax.nodes import ImportStatement
from judgepack.errors import Refusal
from judgepack.job import Job


def resolve(job: Job, distrust: Distrust) -> ImportGraph:
    walk = Walk(job, distrust)
    walk.run(walk.loader.entry())
    for site in walk.lazy:  # grows on the way
        walk.load([site])
    check_constants(job, walk.loader.modules)
    return ImportGraph(job, walk.loader.modules, distrust)


class Walk:
    def __init__(self, job: Job, distrust: Distrust) -> None:
        self.job = job
        self.loader = Loader(job, distrust)
        self.distrust = distrust
        self.clock = count()
        self.condition: Import | None = None  # the innermost import under way that may not run
        self.lazy: list[Import] = []  # those in functions, which are followed last

    def run(self, module: Module) -> None:
        module.started = next(self.clock)
        add_dynamic_imports(module)
        sites: dict[ast.stmt, list[Import]] = {}
        for site in module.imports:
            (sites.setdefault(site.unit.top, []) if site.scope.eager else self.lazy).append(site)
        path, entry = self.loader.search, self.loader.entry_path
        search = LibrarySearch(module, path, entry) if may_edit_search_path(module) else None
        exports = Exports(module, self._module_at)
        listed = module.scope.symbols.get("__all__")
        listing = {ref.unit.top for ref in listed.refs} if listed else set()
        for statement in module.source.tree.body:
            start = next(self.clock)
            module.times[statement] = start, NEVER
            if search and search.follow(statement):
                path.edited_at = next(self.clock)
            for together in loaded_together(sites.get(statement, ())):
                self.load(together)
            if statement in listing:
                exports.follow(statement)
            end = next(self.clock)
            module.times[statement] = start, end
            for name in surely_bound(statement):
                _mark_bound(module.scope.symbol(name), end)
        exports.finish()
        module.finished = next(self.clock)

    def load(self, sites: list[Import]) -> None:
        outer = self.condition
        for site in sites:
            self.condition = outer if site.certain else site
            try:
                self._load(site)
            except BadConstant:
                raise
            except Refusal as refusal:
                site.problem = refusal
        self.condition = outer
        for site in sites:
            self._bind(site)

    def _bind(self, site: Import) -> None:
        site.time = next(self.clock)
        if site.is_star and site.alias:
            self._expand_star(site)
        elif site.target and site.alias and (site.member or (site.alias.asname and site.target.parent)):
            # `import a.b as c` reads the attribute, as `from a import b as c` does.
            owner = site.target if site.member else site.target.parent
            assert owner
            ref = site.bindings[0]
            ref.origin = owner.scope.symbol(site.scope.mangled(site.member or site.name.rpartition(".")[2]))
            ref.origin.importers.append(ref)

    def _load(self, site: Import) -> None:
        site.name = site.name or _absolute_name(site)
        first, *rest = site.name.split(".")
        site.left_out = self.loader.is_external(site.name) and (site.guarded or site.conditional)
        module = self.loader.top_level(first, site)
        if module is None:
            return
        self._start(module, site)
        for part in rest:
            child = self.loader.child(module, part, site)
            if child is None and self.loader.is_external(site.name):
                return
            if child is None:
                site.absent = True
                nearby = self.loader.finder.names_in(module.folders or ())
                raise problems.not_found(f"{module.name}.{part}", site, self.job, nearby)
            module = child
            self._start(module, site)
        site.target = module
        for name in self._listed(module) if site.is_star else filter(None, [site.member]):
            known = module.scope.symbols.get(name)
            unset = known is None or known.submodule or known.bound_at == NEVER
            # A submodule that a computed `__all__` may not even list must not fail the import.
            with suppress(Refusal) if site.is_star and module.exports is None else nullcontext():
                if unset and (child := self.loader.child(module, name, site)):
                    self._start(child, site)

    def _listed(self, package: Module) -> list[str]:
        """The submodules that a star may import."""
        if "__all__" not in package.scope.symbols:
            return []
        if package.exports is not None and (package.name, STAR) not in self.distrust.globals:
            return package.exports
        names = self.loader.finder.names_in(package.folders or ())
        return [name for name in names if not name.startswith("__")]

    def _start(self, module: Module, site: Import) -> None:
        site.loads.append(module)
        if module.started == NEVER or self.condition is None:
            module.condition = self.condition
        if module.started == NEVER:
            if module.parent:
                symbol = module.parent.scope.symbol(module.name.rpartition(".")[2])
                symbol.submodule = module
                _mark_bound(symbol, next(self.clock))
            self.run(module)
        elif module.finished == NEVER and module not in site.module.lineage():
            module.in_cycle = site.module.in_cycle = True

    def _expand_star(self, site: Import) -> None:
        target = site.target
        if target and self.condition and (target.in_cycle or target.finished == NEVER):
            names = None  # a cycle that may be entered from another side
        elif target:
            names = None if (target.name, STAR) in self.distrust.globals else star_names(target, site.time)
            target.assumed.add(STAR)
        else:
            exported = None if site.loads or site.problem else star_exports(site.name, self.job.runtime)
            names = (
                None if exported is None or (site.name, STAR) in self.distrust.globals else sorted(exported)
            )
        if names is None:
            site.keeps_star = site.module.has_unknown_star = True
            return
        site.keeps_star = not target and site.module.verbatim
        for name in names:
            symbol = bind_star(site, name, target.scope.symbols[name] if target else None)
            if site.certain and site.bindings[-1].holds_until:
                _mark_bound(symbol, site.time)

    def _module_at(self, module: Module, node: ast.expr) -> Module | None:
        """The inlined module that `a` or `a.b` names, by the imports followed so far."""
        if isinstance(node, ast.Attribute):
            owner = self._module_at(module, node.value)
            symbol = owner.scope.symbols.get(node.attr) if owner else None
        else:
            symbol = module.symbol_of(node)
        for _ in range(len(self.loader.modules)):
            if symbol is None or len(symbol.bindings) > 1:
                break
            if not symbol.bindings:
                return symbol.submodule
            ref = symbol.bindings[0]
            if ref.origin is symbol:
                return symbol.submodule
            if ref.site and ref.site.loads and not ref.origin:
                return ref.site.loads[0]
            symbol = ref.origin
        return None


def _mark_bound(symbol: Symbol, time: int) -> None:
    if not symbol.is_deleted:
        symbol.bound_at = min(symbol.bound_at, time)


def _absolute_name(site: Import) -> str:
    node = site.node
    assert isinstance(node, ImportStatement) and site.alias
    if isinstance(node, ast.Import):
        return site.alias.name
    if not node.level:
        return node.module or ""
    package = site.module.package.split(".") if site.module.package else []
    if node.level > len(package):
        site.absent = True
        raise problems.beyond_top_level(site)
    return ".".join([*package[: len(package) - node.level + 1], *filter(None, [node.module])])
