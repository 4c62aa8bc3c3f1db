"""Makes a program keep its running line in a file, which the tool reads from outside.

This file is not imported by the tool. Its text runs on the judge's interpreter, so it must suit any Python 3.
A sampler in the process would see PyPy's compiled code only at the heads of loops, and blame the wrong lines.

The file has two ints: the bundle's line, negative in a library; and the solution's line that called there.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import mmap
import sys
from typing import Any

AT, CALLER = "_judgepack_at", "_judgepack_caller"
ENTER, LEAVE = f"{CALLER} = {AT}[0]", f"{AT}[0] = {CALLER}"


def start(text: str, file: str, notes: str, own: frozenset[int], enters_functions: bool) -> Any:
    """The code of a bundle, whose solution is on the lines `own`."""
    with open(notes, "r+b") as stream:
        memory = mmap.mmap(stream.fileno(), 0)
    at: Any = memoryview(memory).cast("i")
    if sys.implementation.name == "pypy":  # whose JIT makes a single store only of this
        at = __import__("_cffi_backend").FFI().from_buffer("int[]", memory)
    setattr(builtins, AT, at)
    atexit.register(at.__setitem__, 0, 0)
    usual: Any = builtins.compile

    def marking(*arguments: Any, **options: Any) -> Any:
        """The bundle's loader compiles each of its modules as lines of the same file."""
        if arguments[1:] != (file, "exec", 0, 1):
            return usual(*arguments, **options)
        tree = usual(arguments[0], file, "exec", ast.PyCF_ONLY_AST, 1)
        mark(tree, own, enters_functions)
        return usual(tree, *arguments[1:])

    vars(builtins)["compile"] = marking
    return marking(text, file, "exec", 0, 1)


def mark(node: Any, own: frozenset[int], enters_functions: bool, loop: Any = None) -> None:
    """Puts a mark before each statement in it. A function puts its caller's back as it returns or yields."""

    def marker(statement: ast.stmt) -> list[Any]:
        return ast.parse(f"{AT}[0] = {'' if statement.lineno in own else '-'}{statement.lineno}").body

    is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    if is_function and not enters_functions:
        return
    for part in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        mark(part, own, enters_functions, loop)
    for field in ("body", "orelse", "finalbody"):
        is_loop = field == "body" and isinstance(node, (ast.For, ast.AsyncFor, ast.While))
        around, opening, marked = node if is_loop else loop, list[Any](), list[Any]()
        for statement in getattr(node, field, ()):
            value = getattr(statement, "value", None)
            is_text = isinstance(statement, ast.Expr) and isinstance(value, ast.Constant)
            mark(statement, own, enters_functions, around)
            if not marked and (is_text or getattr(statement, "module", "") == "__future__"):
                opening.append(statement)
            elif isinstance(value, (ast.Yield, ast.YieldFrom)):
                marked += [*ast.parse(LEAVE).body, statement, *ast.parse(ENTER).body]
            else:
                marked += [*marker(around if isinstance(statement, ast.Continue) else statement), statement]
        if is_loop:
            marked += marker(node)
        if is_function and marked:
            called = "" if node.lineno in own else f"if {CALLER} > 0: {AT}[1] = {CALLER}"
            frame: Any = ast.parse(f"{ENTER}\n{called}\ntry: pass\nfinally: {LEAVE}").body
            frame[-1].body, marked = marked, frame
        if opening or marked:
            setattr(node, field, opening + marked)
