"""The part of NumPy 2.2 that makes and uses tables of numbers. What is not here is refused by its name."""

import math
import operator
from typing import Any

import _number_types as types
import _scalars
from _arrays import as_array, combined, ndarray, result, table
from _indexing import broadcast as _broadcast

inf, nan, pi, newaxis = math.inf, math.nan, math.pi, None
integer, floating = _scalars.integer, _scalars.floating
int8, int16, int32, int64 = _scalars.int8, _scalars.int16, _scalars.int32, _scalars.int64
uint8, uint16, uint32, uint64 = _scalars.uint8, _scalars.uint16, _scalars.uint32, _scalars.uint64
float32, float64, bool_ = _scalars.float32, _scalars.float64, _scalars.bool_
int_, intp, double, bool = int64, int64, float64, bool_
__all__ = ["ndarray"]


def dtype(name: Any, /) -> Any:
    return types.find(name)


class iinfo:
    def __init__(self, int_type: Any) -> None:
        found = types.find(int_type)
        if not found._is_int:
            raise ValueError("Invalid integer data type")
        self.min, self.max, self.bits, self.dtype = found._low, found._high, found._bits, found


def asarray(a: Any, dtype: Any = None) -> Any:
    return as_array(a, None if dtype is None else types.find(dtype))


def array(object: Any, dtype: Any = None) -> Any:
    made = asarray(object, dtype)
    return made.copy() if made is object else made


def copy(a: Any) -> Any:
    return array(a)


def fromiter(iter: Any, dtype: Any) -> Any:
    return array(list(iter), dtype)


def zeros(shape: Any, dtype: Any = None) -> Any:
    lengths = tuple(map(operator.index, shape if isinstance(shape, (list, tuple, ndarray)) else [shape]))
    if [length for length in lengths if length < 0]:
        raise ValueError("negative dimensions are not allowed")
    found = types.find(dtype)
    return table([found._cast(0)] * math.prod(lengths), lengths, found)


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Any:
    given = as_array(fill_value)
    made = zeros(shape, given.dtype if dtype is None else dtype)
    given = as_array(fill_value if type(fill_value) is int else given, made.dtype)
    return table(given._values(made.shape) if given.ndim else given._data * made.size, made.shape, made.dtype)


def ones(shape: Any, dtype: Any = None) -> Any:
    return full(shape, 1, types.find(dtype))


def full_like(a: Any, fill_value: Any, dtype: Any = None) -> Any:
    model = as_array(a)
    return full(model.shape, fill_value, model.dtype if dtype is None else dtype)


def zeros_like(a: Any, dtype: Any = None) -> Any:
    return full_like(a, 0, dtype)


def ones_like(a: Any, dtype: Any = None) -> Any:
    return full_like(a, 1, dtype)


def empty(shape: Any, dtype: Any = None) -> Any:
    return zeros(shape, dtype)


def empty_like(prototype: Any, dtype: Any = None) -> Any:
    return zeros_like(prototype, dtype)


def identity(n: Any, dtype: Any = None) -> Any:
    return (arange(n)[:, None] == arange(n)).astype(dtype)


def eye(N: Any, *, dtype: Any = None) -> Any:
    return identity(N, dtype)


def arange(start: Any, stop: Any = None, step: Any = 1, dtype: Any = None) -> Any:
    """Each item is the first plus a multiple of the difference of the first two."""
    bounds = array([0, start, step] if stop is None else [start, stop, step])
    start, stop, step = bounds.tolist()
    found = types.promoted(bounds.dtype, types.INT) if dtype is None else types.find(dtype)
    count, first = math.ceil((stop - start) / step), found._cast(start)
    gap = found._cast(found._cast(start + step) - first)
    values = [found._cast(first + found._cast(index * gap)) for index in range(count)]
    return table(values, (len(values),), found)


def linspace(start: Any, stop: Any, num: Any = 50, endpoint: Any = True, *, dtype: Any = None) -> Any:
    gaps, start, stop = num - 1 if endpoint else num, float(start), float(stop)
    made = (zeros(num) + arange(num)) * ((stop - start) / (gaps or 1)) + start
    if endpoint and num > 1:
        made[-1] = stop
    return (made // 1 if types.find(dtype)._is_int else made).astype(dtype)


def minimum(x1: Any, x2: Any, /) -> Any:
    return combined(types.MINIMUM, x1, x2)


def maximum(x1: Any, x2: Any, /) -> Any:
    return combined(types.MAXIMUM, x1, x2)


def abs(x: Any, /) -> Any:
    return as_array(x)._mapped(types.magnitude)


def sqrt(x: Any, /) -> Any:
    given = as_array(x)
    found = types.promoted(given.dtype, types.FLOAT32)
    if given.dtype.itemsize == 1:
        types.find("float16")
    values = [found._cast(math.sqrt(each) if each >= 0 else nan) for each in given._values()]
    return result(values, given.shape, found)


def where(condition: Any, x: Any, y: Any, /) -> Any:
    found = as_array(maximum(x, y)).dtype
    test, first, second = as_array(condition), as_array(x, found), as_array(y, found)
    shape = _broadcast([test.shape, first.shape, second.shape])
    choices = second._values(shape), first._values(shape)
    return table([choices[1 if each else 0][at] for at, each in enumerate(test._values(shape))], shape, found)


def sort(a: Any, axis: Any = -1) -> Any:
    made = array(a) if axis is not None else as_array(a).flatten()
    made.sort(axis or 0)
    return made


def sum(a: Any, axis: Any = None) -> Any:
    return as_array(a).sum(axis)


def cumsum(a: Any, axis: Any = None) -> Any:
    return as_array(a).cumsum(axis)


def min(a: Any, axis: Any = None) -> Any:
    return as_array(a).min(axis)


def max(a: Any, axis: Any = None) -> Any:
    return as_array(a).max(axis)


def argmin(a: Any, axis: Any = None) -> Any:
    return as_array(a).argmin(axis)


def argmax(a: Any, axis: Any = None) -> Any:
    return as_array(a).argmax(axis)


def any(a: Any, axis: Any = None) -> Any:
    return as_array(a).any(axis)


def all(a: Any, axis: Any = None) -> Any:
    return as_array(a).all(axis)
