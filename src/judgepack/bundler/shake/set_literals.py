"""Python makes one constant of a file's equal set literals, so the first one decides the order of all."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.symbols import Unit
from judgepack.bundler.program.whole import Program


def rival_sets(program: Program) -> Iterator[dict[ast.Set, Unit]]:
    """Each group of equal literals that are spelled in different orders, and not only compared."""
    groups: dict[frozenset[Any], dict[ast.Set, tuple[Unit, list[Any]]]] = {}
    for unit in (each for module in program.modules.values() for each in module.all_units()):
        for node, _ in unit.nodes:
            if isinstance(node, ast.Set) and not any(isinstance(each, ast.Name) for each in ast.walk(node)):
                with suppress(Unknown, TypeError):
                    items = [Evaluator(unit.module).evaluate(each) for each in node.elts]
                    groups.setdefault(frozenset(items), {})[node] = unit, items
    for group in groups.values():
        is_listed = (not _is_tested(unit, node) for node, (unit, _) in group.items())
        if len({tuple(items) for _, items in group.values()}) > 1 and any(is_listed):
            yield {node: unit for node, (unit, _) in group.items()}


def _is_tested(unit: Unit, node: ast.Set) -> bool:
    return isinstance(unit.module.parents[node], ast.Compare)
