"""Names each construct of a unit as the table does. It looks at a node and its parent, and no further."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from judgepack.bundler.program.constants import Evaluator, Unknown
from judgepack.bundler.program.flow import Flow
from judgepack.bundler.program.links import definition_of
from judgepack.bundler.program.meaning import call_of, part_of_path, qualified
from judgepack.bundler.program.symbols import (
    MODULE_DUNDERS,
    Module,
    Ref,
    Role,
    Scope,
    ScopeKind,
    Symbol,
    Unit,
)
from judgepack.bundler.program.whole import Program
from judgepack.bundler.shake.table import SURVEYED, TABLE, entry_of, sees
from judgepack.bundler.stdlib.tables import builtin_names, known_dunders
from judgepack.bundler.syntax.nodes import base_heads, decorators, is_dunder, parameters, string_of
from judgepack.permissions import EVERYTHING

PERCENT_FIELD = re.compile(r"%(?:\([^)]*\))?[-#0 +*\d.]*[sra]")
CATCH_TYPE_ERROR = ("builtins.BaseException", "builtins.Exception", "builtins.TypeError")
DATA_ERRORS = frozenset(
    f"builtins.{name}Error" for name in "EOF Index Key Overflow Value ZeroDivision".split()
) | {"builtins.StopIteration"}
SECOND_NAMES = {"os.sys": "sys"}
STREAMS = ("sys.stderr", "sys.stdout")
CONSUMERS = frozenset(f"builtins.{name}" for name in "abs int len print range str sum".split())
CLASS_TESTS = ("builtins.isinstance", "builtins.issubclass")


class Use(NamedTuple):
    key: str
    node: ast.AST
    rests_on: tuple[Symbol, ...] = ()  # the globals whose values chose this key over a stricter one
    attributes: tuple[str, ...] = ()  # those that it is known to look up by a string


class Uses:
    def __init__(self, program: Program) -> None:
        self.classes = {
            copy
            for module in program.modules.values()
            for node in module.scopes
            if isinstance(node, ast.ClassDef)
            for copy in module.ref_of[node].symbol.with_copies()
        }
        self._flow = cache(Flow)

    def outside_names(self, ref: Ref, symbol: Symbol) -> list[str]:
        """The things from outside the bundle that a mention may read. An unset global is the builtin."""
        builtin = [f"builtins.{symbol.name}"] if _is_named_like_a_builtin(symbol) else []
        if all(each.site for each in symbol.bindings) and not (symbol.bindings and builtin):
            return [*symbol.may_be, *builtin]
        is_harmless = symbol.is_bound_first() or _is_an_operand(ref.scope.module, ref.node)
        builtin = [name for name in builtin if sees(name) and not is_harmless]
        if not (builtin or symbol.may_be):
            return []
        reaching = self._flow(symbol).reaching(ref)
        imported = symbol.may_be if any(each and each.site for each in reaching) else []
        return [*imported, *(builtin if None in reaching else ())]

    def of(self, unit: Unit) -> Iterator[Use]:
        module = unit.module
        for kind, node in unit.syntax.items():
            yield Use(f"ast.{kind.__name__}", node)
        for ref in unit.refs:
            if not ref.quoted:
                yield from self._variable(ref)
        for node, scope in unit.nodes:
            match node:
                case ast.Attribute() if node not in module.ref_of:
                    yield from _attribute(module, node)
                case ast.Call(keywords=keywords) if any(each.arg is None for each in keywords):
                    yield Use("keywords from a mapping", node)
                case ast.Call(
                    func=ast.Call() | ast.Attribute(attr="__class__"),
                    args=[_, ast.Tuple(), _] | [_, _, ast.Dict() | ast.DictComp()],
                ):
                    yield Use("a metaclass", node)  # `type(cls)(name, bases, members)`
                case ast.ClassDef():
                    yield from _class(module, node, scope)
                case ast.Constant(value=str(text)) if PERCENT_FIELD.search(text):
                    yield Use("a `%` template", node)
                case ast.Constant(value=bytes(data)) if PERCENT_FIELD.search(data.decode("latin-1")):
                    yield Use("a `%` template", node)
                case ast.ExceptHandler(name=str(), type=caught) if _is_read(module, node):
                    names = [
                        qualified(module, each)
                        for each in (caught.elts if isinstance(caught, ast.Tuple) else [caught])
                    ]
                    narrow = all(name and name not in CATCH_TYPE_ERROR for name in names)
                    key = "the text of an exception" if narrow else "the text of a TypeError"
                    yield Use(
                        "the text of an error about data" if DATA_ERRORS.issuperset(names) else key, node
                    )

    def _variable(self, ref: Ref) -> Iterator[Use]:
        module, symbol = ref.scope.module, ref.symbol
        if is_special_dunder(ref.name) and not (symbol.may_be or _is_named_like_a_builtin(symbol)):
            if symbol.scope.kind is not ScopeKind.CLASS:
                yield Use(ref.name, ref.node)
            elif ref.name == "__exit__" and _ignores_its_arguments(module, ref.node):
                yield Use("an `__exit__` that ignores its arguments", ref.node)
            else:
                yield Use(f".{ref.name}" if ref.role is Role.LOAD else f"def {ref.name}", ref.node)
        if ref.role is not Role.LOAD:
            return
        if ref.name == "__file__" and part_of_path(module, ref.node) == "file":
            yield Use("the path of its own file", ref.node)
        for each in filter(None, (symbol, ref.fallback)):
            if each in self.classes and not _only_uses_a_class(module, ref.node):
                yield Use("a class as a value", ref.node)


def _is_named_like_a_builtin(symbol: Symbol) -> bool:
    return symbol.is_global and symbol.name in builtin_names() and symbol.name not in MODULE_DUNDERS


def _is_an_operand(module: Module, node: ast.AST) -> bool:
    """Whether the value is used up where it stands, so that no function in its place could be called."""
    match module.parents[node]:
        case ast.Call(func=function, args=arguments):
            return node in arguments and qualified(module, function) in CONSUMERS
        case ast.Subscript(value=value, ctx=context):
            return node is value or isinstance(context, ast.Load)
        case ast.For() | ast.comprehension() | ast.If() | ast.While():
            return True
    return isinstance(module.parents[node], ast.BinOp | ast.UnaryOp | ast.Compare | ast.FormattedValue)


def outside_use(module: Module, node: ast.AST, name: str) -> tuple[str, Use]:
    """Follows `os` to `os.path.join`. Returns that name, which is a module's if the chain ends at one."""
    while is_module(name := SECOND_NAMES.get(name, name)) and isinstance(
        parent := module.parents[node], ast.Attribute
    ):
        node, name = parent, f"{name}.{parent.attr}"
        if not isinstance(parent.ctx, ast.Load):
            return name, Use(_assignment(module, parent, name), node)
    parent = module.parents[node]
    call = call_of(module, node)
    keys = []
    if isinstance(parent, ast.Subscript) and parent.value is node:
        if name == "sys.argv" and ast.unparse(parent.slice) == "0" and part_of_path(module, parent) == "file":
            return name, Use("the path of its own file", node)
        node, parent = parent, module.parents[parent]
    if isinstance(parent, ast.ClassDef) and node in parent.bases:
        keys.append(f"base {name}")
    if name.startswith("builtins.") and _is_tested_for(module, node):
        keys.append("a builtin class that is only tested for")
    if isinstance(parent, ast.keyword) and parent.arg == "metaclass":
        keys.append(f"metaclass {name}")
    if (call or node) in decorators(module.parents[call or node]):
        keys.append(f"@{name}")
    if call and name == "warnings.filterwarnings" and len(call.args) < 4 and not _may_pass(call, "module"):
        keys.append(f"{name}(x)")
    if call and name == "builtins.super" and isinstance(module.parents[call], ast.Attribute):
        keys.append("a method of `super()`")
    if (
        call
        and name == "traceback.print_exc"
        and not call.args
        and all(qualified(module, each.value) in STREAMS for each in call.keywords)
    ):
        keys.append("a traceback that is only printed")
    if call and name == "operator.attrgetter" and all(paths := list(map(string_of, call.args))):
        return name, Use(f"{name}(name)", node, attributes=tuple(".".join(map(str, paths)).split(".")))
    if call and not call.keywords and not any(isinstance(each, ast.Starred) for each in call.args):
        plain = ["x"] * len(call.args)
        for index, argument in enumerate(call.args[:2]):
            shape = f"{name}({','.join([*plain[:index], '{}', *plain[index + 1 :]])})"
            if shape.format("name") in TABLE and (known := _constant_string(module, argument)):
                return name, Use(shape.format("name"), node, known.rests_on, tuple(known.text.split(".")))
            if _starts_with_a_letter(argument):
                keys.append(shape.format("prefixed"))
        keys.append(f"{name}({','.join(plain)})")
    if call:
        keys.append(f"{name}(...)")
    return name, Use(next((key for key in keys if key in TABLE), _entry(module, node, name)), node)


