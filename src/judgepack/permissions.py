"""What the bundler may take away from a program. Each is granted only if no live code can tell."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Flag, auto


class Permission(Flag):
    DROP_DEFINITIONS = auto()
    REPRINT = auto()
    HOIST = auto()
    DROP_IMPORTS = auto()
    DROP_DOCSTRINGS = auto()
    DROP_ANNOTATIONS = auto()
    DROP_METHODS = auto()
    RENAME_LOCALS = auto()
    RENAME_CLASSES = auto()  # and change the module that they report
    RENAME_FUNCTIONS = auto()
    RENAME_PARAMETERS = auto()
    RENAME_ATTRIBUTES = auto()

    @property
    def label(self) -> str:
        """As messages and the `grant` setting spell it: `drop-docstrings`."""
        return str(self.name).lower().replace("_", "-")


NOTHING = Permission(0)
EVERYTHING = ~NOTHING
BY_LABEL = {permission.label: permission for permission in Permission}


def implied(withheld: Permission) -> Permission:
    """Adds what cannot be used without the permissions in `withheld`."""
    if Permission.DROP_DEFINITIONS in withheld:
        return EVERYTHING
    return EVERYTHING & ~Permission.DROP_DEFINITIONS if Permission.REPRINT in withheld else withheld


def granting(labels: Iterable[str]) -> Permission:
    """These permissions, and those that they cannot be used without."""
    wanted = [BY_LABEL[label] for label in labels]
    return Permission(sum(each.value for each in Permission if any(one in implied(each) for one in wanted)))
