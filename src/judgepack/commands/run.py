"""Runs your source as it is, not its bundle: on your Python, without limits,
with `paths` and contestkit importable. Exits as the program does."""

from __future__ import annotations

import argparse
import os
import signal
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

from judgepack.commands.options import declare_program
from judgepack.commands.session import Session
from judgepack.config.fields import suggestion
from judgepack.config.target import Command, Target
from judgepack.errors import Message, Refusal, UsageError
from judgepack.host import console, roots
from judgepack.host.python import python_path
from judgepack.machine import kernels, process, scratch
from judgepack.machine.endings import ending
from judgepack.problem import samples, tool_files
from judgepack.problem.tools import search_path, stack_for


def declare(parser: argparse.ArgumentParser) -> None:
    declare_program(parser, bundles=False)
    parser.add_argument(
        "arguments", metavar="ARGUMENT", nargs="*", default=[], help="for the program, after --"
    )
    parser.add_argument("--sample", metavar="NAME", help="read this sample, like sample-2 or just 2")


def run(args: argparse.Namespace, session: Session) -> int:
    target, project = session.named(args.program, args)
    if not os.path.isfile(target.entry):
        raise Refusal(f"there is no {console.shown(target.entry)}")
    python = session.python(args.python)
    if target.constants:
        console.tell(Message("`constants` are set only in the bundle: this run has the source's"), "note")
    folders = [*target.paths, *map(Path, python_path()), *[roots.shipped()] * (not python.has("contestkit"))]
    with scratch.folder() as links, tempfile.TemporaryFile() as file:
        if (given := _input(target, args.sample)) is not None:
            file.write(given)
            file.seek(0)
        defaults = {"PYTHONUTF8": "1", "PYTHONFAULTHANDLER": "1", kernels.VARIABLE: "report"}
        if sys.stderr.isatty():  # Ctrl-C reaches the program too, and a debugger goes on after it
            signal.signal(signal.SIGINT, lambda *_: None)
        with process.stack_for_children(stack_for(project.judges.get(target.judge))):
            status = subprocess.call(
                [python.executable, target.entry, *args.arguments],
                stdin=None if given is None else file,
                env={**defaults, **os.environ, "PYTHONPATH": search_path(folders, links)},
            )
    if status == -signal.SIGINT:
        raise KeyboardInterrupt
    if status < 0:
        raise Refusal(f"{target.name} was {ending(status)}")
    return status


def _input(target: Target, name: str | None) -> bytes | None:
    """None for our own standard input. A fast reader asks for its size, which only a file has."""
    if name is not None:
        return samples.read_input(_sample(target, name)).encode()
    if stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode):
        return None
    sources = tool_files.of(Command((str(target.entry),), target.entry.parent), target.paths)
    if not any(b"st_size" in file.read_bytes() for file in sources):
        return None
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
        console.say(f"The program reads its input at once. End it with {end}.", "dim")
    return sys.stdin.buffer.read()


def _sample(target: Target, name: str) -> Path:
    found = {sample.name: sample.input for sample in samples.find(target)}
    ending_so = [each for each in found if each.replace("_", "-").replace("/", "-").endswith(f"-{name}")]
    if name in found or ending_so:
        if name not in found and len(ending_so) > 1:
            raise UsageError(f"several samples end in {name}", f"Name one of: {', '.join(ending_so)}")
        return found.get(name) or found[ending_so[0]]
    if os.path.isfile(name):
        return Path(name)
    raise UsageError(f"{target.name} has no sample `{name}`", suggestion(name, found))
