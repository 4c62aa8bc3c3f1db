"""A program that makes a `Kernel`, as one Python file that carries its C++, builds it and starts it."""

from __future__ import annotations

import ast
import zlib
from itertools import takewhile

from judgepack.errors import Message, Refusal
from judgepack.program import Bundled, bundled
from judgepack.source_map import SourceMap

KERNEL = "contestkit.kernel.Kernel"
FALLBACK = "[kernel] runs as plain Python: "
_MARK = "\n# C++ for "
# The executable is named after the Python, so an edit of the pasted file cannot leave an old one running.
# It ends in its own checksum, as a damaged one would start and then crash.
_LAUNCHER = """\
def _start_kernel():
    # The comment at the end is this program as C++. The compile step builds it, and each test starts it.
    import os, sys, zlib
    is_compile_step = sys.argv[1:] == ["ONLINE_JUDGE"]
    try:
        with open(__file__, encoding="utf-8-sig") as file:
            python, _, cpp = "\\n".join(map(str.rstrip, file)).rpartition({mark!r})
        name = f"./kernel-{{zlib.crc32(python.encode()):08x}}"
        if not cpp.startswith(name):
            raise ValueError("the file has been edited")
        if is_compile_step:
            import subprocess
            code = cpp[len(name):].replace("\\n#", "\\n").encode()
            command = ["g++", "-std=gnu++17", "-O2", "-xc++", "-", "-o", name]
            subprocess.run(command, input=code, timeout=50, check=True)
            with open(name, "r+b") as file:
                file.write(b"%08x" % zlib.crc32(file.read()))
        else:
            with open(name, "rb") as file:
                built = file.read()
            if built[-8:] != b"%08x" % zlib.crc32(built[:-8]):
                raise ValueError(f"{{name}} is damaged")
            if not os.access(name, os.X_OK):
                os.chmod(name, 0o755)
            os.execv(name, [name, *sys.argv[1:]])
    except Exception as error:
        print({fallback!r} + str(error), file=sys.stderr)
{ending}_start_kernel()
del _start_kernel
"""
_ENDING = "    if is_compile_step:\n        sys.exit()\n"


def with_kernel(program: Bundled) -> Bundled:
    """If there is no C++ to be had, the program stays as it is, and the report says why."""
    bundle, judge = program.bundle, program.judge
    if not judge.builds_cpp:
        cause = f"{judge.title} cannot build C++ for a Python file, so a `Kernel` runs as plain Python there"
        note = Message(cause, "For machine code, pick a C++ judge, or --judge atcoder.")
        return program._replace(bundle=bundle._replace(notes=(*bundle.notes, note)))
    from judgepack.translation import code_of

    try:
        twin = bundled(program.target, program.judges, program.python, program.snapshot, in_cpp=True)
        if lost := sorted(bundle.libraries & twin.bundle.absent):
            raise Refusal(f"the judge has `{lost[0]}`, and compiled code would not", "Do without it.")
        carrying = _carrying(program, code_of(twin))
        if carrying.fits:
            return carrying
        reason = Message(f"with its C++, the file has {carrying.size:,} {judge.size_unit}, which is too many")
    except Refusal as refusal:
        reason = refusal.message
    warning = reason._replace(cause=f"the kernel runs as plain Python: {reason.cause}")
    return program._replace(bundle=bundle._replace(warnings=(*bundle.warnings, warning)))


def _carrying(program: Bundled, code: str) -> Bundled:
    bundle = program.bundle
    # A program that knows of the compile step has its own use for it. Any other would only miss its input.
    ending = "" if "ONLINE_JUDGE" in bundle.text else _ENDING
    launcher = _LAUNCHER.format(mark=_MARK, fallback=FALLBACK, ending=ending).splitlines()
    source_map = _with_lines(bundle.source_map, bundle.text, launcher)
    python = "\n".join(source_map.rows)
    checksum = zlib.crc32("\n".join(map(str.rstrip, python.split("\n"))).encode())
    comment = "".join(f"#{line}\n" for line in code.splitlines())
    text = f"{python}{_MARK}./kernel-{checksum:08x}\n{comment}"
    return program._replace(bundle=bundle._replace(source_map=source_map), with_kernel=text)


def _with_lines(source_map: SourceMap, text: str, lines: list[str]) -> SourceMap:
    """Puts them before the first statement that is no docstring or future import, which must come first."""
    body = ast.parse(text).body
    first = body[len(list(takewhile(_is_opening, body)))]
    rows, places = text.removesuffix("\n").split("\n"), source_map.places
    at = min(each.lineno for each in (first, *getattr(first, "decorator_list", ()))) - 1
    before = rows[at].encode()[: first.col_offset].decode()
    lines = [before, *lines] if before else lines
    rows = [*rows[:at], *lines, rows[at][len(before) :], *rows[at + 1 :]]
    return source_map._replace(rows=rows, places=[*places[:at], *([] for _ in lines), *places[at:]])


def _is_opening(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__"):
            return True
    return False
