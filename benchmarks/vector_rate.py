"""Iterations a second of `Vectors` as C++, against a peer written in C++, on the same search for AHC046.

The peer takes seconds as its argument, and prints "N iterations" on standard error.
"""

from __future__ import annotations

import argparse
import shlex
import tempfile
from pathlib import Path

from ahc046 import seed_range
from measuring import ROOT, compiled, on_a_whole_core
from problems.ahc046.generate import generate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=shlex.split, metavar="COMMAND")
    parser.add_argument("--seeds", type=seed_range, default="0-19", metavar="FIRST-LAST")
    arguments = parser.parse_args()
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as folder:
        program = compiled(ROOT / "benchmarks/vector_rate_program.py", Path(folder))
        for text in map(generate, arguments.seeds):
            ours.append(list(map(int, on_a_whole_core([program, "1"], text).output.split())))
            peer = on_a_whole_core([*arguments.peer, "1"], text)
            theirs.append([int(peer.log.split()[0]), len(peer.output.splitlines())])
    for who, results in ("ours", ours), ("peer", theirs):
        iterations, actions = (sum(column) / len(results) for column in zip(*results, strict=True))
        print(f"{who:5} {iterations:9,.0f} iterations a second, {actions:.1f} actions")
    print(f"ratio {sum(each[0] for each in ours) / sum(each[0] for each in theirs):.2f}")


if __name__ == "__main__":
    main()
