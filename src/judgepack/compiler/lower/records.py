"""Named tuples and dataclasses as plain classes, `attrgetter` and `methodcaller` as lambdas.

CPython makes these from strings at run time. What the classes call is in library/_records.py and
runtime/records.h. A use that is not rewritten is refused, as the library has none of these names.
"""

import ast
import keyword
from collections.abc import Callable

from judgepack.compiler.lower.data_classes import DataClasses
from judgepack.compiler.lower.patterns import add_reader_by_position
from judgepack.compiler.lower.templates import expression, literal_strings, refusal, statements

Resolve = Callable[[ast.expr], str | None]


def without_records(tree: ast.Module, resolve: Resolve) -> ast.Module:
    DataClasses(resolve).rewrite(tree)
    records = _Records(resolve)
    records.visit(tree)
    start = 0
    while start < len(tree.body) and _must_lead(tree.body[start]):
        start += 1
    tree.body[start:start] = records.makers
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            add_reader_by_position(node)
    return ast.fix_missing_locations(tree)


def _must_lead(line: ast.stmt) -> bool:
    match line:
        case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__"):
            return True
    return False


def _are_names(words: list[str]) -> bool:
    return all(word.isidentifier() and not keyword.iskeyword(word) for word in words)


def _are_fields(words: list[str]) -> bool:
    return _are_names(words) and len(set(words)) == len(words) and not any(w[0] == "_" for w in words)


def _named_tuple(name: str, fields: list[str], defaults: list[ast.expr], at: ast.AST) -> ast.ClassDef:
    """`defaults` are those of the last fields."""
    optional = fields[len(fields) - len(defaults) :]
    parameters = "".join(f", {field}" + f"=_default_{field}" * (field in optional) for field in fields)
    lines = [f"class {name}(LIBRARY._records.NamedTuple):", "__slots__ = ()"]
    lines += [f"_default_{field} = _{index}" for index, field in enumerate(optional)]
    lines += [
        f"_fields = {tuple(fields)}",
        f"__match_args__ = {tuple(fields)}",
        f"_field_defaults = {{{', '.join(f'{field!r}: _default_{field}' for field in optional)}}}",
        f"def __new__(_cls{parameters}): return LIBRARY._records.new_tuple({', '.join(['_cls', *fields])})",
        *(f"{field} = LIBRARY._records.field_at({index})" for index, field in enumerate(fields)),
    ]
    [made] = statements("\n ".join(lines), at, **{f"_{index}": each for index, each in enumerate(defaults)})
    assert isinstance(made, ast.ClassDef)
    return made


class _Records(ast.NodeTransformer):
    def __init__(self, resolve: Resolve) -> None:
        self.resolve = resolve
        self.makers: list[ast.stmt] = []  # functions that make the classes that are expressions

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        is_tuple = any(self.resolve(base) == "typing.NamedTuple" for base in node.bases)
        for line in node.body:  # a lambda there would bind as a method
            if isinstance(line, ast.Assign) and isinstance(line.value, ast.Call) and self._getter(line.value):
                line.value = expression("LIBRARY.builtins.staticmethod(F)", line, F=self.visit(line.value))
        self.generic_visit(node)
        if not is_tuple:
            return node
        fields: dict[str, ast.expr | None] = {}
        others = []
        for line in node.body:
            if isinstance(line, ast.AnnAssign) and isinstance(line.target, ast.Name):
                fields[line.target.id] = line.value
            else:
                others.append(line)
        has_default = [value is not None for value in fields.values()]
        has_others = (
            len(node.bases) > 1
            and self.resolve(getattr(node.bases[1], "value", node.bases[1])) != "typing.Generic"
        )
        if has_default != sorted(has_default) or not _are_fields([*fields]) or has_others:
            return ast.Expr(refusal("these fields are not valid", "Run it with Python to see why.", node))
        made = _named_tuple(node.name, [*fields], [value for value in fields.values() if value], node)
        node.bases, node.body = made.bases, made.body + others
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node:
            case ast.Assign([ast.Name(target)], ast.Call(keywords=[]) as call):
                if (shape := self._shape(call)) and shape[0] == target:
                    return _named_tuple(*shape, node)
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if not (shape := self._shape(node)):
            return self._getter(node) or node
        name, fields, defaults = shape
        names = [f"_value{index}" for index in range(len(defaults))]
        [maker] = statements(f"def maker({', '.join(names)}): return {name}", node)
        assert isinstance(maker, ast.FunctionDef)
        maker.name = f".record{len(self.makers)}"
        maker.body.insert(0, _named_tuple(name, fields, [expression(each, node) for each in names], node))
        self.makers.append(maker)
        return ast.copy_location(ast.Call(ast.Name(maker.name, ast.Load()), defaults, []), node)

    def _shape(self, call: ast.Call) -> tuple[str, list[str], list[ast.expr]] | None:
        """The name, fields and defaults of a call that makes a named tuple's class."""
        match self.resolve(call.func), call.args:
            case "collections.namedtuple", [ast.Constant(str(name)), ast.Constant(str(words))]:
                fields: list[str] | None = words.replace(",", " ").split()
            case "collections.namedtuple", [ast.Constant(str(name)), given]:
                fields = literal_strings(given)
            case "typing.NamedTuple", [ast.Constant(str(name)), ast.List(pairs) | ast.Tuple(pairs)]:
                firsts = [
                    pair.elts[0] if isinstance(pair, ast.Tuple) and pair.elts else pair for pair in pairs
                ]
                fields = literal_strings(ast.List(firsts, ast.Load()))
            case _:
                return None
        if fields is None or not _are_names([name]) or not _are_fields(fields):
            return None
        match call.keywords:
            case []:
                return name, fields, []
            case [ast.keyword("defaults", ast.List(values) | ast.Tuple(values))]:
                if len(values) <= len(fields) and not any(isinstance(each, ast.Starred) for each in values):
                    return name, fields, values
        return None

    def _getter(self, call: ast.Call) -> ast.expr | None:
        match self.resolve(call.func), call.args:
            case "operator.attrgetter", [_, *_] if not call.keywords:
                paths = literal_strings(ast.List(call.args, ast.Load()))
                if paths and _are_names(".".join(paths).split(".")):
                    return expression(f"lambda each, /: ({', '.join('each.' + p for p in paths)})", call)
            case "operator.methodcaller", [ast.Constant(str(name)), *given] if _are_names([name]):
                if all(isinstance(each, ast.Constant) for each in given + [k.value for k in call.keywords]):
                    made = ast.Call(expression(f"each.{name}", call), given, call.keywords)
                    return expression("lambda each, /: CALL", call, CALL=made)
        return None
