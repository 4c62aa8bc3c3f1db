"""The abstract containers. runtime/descriptors.h explains `_builtins` and `_methods`."""

from abc import ABC, abstractmethod
from typing import Any

import _runtime

_ABSTRACT = abstractmethod(lambda *arguments: None)
_MISSING = object()


class _Interface(ABC):  # noqa: B024
    __slots__ = ()

    @classmethod
    def __subclasshook__(cls, candidate: type) -> Any:
        return _runtime.implements(cls, candidate) or NotImplemented


class Sized(_Interface):
    __slots__ = ()
    _methods = 0b1
    __len__: Any = _ABSTRACT


class Iterable(_Interface):
    __slots__ = ()
    _methods = 0b10
    __iter__: Any = _ABSTRACT


class Container(_Interface):
    __slots__ = ()
    _methods = 0b100
    __contains__: Any = _ABSTRACT


class Collection(Sized, Iterable, Container):
    __slots__ = ()
    _methods = 0b111


class Iterator(Iterable):
    __slots__ = ()
    _methods = 0b1010
    __next__: Any = _ABSTRACT

    def __iter__(self) -> Any:
        return self


class Reversible(Iterable):
    __slots__ = ()
    _methods = 0b10010
    __reversed__: Any = _ABSTRACT


class Callable(_Interface):
    __slots__ = ()
    _methods = 0b100000
    __call__: Any = _ABSTRACT


class Hashable(_Interface):
    __slots__ = ()
    _methods = 0b1000000
    __hash__: Any = _ABSTRACT


class Generator(Iterator):
    __slots__ = ()
    _builtins = " generator "
    _lacks = "close throw"
    send: Any = _ABSTRACT

    def __next__(self) -> Any:
        return self.send(None)


def _by_index(sequence: Any) -> Any:
    index = 0
    while True:
        try:
            value = sequence[index]
        except IndexError:
            return
        yield value
        index += 1


class Sequence(Reversible, Collection):
    __slots__ = ()
    _builtins = " list tuple str bytes bytearray range deque array "
    _is_sequence = True
    __getitem__: Any = _ABSTRACT

    def __iter__(self) -> Any:
        return _by_index(self)

    def __contains__(self, value: Any) -> Any:
        return value in iter(self)

    def __reversed__(self) -> Any:
        index = len(self)
        while index:
            index -= 1
            yield self[index]

    def index(self, value: Any, start: Any = 0, stop: Any = None) -> Any:
        if start is not None and start < 0:
            start = max(len(self) + start, 0)
        if stop is not None and stop < 0:
            stop += len(self)
        while stop is None or start < stop:
            try:
                found = self[start]
            except IndexError:
                break
            if found is value or found == value:
                return start
            start += 1
        raise ValueError

    def count(self, value: Any) -> int:
        return sum(1 for each in self if each is value or each == value)


def _drain(pop: Any, end: type[Exception]) -> None:
    try:
        while True:
            pop()
    except end:
        return


class MutableSequence(Sequence):
    __slots__ = ()
    _builtins = " list bytearray deque array "
    __setitem__: Any = _ABSTRACT
    __delitem__: Any = _ABSTRACT
    insert: Any = _ABSTRACT

    def append(self, value: Any) -> None:
        self.insert(len(self), value)

    def clear(self) -> None:
        _drain(self.pop, IndexError)

    def reverse(self) -> None:
        size = len(self)
        for index in range(size // 2):
            self[index], self[size - index - 1] = self[size - index - 1], self[index]

    def extend(self, values: Any) -> None:
        for value in [*values] if values is self else values:
            self.append(value)

    def pop(self, index: Any = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


def _has_all(container: Any, values: Any) -> bool:
    for value in values:  # noqa: SIM110, as a generator costs more bytes
        if value not in container:
            return False
    return True


def _sifted(values: Any, container: Any, wanted: bool) -> Any:
    return (value for value in values if (value in container) is wanted)


def _as_set(self: Any, other: Any) -> Any:
    return other if isinstance(other, Set) else self._from_iterable(other)


class Set(Collection):
    __slots__ = ()
    _builtins = " set frozenset dict_keys dict_items odict_keys odict_items "
    _lacks = "_hash"

    @classmethod
    def _from_iterable(cls: Any, it: Any) -> Any:
        return cls(it)

    def __le__(self, other: Any) -> Any:
        return len(self) <= len(other) and _has_all(other, self) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: Any) -> Any:
        return len(self) >= len(other) and _has_all(self, other) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: Any) -> Any:
        return len(self) < len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __gt__(self, other: Any) -> Any:
        return len(self) > len(other) and self.__ge__(other) if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: Any) -> Any:
        return len(self) == len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __and__(self, other: Any) -> Any:
        return (
            self._from_iterable(_sifted(other, self, True)) if isinstance(other, Iterable) else NotImplemented
        )

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(value for part in (self, other) for value in part)

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(_sifted(self, _as_set(self, other), False))

    def __rsub__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(_sifted(_as_set(self, other), self, False))

    def __xor__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        other = _as_set(self, other)
        return (self - other) | (other - self)

    __rand__ = __and__
    __ror__ = __or__
    __rxor__ = __xor__

    def isdisjoint(self, other: Any) -> bool:
        return not any(value in self for value in other)


