"""Times the grid searches against a plain deque BFS, from rows of text, on the Python that runs this."""

from __future__ import annotations

import argparse
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

from contestkit import grid_distance, grid_distances, grid_path

Cell = tuple[int, int]
STEPS = (-1, 0), (1, 0), (0, -1), (0, 1)


def plain_distances(rows: list[str], start: Cell, goal: Cell = (-1, -1)) -> list[list[int]]:
    height, width = len(rows), len(rows[0])
    goal_row, goal_column = goal
    far = [[-1] * width for _ in range(height)]
    far[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, column = queue.popleft()
        if row == goal_row and column == goal_column:
            break
        moves = far[row][column] + 1
        for down, right in STEPS:
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and far[y][x] < 0 and rows[y][x] != "#":
                far[y][x] = moves
                queue.append((y, x))
    return far


def plain_distance(rows: list[str], start: Cell, goal: Cell) -> int:
    return plain_distances(rows, start, goal)[goal[0]][goal[1]]


def plain_path(rows: list[str], start: Cell, goal: Cell) -> list[Cell]:
    far, path = plain_distances(rows, start, goal), [goal]
    row, column = goal
    for moves in reversed(range(far[row][column])):
        for down, right in STEPS:
            y, x = row + down, column + right
            if 0 <= y < len(rows) and 0 <= x < len(rows[0]) and far[y][x] == moves:
                row, column = y, x
                break
        path.append((row, column))
    return path[::-1]


def grids(side: int) -> dict[str, list[str]]:
    random, last = Random(side), side - 1

    def in_spiral(row: int, column: int) -> bool:
        ring = min(row, column, last - row, last - column)
        return (ring % 2 == 0) != (column == ring and row == ring + 1)

    rules: dict[str, Callable[[int, int], bool]] = {
        "open": lambda row, column: True,
        "random": lambda row, column: row + column < 8 or random.random() > 0.3,
        "spiral": in_spiral,
        "corridor": lambda row, column: row % 2 == 0 or column == (last if row % 4 == 1 else 0),
    }
    return {
        name: ["".join("#."[is_floor(row, column)] for column in range(side)) for row in range(side)]
        for name, is_floor in rules.items()
    }


def ratio(ours: Callable[[], object], peer: Callable[[], object], calls: int, repeats: int) -> float:
    """Of the least times, taken in turns."""
    times: list[float] = []
    for function in [ours, peer] * repeats:
        began = time.process_time()
        for _ in range(calls):
            function()
        times.append(time.process_time() - began)
    return min(times[::2]) / min(times[1::2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sides", type=int, nargs="+", default=[20, 50, 100, 300, 1000])
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    print("Time to a plain BFS's, from a corner to the farthest cell; `near` is to one 5 moves away")
    print(f"{'side':>5} {'grid':<9}{'moves':>7}{'distance':>10}{'distances':>10}{'path':>10}{'near':>10}")
    for side in arguments.sides:
        for name, rows in grids(side).items():
            far = plain_distances(rows, (0, 0))
            moves, row = max((max(line), row) for row, line in enumerate(far))
            given = rows, (0, 0), (row, far[row].index(moves))
            near = rows, (0, 0), (0, 5)
            if (grid_distance(*given), grid_distances(*given[:2]), len(grid_path(*given))) != (
                plain_distance(*given),
                far,
                len(plain_path(*given)),
            ):
                sys.exit(f"error: the answers differ on the {name} grid of side {side}")
            pairs: list[tuple[Callable[[], object], Callable[[], object]]] = [
                (partial(grid_distance, *given), partial(plain_distance, *given)),
                (partial(grid_distances, *given[:2]), partial(plain_distances, *given[:2])),
                (partial(grid_path, *given), partial(plain_path, *given)),
                (partial(grid_distance, *near), partial(plain_distance, *near)),
            ]
            ratios = [ratio(*pair, 400_000 // side**2 + 1, arguments.repeats) for pair in pairs]
            print(f"{side:>5} {name:<9}{moves:>7}", *(f"{each:9.2f}" for each in ratios), flush=True)


if __name__ == "__main__":
    main()
