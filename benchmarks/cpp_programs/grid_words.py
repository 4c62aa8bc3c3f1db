"""Breadth-first search of a grid of strs, a union-find class, and sorting and counting words."""

from collections import Counter, deque


class Forest:
    def __init__(self, size: int) -> None:
        self.parents = [-1] * size

    def root(self, vertex: int) -> int:
        if self.parents[vertex] < 0:
            return vertex
        self.parents[vertex] = self.root(self.parents[vertex])
        return self.parents[vertex]

    def join(self, first: int, second: int) -> None:
        first, second = self.root(first), self.root(second)
        if first != second:
            if self.parents[first] > self.parents[second]:
                first, second = second, first
            self.parents[first] += self.parents[second]
            self.parents[second] = first


side = 1500
grid = ["".join("#" if (r * r + c * 7 + r * c) % 11 < 2 else "." for c in range(side)) for r in range(side)]
far = [[-1] * side for _ in range(side)]
forest, queue = Forest(side * side), deque([(2, 0)])
far[2][0] = 0
while queue:
    r, c = queue.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 0 <= r + dr < side and 0 <= c + dc < side and grid[r + dr][c + dc] != "#":
            forest.join(r * side + c, (r + dr) * side + c + dc)
            if far[r + dr][c + dc] < 0:
                far[r + dr][c + dc] = far[r][c] + 1
                queue.append((r + dr, c + dc))
words = [row[c : c + 9] + str(c % 50) for row in grid[:300] for c in range(side)]
words.sort(key=lambda word: (len(word), word))
print(max(map(max, far)), min(forest.parents), Counter(words).most_common(2), words[len(words) // 2])
