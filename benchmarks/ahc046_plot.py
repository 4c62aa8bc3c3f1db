"""Draws AHC046's mean actions against the time allowed, as SVG on standard output.

Needs g++. The peer takes seconds as its last argument.
"""

from __future__ import annotations

import argparse
import math
import shlex
import statistics
import sys
import tempfile
from pathlib import Path

from ahc046 import actions, seed_range
from ahc046_variants import VARIANTS
from measuring import ROOT, compiled, on_a_whole_core
from problems.ahc046.case import parse_case
from problems.ahc046.generate import generate

BUDGETS = [0.25, 0.5, 1.0, 1.85]
WINNER = 170.0
COLOURS = ["#009e73", "#e69f00", "#0072b2", "#555555"]
WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 420, 60, 590, 40, 370
LOWEST, HIGHEST = 160, 190


def draw(title: str, curves: dict[str, list[float]]) -> str:
    def x(seconds: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * math.log(seconds / 0.23) / math.log(BUDGETS[-1] / 0.23), 1)

    def y(count: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (count - LOWEST) / (HIGHEST - LOWEST), 1)

    def text(left: float, level: float, words: str, anchor: str = "start", colour: str = "#222") -> str:
        return f'<text x="{left}" y="{level + 4}" text-anchor="{anchor}" fill="{colour}">{words}</text>'

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}"'
        ' font-family="sans-serif" font-size="13">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
        f'<clipPath id="frame"><rect y="{TOP}" width="{WIDTH}" height="{BOTTOM - TOP}"/></clipPath>',
        text(LEFT, 18, title),
        text((LEFT + RIGHT) / 2, HEIGHT - 14, "seconds allowed, start-up included", "middle"),
    ]
    for count in range(LOWEST, HIGHEST + 1, 5):
        parts.append(f'<path d="M{LEFT} {y(count)}H{RIGHT}" stroke="#e4e4e4"/>')
        parts.append(text(LEFT - 8, y(count), str(count), "end"))
    parts += [text(x(seconds), BOTTOM + 14, f"{seconds:g}", "middle") for seconds in BUDGETS]
    parts.append(f'<path d="M{LEFT} {y(WINNER)}H{RIGHT}" stroke="#d55e00" stroke-dasharray="6 4"/>')
    parts.append(text(LEFT + 4, y(WINNER) - 10, "the contest's winner", colour="#d55e00"))
    level = 0.0
    for (name, counts), colour in sorted(
        zip(curves.items(), COLOURS, strict=True), key=lambda c: -c[0][1][-1]
    ):
        points = [(x(seconds), y(count)) for seconds, count in zip(BUDGETS, counts, strict=True)]
        line = " ".join(f"{left},{top}" for left, top in points)
        parts.append(f'<g clip-path="url(#frame)" fill="{colour}">')
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{left}" cy="{top}" r="3"/>' for left, top in points]
        level = max(level + 15, points[-1][1])  # Labels must not overlap.
        parts += ["</g>", text(RIGHT + 10, level, f"{name} {counts[-1]:.1f}", colour=colour)]
    return "\n".join([*parts, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", type=shlex.split, metavar="COMMAND")
    parser.add_argument("--seeds", type=seed_range, default="0-19", metavar="FIRST-LAST")
    parser.add_argument("--pypy", default="pypy3")
    arguments = parser.parse_args()
    inputs = [generate(seed) for seed in arguments.seeds]
    script, last = str(ROOT / "benchmarks/ahc046_variants.py"), len(VARIANTS) - 1
    with tempfile.TemporaryDirectory() as scratch:
        commands = {
            "CPython": [sys.executable, script, str(last - 2)],
            "PyPy": [arguments.pypy, script, str(last - 1)],
            "As C++": [compiled(Path(script), Path(scratch)), str(last)],
            "C++ peer": arguments.peer,
        }
        curves: dict[str, list[float]] = {name: [] for name in commands}
        for seconds in BUDGETS:
            for name, command in commands.items():
                counts = [
                    actions(parse_case(text), on_a_whole_core([*command, str(seconds)], text), name)
                    for text in inputs
                ]
                curves[name].append(statistics.mean(counts))
                print(f"{name}, {seconds} s: {curves[name][-1]:.2f}", file=sys.stderr)
    print(
        draw(f"Mean actions on seeds {arguments.seeds[0]} to {arguments.seeds[-1]}; lower is better", curves)
    )


if __name__ == "__main__":
    main()
