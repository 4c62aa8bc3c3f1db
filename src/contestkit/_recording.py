"""Records a function on boards as a graph, by calling it once on stand-ins for `int`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._checks import trusted

if TYPE_CHECKING:
    from collections.abc import Callable


class Node:
    """Stands in for an integer: an input, a constant, or `operator` applied to `operands`.

    `possible` has the bits that it may hold. A shift goes `count` places up, or down if that is negative.
    """

    def __init__(self, graph: Graph, possible: int, operator: str, *operands: Node, count: int = 0) -> None:
        self.graph = graph
        self.possible = possible
        self.operator = operator
        self.operands = operands
        self.count = count
        self.number = len(graph.nodes)
        graph.nodes.append(self)

    def __and__(self, value: int | Node) -> Node:
        if not (isinstance(value, Node) or self.possible & ~value):
            return self
        other = self.graph.lift(value)
        mask = self.operands[1] if self.operator == "&" else self
        if mask is not self and mask.operator == "constant" and not other.possible & ~mask.possible:
            return self.operands[0] & other  # As in `neighbours(board) & ice`.
        return Node(self.graph, self.possible & other.possible, "&", self, other)

    def __or__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        return Node(self.graph, self.possible | other.possible, "|", self, other)

    def __xor__(self, value: int | Node) -> Node:
        other = self.graph.lift(value)
        return Node(self.graph, self.possible | other.possible, "^", self, other)

    def __invert__(self) -> Node:
        return self ^ -1

    def __lshift__(self, count: int) -> Node:
        return Node(self.graph, self.possible << count, "shift", self, count=count)

    def __rshift__(self, count: int) -> Node:
        return Node(self.graph, self.possible >> count, "shift", self, count=-count)

    def __add__(self, value: int | Node) -> Node:
        return Node(self.graph, -1, "+", self, self.graph.lift(value))

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__
    __radd__ = __add__

    def __bool__(self) -> bool:
        raise TypeError("a compiled function cannot test or compare boards: use only & | ^ ~ + << >>")

    def __eq__(self, other: object) -> bool:
        return bool(self)


class Graph:
    """`nodes` has operands before their users. The `inputs`, which come first, lie in `full`."""

    def __init__(self, full: int, function: Callable[..., Any], arity: int) -> None:
        self.nodes: list[Node] = []
        self.inputs = [Node(self, full, "input") for _ in range(arity)]
        self.result = self.lift(trusted(function)(*self.inputs)) & full

    def lift(self, value: int | Node) -> Node:
        return value if isinstance(value, Node) else Node(self, value, "constant")
