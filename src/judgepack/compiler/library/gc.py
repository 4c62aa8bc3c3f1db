"""The collector needs no steering, and a program cannot observe it."""

_enabled = [True]


def enable() -> None:
    _enabled[0] = True


def disable() -> None:
    _enabled[0] = False


def isenabled() -> bool:
    return _enabled[0]


def collect(generation: int = 2) -> int:
    return 0


def freeze() -> None:
    pass


def set_threshold(threshold0: int, threshold1: int = 0, threshold2: int = 0, /) -> None:
    pass