def _entry(module: Module, node: ast.AST, name: str) -> str:
    """Where a library's submodules end is not on record, so the whole chain of attributes is looked at."""
    key = entry_of(name)
    while name.partition(".")[0] not in SURVEYED and isinstance(node := module.parents[node], ast.Attribute):
        name = f"{name}.{node.attr}"
        if not is_dunder(node.attr) and sees(longer := entry_of(name)) & ~sees(key) and key not in TABLE:
            key = longer
    return key


def _assignment(module: Module, target: ast.Attribute, name: str) -> str:
    match module.parents[target]:
        case ast.Assign(value=value) if (
            not name.startswith("builtins.") and sees(entry_of(name)) != EVERYTHING
        ):
            with suppress(Unknown):
                (evaluator := Evaluator(module)).evaluate(value)
                if not evaluator.known and f"assigning to {name}" not in TABLE:
                    return "plain data that is assigned to a member of a module"
    return f"assigning to {name}"


def is_special(attribute: str) -> bool:
    """Whether it may be one of the interpreter's. Any other attribute is just data."""
    return is_special_dunder(attribute) or attribute.startswith("co_") or f".{attribute}" in TABLE


def is_special_dunder(name: str) -> bool:
    """One that no Python knows, like `__sum__`, is a name like any other."""
    return is_dunder(name) and name in known_dunders()


