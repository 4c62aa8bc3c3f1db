"""The program as the stages see it: modules made of units, and scopes made of symbols."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import groupby
from pathlib import Path

from judgepack.bundler.syntax.nodes import line_of, mangle
from judgepack.bundler.syntax.source import Source
from judgepack.errors import Location, Refusal
from judgepack.job import Distribution

NEVER = 1 << 60
MODULE_DUNDERS = frozenset(
    "__debug__ __doc__ __file__ __loader__ __name__ __package__ __path__ __spec__".split()
)


class ScopeKind(Enum):
    MODULE = auto()
    CLASS = auto()
    FUNCTION = auto()
    COMPREHENSION = auto()
    TYPE_PARAMETERS = auto()


class Role(Enum):
    LOAD = auto()
    STORE = auto()
    DELETE = auto()
    DECLARE = auto()  # global, nonlocal, or an annotation without a value


ROLES = {ast.Load: Role.LOAD, ast.Store: Role.STORE, ast.Del: Role.DELETE}


class UnitKind(Enum):
    STATEMENT = auto()  # at the top level
    IMPORT = auto()  # one name of a top-level import statement
    METHOD = auto()  # or a second name for one: `__radd__ = __add__`
    ANNOTATION = auto()
    DOCSTRING = auto()  # any string that stands as a statement


class Module:
    """One importable name. A file imported under two names is two modules, as in Python."""

    def __init__(self, name: str, path: Path | None, source: Source, parent: Module | None = None) -> None:
        self.name = name
        self.path = path  # None for a namespace package
        self.source = source
        self.label = path.name if path else name  # its file, as a bundle names it
        self.parent = parent
        self.folders: list[Path] | None = None  # a package's `__path__`
        self.distribution: Distribution | None = None
        self.solution = False
        self.verbatim = False  # it is solution, and the mode leaves that as written
        self.dead: set[ast.stmt] = set()  # in the text, but in a branch that cannot run
        self.unlikely: set[tuple[int, int]] = set()  # lines, as saved, that run only if a constant is changed
        self.assumed: set[str] = set()  # the names that were taken for constants
        self.forget_bindings()
        # Filled by resolve. Times count top-level statements in the order in which they run.
        self.started = self.finished = NEVER
        self.times: dict[ast.stmt, tuple[int, int]] = {}
        self.export_steps: set[ast.stmt] = set()  # the statements that build `__all__`
        self.acted: dict[ast.stmt, bool] = {}  # by a search; False if it adds a folder that is not there
        self.skipped: dict[ast.stmt, bool] = {}  # True if that search has never had to run it
        self.exports: list[str] | None = None  # `__all__`, where it is known
        self.has_unknown_star = False  # an `import *` may bind any name in it
        self.in_cycle = False
        self.condition: Import | None = None  # it has run only if this import has
        # Filled by link.
        self.path_edits: set[ast.stmt] = set()  # of `sys.path` or `__path__`
        self.path_code: set[ast.stmt] = set()  # those, and all that only serves them
        self.search_leftovers: set[ast.stmt] = set()  # they serve that code too, and stay
        self.rescued: set[Import] = set()  # their handler only edits the path, and imports them again

    def forget_bindings(self) -> None:
        self.scope = Scope(ScopeKind.MODULE, self.source.tree, None, self)
        self.scopes: dict[ast.AST, Scope] = {}
        self.units: list[Unit] = []
        self.imports: list[Import] = []
        self.ref_of: dict[ast.AST, Ref] = {}
        self.parents: dict[ast.AST, ast.AST] = {}
        self.future_annotations = False

    @property
    def package(self) -> str:
        return self.name if self.folders is not None else self.name.rpartition(".")[0]

    @property
    def answers_by_name(self) -> bool:
        return "__getattr__" in self.scope.symbols

    @property
    def has_an_unsure_child(self) -> bool:
        """A submodule is an attribute of its package only if it has been imported."""
        children = (symbol.submodule for symbol in self.scope.symbols.values())
        return any(
            each.condition is not self.condition or each.finished > self.finished
            for each in children
            if each and each.condition
        )

    def lineage(self) -> Iterator[Module]:
        """This module, then the packages around it."""
        module: Module | None = self
        while module:
            yield module
            module = module.parent

    def all_units(self) -> Iterator[Unit]:
        return (each for unit in self.units for each in unit.family())

    def is_unlikely(self, node: ast.AST) -> bool:
        line = self.location(node).line
        return any(first <= line <= last for first, last in self.unlikely)

    def location(self, node: ast.AST) -> Location:
        return self.source.location(line_of(node))

    def symbol_of(self, node: ast.AST | None) -> Symbol | None:
        ref = self.ref_of.get(node) if node else None
        return ref.symbol if ref else None


class Scope:
    def __init__(self, kind: ScopeKind, node: ast.AST, parent: Scope | None, module: Module) -> None:
        self.kind = kind
        self.node = node
        self.parent = parent
        self.module = module
        self.symbols: dict[str, Symbol] = {}
        self.declared: dict[str, bool] = {}  # True for `global`, False for `nonlocal`
        self.class_name: str = parent.class_name if parent else ""
        # Whether its code runs as part of the import, and never later.
        self.eager: bool = parent is None or (parent.eager and kind is not ScopeKind.FUNCTION)

    def symbol(self, name: str) -> Symbol:
        symbol = self.symbols.get(name)
        if symbol is None:
            symbol = self.symbols[name] = Symbol(name, self)
        return symbol

    def chain(self) -> Iterator[Scope]:
        """This scope, then those around it."""
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.parent

    def mangled(self, name: str) -> str:
        return mangle(name, self.class_name) if self.class_name else name


class Symbol:
    """A variable. A global that nothing binds is a builtin, or undefined."""

    def __init__(self, name: str, scope: Scope) -> None:
        self.name = name
        self.scope = scope
        self.refs: list[Ref] = []  # those in its own module first, in the order of evaluation
        self.bindings: list[Ref] = []  # the refs that store or delete
        self.is_deleted = False  # somewhere, by `del` or at the end of an `except ... as`
        self.is_a_fallback = False  # a class body may read it, by a mention that is not among `refs`
        self.bound_at = NEVER  # for a global: from when on it is sure to have a value
        self.submodule: Module | None = None  # bound by the import system, without a statement
        self.importers: list[Ref] = []  # the bindings that `from ... import` it
        self.module: Module | None = None  # the inlined module that it always holds
        self.external: str | None = None  # or the qualified name outside the bundle
        self.may_hold: list[Module] = []  # every inlined module that an import may put in it
        self.may_be: list[str] = []  # and every qualified name from outside

    def attach(self, ref: Ref) -> None:
        ref.symbol = self
        self.refs.append(ref)
        if ref.role is Role.STORE or ref.role is Role.DELETE:
            self.bindings.append(ref)
            self.is_deleted |= ref.role is Role.DELETE or isinstance(ref.node, ast.ExceptHandler)

    @property
    def is_global(self) -> bool:
        return self.scope.kind is ScopeKind.MODULE

    @property
    def only_binding(self) -> Ref | None:
        return self.bindings[0] if len(self.bindings) == 1 and not self.submodule else None

    @property
    def is_never_read(self) -> bool:
        """In its own module, or as `module.name`."""
        return len(self.refs) == 1 and not self.is_a_fallback

    def with_copies(self) -> list[Symbol]:
        """This symbol, and those that any chain of `from ... import` copies it to."""
        symbols = {self: None}
        pending = [self]
        while pending:
            copies = [ref.symbol for ref in pending.pop().importers if ref.symbol not in symbols]
            symbols.update(dict.fromkeys(copies))
            pending += copies
        return list(symbols)

    def is_bound_first(self) -> bool:
        """Whether a store comes before every other mention, on every path."""
        refs = [ref for ref in self.refs if ref.role is not Role.DECLARE]
        own = [ref for ref in refs if ref.scope.module is self.scope.module]
        if not own or own[0].scope is not self.scope or any(ref.role is Role.DELETE for ref in refs):
            return False
        return all(line_of(ref.node) <= own[0].holds_until for ref in own)


class Ref:
    """One mention of a symbol."""

    __slots__ = (
        "fallback",
        "holds_until",
        "name",
        "node",
        "origin",
        "role",
        "scope",
        "site",
        "symbol",
        "unit",
    )
    symbol: Symbol

    def __init__(self, name: str, node: ast.AST, role: Role, scope: Scope, unit: Unit) -> None:
        self.name = name
        self.node = node
        self.role = role
        self.scope = scope
        self.unit = unit
        self.holds_until = 0  # for a store: the last line on which it is sure to have happened
        self.fallback: Symbol | None = None  # the global that a class body reads while its own is unset
        self.site: Import | None = None  # for a store by an import
        self.origin: Symbol | None = None  # and the inlined global that it copies

    @property
    def quoted(self) -> bool:
        """Whether it is in an annotation that stays text, where no name can change."""
        if self.unit.kind is not UnitKind.ANNOTATION:
            return False
        node, module = self.node, self.scope.module
        while node is not self.unit.node and not isinstance(node, ast.Constant):
            node = module.parents[node]
        return module.future_annotations or isinstance(node, ast.Constant)

    @property
    def value(self) -> ast.expr | None:
        """What a plain `name = value` stores."""
        parent = self.scope.module.parents.get(self.node)
        if self.role is Role.STORE and isinstance(parent, (ast.Assign, ast.AnnAssign)):
            return parent.value if isinstance(self.node, ast.Name) else None
        return None


class Unit:
    """The smallest piece that shaking keeps or drops. It can be live only if its parent is."""

    def __init__(
        self, kind: UnitKind, node: ast.AST, scope: Scope, top: ast.stmt, parent: Unit | None
    ) -> None:
        self.kind = kind
        self.node = node
        self.scope = scope
        self.module = scope.module
        self.top = top  # the top-level statement that it is part of
        self.parent = parent
        self.children: list[Unit] = []
        self.refs: list[Ref] = []
        self.imports: list[Import] = []
        self.nodes: list[tuple[ast.AST, Scope]] = []  # its attributes, calls, strings, handlers, definitions
        self.syntax: dict[type, ast.AST] = {}  # the first node of each kind

    def family(self) -> Iterator[Unit]:
        """This unit and all within it."""
        yield self
        for child in self.children:
            yield from child.family()


class Import:
    """One name of an import statement, or one call of `import_module` with a constant."""

    def __init__(self, node: ast.AST, alias: ast.alias | None, scope: Scope, unit: Unit) -> None:
        self.node = node
        self.alias = alias
        self.scope = scope
        self.unit = unit
        self.module = scope.module
        self.name = ""  # the module's absolute name
        self.member = alias.name if alias and isinstance(node, ast.ImportFrom) else None
        self.bindings: list[Ref] = []  # several for a star
        self.guarded = False  # under a `try` that catches ImportError
        self.conditional = False  # under any branch, loop or `try` of its own function or module
        # Filled by resolve.
        self.loads: list[Module] = []  # the inlined modules that it runs, outermost first
        self.target: Module | None = None  # the module `name`, if it is inlined
        self.problem: Refusal | None = None
        self.absent = False  # the problem is that the user's Python has no such module either
        self.left_out = False  # `external` names it and it may not run: the judge is taken to lack it
        self.keeps_star = False
        self.has_a_rival = False  # another file of that name may be the one that is found
        self.is_in_an_unsure_folder = False  # which may not be on the path when it runs
        self.time = NEVER  # when its modules have run

    @property
    def certain(self) -> bool:
        """Whether it runs, once, whenever its module does."""
        return self.unit.kind is UnitKind.IMPORT

    @property
    def earliest(self) -> int:
        """When it may have run. A function may be called as soon as it is defined."""
        return self.time if self.scope.eager else self.module.times[self.unit.top][0]

    @property
    def is_star(self) -> bool:
        return self.member == "*"


def loaded_together(sites: Iterable[Import]) -> Iterator[list[Import]]:
    """`from package import a, b` runs both submodules before it binds either; `import a, b` goes in turn."""
    groups = groupby(sites, lambda site: site.node if isinstance(site.node, ast.ImportFrom) else site)
    return (list(group) for _, group in groups)
