"""The `NAME = value` lines of standard error, by which a benchmark's seeds are filtered and grouped."""

from __future__ import annotations

import contextlib
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from judgepack.config.fields import is_number, suggestion
from judgepack.errors import UsageError
from judgepack.measure.runs import Result, Value

MOST_COLUMNS = 24
MOST_GROUPS = 10  # a column of numbers with more values than this is cut into ranges
RANGES = 5
MOST_WORDS = 100  # of a column of words, the commonest get a group each
ABSENT = "(none)"
_LINE = re.compile(r"^[ \t]*(?:\[DATA\][ \t]*)?([^\W\d]\w{0,39})[ \t]*=[ \t]*([^\s=]{1,40})[ \t]*$", re.M)
_CONDITION = re.compile(r"\s*(\w+)\s*([<>!=]=|[<>=])\s*([^\s=<>]+)\s*")
_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    **{"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    **{"=": operator.eq, "==": operator.eq, "!=": operator.ne},
}


class Condition(NamedTuple):
    name: str
    sign: str
    value: Value

    @classmethod
    def parse(cls, text: str) -> Condition:
        if not (found := _CONDITION.fullmatch(text)):
            raise UsageError(f"--where {text}: this is no condition", 'Write it like "N>=20" or "kind=ring".')
        return cls(found[1], found[2], _value(found[3]))

    def holds(self, result: Result) -> bool:
        """A seed that failed before it printed the column may be one of those meant, so it counts."""
        if (value := result.values.get(self.name)) is None:
            return result.score is None
        if isinstance(value, str) != isinstance(self.value, str):
            return self.sign == "!="
        return _OPERATORS[self.sign](value, self.value)


def read(log: str) -> dict[str, Value]:
    """A name's last line counts."""
    values: dict[str, Value] = {}
    for name, text in _LINE.findall(log):
        if name in values or (name != "Score" and len(values) < MOST_COLUMNS):
            values[name] = _value(text)
    return values


def names(results: Iterable[Result]) -> list[str]:
    return list(dict.fromkeys(name for result in results for name in result.values))[:MOST_COLUMNS]


def require(wanted: Iterable[str], results: Sequence[Result]) -> None:
    known = {name for result in results for name in result.values}
    for name in wanted:
        if name not in known:
            remedy = suggestion(name, known) or f"Print a line like `{name} = 20` on standard error."
            raise UsageError(f"no seed has a column `{name}`", remedy)


def groups(results: Sequence[Result], name: str) -> dict[str, list[Result]]:
    """By label, in order. Ranges have about as many seeds each."""
    values = [result.values[name] for result in results if name in result.values]
    numbers = sorted(value for value in values if not isinstance(value, str))
    distinct = list(dict.fromkeys(numbers))
    cuts = range(0, len(numbers), -(-len(numbers) // RANGES) or 1)
    starts = {numbers[at] for at in cuts} if len(distinct) > MOST_GROUPS else set(distinct)
    spans: list[list[float]] = []
    for number in distinct:
        if number in starts:
            spans.append([])
        spans[-1].append(number)
    labels: dict[Value | None, str] = {}
    for span in spans:
        labels |= dict.fromkeys(span, f"{span[0]} to {span[-1]}" if span[1:] else str(span[0]))
    words = Counter(value for value in values if isinstance(value, str))
    labels |= {word: word for word, _ in sorted(words.most_common(MOST_WORDS))}
    labels |= dict.fromkeys(words.keys() - labels.keys(), "(others)")
    grouped: dict[str, list[Result]] = {label: [] for label in [*labels.values(), ABSENT]}
    for result in results:
        grouped[labels.get(result.values.get(name), ABSENT)].append(result)
    return {label: members for label, members in grouped.items() if members}


def _value(text: str) -> Value:
    for kind in int, float:
        with contextlib.suppress(ValueError):
            if is_number(number := kind(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text))):
                return number
    return text