def is_module(name: str) -> bool:
    """Whether the table goes by the members of this name."""
    return "." not in name or name in SURVEYED or any(each.startswith(f"{name}.") for each in SURVEYED)


def _may_pass(call: ast.Call, keyword: str) -> bool:
    is_starred = any(isinstance(each, ast.Starred) for each in call.args)
    return is_starred or any(each.arg in (keyword, None) for each in call.keywords)


def _is_read(module: Module, handler: ast.ExceptHandler) -> bool:
    """Whether the exception is used for more than to raise it again."""
    symbol = module.ref_of[handler].symbol
    reads = (ref for each in symbol.with_copies() for ref in each.refs if ref.role is Role.LOAD)
    if symbol.is_a_fallback or module.scope.symbols.keys() & {"eval", "exec", "globals", "locals", "vars"}:
        return True
    return any(not isinstance(ref.scope.module.parents[ref.node], ast.Raise) for ref in reads)


def _starts_with_a_letter(text: ast.expr) -> bool:
    match text:
        case ast.BinOp(left=first, op=ast.Add() | ast.Mod()) | ast.JoinedStr(values=[first, *_]):
            return _starts_with_a_letter(first)
    return (string_of(text) or "")[:1].isalpha()


class _Constant(NamedTuple):
    text: str
    rests_on: tuple[Symbol, ...]  # the globals on the way to it


