"""Switches the checks of boards off while a back end runs or records a step: packing has checked them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

trusting: list[Callable[..., Any]] = []  # The steps that are running.


def trusted(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any, **keywords: Any) -> Any:
        trusting.append(function)
        try:
            return function(*arguments, **keywords)
        finally:
            trusting.pop()

    return call
