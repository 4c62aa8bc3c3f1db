"""The items of NumPy's arrays, which keep their type: they wrap round, and divide by zero."""

import math
from typing import Any

import _runtime
from _number_types import ALL, BOOL, EQUAL, FLOAT32, MULTIPLY, UNEQUAL, Operand, beside, find


def scalar(value: Any, dtype: Any) -> Any:
    """`value` is a plain one that `dtype` can hold."""
    if dtype._is_bool:
        return TRUE if value else FALSE
    made = _runtime.blank(dtype.type)
    made._value, made.dtype = value, dtype
    return made


def is_number(value: Any) -> bool:
    return type(value) is int or type(value) is float or type(value) is bool


def operand(value: Any, is_weak: bool, common: Any) -> Any:
    """A Python number is weak: it takes the other operand's type, and must fit that."""
    return value if common is None else common._checked(value) if is_weak else common._cast(value)


class generic(Operand):  # type: ignore[misc]
    __module__ = "numpy"
    __slots__ = "_value", "dtype"
    _lacks = """T base byteswap clip conj data flags flat hex imag itemsize nbytes ndim real round shape size
        squeeze strides tobytes view"""

    def __new__(cls, value: Any = 0) -> Any:
        dtype = find(cls)
        if hasattr(value, "_steps") or isinstance(value, (list, tuple)):
            _runtime.give_up("a NumPy type that is called with several items")
        return scalar(
            dtype._cast(value._value) if isinstance(value, generic) else dtype._checked(value), dtype
        )

    def _combined(self, operation: Any, other: Any, is_reflected: bool) -> Any:
        dtype, ours = self.dtype, self._value
        if type(other) is type(self):
            theirs, common = other._value, operation.common(dtype, dtype)
            if common is not None and common is not dtype:
                ours, theirs = common._cast(ours), common._cast(theirs)
        elif (is_weak := is_number(other)) or isinstance(other, generic):
            common = operation.common(dtype, beside(dtype, other) if is_weak else other.dtype)
            ours, theirs = (
                operand(ours, False, common),
                operand(other if is_weak else other._value, is_weak, common),
            )
        elif isinstance(other, (list, tuple, range)) and operation is not MULTIPLY:
            _runtime.give_up("arithmetic on a NumPy scalar and a list")
        elif (operation is EQUAL or operation is UNEQUAL) and (other is None or isinstance(other, str)):
            return operation is UNEQUAL
        else:
            return NotImplemented
        value = (
            operation.compute(theirs, ours, common)
            if is_reflected
            else operation.compute(ours, theirs, common)
        )
        return scalar(value, BOOL) if operation.is_relation else scalar(common._cast(value), common)

    def _mapped(self, function: Any) -> Any:
        return scalar(function(self._value, self.dtype), self.dtype)

    def item(self) -> Any:
        return self._value

    def tolist(self) -> Any:
        return self._value

    def astype(self, dtype: Any) -> Any:
        return find(dtype).type(self)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self

    def __bool__(self) -> bool:
        return bool(self._value)

    def __int__(self) -> int:
        return int(self._value)

    def __float__(self) -> float:
        return float(self._value)

    def __hash__(self) -> int:
        return hash(self._value)

    def __format__(self, spec: str) -> str:
        return format(self._value, spec)

    def __str__(self) -> str:
        value = self._value
        if self.dtype is FLOAT32 and math.isfinite(value):  # the fewest digits that lead back to it
            texts = [float(f"{value:.{digits}e}") for digits in range(9)]
            value = next(each for each in texts if FLOAT32._cast(each) == value)
        return str(value)

    def __repr__(self) -> str:
        return f"np.{self._value}_" if self.dtype is BOOL else f"np.{self.dtype.name}({self!s})"


class bool_(generic):
    __slots__ = ()


class integer(generic):
    __slots__ = ()

    def __index__(self) -> Any:
        return self._value

    def __round__(self, digits: Any = None) -> Any:
        return self._value if digits is None else self._mapped(lambda value, _: round(value, digits))

    def bit_count(self) -> Any:
        return self._value.bit_count()


class floating(generic):
    __slots__ = ()

    def __round__(self, digits: Any = None) -> Any:
        if digits is None:
            return round(self._value)
        scaled = self * 10.0**digits if digits >= 0 else self / 10.0**-digits
        whole = scaled._mapped(lambda value, _: round(value, 0))
        return whole / 10.0**digits if digits >= 0 else whole * 10.0**-digits

    def is_integer(self) -> Any:
        return self._value.is_integer()

    def as_integer_ratio(self) -> Any:
        return self._value.as_integer_ratio()


class int8(integer):
    __module__ = "numpy"


class int16(integer):
    __module__ = "numpy"


class int32(integer):
    __module__ = "numpy"


class int64(integer):
    __module__ = "numpy"


class uint8(integer):
    __module__ = "numpy"


class uint16(integer):
    __module__ = "numpy"


class uint32(integer):
    __module__ = "numpy"


class uint64(integer):
    __module__ = "numpy"


class float32(floating):
    __module__ = "numpy"


class float64(floating):
    """`isinstance` takes it for a `float`, by its name."""

    __module__ = "numpy"

    def __trunc__(self) -> int:
        return int(self._value)


def _truths() -> Any:
    """Also gives each type its class, which every scalar needs."""
    classes = bool_, int8, int16, int32, int64, uint8, uint16, uint32, uint64, float32, float64
    for dtype, cls in zip(ALL, classes):  # noqa: B905
        dtype.type = cls
    made = _runtime.blank(bool_), _runtime.blank(bool_)
    for value in False, True:
        made[value]._value, made[value].dtype = value, BOOL
    return made


FALSE, TRUE = _truths()
