"""Runs a program as a judge does, and measures the whole process. Needs Linux or macOS."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Run:
    output: str
    seconds: float
    megabytes: float
    log: str
    cpu_seconds: float


def measure(command: list[str], text: str, folder: Path | None = None) -> Run:
    """Run `command` with `text` in a file on its standard input. Exits if the program fails."""
    with tempfile.TemporaryFile() as stdin, tempfile.TemporaryFile() as stderr:
        stdin.write(text.encode())
        stdin.seek(0)
        began = time.perf_counter()
        try:
            process = subprocess.Popen(
                command, stdin=stdin, stdout=subprocess.PIPE, stderr=stderr, text=True, cwd=folder
            )
        except OSError as error:
            sys.exit(f"error: cannot run {command[0]}: {error.strerror}")
        with process:
            assert process.stdout is not None
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
        stderr.seek(0)
        log = stderr.read().decode(errors="replace")
        if status:
            sys.exit(f"error: {' '.join(command)} failed\n{log}")
    return Run(
        output,
        seconds,
        usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10),
        log,
        usage.ru_utime + usage.ru_stime,
    )


def compiled(program: Path, folder: Path) -> str:
    """The executable of a Python or C++ file, by the flags of AtCoder's C++."""
    source, executable = folder / f"{program.stem}.cpp", folder / program.stem
    if program.suffix == ".py":
        options = "--judge", "atcoder-cpp", "--path", ROOT / "src", "--no-verify", "-o", source
        measure(list(map(str, [sys.executable, ROOT / "bundle.py", program, *options])), "")
    else:
        source = program
    measure(["g++", "-std=gnu++2b", "-O2", "-march=native", str(source), "-o", str(executable)], "")
    return str(executable)


def on_a_whole_core(command: list[str], text: str, folder: Path | None = None) -> Run:
    """For a program that works until a deadline: a run that got under 90% of a core is made again."""
    for _ in range(100):
        run = measure(command, text, folder)
        if run.cpu_seconds >= 0.9 * run.seconds - 0.02:
            return run
        print(f"again: {run.cpu_seconds:.2f} s of CPU in {run.seconds:.2f} s", file=sys.stderr)
    sys.exit(f"error: {' '.join(command)} never gets a whole core: is the machine busy?")
