"""Takes the calls and imports of the `drop` setting's debugging functions out of a module."""

from __future__ import annotations

import ast
from collections.abc import Collection

from judgepack.bundler.program.flow import statement_of
from judgepack.bundler.program.symbols import Import, Module, Ref, Role
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.nodes import TRY, Definition, ImportStatement
from judgepack.errors import Refusal


def drop_calls(module: Module, names: Collection[str]) -> bool:
    """True if the module had any, and must be bound again."""
    if module.distribution or not any(name.rpartition(".")[2] in module.source.text for name in names):
        return False
    editor, calls, gone = Editor(module.source, module.verbatim), [], set[ast.AST]()
    reads = [ref for ref in module.ref_of.values() if ref.role is Role.LOAD]
    for ref in sorted(reads, key=lambda each: module.source.span(each.node)):  # outer calls come first
        if ref.node not in gone and (mention := _mention(ref, names)):
            calls.append(call := _call_through(module, mention))
            gone.update(ast.walk(call))
    for call in calls:
        if isinstance(statement := module.parents[call], ast.Expr):
            editor.remove(statement)
        else:
            editor.replace(call, "None")
    spare = {ref.symbol for ref in reads if ref.node in gone and _mention(ref, names)}
    spare -= {ref.symbol for ref in reads if ref.node not in gone or module.name != "__main__"}
    sites = [
        site
        for site in module.imports
        if not site.is_star
        and (_is_named(_names_of(site.bindings[0]), names) or site.bindings[0].symbol in spare)
    ]
    for node in {site.node for site in sites}:
        assert isinstance(node, ImportStatement)
        _drop_import(editor, node, [site for site in sites if site.node is node])
    if calls or sites:
        module.source = editor.result()
    return bool(calls or sites)


def _is_named(spellings: list[str], names: Collection[str]) -> bool:
    return any(f".{spelling}".endswith(f".{name}") for spelling in spellings for name in names)


def _names_of(ref: Ref) -> list[str]:
    """As written, and as imported or defined. A function's own variable has none."""
    sites = [each.site for each in ref.symbol.bindings if each.site]
    if not (ref.symbol.is_global or sites):
        return []
    imported = (f"{getattr(site.node, 'module', '') or ''}.{site.alias.name}" for site in sites if site.alias)
    return [f"{ref.scope.module.name}.{ref.name}", *imported]


def _mention(ref: Ref, names: Collection[str]) -> ast.AST | None:
    """The `dbg` or `debug.show` that starts at a variable, unless that is within its own definition."""
    module, node, spellings = ref.scope.module, ref.node, _names_of(ref)
    start, end = module.source.span(node)
    spans = (
        module.source.span(each.node) for each in ref.symbol.bindings if isinstance(each.node, Definition)
    )
    if any(first <= start and end <= last for first, last in spans):
        return None
    is_a_module = any(each.site for each in ref.symbol.bindings)
    while not _is_named(spellings, names):
        if not isinstance(node := module.parents[node], ast.Attribute):
            return None
        # A method of some object is meant only if the setting names that object too.
        names = names if is_a_module else [name for name in names if "." in name]
        spellings = [f"{spelling}.{node.attr}" for spelling in spellings]
    return node


def _call_through(module: Module, mention: ast.AST) -> ast.Call:
    """`ic(x)`, or `ic.disable()`. Refuses if anything needs the function, or what it returns."""
    callee = mention
    while isinstance(parent := module.parents[callee], ast.Attribute):
        callee = parent
    binds = any(isinstance(each, ast.NamedExpr | ast.Yield) for each in ast.walk(parent))
    if isinstance(parent, ast.Call) and parent.func is callee and _is_discarded(module, parent) and not binds:
        return parent
    cause = (
        f"`{ast.unparse(mention)}` is in `drop`, but this line needs it, its result, or what its call assigns"
    )
    raise Refusal(cause, "Call it on a line of its own.", module.location(mention))


def _is_discarded(module: Module, node: ast.AST) -> bool:
    match parent := module.parents[node]:
        case ast.BoolOp(values=[*_, last]) | ast.ListComp(elt=last) if last is node:
            return _is_discarded(module, parent)
        case ast.IfExp(test=test) if test is not node:
            return _is_discarded(module, parent)
    return isinstance(parent, ast.Expr)


def _drop_import(editor: Editor, node: ImportStatement, sites: list[Import]) -> None:
    module, first = sites[0].module, sites[0]
    owner = module.parents[statement_of(module, node)]
    if first.guarded and isinstance(owner, TRY) and not _only_imports(owner, sites):
        cause = "this import is in `drop`, and other lines depend on whether it succeeds"
        remedy = "Import it without the `try`: `drop` leaves it out. Or use this instead: --external NAME"
        raise Refusal(cause, remedy, module.location(node))
    kept = [alias for alias in node.names if all(site.alias is not alias for site in sites)]
    rest = ast.Import(kept) if isinstance(node, ast.Import) else ast.ImportFrom(node.module, kept, node.level)
    lines = [ast.unparse(rest)] if kept else []
    if "__all__" in module.scope.symbols:  # which may list them
        lines += [f"{site.bindings[0].name} = None" for site in sites]
    editor.replace_statement(node, lines)


def _only_imports(node: ast.Try, sites: list[Import]) -> bool:
    """Whether its handlers do nothing but make stand-ins for what is dropped."""
    module, dropped = sites[0].module, {site.bindings[0].symbol for site in sites}
    fallbacks = [each for handler in node.handlers for each in handler.body if not isinstance(each, ast.Pass)]
    bound = (
        target for each in fallbacks for target in (each.targets if isinstance(each, ast.Assign) else [each])
    )
    return len(node.body) == 1 and not node.orelse and dropped.issuperset(map(module.symbol_of, bound))
