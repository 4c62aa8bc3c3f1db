"""Removes the branches that cannot run on the judge: TYPE_CHECKING, `__main__` blocks, version checks."""

from __future__ import annotations

import ast

from judgepack.bundler.program.symbols import Module, Role, ScopeKind
from judgepack.bundler.program.whole import Distrust
from judgepack.bundler.resolve.conditions import decide
from judgepack.bundler.stdlib.tables import is_there, standard_modules
from judgepack.bundler.syntax.editor import Editor
from judgepack.bundler.syntax.nodes import ImportStatement, blocks, is_bare_string, last_line, statements
from judgepack.job import Runtime

SCOPING = (ast.Yield, ast.YieldFrom, ast.Await, ast.Global, ast.Nonlocal)


def prune(module: Module, runtime: Runtime, distrust: Distrust) -> bool:
    """Takes the outermost dead branches out of the module. True if it had any, and must be bound again.

    Whether another module changes a constant is not known yet, so each is noted in `module.assumed`.
    """
    editor, changed = Editor(module.source, keep_comments=module.verbatim), False
    pending = list(module.source.tree.body)
    gone: set[ast.AST] = set()
    while pending:
        statement = pending.pop()
        dead = _dead_branch(module, statement, runtime, distrust) if isinstance(statement, ast.If) else None
        if (
            isinstance(statement, ast.If)
            and dead is not None
            and _keeps_scoping(module, statement, dead, gone)
        ):
            if distrust.keep_text:
                changed |= _set_aside(module, dead)
            elif module.verbatim:
                changed |= _drop_imports(editor, dead, runtime)
            else:
                _keep_branch(editor, statement, taken=dead is statement.orelse)
                changed = True
                continue
        elif isinstance(statement, ast.Try) and _cannot_fail(module, statement, runtime, distrust):
            if not distrust.keep_text:
                _keep_block(editor, statement, statement.body)
                changed = True
                continue
            changed |= _set_aside(module, [each for handler in statement.handlers for each in handler.body])
        pending += [child for block in blocks(statement) for child in block if child not in module.dead]
    if changed and not distrust.keep_text:
        module.source = editor.result()
    return changed


def _set_aside(module: Module, dead: list[ast.stmt]) -> bool:
    """Leaves the statements in the text, but out of the program. True if they were not yet."""
    new = not module.dead.issuperset(dead)
    module.dead.update(dead)
    return new


def _dead_branch(module: Module, node: ast.If, runtime: Runtime, distrust: Distrust) -> list[ast.stmt] | None:
    decision = decide(module, node, runtime)
    if decision is None:
        return None
    dead = node.orelse if decision.taken else node.body
    # People switch a plain flag in the pasted file. Its branch goes only from a library, to spare an import.
    imports = any(isinstance(each, ImportStatement) for each in statements(dead))
    stays = decision.reads_a_flag and (
        distrust.keep_text or not (decision.reads_a_fact or (imports and not module.verbatim))
    )
    if not stays and _assume(module, decision.names, distrust):
        return dead
    if dead:
        module.unlikely.add((module.location(dead[0]).line, module.source.original_line(last_line(dead[-1]))))
    return None


def _assume(module: Module, names: set[str], distrust: Distrust) -> bool:
    if any((module.name, name) in distrust.globals for name in names):
        return False
    module.assumed |= names
    return True


def _cannot_fail(module: Module, node: ast.Try, runtime: Runtime, distrust: Distrust) -> bool:
    """`try: from collections.abc import Set`, with a fallback for Python 2."""
    if module.verbatim or node.orelse or node.finalbody or module.parents[node] is not module.source.tree:
        return False
    bound = set()
    for statement in node.body:
        match statement:
            case ast.ImportFrom(module=str(source), names=aliases, level=0) if all(
                is_there(source, alias.name, runtime) for alias in aliases
            ):
                bound |= {alias.asname or alias.name for alias in aliases}
            case ast.Import(names=aliases) if all(is_there(each.name, None, runtime) for each in aliases):
                bound |= {alias.asname or alias.name.partition(".")[0] for alias in aliases}
            case _:
                return False
    return _assume(module, bound, distrust)


def _drop_imports(editor: Editor, dead: list[ast.stmt], runtime: Runtime) -> bool:
    """The solution's text stays, apart from imports that would be inlined for nothing."""
    at_hand = standard_modules(runtime) | runtime.libraries
    dropped = False
    for node in statements(dead):
        if isinstance(node, ImportStatement):
            names = [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            if any(name.partition(".")[0] not in at_hand for name in names):
                editor.remove(node)
                dropped = True
    return dropped


def _keeps_scoping(module: Module, statement: ast.If, branch: list[ast.stmt], gone: set[ast.AST]) -> bool:
    """Dead code still makes a name local, or a function a generator. If not, it is added to `gone`."""
    owner: ast.AST = statement
    while owner not in module.scopes:
        owner = module.parents[owner]
    scope = module.scopes[owner]
    if scope.kind is ScopeKind.MODULE:
        return True
    dead = {node for each in branch for node in ast.walk(each)}
    if any(isinstance(node, SCOPING) for node in dead):
        return False
    for symbol in scope.symbols.values():
        outside = [ref for ref in symbol.refs if ref.node not in dead and ref.node not in gone]
        if outside and all(ref.role is Role.LOAD or ref.scope is not scope for ref in outside):
            return False
    gone |= dead
    return True


def _keep_branch(editor: Editor, node: ast.If, taken: bool) -> None:
    """Edits an `if` down to the branch that runs."""
    source = editor.source
    start = source.span(node)[0]
    is_elif = source.text.startswith("elif", start)
    kept = node.body if taken else node.orelse
    if not kept:
        if is_elif:
            editor.remove_lines(node.lineno, last_line(node))
        else:
            editor.remove(node)
        return
    first = editor.start_of(kept[0])
    if isinstance(kept[0], ast.If) and source.text.startswith("elif", first):
        editor.replace_range(start, first + len("elif"), "elif" if is_elif else "if")
        return
    _keep_block(editor, node, kept)


def _keep_block(editor: Editor, node: ast.stmt, kept: list[ast.stmt]) -> None:
    """Puts one block of a compound statement in its place."""
    source = editor.source
    start, first = source.span(node)[0], editor.start_of(kept[0])
    if last_line(kept[-1]) < last_line(node):
        editor.remove_lines(last_line(kept[-1]) + 1, last_line(node))
    own_line = editor.starts_its_line(kept[0])
    inner, outer = editor.indent_of(source.line_at(first)), editor.indent_of(node.lineno)
    if source.text.startswith("elif", start):
        editor.replace_range(start, first, f"else:\n{inner}" if own_line else "else: ")
    else:
        editor.replace_range(start, first, "pass; " * is_bare_string(kept[0]))  # it is no docstring
        if own_line:
            editor.dedent(source.line_at(first) + 1, last_line(kept[-1]), inner, outer)
