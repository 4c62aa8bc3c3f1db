"""Finds the code whose only job is to put a library's folder on the path. The judge must not run it."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from judgepack.bundler.program.symbols import Fork, Module, Ref, Role, Symbol
from judgepack.bundler.syntax.nodes import statements
from judgepack.errors import Message, Refusal

CONTROL_FLOW = (ast.Break, ast.Continue, ast.For, ast.If, ast.Pass, ast.Try, ast.While)


def set_path_code_aside(module: Module, must_stay: bool) -> None:
    """Fills `module.path_code`, and takes what that code mentions out of the units."""
    if not module.path_edits:
        return
    module.path_code = set() if must_stay else _joined_to_edits(module, _self_contained(module))
    gone = {node for statement in module.path_code for node in ast.walk(statement)}
    in_edits = {ref.symbol for edit in module.path_edits for ref in _refs(module, edit)}
    for statement in sorted(module.needs_files - gone, key=lambda each: each.lineno):
        sets_a_folder = not in_edits.isdisjoint(_stored(module, statement))
        if module.parents[statement] is module.source.tree or sets_a_folder:
            raise Refusal(
                "this looks for a folder that the judge does not have, and other code needs its result",
                "Use sys.path and these variables for nothing else, or name the folder with --path DIR.",
                module.location(statement),
            )
    for statement, fork in module.forks.items():
        if statement not in gone and _is_about_a_folder(module, statement, in_edits):
            _check_fork(module, statement, fork, gone)
    for unit in module.all_units():
        unit.refs = [ref for ref in unit.refs if ref.node not in gone]
        unit.nodes = [each for each in unit.nodes if each[0] not in gone]
        unit.children = [child for child in unit.children if child.node not in gone]


def _check_fork(module: Module, statement: ast.stmt, fork: Fork, gone: set[ast.AST]) -> None:
    """The author may have meant the judge to go the other way, but not if the program cannot work there."""
    rest = {ast.dump(each) for each in statements([statement]) if each not in fork.skipped}
    skipped = [each for each in _simple(fork.skipped - gone) if ast.dump(each) not in rest]
    instead = _simple(fork.instead - gone)
    sites = [site for site in module.imports if site.node in skipped]
    if any(site.left_out for site in sites):
        return
    stored = {symbol for each in skipped for symbol in _stored(module, each)}
    stored |= {ref.symbol for site in sites for ref in site.bindings}  # those of a star too
    inside = gone.union(*map(ast.walk, fork.skipped))
    unset = [symbol for symbol in stored if all(ref.node in inside for ref in symbol.bindings)]
    needed = any(ref.node not in inside for symbol in unset for ref in _uses(symbol))
    cause = "this looks for a library's folder, and goes another way on the judge"
    where = module.location(statement)
    if fork.gives_up or (needed and len(unset) == len(stored) and not instead):
        raise Refusal(cause, "Leave only the edit of sys.path in it, and put the rest after it.", where)
    if instead or set(skipped) - {site.node for site in sites if not site.loads}:
        module.doubts.append(
            Message(cause, "If that is not meant, leave only the edit of sys.path in it.", where)
        )


def _simple(ran: frozenset[ast.stmt]) -> list[ast.stmt]:
    return [each for each in ran if not isinstance(each, CONTROL_FLOW)]


def _is_about_a_folder(module: Module, statement: ast.stmt, in_edits: set[Symbol]) -> bool:
    shared = (ref.symbol for ref in _refs(module, statement) if ref.symbol in in_edits)
    return not module.path_edits.isdisjoint(ast.walk(statement)) or any(
        symbol.bindings and not symbol.external for symbol in shared
    )


def _self_contained(module: Module) -> set[ast.stmt]:
    """The steps of the search whose variables no other code reads."""
    steps = {statement for statement, only_searches in module.search_steps.items() if only_searches}
    steps = {each for each in steps if not isinstance(each, ast.Return | ast.Break | ast.Continue)}
    steps = {each for each in steps if not any(symbol.is_a_fallback for symbol in _stored(module, each))}
    while True:
        inside = {node for statement in steps | module.path_edits for node in ast.walk(statement)}
        needed = {
            statement
            for statement in steps
            if _jumps_out(statement)
            or any(use.node not in inside for symbol in _stored(module, statement) for use in _uses(symbol))
            or any(_may_have_changed(ref, inside) for ref in _refs(module, statement))
        }
        if not needed:
            return steps
        steps -= needed


def _may_have_changed(ref: Ref, inside: set[ast.AST]) -> bool:
    """A function is acted out where it is defined, but may run after other code has assigned to a global."""
    later = ref.symbol.bindings[1:] if ref.symbol.is_global and not ref.scope.eager else []
    return any(each.node not in inside and not each.site for each in later)


def _joined_to_edits(module: Module, steps: set[ast.stmt]) -> set[ast.stmt]:
    """The edits, and the steps that contain one or share a variable with the steps found so far."""
    variables = {symbol for statement in steps for symbol in _stored(module, statement)}
    mentions = {
        statement: variables.intersection(ref.symbol for ref in _refs(module, statement))
        for statement in steps | module.path_edits
    }
    found = module.path_edits | {each for each in steps if not module.path_edits.isdisjoint(ast.walk(each))}
    while True:
        shared = set().union(*(mentions[statement] for statement in found))
        more = {statement for statement in steps - found if mentions[statement] & shared}
        if not more:
            return found
        found |= more


def _jumps_out(statement: ast.AST, in_loop: bool = False) -> bool:
    """Whether it may skip the code that follows it."""
    if isinstance(statement, ast.FunctionDef):
        return False
    if isinstance(statement, ast.Return) or (isinstance(statement, ast.Break | ast.Continue) and not in_loop):
        return True
    in_loop = in_loop or isinstance(statement, ast.For | ast.While)
    return any(_jumps_out(child, in_loop) for child in ast.iter_child_nodes(statement))


def _refs(module: Module, statement: ast.stmt) -> Iterator[Ref]:
    return (module.ref_of[node] for node in ast.walk(statement) if node in module.ref_of)


def _stored(module: Module, statement: ast.stmt) -> list[Symbol]:
    return [ref.symbol for ref in _refs(module, statement) if ref.role is not Role.LOAD]


def _uses(symbol: Symbol) -> Iterator[Ref]:
    """What needs the variable, in any module. A star needs it only if its copy is used."""
    for each in symbol.with_copies():
        yield from (ref for ref in each.refs if ref.role is not Role.STORE)
        yield from (ref for ref in each.importers if not (ref.site and ref.site.is_star))
