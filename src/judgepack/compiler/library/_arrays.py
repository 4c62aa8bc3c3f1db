"""NumPy's `ndarray`, as a list of plain values and a layout in it. Whole arrays are done item by item."""

import math
from itertools import accumulate
from typing import Any

import _number_types as types
import _runtime
from _indexing import broadcast, dense_steps, places, select, stretched, view_steps, within
from _scalars import generic, is_number, operand, scalar


def table(values: list[Any], shape: Any, dtype: Any) -> Any:
    return ndarray(values, 0, shape, dense_steps(shape), dtype)


def result(values: list[Any], shape: Any, dtype: Any) -> Any:
    return table(values, shape, dtype) if shape else scalar(values[0], dtype)


def as_array(given: Any, dtype: Any = None) -> Any:
    """Itself, if it is an array of that type."""
    if isinstance(given, (ndarray, generic)):
        made = given if isinstance(given, ndarray) else table([given._value], (), given.dtype)
        return made if dtype is None or dtype is made.dtype else made.astype(dtype)
    items, shape = [given], []
    while items and any(map(_is_row, items)):
        if not all(_is_row(each) and len(each) == len(items[0]) for each in items):
            raise ValueError("setting an array element with a sequence: the rows differ in length")
        shape.append(len(items[0]))
        items = [item for each in items for item in each]
    dtype = dtype or _type_for(items)
    return table([stored(each, dtype) for each in items], tuple(shape), dtype)


def _is_row(item: Any) -> bool:
    if is_number(item) or type(item) is ndarray:
        return type(item) is ndarray and bool(item._steps)
    return bool(_runtime.is_one_of(type(item), " list tuple range deque array bytearray "))


def _type_for(items: list[Any]) -> Any:
    dtype = types.BOOL if items else types.FLOAT
    for item in items:
        if isinstance(item, generic):
            own = item.dtype
        elif not is_number(item) or (type(item) is int and not -(2**63) <= item < 2**64):
            _runtime.give_up("a NumPy array of strs, objects or integers beyond 64 bits")
        elif type(item) is int:
            own = types.INT if item < 2**63 else types.UNSIGNED[64]
        else:
            own = types.FLOAT if type(item) is float else types.BOOL
        dtype = types.promoted(dtype, own)
    return dtype


def stored(value: Any, dtype: Any) -> Any:
    """What an item becomes. A scalar must fit a signed type, and wraps round in any other."""
    if type(value) is dtype.type:
        return value._value
    if is_number(value) or not isinstance(value, generic):
        return dtype._checked(value)
    return dtype._checked(value._value) if dtype.kind == "i" else dtype._cast(value._value)


def combined(operation: Any, first: Any, second: Any) -> Any:
    given = [each if is_number(each) else as_array(each) for each in (first, second)]
    if is_number(first) and is_number(second):
        given = [as_array(first), as_array(second)]
    dtypes = [types.beside(given[1 - at].dtype, x) if is_number(x) else x.dtype for at, x in enumerate(given)]
    common = operation.common(dtypes[0], dtypes[1])
    shape = broadcast([each.shape for each in given if not is_number(each)])
    left, right = [
        [operand(each, True, common)] * math.prod(shape)
        if is_number(each)
        else (each if common is None else as_array(each, common))._values(shape)
        for each in given
    ]
    dtype, compute = types.BOOL if operation.is_relation else common, operation.compute
    return result([dtype._cast(compute(a, right[at], common)) for at, a in enumerate(left)], shape, dtype)


def _pairwise_sum(values: list[Any], dtype: Any) -> Any:
    """In NumPy's order, which decides the last bits: by halves, and in eight sums side by side."""
    count, cast = len(values), dtype._cast
    if count > 128:
        half = count // 16 * 8
        return cast(_pairwise_sum(values[:half], dtype) + _pairwise_sum(values[half:], dtype))
    whole = count // 8 * 8
    sums = values[:8] if whole else [-0.0]
    for at in range(8, whole):
        sums[at % 8] = cast(sums[at % 8] + values[at])
    while len(sums) > 1:
        sums = [cast(sums[at] + sums[at + 1]) for at in range(0, len(sums), 2)]
    for value in values[whole:]:
        sums[0] = cast(sums[0] + value)
    return sums[0]


def _first(values: list[Any], best: Any) -> int:
    """The place of the least or the greatest, or of a NaN."""
    return next((at for at, value in enumerate(values) if value != value), None) or (
        0 if values and values[0] != values[0] else values.index(best(values))
    )


def _in_place(operation: Any) -> Any:
    def method(self: Any, other: Any) -> Any:
        made = combined(operation, self, other)
        if "buif".index(made.dtype.kind) > "buif".index(self.dtype.kind):
            raise TypeError(f"Cannot cast the output from {made.dtype!r} to {self.dtype!r}")
        if as_array(made).shape != self.shape:
            raise ValueError("non-broadcastable output operand")
        self[()] = made
        return self

    return method


