"""What `match` statements call once lower/patterns.py has rewritten them. None means no match."""

from typing import Any

import _runtime

_MISSING = object()
_MATCH_THEMSELVES = " bytearray bytes dict float frozenset int list set str tuple "


def is_sequence(subject: Any) -> Any:
    kind = type(subject)
    return _runtime.is_one_of(kind, " list tuple range deque array ") or hasattr(kind, "_is_sequence")


def around_star(subject: Any, before: int, after: int) -> list[Any]:
    items = [*subject]
    end = len(items) - after
    return [*items[:before], items[before:end], *items[end:]]


def mapping_values(subject: Any, keys: list[Any], has_rest: bool) -> list[Any] | None:
    """The value of each key, and then a dict of the other items."""
    if not _runtime.is_one_of(type(subject), " dict ") and not hasattr(type(subject), "_is_mapping"):
        return None
    if keys and len(subject) < len(keys):
        return None
    values: list[Any] = []
    for key in keys:
        if key in keys[: len(values)]:
            raise ValueError(f"mapping pattern checks duplicate key ({key!r})")
        values.append(subject.get(key, _MISSING))
        if values[-1] is _MISSING:
            return None
    if has_rest:
        values.append({**subject})
        for key in keys:
            del values[-1][key]
    return values


def is_instance(subject: Any, cls: Any) -> bool:
    if not isinstance(cls, type):
        raise TypeError("called match pattern must be a class")
    return isinstance(subject, cls)


def attribute_values(subject: Any, cls: Any, positional: int, named: list[Any]) -> list[Any] | None:
    """`named` has the name of each attribute that is matched by keyword, with a function that reads it."""
    names = getattr(cls, "__match_args__", None)
    values = []
    if positional == 1 and names is None and _runtime.is_one_of(cls, _MATCH_THEMSELVES):
        values.append(subject)
    elif positional and (type(names) is not tuple or positional > len(names)):
        raise TypeError("too many positional sub-patterns")
    try:
        for index in range(len(values), positional):
            values.append(cls.__match_value__(subject, index))
        for name, read in named:
            if positional and names and name in names[:positional]:
                raise TypeError(f"got multiple sub-patterns for attribute {name!r}")
            values.append(read(subject))
    except AttributeError:
        return None
    return values
