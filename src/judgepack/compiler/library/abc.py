"""Abstract classes, without the metaclass."""

from typing import Any

import _runtime


class ABC:
    __slots__ = ()
    _lacks = "register"

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        _runtime.seal_if_abstract(cls)


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj
