"""The judge's limit on source size."""

from __future__ import annotations

from judgepack.errors import Refusal
from judgepack.host import console
from judgepack.program import Bundled

MOST_ROWS = 20


def by_module(program: Bundled) -> list[str]:
    """Lines of a table of bytes. In a long one, the smallest modules are summed."""
    sizes = list(program.bundle.sizes.items())
    if len(rest := sizes[MOST_ROWS - 1 :]) > 1:
        sizes[MOST_ROWS - 1 :] = [(f"{len(rest)} smaller modules", sum(size for _, size in rest))]
    if program.with_kernel:
        sizes.append(
            (
                "(the C++, and the lines that start it)",
                len(program.text.encode()) - len(program.bundle.text.encode()),
            )
        )
    return [f"  {size:>7,}  {name}" for name, size in sizes]


def check(program: Bundled) -> None:
    judge, size = program.judge, program.size
    if judge.size_limit is None:
        return
    if size > judge.size_limit and program.cpp:
        cause = f"the C++ file has {size:,} {judge.size_unit}, and {judge.title} takes {judge.size_limit:,}"
        remedy = "It grows with the code that the program reaches, and with each builtin and library it uses."
        raise Refusal(cause, f"{remedy} --why NAME shows what keeps a definition.\n{judge.python_instead}")
    if size > judge.size_limit:
        table = "\n".join(by_module(program))
        notes = [program.bundle.costliest(), *program.bundle.local_imports]
        kept = "".join(f"\n{note.format('note')}" for note in notes if note)
        raise Refusal(
            f"the bundle has {size:,} {judge.size_unit}, and {judge.title} takes {judge.size_limit:,}",
            f"Bytes by module:\n{table}\n{_tighter(program)}--why NAME shows what keeps a definition.{kept}",
        )
    if size + program.text.count("\n") > judge.size_limit:
        console.warn("a browser sends line ends as CRLF, and with those the bundle is over the limit")


def _tighter(program: Bundled) -> str:
    if not program.target.shake:
        return "Without --no-shake it may be smaller. "
    if program.target.minify == "all":
        return ""
    if program.can_be_packed and program.judge.bans_obfuscation:
        return "--minify all compresses the libraries, which may count as obfuscation.\n"
    return "--minify all may make it smaller. "
