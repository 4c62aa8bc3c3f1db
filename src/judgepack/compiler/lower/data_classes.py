"""`@dataclass`: writes the methods that the decorator would."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from judgepack.compiler.lower.templates import expression, refusal, statements

_CLASS_OPTIONS = {"init": True, "repr": True, "eq": True, "match_args": True} | dict.fromkeys(
    ["order", "unsafe_hash", "frozen", "kw_only", "slots"], False
)
_ORDERS = {"__lt__": "<", "__le__": "<=", "__gt__": ">", "__ge__": ">="}


class _UnsupportedError(Exception):
    """Its arguments are the cause, and what to write instead."""


@dataclass(frozen=True)
class _Field:
    """Its default is the class's `_default_NAME`, or is made by `_factory_NAME`."""

    name: str
    default: str  # "_default", "_factory" or ""
    init: bool
    repr: bool
    compare: bool
    hash: bool
    kw_only: bool


@dataclass(frozen=True)
class _Class:
    fields: dict[str, _Field]
    is_frozen: bool = False
    has_post_init: bool = False


def _options(given: Iterable[ast.keyword], usual: dict[str, bool]) -> dict[str, bool]:
    options = dict(usual)
    for each in given:
        if each.arg not in usual or not isinstance(each.value, ast.Constant):
            raise _UnsupportedError(
                f"`{ast.unparse(each)}` is not supported", "Write True or False, or omit it"
            )
        options[each.arg] = bool(each.value.value)
    return options


def _own_names(node: ast.ClassDef) -> set[str]:
    names = {line.name for line in node.body if isinstance(line, ast.FunctionDef)}
    targets = [target for line in node.body if isinstance(line, ast.Assign) for target in line.targets]
    return names | {target.id for target in targets if isinstance(target, ast.Name)}


def _tuple(owner: str, fields: Iterable[_Field]) -> str:
    return f"({''.join(f'{owner}.{field.name}, ' for field in fields)})"


def _init(made: _Class) -> str:
    this = "__dataclass_self__" if "self" in made.fields else "self"
    positional: list[str] = []
    named: list[str] = []
    lines = []
    for field in made.fields.values():
        name, held = field.name, f"{this}.__class__.{field.default}_{field.name}"
        if not field.init:
            value = held + "()" * (field.default == "_factory")
        elif field.default == "_factory":
            value = f"{held}() if {name} is LIBRARY._records.MISSING else {name}"
        else:
            value = name
        if field.init:
            default = {"": "", "_factory": "=LIBRARY._records.MISSING", "_default": f"=_default_{name}"}
            (named if field.kw_only else positional).append(name + default[field.default])
        if field.init or field.default:
            lines.append(f"{this}.{name} = {value}")
    if (optional := ["=" in each for each in positional]) != sorted(optional):
        raise _UnsupportedError("a field without a default follows one with a default", "Reorder them")
    lines.append(f"{this}.__post_init__()" if made.has_post_init else "pass")
    return f"def __init__({', '.join([this, *positional, *['*'] * bool(named), *named])}): {'; '.join(lines)}"


def _methods(made: _Class, options: dict[str, bool], own: set[str]) -> Iterable[str]:
    fields = made.fields.values()
    compared = [field for field in fields if field.compare]
    if options["init"]:
        yield _init(made)
    if options["repr"] and "__repr__" not in own:
        shown = [field for field in fields if field.repr]
        names = tuple(field.name for field in shown)
        yield f"def __repr__(self): return LIBRARY._records.describe(self, {names}, {_tuple('self', shown)})"
    if_alike = "if other.__class__ is self.__class__ else LIBRARY.builtins.NotImplemented"
    if options["eq"] and "__eq__" not in own:
        equal = " and ".join(f"self.{field.name} == other.{field.name}" for field in compared) or "True"
        yield f"def __eq__(self, other): return self is other or ({equal} {if_alike})"
    for name, sign in _ORDERS.items() if options["order"] else ():
        order = f"{_tuple('self', compared)} {sign} {_tuple('other', compared)}"
        yield f"def {name}(self, other): return {order} {if_alike}"
    if "__hash__" not in own and (options["unsafe_hash"] or (options["eq"] and made.is_frozen)):
        hashed = [field for field in fields if field.hash]
        yield f"def __hash__(self): return LIBRARY.builtins.hash({_tuple('self', hashed)})"
    if options["match_args"] and "__match_args__" not in own:
        yield f"__match_args__ = {tuple(field.name for field in fields if field.init and not field.kw_only)}"
    if made.is_frozen:
        yield "__frozen__ = True"


