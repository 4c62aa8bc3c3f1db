"""Parameters, and how a call's arguments are bound to them."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Kind(Enum):
    POSITIONAL = "positional only"
    EITHER = "positional or keyword"
    REST = "*"
    KEYWORD = "keyword only"
    NAMED = "**"


class Parameter(NamedTuple):
    name: str
    kind: Kind
    default: ast.expr | None = None


# What a parameter gets: the index of an argument, those of `*rest` or `**named`, or None for its default.
Binding = int | tuple[int, ...] | None


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...] = ()

    @classmethod
    def of(cls, node: ast.arguments) -> Signature:
        positional = [(each.arg, Kind.POSITIONAL) for each in node.posonlyargs]
        positional += [(each.arg, Kind.EITHER) for each in node.args]
        defaults = [None] * (len(positional) - len(node.defaults)) + list(node.defaults)
        found = [Parameter(*pair, default) for pair, default in zip(positional, defaults, strict=True)]
        if node.vararg:
            found.append(Parameter(node.vararg.arg, Kind.REST))
        for each, default in zip(node.kwonlyargs, node.kw_defaults, strict=True):
            found.append(Parameter(each.arg, Kind.KEYWORD, default))
        if node.kwarg:
            found.append(Parameter(node.kwarg.arg, Kind.NAMED))
        return cls(tuple(found))

    @property
    def is_positional(self) -> bool:
        return all(each.kind in (Kind.POSITIONAL, Kind.EITHER) for each in self.parameters)

    @property
    def optional(self) -> list[Parameter]:
        """The parameters from the first that has a default on, as a function object lists its defaults."""
        single = [each for each in self.parameters if each.kind not in (Kind.REST, Kind.NAMED)]
        return single[next((i for i, each in enumerate(single) if each.default), len(single)) :]

    def bind(self, count: int, keywords: Sequence[str] = ()) -> list[Binding] | None:
        """For `count` arguments, of which the last have keywords. None if Python raises TypeError."""
        positional = list(range(count - len(keywords)))
        named = {name: len(positional) + index for index, name in enumerate(keywords)}
        bound: list[Binding] = []
        for name, kind, default in self.parameters:
            if kind is Kind.REST:
                bound.append(tuple(positional))
                positional = []
            elif kind is Kind.NAMED:
                bound.append(tuple(named.values()))
                named = {}
            elif positional and kind is not Kind.KEYWORD:
                if name in named and kind is Kind.EITHER:
                    return None
                bound.append(positional.pop(0))
            elif name in named and kind is not Kind.POSITIONAL:
                bound.append(named.pop(name))
            elif default:
                bound.append(None)
            else:
                return None
        return None if positional or named else bound

    def __str__(self) -> str:
        """As the runtime reads it."""
        words: list[str] = []
        last = None
        for name, kind, _ in self.parameters:
            if last is Kind.POSITIONAL and kind is not last:
                words.append("/")
            if kind is Kind.KEYWORD and last not in (Kind.REST, kind):
                words.append("*")
            words.append(kind.value + name if kind in (Kind.REST, Kind.NAMED) else name)
            last = kind
        return " ".join([*words, "/"] if last is Kind.POSITIONAL else words)
