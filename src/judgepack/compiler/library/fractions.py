"""Fractions in lowest terms, with a positive denominator."""

import math
import operator
from typing import Any

import _runtime

_HASH_MODULUS = 2**61 - 1


def _exact(numerator: int, denominator: int) -> Any:
    """From terms that are already lowest."""
    made = object.__new__(Fraction)
    made._numerator, made._denominator = numerator, denominator
    return made


def _reduced(numerator: int, denominator: int) -> Any:
    if not denominator:
        raise ZeroDivisionError(f"Fraction({numerator}, 0)")
    divisor = math.gcd(numerator, denominator) * (-1 if denominator < 0 else 1)
    return _exact(numerator // divisor, denominator // divisor)


def _terms(number: Any) -> Any:
    """None for what is not rational."""
    if isinstance(number, Fraction):
        return number._numerator, number._denominator
    return (+number, 1) if isinstance(number, int) else None


def _digits(text: str) -> int:
    """Like `int`, without a sign or spaces."""
    return int(text if text[:1].isdecimal() and text[-1].isdecimal() else "")


def _parsed(text: str) -> Any:
    text = text.strip()
    sign = -1 if text[:1] == "-" else 1
    above, slash, below = text[text[:1] in "+-" :].partition("/")
    if slash:
        return _reduced(sign * _digits(above.rstrip()), _digits(below.lstrip()))
    mantissa, mark, exponent = above.replace("E", "e").partition("e")
    whole, _, part = mantissa.partition(".")
    places = len(part) - part.count("_")
    value = (_digits(whole) if whole or not part else 0) * 10**places + (_digits(part) if part else 0)
    if mark:
        places -= _digits(exponent[exponent[:1] in "+-" :]) * (-1 if exponent[0] == "-" else 1)
    return _reduced(sign * value * 10 ** max(-places, 0), 10 ** max(places, 0))


def _sum(a: int, b: int, c: int, d: int) -> Any:
    """Only the common factor of the denominators can cancel, which keeps the numbers for `gcd` small."""
    common = math.gcd(b, d)
    total = a * (d // common) + c * (b // common)
    divisor = math.gcd(total, common)
    return _exact(total // divisor, b // common * (d // divisor))


def _product(a: int, b: int, c: int, d: int) -> Any:
    if not d:
        raise ZeroDivisionError("Fraction(1, 0)")
    first, second = math.gcd(a, d) * (-1 if d < 0 else 1), math.gcd(c, b)
    return _exact(a // first * (c // second), b // second * (d // first))


def _arithmetic(on_terms: Any, on_floats: Any, is_reflected: bool = False) -> Any:
    def method(self: Any, other: Any) -> Any:
        left, right = (other, self) if is_reflected else (self, other)
        if _terms(other):
            (a, b), (c, d) = _terms(left), _terms(right)
            return on_terms(a, b, c, d)
        return on_floats(float(left), float(right)) if isinstance(other, float) else NotImplemented

    return method


def _difference(a: int, b: int, c: int, d: int) -> Any:
    return _sum(a, b, -c, d)


def _quotient(a: int, b: int, c: int, d: int) -> Any:
    return _product(a, b, d, c)


def _whole_quotient(a: int, b: int, c: int, d: int) -> int:
    return a * d // (b * c)


def _remainder(a: int, b: int, c: int, d: int) -> Any:
    return _reduced(a * d % (b * c), b * d)


def _both(a: int, b: int, c: int, d: int) -> Any:
    return _whole_quotient(a, b, c, d), _remainder(a, b, c, d)


def _power(a: int, b: int, c: int, d: int) -> Any:
    if d != 1:
        return (a / b) ** (c / d)
    return _exact(a**c, b**c) if c >= 0 else _reduced(b**-c, a**-c)


def _comparison(holds: Any) -> Any:
    def method(self: Any, other: Any) -> Any:
        if isinstance(other, Fraction):
            return holds(self._numerator * other._denominator, other._numerator * self._denominator)
        if isinstance(other, float) and other - other:  # infinite, or not a number
            return holds(0.0, other)
        if not isinstance(other, (int, float)):
            return NotImplemented
        numerator, denominator = other.as_integer_ratio()
        return holds(self._numerator * denominator, numerator * self._denominator)

    return method


class Fraction:
    __slots__ = ("_denominator", "_numerator")
    _lacks = "from_decimal"
    _numerator: int
    _denominator: int

    def __new__(cls, numerator: Any = 0, denominator: Any = None) -> Any:
        if denominator is None and isinstance(numerator, str):
            made = _parsed(numerator)
        elif denominator is None and isinstance(numerator, float):
            made = _exact(*numerator.as_integer_ratio())
        else:
            above, below = _terms(numerator), _terms(1 if denominator is None else denominator)
            if not above or not below:
                raise TypeError("both arguments should be Rational instances")
            made = _reduced(above[0] * below[1], above[1] * below[0])
        if cls is Fraction:
            return made
        self = object.__new__(cls)
        self._numerator, self._denominator = made._numerator, made._denominator
        return self

    @classmethod
    def from_float(cls, f: Any) -> Any:
        if not isinstance(f, (int, float)):
            raise TypeError("from_float() only takes floats")
        return cls(f)

    @property
    def numerator(self) -> int:
        return self._numerator

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def real(self) -> Any:
        return +self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> Any:
        return +self

    def is_integer(self) -> bool:
        return self._denominator == 1

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._numerator, self._denominator

    def limit_denominator(self, max_denominator: int = 1000000) -> Any:
        """The nearer of the last convergent a / b that fits, and the best semiconvergent after it."""
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._denominator <= max_denominator:
            return +self
        older_a, older_b, a, b = 0, 1, 1, 0
        above, below = self._numerator, self._denominator
        while older_b + above // below * b <= max_denominator:
            term = above // below
            older_a, older_b, a, b = a, b, older_a + term * a, older_b + term * b
            above, below = below, above - term * below
        term = (max_denominator - older_b) // b
        last, other = _exact(a, b), _exact(older_a + term * a, older_b + term * b)
        return last if abs(last - self) <= abs(other - self) else other

    __add__ = _arithmetic(_sum, operator.add)
    __radd__ = _arithmetic(_sum, operator.add, True)
    __sub__ = _arithmetic(_difference, operator.sub)
    __rsub__ = _arithmetic(_difference, operator.sub, True)
    __mul__ = _arithmetic(_product, operator.mul)
    __rmul__ = _arithmetic(_product, operator.mul, True)
    __truediv__ = _arithmetic(_quotient, operator.truediv)
    __rtruediv__ = _arithmetic(_quotient, operator.truediv, True)
    __floordiv__ = _arithmetic(_whole_quotient, operator.floordiv)
    __rfloordiv__ = _arithmetic(_whole_quotient, operator.floordiv, True)
    __mod__ = _arithmetic(_remainder, operator.mod)
    __rmod__ = _arithmetic(_remainder, operator.mod, True)
    __divmod__ = _arithmetic(_both, divmod)
    __rdivmod__ = _arithmetic(_both, divmod, True)
    __pow__ = _arithmetic(_power, operator.pow)
    __eq__ = _comparison(operator.eq)
    __lt__ = _comparison(operator.lt)
    __le__ = _comparison(operator.le)
    __gt__ = _comparison(operator.gt)
    __ge__ = _comparison(operator.ge)

    def __rpow__(self, base: Any) -> Any:
        if self._denominator == 1 and (self._numerator >= 0 or not _terms(base)):
            return base**self._numerator
        return Fraction(base) ** self if _terms(base) else base ** float(self)

    def __pos__(self) -> Any:
        return _exact(self._numerator, self._denominator)

    def __neg__(self) -> Any:
        return _exact(-self._numerator, self._denominator)

    def __abs__(self) -> Any:
        return _exact(abs(self._numerator), self._denominator)

    def __bool__(self) -> bool:
        return self._numerator != 0

    def __float__(self) -> float:
        return self._numerator / self._denominator

    def __floor__(self) -> int:
        return self._numerator // self._denominator

    def __ceil__(self) -> int:
        return -(-self._numerator // self._denominator)

    def __int__(self) -> int:
        return self.__ceil__() if self._numerator < 0 else self.__floor__()

    __trunc__ = __int__

    def __round__(self, ndigits: Any = None) -> Any:
        if ndigits is not None:
            scale = _exact(10, 1) ** ndigits
            return round(self * scale) / scale
        nearest, rest = divmod(2 * self._numerator + self._denominator, 2 * self._denominator)
        return nearest if rest else nearest & ~1

    def __hash__(self) -> int:
        """That of the int or float with the same value."""
        if self._denominator % _HASH_MODULUS == 0:
            return -314159 if self._numerator < 0 else 314159
        return hash(self._numerator * pow(self._denominator, -1, _HASH_MODULUS))

    def __format__(self, format_spec: str, /) -> Any:
        return _runtime.format_fraction(self, self._numerator, self._denominator, format_spec)

    def __str__(self) -> str:
        return f"{self._numerator}" if self._denominator == 1 else f"{self._numerator}/{self._denominator}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._numerator}, {self._denominator})"

    def __reduce__(self) -> Any:
        return type(self), (self._numerator, self._denominator)
