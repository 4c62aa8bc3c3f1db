"""What the C++ runtime declares, and which of it Python code can name. docs/compiler.md has the format."""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property
from pathlib import Path

from judgepack.compiler.signatures import Signature

FOLDER = Path(__file__).with_name("runtime")
# Other files may use the structs of these by value.
CORE = ("value", "memory", "sequences", "text", "types", "calls", "errors", "iteration", "comparisons")
_DECLARATION = re.compile(
    r"((?:^//.*\n)*)^([^\s/}].*\n(?:(?:[ }].*|#(?:if|el|endif).*|\n*(?= ).*)\n)*)", re.M
)
_EXPORT = re.compile(r"^// (?:([\w|.]+)\.)?(\w+)(\(.*\))?$", re.M)
_TEMPLATE = r"(?:template <(?:[^<>]|<[^<>]*>)*>\s*)?"


class Sort(Enum):
    """In the order in which they stand in the output."""

    INCLUDE = 0
    DEFINITION = 1  # a macro, type or constant
    VARIABLE = 2
    FUNCTION = 3


@dataclass(eq=False)
class Declaration:
    sort: Sort
    names: tuple[str, ...]
    text: str
    index: int = 0  # its place among those of its sort

    @cached_property
    def head(self) -> str:
        """Of a function: all before its body."""
        found = re.match(r"(?:[^(){]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*", self.text)
        assert found
        return found[0].strip()

    @cached_property
    def result(self) -> str:
        return self.head.partition(f" {self.names[0]}(")[0].split()[-1]

    @cached_property
    def parameters(self) -> list[str]:
        """Their C++ types."""
        inside = self.head.partition(f" {self.names[0]}(")[2].removesuffix(")")
        return [each.split()[0] for each in inside.split(",") if each.strip()]


@dataclass(eq=False)
class NativeFunction:
    """A function or method, or without a signature a value or an attribute."""

    name: str
    declaration: Declaration
    spelled: str | None  # its parameters, in parentheses
    owner: NativeType | None = None

    @cached_property
    def signature(self) -> Signature:
        (function,) = ast.parse(f"def f{self.spelled or '(self, /)'}: 0").body
        assert isinstance(function, ast.FunctionDef)
        return Signature.of(function.args)

    @property
    def is_method(self) -> bool:
        return bool(self.owner and self.spelled and self.spelled.startswith("(self"))


@dataclass(eq=False)
class NativeType:
    name: str
    variable: str
    base: str  # the variable of its base
    can_be_subclassed: bool
    constructor: NativeFunction | None = None
    members: dict[str, NativeFunction] = field(default_factory=dict)


Native = NativeFunction | NativeType


class Catalogue:
    def __init__(self, texts: list[str]) -> None:
        self.declarations: dict[str, list[Declaration]] = {}
        self.types: dict[str, NativeType] = {}  # by their C++ variable
        self.named: dict[str, NativeType] = {}  # by their Python name
        self.modules: dict[str, dict[str, Native]] = {"builtins": {}}
        exports: list[tuple[Declaration, str, str, str]] = []
        for index, (comment, text) in enumerate(_DECLARATION.findall("\n".join(texts).replace("\\\n", ""))):
            declaration = Declaration(*_declared(text), text.strip(), index)
            for name in declaration.names:
                self.declarations.setdefault(name, []).append(declaration)
            exports += [(declaration, each[0], each[1], each[2]) for each in _EXPORT.findall(comment)]
            if made := re.match(r'Type (\w+)\{"([\w.]+)"(?:, &(\w+))?', text):
                native = NativeType(
                    made[2].rpartition(".")[2], made[1], made[3] or "ObjectType", "sizeof" in text
                )
                self.types[native.variable] = native
                if native.name not in self.named or native.variable == "IteratorType":
                    self.named[native.name] = native
        for native in self.types.values():
            if native.name == "object" or self.named["BaseException"] in self.ancestors(native):
                self.modules["builtins"][native.name] = native
                native.can_be_subclassed = True
        for declaration, owners, name, spelled in exports:
            for owner in owners.split("|"):
                self._export(declaration, owner or "builtins", name, spelled or None)

    def ancestors(self, native: NativeType) -> list[NativeType]:
        return [native] if native.name == "object" else [native, *self.ancestors(self.types[native.base])]

    def member(self, native: NativeType, name: str) -> NativeFunction | None:
        return next((each.members[name] for each in self.ancestors(native) if name in each.members), None)

    def _export(self, declaration: Declaration, owner: str, name: str, spelled: str | None) -> None:
        function = NativeFunction(name, declaration, spelled)
        if spelled:
            is_member = spelled.startswith(("(self", "(cls")) and owner != "builtins"
        else:
            is_member = declaration.sort is Sort.FUNCTION and bool(declaration.parameters)
        if is_member and (native := self.named.get(owner.rpartition(".")[2])):
            function.owner, native.members[name] = native, function
            native.can_be_subclassed |= name == "__new__"
        elif spelled and (native := self.named.get(name)):
            native.constructor = function
            self.modules.setdefault(owner, {})[name] = native
        else:
            self.modules.setdefault(owner, {})[name] = function


def _declared(text: str) -> tuple[Sort, tuple[str, ...]]:
    if text.startswith("#include"):
        return Sort.INCLUDE, tuple(text.partition("// for:")[2].split()) or ("Value",)
    if found := re.match(rf"{_TEMPLATE}(?:#define|struct|union|using) (\w+)", text):
        return Sort.DEFINITION, (found[1],)
    if text.startswith("enum"):
        return Sort.DEFINITION, tuple(re.findall(r"(?:enum|class|[{,])\s+(\w+)", re.sub("//.*", "", text)))
    found = re.match(rf"{_TEMPLATE}(?:\[\[\w+\]\]|[^(=;{{\[])*?(\w+)(::\w+)?\s*([(=;{{\[])", text)
    assert found, text
    if found[3] == "(":
        return Sort.FUNCTION, (found[1],)
    return Sort.DEFINITION if text.startswith("constexpr") else Sort.VARIABLE, (found[1],)


@cache
def catalogue() -> Catalogue:
    names = dict.fromkeys([*CORE, *sorted(file.stem for file in FOLDER.glob("*.h"))])
    return Catalogue([(FOLDER / f"{name}.h").read_text(encoding="utf-8") for name in names])
