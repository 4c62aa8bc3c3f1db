"""Whether running a statement does anything but bind names. Only what is listed here does not."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from judgepack.bundler.program.constants import Unknown
from judgepack.bundler.program.links import definition_of, is_ambiguous, is_surely_set, is_tried, original
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import (
    MODULE_DUNDERS,
    NEVER,
    Import,
    Module,
    Ref,
    ScopeKind,
    Unit,
    UnitKind,
)
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake import definitions, quiet
from judgepack.bundler.shake.table import SURVEYED
from judgepack.bundler.stdlib.tables import members
from judgepack.bundler.syntax import nodes


class Effects:
    def __init__(self, program: Program) -> None:
        self.runtime = program.job.runtime
        modules = program.modules.values()
        self.sites = {site.alias: site for module in modules for site in module.imports}
        # Anywhere in the program, as a hook can also be assigned to a class afterwards.
        self.class_hooks = any(hook in module.source.text for module in modules for hook in quiet.CLASS_HOOKS)
        self.streams = {
            node.attr
            for module in modules
            for node in (module.parents if "std" in module.source.text else ())
            if isinstance(node, ast.Attribute)
            and node.attr in quiet.STREAMS
            and isinstance(node.ctx, ast.Store)
        }
        self.replaced = {  # members of outside modules that the program assigns to
            qualified(module, node)
            for module in modules
            for unit in module.all_units()
            for node, _ in unit.nodes
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        } - {None}
        self.reads: dict[Unit, set[Module]] = {}  # the modules whose globals each answer rests on
        self._reads: set[Module] = set()
        self.module = program.entry
        self.now = NEVER
        self.data = quiet.PlainData(program.entry)  # one for all, as it remembers the values of constants
        self._calling: dict[ast.AST, bool] = {}  # the functions being looked into: are their arguments plain?

    def is_quiet(self, unit: Unit) -> bool:
        self.module, self._reads = unit.module, self.reads.setdefault(unit, set())
        self.now = unit.module.times[unit.top][1 if unit.parent else 0] if unit.scope.eager else NEVER
        if unit.kind is UnitKind.IMPORT:
            return self._import(unit.imports[0])
        return self._annotation(unit.node) if unit.kind is UnitKind.ANNOTATION else self._statement(unit.node)

    @contextmanager
    def _in(self, module: Module) -> Iterator[None]:
        outer, self.module = self.module, module
        yield
        self.module = outer

    def _import(self, site: Import) -> bool:
        """Running the inlined modules is not counted here: they answer for themselves."""
        if site.problem or site.keeps_star:
            return False
        if not site.loads:
            return self._exists(site.name, None if site.is_star else site.member)
        named = [ref for ref in site.bindings if ref.origin and not site.is_star]
        return bool(site.target) and all(
            is_surely_set(ref) and not is_ambiguous(ref.origin or ref.symbol) for ref in named
        )

    def _exists(self, module: str, member: str | None) -> bool:
        """Whether the judge is sure to have it, and it loads nothing that other code could rely on."""
        name = f"{module}.{member}" if member else module
        if module == "sys" and member in self.streams:
            return False  # once it is replaced, only a second name keeps it from closing its file
        if name in SURVEYED:
            return name not in quiet.UNSURE_MODULES
        return module not in ("os", *quiet.UNSURE_MODULES) and member in members(module, self.runtime)

    # Statements

    def _block(self, body: list[ast.stmt]) -> bool:
        return all(self._statement(statement) for statement in body)

    def _statement(self, node: ast.AST) -> bool:
        module = self.module
        if node in module.export_steps or node in module.path_code or node in module.dead:
            return True
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                annotations = [node.returns, *(each.annotation for each in nodes.parameters(node.args))]
                header = self._values(nodes.defaults(node.args)) and all(map(self._annotation, annotations))
                return header and self._decorators(node)
            case ast.ClassDef():
                return self._class(node)
            case ast.Assign(targets=targets, value=value):
                return self._value(value) and all(self._target(each, value) for each in targets)
            case ast.AnnAssign(target=ast.Name(), annotation=annotation, value=value):
                return self._annotation(annotation) and (value is None or self._value(value))
            case ast.Expr(value=value) | ast.Return(value=value):
                return value is None or self._value(value)
            case ast.If(test=test, body=body, orelse=orelse):
                return self._test(test) and self._block(body + orelse)
            case ast.Try(body=body, handlers=handlers, orelse=orelse, finalbody=last):
                return self._fallback(node) or (
                    self._block(body + orelse + last) and all(self._block(each.body) for each in handlers)
                )
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                return all(not self.sites[each].loads and self._import(self.sites[each]) for each in aliases)
            case ast.Delete(targets=[ast.Name() as target]):
                first, *rest = module.ref_of[target].symbol.bindings
                return [ref.node for ref in rest] == [target] and first.holds_until >= target.lineno
        return isinstance(node, ast.Pass) or type(node).__name__ == "TypeAlias"

    def _fallback(self, node: ast.Try) -> bool:
        """`try: from itertools import pairwise`, with a quiet stand-in for Pythons that lack it."""
        match node:
            case ast.Try(
                body=[ast.ImportFrom(module=source, names=aliases)], handlers=[handler], finalbody=[]
            ):
                caught = "ImportError" in nodes.caught_names(handler) and not handler.name
                standard = source in SURVEYED and not self.sites[aliases[0]].loads
                return caught and standard and self._block(handler.body + node.orelse)
        return False

    def _target(self, target: ast.expr, value: ast.expr) -> bool:
        match target, value:
            case ast.Tuple(elts=names), ast.Tuple(elts=values):
                return len(names) == len(values) and all(isinstance(each, ast.Name) for each in names)
            case ast.Attribute(value=ast.Name() as owner, attr=name), _:
                symbol = self.module.ref_of[owner].symbol
                if symbol.is_global:  # a statement that sets a docstring stays if any is read
                    own = name == "__doc__" and not self._calling
                else:  # `wrapper.calls = 0`, on a function that this call has made
                    own = name in ("__doc__", "__name__") or not nodes.is_dunder(name)
                return (
                    own and bool(symbol.bindings) and all(map(definitions.binds_a_function, symbol.bindings))
                )
        return isinstance(target, ast.Name)

    def _class(self, node: ast.ClassDef) -> bool:
        plain = definitions.has_plain_bases(self.module, node) or definitions.is_bare_enum(self.module, node)
        header = plain and not self.class_hooks and self._decorators(node) and self._values(node.bases)
        return header and self._block(node.body)

    def _decorators(self, node: nodes.Definition) -> bool:
        """A standard one may mark what it is given, so that must be the definition itself."""
        standard = [name is not None for name in definitions.decorator_names(self.module, node)]
        return standard == sorted(standard) and all(map(self._decorator, node.decorator_list))

    def _decorator(self, node: ast.expr) -> bool:
        function = node.func if isinstance(node, ast.Call) else node
        if qualified(self.module, function) in quiet.DECORATORS:
            return self._value(function) and (not isinstance(node, ast.Call) or self._arguments(node))
        builds = self._value(node) and self._builds(function, returns_decorator=function is not node)
        return builds or definitions.is_accessor(self.module, node)

    def _builds(self, callee: ast.expr, plain: bool = False, returns_decorator: bool = False) -> bool:
        """Whether calling it only builds and returns things, as most decorators do."""
        node, symbol = definition_of(self.module, callee), original(self.module.symbol_of(callee))
        if symbol is None:
            return False
        if symbol.scope.kind is ScopeKind.CLASS:  # a helper of the class body, which may be rebound after
            earlier = [ref for ref in symbol.bindings if nodes.line_of(ref.node) <= callee.lineno]
            node = earlier[0].node if len(earlier) == 1 else None
        if isinstance(node, ast.ClassDef):
            return definitions.is_sentinel(symbol, node) and not returns_decorator
        module = symbol.scope.module
        if not isinstance(node, ast.FunctionDef) or node in self._calling:
            return False
        if node.decorator_list or module.scopes[node].declared:
            return False
        self._calling[node] = plain
        with self._in(module):
            builds = self._block(node.body) and (not returns_decorator or self._returns_a_builder(node))
        del self._calling[node]
        return builds

    def _returns_a_builder(self, function: ast.FunctionDef) -> bool:
        match function.body:
            case [*body, ast.Return(value=ast.expr() as result)]:
                straight = not any(isinstance(each, ast.If | ast.Try | ast.Return) for each in body)
                return straight and self._builds(result)
        return False

    # Expressions

    def _values(self, values: list[ast.expr]) -> bool:
        return all(self._value(value) for value in values)

    def _arguments(self, call: ast.Call) -> bool:
        return self._values(call.args) and all(each.arg and self._value(each.value) for each in call.keywords)

    def _value(self, node: ast.expr) -> bool:
        if self.replaced and qualified(self.module, node) in self.replaced:
            return False
        if ref := self.module.ref_of.get(node):
            return isinstance(node, ast.Name | ast.Attribute) and self._readable(ref)
        match node:
            case ast.Constant() | ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float())):
                return True
            case ast.Attribute(value=owner, attr="__doc__") if definition_of(self.module, owner):
                return self._value(owner)
            case ast.Attribute(value=owner, attr=member) if name := qualified(self.module, owner):
                submodule = f"{name}.{member}" == "collections.abc"  # there only if something has loaded it
                return self._exists(name, member) and not submodule and self._value(owner)
            case ast.Lambda(args=arguments):
                return self._values(nodes.defaults(arguments))
            case ast.Tuple(elts=items) | ast.List(elts=items):
                return self._values(items)
            case ast.Set(elts=items):
                return all(map(self._key, items))
            case ast.Dict(keys=keys, values=values):
                return all(key and self._key(key) for key in keys) and self._values(values)
            case ast.IfExp(test=test, body=body, orelse=orelse):
                return self._test(test) and self._values([body, orelse])
            case ast.Attribute() | ast.Call() if self._calling and self._text(node):
                return True
            case ast.Call() if self._call(node):
                return True
        return self._type(node) or self._data(node)

    def _text(self, node: ast.expr) -> bool:
        """A name or docstring that a factory of functions puts together from plain arguments."""
        match node:
            case ast.Name() if binding := self.module.ref_of[node].symbol.only_binding:
                if isinstance(binding.node, ast.arg):
                    return self._calling.get(binding.scope.node, False)
                value = binding.value if binding.scope is self.module.ref_of[node].scope else None
                return value is not None and value.lineno < node.lineno and self._text(value)
            case ast.Attribute(value=owner, attr="__name__"):
                return self._text(owner)
            case ast.Call(func=ast.Attribute(value=template, attr="format"), args=arguments, keywords=[]):
                return self._data(template) and all(map(self._text, arguments))
            case ast.Call(func=function, args=[text], keywords=[]):
                return qualified(self.module, function) == "textwrap.dedent" and self._text(text)
        return False

    def _readable(self, ref: Ref) -> bool:
        """Whether the variable is set by now, and keeps its object: a second name would prolong its life."""
        symbol = ref.fallback or ref.symbol
        if not symbol.is_global:
            return symbol.is_bound_first()
        self._reads.add((original(symbol) or symbol).scope.module)
        if not symbol.bindings and not symbol.submodule:
            return symbol.name in MODULE_DUNDERS or qualified(self.module, ref.node) is not None
        for store in (*symbol.bindings[1:], *(original(symbol) or symbol).bindings[1:]):
            if not store.scope.eager or store.scope.module.times[store.unit.top][0] > self.now:
                return False
        return symbol.bound_at < self.now or (isinstance(ref.node, ast.Name) and symbol.is_bound_first())

    def _call(self, node: ast.Call) -> bool:
        name = qualified(self.module, node.func)
        if self.module.has_unknown_star or not self._value(node.func):
            return False
        if name in quiet.CONSTRUCTORS:
            return self._arguments(node)
        if name in quiet.DATA_CONSTRUCTORS:
            factory = name == "collections.defaultdict" and self._values(node.args[:1])
            return all(map(self._data, [*node.args[factory:], *(each.value for each in node.keywords)]))
        if (name, len(node.args)) in (("builtins.getattr", 3), ("builtins.hasattr", 2)):
            return qualified(self.module, node.args[0]) in SURVEYED and self._values(node.args)
        plain = not node.keywords and all(map(self._key, node.args))
        return self._arguments(node) and self._builds(node.func, plain)

    def _key(self, node: ast.expr) -> bool:
        return self._data(node) or (self._value(node) and qualified(self.module, node) is not None)

    def _test(self, node: ast.expr) -> bool:
        match node:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self._test(operand)
            case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot()], comparators=[right]):
                return self._values([left, right])
            case ast.Call(func=function) if qualified(self.module, function) == "builtins.hasattr":
                return self._call(node)
        return self._data(node)

    def _annotation(self, node: ast.AST | None) -> bool:
        """Whether leaving it out changes nothing but `__annotations__`."""
        module = self.module
        if not isinstance(node, ast.expr) or module.future_annotations:
            return True
        owner = module.parents[node]
        around = owner
        while around not in module.scopes or around is owner:
            around = module.parents[around]
        if isinstance(owner, ast.AnnAssign) and module.scopes[around].kind is ScopeKind.FUNCTION:
            # Python does not evaluate it, but it still counts for the kind of function.
            return not any(
                isinstance(each, ast.Yield | ast.YieldFrom | ast.NamedExpr) for each in ast.walk(node)
            )
        return self._value(node)

    def _type(self, node: ast.expr, depth: int = 0) -> bool:
        """`Optional[Node]`, `list[int] | None`, `Stack[T]`. Not where an error could be caught."""
        if self.now == NEVER or self.class_hooks or depth > 20 or is_tried(self.module, node):
            return False
        match node:
            case ast.BinOp(op=ast.BitOr(), left=left, right=right):
                return self._type(left, depth + 1) and self._type(right, depth + 1)
            case ast.Constant(value=None):
                return depth > 0
            case ast.Subscript(value=generic, slice=arguments):
                return self._type(generic, depth + 1) and self._value(arguments)
        if not depth or not self._value(node):
            return False
        if name := qualified(self.module, node):
            return name.partition(".")[0] in ("builtins", "collections", "typing")
        symbol = original(self.module.symbol_of(node))
        if symbol is None or (binding := symbol.only_binding) is None:
            return False
        with self._in(binding.scope.module):
            match binding.node, binding.value:
                case ast.ClassDef() as definition, _:
                    return definitions.is_plain_class(self.module, definition)
                case _, ast.Call(func=function):
                    return qualified(self.module, function) == "typing.TypeVar"
                case _, value:
                    return value is not None and self._type(value, depth + 1)

    def _data(self, node: ast.expr) -> bool:
        """Whether it computes plain data from constants, without an error."""
        try:
            self.data.module = self.module
            self.data.evaluate(node)
            for each in ast.walk(node):  # a condition may come out otherwise on the judge
                for operand in ast.iter_child_nodes(each) if isinstance(each, ast.BoolOp | ast.IfExp) else ():
                    if isinstance(operand, ast.expr):
                        self.data.evaluate(operand)
        except Unknown:
            return False
        if self.replaced and any(qualified(self.module, each) in self.replaced for each in ast.walk(node)):
            return False
        return all(self._readable(ref) for each in ast.walk(node) if (ref := self.module.ref_of.get(each)))
