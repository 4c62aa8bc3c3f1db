"""What inference returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from judgepack.compiler import core
from judgepack.compiler.catalogue import NativeType
from judgepack.compiler.infer.types import Type


class Found(NamedTuple):
    """An obstacle in code that can run. Its line is 0 in the library."""

    line: int
    obstacle: core.Obstacle


@dataclass
class Typed:
    """Only code that can run is in these tables."""

    program: core.Program
    sure: frozenset[core.Read]  # the variable is set there
    types: dict[core.Expression, Type] = field(default_factory=dict)
    variables: dict[core.Variable, Type] = field(default_factory=dict)
    results: dict[core.Function, Type] = field(default_factory=dict)  # of each function that can run
    closures: dict[core.Function, core.Closure] = field(default_factory=dict)
    reached: set[core.Statement] = field(default_factory=set)
    escaped: set[core.Function] = field(default_factory=set)  # called from places that are not known
    reaching_out: set[core.Function] = field(default_factory=set)  # need the variables of the function around
    read: set[core.Variable] = field(default_factory=set)
    checked: set[core.Variable] = field(default_factory=set)  # read where they may not be set
    shared: set[core.Variable] = field(default_factory=set)  # used outside their own function
    methods: dict[str, dict[core.Function, core.Class]] = field(default_factory=dict)  # by name
    natives: set[NativeType] = field(default_factory=set)  # that the program is seen to make
    attributes: dict[core.Attribute, int] = field(default_factory=dict)  # with their lines
    obstacles: dict[core.Expression, Found] = field(default_factory=dict)
