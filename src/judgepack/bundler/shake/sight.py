"""What the live code can see of the program's own names. The less it sees, the more may change."""

from __future__ import annotations

import ast
from typing import NamedTuple

from judgepack.bundler.program.symbols import Module, Scope, Symbol
from judgepack.bundler.shake.classes import Family
from judgepack.bundler.stdlib.tables import object_attributes
from judgepack.errors import Message


class AttributeSite(NamedTuple):
    node: ast.Attribute | ast.Constant  # a constant is an entry of `__slots__`
    scope: Scope
    receiver: Family | None


class Sight:
    def __init__(self) -> None:
        # Attributes.
        self.attributes: dict[str, list[AttributeSite]] = {}
        self.sites: set[ast.AST] = set()  # the nodes of those
        self.spelled: set[str] = set()  # names that stand in strings or patterns
        self.dotted: set[str] = set()  # `a.b` of a string "a.b.c"
        self.stored: set[str] = set()  # attribute names that are assigned to, on any object
        self.foreign: set[str] = set(object_attributes("builtins") or ())  # of objects from outside
        self.foreign_unknown = False  # objects may have, or look at, any attribute name
        self.lookups: set[tuple[Family | None, str]] = set()  # computed names: on what, and their prefix
        self.trusted: set[Module] = set()  # a constant of theirs was taken for an attribute's name
        self.listed: set[Family | None] = set()  # attribute names are set or seen, but nothing is fetched
        # Variables.
        self.open_scopes: set[Scope] = set()  # reached by name at run time: every variable in them counts
        self.pinned: set[Symbol] = set()
        self.spelled_globals: set[str] = set()  # looked up in some function's `__globals__`
        self.needs_object: set[Module] = set()  # must be a real module
        self.frames = False  # the variables of running frames are read
        self.pickles: set[str] = set()  # "dump", "load"
        self.builtins_patched = False
        self.runs_code = self.shares_namespace = False
        # Calls.
        self.keywords: set[str] = set()
        self.any_keyword = False  # `f(**computed)`
        self.splatted: set[ast.AST] = set()  # the functions that are called so by name
        # Definitions.
        self.opaque = False  # code outside the bundle runs that the bundler knows nothing about
        self.libraries: set[str] = set()  # the top-level modules imported from outside
        self.function_names = self.class_names = self.local_names = self.signatures = False
        self.module_names = False  # `__module__` is read
        self.shown: set[Family | None] = set()  # classes that may be printed, reached through an instance
        self.subclasses = False
        self.docstrings = self.annotations = False
        self.documented: set[ast.AST] = set()  # definitions whose own `__doc__` is read
        self.errors: set[str] = set()  # the exception classes whose messages the program may print
        self.warnings: list[Message] = []

    def add_site(self, name: str, site: AttributeSite) -> None:
        self.attributes.setdefault(name, []).append(site)
        self.sites.add(site.node)

    def shows_error(self, name: str) -> bool:
        return not self.errors.isdisjoint((name, "Exception", "BaseException"))

    @property
    def evaluates_anything(self) -> bool:
        return self.runs_code and self.shares_namespace
