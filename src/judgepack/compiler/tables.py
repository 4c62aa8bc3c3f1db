"""A large display of constants as a text that runtime/tables.h reads. As code, it would take g++ minutes."""

from __future__ import annotations

LARGE = 200  # parts that are not small integers


def cost(value: object) -> int:
    if isinstance(value, tuple | list):
        return 1 + sum(map(cost, value))
    return not (isinstance(value, int) and abs(value) < 2**62)


def encoded(value: object) -> bytes:
    """A letter for the type, then a number in hexadecimal and a comma, then any items or bytes."""
    match value:
        case None | bool():
            return str(value)[0].encode() + b","
        case int():
            return b"i%x," % value
        case float():
            return b"f%s," % repr(value).encode()
        case tuple() | list():
            return b"%c%x," % (b"[("[isinstance(value, tuple)], len(value)) + b"".join(map(encoded, value))
        case bytes():
            return b"b%x," % len(value) + value
    assert isinstance(value, str)
    return b"s%x," % len(value) + b"".join(b"%x," % ord(x) if x > "~" else b"'" + x.encode() for x in value)