def _constant_string(module: Module, node: ast.expr) -> _Constant | None:
    """If `node` is a literal, or a variable that only ever holds one."""
    symbol = module.symbol_of(node)
    if not isinstance(node, ast.Constant) and not (symbol and symbol.bindings):
        return None
    evaluator = Evaluator(module)
    try:
        value = evaluator.evaluate(node)
    except Unknown:
        return None
    values = (symbol.bindings[0].value for symbol in evaluator.known)
    if not isinstance(value, str) or not all(
        each is None or isinstance(each, ast.Constant) for each in values
    ):
        return None  # a name that is put together stands in no string
    return _Constant(value, tuple(evaluator.known))


def _attribute(module: Module, node: ast.Attribute) -> Iterator[Use]:
    owner = qualified(module, node.value)
    if not is_special(node.attr) or (is_dunder(node.attr) and owner and is_module(owner)):
        return
    match node.attr, module.parents[node]:
        case "__doc__", ast.Assign(targets=[ast.Attribute(attr="__doc__")]) if isinstance(node.ctx, ast.Load):
            yield Use("a docstring that is only copied", node)
        case "format" | "format_map", _ if known := _constant_string(module, node.value):
            yield Use("a constant template", node, known.rests_on, tuple(re.findall(r"\.(\w+)", known.text)))
        case "__code__", ast.Call(func=ast.Attribute(ast.Name() as jit, "dont_trace_here")) if any(
            ref.site and ref.site.name == "pypyjit" for ref in module.ref_of[jit].symbol.bindings
        ):
            yield Use("a code object that only goes to PyPy's JIT", node)
        case _, parent if isinstance(node.ctx, ast.Load) or isinstance(parent, ast.AugAssign):
            yield Use(f".{node.attr}", node)
    if is_dunder(node.attr) and not isinstance(node.ctx, ast.Load):
        yield Use(f"def {node.attr}", node)


def _class(module: Module, node: ast.ClassDef, scope: Scope) -> Iterator[Use]:
    if scope.kind is ScopeKind.CLASS:
        yield Use("a class in a class", node)
    if node.decorator_list:
        yield Use("a class as a value", node)
    for head in base_heads(node):
        if name := qualified(module, head):
            kind = "builtin" if name.startswith("builtins.") else "standard"
            if f"base {name}" not in TABLE:
                yield Use(f"a subclass of a {kind} class", head)
        elif not isinstance(definition_of(module, head), ast.ClassDef):
            made = isinstance(head, ast.Call) and qualified(module, head.func) == "collections.namedtuple"
            yield Use("a subclass of a standard class" if made else "a computed base", head)
    for keyword in node.keywords:
        if (
            keyword.arg in ("metaclass", None)
            and f"metaclass {qualified(module, keyword.value)}" not in TABLE
        ):
            yield Use("a metaclass", keyword.value)


def _ignores_its_arguments(module: Module, method: ast.AST) -> bool:
    match method:
        case ast.FunctionDef(
            args=ast.arguments(posonlyargs=[], args=[_, *_]) as arguments, decorator_list=[]
        ):
            return all(len(module.ref_of[each].symbol.refs) == 1 for each in parameters(arguments)[1:])
    return False


def _only_uses_a_class(module: Module, node: ast.AST) -> bool:
    """Whether the class is called, tested for, derived from or asked for an attribute, and goes nowhere."""
    match module.parents[node]:
        case ast.ClassDef(bases=bases):
            return node in bases
        case ast.Attribute(attr=name):
            return not is_dunder(name)
    return bool(call_of(module, node)) or _is_tested_for(module, node)


def _is_tested_for(module: Module, node: ast.AST) -> bool:
    if isinstance(module.parents[node], ast.Tuple):
        node = module.parents[node]
    match module.parents[node]:
        case ast.Call(func=function, args=[_, classes]):
            return node is classes and qualified(module, function) in CLASS_TESTS
        case ast.ExceptHandler() | ast.MatchClass():
            return True
    return False
