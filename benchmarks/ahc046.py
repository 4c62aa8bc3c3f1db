"""Scores AHC046 submissions seed by seed beside a peer, with their worst time and memory."""

from __future__ import annotations

import argparse
import shlex
import statistics
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measuring import ROOT, Run, compiled, on_a_whole_core

sys.path.insert(0, str(ROOT / "src"))

from problems.ahc046.case import Case, parse_case
from problems.ahc046.generate import generate
from problems.ahc046.referee import DIRECTIONS, IllegalAction, play


def without_blocks(case: Case) -> int:
    """The actions that plain BFS needs if it never places a block."""
    last = case.size - 1
    total = 0
    for start, target in zip(case.stops, case.stops[1:], strict=False):
        reached = {start}
        while target not in reached:
            total += 1
            reached |= {
                (min(max(row + down * far, 0), last), min(max(column + right * far, 0), last))
                for row, column in reached
                for down, right in DIRECTIONS.values()
                for far in (1, last)
            }
    return total


def actions(case: Case, run: Run, who: str) -> int:
    try:
        game = play(case, run.output)
    except IllegalAction as error:
        sys.exit(f"error: {who}: {error}")
    if not game.finished():
        sys.exit(f"error: {who}: only {game.visited} targets visited")
    return game.actions


def seed_range(text: str) -> range:
    first, _, last = text.partition("-")
    seeds = range(int(first), int(last) + 1)
    if len(seeds) < 2:
        raise argparse.ArgumentTypeError("a standard error needs two seeds or more")
    return seeds


def mean(values: list[int]) -> str:
    return f"{statistics.mean(values):.2f} +- {statistics.stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="a .cpp or .py submission")
    parser.add_argument("--python", default="pypy3", help="runs the .py files")
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    parser.add_argument("--seeds", type=seed_range, default="0-149", metavar="FIRST-LAST")
    parser.add_argument("--peer", type=shlex.split, metavar="COMMAND", help="default: BFS without blocks")
    arguments = parser.parse_args()
    texts = [generate(seed) for seed in arguments.seeds]
    cases = list(map(parse_case, texts))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(arguments.jobs) as pool:
        commands = [
            [compiled(file, Path(scratch))] if file.suffix == ".cpp" else [arguments.python, str(file)]
            for file in arguments.files
        ]
        commands += [arguments.peer] * bool(arguments.peer)
        by_seed = list(pool.map(lambda text: [on_a_whole_core(each, text) for each in commands], texts))
    runs = list(zip(*by_seed, strict=True))
    counts = [
        [actions(case, run, command[-1]) for case, run in zip(cases, own, strict=True)]
        for command, own in zip(commands, runs, strict=True)
    ]
    theirs = counts[-1] if arguments.peer else list(map(without_blocks, cases))
    print(f"peer: {mean(theirs)} (mean actions and standard error, {len(cases)} seeds)")
    for file, own, ours in zip(arguments.files, runs, counts, strict=False):
        print(file)
        print(f"  actions:      {mean(ours)}")
        print(f"  ours - peer:  {mean([a - b for a, b in zip(ours, theirs, strict=True)])}")
        print(f"  slowest:      {max(run.seconds for run in own):.3f} s")
        print(f"  most memory:  {max(run.megabytes for run in own):.0f} MB")


if __name__ == "__main__":
    main()
