"""Asks judgepack for machine code: a program that makes a `Kernel` is compiled whole where the judge can."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._compiled import vector_unit

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

_CHECKS = "index", "overflow", "shift", "division", "domain"


class Kernel:
    """`native` says whether machine code is running, and `backend` names what is.

    There is one copy of the program's data, so nothing is built ahead, bound or kept in step.
    """

    def __init__(
        self, name: str = "kernel", building: bool | None = None, *, unchecked: Iterable[str] = ()
    ) -> None:
        for check in [unchecked] if isinstance(unchecked, str) else unchecked:
            if check not in _CHECKS:
                raise ValueError(f"there is no check {check!r}, only {', '.join(_CHECKS)}")
        self.building = False
        unit = vector_unit()
        self.native = unit is not None
        self.backend = "python (no machine code)" if unit is None else f"native, {unit.target()}"

    def bind(self, method: Callable[..., Any], *argument_types: type) -> Callable[..., Any]:
        """`method`, which gets a float for an int wherever its argument's type is `float`."""
        if float not in argument_types:
            return method

        def call(*given: Any) -> Any:
            pairs = zip(argument_types, given)
            floats = [float(each) if cls is float and type(each) is int else each for cls, each in pairs]
            return method(*floats, *given[len(floats) :])

        return call

    def sync(self) -> None:
        """Does nothing."""
