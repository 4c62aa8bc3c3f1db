"""Programs built as C++, against the same source on PyPy. Needs g++."""

from __future__ import annotations

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import ROOT, measure

PROGRAMS = Path(__file__).with_name("cpp_programs")


def timed(*command: str | Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pypy", default="pypy3")
    parser.add_argument("--runs", type=int, default=5, help="the best of so many counts")
    args = parser.parse_args()
    print(" " * 16 + "  C++, s  PyPy, s  speed  memory   bytes  build, s  g++, s")
    gains = []
    for program in sorted(PROGRAMS.glob("*.py")):
        with tempfile.TemporaryDirectory() as folder:
            source, executable = Path(folder, "Main.cpp"), Path(folder, "Main")
            options = ["--judge", "atcoder-cpp", "--no-verify", "-o", str(source)]
            building = timed(sys.executable, ROOT / "bundle.py", program, *options)
            compiling = timed("g++", "-std=gnu++17", "-O2", source, "-o", executable)
            commands = [str(executable)], [args.pypy, str(program)]
            runs = [[measure(command, "") for command in commands] for _ in range(args.runs)]
            size = source.stat().st_size
        ours, theirs = (min(column, key=lambda run: run.seconds) for column in zip(*runs, strict=True))
        if ours.output != theirs.output:
            sys.exit(f"error: {program.name} prints something else as C++")
        gains.append(theirs.seconds / ours.seconds)
        print(
            f"{program.stem:16}{ours.seconds:8.2f}{theirs.seconds:9.2f}{gains[-1]:7.1f}"
            f"{ours.megabytes / theirs.megabytes:8.2f}{size:8,}{building:10.1f}{compiling:8.1f}"
        )
    print(f"Speed and memory are ratios to PyPy's. Mean speed: {statistics.geometric_mean(gains):.1f}")


if __name__ == "__main__":
    main()
