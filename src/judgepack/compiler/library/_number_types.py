"""NumPy 2's types of numbers, and its arithmetic on the plain values that they hold."""

import math
import operator
from array import array
from typing import Any

import _runtime

_SINGLE = array("f", [0])


class DType:
    __module__ = "numpy"
    _lacks = "alignment base byteorder char descr fields flags isnative metadata names num str subdtype"

    def __init__(self, name: str, kind: str, bits: int) -> None:
        self.name, self.kind, self.itemsize, self._bits = name, kind, bits // 8, bits
        self.type: Any = None
        self._is_float, self._is_bool = kind == "f", kind == "b"
        self._is_int = kind in "iu"
        self._low = -(1 << bits - 1) if kind == "i" else 0
        self._high = self._low + (1 << bits) - 1
        self._near = max(self._low, -(1 << 61)), min(self._high, 1 << 61)  # quicker to compare with

    def _cast(self, value: Any) -> Any:
        """Of a plain number, as in C: an integer wraps round."""
        if self._is_int:
            low, high = self._near
            value = value if type(value) is int else int(value)
            return value if low <= value <= high else (value - self._low & (1 << self._bits) - 1) + self._low
        if self._is_bool:
            return bool(value)
        if self._bits == 64:
            return float(value)
        _SINGLE[0] = float(value)
        return _SINGLE[0]

    def _checked(self, value: Any) -> Any:
        """Of a Python object, which must fit."""
        if self._is_int and not self._low <= (value := int(value)) <= self._high:
            raise OverflowError(f"Python integer {value} out of bounds for {self.name}")
        return self._cast(math.nan if value is None and self._is_float else value)

    def __eq__(self, other: object) -> bool:
        return find(other) is self

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"dtype('{self.name}')"


BOOL = DType("bool", "b", 8)
SIGNED = {bits: DType(f"int{bits}", "i", bits) for bits in (8, 16, 32, 64)}
UNSIGNED = {bits: DType(f"uint{bits}", "u", bits) for bits in (8, 16, 32, 64)}
INT, FLOAT32, FLOAT = SIGNED[64], DType("float32", "f", 32), DType("float64", "f", 64)
ALL = [BOOL, *SIGNED.values(), *UNSIGNED.values(), FLOAT32, FLOAT]


def find(name: Any) -> Any:
    if isinstance(name, DType):
        return name
    for each in ALL:
        if name is each.type or name in (each.name, f"{each.kind}{each.itemsize}"):
            return each
    usual = {int: INT, "int": INT, float: FLOAT, "float": FLOAT, None: FLOAT, bool: BOOL, "?": BOOL}
    return usual.get(name) or _runtime.give_up("a NumPy type that is no bool, integer or float")


def promoted(first: Any, second: Any) -> Any:
    if first is second or second._is_bool:
        return first
    if first._is_bool or (first.kind == second.kind and first._bits < second._bits):
        return second
    if first.kind == second.kind:
        return first
    if first._is_float or second._is_float:
        real, whole = (first, second) if first._is_float else (second, first)
        return real if whole._bits < 32 else FLOAT
    signed, unsigned = (first, second) if first.kind == "i" else (second, first)
    return SIGNED.get(max(signed._bits, 2 * unsigned._bits), FLOAT)


def beside(dtype: Any, number: Any) -> Any:
    """The type that a Python number takes in an operation with this one."""
    if type(number) is float:
        return dtype if dtype._is_float else FLOAT
    return INT if dtype._is_bool and type(number) is int else dtype


class Operator:
    """`compute` takes two plain values of the operands' common type, and that type."""

    def __init__(self, compute: Any, on_bools: Any = BOOL, on_floats: bool = True) -> None:
        self.compute, self.on_bools, self.on_floats = compute, on_bools, on_floats
        self.is_relation = False

    def common(self, first: Any, second: Any) -> Any:
        """None if the values are compared as they are."""
        if self.is_relation and not (first._is_float or second._is_float):
            return None
        both = promoted(first, second)
        if both._is_bool or (both._is_int and self.on_bools is FLOAT):
            both = self.on_bools
        if both is None or (both._is_float and not self.on_floats):
            raise TypeError("the operation is not supported for these types")
        return both


def _relation(holds: Any) -> Operator:
    made = Operator(lambda a, b, _: holds(a, b))
    made.is_relation = True
    return made


def _quotient(a: Any, b: Any, _: Any = None) -> Any:
    return a / b if b else a * math.copysign(math.inf, b)


