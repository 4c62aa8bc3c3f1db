"""Explains a bundle: the chain that keeps a definition, and the line that withholds a permission."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, reduce
from operator import or_

from judgepack.bundler.program.symbols import Ref, ScopeKind, Unit, UnitKind
from judgepack.bundler.shake.result import Shaken, Witness
from judgepack.bundler.syntax.nodes import Definition
from judgepack.errors import Location, Message, Refusal
from judgepack.permissions import BY_LABEL, Permission, implied

WIDTH = 78
MOST_MODULES = 5


def why(shaken: Shaken, loader: Witness | None, name: str) -> str:
    """`name` is `f`, `Class.method`, either with its module in front, a module, or a permission."""
    if name in BY_LABEL:
        permission = BY_LABEL[name]
        if permission is Permission.HOIST and shaken.may(permission) and loader and loader.where:
            return f"hoist is granted, but {loader.key} needs a real module:\n{_quote('  ', loader.where)}"
        return f"{name} is granted" if shaken.may(permission) else _withholding(shaken, [permission])
    by_witness: dict[object, list[Permission]] = {}
    for permission in Permission:
        if not shaken.may(permission):
            by_witness.setdefault(shaken.withheld[permission], []).append(permission)
    return "\n".join([_chains(shaken, name), *(_withholding(shaken, each) for each in by_witness.values())])


def costliest(shaken: Shaken, size_with: Callable[[Permission], int]) -> Message | None:
    """Bundles the program again with each withheld permission granted, and those that it needs."""
    if not shaken.withheld or not shaken.program.job.shake:
        return None
    size = cache(lambda granted: size_with(granted | shaken.program.job.granted))
    costs = {}
    for permission, witness in shaken.withheld.items():
        # The code that one permission keeps may withhold others, and then granting that one is enough.
        needs = [
            each
            for each in shaken.withheld
            if permission in implied(each) and shaken.withheld[each] == witness
        ]
        if len(needs) == 1 or not permission.label.startswith(
            "rename"
        ):  # beside the text, names weigh little
            granted = reduce(or_, needs)
            costs[permission] = size(granted & ~permission) - size(granted)
    permission = max(costs, key=costs.__getitem__)
    cost, (key, where) = costs[permission], shaken.withheld[permission]
    cause = f"{_construct(key)} withholds {permission.label}, which costs most: {cost:,} bytes"
    remedy = f"If you know that the program cannot tell, take it anyway:\n--grant {permission.label}"
    return Message(cause, remedy, where) if cost > 0 else None


def kept_text(shaken: Shaken) -> list[Message]:
    """One line can double a bundle, and nothing else would show it until the judge's limit does."""
    if shaken.may(Permission.REPRINT) or not shaken.program.job.shake or len(shaken.running) == 1:
        return []
    key, where = shaken.withheld[Permission.REPRINT]
    cause = f"{_construct(key)} may see the source text, so each library is an unminified string for a loader"
    return [Message(cause, where=where)]


def loader_form(shaken: Shaken, cause: Witness | None) -> list[Message]:
    """`kept_text` has named the line if all text is kept, as that includes this."""
    if cause is None or not shaken.may(Permission.REPRINT):
        return []
    said = f"because of {_construct(cause.key)}, a library is not plain code, but a string that a loader runs"
    return [Message(said, where=cause.where)]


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
            name.rpartition(".")[2], {*BY_LABEL, *(full.rpartition(".")[2] for full in definitions)}, 1
        )
        hint = (
            f"Did you mean `{close[0]}`?"
            if close
            else "Give a module, function, class, method, global variable or permission."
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
    place, text = f"{lead}{where.file}:{where.line}:", where.text.strip()
    if len(place) + len(text) < WIDTH:
        return f"{place} {text}"
    return f"{place}\n      {text if len(text) <= WIDTH - 6 else text[: WIDTH - 9] + '...'}"