class DataClasses(ast.NodeTransformer):
    def __init__(self, resolve: Callable[[ast.expr], str | None]) -> None:
        self.resolve = resolve
        self.classes: dict[str, _Class] = {}  # the last class of each name so far, dataclass or not
        self.frozen_fields: set[str] = set()
        self.allowed: set[ast.AST] = set()  # targets that cannot belong to a frozen instance

    def rewrite(self, tree: ast.Module) -> None:
        self.visit(tree)
        # There is no `__setattr__`, so each assignment that may hit a frozen instance checks for one.
        for node in ast.walk(tree) if self.frozen_fields else ():
            if (
                isinstance(node, ast.Attribute)
                and not isinstance(node.ctx, ast.Load)
                and node not in self.allowed
            ):
                check = expression(f"LIBRARY._records.writable(0, {node.attr in self.frozen_fields})", node)
                assert isinstance(check, ast.Call)
                check.args[0], node.value = node.value, check

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self.generic_visit(node)
        known = [(base, self.classes.get(ast.unparse(base).partition("[")[0])) for base in node.bases]
        parents = [(base, found) for base, found in known if found and (found.fields or found.is_frozen)]
        has_post_init = "__post_init__" in _own_names(node) or any(c and c.has_post_init for _, c in known)
        made = replace(parents[0][1] if parents else _Class({}), has_post_init=has_post_init)
        decorator = node.decorator_list[-1] if node.decorator_list else ast.Constant(None)
        written = len(node.body)
        if (
            self.resolve(decorator.func if isinstance(decorator, ast.Call) else decorator)
            == "dataclasses.dataclass"
        ):
            try:
                if len(parents) > 1 or any(not found and not self._standard(base) for base, found in known):
                    instead = "Inherit fields from one class of the same file"
                    raise _UnsupportedError("the fields that this dataclass inherits are not known", instead)
                options = _options(
                    decorator.keywords if isinstance(decorator, ast.Call) else (), _CLASS_OPTIONS
                )
                made, written = self._expand(node, made, options, parents[0][0] if parents else None)
            except _UnsupportedError as error:
                node.decorator_list[-1] = refusal(error.args[0], f"{error.args[1]}.", node)
                return node
        self.classes[node.name] = made
        for line in node.body[written if made.is_frozen else 0 :]:
            for each in ast.walk(line) if isinstance(line, ast.FunctionDef) else ():
                match each:
                    case ast.Attribute(ast.Name("self" | "__dataclass_self__")):
                        self.allowed.add(each)
        return node

    def _standard(self, node: ast.expr) -> str:
        """The standard name that a base or an annotation has, without its subscript."""
        node = node.value if isinstance(node, ast.Subscript) else node
        return self.resolve(node) or ("builtins.object" if ast.unparse(node) == "object" else "")

    def _expand(
        self, node: ast.ClassDef, inherited: _Class, options: dict[str, bool], parent: ast.expr | None
    ) -> tuple[_Class, int]:
        """Also returns how many statements come before the new methods."""
        own = _own_names(node)
        if (
            (parent and inherited.is_frozen != options["frozen"])
            or (options["order"] and (own & _ORDERS.keys() or not options["eq"]))
            or (options["unsafe_hash"] and "__hash__" in own)
            or (options["slots"] and "__slots__" in own)
        ):
            raise _UnsupportedError("these options of dataclass conflict", "Run it with Python to see why")
        made = _Class(dict(inherited.fields), options["frozen"], inherited.has_post_init)
        body: list[ast.stmt] = []
        for field in inherited.fields.values():
            if parent and field.default == "_default":
                body += statements(f"_default_{field.name} = BASE._default_{field.name}", node, BASE=parent)
        for line in node.body:
            body += self._declare(line, made.fields, options)
        if options["slots"]:
            body += statements(
                f"__slots__ = {tuple(n for n in made.fields if n not in inherited.fields)}", node
            )
        if "__init__" in own:
            options["init"] = False
        node.body = body + statements("\n".join(_methods(made, options, own)) + "\npass", node)
        node.decorator_list.pop()
        if made.is_frozen:
            self.frozen_fields.update(made.fields)
        return made, len(body)

    def _declare(self, line: ast.stmt, fields: dict[str, _Field], options: dict[str, bool]) -> list[ast.stmt]:
        """Notes the field that a statement declares, and returns what takes its place."""
        if not isinstance(line, ast.AnnAssign) or not isinstance(line.target, ast.Name):
            return [line]
        name, value, default = line.target.id, line.value, "_default"
        kind = self._standard(line.annotation)
        if kind == "typing.ClassVar" or ast.unparse(line.annotation).startswith("'ClassVar"):
            return [line]
        if kind.startswith("dataclasses."):
            raise _UnsupportedError(f"{kind} is not supported", "Write `__init__` yourself")
        given: dict[str | None, ast.keyword] = {}
        if isinstance(value, ast.Call) and self.resolve(value.func) == "dataclasses.field" and not value.args:
            given = {each.arg: each for each in value.keywords}
            default = "_factory" if "default_factory" in given else default
            source = given.pop("default_factory", None) or given.pop("default", None)
            value = source.value if source else None
        elif not value and name in fields and fields[name].default == "_default":
            value = expression(f"_default_{name}", line)
        if default == "_default" and isinstance(value, ast.List | ast.Dict | ast.Set | ast.ListComp):
            raise _UnsupportedError("a field's default is mutable", "Write field(default_factory=...)")
        usual = dict.fromkeys(["init", "repr", "compare", "hash"], True) | {"kw_only": options["kw_only"]}
        flags = _options(given.values(), usual)
        if ast.unparse(given["hash"].value if "hash" in given else ast.Constant(None)) == "None":
            flags["hash"] = flags["compare"]
        fields[name] = _Field(name, default if value else "", **flags)
        lines = statements(f"{default}_{name} = VALUE", line, VALUE=value) if value else []
        if value and default == "_default" and not options["slots"]:
            lines += statements(f"{name} = _default_{name}", line)
        return lines
