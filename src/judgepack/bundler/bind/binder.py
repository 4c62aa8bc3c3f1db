"""One walk over a module that records its scopes, units, imports and mentions of names."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable
from typing import Any

from judgepack.bundler.bind.lookup import resolve_refs
from judgepack.bundler.program.symbols import (
    ROLES,
    Import,
    Module,
    Ref,
    Role,
    Scope,
    ScopeKind,
    Unit,
    UnitKind,
)
from judgepack.bundler.syntax import nodes

IMPORT_GUARDS = frozenset({"ImportError", "ModuleNotFoundError", "Exception", "BaseException"})
LEAVES = (ast.expr_context, ast.operator, ast.boolop, ast.unaryop, ast.cmpop)


def bind(module: Module) -> None:
    module.forget_bindings()
    binder = Binder(module)
    binder.walk_module()
    resolve_refs(module, binder.refs)


class Binder:
    """Visits nodes in the order of evaluation. `on_X` handles a node of class X."""

    unit: Unit

    def __init__(self, module: Module) -> None:
        self.module = module
        self.scope = module.scope
        self.refs: list[Ref] = []
        self.block_end = len(module.source.lines)
        self.guarded = self.conditional = False
        self.handlers: dict[type, Callable[[Any], None]] = {}

    def walk_module(self) -> None:
        tree = self.module.source.tree
        self.module.scopes[tree] = self.scope
        for statement in tree.body:
            self.module.parents[statement] = tree
            if isinstance(statement, nodes.ImportStatement):
                for alias in statement.names:
                    self.unit = self.new_unit(UnitKind.IMPORT, alias, statement, None)
                    self.import_alias(statement, alias)
            else:
                kind = UnitKind.DOCSTRING if nodes.is_bare_string(statement) else UnitKind.STATEMENT
                self.unit = self.new_unit(kind, statement, statement, None)
                if kind is UnitKind.STATEMENT:
                    self.visit(statement, tree)

    def new_unit(self, kind: UnitKind, node: ast.AST, top: ast.stmt, parent: Unit | None) -> Unit:
        unit = Unit(kind, node, self.scope, top, parent)
        (parent.children if parent else self.module.units).append(unit)
        return unit

    def visit(self, node: ast.AST | None, parent: ast.AST) -> None:
        if node is None or node in self.module.dead:
            return
        self.module.parents[node] = parent
        kind = type(node)
        self.unit.syntax.setdefault(kind, node)
        if kind not in self.handlers:
            self.handlers[kind] = getattr(self, "on_" + kind.__name__, self.children)
        self.handlers[kind](node)

    def each(self, children: Iterable[ast.AST | None], parent: ast.AST) -> None:
        for child in children:
            self.visit(child, parent)

    def children(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, LEAVES):
                self.visit(child, node)

    def note(self, node: ast.AST) -> None:
        self.unit.nodes.append((node, self.scope))

    def note_and_descend(self, node: ast.AST) -> None:
        self.note(node)
        self.children(node)

    on_Call = on_JoinedStr = on_MatchClass = on_Set = on_TemplateStr = note_and_descend

    def mention(self, name: str, node: ast.AST, role: Role, scope: Scope | None = None) -> Ref:
        ref = Ref(self.scope.mangled(name), node, role, scope or self.scope, self.unit)
        if role is Role.STORE:
            ref.holds_until = self.block_end
        self.refs.append(ref)
        self.unit.refs.append(ref)
        self.module.ref_of[node] = ref
        return ref

    def block(self, body: list[ast.stmt], parent: ast.AST, head: Iterable[ast.AST | None] = ()) -> None:
        """A block that may not run, after the `head` that binds names for it."""
        if body:
            outer = self.block_end, self.conditional
            self.block_end, self.conditional = nodes.last_line(body[-1]), True
            self.each(head, parent)
            self.each(body, parent)
            self.block_end, self.conditional = outer

    def enter(self, kind: ScopeKind, node: ast.AST) -> Scope:
        self.scope = Scope(kind, node, self.scope, self.module)
        self.module.scopes[node] = self.scope
        return self.scope

    # Expressions

    def on_Name(self, node: ast.Name) -> None:
        self.mention(node.id, node, ROLES[type(node.ctx)])

    def on_Attribute(self, node: ast.Attribute) -> None:
        self.visit(node.value, node)
        self.note(node)

    def on_Constant(self, node: ast.Constant) -> None:
        if not isinstance(node.value, str | bytes):
            return
        self.note(node)
        if self.unit.kind is not UnitKind.ANNOTATION:
            return
        try:
            inner = ast.parse(node.value.strip(), mode="eval").body
        except (SyntaxError, ValueError):
            return
        if not any(isinstance(each, ast.NamedExpr) for each in ast.walk(inner)):
            self.visit(ast.increment_lineno(inner, node.lineno - 1), node)

    def on_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value, node)
        owner = next(scope for scope in self.scope.chain() if scope.kind is not ScopeKind.COMPREHENSION)
        self.module.parents[node.target] = node
        ref = self.mention(node.target.id, node.target, Role.STORE, owner)
        ref.holds_until = 0
        if owner is not self.scope:  # naming must see the scopes in between, and a generator stores late
            self.mention(node.target.id, node, Role.STORE).holds_until = 0

    def comprehension(self, node: nodes.Comprehension) -> None:
        outer = self.scope, self.block_end
        self.visit(node.generators[0].iter, node.generators[0])
        self.enter(ScopeKind.COMPREHENSION, node).eager &= not isinstance(node, ast.GeneratorExp)
        self.block_end = nodes.last_line(node)
        for index, generator in enumerate(node.generators):
            self.module.parents[generator] = node
            self.each([generator.iter if index else None, generator.target, *generator.ifs], generator)
        self.each([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt], node)
        self.scope, self.block_end = outer

    on_ListComp = on_SetComp = on_DictComp = on_GeneratorExp = comprehension

    def annotation(self, node: ast.expr | None, parent: ast.AST) -> None:
        if node:
            outer = self.unit
            self.unit = self.new_unit(UnitKind.ANNOTATION, node, outer.top, outer)
            self.visit(node, parent)
            self.unit = outer

    # Definitions

    def type_parameters(self, node: ast.AST) -> None:
        if declared := nodes.type_parameters(node):
            self.enter(ScopeKind.TYPE_PARAMETERS, declared[0])
            for parameter in declared:
                self.mention(parameter.name, parameter, Role.STORE)
            self.each(declared, node)

    def function(self, node: nodes.Function | ast.Lambda) -> None:
        outer = self.scope, self.block_end, self.guarded, self.conditional
        self.note(node)
        self.module.parents[node.args] = node
        self.each(nodes.decorators(node), node)
        self.each(nodes.defaults(node.args), node.args)
        self.type_parameters(node)
        parameters = nodes.parameters(node.args)
        for parameter in parameters:
            self.module.parents[parameter] = node
            self.annotation(parameter.annotation, parameter)
        self.annotation(None if isinstance(node, ast.Lambda) else node.returns, node)
        if not isinstance(node, ast.Lambda) and not node.decorator_list:
            self.mention(node.name, node, Role.STORE, outer[0])
        self.enter(ScopeKind.FUNCTION, node)
        self.block_end, self.guarded, self.conditional = nodes.last_line(node), False, False
        for parameter in parameters:
            self.mention(parameter.arg, parameter, Role.STORE)
        self.each(node.body if isinstance(node.body, list) else [node.body], node)
        self.scope, self.block_end, self.guarded, self.conditional = outer
        if not isinstance(node, ast.Lambda) and node.decorator_list:  # a decorator may call it first
            self.mention(node.name, node, Role.STORE)

    on_FunctionDef = on_AsyncFunctionDef = on_Lambda = function

    def on_ClassDef(self, node: ast.ClassDef) -> None:
        scope, unit = self.scope, self.unit
        self.note(node)
        self.each(node.decorator_list, node)
        self.type_parameters(node)
        self.each([*node.bases, *node.keywords], node)
        self.enter(ScopeKind.CLASS, node).class_name = node.name
        methods = set()
        for statement in node.body:
            match statement:
                case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
                    methods.add(name)
                    self.unit = self.new_unit(UnitKind.METHOD, statement, unit.top, unit)
                case ast.Assign(targets=[ast.Name()], value=ast.Name(id=name)) if name in methods:
                    self.unit = self.new_unit(UnitKind.METHOD, statement, unit.top, unit)
            self.visit(statement, node)
            self.unit = unit
        self.scope = scope
        self.mention(node.name, node, Role.STORE)

    def on_TypeAlias(self, node: Any) -> None:
        scope = self.scope
        self.visit(node.name, node)
        self.type_parameters(node)
        self.enter(ScopeKind.TYPE_PARAMETERS, node).eager = False
        self.visit(node.value, node)
        self.scope = scope

    # Statements

    def on_Expr(self, node: ast.Expr) -> None:
        if nodes.is_bare_string(node):
            self.new_unit(UnitKind.DOCSTRING, node, self.unit.top, self.unit)
        else:
            self.visit(node.value, node)

    def on_Assign(self, node: ast.Assign) -> None:
        self.each([node.value, *node.targets], node)

    def on_AugAssign(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            self.mention(node.target.id, node.target, Role.LOAD)
        self.each([node.value, node.target], node)

    def on_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.visit(node.value, node)
        if isinstance(node.target, ast.Name) and not node.value:
            self.module.parents[node.target] = node
            self.mention(node.target.id, node.target, Role.DECLARE)
        else:
            self.visit(node.target, node)
        self.annotation(node.annotation, node)

    def declaration(self, node: ast.Global | ast.Nonlocal) -> None:
        self.note(node)
        if self.scope.parent:
            for name in node.names:
                self.scope.declared[self.scope.mangled(name)] = isinstance(node, ast.Global)
                self.mention(name, node, Role.DECLARE)

    on_Global = on_Nonlocal = declaration

    def branch(self, node: ast.If | ast.While) -> None:
        self.visit(node.test, node)
        self.block(node.body, node)
        self.block(node.orelse, node)

    on_If = on_While = branch

    def loop(self, node: ast.For | ast.AsyncFor) -> None:
        self.visit(node.iter, node)
        self.block(node.body, node, [node.target])
        self.block(node.orelse, node)

    on_For = on_AsyncFor = loop

    def with_block(self, node: ast.With | ast.AsyncWith) -> None:
        guarded = self.guarded
        self.each(node.items, node)
        for item in node.items:
            match item.context_expr:
                case ast.Call(args=classes):  # `with suppress(ImportError):`
                    self.guarded |= any(nodes.name_of(each) in IMPORT_GUARDS for each in classes)
        self.block(node.body, node)
        self.guarded = guarded

    on_With = on_AsyncWith = with_block

    def try_block(self, node: ast.Try) -> None:
        guarded = self.guarded
        self.guarded |= any(IMPORT_GUARDS.intersection(nodes.caught_names(each)) for each in node.handlers)
        self.block(node.body, node)
        self.guarded = guarded
        for handler in node.handlers:
            self.module.parents[handler] = node
            self.note(handler)
            self.visit(handler.type, handler)
            if handler.name:
                self.mention(handler.name, handler, Role.STORE).holds_until = nodes.last_line(handler)
            self.block(handler.body, handler)
        self.block(node.orelse, node)
        self.block(node.finalbody, node)

    on_Try = on_TryStar = try_block

    def on_match_case(self, node: ast.match_case) -> None:
        self.block(node.body, node, [node.pattern, node.guard])

    def capture(self, node: ast.MatchAs | ast.MatchStar | ast.MatchMapping) -> None:
        self.children(node)
        if name := node.rest if isinstance(node, ast.MatchMapping) else node.name:
            self.mention(name, node, Role.STORE)

    on_MatchAs = on_MatchStar = on_MatchMapping = capture

    def import_statement(self, node: nodes.ImportStatement) -> None:
        for alias in node.names:
            self.import_alias(node, alias)

    on_Import = on_ImportFrom = import_statement

    def import_alias(self, node: nodes.ImportStatement, alias: ast.alias) -> None:
        self.module.parents[alias] = node
        if nodes.is_future_import(node):
            self.module.future_annotations |= alias.name == "annotations"
        site = Import(node, alias, self.scope, self.unit)
        site.guarded, site.conditional = self.guarded, self.conditional
        self.module.imports.append(site)
        self.unit.imports.append(site)
        if not site.is_star:
            ref = self.mention(alias.asname or alias.name.partition(".")[0], alias, Role.STORE)
            ref.site = site
            site.bindings.append(ref)
