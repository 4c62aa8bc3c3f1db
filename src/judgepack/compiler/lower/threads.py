"""Allows a thread only if nothing runs beside it, as when it is there for the sake of its stack."""

import ast
from collections.abc import Callable


def with_lone_threads(tree: ast.Module, resolve: Callable[[ast.expr], str | None], is_main: bool) -> None:
    """Any other `threading.Thread` is refused, as the library has no such name."""
    ending = tree.body[-1:] if is_main else []
    while ending and isinstance(ending[0], ast.If):
        ending = ending[0].body[-1:]

    def is_alone(name: str, rest: list[ast.stmt]) -> bool:
        calls = [ast.unparse(line) if isinstance(line, ast.Expr) else "" for line in rest]
        if f"{name}.start()" not in calls:
            return False
        start = calls.index(f"{name}.start()")
        return rest[start] in ending or calls[start + 1 : start + 2] == [f"{name}.join()"]

    def is_thread(call: ast.Call) -> bool:
        are_plain = not call.args and {each.arg for each in call.keywords} <= {"target", "args", "kwargs"}
        return are_plain and resolve(call.func) == "threading.Thread"

    blocks = [getattr(node, "body", None) for node in ast.walk(tree)]
    for block in [each for each in blocks if isinstance(each, list)]:
        for index, line in enumerate(block):
            match line:
                case ast.Expr(ast.Call(ast.Attribute(ast.Call() as call, "start"))) if line in ending:
                    is_allowed = is_thread(call)
                case ast.Assign([ast.Name(name)], ast.Call() as call):
                    is_allowed = is_thread(call) and is_alone(name, block[index + 1 :])
                case _:
                    continue
            if is_allowed:
                call.func = ast.copy_location(ast.Name(".threading._LoneThread", ast.Load()), call)
