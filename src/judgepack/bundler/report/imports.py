"""Decides, for each live import that could not be followed, between refusing, warning and saying nothing."""

from __future__ import annotations

import ast
from collections.abc import Callable

from judgepack.bundler.program.symbols import Import, Module
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.stdlib.systems import lacking, not_on_system, why_lacking
from judgepack.bundler.stdlib.tables import is_missing_member, members
from judgepack.bundler.syntax.nodes import decorators
from judgepack.bundler.syntax.source import BadSource
from judgepack.errors import Message, Refusal


def check_imports(shaken: Shaken) -> list[Message]:
    """The warnings. Raises for an import that the program needs and the bundle cannot make."""
    expected = _reached(shaken, lambda site: _is_expected(shaken, site))
    needed = _reached(
        shaken, lambda site: _is_expected(shaken, site) and not site.guarded and not _is_doubtful(site)
    )
    unguarded = unguarded_modules(shaken)
    warnings = []
    for module in shaken.running:
        for site in shaken.live_imports(module):
            problem = site.problem or _missing_name(shaken, site)
            if problem is None or site.unit not in shaken.units:
                continue
            likely = module in expected and _is_expected(shaken, site)
            if isinstance(problem, BadSource) and likely and not module.distribution:
                raise problem  # no `except ImportError` catches these
            if site.guarded or module not in unguarded or _is_unused_fallback(site):
                continue
            # What another system has is often imported in a function that runs only there.
            is_others = not site.scope.eager and site.name in lacking(shaken.program.job.runtime)
            if likely and module in needed and not (is_others or _is_doubtful(site)):
                raise problem
            if likely and site.problem and not site.absent and not module.distribution:
                raise problem
            warnings.append(problem.message._replace(remedy="The bundle fails if this line runs."))
    return _summarized(warnings)


def unguarded_modules(shaken: Shaken) -> set[Module]:
    """Those that are reached without passing an `except ImportError`."""
    return _reached(shaken, lambda site: not site.guarded)


def judge_libraries(shaken: Shaken) -> frozenset[str]:
    """The judge's own packages that the program is expected to import."""
    modules = _reached(shaken, lambda site: _is_expected(shaken, site))
    sites = (site for module in modules for site in shaken.live_imports(module) if site.unit in shaken.units)
    names = {site.name.partition(".")[0] for site in sites if _is_expected(shaken, site) and not site.loads}
    return shaken.program.job.runtime.libraries & names


def absent_names(shaken: Shaken) -> frozenset[str]:
    """What the program may ask for and the judge lacks: modules, and other Pythons' `module.member`s."""
    runtime, names = shaken.program.job.runtime, set()
    for module in shaken.running:
        for site in (site for site in module.imports if not site.loads):
            top = site.name.partition(".")[0]
            later = members(top) - members(top, runtime)
            names |= (
                {top} if site.problem else {f"{top}.{name}" for name in later if name in module.source.text}
            )
    return frozenset(names - not_on_system(runtime))


def _is_expected(shaken: Shaken, site: Import) -> bool:
    """False for an import that stays only in case: no code leads to it, or a constant rules it out."""
    return (site.certain or site.unit not in shaken.in_doubt) and not site.module.is_unlikely(site.node)


def _is_unused_fallback(site: Import) -> bool:
    """Whether it stands in for an import that succeeds."""
    parents = site.module.parents
    handler = parents[site.node]
    if not isinstance(handler, ast.ExceptHandler):
        return False
    tried = [each for each in site.module.imports if parents[each.node] is parents[handler]]
    return bool(tried) and not any(each.problem for each in tried)


def _is_doubtful(site: Import) -> bool:
    """Whether the import may well never run. A library may keep functions that nobody calls."""
    function = site.module.symbol_of(site.unit.top) if not site.scope.eager else None
    if function and function.is_never_read and not decorators(site.unit.top):
        return True  # nothing names its function
    if not site.scope.eager and site.absent and "except ImportError" in site.module.source.text:
        return True  # a caller may catch it
    return site.conditional or (not site.scope.eager and not site.module.solution)


def _reached(shaken: Shaken, follows: Callable[[Import], bool]) -> set[Module]:
    reached, pending = {shaken.program.entry}, [shaken.program.entry]
    while pending:
        for site in filter(follows, shaken.live_imports(pending.pop())):
            # Of the submodules that a computed `__all__` may list, none is sure to be imported.
            loads = [each for each in site.loads if not (site.keeps_star and each.parent is site.target)]
            pending += [module for module in loads if module not in reached]
            reached.update(loads)
    return reached


def _missing_name(shaken: Shaken, site: Import) -> Refusal | None:
    runtime, where = shaken.program.job.runtime, site.module.location(site.node)
    if site.member and not site.loads and is_missing_member(site.name, site.member, runtime):
        cause = why_lacking(f"{site.name}.{site.member}", runtime)
        if site.unit in shaken.units and site.certain:
            return Refusal(cause, "Do without it, or pick another judge: --judge NAME", where)
    origin = site.bindings[0].origin if site.member and site.bindings and site.certain else None
    if origin is None or origin.bindings or origin.submodule or origin.name.startswith("__"):
        return None
    owner = origin.scope.module
    if owner.has_unknown_star or owner in shaken.open:
        return None
    from difflib import get_close_matches

    close = get_close_matches(
        origin.name, [name for name, each in owner.scope.symbols.items() if each.bindings], 1
    )
    remedy = (
        f"Did you mean `{close[0]}`?" if close else f"Define it in {owner.source.file}, or remove it here."
    )
    return Refusal(f"`{owner.name}` has no `{origin.name}`", remedy, where)


def _summarized(warnings: list[Message]) -> list[Message]:
    """One for each cause: a large package imports the same optional module in a hundred functions."""
    by_cause: dict[str, list[Message]] = {}
    for warning in warnings:
        by_cause.setdefault(warning.cause, []).append(warning)
    return [
        first._replace(remedy=f"The bundle fails if this line runs, or one of {len(more)} like it.")
        if more
        else first
        for first, *more in by_cause.values()
    ]
