"""Runs your source as it is, not its bundle: on the judge's interpreter, without
limits, with `paths`, your packages and contestkit importable. Exits as the
program does. For a C++ judge it runs the compiled program, unless --python is
given."""

from __future__ import annotations

import argparse
import os
import re
import signal
import stat
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from judgepack.commands.options import declare_program, declare_sample
from judgepack.commands.session import Session
from judgepack.config.judges import Judge
from judgepack.config.target import Target
from judgepack.errors import Refusal
from judgepack.host import console, roots
from judgepack.host.python import Python, python_path
from judgepack.job import COMPILED_SUFFIXES
from judgepack.machine import compilers, interpreters, process, scratch
from judgepack.machine.endings import ending
from judgepack.problem import samples, tool_files
from judgepack.problem.tools import search_path, stack_for

_MARK = "JUDGEPACK_RUN"  # a variable by which all that the program starts is known


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, bundles=False)
    add = parser.add_argument
    add("arguments", metavar="ARGUMENT", nargs="*", default=[], help="for the program, after --")
    declare_sample(parser, "read this")


def run(args: argparse.Namespace, session: Session) -> int:
    target, project = session.named(args.program, args)
    if not os.path.isfile(target.entry):
        raise Refusal(f"there is no {console.shown(target.entry)}")
    users, judge = session.python(args.python), project.judges.get(target.judge)
    folders = [*target.paths, *map(Path, python_path())]
    sources = b"\n".join(tool_files.modules(target.entry, folders).values()).decode(errors="replace")
    compiler = _compiler(users) if judge.is_cpp and not args.python else None
    with scratch.folder() as place, tempfile.TemporaryFile() as file:
        if compiler:
            from judgepack.machine.executables import provide

            words = [str(provide(session.bundle(target, project, args).cpp, judge, compiler, place))]
        else:
            if target.constants:
                console.note("`constants` are set only in the bundle: this run has the source's")
            python = [users.executable] if args.python else _judges_python(judge.in_python(), sources, users)
            words = [*python, str(target.entry)]
        if (given := _input(target, args.sample, sources)) is not None:
            file.write(given)
            file.seek(0)
        # Last on the path, so that the interpreter's own NumPy comes before one that was built for another.
        packages = [str(root) for root in roots.installed(users)]
        (place / "sitecustomize.py").write_text(f"import sys\nsys.path += {packages!a}\n")
        defaults = {"PYTHONUTF8": "1", "PYTHONFAULTHANDLER": "1"}
        ours = {"PYTHONPATH": search_path([*folders, place], place), _MARK: place.name}
        if sys.stderr.isatty():  # Ctrl-C reaches the program too, and a debugger goes on after it
            signal.signal(signal.SIGINT, lambda *_: None)
        started, status = time.time(), -1
        try:
            with process.stack_for_children(stack_for(judge)):
                status = subprocess.call(
                    [*words, *args.arguments],
                    stdin=None if given is None else file,
                    env={**defaults, **os.environ, **ours},
                )
        finally:
            if status < 0:
                process.kill_strays(started, lambda stray: stray.environ().get(_MARK) == place.name)
    if status == -signal.SIGINT:
        raise KeyboardInterrupt
    if status < 0:
        raise Refusal(f"{target.name} was {ending(status)}")
    return status


def _compiler(users: Python) -> compilers.Compiler | None:
    if not (compiler := compilers.find(users)):
        lack = compilers.lack(users)
        console.note(f"{lack.cause}, so this runs the Python", lack.remedy)
    return compiler


def _judges_python(judge: Judge, sources: str, users: Python) -> list[str]:
    """The closest interpreter to the judge's, and the options that the judge gives it."""
    if not judge.python:
        return [users.executable]
    imported = set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^\s*(?:from|import) ([^#\n]*)", sources))))
    # A compiled package of the user's serves only the Python that it was built for.
    compiled = {name for name in imported for root in users.site if _is_compiled(Path(root, name))}
    needed = sorted(compiled | (imported & dict(judge.libraries).keys()))
    python, doubt = interpreters.choose(judge, needed, re.sub(r"(?m)^from __future__.*", "", sources), users)
    if doubt:
        console.note(f"this runs on {interpreters.describe(python, judge)}", doubt.remedy)
    has_options = "python" in judge.run and judge.run[-1] == judge.file
    return [python.executable, *(judge.run[judge.run.index("python") + 1 : -1] if has_options else ())]


def _is_compiled(package: Path) -> bool:
    return any(file.suffix in COMPILED_SUFFIXES for file in package.rglob("*"))


def _input(target: Target, name: str | None, sources: str) -> bytes | None:
    """None for our own standard input. A fast reader asks for its size, which only a file has."""
    if name is not None:
        return samples.read_input(samples.named(target, name).input).encode()
    if stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode) or "st_size" not in sources:
        return None
    if sys.stdin.isatty():
        console.say(f"The program reads its input at once. End it with {console.END_OF_INPUT}.", "dim")
    return sys.stdin.buffer.read()
