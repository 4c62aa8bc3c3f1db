"""Turns a recorded function into the gates that the C++ runtime evaluates on vectors."""

from __future__ import annotations

from typing import Any

from ._recording import Graph, Node


class Circuit:
    """A gate is (operator, target, source, mask, count, mask after, other), all but `count` being slots.

    One of "&" or "shift" stores `other | (source & mask) << count & mask after`, so it does the work of up
    to four nodes: a doubling step of a slide is one gate. "^" and "+" combine `source` and `mask`.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._zero, self._ones = graph.lift(0), graph.lift(-1)
        self._slots = {node.number: node.number for node in graph.inputs}
        self._values = [0] * len(graph.inputs)  # Of each slot, at the start.
        self._uses = [0] * len(graph.nodes)
        self._bits = self._measure()
        # A search changes only the last input from one step to the next.
        self._varies: list[bool] = []
        for node in graph.nodes:
            is_last = node.number == len(graph.inputs) - 1
            self._varies.append(is_last or any(self._varies[each.number] for each in node.operands))

    def parts(self) -> tuple[int, list[int], list[Any], list[Any], int]:
        """The bits of a slot, the slots' values, all gates, those of a later step, and the result's slot."""
        nodes = self._graph.nodes
        gates = [
            (node, self._gate(node)) for node in nodes[::-1] if node.operands and self._uses[node.number]
        ]
        later = [gate for node, gate in gates[::-1] if self._varies[node.number]]
        result = self._slot(self._graph.result)
        return (
            self._bits,
            self._values,
            _by_depth([gate for _, gate in gates[::-1]]),
            _by_depth(later),
            result,
        )

    def _measure(self) -> int:
        """Counts the uses of each node, and returns how many low bits the result depends on."""
        result = self._graph.result
        needed = [0] * len(self._uses)
        self._uses[result.number], needed[result.number] = 1, result.possible.bit_length()
        for node in self._graph.nodes[::-1]:
            for each in node.operands if self._uses[node.number] else ():
                bits = needed[node.number] - node.count
                bits = bits if each.possible < 0 else min(bits, each.possible.bit_length())
                needed[each.number] = max(needed[each.number], bits)
                self._uses[each.number] += 1
        return max(needed)

    def _gate(self, node: Node) -> tuple[Any, ...]:
        target, after, other = node, self._ones, self._zero
        if node.operator == "|":
            node, other = self._ordered(node, "&", "shift")
            if not self._absorbs(target, node, "&", "shift"):
                return ("&", *map(self._slot, (target, node, after)), 0, 0, self._slot(other))
        if node.operator == "&":
            first, second = self._ordered(node, "shift")
            if self._absorbs(node, first, "shift"):
                node, after = first, second
        source, mask = (*node.operands, self._ones)[:2]
        if node.operator == "shift" and self._absorbs(node, source, "&"):
            source, mask = source.operands
        slots = [self._slot(each) for each in (target, source, mask, after, other)]
        return (node.operator, *slots[:3], node.count, *slots[3:])

    def _ordered(self, node: Node, *operators: str) -> tuple[Node, Node]:
        left, right = node.operands
        return (right, left) if self._fits(node, right, operators) else (left, right)

    def _absorbs(self, user: Node, node: Node, *operators: str) -> bool:
        """If so, the node gets no gate of its own."""
        fits = self._fits(user, node, operators)
        self._uses[node.number] -= fits
        return fits

    def _fits(self, user: Node, node: Node, operators: tuple[str, ...]) -> bool:
        is_alike = self._varies[node.number] == self._varies[user.number]
        return node.operator in operators and self._uses[node.number] == 1 and is_alike

    def _slot(self, node: Node) -> int:
        if node.number not in self._slots:
            self._slots[node.number] = len(self._values)
            self._values.append(node.possible if node.operator == "constant" else 0)
        return self._slots[node.number]


def _by_depth(gates: list[Any]) -> list[Any]:
    """Gates that do not wait for each other come together, so that the processor overlaps them."""
    depths: dict[int, int] = {}
    for _, target, source, mask, _, after, other in gates:
        depths[target] = 1 + max(depths.get(slot, 0) for slot in (source, mask, after, other))
    return sorted(gates, key=lambda gate: depths[gate[1]])