class MutableSet(Set):
    __slots__ = ()
    _builtins = " set "
    add: Any = _ABSTRACT
    discard: Any = _ABSTRACT

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        _drain(self.pop, KeyError)

    def __ior__(self, it: Any) -> Any:
        for value in it:
            self.add(value)
        return self

    def __iand__(self, it: Any) -> Any:
        for value in self - it:
            self.discard(value)
        return self

    def __ixor__(self, it: Any) -> Any:
        if it is self:
            self.clear()
        for value in () if it is self else _as_set(self, it):
            (self.discard if value in self else self.add)(value)
        return self

    def __isub__(self, it: Any) -> Any:
        if it is self:
            self.clear()
        for value in () if it is self else it:
            self.discard(value)
        return self


def _value_or(mapping: Any, key: Any, default: Any) -> Any:
    try:
        return mapping[key]
    except KeyError:
        return default


class Mapping(Collection):
    __slots__ = ()
    _builtins = " dict "
    _is_mapping = True
    __getitem__: Any = _ABSTRACT
    __reversed__ = None

    def get(self, key: Any, default: Any = None) -> Any:
        return _value_or(self, key, default)

    def __contains__(self, key: Any) -> bool:
        return _value_or(self, key, _MISSING) is not _MISSING

    def keys(self) -> Any:
        return KeysView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def values(self) -> Any:
        return ValuesView(self)

    def __eq__(self, other: Any) -> Any:
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented


class MutableMapping(Mapping):
    __slots__ = ()
    _builtins = " dict "
    __setitem__: Any = _ABSTRACT
    __delitem__: Any = _ABSTRACT

    def pop(self, key: Any, default: Any = _MISSING) -> Any:
        value = self[key] if default is _MISSING else _value_or(self, key, _MISSING)
        if value is _MISSING:
            return default
        del self[key]
        return value

    def popitem(self) -> Any:
        for key in self:
            value = self[key]
            del self[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        _drain(self.popitem, KeyError)

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        if hasattr(other, "keys"):
            for key in other if isinstance(other, Mapping) else other.keys():
                self[key] = other[key]
        else:
            for key, value in other:
                self[key] = value
        for key, value in kwds.items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        value = _value_or(self, key, _MISSING)
        if value is _MISSING:
            self[key] = value = default
        return value


class MappingView(Sized):
    __slots__ = ("_mapping",)
    _builtins = " dict_keys dict_values dict_items odict_keys odict_values odict_items "

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __slots__ = ()
    _builtins = " dict_keys odict_keys "

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, key: Any) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        yield from self._mapping


class ItemsView(MappingView, Set):
    __slots__ = ()
    _builtins = " dict_items odict_items "

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, item: Any) -> Any:
        key, value = item
        found = _value_or(self._mapping, key, _MISSING)
        return found is not _MISSING and (found is value or found == value)

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield key, self._mapping[key]


class ValuesView(MappingView, Collection):
    __slots__ = ()
    _builtins = " dict_values odict_values "

    def __contains__(self, value: Any) -> bool:
        return value in iter(self)

    def __iter__(self) -> Any:
        for key in self._mapping:
            yield self._mapping[key]
