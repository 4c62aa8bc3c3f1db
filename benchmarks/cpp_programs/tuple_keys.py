"""Dicts and sets keyed by tuples: walks in the plane, and a table of (position, sum, parity) states."""

from collections import defaultdict


def main() -> None:
    visits: dict[tuple[int, int], int] = {}
    far: set[tuple[int, int]] = set()
    x = y = 0
    seed = 1
    for _ in range(1_500_000):
        seed = seed * 48271 % 2147483647
        dx, dy = ((0, 1), (1, 0), (0, -1), (-1, 0), (2, 1))[seed % 5]
        x, y = x + dx, y + dy
        visits[x, y] = visits.get((x, y), 0) + 1
        if seed & 3 == 0:
            far.add((x * 10**9, y))
    states: dict[tuple[int, int, int], int] = {(0, 0, 0): 1}
    for step in range(1, 170):
        following: dict[tuple[int, int, int], int] = defaultdict(int)
        for (count, total, parity), ways in states.items():
            following[count, total, parity] += ways
            following[count + 1, (total + step) % 97, parity ^ (step & 1)] += ways
        states = {key: ways % 998244353 for key, ways in following.items()}
    print(len(visits), len(far), max(visits.values()), sum(states.values()))


main()
