"""What each technique is worth on AHC046: each row has those above it and one more. Needs g++."""

from __future__ import annotations

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from ahc046 import actions, mean, seed_range
from ahc046_variants import VARIANTS
from contestkit import Vectors, Words
from measuring import ROOT, compiled, on_a_whole_core
from problems.ahc046.case import parse_case
from problems.ahc046.generate import generate
from problems.ahc046.main import INTERPRETED_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=seed_range, default="0-39", metavar="FIRST-LAST")
    parser.add_argument("--pypy", default="pypy3", help="the interpreter for machine words")
    arguments = parser.parse_args()
    inputs = [generate(seed) for seed in arguments.seeds]
    with tempfile.TemporaryDirectory() as scratch:
        script = ROOT / "benchmarks/ahc046_variants.py"
        above: list[int] = []
        for number, (name, backend, _, _) in enumerate(VARIANTS):
            python = arguments.pypy if backend is Words else sys.executable
            program = [compiled(script, Path(scratch))] if backend is Vectors else [python, str(script)]
            command = [*program, str(number)]
            runs = [on_a_whole_core([*command, str(INTERPRETED_SECONDS)], text) for text in inputs]
            counts = [actions(parse_case(text), run, name) for text, run in zip(inputs, runs, strict=True)]
            iterations = statistics.mean(int(run.log.split()[0]) for run in runs)
            gain = f"  gain {mean([a - b for a, b in zip(above, counts, strict=True)])}" if above else ""
            print(f"{name:24} {iterations:10,.0f} iterations  {mean(counts)} actions{gain}", flush=True)
            above = counts


if __name__ == "__main__":
    main()
