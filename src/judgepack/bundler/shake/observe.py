"""Reads a live unit for attribute names, keywords and every way of looking at the program's own names."""

from __future__ import annotations

import ast
import re

from judgepack.bundler.link.references import definition_of
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import Module, Ref, Role, Scope, ScopeKind, Unit
from judgepack.bundler.shake.classes import is_foreign
from judgepack.bundler.shake.reach import Reach
from judgepack.bundler.shake.reflection import Reflection
from judgepack.bundler.shake.sight import AttributeSite
from judgepack.bundler.syntax import nodes

ONE_NAME = re.compile(r"[^\W\d][\w.]*")
AFTER_DOT = re.compile(r"(?<=[\w)\]{])\.([^\W\d]\w*)")
OPEN_FIELD = re.compile(r"\{\w*\.(?:$|%|\{)")  # "{0.%s}": the attribute is filled in later
ATTRIBUTE_HOOKS = frozenset({"__getattr__", "__getattribute__", "__setattr__", "__delattr__"})


class Observer:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.sight = reach.sight
        self.classes = reach.classes
        self.reflection = Reflection(reach)
        self.attributes = self.reflection.attributes

    def observe(self, unit: Unit) -> None:
        module = unit.module
        for site in unit.imports:
            self.reflection.imported(site)
        for ref in unit.refs:
            if ref.role is Role.LOAD:
                self.reflection.loaded(ref)
            elif ref.scope.kind is ScopeKind.CLASS:
                self._member(ref)
        for node, scope in unit.notable:
            if isinstance(node, ast.Attribute):
                self._attribute(module, node, scope)
            elif isinstance(node, ast.Constant):
                self._string(module, node, scope)
            elif isinstance(node, (ast.Call, ast.ClassDef)):
                self._keywords(module, node)
                if isinstance(node, ast.ClassDef) and _is_protocol(module, node):
                    self.attributes.spell(*module.scopes[node].symbols)  # `isinstance` looks for them
            elif isinstance(node, ast.MatchClass):
                self.attributes.spell(*node.kwd_attrs)
            elif isinstance(node, ast.ExceptHandler):
                self._handler(module, node)
            elif isinstance(node, nodes.Function) and scope.kind is ScopeKind.CLASS:
                self._method(module, node, scope)

    def _attribute(self, module: Module, node: ast.Attribute, scope: Scope) -> None:
        if node in module.ref_of:
            return
        name = scope.mangled(node.attr)
        if not isinstance(node.ctx, ast.Load):
            self.sight.stored.add(name)
            if is_foreign(module, node.value):  # `builtins.helper = ...` is read as a bare name
                self.sight.spelled.add(name)
        if is_foreign(module, node.value):
            return
        receiver = self.classes.receiver(module, node.value, scope)
        self.sight.add_site(name, AttributeSite(node, scope, receiver))
        self.reach.use_attribute(name)
        if isinstance(node.ctx, ast.Load) or name == "__dict__":
            self.attributes.special_attribute(name, node, scope)

    def _string(self, module: Module, node: ast.Constant, scope: Scope) -> None:
        text = str(node.value)
        holder = module.parents[node]
        assignment = module.parents[holder] if isinstance(holder, (ast.Tuple, ast.List)) else holder
        targets = [getattr(target, "id", "") for target in getattr(assignment, "targets", ())]
        if targets == ["__slots__"] and scope.kind is ScopeKind.CLASS:
            site = AttributeSite(node, scope, self.classes.family_of[scope.node])
            self.sight.add_site(scope.mangled(text), site)
        elif ONE_NAME.fullmatch(text):
            self.attributes.spell(*text.split("."))
            self.sight.dotted.add(text.rpartition(".")[0])
        elif "funcName" in text:  # a format for `logging`
            self.attributes.spell("funcName")
        elif "." in text:  # "{0.width}", or code
            self.attributes.spell(*AFTER_DOT.findall(text))
            if OPEN_FIELD.search(text):
                self.attributes.look_up(None, None, scope)

    def _keywords(self, module: Module, node: ast.Call | ast.ClassDef) -> None:
        for keyword in node.keywords:
            if keyword.arg:
                self.sight.keywords.add(keyword.arg)
            elif not _is_forwarded(module, keyword.value):
                self.sight.any_keyword = True
                if callee := definition_of(module, getattr(node, "func", None)):
                    self.sight.splatted.add(callee)

    def _handler(self, module: Module, node: ast.ExceptHandler) -> None:
        symbol = module.symbol_of(node)
        reads = (ref.node for ref in symbol.refs if ref.role is Role.LOAD) if symbol else ()
        if any(not isinstance(module.parents[each], ast.Raise) for each in reads):
            types = node.type.elts if isinstance(node.type, ast.Tuple) else [node.type]
            for each, name in zip(types, nodes.caught_names(node), strict=True):
                known = (
                    qualified(module, each) or definition_of(module, each) or isinstance(each, ast.Attribute)
                )
                self.sight.errors.add(name if known else "BaseException")

    def _member(self, ref: Ref) -> None:
        family = self.classes.family_of[ref.scope.node]
        slots = getattr(ref.value, "elts", [ref.value]) if ref.name == "__slots__" else []
        if ref.name in ATTRIBUTE_HOOKS or any(nodes.string_of(each) is None for each in slots):
            self.sight.listed.add(family)
        if family.record and isinstance(ref.scope.module.parents.get(ref.node), ast.AnnAssign):
            self.attributes.spell(ref.name)  # a field may be a keyword, or take its default from a base

    def _method(self, module: Module, node: nodes.Function, scope: Scope) -> None:
        if node.name in ("__exit__", "__aexit__"):
            kept = [*node.args.args[2:3], *filter(None, [node.args.vararg])]
            reads = (ref.node for each in kept for ref in module.ref_of[each].symbol.refs[1:])
            if any(not isinstance(module.parents[each], ast.Compare) for each in reads):
                self.sight.errors.add("BaseException")
        if any((qualified(module, each) or "").startswith("abc.") for each in node.decorator_list):
            self.reach.use_attribute(scope.mangled(node.name))


def _is_protocol(module: Module, node: ast.ClassDef) -> bool:
    return any((qualified(module, head) or "").endswith(".Protocol") for head in nodes.base_heads(node))


def _is_forwarded(module: Module, value: ast.expr) -> bool:
    """`**kwargs` of a wrapper that does nothing else with them holds only keywords written elsewhere."""
    symbol = module.symbol_of(value)
    arguments = getattr(symbol.scope.node, "args", None) if symbol else None
    if symbol is None or arguments is None or symbol.bindings[0].node is not arguments.kwarg:
        return False
    return all(isinstance(module.parents[ref.node], ast.keyword) for ref in symbol.refs[1:])
