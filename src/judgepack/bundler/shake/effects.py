"""Whether running a statement does anything but bind names. In doubt, it does."""

from __future__ import annotations

import ast

from judgepack.bundler.link.references import definition_of, is_ambiguous, is_surely_set, original
from judgepack.bundler.program.constants import Unknown
from judgepack.bundler.program.meaning import qualified
from judgepack.bundler.program.symbols import NEVER, Import, Ref, ScopeKind, Unit
from judgepack.bundler.resolve.graph import Program
from judgepack.bundler.shake.classes import Classes
from judgepack.bundler.shake.data import Data
from judgepack.bundler.stdlib import knowledge
from judgepack.bundler.stdlib.tables import is_portable, object_attributes, standard_modules
from judgepack.bundler.syntax import nodes

MODULE_DUNDERS = frozenset({"__name__", "__package__", "__file__", "__doc__", "__path__", "__spec__"})
INSTANCE_HOOKS = ("__new__", "__init__", "__del__")
ACCESSORS = frozenset({"getter", "setter", "deleter"})


class Effects:
    def __init__(self, program: Program, classes: Classes) -> None:
        self.classes = classes
        self.standard = standard_modules(program.job.runtime)
        self.sites = {site.alias: site for module in program.modules.values() for site in module.imports}
        self.module = program.entry
        self.now = NEVER
        self.data = Data(program.entry)  # one for all, as it remembers the values of constants
        self._quiet_units: dict[Unit, bool] = {}
        self._calling: dict[ast.AST, bool] = {}  # functions being looked into: are their arguments plain?

    def is_quiet(self, unit: Unit) -> bool:
        if unit not in self._quiet_units:
            self.module = unit.module
            self.now = unit.module.times[unit.top][0] if unit.scope.eager else NEVER
            if isinstance(unit.node, ast.alias):
                self._quiet_units[unit] = self.quiet_import(unit.imports[0])
            else:
                self._quiet_units[unit] = self._statement(unit.node)
        return self._quiet_units[unit]

    def quiet_import(self, site: Import) -> bool:
        """Running the inlined modules is not counted here: they answer for themselves."""
        if site.problem or site.keeps_star:
            return False
        if any(ref.origin and is_ambiguous(ref.origin) for ref in site.bindings) and not site.is_star:
            return False
        if site.loads:
            return bool(site.target) and all(is_surely_set(ref) for ref in site.bindings if ref.origin)
        if site.module.condition and not is_portable(site.name, None if site.is_star else site.member):
            return False  # it may fail, and the importer may be counting on that
        top = site.name.partition(".")[0]
        return top in self.standard and top not in knowledge.NOISY_MODULES

    def _block(self, body: list[ast.stmt]) -> bool:
        return all(self._statement(statement) for statement in body)

    def _statement(self, node: ast.AST) -> bool:
        if node in self.module.export_steps or node in self.module.path_code:
            return True
        if isinstance(node, nodes.Function):
            return self._all(nodes.defaults(node.args)) and self._header(node)
        if isinstance(node, ast.ClassDef):
            return self._class(node)
        if isinstance(node, ast.Assign):
            return self._value(node.value) and all(self._target(each, node.value) for each in node.targets)
        if isinstance(node, ast.AnnAssign):
            quiet = isinstance(node.target, ast.Name) and not has_effects(node.annotation)
            return quiet and (node.value is None or self._value(node.value))
        if isinstance(node, (ast.Expr, ast.Return)):
            return node.value is None or self._value(node.value)
        if isinstance(node, ast.If):
            return self._test(node.test) and self._block(node.body) and self._block(node.orelse)
        if isinstance(node, ast.Try):
            plain = all(not handler.name and self._block(handler.body) for handler in node.handlers)
            return plain and self._block(node.body + node.orelse + node.finalbody)
        if isinstance(node, nodes.ImportStatement):
            sites = [self.sites[alias] for alias in node.names]
            return all(not site.loads and self.quiet_import(site) for site in sites)
        if isinstance(node, ast.Delete):
            refs = [
                self.module.ref_of.get(each) if isinstance(each, ast.Name) else None for each in node.targets
            ]
            return all(
                ref and ref.symbol.bindings[0] is not ref and len(ref.symbol.bindings) == 2 for ref in refs
            )
        return isinstance(node, ast.Pass) or type(node).__name__ == "TypeAlias"

    def _target(self, target: ast.expr, value: ast.expr) -> bool:
        if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            return len(target.elts) == len(value.elts) and all(isinstance(e, ast.Name) for e in target.elts)
        if isinstance(target, ast.Attribute):
            symbol = self.module.symbol_of(target.value)
            if not symbol or not symbol.bindings or not all(map(_binds_a_bare_function, symbol.bindings)):
                return False
            if self._calling:  # a decorator's `wrapper.calls = 0`
                return not symbol.is_global and isinstance(
                    definition_of(self.module, target.value), nodes.Function
                )
            return target.attr == "__doc__" and symbol.is_global  # docstrings have a rule of their own
        return isinstance(target, ast.Name)

    def _header(self, node: nodes.Function) -> bool:
        annotations = [node.returns, *(parameter.annotation for parameter in nodes.parameters(node.args))]
        if any(annotation and has_effects(annotation) for annotation in annotations):
            return False
        return all(self._decorator(decorator) for decorator in node.decorator_list)

    def _class(self, node: ast.ClassDef) -> bool:
        if self.classes.has_creation_hook(node) or not all(map(self._decorator, node.decorator_list)):
            return False
        for base, head in zip(node.bases, nodes.base_heads(node), strict=True):
            external = (qualified(self.module, head) or "").partition(".")[0]
            if not self._value(base):
                return False
            if external not in knowledge.QUIET_BASE_MODULES and definition_of(self.module, head) is None:
                return False
        return self._block(node.body)

    def _decorator(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute) and node.attr in ACCESSORS:
            symbol = self.module.symbol_of(node.value)
            return symbol is not None and symbol.scope.kind is ScopeKind.CLASS
        called = isinstance(node, ast.Call)
        function = node.func if isinstance(node, ast.Call) else node
        if qualified(self.module, function) in knowledge.QUIET_DECORATORS:
            return not isinstance(node, ast.Call) or self._arguments(node)
        return self._value(node) and self._quiet_function(function, returns_decorator=called)

    def _quiet_function(self, callee: ast.expr, plain: bool = False, returns_decorator: bool = False) -> bool:
        """Whether calling it only builds and returns things, as most decorators do."""
        symbol = original(self.module.symbol_of(callee))
        if symbol is None:
            return False
        node = definition_of(self.module, callee)
        if symbol.scope.kind is ScopeKind.CLASS:  # a helper of the class body, which may be rebound after
            earlier = [ref.node for ref in symbol.bindings if nodes.line_of(ref.node) < callee.lineno]
            node = earlier[0] if len(earlier) == 1 else None
        if isinstance(node, ast.ClassDef):
            family = self.classes.family_of[node]
            inert = not any(hook in scope.symbols for scope in family.scopes for hook in INSTANCE_HOOKS)
            patched = any(
                isinstance(ref.scope.module.parents[ref.node], ast.Attribute) for ref in symbol.refs
            )
            return (
                inert and not patched and family.plain and not returns_decorator and len(family.scopes) == 1
            )
        if not isinstance(node, ast.FunctionDef) or node.decorator_list or node in self._calling:
            return False
        caller, self.module = self.module, symbol.scope.module
        self._calling[node] = plain
        try:
            quiet = self._block(node.body) and not self.module.scopes[node].declared
            if quiet and returns_decorator:
                result = node.body[-1].value if isinstance(node.body[-1], ast.Return) else None
                single = not any(isinstance(statement, (ast.If, ast.Try)) for statement in node.body)
                return single and result is not None and self._quiet_function(result)
            return quiet
        finally:
            del self._calling[node]
            self.module = caller

    def _all(self, values: list[ast.expr]) -> bool:
        return all(self._value(value) for value in values)

    def _arguments(self, call: ast.Call) -> bool:
        return self._all(call.args) and all(each.arg and self._value(each.value) for each in call.keywords)

    def _value(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Constant):
            return True
        if ref := self.module.ref_of.get(node):
            return isinstance(node, (ast.Name, ast.Attribute)) and self._readable(ref)
        if isinstance(node, ast.Attribute) and (name := qualified(self.module, node)):
            owner = name.rpartition(".")[0]
            if (
                self.module.condition
                and object_attributes(owner) is not None
                and not is_portable(owner, node.attr)
            ):
                return False
            return self._value(node.value)
        if self._text(node):
            return True
        if isinstance(node, ast.Lambda):
            return self._all(nodes.defaults(node.args))
        if isinstance(node, (ast.Tuple, ast.List)) and self._all(node.elts):
            return True
        if isinstance(node, ast.Set):
            return all(map(self._key, node.elts))
        if isinstance(node, ast.Dict):
            return all(key and self._key(key) for key in node.keys) and self._all(node.values)
        if isinstance(node, ast.IfExp):
            return self._test(node.test) and self._all([node.body, node.orelse])
        if isinstance(node, ast.Call) and self._call(node):
            return True
        return self._type(node) or self._data(node)

    def _text(self, node: ast.expr) -> bool:
        """The names and docstrings that function factories compose from their arguments."""
        if isinstance(node, ast.Attribute) and node.attr in ("__name__", "__doc__"):
            known = definition_of(self.module, node.value) or self._is_plain_argument(node.value)
            return bool(known) and self._value(node.value)
        if isinstance(node, ast.Name) and self._calling:
            binding = self.module.ref_of[node].symbol.only_binding
            value = binding.value if binding and not binding.symbol.is_global else None
            return bool(value and value.lineno < node.lineno and self._text(value))
        if not isinstance(node, ast.Call) or node.keywords or not self._calling:
            return False
        if qualified(self.module, node.func) == "textwrap.dedent":
            return all(map(self._text, node.args))
        if not isinstance(node.func, ast.Attribute) or node.func.attr != "format":
            return False
        plain = all(self._is_plain_argument(each) or self._text(each) for each in node.args)
        return plain and self._data(node.func.value)

    def _is_plain_argument(self, node: ast.expr) -> bool:
        """A parameter that was given no object of the program's own, whose methods could do anything."""
        symbol = self.module.symbol_of(node)
        if symbol is None or not symbol.only_binding or not isinstance(symbol.bindings[0].node, ast.arg):
            return False
        return self._calling.get(symbol.scope.node, False)

    def _readable(self, ref: Ref) -> bool:
        symbol = ref.fallback or ref.symbol
        if symbol.is_global and len(symbol.bindings) > 1 and symbol.bindings[-1].value:
            last = symbol.bindings[-1]
            if last.scope.module.times[last.unit.top][0] > self.now:
                return False  # a second name would keep the object alive after that
        if not symbol.is_global or (symbol.bound_at < self.now and not symbol.is_deleted):
            return True
        if not symbol.bindings:
            return symbol.name in MODULE_DUNDERS or qualified(self.module, ref.node) is not None
        return isinstance(ref.node, ast.Name) and symbol.is_bound_first()

    def _call(self, node: ast.Call) -> bool:
        name = qualified(self.module, node.func)
        if name in knowledge.CONSTRUCTORS:
            return self._arguments(node)
        if name in knowledge.DATA_CONSTRUCTORS:
            factory = name == "collections.defaultdict" and self._all(node.args[:1])
            return all(map(self._data, [*node.args[factory:], *(each.value for each in node.keywords)]))
        if (name, len(node.args)) in (("builtins.getattr", 3), ("builtins.hasattr", 2)):
            return qualified(self.module, node.args[0]) is not None and self._all(node.args)
        if not self._value(node.func) or not self._arguments(node):
            return False
        plain = not node.keywords and all(map(self._key, node.args))
        return self._quiet_function(node.func, plain)

    def _key(self, node: ast.expr) -> bool:
        return self._data(node) or (self._value(node) and qualified(self.module, node) is not None)

    def _test(self, node: ast.expr) -> bool:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self._test(node.operand)
        if isinstance(node, ast.Compare) and all(isinstance(op, (ast.Is, ast.IsNot)) for op in node.ops):
            return self._all([node.left, *node.comparators])
        if isinstance(node, ast.Call) and qualified(self.module, node.func) == "builtins.hasattr":
            return self._call(node)
        return self._data(node)

    def _type(self, node: ast.expr, depth: int = 0) -> bool:
        """`Optional[Node]`, `list[int] | None`, `Stack[T]`."""
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr):
            sides = (node.left, node.right)
            return all(getattr(side, "value", 0) is None or self._type(side, depth + 1) for side in sides)
        if isinstance(node, ast.Subscript):
            return self._type(node.value, depth + 1) and self._value(node.slice)
        if not depth or depth > 20 or not self._value(node):
            return False
        if name := qualified(self.module, node):
            return name.partition(".")[0] in ("builtins", "collections", "typing")
        definition = definition_of(self.module, node)
        if isinstance(definition, ast.ClassDef):
            return not self.classes.family_of[definition].hooked
        symbol = original(self.module.symbol_of(node))
        binding = symbol.only_binding if symbol else None
        if binding is None or binding.value is None:
            return False
        user, self.module = self.module, binding.scope.module
        try:
            type_variable = qualified(self.module, getattr(binding.value, "func", None)) == "typing.TypeVar"
            return type_variable or self._type(binding.value, depth + 1)
        finally:
            self.module = user

    def _data(self, node: ast.expr) -> bool:
        """Whether it computes plain data from constants, without an error."""
        try:
            self.data.module = self.module
            self.data.evaluate(node)
        except Unknown:
            return False
        return all(self._readable(ref) for each in ast.walk(node) if (ref := self.module.ref_of.get(each)))


def _binds_a_bare_function(ref: Ref) -> bool:
    node = definition_of(ref.scope.module, ref.value) if ref.value else ref.node
    return isinstance(node, nodes.Function) and not node.decorator_list


def has_effects(annotation: ast.expr) -> bool:
    return any(
        isinstance(node, (ast.Call, ast.NamedExpr, ast.Yield, ast.Await)) for node in ast.walk(annotation)
    )
