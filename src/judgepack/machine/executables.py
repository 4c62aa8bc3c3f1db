"""Compiles a C++ file, once: every command then takes the executable from the cache."""

from __future__ import annotations

import hashlib
import os
import platform
import subprocess
import tempfile
from pathlib import Path

from judgepack.config.judges import Judge
from judgepack.errors import Refusal, Unverified
from judgepack.host import cache, console, shell
from judgepack.host.files import MIB
from judgepack.machine import compilers, endings, process, scratch
from judgepack.machine.compilers import Compiler
from judgepack.machine.submission import SYSTEM

STORE, LOGS = "executables-1", "compiler-logs-1"
NAME = "a.exe" if os.name == "nt" else "a.out"
SECONDS, MEBIBYTES = 600, 16384  # a first start of zig builds its C++ library
USUAL_STACK = 8  # MiB
PORTABLE = "-std=gnu++17", "-O2"
# Compiles wherever a generated file should.
_PROBE = "#include <vector>\nint main() { return int(std::vector<__int128>().size()); }\n"


def provide(text: str, judge: Judge, compiler: Compiler, folder: Path) -> Path:
    """Puts the executable into a folder. Raises Unverified if the compiler is of no use."""
    system = _system_flags(min(judge.stack, compilers.largest_stack()))
    # The cache may be shared by machines, and a flag may ask for this one's processor.
    facts = text, judge.cxx_flags, system, compiler, platform.node()
    key = hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]
    if not (data := cache.reuse(STORE, key)):
        cache.store(STORE, key, data := _compiled(text, judge, compiler, system, key))
    with scratch.naming_a_full_disk(folder.parent):
        (path := folder / NAME).write_bytes(data)
    path.chmod(0o755)
    return path


def _system_flags(stack: float) -> tuple[str, ...]:
    if SYSTEM not in ("windows", "darwin"):
        return ()
    size = max(int(stack), USUAL_STACK) * MIB
    return ("-static", f"-Wl,--stack,{size}") if SYSTEM == "windows" else (f"-Wl,-stack_size,{size:#x}",)


def _compiled(text: str, judge: Judge, compiler: Compiler, system: tuple[str, ...], key: str) -> bytes:
    """A trivial program tells a fault of the text from a compiler that cannot do as the judge's does."""
    console.say(f"Compiling with {compiler.title}", "dim")
    for flags in dict.fromkeys([judge.cxx_flags or PORTABLE, PORTABLE]):
        command = *compiler.command, *flags, *system
        data, log = _attempt(text, command)
        if data:
            if judge.cxx_flags and flags != judge.cxx_flags:
                console.note(f"{compiler.title} does not take the judge's flags, so it got {' '.join(flags)}")
            return data
        if _attempt(_PROBE, command)[0]:
            cause = f"{compiler.title} failed on the generated C++: the fault is judgepack's, not yours"
            raise Refusal(cause, judge.python_instead + _kept(log, key))
    cause = f"{compiler.title} here cannot build 64-bit C++17 programs"
    raise Unverified(cause, f"Set CXX to a newer g++ or clang++.{_kept(log, key)}")


def _attempt(text: str, command: tuple[str, ...]) -> tuple[bytes, str]:
    """The executable, if there is one, and the log."""
    words = [*command, "Main.cpp", "-o", NAME]
    with scratch.folder() as folder, scratch.naming_a_full_disk(), tempfile.TemporaryFile() as printed:
        (folder / "Main.cpp").write_bytes(text.encode())
        streams = process.Streams(subprocess.DEVNULL, printed, printed)
        environment = {**os.environ, "TMPDIR": str(folder)}  # so that one that is stopped leaves nothing
        outcome = process.run(words, folder, environment, streams, SECONDS, MEBIBYTES)
        printed.seek(0)
        log = printed.read(MIB).decode(errors="replace")
        scratch.check_room(folder, log)
        is_built = not (outcome.status or outcome.stopped_for) and (folder / NAME).is_file()
        data = (folder / NAME).read_bytes() if is_built else b""
    end = f"stopped for its {outcome.stopped_for}" if outcome.stopped_for else endings.ending(outcome.status)
    return data, f"{shell.line(*words)}\n{log}\n{end}\n\n---- Main.cpp\n{text}"


def _kept(log: str, key: str) -> str:
    """Lines of a remedy that name the log's file, if it could be written."""
    cache.store(LOGS, name := f"{key[:12]}.log", log)
    file = cache.folder(LOGS) / name
    return f"\nThe compiler's log and the file:\n{shell.indented(str(file))}" if file.exists() else ""