def _power(a: Any, b: Any, dtype: Any) -> Any:
    if dtype._is_int:
        if b < 0:
            raise ValueError("Integers to negative integer powers are not allowed.")
        return pow(a, b, 1 << 64)
    try:
        return math.pow(a, b)
    except (ValueError, OverflowError):
        if a < 0 and b % 1:
            return math.nan
        return math.copysign(math.inf, a if b % 2 == 1 else 1)


def _floor_quotient(a: Any, b: Any, dtype: Any) -> Any:
    if not b:
        return _quotient(a, b) if dtype._is_float else 0
    if dtype is FLOAT32:
        _runtime.give_up("// of float32")
    return a // b


ADD = Operator(lambda a, b, _: a + b)
SUBTRACT = Operator(lambda a, b, _: a - b, None)
MULTIPLY = Operator(lambda a, b, _: a * b)
DIVIDE = Operator(_quotient, FLOAT)
FLOOR_DIVIDE = Operator(_floor_quotient, SIGNED[8])
REMAINDER = Operator(lambda a, b, dtype: a % b if b else math.nan if dtype._is_float else 0, SIGNED[8])
POWER = Operator(_power, SIGNED[8])
LEFT_SHIFT = Operator(lambda a, b, _: a << b if 0 <= b < 64 else 0, SIGNED[8], False)
RIGHT_SHIFT = Operator(lambda a, b, _: a >> (b if 0 <= b < 64 else 64), SIGNED[8], False)
AND = Operator(lambda a, b, _: a & b, BOOL, False)
OR = Operator(lambda a, b, _: a | b, BOOL, False)
XOR = Operator(lambda a, b, _: a ^ b, BOOL, False)
MINIMUM = Operator(lambda a, b, _: a if a < b or a != a else b)
MAXIMUM = Operator(lambda a, b, _: a if a > b or a != a else b)
LESS, AT_MOST, EQUAL = _relation(operator.lt), _relation(operator.le), _relation(operator.eq)
MORE, AT_LEAST, UNEQUAL = _relation(operator.gt), _relation(operator.ge), _relation(operator.ne)


def negated(value: Any, dtype: Any) -> Any:
    if dtype._is_bool:
        raise TypeError("a NumPy bool cannot be negated: use ~")
    return dtype._cast(-value)


def inverted(value: Any, dtype: Any) -> Any:
    return not value if dtype._is_bool else dtype._cast(~value)


def magnitude(value: Any, dtype: Any) -> Any:
    return dtype._cast(abs(value))


def _forward(operation: Operator) -> Any:
    return lambda self, other: self._combined(operation, other, False)


def _reflected(operation: Operator) -> Any:
    return lambda self, other: self._combined(operation, other, True)


class Operand:
    """The operators of scalars and of arrays, which have `_combined` and `_mapped`."""

    __slots__ = ()
    __add__, __radd__ = _forward(ADD), _reflected(ADD)
    __sub__, __rsub__ = _forward(SUBTRACT), _reflected(SUBTRACT)
    __mul__, __rmul__ = _forward(MULTIPLY), _reflected(MULTIPLY)
    __truediv__, __rtruediv__ = _forward(DIVIDE), _reflected(DIVIDE)
    __floordiv__, __rfloordiv__ = _forward(FLOOR_DIVIDE), _reflected(FLOOR_DIVIDE)
    __mod__, __rmod__ = _forward(REMAINDER), _reflected(REMAINDER)
    __pow__, __rpow__ = _forward(POWER), _reflected(POWER)
    __lshift__, __rlshift__ = _forward(LEFT_SHIFT), _reflected(LEFT_SHIFT)
    __rshift__, __rrshift__ = _forward(RIGHT_SHIFT), _reflected(RIGHT_SHIFT)
    __and__, __rand__ = _forward(AND), _reflected(AND)
    __or__, __ror__ = _forward(OR), _reflected(OR)
    __xor__, __rxor__ = _forward(XOR), _reflected(XOR)
    __lt__, __le__, __eq__ = _forward(LESS), _forward(AT_MOST), _forward(EQUAL)
    __gt__, __ge__, __ne__ = _forward(MORE), _forward(AT_LEAST), _forward(UNEQUAL)

    def __divmod__(self: Any, other: Any) -> Any:
        return self // other, self % other

    def __rdivmod__(self: Any, other: Any) -> Any:
        return other // self, other % self

    def __neg__(self: Any) -> Any:
        return self._mapped(negated)

    def __pos__(self: Any) -> Any:
        return -(-self)  # noqa: B002

    def __invert__(self: Any) -> Any:
        return self._mapped(inverted)

    def __abs__(self: Any) -> Any:
        return self._mapped(magnitude)
