"""How many programs each bundler gets right, and how large its bundles are.

    python benchmarks/bundler_peers.py FOLDER... [--path DIR]

Each FOLDER holds programs: folders with a main.py, and perhaps an input.txt. A bundle is right if, alone
in an empty folder, it prints and exits as the program does.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import bundlers

TOOLS: dict[str, bundlers.Commands] = {
    "judgepack --minify all": bundlers.judgepack,
    "cribo": bundlers.cribo,
    "cribo + python-minifier": bundlers.cribo_minified,
    "stickytape": bundlers.stickytape,
}


def behaviour(script: Path, given: Path, roots: list[Path]) -> tuple[int, bytes]:
    env = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, roots))}
    with open(given if given.exists() else os.devnull, "rb") as stdin:
        command = [sys.executable, "-S", "-B", "-X", "utf8", script.name]
        ran = subprocess.run(
            command, cwd=script.parent, stdin=stdin, env=env, capture_output=True, timeout=300
        )
    return ran.returncode, ran.stdout


def attempt(
    tool: bundlers.Commands, entry: Path, roots: list[Path], expected: tuple[int, bytes]
) -> str | int:
    """The size of a right bundle, or what went wrong."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "Main.py")
        for command in tool(entry, output, roots):
            if subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, cwd=folder).returncode:
                return "refused"
        right = behaviour(output, entry.with_name("input.txt"), []) == expected
        return output.stat().st_size if right else "broken"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--path", action="append", default=[], type=lambda word: Path(word).resolve())
    args = parser.parse_args()
    results: dict[str, list[str | int]] = {name: [] for name in TOOLS}
    for entry in (each.resolve() for folder in args.folders for each in sorted(folder.glob("*/main.py"))):
        expected = behaviour(entry, entry.with_name("input.txt"), args.path)
        for name, tool in TOOLS.items():
            results[name].append(attempt(tool, entry, args.path, expected))
    ours = next(iter(results.values()))
    print(f"{'':24} right  refused  broken  our size / theirs, where both are right")
    for name, outcomes in results.items():
        counts = Counter("right" if isinstance(each, int) else each for each in outcomes)
        pairs = zip(ours, outcomes, strict=True)
        ratios = [a / b for a, b in pairs if isinstance(a, int) and isinstance(b, int)]
        mean = f"{statistics.geometric_mean(ratios):.2f}" if ratios else "-"
        print(f"{name:24} {counts['right']:5} {counts['refused']:8} {counts['broken']:7}  {mean}")
    rights = ([each for each in row if isinstance(each, int)] for row in zip(*results.values(), strict=True))
    rows = zip(ours, rights, strict=True)
    if ratios := [own / min(sizes[1:]) for own, sizes in rows if isinstance(own, int) and sizes[1:]]:
        mean, most = f"{statistics.geometric_mean(ratios):.2f}", f"{max(ratios):.2f}"
        print(f"against the smallest right one, on {len(ratios)}: {mean}, at most {most}")


if __name__ == "__main__":
    main()