class ndarray(types.Operand):  # type: ignore[misc]
    __module__ = "numpy"
    __slots__ = "_data", "_shape", "_start", "_steps", "dtype"
    _lacks = """argpartition argsort base byteswap choose clip compress conj conjugate ctypes cumprod data
        device diagonal dot dump dumps flags flat getfield imag mT mean nbytes partition prod ptp put real
        repeat resize round searchsorted setfield setflags squeeze std strides swapaxes take to_device
        tobytes tofile trace transpose var view"""

    def __init__(self, data: list[Any], start: int, shape: Any, steps: Any, dtype: Any) -> None:
        self._data, self._start, self._shape, self._steps, self.dtype = data, start, shape, steps, dtype

    @property
    def shape(self) -> Any:
        return self._shape

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> Any:
        return math.prod(self._shape)

    @property
    def itemsize(self) -> Any:
        return self.dtype.itemsize

    @property
    def T(self) -> Any:
        return ndarray(self._data, self._start, self._shape[::-1], self._steps[::-1], self.dtype)

    def _values(self, shape: Any = None) -> list[Any]:
        """In reading order, repeated to fill a `shape`."""
        data, steps = self._data, self._steps if shape is None else stretched(self._shape, self._steps, shape)
        return [data[at] for at in places(self._start, self._shape if shape is None else shape, steps)]

    def _place(self, key: Any) -> Any:
        """Of the item that plain ints name in an array of one or two axes, as loops do. Otherwise -1."""
        shape, steps = self._shape, self._steps
        if type(key) is int:
            return self._start + within(key, shape[0]) * steps[0] if len(steps) == 1 else -1
        if type(key) is tuple and len(steps) == 2 == len(key):
            row, column = key
            if type(row) is int and type(column) is int:
                return self._start + within(row, shape[0]) * steps[0] + within(column, shape[1]) * steps[1]
        return -1

    def _select(self, key: Any) -> Any:
        parts: list[Any] = []
        for part in key if type(key) is tuple else [key]:
            if type(part) is bool or type(part) is types.BOOL.type:
                _runtime.give_up("a bool as the index of a NumPy array")
            if (
                not _is_row(part)
                or (
                    part := as_array(part, None if len(part) or isinstance(part, ndarray) else types.INT)
                ).dtype._is_int
            ):
                parts.append(part)
            elif (
                part.dtype._is_bool
                and self._shape[sum(x is not None for x in parts) :][: part.ndim] == part.shape
            ):
                parts += part.nonzero()
            else:
                raise IndexError("an index must be of integers, or of bools in the array's shape")
        return select(self._start, self._shape, self._steps, parts)

    def __getitem__(self, key: Any) -> Any:
        if (at := self._place(key)) >= 0:
            return scalar(self._data[at], self.dtype)
        if type(key) is int and self._steps:
            start = self._start + within(key, self._shape[0]) * self._steps[0]
            return ndarray(self._data, start, self._shape[1:], self._steps[1:], self.dtype)
        start, shape, steps = self._select(key)
        if steps is None:
            return table([self._data[at] for at in start], shape, self.dtype)
        return (
            ndarray(self._data, start, shape, steps, self.dtype)
            if shape
            else scalar(self._data[start], self.dtype)
        )

    def __setitem__(self, key: Any, value: Any) -> None:
        if (at := self._place(key)) >= 0 and not _is_row(value):
            self._data[at] = stored(value, self.dtype)
            return
        start, shape, steps = self._select(key)
        is_item = steps is not None and not _is_row(value)
        given = table([stored(value, self.dtype)], (), self.dtype) if is_item else as_array(value, self.dtype)
        data, values = self._data, given._values(shape)
        for index, at in enumerate(start if steps is None else places(start, shape, steps)):
            data[at] = values[index]

    def __len__(self) -> Any:
        return len(None) if not self._steps else self._shape[0]  # type: ignore[arg-type]

    def __iter__(self) -> Any:
        return (self[index] for index in range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return bool((self == value).any())

    def _combined(self, operation: Any, other: Any, is_reflected: bool) -> Any:
        return combined(operation, other, self) if is_reflected else combined(operation, self, other)

    def _mapped(self, function: Any) -> Any:
        return result([function(value, self.dtype) for value in self._values()], self._shape, self.dtype)

    __iadd__, __isub__, __imul__ = _in_place(types.ADD), _in_place(types.SUBTRACT), _in_place(types.MULTIPLY)
    __itruediv__, __ifloordiv__ = _in_place(types.DIVIDE), _in_place(types.FLOOR_DIVIDE)
    __imod__, __ipow__ = _in_place(types.REMAINDER), _in_place(types.POWER)
    __ilshift__, __irshift__ = _in_place(types.LEFT_SHIFT), _in_place(types.RIGHT_SHIFT)
    __iand__, __ior__, __ixor__ = _in_place(types.AND), _in_place(types.OR), _in_place(types.XOR)
    __hash__: Any = None

    def __matmul__(self, other: Any) -> Any:
        _runtime.give_up("@ of NumPy arrays")

    def __repr__(self) -> Any:
        _runtime.give_up("the text of a whole NumPy array, unlike that of its tolist(),")

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def item(self) -> Any:
        if self.size != 1:
            raise ValueError("only an array of size 1 stands for a number")
        return self._data[self._start]

    def tolist(self) -> Any:
        return (
            [row.tolist() for row in self]
            if self.ndim > 1
            else self._values()
            if self._steps
            else self.item()
        )

    def fill(self, value: Any) -> None:
        plain = stored(value, self.dtype)
        for at in places(self._start, self._shape, self._steps):
            self._data[at] = plain

    def copy(self) -> Any:
        return table(self._values(), self._shape, self.dtype)

    def __copy__(self) -> Any:
        return self.copy()

    def __deepcopy__(self, memo: Any) -> Any:
        return self.copy()

    def astype(self, dtype: Any) -> Any:
        dtype = types.find(dtype)
        return table([dtype._cast(value) for value in self._values()], self._shape, dtype)

    def reshape(self, *lengths: Any) -> Any:
        given = [int(each) for each in (lengths[0] if len(lengths) == 1 and _is_row(lengths[0]) else lengths)]
        known = math.prod(each for each in given if each >= 0)
        shape = tuple([each if each >= 0 else self.size // (known or math.nan) for each in given])
        if math.prod(shape) != self.size or sum(each < 0 for each in given) > 1:
            raise ValueError(f"cannot reshape array of size {self.size} into shape {tuple(given)}")
        steps = dense_steps(shape)
        if self.size and self._steps != dense_steps(self._shape):
            steps = view_steps(places(self._start, self._shape, self._steps), shape)
        if steps is None:
            return table(self._values(), shape, self.dtype)
        return ndarray(self._data, self._start, shape, steps, self.dtype)

    def flatten(self) -> Any:
        return table(self._values(), (self.size,), self.dtype)

    def ravel(self) -> Any:
        flat = self.reshape(-1)
        return flat if flat._steps == [1] or flat.size < 2 else flat.copy()

    def nonzero(self) -> Any:
        found, steps = [at for at, value in enumerate(self._values()) if value], dense_steps(self._shape)
        columns = [[at // steps[axis] % length for at in found] for axis, length in enumerate(self._shape)]
        return tuple([table(column, (len(found),), types.INT) for column in columns])

    def _lines(self, axis: Any) -> Any:
        """The places of each line along an axis, or of all items; and the shape of the other axes."""
        if axis is None:
            return [places(self._start, self._shape, self._steps)], ()
        shape, steps = list(self._shape), list(self._steps)
        length, step = shape.pop(axis), steps.pop(axis)
        return [places(start, [length], [step]) for start in places(self._start, shape, steps)], tuple(shape)

    def _reduced(self, function: Any, axis: Any, dtype: Any) -> Any:
        lines, shape = self._lines(axis)
        return result(
            [dtype._cast(function([self._data[at] for at in line])) for line in lines], shape, dtype
        )

    def _summing_type(self) -> Any:
        return (
            self.dtype
            if self.dtype._is_float
            else types.UNSIGNED[64]
            if self.dtype.kind == "u"
            else types.INT
        )

    def _running_sums(self, values: list[Any]) -> list[Any]:
        cast = self._summing_type()._cast
        return list(accumulate(map(cast, values), lambda total, value: cast(total + value)))

    def sum(self, axis: Any = None) -> Any:
        dtype = self._summing_type()
        if not dtype._is_float:
            return self._reduced(sum, axis, dtype)
        if axis is None or math.prod(self._shape[within(axis, self.ndim) + 1 :]) == 1:
            return self._reduced(lambda values: 0.0 + _pairwise_sum(values, dtype), axis, dtype)
        return self._reduced(lambda values: self._running_sums([0.0, *values])[-1], axis, dtype)

    def min(self, axis: Any = None) -> Any:
        return self._reduced(lambda values: values[_first(values, min)], axis, self.dtype)

    def max(self, axis: Any = None) -> Any:
        return self._reduced(lambda values: values[_first(values, max)], axis, self.dtype)

    def argmin(self, axis: Any = None) -> Any:
        return self._reduced(lambda values: _first(values, min), axis, types.INT)

    def argmax(self, axis: Any = None) -> Any:
        return self._reduced(lambda values: _first(values, max), axis, types.INT)

    def any(self, axis: Any = None) -> Any:
        return self._reduced(any, axis, types.BOOL)

    def all(self, axis: Any = None) -> Any:
        return self._reduced(all, axis, types.BOOL)

    def _rewrite(self, function: Any, axis: Any) -> Any:
        for line in self._lines(axis)[0]:
            for index, value in enumerate(function([self._data[at] for at in line])):
                self._data[line[index]] = value
        return self

    def cumsum(self, axis: Any = None) -> Any:
        made = (self.flatten() if axis is None else self).astype(self._summing_type())
        return made._rewrite(self._running_sums, axis)

    def sort(self, axis: Any = -1) -> None:
        self._rewrite(
            lambda values: sorted(x for x in values if x == x) + [x for x in values if x != x], axis
        )
