"""What is left of an import statement in the bundle."""

from __future__ import annotations

import ast
from itertools import zip_longest
from typing import NamedTuple

from judgepack.bundler.layout.plan import Plan
from judgepack.bundler.program.links import is_ambiguous
from judgepack.bundler.program.symbols import Import, Module, Ref, ScopeKind, Symbol
from judgepack.bundler.syntax.editor import Gap
from judgepack.bundler.syntax.nodes import ImportStatement
from judgepack.permissions import Permission


class Binding(NamedTuple):
    """`import name` when there is no `source`, else `from source import name`."""

    source: str
    name: str
    alias: str = ""

    @staticmethod
    def of(source: str, name: str, variable: str) -> Binding:
        return Binding(source, name, "" if variable == name else variable)

    def __str__(self) -> str:
        return f"{self.name} as {self.alias}" if self.alias else self.name


Step = Binding | str | Module  # an import, another statement, or a module to hoist here


class ImportRewriter:
    """Must see the hoisted modules' statements in the order in which they run."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.real = plan.places.real
        self._imported: set[Symbol] = set()
        self._loaded: set[tuple[Module, Module]] = set()  # (importer, real module) at the top level

    def stays(self, site: Import) -> bool:
        """Whether the import works in the bundle just as it is written."""
        plan, shaken = self.plan, self.plan.shaken
        if site.unit not in shaken.units or not self.real.issuperset(site.loads):
            return False
        if isinstance(site.node, ast.ImportFrom) and site.node.level and site.module not in self.real:
            return False  # a hoisted module is in no package
        if site.is_star:
            whole = site.target is None or site.target in shaken.open
            return site.keeps_star or (whole and not shaken.may(Permission.REPRINT))
        symbol = site.bindings[0].symbol
        is_a_variable = not plan.places.is_virtual(symbol) and symbol not in plan.shared
        return is_a_variable and plan.name_of(symbol) == symbol.name

    def steps(self, sites: list[Import]) -> list[Step]:
        """For imports that load together: their modules in order, and then their bindings."""
        bindings = [step for site in sites for step in self._bindings(site)]
        hoisted = {module for site in sites for module in self.plan.places.hoisted_at.get(site, ())}
        loads = list(dict.fromkeys(module for site in sites for module in self._loads(site)))
        loads = [module for module in loads if module in self.real or module in hoisted]
        importer = sites[0].module
        steps: list[Step] = []
        for module, following in zip_longest(loads, loads[1:]):
            if module in hoisted:
                steps.append(module)
                continue
            implied = (
                (following in self.real and following.parent is module)
                if following
                else _runs(bindings, module, sites)
            )
            if not implied and (importer, module) not in self._loaded:
                steps.append(f"__import__({module.name!r})")
            # An open module may have been taken out of `sys.modules` by the next import.
            if sites[0].certain and module not in self.plan.shaken.open:
                self._loaded.add((importer, module))
        return [*steps, *bindings]

    def _loads(self, site: Import) -> list[Module]:
        """Python runs a submodule only if a star lists it, or the package has no variable of that name."""
        loads = self.plan.places.loads(site)
        if site.keeps_star or (site.member and not site.is_star and _is_ambiguous(site)):
            return [module for module in loads if module not in self.real or module.parent is not site.target]
        return loads

    def _bindings(self, site: Import) -> list[Step]:
        shaken = self.plan.shaken
        if site.unit not in shaken.units:
            return []
        if site.keeps_star:
            return [Binding(site.name, "*")]
        live = [ref for ref in site.bindings if shaken.needs_binding(ref)]
        steps = [step for ref in live if (step := self._binding(site, ref))]
        if site.is_star and not (steps or site.loads or shaken.may(Permission.DROP_IMPORTS)):
            return [f"__import__({site.name!r})"]
        return steps

    def _binding(self, site: Import, ref: Ref) -> Step | None:
        plan, symbol = self.plan, ref.symbol
        if plan.places.is_virtual(symbol) or symbol in plan.copies:
            return None
        name = plan.name_of(symbol)
        if symbol.scope.kind is ScopeKind.CLASS and name == symbol.name and site.alias:
            name = site.alias.asname or site.alias.name.partition(".")[0]
        if ref.origin:
            owner = ref.origin.scope.module
            if (literal := plan.places.literal(ref.origin)) is not None:
                return f"{name} = {literal!r}"
            if owner in self.real:
                return Binding.of(owner.name, plan.name_of(ref.origin), name)
            return f"{name} = {plan.name_of(ref.origin)}"
        if self._is_repeated(site, symbol):
            return None
        if isinstance(site.node, ast.ImportFrom):
            source = site.name or "." * site.node.level + (site.node.module or "")
            return Binding.of(source, ref.name if site.is_star else site.member or "", name)
        assert site.alias
        target = site.name
        if site.target and not site.alias.asname:
            target = [each for each in site.loads if each in self.real][-1].name
        if site.alias.asname or "." not in target:
            return Binding.of("", target, name)
        if name == target.partition(".")[0]:
            return Binding("", target)
        return f"{name} = __import__({target!r})"

    def _is_repeated(self, site: Import, symbol: Symbol) -> bool:
        variable = self.plan.shared.get(symbol)
        if variable is None or not site.certain or not symbol.external:
            return False
        repeated = variable in self._imported
        self._imported.add(variable)
        return (
            repeated
            and not site.module.verbatim
            and not (isinstance(site.node, ast.Import) and "." in site.name)
        )


def _is_ambiguous(site: Import) -> bool:
    return any(ref.origin and is_ambiguous(ref.origin) for ref in site.bindings)


def _runs(bindings: list[Step], module: Module, sites: list[Import]) -> bool:
    """Whether the first of the bindings imports the module by itself."""
    match bindings:
        case [Binding(source, name), *_] if not any(map(_is_ambiguous, sites)):
            return module.name in (source, f"{source}.{name}".lstrip("."))
    return False


def is_unchanged(node: ImportStatement, steps: list[Step]) -> bool:
    source = "." * node.level + (node.module or "") if isinstance(node, ast.ImportFrom) else ""
    written = [Binding.of(source, each.name, each.asname or each.name) for each in node.names]
    return steps == written


def as_statements(steps: list[Binding | str | Gap]) -> list[str | Gap]:
    statements: list[str | Gap] = []
    previous: str | None = None
    for step in steps:
        source = step.source if isinstance(step, Binding) else None
        if source is not None and source == previous:
            statements[-1] = f"{statements[-1]}, {step}"
        elif not isinstance(step, Binding):
            statements.append(step)
        else:
            statements.append(f"from {source} import {step}" if source else f"import {step}")
        previous = source
    return statements
