"""AHC046 as in main.py, with the annealing compiled by Numba in AtCoder's compile step."""

from __future__ import annotations

import sys

from contestkit import BigInts, Grid, Kernel, Vectors
from problems.ahc046.case import Case
from problems.ahc046.reading import read_case
from problems.ahc046.rink import Rink
from problems.ahc046.solver import answer, solve

# Of the 2 s limit. The rest is for a pause of the machine, and for shutting down.
SECONDS = 1.85

# A kernel depends on the rink's size and on the code, so any case of the contest's size can build it.
SPECIMEN = Case(20, [(0, 0), (1, 1)])
# A set of routes must fit in a kernel's signed 64-bit integer.
MOST_STOPS = 62


def main() -> None:
    kernel = Kernel()
    case = SPECIMEN if kernel.building else read_case()
    if not case:
        return
    if len(case.stops) > MOST_STOPS:
        sys.exit(f"error: standard input: M is over {MOST_STOPS}, which only ahc046.py takes")
    grid = Grid(case.size, case.size)
    rink = Rink(Vectors(grid), cached=False) if kernel.native else Rink(BigInts(grid), cached=True)
    found = solve(case, rink, seconds=0 if kernel.building else SECONDS, kernel=kernel)
    print(f"back end: {kernel.backend}", file=sys.stderr)
    if not kernel.building:
        print(answer(found))


if __name__ == "__main__":
    main()
