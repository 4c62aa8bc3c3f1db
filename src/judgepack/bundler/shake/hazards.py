"""Live code that no single file can do: it needs modules or files that cannot be known or taken along."""

from __future__ import annotations

import ast
import os
import re

from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Ref, Scope
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.stdlib.tables import standard_modules
from judgepack.bundler.syntax.nodes import ImportStatement, string_of
from judgepack.errors import Message, Refusal

LOCAL_FLAG = re.compile(r"(?i)local|debug")


def _report(
    reach: Reach, cause: str, remedy: str, node: ast.AST, scope: Scope, excusable: bool = False
) -> None:
    """Installed packages keep many functions that a program never calls, and their user cannot mend them."""
    where = scope.module.location(node)
    if (scope.eager or not scope.module.distribution) and not (excusable and _is_in_a_branch(node, scope)):
        raise Refusal(cause, remedy, where)
    reach.sight.warnings.append(Message(cause, "The bundle fails if this line runs.", where))


def _is_in_a_branch(node: ast.AST, scope: Scope) -> bool:
    """`if os.environ.get("LOCAL"):` around code that is meant for the user's own machine."""
    module = scope.module
    while node is not scope.node:
        child, node = node, module.parents[node]
        if isinstance(node, ast.If) and child in node.body:
            names = (qualified(module, each) or getattr(each, "id", "") for each in ast.walk(node.test))
            if any(
                name.startswith(("os.environ", "os.getenv", "sys.argv")) or LOCAL_FLAG.search(name)
                for name in names
            ):
                return True
    return False


def check_open(reach: Reach, call: ast.Call, scope: Scope) -> None:
    """Some judges do give the input as a file, so this is only a warning."""
    name = string_of(call.args[0]) if call.args else None
    reads = "r" in (string_of(call.args[1]) or "r") if call.args[1:] else True
    if name and reads and not os.path.isabs(name) and os.path.isfile(reach.program.job.entry.parent / name):
        message = Message(
            f"`{name}` is not part of the bundle", "The bundle fails if this line runs without it."
        )
        reach.sight.warnings.append(message._replace(where=scope.module.location(call)))


def check_include(reach: Reach, source: ast.expr, scope: Scope) -> None:
    if any((string_of(node) or "").endswith(".py") for node in ast.walk(source) if node is not source):
        functions = (qualified(scope.module, getattr(node, "func", None)) for node in ast.walk(source))
        if not {"builtins.open", "pathlib.Path"}.isdisjoint(functions):
            cause = "this runs another file's text, and the judge gets the bundle alone"
            _report(reach, cause, "Import that file: from NAME import *", source, scope, True)


def check_dynamic_import(reach: Reach, function: ast.AST, scope: Scope) -> None:
    call = call_of(scope.module, function)
    if call is None or not any(site.node is call for site in scope.module.imports):
        cause = "the module that this imports is not known until the program runs"
        remedy = (
            "Import each candidate with an `import` statement, and choose among them with `if` or a dict."
        )
        _report(reach, cause, remedy, function, scope)
        reach.open_everything()


def reads_own_files(reach: Reach, what: str, node: ast.AST, scope: Scope) -> None:
    cause = f"{what} leads to files beside the source, and the judge gets the bundle alone"
    _report(
        reach, cause, "Put the data into a Python module as a constant, and import that.", node, scope, True
    )


def check_file_name(reach: Reach, ref: Ref) -> None:
    """`__file__` in a library is fine only where it opens nothing."""
    module = ref.scope.module
    parent = module.parents[ref.node]
    function = qualified(module, getattr(parent, "func", None))
    part = getattr(module.parents.get(parent), "attr", "")
    named = function in ("os.path.basename", "logging.getLogger") or isinstance(parent, ast.Compare)
    named = named or getattr(parent, "attr", "") in ("startswith", "endswith")
    named = named or (function == "pathlib.Path" and part in ("name", "stem", "suffix"))
    if ref.symbol.scope.module is reach.program.entry:
        remedy = "The judge has none of the files beside your source."
        message = Message("`__file__` will be the bundle's own path", remedy, module.location(ref.node))
        reach.sight.warnings.append(message)
    elif not named:
        reads_own_files(reach, "`__file__`", ref.node, ref.scope)


def check_source(reach: Reach, source: str, node: ast.AST, scope: Scope) -> None:
    """Code in a string may import only what the judge has."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    runtime = reach.program.job.runtime
    for statement in ast.walk(tree):
        if isinstance(statement, ImportStatement):
            name = getattr(statement, "module", statement.names[0].name) or "."
            if name.partition(".")[0] not in standard_modules(runtime) | runtime.libraries:
                cause = f"the code in this string imports `{name}`, which cannot be inlined from there"
                _report(reach, cause, "Import it with a statement outside the string.", node, scope)
