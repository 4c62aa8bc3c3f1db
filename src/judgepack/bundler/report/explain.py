"""Explains a bundle: the chain that keeps a definition, and the line that withholds a permission."""

from __future__ import annotations

from collections.abc import Callable

from judgepack.bundler.program.symbols import Ref, ScopeKind, Unit, UnitKind
from judgepack.bundler.shake.result import Shaken
from judgepack.bundler.syntax.nodes import Definition
from judgepack.errors import Location, Message, Refusal
from judgepack.permissions import BY_LABEL, EVERYTHING, Permission, implied

WIDTH = 78
MOST_MODULES = 5


def why(shaken: Shaken, name: str) -> str:
    """`name` is `f`, `Class.method`, either with its module in front, a module, or a permission."""
    if name in BY_LABEL:
        permission = BY_LABEL[name]
        return f"{name} is granted" if shaken.may(permission) else _withholding(shaken, [permission])
    by_witness: dict[object, list[Permission]] = {}
    for permission in Permission:
        if not shaken.may(permission):
            by_witness.setdefault(shaken.withheld[permission], []).append(permission)
    return "\n".join([_chains(shaken, name), *(_withholding(shaken, each) for each in by_witness.values())])


def costliest(shaken: Shaken, size_with: Callable[[Permission], int]) -> Message | None:
    """Bundles the program again for each permission that is withheld, with only that one withheld."""
    if not shaken.withheld or not shaken.program.job.shake:
        return None
    # Each is measured against the bundle that lacks only what comes with it.
    sizes: dict[Permission, int] = {}
    costs = {}
    for permission in shaken.withheld:
        with_it = implied(permission)
        for withheld in (with_it, with_it & ~permission):
            if withheld not in sizes:
                sizes[withheld] = size_with(EVERYTHING & ~withheld)
        costs[permission] = sizes[with_it] - sizes[with_it & ~permission]
    permission = max(costs, key=costs.__getitem__)
    key, where = shaken.withheld[permission]
    needed = [each for each in shaken.withheld if permission in implied(each)]
    options = " ".join(f"--grant {each.label}" for each in needed)
    cause = f"{_construct(key)} withholds {permission.label}, which costs most: {costs[permission]:,} bytes"
    remedy = f"Do without that line. Or, if you know that the program cannot tell: {options}"
    return Message(cause, remedy, where) if costs[permission] > 0 else None


def unused_modules(shaken: Shaken) -> list[Message]:
    if not shaken.computing or not shaken.program.job.shake:
        return []
    first, names = shaken.computing[0], [unit.module.name for unit in shaken.computing]
    listed = ", ".join(f"`{name}`" for name in names[:MOST_MODULES])
    listed += f" or {len(names) - MOST_MODULES} more" * (len(names) > MOST_MODULES)
    if len(names) > MOST_MODULES:
        names = list(dict.fromkeys(name.partition(".")[0] for name in names))
    setting = ", ".join(f'"{name}"' for name in names)
    cause = f"nothing uses {listed}, but top-level code like this stays, and runs on the judge"
    remedy = f"If nothing needs what it does, it goes with this setting:\n  no_side_effects = [{setting}]"
    return [Message(cause, remedy, first.module.location(first.node))]


def _withholding(shaken: Shaken, permissions: list[Permission]) -> str:
    key, where = shaken.withheld[permissions[0]]
    labels = (
        "every permission"
        if len(permissions) == len(Permission)
        else ", ".join(each.label for each in permissions)
    )
    line = f"{_construct(key)} withholds {labels}"
    return f"{line}:\n{_quote('  ', where)}" if where else line


def _construct(key: str) -> str:
    """A key of the table, in words."""
    if key.startswith("ast."):
        return "an f-string" if key == "ast.FormattedValue" else f"the syntax {key[4:]}"
    if key.startswith(("a ", "an ", "the ", "keywords ")):
        return key
    return f"`{key.removeprefix('builtins.').removesuffix('.*').partition('(')[0]}`"


def _chains(shaken: Shaken, name: str) -> str:
    definitions = {
        _full_name(ref): ref
        for module in shaken.program.modules.values()
        for scope in module.scopes.values()
        if scope.kind in (ScopeKind.MODULE, ScopeKind.CLASS)
        for symbol in scope.symbols.values()
        for ref in reversed(symbol.bindings)
        if not ref.site and ref.scope is scope
    }
    found = [full for full in definitions if full == name or full.endswith("." + name)]
    module = shaken.program.modules.get(name)
    if module and not found:
        kept = [unit for unit in shaken.units if unit.module is module and unit.kind is UnitKind.STATEMENT]
        return _explain(shaken, name, kept[0]) if kept else f"{name} has no definition in the bundle"
    if not found:
        from difflib import get_close_matches

        close = get_close_matches(
            name.rpartition(".")[2], {full.rpartition(".")[2] for full in definitions}, 1
        )
        hint = (
            f"Did you mean `{close[0]}`?"
            if close
            else "Give a module, function, class, method or global variable."
        )
        raise Refusal(f"the program defines no `{name}`", hint)
    return "\n".join(_explain(shaken, full, definitions[full].unit) for full in found)


def _full_name(ref: Ref) -> str:
    owners = [scope.node.name for scope in ref.scope.chain() if isinstance(scope.node, Definition)]
    return ".".join(filter(None, [ref.scope.module.name, *reversed(owners), ref.name]))


def _explain(shaken: Shaken, name: str, unit: Unit) -> str:
    if unit not in shaken.units:
        return f"{name} is not in the bundle: nothing reaches it"
    lines = [f"{name} is in the bundle:", _quote("  ", unit.module.location(unit.node))]
    while isinstance(reason := shaken.units[unit], Unit):
        lines.append(_quote("  needed by ", reason.module.location(reason.node)))
        unit = reason
    return "\n".join([*lines, f"  which stays because {reason or 'its module is used as an object'}"])


def _quote(lead: str, where: Location) -> str:
    line = f"{lead}{where.file}:{where.line}: {where.text.strip()}"
    return line if len(line) <= WIDTH else line[: WIDTH - 3] + "..."
