"""Looks up each construct of the live code in the table, and keeps the permissions' account."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable

from judgepack.bundler.program.constants import possible_strings
from judgepack.bundler.program.meaning import call_of, qualified
from judgepack.bundler.program.symbols import Import, Module, Role, ScopeKind, Symbol, Unit, UnitKind
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake import table
from judgepack.bundler.shake.modules import REACH_FURTHER, SEE_OBJECTS
from judgepack.bundler.shake.result import Witness
from judgepack.bundler.shake.uses import Use, Uses, is_module, is_special, outside_use
from judgepack.bundler.stdlib.tables import members
from judgepack.bundler.syntax.nodes import is_dunder
from judgepack.errors import Location
from judgepack.job import Job
from judgepack.permissions import EVERYTHING, NOTHING, Permission, implied

WORD = re.compile(r"[^\W\d]\w*")
WIDE_WORD = r"(?:\w|[^\0-\x7f])+"  # an identifier may have marks that are no letters
OF_CODE = (".co_", ".f_")  # attributes of code objects and frames


class Observer:
    def __init__(self, program: Program) -> None:
        self.job = program.job
        self.uses = Uses(program)
        self.withheld: dict[Permission, Witness] = {}
        self.entries: set[str] = set()  # the keys seen so far
        self.attributes: set[str] = set()  # read or written with a dot
        self.imported: set[str] = set()  # from outside
        self.stored: set[str] = set()
        self.keywords: set[str] = set()
        self.mentioned: set[str] = set()
        self.self_readers: dict[Module, ast.AST] = {}  # they read their own variables by name, there
        self._seen = NOTHING
        self._constants: list[tuple[Module, Use]] = []
        # They mean something only if attributes are looked up by name, or if code or frames are at hand.
        self._if_by_name: list[tuple[Module, Use]] = []
        self._if_code: list[tuple[Module, Use]] = []
        self._loose: dict[tuple[str, bool], tuple[Module, ast.AST]] = {}
        self._starred: set[str] = set()  # names in modules that have an unknown star
        if not program.job.shake:
            self._withhold(EVERYTHING, "the setting `shake = false`, or --no-shake,", None)

    def observe(self, unit: Unit) -> None:
        module = unit.module
        for use in self.uses.of(unit):
            if use.key.startswith(OF_CODE):
                self._if_code.append((module, use))
            else:
                self._look_up(module, use)
        for site in unit.imports:
            self._import(site)
        for ref in unit.refs:
            if ref.quoted:
                self.mentioned.add(ref.name)
            elif ref.role is Role.LOAD:
                for symbol in filter(None, (ref.symbol, ref.fallback)):
                    for name in self.uses.outside_names(ref, symbol):
                        self._outside(module, ref.node, name)
            elif ref.scope.kind is ScopeKind.CLASS and isinstance(module.parents[ref.node], ast.AnnAssign):
                self._keywords([ref.name])  # a field, which may also take its default from a base
            if (asked := ref.origin or ref.symbol).scope.module.has_unknown_star:
                self._starred.add(asked.name)
        for node, scope in unit.nodes:
            match node:
                case ast.Attribute(attr=name, ctx=context) if node not in module.ref_of:
                    outside = qualified(module, node.value) or unit.kind is UnitKind.ANNOTATION
                    (self.mentioned if outside else self.attributes).add(scope.mangled(name))
                    if not isinstance(context, ast.Load):
                        self.stored.add(scope.mangled(name))
                case ast.Constant(value=str(text)):
                    self._string(module, node, text)
                case ast.Constant(value=bytes(data)):
                    self._string(module, node, data.decode("latin-1"))
                case ast.Call(keywords=keywords) | ast.ClassDef(keywords=keywords):
                    self._keywords(each.arg for each in keywords if each.arg)
                case ast.MatchClass(kwd_attrs=names):
                    self.mentioned.update(names)
                    self._look_up(module, Use("ast.MatchClass", node, attributes=tuple(names)))

    def expose(self, symbol: Symbol) -> None:
        """The variable is read in a way that leaves no reference to look at."""
        for name in symbol.may_be:
            self._let_loose(symbol.scope.module, symbol.bindings[0].node, name)

    def settle(self, open_modules: Collection[Module]) -> None:
        """Looks again at what depends on the rest of the program."""
        for module, use in self._constants:
            if any(symbol.is_global and symbol.scope.module in open_modules for symbol in use.rests_on):
                self._look_up(module, Use("builtins.getattr", use.node))
        by_name = open_modules or self.self_readers or table.ATTRIBUTES in self._seen
        for waiting, counts in ((self._if_by_name, by_name), (self._if_code, table.CODE in self._seen)):
            for module, use in waiting if counts else ():
                self._look_up(module, use)
            del waiting[: len(waiting) if counts else 0]
        named = self.attributes | self.mentioned
        done: set[tuple[str, bool]] = set()
        while pending := [each for each in self._loose if each not in done]:
            done.update(pending)
            for name, by_star in pending:
                module, node = self._loose[name, by_star]
                listed = members(name) or table.listed_members(name)
                for member in sorted(listed & (self._starred if by_star else named)):
                    self._let_loose(module, node, f"{name}.{member}")

    def _outside(self, module: Module, node: ast.AST, name: str) -> None:
        name, use = outside_use(module, node, name)
        if is_module(name) and not use.key.startswith("assigning"):
            self._let_loose(module, use.node, name)
            return
        if name == "builtins.exec" and _writes_arithmetic(module, self.job):
            use = Use(table.ARITHMETIC, use.node)
        self._look_up(module, use)
        if use.key in table.READS_CALLER:
            self.self_readers.setdefault(module, use.node)
            call = call_of(module, use.node)
            for text in (call and call.args and possible_strings(module, call.args[0])) or ():
                if "import" in text:
                    self._look_up(module, Use("an import in a string", use.node))

    def _import(self, site: Import) -> None:
        if site.loads or site.problem or site.left_out:
            return
        self.imported.add(site.name)
        top = site.name.partition(".")[0]
        if top not in SEE_OBJECTS and top not in REACH_FURTHER:  # its top level may do anything
            self._look_up(site.module, Use(site.name, site.node))
        if site.alias is None:
            for name in dict.fromkeys((top, site.name)):
                self._let_loose(site.module, site.node, name)
        elif site.is_star and not site.bindings:
            self._let_loose(site.module, site.node, site.name, by_star=True)
        elif site.scope.kind is ScopeKind.CLASS:
            self.expose(site.bindings[0].symbol)

    def _let_loose(self, module: Module, node: ast.AST, name: str, by_star: bool = False) -> None:
        """For a use that cannot be followed. Of a module, each member counts that the program names."""
        if is_module(name):
            self._loose.setdefault((name, by_star), (module, node))
        if name not in table.SURVEYED:
            self._look_up(module, Use(table.entry_of(name if "." in name else f"{name}.*"), node))

    def _keywords(self, names: Iterable[str]) -> None:
        for name in names:
            self.keywords.add(name)
            self.mentioned.add(name)

    def _string(self, module: Module, node: ast.AST, text: str) -> None:
        words = WORD.findall(text)
        self.mentioned.update(words, () if text.isascii() else re.findall(WIDE_WORD, text))
        path = set(text.split("."))
        for word in (word for word in words if is_dunder(word) or word in path):
            waiting = self._if_by_name if is_dunder(word) else self._if_code
            waiting += [(module, Use(key, node)) for key in _keys_of(word)]

    def _look_up(self, module: Module, use: Use) -> None:
        if use.rests_on:
            self._constants.append((module, use))
        for key in (key for name in use.attributes for key in _keys_of(name)):
            self._look_up(module, Use(key, use.node))
        if use.key not in self.entries:
            self.entries.add(use.key)
            self._withhold(table.sees(use.key), use.key, module.location(use.node))

    def _withhold(self, sees: Permission, key: str, where: Location | None) -> None:
        sees = implied(sees & ~self.job.granted if where else sees)
        for permission in Permission if sees & ~self._seen else ():
            if permission in sees:
                self.withheld.setdefault(permission, Witness(key, where))
        self._seen |= sees


def _writes_arithmetic(module: Module, job: Job) -> bool:
    """Whether it is the writer of functions on machine words, just as this judgepack ships it."""
    if not (job.shipped and module.path and module.name == "contestkit._words.emitting"):
        return False
    return (job.shipped.parent / module.label).read_bytes() == module.path.read_bytes()


def _keys_of(attribute: str) -> list[str]:
    """For one that stands in a string, and so may be read or set."""
    keys = [key for key in (f".{attribute}", f"def {attribute}") if key in table.TABLE]
    return (keys or [attribute]) if is_special(attribute) else []
