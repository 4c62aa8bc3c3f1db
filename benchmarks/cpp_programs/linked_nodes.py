"""A treap of objects, split and merged by recursion, and a list of them that is linked both ways."""

from __future__ import annotations


class Node:
    def __init__(self, key: int, priority: int) -> None:
        self.key, self.priority, self.size = key, priority, 1
        self.left: Node | None = None
        self.right: Node | None = None

    def update(self) -> Node:
        self.size = 1 + (self.left.size if self.left else 0) + (self.right.size if self.right else 0)
        return self


def split(node: Node | None, key: int) -> tuple[Node | None, Node | None]:
    if node is None:
        return None, None
    if node.key < key:
        node.right, rest = split(node.right, key)
        return node.update(), rest
    rest, node.left = split(node.left, key)
    return rest, node.update()


def merge(left: Node | None, right: Node | None) -> Node | None:
    if left is None or right is None:
        return left or right
    if left.priority > right.priority:
        left.right = merge(left.right, right)
        return left.update()
    right.left = merge(left, right.left)
    return right.update()


def main() -> None:
    root, seed, ranks = None, 1, 0
    for _ in range(200_000):
        seed = seed * 48271 % 2147483647
        low, high = split(root, seed % 1_000_003)
        ranks += low.size if low else 0
        root = merge(merge(low, Node(seed % 1_000_003, seed)), high)
    for _ in range(20):
        last = Node(0, 0)
        for key in range(200_000):
            last.right = Node(key, 0)
            last.right.left = last
            last = last.right
        while last.left is not None:
            ranks += last.key
            last = last.left
    print(ranks)


main()
