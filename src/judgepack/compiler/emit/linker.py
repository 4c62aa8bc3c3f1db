"""Picks the runtime's declarations that a text mentions, and puts them in an order that compiles."""

from __future__ import annotations

import re
from functools import cache

from judgepack.compiler.catalogue import Declaration, NativeType, Sort, catalogue
from judgepack.compiler.emit.tokens import QUOTED, would_join

_TOKEN = re.compile(rf"//.*|{QUOTED}|\w+|\s+|.")
_ON_FIRST_ONLY = re.compile(r" = (?:\{\}|[^,)>])+|\[\[noreturn\]\] |\b(?:APART|COLD|HOT|inline) ")
_PARAMETER_NAME = re.compile(r"(?<=[\w*&>]) \w+(?=[,)]| =)(?![^<(]*>)")
_TYPE_TEST = re.compile(r"(?:\b(?:is|is_a|expect<\w+>)\((?:[^(),]|\([^()]*\))*, ?|[=!]= &|^Type )\w+Type\b")
_IMMEDIATE = ("int", "bool", "float", "tuple", "NoneType", "NotImplementedType")


@cache
def compact(text: str) -> str:
    """Without comments and spacing. A line for the preprocessor stays a line."""
    parts = []
    for part in re.split(r"(?m)^ *(#.*\n?)", text):
        kept: list[str] = []
        last = " "
        is_directive, is_apart = part.startswith("#"), False
        for token in _TOKEN.findall(part):
            if token.isspace() or token.startswith("//"):
                is_apart = True
                continue
            if is_apart and kept and (would_join(last, token) or (is_directive and len(kept) == 4)):
                kept.append(" ")
            kept.append(last := token)
            is_apart = False
        parts.append("".join(kept))
    return "\n".join(filter(None, parts))


@cache
def mentions(text: str) -> tuple[str, ...]:
    """The names in it, but not members, nor local variables that have the name of a function."""
    bare = re.sub(rf"//.*|{QUOTED}", "0", text)
    local = set(re.findall(r"(?<!return)(?<!else)(?<=[\w>])[*&]? [*&]?(\w+)(?: [=:]|[,;)\[])", bare))
    local -= set(re.findall(r"(\w+)[(<]", bare))
    return tuple(
        name
        for name in dict.fromkeys(re.findall(r"(?<![\w.])(?<!->)[A-Za-z_]\w*", bare))
        if name not in local
    )


class Linker:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self.made: set[str] = set()  # the names that are mentioned other than in a test of a value's type

    def add(self, text: str) -> None:
        pending = [text]
        while pending:
            text = pending.pop()
            self.made.update(mentions(_TYPE_TEST.sub("0", text)))
            for name in set(mentions(text)) - self.names:
                self.names.add(name)
                pending += (each.text for each in catalogue().declarations.get(name, ()))

    def types(self) -> list[NativeType]:
        """Those that may have instances, or be asked for their members."""
        made = [
            each for name, each in catalogue().types.items() if name in self.made or each.name in _IMMEDIATE
        ]
        return list(dict.fromkeys(base for each in made for base in catalogue().ancestors(each)))

    def attributes(self) -> set[str]:
        return {name[2:] for name in self.names if re.match(r"N_\D", name)}

    def includes(self) -> list[str]:
        return list(dict.fromkeys(compact(each.text) for each in self._linked() if each.sort is Sort.INCLUDE))

    def lines(self) -> list[str]:
        """Types, variables and functions, each after what it uses, or else after a declaration of that."""
        return _Order().of([each for each in self._linked() if each.sort is not Sort.INCLUDE])

    def _linked(self) -> list[Declaration]:
        found = {each for name in self.names for each in catalogue().declarations.get(name, ())}
        return sorted(found, key=lambda each: (each.sort.value, each.index))


class _Order:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.started: set[Declaration] = set()
        self.written: set[Declaration] = set()
        self.declared: set[Declaration] = set()

    def of(self, declarations: list[Declaration]) -> list[str]:
        for declaration in declarations:
            self.write(declaration)
        return self.lines

    def write(self, declaration: Declaration) -> None:
        if declaration in self.started:
            return
        self.started.add(declaration)
        text = declaration.text
        is_macro = text.startswith("#")  # what it mentions is needed only where it is used
        self.provide("" if is_macro else text, declaration)
        if declaration in self.declared and declaration.sort is Sort.FUNCTION:
            text = _ON_FIRST_ONLY.sub("", declaration.head) + text[len(declaration.head) :]
        self.lines.append(compact(text))
        self.written.add(declaration)

    def provide(self, text: str, user: Declaration, is_whole: bool = True) -> None:
        """What a declaration needs before it: for the whole of it, or only for announcing it."""
        for name in mentions(text):
            for used in catalogue().declarations.get(name, ()):
                if used.text.startswith("#define"):
                    self.write(used)
                    self.provide(re.sub(rf"#\w+|\b{name}\b", "", used.text), user, is_whole)
                elif used is not user and used.sort is not Sort.INCLUDE:
                    can_wait = used.sort is not Sort.DEFINITION or used.text.startswith("struct")
                    is_base = re.match(rf"struct \w+ : {name}\b", text)
                    if (
                        is_base
                        or not can_wait
                        or (is_whole and used.sort is user.sort is not Sort.DEFINITION)
                    ):
                        self.write(used)
                    self.declare(used)

    def declare(self, used: Declaration) -> None:
        if used in self.written or used in self.declared:
            return
        self.declared.add(used)
        if used.sort is Sort.FUNCTION and "::" not in used.head:
            self.provide(used.head.replace(f" {used.names[0]}(", "("), used, is_whole=False)
            self.lines.append(compact(_PARAMETER_NAME.sub("", used.head)) + ";")
        elif used.sort is Sort.VARIABLE:
            self.provide(used.text.split()[0], used, is_whole=False)
            self.lines.append(f"extern {compact(re.split('[={;]', used.text)[0])};")
        elif used.text.startswith("struct"):
            self.lines.append(f"struct {used.names[0]};")
