"""The parts of functools that are not native."""

from typing import Any

import _runtime


class partial:
    def __new__(cls, func: Any, /, *args: Any, **keywords: Any) -> Any:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if type(func) is partial:
            func, args, keywords = func.func, func.args + args, {**func.keywords, **keywords}
        self: Any = object.__new__(cls)
        self.func, self.args, self.keywords = func, args, keywords
        return self

    func: Any
    args: tuple[Any, ...]
    keywords: dict[str, Any]

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        if not keywords:
            return self.func(*self.args, *args, **self.keywords)
        return self.func(*self.args, *args, **{**self.keywords, **keywords})


def update_wrapper(wrapper: Any, wrapped: Any) -> Any:
    wrapper.__wrapped__ = wrapped  # raises if the wrapper takes no attributes
    if hasattr(wrapped, "__name__"):
        wrapper.__name__ = wrapped.__name__
    _runtime.copy_attributes(wrapped, wrapper, None)
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: Any) -> Any:
    return lambda wrapper: update_wrapper(wrapper, wrapped)


def _orders(cls: Any) -> list[Any]:
    """In the order in which CPython prefers them. Bit 0 of an index allows equality, and bit 1 mirrors."""
    return [
        getattr(cls, "__lt__", None),
        getattr(cls, "__le__", None),
        getattr(cls, "__gt__", None),
        getattr(cls, "__ge__", None),
    ]


def _derived(root: int, wanted: int) -> Any:
    def compare(self: Any, other: Any) -> Any:
        kind = type(self)
        method = (
            kind.__lt__
            if root == 0
            else kind.__le__
            if root == 1
            else kind.__gt__
            if root == 2
            else kind.__ge__
        )
        result = method(self, other)
        if result is NotImplemented:
            return result
        if (root ^ wanted) & 2:
            result = not result
        if root ^ wanted == 3:
            return result
        return (result or self == other) if wanted & 1 else (result and self != other)

    return compare


def total_ordering(cls: Any) -> Any:
    if _runtime.is_one_of(cls, " list tuple set frozenset deque Counter "):
        return cls  # it inherits all four
    given = [own is not usual for own, usual in zip(_orders(cls), _orders(object), strict=False)]
    if True not in given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    root = given.index(True)
    if not given[0]:
        cls.__lt__ = _derived(root, 0)
    if not given[1]:
        cls.__le__ = _derived(root, 1)
    if not given[2]:
        cls.__gt__ = _derived(root, 2)
    if not given[3]:
        cls.__ge__ = _derived(root, 3)
    return cls
